//! The editor once its pack is open, and what each of its controls does.

use super::declarations::{Control, Place, Uses};
use super::document::{Document, State};
use super::edits;
use super::form::Unfolded;
use super::list::List;
use super::pictures::Pictures;
use super::preview::Preview;
use crate::screen::Go;
use crate::services::Cue;
use parlour_content::editing::{Form, Manuscript, PackFile, Written};
use parlour_content::library::Error;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Kind;
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

/// What one of the editor's dialogs has come back with.
pub(super) enum Delivery {
    Picture(Place, PathBuf),
    Questions(Vec<Arc<Written>>),
}

/// A skipped question, and what its mended source text reads as.
pub(super) type Mended = (Arc<Written>, Result<Vec<Arc<Written>>, Error>);

pub(super) struct Editor {
    pub uses: Uses,
    pub document: Document,
    pub list: List,
    pub unfolded: Unfolded,
    pub pictures: Pictures,
    pub preview: Preview,
    /// In a window with room for only the list or the form.
    pub shows_list: bool,
    /// How many times a question has been opened.
    pub openings: usize,
    /// What the open dialog wants a picture for, if it is that one.
    pub wants_picture: Option<Place>,
    pub delivery: Rc<Cell<Option<Delivery>>>,
    pub reading_again: Option<Task<Mended>>,
}

impl Editor {
    pub fn new(file: PackFile, manuscript: Manuscript, uses: &Uses) -> Self {
        let document = Document::new(file, manuscript, uses);
        let mut list = List::default();
        list.search(&document.state);
        Self {
            uses: uses.clone(),
            document,
            list,
            unfolded: Unfolded::default(),
            pictures: Pictures::default(),
            preview: Preview::default(),
            shows_list: false,
            openings: 0,
            wants_picture: None,
            delivery: Rc::default(),
            reading_again: None,
        }
    }

