//! The class report.

mod declarations;
mod figures;
mod files;
mod grid;
mod pupil;
mod questions;
mod view;
mod watch;

use crate::flows::lacking;
use crate::later::Later;
use crate::parts;
use crate::route::{LessonFrom, Route};
use crate::screen::{Go, Screen};
use crate::{Browse, WindowCommand};
use declarations::{AnswerAt, Control, Uses};
use parlour_lesson::Lesson;
use parlour_lesson::teacher::{Correction, Markbook, Report, Standing};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use view::{Dialog, Tab, View};
use watch::{Job, Watch};

pub(crate) struct ReportScreen {
    uses: Uses,
    lesson: Arc<Lesson>,
    watch: Watch,
    report: Option<Arc<Report>>,
    view: View,
    /// Keeps the questions' pictures where scenes find them.
    lending: Option<Task<()>>,
}

impl ReportScreen {
    pub fn new(book: Markbook, uses: Uses) -> Self {
        let lesson = book.lesson().clone();
        let lent = lesson.clone();
        let pictures = uses.runners.content().pictures.clone();
        // A question shows that a picture is missing.
        let lend =
            move || (0..lent.parts.len()).for_each(|it| drop(lent.lend_pictures(it, &pictures)));
        Self {
            lending: Some(uses.tasks.spawn(lend)),
            uses,
            lesson,
            watch: Watch::new(book),
            report: None,
            view: View::default(),
        }
    }

    fn replay(&self, report: &Report, place: usize) -> Option<Go> {
        let work = report.rows.get(place)?.work.clone();
        let part = self.view.part;
        work.results.get(part)?;
        let notices = self.uses.notices.clone();
        let failed = move |cause: Text| {
            notices.complain(tr!("report-no-replay", cause = cause));
            Go::Stay
        };
        let Some(plugin) = self.uses.games.get(&self.lesson.parts[part].game) else {
            return Some(failed(lacking(&self.lesson.parts[part])));
        };
        let lesson = self.lesson.clone();
        let runners = self.uses.runners.clone();
        let load = move || {
            Ok((
                work.results[part].replay()?,
                lesson.runners(part, 0, &runners)?,
            ))
        };
        Some(Go::When(Later::after(
            self.uses.tasks.spawn(load),
            move |loaded| match loaded {
                Ok((journal, runners)) => Go::open(Route::PupilsReplay(
                    plugin,
                    Box::new(journal),
                    Box::new(runners),
                )),
                Err(parlour_lesson::Error(cause)) => failed(cause),
            },
        )))
    }

    /// The decision that a control stands for.
    fn correction(&self, control: &Control, report: &Report) -> Option<Correction> {
        let question = |number: usize| report.all_questions().nth(number.checked_sub(1)?);
        let row = self.view.row(report).map(|place| &report.rows[place]);
        Some(match (control, &self.view.dialog) {
            (&Control::Drop(number), _) => {
                let question = question(number)?;
                Correction::Drop(question.place, !question.is_dropped)
            }
            (&Control::Accept(at), _) => {
                let question = question(at.0)?;
                let mut answers = question.answers.iter();
                let answer = answers.find(|it| AnswerAt::new(at.0, &it.parts) == at)?;
                Correction::Accept(question.place, answer.parts.clone(), !answer.is_accepted)
            }
            (Control::SetAside, _) => {
                Correction::SetAside(row?.work.id.clone(), row?.standing != Standing::SetAside)
            }
            (Control::ConfirmMove, Some(Dialog::Moving(id, typed))) if !typed.trim().is_empty() => {
                Correction::Move(id.clone(), typed.trim().into())
            }
            _ => return None,
        })
    }

