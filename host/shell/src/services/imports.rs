//! Adding and downloading. It goes on under any screen and shows in a strip, so it never covers a game.

use super::{Games, Notices, Window};
use crate::controls::controls;
use crate::parts;
use crate::wording::{at_line, cards_in, in_file, name_of, questions_and_cards};
use parlour_content::library::{
    self, Added, Cause, Download, Error, OnConflict, Progress, Quiz, Scope, Survey,
};
use parlour_content::{error_text, problem_text};
use parlour_games::checks;
use parlour_platform::{Task, Tasks};
use parlour_plugin::{Installed, Runners};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Problem;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

controls! {
    enum Control {
        Cancel = "host-add-cancel",
        Replace = "host-add-replace",
        KeepBoth = "host-add-keep-both",
        Stop = "host-download-cancel",
    }
}

/// Whatever is being added or downloaded.
#[derive(Clone)]
pub(crate) struct Imports {
    queue: Rc<RefCell<Queue>>,
    uses: Rc<Uses>,
}

struct Uses {
    runners: Runners,
    games: Games,
    notices: Notices,
    tasks: Tasks,
    window: Window,
}

impl Imports {
    pub fn new(
        runners: &Runners,
        games: &Games,
        notices: &Notices,
        tasks: &Tasks,
        window: &Window,
    ) -> Self {
        let uses = Uses {
            runners: runners.clone(),
            games: games.clone(),
            notices: notices.clone(),
            tasks: tasks.clone(),
            window: window.clone(),
        };
        Self {
            queue: Rc::default(),
            uses: Rc::new(uses),
        }
    }

    pub fn add(&self, path: PathBuf) {
        self.queue.borrow_mut().add(path);
    }

    pub fn download(&self, downloads: Vec<Download>) {
        self.queue.borrow_mut().download(downloads, &self.uses);
    }

    pub fn is_downloading(&self) -> bool {
        self.queue.borrow().downloading.is_some()
    }

    /// What the latest addition or download left out.
    pub fn left_out(&self) -> Vec<Text> {
        self.queue.borrow().left_out.clone()
    }

    /// A file that has just been added, for the Content screen to show once.
    pub fn take_latest(&self) -> Option<PathBuf> {
        self.queue.borrow_mut().latest.take()
    }

    /// Has the Content screen show this file next.
    pub fn point_out(&self, file: PathBuf) {
        self.queue.borrow_mut().latest = Some(file);
    }

    /// Takes in finished work and starts the next.
    pub fn update(&self) {
        self.queue.borrow_mut().update(&self.uses);
    }

    /// True if the event was for the strip.
    pub fn event(&self, event: &Event) -> bool {
        self.queue.borrow_mut().event(event)
    }

    /// Progress, or the question whether to replace.
    pub fn strip(&self) -> Vec<Node> {
        self.queue.borrow().strip().collect()
    }
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<PathBuf>,
    adding: Option<Work<Step>>,
    asking: Option<Conflict>,
    /// Of everything since the queue was last empty: many files dropped at once get one message.
    tally: Tally,
    downloading: Option<Work<Vec<(PathBuf, Error)>>>,
    left_out: Vec<Text>,
    latest: Option<PathBuf>,
}

struct Work<T> {
    title: Text,
    task: Option<Task<T>>,
    progress: Arc<Progress>,
    shown: (usize, usize),
}

struct Conflict {
    path: PathBuf,
    survey: Box<Survey>,
    files: Vec<PathBuf>,
    answer: Option<OnConflict>,
}

enum Step {
    Ask(Conflict),
    /// With the faults of the tables, scripts and translations that were added.
    Done(Added, Box<Survey>, Vec<Problem>),
    Refused(PathBuf, Error),
}

#[derive(Default, PartialEq)]
struct Tally {
    quizzes: usize,
    questions: usize,
    /// How many of those are cards.
    cards: usize,
    pictures: usize,
    files: usize,
    left_out: usize,
    web_pictures: usize,
    /// Whether any file was there already, byte for byte.
    has_unchanged: bool,
    /// Keeping both loses nothing, so that answer stands for the rest of the queue.
    keep_both: bool,
}

impl<T: Send + 'static> Work<T> {
    fn start(title: Text, uses: &Uses, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let waker = uses.tasks.waker().clone();
        let progress = Arc::new(Progress::waking(move || waker()));
        let shared = progress.clone();
        Self {
            title,
            task: Some(uses.tasks.spawn(move || work(&shared))),
            progress,
            shown: (0, 0),
        }
    }

    /// The result, once it has come; `slot` is then emptied.
    fn finished(slot: &mut Option<Self>, uses: &Uses) -> Option<T> {
        let work = slot.as_mut()?;
        let result = Task::finished(&mut work.task);
        let before = std::mem::replace(&mut work.shown, work.progress.count());
        if work.task.is_none() || before != work.shown {
            uses.window.redraw();
        }
        slot.take_if(|work| work.task.is_none());
        result
    }

    fn view(&self, id: &str, cancel: Control) -> Node {
        let (done, total) = self.shown;
        let bar = Node::progress(Some(done as f32 / total.max(1) as f32))
            .id(id)
            .label(&self.title)
            .width(160.0);
        let count = (total > 1).then(|| parts::caption(format!("{done} / {total}")).decorative());
        let title = Node::text(&self.title).single_line().decorative().grow(1.0);
        let cancel = Node::button(cancel, tr!("cancel")).enabled(!self.progress.is_cancelled());
        strip()
            .child(title)
            .children(count)
            .child(bar)
            .child(cancel)
    }
}

