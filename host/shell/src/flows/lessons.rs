//! Opening a lesson for pupils, and its report for the teacher.

use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::route::{ReportOn, Route};
use crate::screen::Go;
use crate::services::{Games, HandIns, Notices, Window, Words, uses};
use parlour_lesson::pupil::Desk;
use parlour_lesson::teacher::{Markbook, Shelf};
use parlour_lesson::{FileKind, Lesson, LessonId, Part};
use parlour_platform::{Folders, Tasks};
use parlour_protocol::{Text, tr};
use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

uses! {
    folders: Folders,
    games: Games,
    hand_ins: HandIns,
    notices: Notices,
    tasks: Tasks,
    window: Window,
}

#[derive(Clone)]
pub(crate) struct Lessons(Uses);

pub(crate) fn cannot_open(path: &Path, cause: Text) -> Text {
    tr!(
        "open-failed",
        file = path.display().to_string(),
        cause = cause
    )
}

/// Why a lesson with this game cannot be played here.
pub(crate) fn lacking(part: &Part) -> Text {
    tr!(
        "lesson-cause-no-game",
        title = &part.title,
        game = part.game.as_str()
    )
}

/// The game's name in this computer's language, if it is installed.
pub(crate) fn title_of(part: &Part, games: &Games, words: &Words) -> String {
    let plugin = games.get(&part.game);
    plugin.map_or_else(|| part.title.clone(), |it| words.title(&it))
}

impl Lessons {
    pub fn new(uses: Uses) -> Self {
        Self(uses)
    }

    pub fn ask_for_lesson(self) -> Go {
        let Uses {
            folders, window, ..
        } = self.0.clone();
        let read = move |path: &Path| self.read(path);
        Go::push(FilePrompt::to_read(
            tr!("lessons-open"),
            tr!("open"),
            &folders,
            &window,
            read,
        ))
    }

    pub fn open(self, path: &Path) -> Go {
        Go::When(
            self.read(path)
                .and_then(move |go| Later::now(self.or_complain(go))),
        )
    }

    fn read(&self, path: &Path) -> Later<Result<Go, Text>> {
        let Uses {
            folders,
            games,
            hand_ins,
            tasks,
            ..
        } = self.0.clone();
        let path = path.to_owned();
        let file = path.clone();
        let outbox = hand_ins.outbox;
        let reading = tasks.spawn(move || Desk::open(&file, &folders, &outbox).map(Arc::new));
        Later::after(reading, |desk| desk).and_then(move |desk| {
            // A game's library may still be loading.
            Later::polling(move || {
                let desk = desk.clone().map_err(|error| cannot_open(&path, error.0))?;
                for part in &desk.lesson.parts {
                    let found = std::task::ready!(games.find(&part.game));
                    found.map_err(|_| cannot_open(&path, lacking(part)))?;
                }
                Poll::Ready(Ok(Go::from_home(Route::Lesson(desk))))
            })
        })
    }

    pub fn ask_for_report(self) -> Go {
        let Uses {
            folders, window, ..
        } = self.0.clone();
        let read = move |path: &Path| self.mark(ReportOn::File(path.into()));
        Go::push(FilePrompt::to_read(
            tr!("lessons-mark"),
            tr!("open"),
            &folders,
            &window,
            read,
        ))
    }

    pub fn report(self, subject: ReportOn) -> Go {
        Go::When(
            self.mark(subject)
                .and_then(move |go| Later::now(self.or_complain(go))),
        )
    }

    fn mark(&self, subject: ReportOn) -> Later<Result<Go, Text>> {
        let shelf = Shelf::new(&self.0.folders);
        let opening = self.0.tasks.spawn(move || match subject {
            ReportOn::Shelved(id) => {
                shelved(&id, &shelf).map_err(|error| tr!("report-failed", cause = error.0))
            }
            ReportOn::File(path) => {
                of_file(&path, &shelf).map_err(|error| cannot_open(&path, error.0))
            }
        });
        Later::after(opening, |book| {
            Ok(Go::open(Route::Marking(Box::new(book?))))
        })
    }

    fn or_complain(&self, go: Result<Go, Text>) -> Go {
        go.unwrap_or_else(|text| {
            self.0.notices.complain(text);
            Go::Stay
        })
    }
}

fn shelved(id: &LessonId, shelf: &Shelf) -> parlour_lesson::Result<Markbook> {
    Markbook::open(Arc::new(shelf.lesson(id)?), None, shelf)
}

fn of_file(path: &Path, shelf: &Shelf) -> parlour_lesson::Result<Markbook> {
    match FileKind::of(path) {
        Some(FileKind::HandIn) => {
            let mut book = shelved(&LessonId::of_hand_in(path)?, shelf)?;
            book.add(path).map(|()| book)
        }
        Some(FileKind::Key) => Markbook::open(Arc::new(shelf.import_key(path)?), None, shelf),
        _ => Markbook::open(Arc::new(Lesson::read(path)?), Some(path), shelf),
    }
}
