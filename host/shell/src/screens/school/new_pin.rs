//! The dialog that sets or changes the PIN.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Cue, Notices, TeachersPin, Window, uses};
use parlour_games::school::{MIN_PIN, PinError};
use parlour_platform::Task;
use parlour_protocol::prelude::*;

uses! {
    notices: Notices,
    pin: TeachersPin,
    window: Window,
}

controls! {
    enum Control {
        New = "host-pin-new",
        Again = "host-pin-again",
        Save = "host-pin-save",
    }
}

pub(crate) struct NewPin {
    uses: Uses,
    typed: String,
    again: String,
    error: Option<Text>,
    saving: Option<Task<Result<(), PinError>>>,
}

impl NewPin {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            typed: String::new(),
            again: String::new(),
            error: None,
            saving: None,
        }
    }

    /// What is masked cannot be corrected, so both are typed afresh.
    fn refuse(&mut self, error: Text) {
        self.error = Some(error);
        self.typed.clear();
        self.again.clear();
        self.uses.window.cue(Cue::FocusNew(Control::New.into()));
        self.uses.window.redraw();
    }
}

impl Screen for NewPin {
    fn name(&self) -> &'static str {
        "new-pin"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let save = Node::button(Control::Save, tr!("save")).primary();
        parts::dialog("host-pin-new-dialog", tr!("pin-title"), 460.0)
            .child(parts::caption(tr!("pin-new-about", least = MIN_PIN)))
            .child(Node::field(Control::New, tr!("pin-new"), &self.typed).autofocus())
            .child(Node::field(Control::Again, tr!("pin-again"), &self.again))
            .children(self.error.as_ref().map(parts::objection))
            .child(parts::cancel_or(save.enabled(self.saving.is_none())))
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::of(event)) {
            (Event::Edit { text, .. }, Some(Control::New)) => self.typed = text.clone(),
            (Event::Edit { text, .. }, Some(Control::Again)) => self.again = text.clone(),
            _ if self.saving.is_some() => {}
            (Event::Submit { .. }, Some(Control::New)) => {
                self.uses.window.cue(Cue::Focus(Control::Again.into()));
            }
            (Event::Submit { .. }, _) | (Event::Click { .. }, Some(Control::Save)) => {
                match self.typed == self.again {
                    true => self.saving = Some(self.uses.pin.set(self.typed.clone())),
                    false => self.refuse(tr!("pin-differs")),
                }
            }
            _ => {}
        }
        Go::Stay
    }

    /// Once it is being written, it can no longer be cancelled.
    fn back(&mut self) -> Go {
        self.saving.as_ref().map_or(Go::Back, |_| Go::Stay)
    }

    fn escape(&mut self) -> Go {
        self.back()
    }

    fn update(&mut self) -> Go {
        match Task::finished(&mut self.saving) {
            Some(Ok(())) => {
                self.uses.pin.note(true);
                self.uses.notices.inform(tr!("pin-saved"));
                return Go::Back;
            }
            Some(Err(error)) => self.refuse(error.text()),
            None => {}
        }
        Go::Stay
    }
}