    fn press(&mut self, control: Control, report: Arc<Report>) -> Option<Go> {
        if let Some(correction) = self.correction(&control, &report) {
            self.view
                .dialog
                .take_if(|it| matches!(it, Dialog::Moving(..)));
            if let Correction::Move(_, name) = &correction {
                self.uses.notices.inform(tr!("report-moved", name = name));
            }
            self.watch.push(Job::Correct(correction));
            return None;
        }
        let view = &mut self.view;
        match control {
            Control::Marks => view.tab = Tab::Marks,
            Control::Files => view.tab = Tab::Files,
            Control::Questions => {
                view.tab = Tab::Questions;
                view.sort(&report);
            }
            Control::Game(number) if (1..=self.lesson.parts.len()).contains(&number) => {
                view.part = number - 1;
                view.first = 0;
                view.sort(&report);
            }
            Control::Previous | Control::Next => view.turn_page(control == Control::Next),
            Control::Row(number) => {
                let row = report.rows.get(number.checked_sub(1)?)?;
                view.dialog = Some(Dialog::Pupil(row.work.id.clone()));
            }
            Control::Column(number) | Control::AllAnswers(number) => {
                view.dialog = Some(Dialog::Question(number))
            }
            Control::Move if let Some(Dialog::Pupil(id)) = &view.dialog => {
                view.dialog = Some(Dialog::Moving(id.clone(), String::new()));
            }
            Control::MoveTo(number) if let Some(Dialog::Moving(_, name)) = &mut view.dialog => {
                name.clone_from(self.lesson.class.get(number.checked_sub(1)?)?);
            }
            Control::Misses => view.dialog = Some(Dialog::Misses),
            Control::MissedBy(percent) => {
                view.dialog = None;
                let mut plan = report.misses(percent);
                plan.title = self
                    .uses
                    .words
                    .say(&tr!("report-misses-title", title = &self.lesson.title));
                return Some(Go::open(Route::MakeLesson(LessonFrom::Plan(plan))));
            }
            Control::Replay(number) => return self.replay(&report, number.checked_sub(1)?),
            Control::Forget(number) => {
                self.watch.push(Job::Forget(
                    report.folders.get(number.checked_sub(1)?)?.clone(),
                ));
            }
            Control::AddFolder => self
                .uses
                .window
                .command(WindowCommand::Browse(Browse::Folder)),
            Control::AddFiles => {
                return Some(files::ask_for_files(self.watch.queue.clone(), &self.uses));
            }
            Control::Export => return Some(files::export_workbook(report, &self.uses)),
            Control::ExportKey => return Some(files::export_key(report, &self.uses)),
            _ => {}
        }
        None
    }
}

impl Screen for ReportScreen {
    fn name(&self) -> &'static str {
        "report"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn holds_attention(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let report = self.report.as_deref();
        let export = parts::action(
            Control::Export,
            "file-spreadsheet",
            tr!("report-export"),
            uses.window.is_cramped(),
        );
        let export = export.enabled(report.is_some_and(|it| !it.rows.is_empty()));
        let is_lacking_pictures = self.lending.is_some() && self.view.tab == Tab::Questions;
        let body = match report.filter(|_| !is_lacking_pictures) {
            Some(report) => self.view.body(report, uses),
            None => parts::spinner(),
        };
        let dialog = report.filter(|_| self.lending.is_none());
        Node::stack()
            .child(parts::page(&self.lesson.title, [export], body))
            .children(dialog.and_then(|it| self.view.dialog(it, uses)))
    }

    fn event(&mut self, event: &Event) -> Go {
        let Some(report) = self.report.clone() else {
            return Go::Stay;
        };
        let control = match (event, &mut self.view.dialog) {
            (Event::Edit { text, .. }, Some(Dialog::Moving(_, typed))) => {
                typed.clone_from(text);
                None
            }
            (Event::Submit { .. }, _) => Some(Control::ConfirmMove),
            _ => Control::clicked(event),
        };
        if self.takes_keys() {
            self.view
                .grid(&report, &self.uses)
                .scroll(&mut self.view.scroll, event);
        }
        control
            .and_then(|it| self.press(it, report))
            .unwrap_or(Go::Stay)
    }

    fn takes_keys(&self) -> bool {
        self.view.tab == Tab::Marks && self.view.dialog.is_none()
    }

    fn takes_any_drop(&self) -> bool {
        true
    }

    fn claim_drop(&mut self, path: &Path) -> bool {
        self.watch.push(Job::Add(path.into()));
        true
    }

    fn picked(&mut self, path: PathBuf) -> Go {
        self.watch.push(Job::Add(path));
        Go::Stay
    }

    fn update(&mut self) -> Go {
        if Task::finished(&mut self.lending).is_some() {
            self.uses.window.redraw();
        }
        if let Some(report) = self.watch.update(&self.uses) {
            // Cards that moved by themselves would put another question under the pointer.
            if self.view.tab != Tab::Questions {
                self.view.sort(&report);
            }
            self.report = Some(Arc::new(report));
            self.uses.window.redraw();
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.watch.deadline()
    }

    fn back(&mut self) -> Go {
        match self.view.dialog.take() {
            Some(Dialog::Moving(id, _)) => self.view.dialog = Some(Dialog::Pupil(id)),
            Some(_) => {}
            None => return Go::Back,
        }
        Go::Stay
    }

    fn escape(&mut self) -> Go {
        self.back()
    }

    fn close(&mut self) {
        self.watch.close(&self.uses);
    }
}
