//! A game's rules and controls.

use crate::app::App;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;

pub(super) struct Rules(pub Plugin);

/// The rules as a card.
pub(super) fn paragraphs(plugin: &Plugin, app: &App) -> Node {
    let rules = app.say_for(plugin, &plugin.manifest.rules);
    // A translation's lines are wrapped for its editor, not for the screen.
    let paragraphs = rules
        .split("\n\n")
        .map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    parts::section(tr!("rules"))
        .children(paragraphs.filter(|text| !text.is_empty()).map(Node::text))
}

fn controls(title: Text, rows: impl IntoIterator<Item = (Text, Text)>) -> Node {
    let row = |(input, effect): (Text, Text)| {
        let cap = Node::text(input)
            .text_size(TextSize::Small)
            .bold()
            .centered();
        let cap = Node::column()
            .width(Length::Share(0.36))
            .fill(Color::SUNKEN)
            .radius(8.0)
            .padding(6.0)
            .child(cap);
        Node::row()
            .gap(16.0)
            .child(cap)
            .child(Node::text(effect).grow(1.0))
    };
    parts::section(title)
        .gap(8.0)
        .children(rows.into_iter().map(row))
}

impl Screen for Rules {
    fn name(&self) -> &'static str {
        "rules"
    }

    fn view(&self, app: &App) -> Node {
        let plugin = &self.0;
        let manifest = &self.0.manifest;
        let say = |text| Text::from(app.say_for(plugin, text));
        let own = manifest
            .controls
            .iter()
            .map(|(input, effect)| (say(input), say(effect)));
        let own = (!manifest.controls.is_empty()).then(|| controls(tr!("controls"), own));
        let common = [
            (true, "Esc", "pause"),
            (true, "Tab", "control-tab"),
            (manifest.undo, "Ctrl+Z", "undo"),
            (manifest.undo, "Ctrl+Y", "redo"),
            (manifest.hints, "Ctrl+H", "hint"),
            (true, "Ctrl+N", "new-game"),
            (true, "Ctrl+S", "save-to-file"),
            (true, "F1", "rules"),
            (true, "F11", "settings-full-screen"),
        ];
        let common = common
            .into_iter()
            .filter(|row| row.0)
            .map(|(_, keys, effect)| (keys.into(), tr!(effect)));
        let sections = [paragraphs(plugin, app)]
            .into_iter()
            .chain(own)
            .chain([controls(tr!("controls-common"), common)]);
        parts::page(
            parts::title(app, plugin),
            [],
            parts::scrolling("host-rules-list", 760.0, sections),
        )
    }

    fn event(&mut self, _: &Event, _: &mut App) -> Go {
        Go::Stay
    }
}
