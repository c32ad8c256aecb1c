//! Asks for the teacher's PIN.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Action, Go, Screen};
use crate::services::{Cue, Pass, TeachersPin, Window, uses};
use parlour_games::school::PinError;
use parlour_platform::Task;
use parlour_protocol::prelude::*;

uses! {
    pin: TeachersPin,
    window: Window,
}

controls! {
    enum Control {
        Pin = "host-pin",
        Unlock = "host-pin-unlock",
    }
}

pub(crate) struct PinPrompt {
    uses: Uses,
    about: Text,
    /// Gives `about` afresh, if that can change.
    source: Option<Box<dyn Fn() -> Text>>,
    /// Whether it hides the screens under it, which close if it is cancelled.
    is_cover: bool,
    typed: String,
    error: Option<Text>,
    checking: Option<Task<Result<(), PinError>>>,
    action: Option<Action>,
}

impl PinPrompt {
    /// What `action` gives leads on from the screen under the dialog.
    pub fn new(about: Text, action: Action, uses: Uses) -> Self {
        Self {
            uses,
            about,
            source: None,
            is_cover: false,
            typed: String::new(),
            error: None,
            checking: None,
            action: Some(action),
        }
    }

    /// For a purpose that can grow. What was typed before it did counts for nothing.
    pub fn following(about: impl Fn() -> Text + 'static, action: Action, uses: Uses) -> Self {
        let prompt = Self::new(about(), action, uses);
        Self {
            source: Some(Box::new(about)),
            ..prompt
        }
    }

    fn start_again(&mut self, error: Text) {
        self.error = Some(error);
        self.typed.clear();
        self.checking = None;
        self.uses.window.cue(Cue::FocusNew(Control::Pin.into()));
        self.uses.window.redraw();
    }

    /// Hides what the PIN had opened, until it is entered again.
    pub fn cover(action: Action, uses: Uses) -> Self {
        Self {
            is_cover: true,
            ..Self::new(tr!("pin-lapsed"), action, uses)
        }
    }
}

impl Screen for PinPrompt {
    fn name(&self) -> &'static str {
        "locked"
    }

    fn is_dialog(&self) -> bool {
        !self.is_cover
    }

    fn holds_attention(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let about = Node::row()
            .gap(12.0)
            .child(
                Node::icon("lock-keyhole")
                    .text_size(24.0)
                    .color(Color::ACCENT),
            )
            .child(Node::text(&self.about).id("host-pin-about").grow(1.0));
        let unlock = Node::button(Control::Unlock, tr!("pin-unlock")).primary();
        let is_ready = !self.typed.trim().is_empty() && self.checking.is_none();
        let dialog = parts::dialog("host-pin-dialog", tr!("pin-title"), 440.0)
            .child(about)
            .child(Node::field(Control::Pin, tr!("pin-field"), &self.typed).autofocus())
            .children(self.error.as_ref().map(parts::objection))
            .child(parts::cancel_or(unlock.enabled(is_ready)));
        match self.is_cover {
            true => Node::stack().child(dialog),
            false => dialog,
        }
    }

    fn event(&mut self, event: &Event) -> Go {
        let is_ready = !self.typed.trim().is_empty() && self.checking.is_none();
        match (event, Control::clicked(event)) {
            (Event::Edit { text, .. }, _) => self.typed = text.clone(),
            (Event::Submit { .. }, _) | (_, Some(Control::Unlock)) if is_ready => {
                self.error = None;
                self.checking = Some(self.uses.pin.check(self.typed.clone()));
            }
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        let about = self.source.as_ref().map(|source| source());
        if let Some(about) = about.filter(|about| *about != self.about) {
            self.about = about;
            self.uses.window.redraw();
            if !self.typed.is_empty() || self.checking.is_some() {
                self.start_again(tr!("pin-list-grew"));
            }
        }
        match Task::finished(&mut self.checking) {
            Some(Ok(())) if let Some(action) = self.action.take() => {
                self.uses.pin.set_pass(Pass::Fresh);
                return Go::BackThen(Box::new(action()));
            }
            Some(Err(error)) => self.start_again(error.text()),
            _ => {}
        }
        Go::Stay
    }

    fn back(&mut self) -> Go {
        match self.is_cover {
            true => Go::BackToPupils,
            false => Go::Back,
        }
    }

    fn escape(&mut self) -> Go {
        self.back()
    }
}
