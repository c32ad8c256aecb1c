//! The open question in the widget that pupils see. It can be answered, to try its marking.

use super::declarations::{Control, Uses};
use crate::parts;
use parlour_content::editing::{PackFile, Written};
use parlour_content::error_text;
use parlour_content::library::{Cause, Error};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Question, Response};
use parlour_protocol::wire::SharedScene;
use parlour_quiz::{Handled, Widget};
use std::sync::Arc;

type Made = (Arc<Written>, Result<Option<Question>, Error>);

#[derive(Default)]
pub(super) struct Preview {
    /// It stays until the next is ready, so that nothing flickers while typing.
    shown: Option<Made>,
    making: Option<Task<Made>>,
    response: Option<Response>,
    widget: Widget,
}

impl Preview {
    pub fn update(&mut self, open: Option<&Arc<Written>>, file: &PackFile, uses: &Uses) {
        if let Some(made) = Task::finished(&mut self.making) {
            self.shown = Some(made);
            self.ask(None);
            uses.window.redraw();
        }
        let is_shown = |open| {
            self.shown
                .as_ref()
                .is_some_and(|it| Arc::ptr_eq(&it.0, open))
        };
        if let Some(open) = open.filter(|it| self.making.is_none() && !is_shown(it)) {
            let open = open.clone();
            let file = file.clone();
            self.making = Some(uses.tasks.spawn(move || {
                let question = file.preview(&open);
                (open, question)
            }));
        }
    }

    fn node(&self, room: Option<(f32, f32)>) -> Option<Node> {
        let (written, question) = self.shown.as_ref()?;
        let mut asking = Asking::new(question.as_ref().ok()?.as_ref()?, 1);
        if let Some(response) = &self.response {
            asking = asking.judged(response);
        }
        asking.room = room;
        // Of one that has no answers yet, only the prompt is like the real thing.
        asking.brief = written.fault().is_some()
            && written
                .form()
                .is_some_and(|it| it.kind != asking.question.kind());
        // One with a fault is a likeness, whose key is not the author's.
        Some(Node::question("preview", asking).enabled(written.fault().is_none()))
    }

    fn ask(&mut self, response: Option<Response>) {
        self.response = response;
        let scene = Scene::new(Node::column().children(self.node(None)));
        self.widget = Widget::default();
        if let Ok(scene) = SharedScene::default().patched(scene.into()) {
            self.widget.follow(&scene);
        }
    }

    /// False if the event is not the preview's. Keys are the editor's.
    pub fn event(&mut self, event: &Event, uses: &Uses) -> bool {
        if Control::clicked(event) == Some(Control::TryAgain) {
            self.ask(None);
            return true;
        }
        match event
            .id()
            .map(|_| self.widget.handle(event, uses.window.now()))
        {
            Some(Handled::Answered(Event::Answered { response, .. })) => self.ask(Some(response)),
            Some(Handled::No) | None => return false,
            Some(_) => {}
        }
        true
    }

    /// False if there was nothing for Escape to close or let go of.
    pub fn escape(&mut self) -> bool {
        self.widget.escape()
    }

    /// A picture that has been enlarged.
    pub fn dialog(&self) -> Option<Node> {
        self.widget.dialog()
    }

    /// Why the question is not asked, or what it lacks.
    pub fn faults(&self, has_form: bool) -> Option<Node> {
        let (written, question) = self.shown.as_ref()?;
        let fault = written.fault().or(question.as_ref().err());
        let error = fault.or(written.warnings().first())?;
        // Lines and the names of keys mean something only beside the source.
        let reason = match error.cause {
            _ if !has_form => error_text(error),
            Cause::MissingKey if error.detail == "choices" => tr!("editor-lacks-choices"),
            Cause::ChoiceCount => tr!("editor-lacks-choices"),
            Cause::MissingKey | Cause::NoKey => tr!("editor-lacks-answer"),
            Cause::NotANumber if error.detail.is_empty() => tr!("editor-lacks-answer"),
            _ => error.reason_text(),
        };
        let text = match fault {
            Some(_) => tr!("editor-fault", reason = reason),
            None => tr!("editor-warning", reason = reason),
        };
        let text = Node::text(text)
            .id("host-edit-fault")
            .text_size(TextSize::Small);
        Some(parts::banner(text))
    }

    /// `width` is that of the whole card.
    pub fn view(&self, width: f32, uses: &Uses) -> Node {
        let room = (width - 32.0, uses.window.height() - 200.0);
        let question = self.node(Some(room)).map(|mut node| {
            uses.formulas
                .with_page(room, |page| self.widget.expand(&mut node, page));
            // The keyboard stays in the form.
            node.visit_mut(&mut |props| props.behaviour.autofocus = false);
            node
        });
        let again =
            Node::button(Control::TryAgain, tr!("editor-try-again")).with_icon("rotate-ccw");
        let title = parts::caption(tr!("editor-preview"))
            .bold()
            .role(Role::Heading);
        let body = question.unwrap_or_else(|| parts::empty("eye", tr!("editor-preview-empty")));
        Node::column()
            .gap(8.0)
            .child(title)
            .child(Node::column().card().padding(16.0).child(body))
            .children(self.response.is_some().then(|| Node::row().child(again)))
    }
}