fn strip() -> Node {
    Node::row()
        .gap(12.0)
        .padding_xy(16.0, 8.0)
        .fill(Color::SUNKEN)
}

impl Queue {
    fn add(&mut self, path: PathBuf) {
        if self.is_idle() {
            self.left_out.clear();
        }
        self.waiting.push_back(path);
    }

    fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.adding.is_none() && self.asking.is_none()
    }

    fn download(&mut self, downloads: Vec<Download>, uses: &Uses) {
        if self.downloading.is_some() || downloads.is_empty() {
            return;
        }
        self.left_out.clear();
        self.downloading = Some(Work::start(
            tr!("content-downloading"),
            uses,
            move |progress| {
                let failures = Mutex::new(Vec::new());
                library::fetch(&downloads, progress, |download, result| {
                    let failure = result.err().map(|error| (download.path.clone(), error));
                    failures
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .extend(failure);
                });
                failures
                    .into_inner()
                    .unwrap_or_else(PoisonError::into_inner)
            },
        ));
    }

    fn update(&mut self, uses: &Uses) {
        self.update_downloads(uses);
        match Work::finished(&mut self.adding, uses) {
            Some(Step::Ask(conflict)) => self.asking = Some(conflict),
            Some(Step::Done(added, survey, problems)) => {
                say_faults(&added, &survey, &problems, &uses.notices);
                self.count(added, &survey);
            }
            Some(Step::Refused(_, error)) if error.cause == Cause::Cancelled => {
                uses.window.refresh()
            }
            Some(Step::Refused(path, error)) => {
                uses.notices.complain(tr!(
                    "content-refused",
                    name = name_of(&path),
                    reason = error_text(&error)
                ));
            }
            None => {}
        }
        self.start_next(uses);
        if self.is_idle() {
            std::mem::take(&mut self.tally).announce(uses);
        }
    }

    fn update_downloads(&mut self, uses: &Uses) {
        let progress = self.downloading.as_ref().map(|work| work.progress.clone());
        let Some((failures, progress)) = Work::finished(&mut self.downloading, uses).zip(progress)
        else {
            return;
        };
        let (done, total) = progress.count();
        let summary = tr!(
            "content-downloaded",
            count = done - failures.len(),
            total = total
        );
        match failures.first() {
            Some((file, error)) => uses.notices.complain(tr!(
                "content-download-failed",
                summary = summary,
                reason = in_file(file, error)
            )),
            None => uses.notices.inform(summary),
        }
        self.left_out
            .extend(failures.iter().map(|(file, error)| in_file(file, error)));
        uses.window.refresh();
    }

    fn start_next(&mut self, uses: &Uses) {
        let title = |path: &PathBuf| tr!("content-adding", name = name_of(path));
        if let Some(Conflict {
            path,
            survey,
            answer: Some(answer),
            ..
        }) = self.asking.take_if(|it| it.answer.is_some())
        {
            let runners = uses.runners.clone();
            let installed = uses.games.installed();
            self.tally.keep_both = answer == OnConflict::KeepBoth;
            self.adding = Some(Work::start(title(&path), uses, move |progress| {
                copy(&runners, &installed, path, survey, answer, progress)
            }));
        } else if self.adding.is_none()
            && self.asking.is_none()
            && let Some(path) = self.waiting.pop_front()
        {
            let runners = uses.runners.clone();
            let installed = uses.games.installed();
            let keep_both = self.tally.keep_both;
            self.adding = Some(Work::start(title(&path), uses, move |progress| {
                let content = runners.content();
                let plugins = installed.plugins.iter();
                let games: Vec<_> = plugins.map(|it| it.manifest.id.to_string()).collect();
                let survey = content.survey(
                    &path,
                    Scope {
                        games: &games,
                        ..Scope::default()
                    },
                    progress,
                );
                let survey = match survey
                    .and_then(|mut survey| survey.keep_usable(content).map(|()| survey))
                {
                    Ok(survey) => Box::new(survey),
                    Err(error) => return Step::Refused(path, error),
                };
                match content.conflicts(&survey) {
                    files if files.is_empty() || keep_both => {
                        let answer = OnConflict::KeepBoth;
                        copy(&runners, &installed, path, survey, answer, progress)
                    }
                    files => Step::Ask(Conflict {
                        path,
                        survey,
                        files,
                        answer: None,
                    }),
                }
            }));
            uses.window.redraw();
        }
    }

    fn count(&mut self, added: Added, survey: &Survey) {
        let tally = &mut self.tally;
        let is_new = |to: &&PathBuf| !added.unchanged.contains(*to);
        tally.has_unchanged |= !added.unchanged.is_empty();
        let quizzes = survey.quizzes.iter().zip(&added.quizzes);
        for (Quiz { contents, .. }, _) in quizzes.filter(|(_, to)| is_new(to)) {
            match contents.count {
                Some(_) => tally.quizzes += 1,
                None => tally.files += 1,
            }
            tally.questions += contents.count.unwrap_or(0);
            tally.cards += cards_in(&contents.kinds);
            tally.web_pictures += contents.web_pictures.len();
        }
        let (pictures, descriptions) = added.pictures.split_at(survey.pictures.len());
        tally.pictures += pictures.iter().filter(is_new).count();
        let files = descriptions.iter().chain(&added.settings);
        tally.files += files.filter(is_new).count();
        tally.left_out += survey.skipped.len()
            + added.left_out.len()
            + survey
                .quizzes
                .iter()
                .map(|quiz| quiz.contents.skipped.len())
                .sum::<usize>();
        self.left_out.extend(
            survey
                .skipped
                .iter()
                .map(|(file, error)| in_file(file, error)),
        );
        self.latest = added.quizzes.into_iter().chain(added.pictures).next();
    }

    fn event(&mut self, event: &Event) -> bool {
        match (Control::clicked(event), &mut self.asking) {
            (Some(Control::Replace), Some(conflict)) => conflict.answer = Some(OnConflict::Replace),
            (Some(Control::KeepBoth), Some(conflict)) => {
                conflict.answer = Some(OnConflict::KeepBoth)
            }
            (Some(Control::Cancel), Some(_)) => self.asking = None,
            (Some(Control::Cancel), None) => {
                self.waiting.clear();
                self.adding.iter().for_each(|work| work.progress.cancel());
            }
            // A stalled connection ends in its own time, with nothing left to show.
            (Some(Control::Stop), _) => self
                .downloading
                .take()
                .iter()
                .for_each(|work| work.progress.cancel()),
            _ => return false,
        }
        true
    }

    fn strip(&self) -> impl Iterator<Item = Node> {
        let adding = self
            .adding
            .as_ref()
            .map(|work| work.view("host-adding", Control::Cancel));
        let downloading = self
            .downloading
            .as_ref()
            .map(|work| work.view("host-downloading", Control::Stop));
        let asking = self.asking.as_ref().and_then(|conflict| {
            let (first, more) = conflict.files.split_first()?;
            let question = tr!("content-conflict", name = name_of(first), more = more.len());
            let question = Node::text(question)
                .id("host-add-conflict")
                .role(Role::Alert);
            Some(parts::banner(question).children([
                Node::button(Control::Cancel, tr!("cancel")).quiet(),
                Node::button(Control::Replace, tr!("content-replace")).danger(),
                Node::button(Control::KeepBoth, tr!("content-keep-both")),
            ]))
        });
        [adding, asking, downloading].into_iter().flatten()
    }
}

