//! The functions that a script can call. Each is declared with its line in the manual.

mod content;
mod nodes;
mod rules;
mod section;
mod styles;

pub(crate) use content::Table;
pub(crate) use rules::Plays;

use rhai::Engine;
use section::Section;
use std::fmt::Write;

const SECTIONS: [Section; 7] = [
    rules::RULES,
    content::CONTENT,
    nodes::NODES,
    styles::BEHAVIOUR,
    styles::LAYOUT,
    styles::LOOK,
    styles::SCENE,
];

pub(crate) fn register(engine: &mut Engine) {
    for section in SECTIONS {
        (section.register)(engine);
    }
    content::let_texts_join_strings(engine);
}

/// The list of functions for the manual, in Markdown.
pub fn reference() -> String {
    let mut page = String::new();
    for section in SECTIONS {
        let title = section.title;
        let _ = write!(page, "\n### {title}\n\n| Function | Gives |\n|---|---|\n");
        for (usage, about) in section.entries {
            let _ = writeln!(page, "| `{}` | {about} |", usage.replace('|', "\\|"));
        }
    }
    page
}
