//! Reads the question on the board aloud, and stops when it goes.

use super::declarations::{Control, Uses};
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;

#[derive(Default)]
pub(super) struct Narrator {
    /// The widget's number for the question that was last in sight.
    seen: Option<u64>,
}

impl Narrator {
    /// Call it after each update. A pause hides the question, which comes up anew afterwards.
    pub fn follow(&mut self, widget: &Widget, is_in_sight: bool, uses: &Uses) {
        let showing = widget.showing().filter(|_| is_in_sight);
        let number = showing.map(|(number, _)| number);
        if std::mem::replace(&mut self.seen, number) == number {
            return;
        }
        uses.speech.stop();
        if showing.is_some_and(|(_, is_open)| is_open) && uses.eyesight.legibility().reads_aloud {
            read(widget, uses);
        }
    }

    /// Starts to read, or stops.
    pub fn toggle(&self, widget: &Widget, uses: &Uses) {
        match uses.speech.is_speaking() {
            false if self.seen.is_some() => read(widget, uses),
            _ => uses.speech.stop(),
        }
    }
}

fn read(widget: &Widget, uses: &Uses) {
    uses.speech.say(&widget.spoken(), &widget.prompt_words());
}

/// There is one while there is a question and a voice.
pub(super) fn button(widget: &Widget, uses: &Uses) -> Option<Node> {
    let (icon, label) = match uses.speech.is_speaking() {
        true => ("volume-x", tr!("speak-stop")),
        false => ("volume-2", tr!("speak")),
    };
    let is_offered = uses.speech.has_voice() && widget.showing().is_some();
    is_offered
        .then(|| Node::icon_button(Control::Speak, icon, label).selected(uses.speech.is_speaking()))
}