fn copy(
    runners: &Runners,
    installed: &Installed,
    path: PathBuf,
    survey: Box<Survey>,
    answer: OnConflict,
    progress: &Progress,
) -> Step {
    match runners.content().add(&survey, answer, progress) {
        Ok(added) => {
            let problems = checks::problems_in::<parlour_ui::Theme>(
                &added.settings,
                runners,
                &installed.plugins,
            );
            Step::Done(added, survey, problems)
        }
        Err(error) => Step::Refused(path, error),
    }
}

fn say_faults(added: &Added, survey: &Survey, problems: &[Problem], notices: &Notices) {
    for (file, error) in &added.left_out {
        let reason = error_text(error);
        notices.complain(tr!(
            "content-refused",
            name = name_of(file),
            reason = reason
        ));
    }
    for quiz in &survey.quizzes {
        if let Some(error) = &quiz.contents.fault {
            notices.complain(in_file(&quiz.placed.file, error));
        }
    }
    for problem in problems {
        let line = problem.line.map(|line| line as usize);
        notices.complain(tr!(
            "content-in-file",
            file = name_of(problem.file.as_ref()),
            reason = at_line(line, problem_text(problem))
        ));
    }
}

impl Tally {
    fn announce(self, uses: &Uses) {
        let parts = [
            (
                self.quizzes,
                questions_and_cards(self.questions, self.cards),
            ),
            (
                self.pictures,
                tr!("content-picture-count", count = self.pictures),
            ),
            (self.files, tr!("content-file-count", count = self.files)),
        ];
        let parts = parts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(_, text)| text);
        let Some(what) =
            parts.reduce(|first, second| tr!("content-and", first = first, second = second))
        else {
            if self.has_unchanged {
                uses.notices.inform(tr!("content-nothing-new"));
            }
            return;
        };
        let added = match self.left_out {
            0 => tr!("content-added", what = what),
            count => tr!("content-added-partly", what = what, count = count),
        };
        uses.notices.inform(match self.web_pictures {
            0 => added,
            count => tr!("content-added-with-web", added = added, count = count),
        });
        uses.window.reload_content();
    }
}
