//! A game's rules and controls.

use crate::parts;
use crate::rules_card::rules_card;
use crate::screen::{Go, Screen};
use crate::services::{Words, uses};
use crate::shortcut::KEYS;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use std::rc::Rc;

uses! {
    words: Words,
}

pub(crate) struct Rules {
    uses: Uses,
    plugin: Rc<Plugin>,
}

impl Rules {
    pub fn new(plugin: Rc<Plugin>, uses: Uses) -> Self {
        Self { uses, plugin }
    }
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

    fn view(&self) -> Node {
        let uses = &self.uses;
        let plugin = &self.plugin;
        let manifest = &self.plugin.manifest;
        let say = |text| Text::from(uses.words.say_for(plugin, text));
        let own = manifest
            .controls
            .iter()
            .map(|(input, effect)| (say(input), say(effect)));
        let own = (!manifest.controls.is_empty()).then(|| controls(tr!("controls"), own));
        let common = [
            (true, "Esc", "pause"),
            (true, "Tab", "control-tab"),
            (manifest.undo, KEYS.undo, "undo"),
            (manifest.undo, KEYS.redo, "redo"),
            (manifest.hints, KEYS.hint, "hint"),
            (true, KEYS.new, "new-game"),
            (true, KEYS.save, "save-to-file"),
            (true, "F1", "rules"),
            (true, KEYS.full_screen, "settings-full-screen"),
        ];
        let common = common
            .into_iter()
            .filter(|row| row.0)
            .map(|(_, keys, effect)| (keys.into(), tr!(effect)));
        let sections = [rules_card(plugin, &uses.words)]
            .into_iter()
            .chain(own)
            .chain([controls(tr!("controls-common"), common)]);
        parts::page(
            uses.words.title(plugin),
            [],
            parts::scrolling("host-rules-list", 760.0, sections),
        )
    }

    fn event(&mut self, _: &Event) -> Go {
        Go::Stay
    }
}
