//! The lessons on this computer: those to play, and those to mark.

use crate::controls::controls;
use crate::dialogs::Confirm;
use crate::later::Later;
use crate::parts;
use crate::route::{LessonFrom, ReportOn, Route};
use crate::screen::{Go, Screen};
use crate::services::{Notices, Window, uses};
use parlour_lesson::pupil::Recent;
use parlour_lesson::teacher::{Shelf, Shelved};
use parlour_platform::{Folders, Task, Tasks};
use parlour_protocol::prelude::*;

/// How many of the lessons that were played here are offered again.
const MAX_RECENT: usize = 4;

uses! {
    folders: Folders,
    notices: Notices,
    tasks: Tasks,
    window: Window,
}

controls! {
    enum Control {
        Open = "host-open-lesson",
        Make = "host-make-lesson",
        Mark = "host-mark-lesson",
        ;
        Recent(usize) = "host-recent-lesson-",
        Report(usize) = "host-lesson-report-",
        Remove(usize) = "host-remove-lesson-",
    }
}

pub(crate) struct LessonsScreen {
    uses: Uses,
    reading: Option<Task<(Vec<Recent>, Vec<Shelved>)>>,
    recent: Vec<Recent>,
    shelved: Vec<Shelved>,
}

impl LessonsScreen {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            reading: None,
            recent: Vec::new(),
            shelved: Vec::new(),
        }
    }

    fn ask_to_remove(&self, lesson: &Shelved) -> Go {
        let uses = self.uses.clone();
        let id = lesson.id.clone();
        let remove = move || {
            let shelf = Shelf::new(&uses.folders);
            let removing = uses.tasks.spawn(move || shelf.remove(&id));
            Go::When(Later::after(removing, move |removed| {
                if let Err(error) = removed {
                    uses.notices
                        .complain(tr!("lessons-not-removed", cause = error.0));
                }
                uses.window.refresh();
                Go::Stay
            }))
        };
        let title = tr!("lessons-remove", title = &lesson.title);
        let about = match lesson.is_sealed {
            true => tr!("lessons-remove-sealed"),
            false => tr!("lessons-remove-about"),
        };
        Go::with_pin_for(tr!("lesson-pin-remove"), || {
            Confirm::ask(title, about, tr!("remove"), remove)
        })
    }

    fn press(&self, control: Control) -> Option<Go> {
        Some(Go::open(match control {
            Control::Open => Route::AskForLesson,
            Control::Make => Route::MakeLesson(LessonFrom::Nothing),
            Control::Mark => Route::AskForReport,
            Control::Recent(number) => {
                Route::OpenLesson(self.recent.get(number.checked_sub(1)?)?.file.clone())
            }
            Control::Report(number) => {
                let lesson = self.shelved.get(number.checked_sub(1)?)?;
                Route::Report(ReportOn::Shelved(lesson.id.clone()))
            }
            Control::Remove(number) => {
                return Some(self.ask_to_remove(self.shelved.get(number.checked_sub(1)?)?));
            }
        }))
    }
}

fn entry(id: Control, icon: &str, title: &str, about: Text) -> Node {
    let words = [
        Node::text(title).bold().single_line(),
        parts::caption(&about).single_line(),
    ];
    Node::row()
        .pressable(id, title)
        .value(about)
        .padding(12.0)
        .gap(12.0)
        .radius(12.0)
        .border(1.0, Color::LINE)
        .child(Node::icon(icon).text_size(24.0).color(Color::ACCENT))
        .child(Node::column().grow(1.0).decorative().children(words))
}

fn shelved((number, lesson): (usize, &Shelved)) -> Node {
    let day = lesson.day().to_string();
    let (icon, about) = match lesson.is_sealed {
        true => ("lock-keyhole", tr!("lessons-sealed-on", day = day)),
        false => ("clipboard-list", day.into()),
    };
    let label = tr!("lessons-remove", title = &lesson.title);
    Node::row()
        .gap(4.0)
        .child(entry(Control::Report(number), icon, &lesson.title, about).grow(1.0))
        .child(Node::icon_button(Control::Remove(number), "trash-2", label))
}

impl Screen for LessonsScreen {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn view(&self) -> Node {
        let buttons = || Node::row().gap(8.0).wrap();
        let recent = |(number, lesson): (usize, &Recent)| {
            let file = lesson.file.display().to_string();
            entry(Control::Recent(number), "play", &lesson.title, file.into())
        };
        let open = Node::button(Control::Open, tr!("lessons-open")).with_icon("folder-open");
        let pupils = parts::section(tr!("lessons-for-pupils"))
            .child(parts::caption(tr!("lessons-for-pupils-about")))
            .child(buttons().child(open.primary()))
            .children((1..).zip(&self.recent).map(recent));
        let teachers = parts::section(tr!("lessons-for-teachers"))
            .child(parts::caption(tr!("lessons-for-teachers-about")))
            .child(buttons().children([
                Node::button(Control::Make, tr!("lesson-make")).with_icon("plus"),
                Node::button(Control::Mark, tr!("lessons-mark")).with_icon("folder-open"),
            ]))
            .children((1..).zip(&self.shelved).map(shelved));
        let body = parts::scrolling("host-lessons-list", 720.0, [pupils, teachers]);
        parts::page(tr!("lessons"), [], body)
    }

    fn event(&mut self, event: &Event) -> Go {
        let go = Control::clicked(event).and_then(|control| self.press(control));
        go.unwrap_or(Go::Stay)
    }

    fn refresh(&mut self) {
        let folders = self.uses.folders.clone();
        let read = move || (Recent::all(&folders), Shelf::new(&folders).list());
        self.reading = Some(self.uses.tasks.spawn(read));
    }

    fn update(&mut self) -> Go {
        if let Some((recent, shelved)) = Task::finished(&mut self.reading) {
            self.recent = recent;
            self.recent.truncate(MAX_RECENT);
            self.shelved = shelved;
            self.uses.window.redraw();
        }
        Go::Stay
    }
}
