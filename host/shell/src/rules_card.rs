//! A game's rules as a card, on its Rules screen and on a set-up screen with no options.

use crate::parts;
use crate::services::Words;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;

pub(crate) fn rules_card(plugin: &Plugin, words: &Words) -> Node {
    let rules = words.say_for(plugin, &plugin.manifest.rules);
    // A translation's lines are wrapped for its editor, not for the screen.
    let paragraphs = rules
        .split("\n\n")
        .map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    parts::section(tr!("rules"))
        .children(paragraphs.filter(|text| !text.is_empty()).map(Node::text))
}
