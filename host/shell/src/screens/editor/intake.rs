//! What comes into the editor from outside: pictures, pasted questions, and a mended source text.

use super::declarations::{Control, Place};
use super::paste::PasteMany;
use super::state::{Delivery, Editor, Mended};
use crate::Pasted;
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::screen::Go;
use parlour_content::editing::Written;
use parlour_content::error_text;
use parlour_platform::Task;
use parlour_protocol::tr;
use std::path::Path;
use std::sync::Arc;

impl Editor {
    pub fn ask_for_questions(&self) -> Go {
        let delivery = self.delivery.clone();
        let deliver = move |questions| delivery.set(Some(Delivery::Questions(questions)));
        PasteMany::ask(&self.document.file, &self.uses, deliver)
    }

    pub fn read_again(&mut self) -> Option<()> {
        let question = self.document.state.question()?.clone();
        let text = question.form()?.left_out.as_ref()?.text.clone();
        let file = self.document.file.clone();
        let reading = self
            .uses
            .tasks
            .spawn(move || (question, file.questions_in(&text)));
        self.reading_again = Some(reading);
        Some(())
    }

    fn take_mended(&mut self, (skipped, read): Mended) {
        let questions = &self.document.state.manuscript.questions;
        let Some(place) = questions.iter().position(|it| Arc::ptr_eq(it, &skipped)) else {
            return;
        };
        match read.and_then(Written::all_sound) {
            Ok(questions) => {
                self.document.change(None, |state| {
                    state.manuscript.questions.remove(place);
                    state.insert(place, questions);
                });
                self.follow();
            }
            Err(error) => self.uses.notices.complain(error_text(&error)),
        }
        self.uses.window.redraw();
    }

    pub fn ask_for_picture(&mut self, place: Place) -> Go {
        self.wants_picture = Some(place);
        let delivery = self.delivery.clone();
        let deliver = move |path: &Path| {
            delivery.set(Some(Delivery::Picture(place, path.into())));
            Later::now(Ok(Go::Stay))
        };
        let uses = &self.uses;
        let title = tr!("editor-choose-picture-title");
        Go::push(FilePrompt::to_read(
            title,
            tr!("content-add"),
            &uses.folders,
            &uses.window,
            deliver,
        ))
    }

    /// Where a picture goes that is dropped or pasted with no button: to the unfolded answer, if any.
    pub fn picture_place(&self) -> Option<Place> {
        let form = self.document.state.question()?.form()?;
        let row = self.unfolded.row.filter(|_| form.shows_rows());
        self.wants_picture
            .or(Some(row.map_or(Place::Prompt, Place::Row)))
    }

    pub fn paste_picture(&mut self, place: Place) {
        let pasted = self.uses.window.paste(&self.uses.tasks);
        self.take_picture(place, move || pasted.wait().unwrap_or_default());
    }

    pub fn take_picture(&mut self, place: Place, fetch: impl FnOnce() -> Pasted + Send + 'static) {
        if let Some(question) = self.document.state.question().cloned() {
            self.pictures
                .take_in((question, place), fetch, &self.document.file, &self.uses);
        }
    }

    /// Takes in whatever has come.
    pub fn take_arrivals(&mut self) {
        match self.delivery.take() {
            Some(Delivery::Picture(place, path)) => {
                self.take_picture(place, || Pasted::Files(vec![path]))
            }
            Some(Delivery::Questions(questions)) => self.insert(questions),
            None => {}
        }
        if let Some((question, place, address)) = self.pictures.arrived(&self.uses)
            && let questions = &self.document.state.manuscript.questions
            && let Some(question) = questions.iter().position(|it| it.is_state_of(&question))
        {
            self.edit_at(question, None, |form| {
                place.within(form).map(|it| it.picture = address)
            });
            if self.document.state.chosen == Some(question) {
                self.focus(Control::Describe(place));
            }
        }
        if let Some(reread) = Task::finished(&mut self.reading_again) {
            self.take_mended(reread);
        }
    }
}
