//! The open pack: its changes, their undoing, and saving them as they come.

use super::declarations::{Control, Uses};
use crate::wording::{in_file, name_of};
use parlour_content::editing::{History, Manuscript, PackFile, Saved, Written};
use parlour_content::library::Error;
use parlour_platform::Task;
use parlour_protocol::tr;
use std::sync::Arc;
use std::time::Duration;

/// A change is saved once typing pauses for this long, and at the latest after the other.
const PAUSE: Duration = Duration::from_millis(800);
const LATEST: Duration = Duration::from_secs(5);

/// What an undo goes back to.
#[derive(Clone)]
pub(super) struct State {
    pub manuscript: Manuscript,
    /// The place of the question that is open, or `None` for the pack's own title.
    pub chosen: Option<usize>,
}

type Reading = Result<Option<(PackFile, Manuscript)>, Error>;

pub(super) struct Document {
    pub file: PackFile,
    pub state: State,
    pub history: History<State, (Option<usize>, Control)>,
    /// Why the last save failed.
    pub failure: Option<Error>,
    /// When the first and the last unsaved change were made.
    unsaved: Option<(Duration, Duration)>,
    saving: Option<Task<(PackFile, Result<Saved, Error>)>>,
    rereading: Option<Task<Reading>>,
    uses: Uses,
}

impl State {
    pub fn question(&self) -> Option<&Arc<Written>> {
        self.manuscript.questions.get(self.chosen?)
    }

    /// Puts questions in at `place`, and opens the first.
    pub fn insert(&mut self, place: usize, questions: Vec<Arc<Written>>) {
        drop(self.manuscript.questions.splice(place..place, questions));
        self.choose_near(place);
    }

    pub fn choose_near(&mut self, place: usize) {
        let last = self.manuscript.questions.len().checked_sub(1);
        self.chosen = last.map(|last| place.min(last));
    }
}

impl Document {
    pub fn new(file: PackFile, manuscript: Manuscript, uses: &Uses) -> Self {
        let mut state = State {
            manuscript,
            chosen: None,
        };
        if file.path().is_some() {
            state.choose_near(0);
        }
        Self {
            file,
            state,
            history: History::default(),
            failure: None,
            unsaved: None,
            saving: None,
            rereading: None,
            uses: uses.clone(),
        }
    }

    /// Makes a change that can be undone. Typing in one field is one step.
    pub fn change(&mut self, field: Option<Control>, change: impl FnOnce(&mut State)) {
        let run = field.map(|field| (self.state.chosen, field));
        self.history.record(&self.state, run);
        change(&mut self.state);
        self.note_change();
    }

    pub fn undo(&mut self) {
        if self.history.undo(&mut self.state) {
            self.note_change();
        }
    }

    pub fn redo(&mut self) {
        if self.history.redo(&mut self.state) {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        let now = self.uses.window.now();
        self.unsaved = Some((self.unsaved.map_or(now, |it| it.0), now));
        self.rereading = None;
    }

    /// When the next save is due.
    pub fn deadline(&self) -> Option<Duration> {
        let (first, last) = self.unsaved.filter(|_| self.saving.is_none())?;
        Some((last + PAUSE).min(first + LATEST))
    }

    /// Whether a change has yet to be written, or to fail.
    pub fn is_pending(&self) -> bool {
        self.unsaved.is_some() || self.saving.is_some()
    }

    /// Starts on whatever is unsaved, unless a save is under way.
    pub fn save(&mut self) {
        if self.saving.is_some() || (self.unsaved.is_none() && self.failure.is_none()) {
            return;
        }
        self.unsaved = None;
        let mut file = self.file.clone();
        let manuscript = self.state.manuscript.clone();
        self.saving = Some(self.uses.tasks.spawn(move || {
            let saved = file.save(&manuscript);
            (file, saved)
        }));
    }

    /// Looks whether another program has changed the file. With changes of ours, saving finds that out.
    pub fn reread(&mut self) {
        if !self.is_pending() && self.failure.is_none() {
            let file = self.file.clone();
            self.rereading = Some(self.uses.tasks.spawn(move || file.changed()));
        }
    }

    /// True if the questions have been read afresh.
    pub fn update(&mut self) -> bool {
        if let Some(saved) = Task::finished(&mut self.saving) {
            self.take_saved(saved);
            self.uses.window.redraw();
        }
        if self
            .deadline()
            .is_some_and(|due| due <= self.uses.window.now())
        {
            self.save();
        }
        let Some(reread) = Task::finished(&mut self.rereading).and_then(Result::transpose) else {
            return false;
        };
        self.take_reread(reread);
        self.uses.window.redraw();
        true
    }

    fn take_saved(&mut self, (file, saved): (PackFile, Result<Saved, Error>)) {
        self.file = file;
        if let (Ok(Saved::Beside(theirs)), Some(ours)) = (&saved, self.file.path()) {
            self.uses.notices.complain(tr!(
                "editor-saved-beside",
                theirs = name_of(theirs),
                ours = name_of(ours)
            ));
        }
        self.failure = saved.err();
    }

    fn take_reread(&mut self, reread: Result<(PackFile, Manuscript), Error>) {
        let path = self.file.latest().unwrap_or("".as_ref()).to_owned();
        match reread {
            Ok((file, manuscript)) => {
                // An undo would write the old pack over the other program's.
                self.history = History::default();
                self.file = file;
                self.state.manuscript = manuscript;
                if let Some(place) = self.state.chosen {
                    self.state.choose_near(place);
                }
                let file = name_of(&path);
                self.uses.notices.inform(tr!("editor-reread", file = file));
            }
            Err(error) => self.uses.notices.complain(in_file(&path, &error)),
        }
    }

    /// Blocks only if the editor is closed with changes unsaved, as when the program ends.
    pub fn close(&mut self) {
        while self.is_pending() {
            self.save();
            let saved = self.saving.take().and_then(Task::wait);
            saved.into_iter().for_each(|it| self.take_saved(it));
        }
        if let Some(error) = &self.failure {
            let path = self.file.path().unwrap_or("".as_ref());
            self.uses.notices.log(&in_file(path, error));
        }
        if let Some(path) = self.file.latest() {
            self.uses.imports.point_out(path.into());
        }
        let file = self.file.clone();
        drop(self.uses.tasks.spawn(move || file.close()));
    }
}