    pub fn event(&mut self, event: &Event) -> Go {
        if self.preview.event(event, &self.uses) {
            return Go::Stay;
        }
        match (event, Control::of(event)) {
            (Event::Click { .. }, Some(control)) => return self.click(control),
            (Event::Edit { text, .. }, Some(control)) => self.type_in(control, text),
            (Event::Submit { text, .. }, Some(control)) => self.submit(control, text),
            (
                Event::Drop {
                    target: Some(id), ..
                },
                Some(Control::Question(from)),
            ) => {
                if let Some(Control::Question(to)) = Control::named(id) {
                    self.move_question(from - 1, to - 1);
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn click(&mut self, control: Control) -> Go {
        let chosen = self.document.state.chosen;
        match control {
            Control::Undo => self.go_through_history(Document::undo),
            Control::Redo => self.go_through_history(Document::redo),
            Control::SaveAgain => self.document.save(),
            Control::ShowList => self.shows_list ^= true,
            Control::About => self.open(None),
            Control::Question(number) => self.open(Some(number - 1)),
            Control::OnlyFaults => self.filter(),
            Control::PreviousPage => self.list.turn(-1),
            Control::NextPage => self.list.turn(1),
            Control::Add => self.add(),
            Control::PasteMany => return self.ask_for_questions(),
            Control::Up if let Some(at) = chosen => self.move_question(at, at.saturating_sub(1)),
            Control::Down if let Some(at) = chosen => self.move_question(at, at + 1),
            Control::Duplicate => self.insert(Vec::from_iter(
                self.document.state.question().map(|it| it.duplicate()),
            )),
            Control::Delete if let Some(at) = chosen => self.delete(at),
            Control::ShowSource => self.unfolded.source ^= true,
            Control::ReadAgain => drop(self.read_again()),
            Control::ShowFormulas => {
                self.unfolded.formulas ^= true;
                self.focus(Control::Text(Place::Prompt));
            }
            Control::AddCode => {
                self.unfolded.code = true;
                self.focus(Control::Code(Place::Prompt));
            }
            Control::More(number) => {
                self.unfolded.row = Some(number).filter(|it| self.unfolded.row != Some(*it));
            }
            Control::ChoosePicture(place) => return self.ask_for_picture(place),
            Control::PastePicture(place) => self.paste_picture(place),
            control => {
                if matches!(
                    control,
                    Control::Raise(_) | Control::Remove(_) | Control::Kind(_)
                ) {
                    // The picture would land in another row.
                    if self.pictures.is_arriving() {
                        return Go::Stay;
                    }
                    self.unfolded.row = None;
                }
                let selected = self.uses.window.take_selection();
                let in_prompt = Some(Control::Text(Place::Prompt));
                let selected = selected
                    .filter(|it| Control::named(&it.0) == in_prompt)
                    .map(|it| it.1);
                if let Some(Some(next)) =
                    self.edit(None, |form| edits::clicked(form, &control, selected))
                {
                    self.focus(Control::Text(next));
                }
            }
        }
        Go::Stay
    }

    fn type_in(&mut self, control: Control, text: &str) {
        let field = Some(control.clone());
        let document = &mut self.document;
        match control {
            Control::Title => {
                document.change(field, |it| it.manuscript.heading.title = text.into())
            }
            Control::Description => {
                document.change(field, |it| it.manuscript.heading.description = text.into());
            }
            Control::Search => {
                self.list.query = text.into();
                self.list.search(&document.state);
            }
            Control::Position => self.unfolded.position = Some(text.into()),
            Control::Source if let Some(at) = document.state.chosen => {
                // It stays in view when it comes to be something that a form could show.
                self.unfolded.source = true;
                document.change(field, |it| {
                    it.manuscript.questions[at] = Written::from_source(text)
                });
            }
            control => drop(self.edit(field, |form| edits::typed(form, &control, text))),
        }
    }

    fn submit(&mut self, control: Control, text: &str) {
        let state = &self.document.state;
        match control {
            Control::Title if state.manuscript.is_blank() => self.open(Some(0)),
            Control::Search if let Some(first) = self.list.nearest(0) => self.open(Some(first)),
            Control::Position => {
                self.unfolded.position = None;
                if let Some((from, to)) = state.chosen.zip(text.trim().parse::<usize>().ok()) {
                    self.move_question(from, to.saturating_sub(1));
                }
            }
            Control::Text(place) if let Some(form) = state.question().and_then(|it| it.form()) => {
                match edits::after(form, place) {
                    Some(Place::Row(number)) if number > form.rows.len() => {
                        drop(self.click(Control::AddRow))
                    }
                    Some(next) => self.focus(Control::Text(next)),
                    None => self.focus(Control::Explanation),
                }
            }
            Control::Explanation => self.add(),
            _ => {}
        }
    }

    pub fn focus(&self, control: Control) {
        self.uses.window.cue(Cue::FocusNew(control.into()));
    }

    /// Changes the open question's form, unless `change` gives `None`.
    fn edit<T>(
        &mut self,
        field: Option<Control>,
        change: impl FnOnce(&mut Form) -> Option<T>,
    ) -> Option<T> {
        self.edit_at(self.document.state.chosen?, field, change)
    }

    pub fn edit_at<T>(
        &mut self,
        place: usize,
        field: Option<Control>,
        change: impl FnOnce(&mut Form) -> Option<T>,
    ) -> Option<T> {
        let question = self.document.state.manuscript.questions.get(place)?;
        let mut form = question.form()?.clone();
        let outcome = change(&mut form)?;
        let question = question.with_form(form);
        self.document
            .change(field, |it| it.manuscript.questions[place] = question);
        Some(outcome)
    }

    fn open(&mut self, place: Option<usize>) {
        let state = &mut self.document.state;
        state.chosen = place.filter(|it| *it < state.manuscript.questions.len());
        self.unfolded = Unfolded::default();
        self.shows_list = false;
        self.openings += 1;
        self.uses.window.take_selection();
        if state.question().is_some_and(|it| it.is_blank()) {
            self.focus(Control::Text(Place::Prompt));
        }
    }

    /// Call this when questions have come, gone or moved.
    pub fn follow(&mut self) {
        self.unfolded.position = None;
        self.list.follow(&self.document.state);
        if let Some(place) = self.document.state.chosen {
            self.uses
                .window
                .cue(Cue::RevealNew(Control::Question(place + 1).into()));
        }
    }

    pub fn go_through_history(&mut self, step: fn(&mut Document)) {
        step(&mut self.document);
        self.follow();
    }

    fn filter(&mut self) {
        self.list.only_faults ^= true;
        self.list.search(&self.document.state);
        if let Some(first) = self.list.nearest(0).filter(|_| self.list.only_faults) {
            self.open(Some(first));
        }
    }

    /// An empty question of the open one's kind.
    pub fn add(&mut self) {
        let open = self.document.state.question().and_then(|it| it.form());
        self.insert(vec![Written::new(open.map_or(Kind::Choice, |it| it.kind))]);
    }

    /// After the open question, or in its place if that is still blank; with none open, at the end.
    pub fn insert(&mut self, questions: Vec<Arc<Written>>) {
        self.document.change(None, |state| {
            let all = &mut state.manuscript.questions;
            let mut place = state.chosen.map_or(all.len(), |it| it + 1);
            if place > 0 && all[place - 1].is_blank() {
                place -= 1;
                all.remove(place);
            }
            state.insert(place, questions);
        });
        self.open(self.document.state.chosen);
        self.follow();
    }

    fn delete(&mut self, place: usize) {
        self.document.change(None, |state| {
            state.manuscript.delete(place);
            state.choose_near(place);
        });
        self.list.search(&self.document.state);
        self.open(self.list.nearest(place).or(self.document.state.chosen));
        self.follow();
        self.uses.notices.inform(tr!("editor-deleted"));
    }

    fn move_question(&mut self, from: usize, to: usize) {
        let count = self.document.state.manuscript.questions.len();
        let to = to.min(count.saturating_sub(1));
        if from == to || from >= count {
            return;
        }
        self.document.change(None, |state: &mut State| {
            let question = state.manuscript.questions.remove(from);
            state.insert(to, vec![question]);
        });
        self.follow();
        let said = self.uses.words.say(&tr!("editor-moved", number = to + 1));
        self.uses.window.cue(Cue::Announce(said));
    }

    pub fn update(&mut self) {
        self.take_arrivals();
        if self.document.update() {
            self.follow();
        }
        let open = self.document.state.question();
        self.preview.update(open, &self.document.file, &self.uses);
        self.pictures.update(
            open.and_then(|it| it.form()),
            &self.document.file,
            &self.uses,
        );
    }
}
