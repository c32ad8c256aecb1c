//! Asks before doing something that cannot be taken back.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Action, Go, Screen};
use parlour_protocol::prelude::*;

controls! {
    enum Control {
        Yes = "host-confirm",
    }
}

pub(crate) struct Confirm {
    title: Text,
    body: Text,
    button: Text,
    /// What it gives leads on from the screen under the dialog.
    action: Option<Action>,
}

impl Confirm {
    pub fn ask(title: Text, body: Text, button: Text, action: impl FnOnce() -> Go + 'static) -> Go {
        Go::push(Self {
            title,
            body,
            button,
            action: Some(Box::new(action)),
        })
    }
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let yes = Node::button(Control::Yes, &self.button).danger();
        parts::dialog("host-confirm-dialog", &self.title, 460.0)
            .child(Node::text(&self.body))
            .child(parts::cancel_first_or(yes))
    }

    fn event(&mut self, event: &Event) -> Go {
        match self
            .action
            .take_if(|_| Control::clicked(event) == Some(Control::Yes))
        {
            Some(action) => Go::BackThen(Box::new(action())),
            None => Go::Stay,
        }
    }
}
