//! Stands in front of long work, which it can cancel.

use crate::controls::Common;
use crate::later::Later;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_platform::Cancel;
use parlour_protocol::prelude::*;

pub(crate) struct Working {
    title: Text,
    /// What it gives leads on from the screen under the dialog.
    work: Option<Later<Go>>,
    cancel: Option<Cancel>,
}

impl Working {
    /// With no `cancel`, the player cannot close it.
    pub fn show(title: Text, work: Later<Go>, cancel: Option<Cancel>) -> Go {
        Go::push(Self {
            title,
            work: Some(work),
            cancel,
        })
    }
}

impl Screen for Working {
    fn name(&self) -> &'static str {
        "working"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let cancel = Node::button(Common::Back, tr!("cancel")).enabled(self.cancel.is_some());
        parts::dialog("host-working-dialog", &self.title, 400.0)
            .child(parts::spinner())
            .child(Node::row().justify(Align::End).child(cancel))
    }

    fn event(&mut self, _: &Event) -> Go {
        Go::Stay
    }

    fn escape(&mut self) -> Go {
        match self.cancel {
            Some(_) => Go::Back,
            None => Go::Stay,
        }
    }

    fn update(&mut self) -> Go {
        Later::finished(&mut self.work).map_or(Go::Stay, |go| Go::BackThen(Box::new(go)))
    }

    fn close(&mut self) {
        self.cancel.iter().for_each(Cancel::request);
    }
}
