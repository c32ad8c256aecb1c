//! The dialog that takes many questions as text.

use super::declarations::Uses;
use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_content::editing::{PackFile, Written};
use parlour_content::error_text;
use parlour_content::library::Error;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::sync::Arc;

controls! {
    enum Control {
        Text = "host-paste-text",
        Accept = "host-accept",
    }
}

type Questions = Vec<Arc<Written>>;

pub(super) struct PasteMany {
    file: PackFile,
    uses: Uses,
    text: String,
    /// The text that was last read, and what came of it.
    read: (String, Result<Questions, Error>),
    reading: Option<Task<(String, Result<Questions, Error>)>>,
    deliver: Box<dyn Fn(Questions)>,
}

impl PasteMany {
    pub fn ask(file: &PackFile, uses: &Uses, deliver: impl Fn(Questions) + 'static) -> Go {
        Go::push(Self {
            file: file.clone(),
            uses: uses.clone(),
            text: String::new(),
            read: (String::new(), Ok(Vec::new())),
            reading: None,
            deliver: Box::new(deliver),
        })
    }

    fn questions(&self) -> Option<&Questions> {
        let questions = self.read.1.as_ref().ok();
        questions.filter(|it| !it.is_empty() && self.read.0 == self.text)
    }

    fn outcome(&self) -> Node {
        let questions = match &self.read.1 {
            _ if self.read.0.trim().is_empty() => {
                return parts::caption(tr!("editor-paste-example")).mono();
            }
            Err(error) => return parts::objection(&error_text(error)),
            Ok(questions) => questions,
        };
        let faults = questions.iter().filter(|it| it.fault().is_some()).count();
        let found = tr!("content-question-count", count = questions.len() - faults);
        let found = match faults {
            0 => found,
            _ => tr!("editor-paste-partly", found = found, count = faults),
        };
        Node::text(found)
            .id("host-paste-found")
            .role(Role::Alert)
            .bold()
    }
}

impl Screen for PasteMany {
    fn name(&self) -> &'static str {
        "paste"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let field = Node::field(Control::Text, tr!("editor-paste-here"), &self.text);
        let body = Node::list("host-paste-body")
            .gap(12.0)
            .child(parts::caption(tr!("editor-paste-help")))
            .child(field.lines(6).autofocus());
        let accept = Node::button(Control::Accept, tr!("content-add")).primary();
        parts::dialog("host-paste-dialog", tr!("editor-paste-many"), 680.0)
            .child(body)
            .child(self.outcome())
            .child(parts::cancel_or(accept.enabled(self.questions().is_some())))
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::of(event)) {
            (Event::Edit { text, .. }, Some(Control::Text)) => self.text = text.clone(),
            (Event::Submit { .. }, _) | (Event::Click { .. }, Some(Control::Accept)) => {
                if let Some(questions) = self.questions() {
                    (self.deliver)(questions.clone());
                    return Go::Back;
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        if let Some(read) = Task::finished(&mut self.reading) {
            self.read = read;
            self.uses.window.redraw();
        }
        if self.reading.is_none() && self.read.0 != self.text {
            let file = self.file.clone();
            let text = self.text.clone();
            self.reading = Some(self.uses.tasks.spawn(move || {
                let questions = file.questions_in(&text);
                (text, questions)
            }));
        }
        Go::Stay
    }
}
