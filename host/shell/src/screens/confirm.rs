//! Asks before doing something that cannot be taken back.

use crate::app::App;
use crate::parts;
use crate::screen::{BACK, Go, Screen};
use parlour_protocol::prelude::*;

const YES: &str = "host-confirm";

/// What it gives leads on from the screen under the dialog.
type Action = Box<dyn FnOnce(&mut App) -> Go>;

pub(super) struct Confirm {
    title: Text,
    body: Text,
    button: Text,
    action: Option<Action>,
}

impl Confirm {
    pub fn ask(
        title: Text,
        body: Text,
        button: Text,
        action: impl FnOnce(&mut App) -> Go + 'static,
    ) -> Go {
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

    fn view(&self, _: &App) -> Node {
        // Cancel has the focus, so that a stray Enter destroys nothing.
        let buttons = [
            Node::button(BACK, tr!("cancel")).autofocus(),
            Node::button(YES, &self.button).danger(),
        ];
        parts::dialog("host-confirm-dialog", &self.title, 460.0)
            .child(Node::text(&self.body))
            .child(
                Node::row()
                    .gap(8.0)
                    .justify(Align::End)
                    .wrap()
                    .children(buttons),
            )
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match self.action.take_if(|_| event.clicked() == Some(YES)) {
            Some(action) => Go::BackThen(Box::new(action(app))),
            None => Go::Stay,
        }
    }
}
