//! Adding and downloading. It goes on under any screen and shows in a strip, so it never covers a game.

use super::faults::{describe, in_file, name_of};
use super::shelf::{cards_in, questions_and_cards};
use crate::app::{App, Task};
use parlour_content::library::{
    self, Added, Cause, Download, Error, OnConflict, Progress, Scope, Survey,
};
use parlour_protocol::prelude::*;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

const CANCEL: &str = "host-add-cancel";
const REPLACE: &str = "host-add-replace";
const KEEP_BOTH: &str = "host-add-keep-both";
const STOP: &str = "host-download-cancel";

/// Whatever is being added or downloaded.
#[derive(Default)]
pub(crate) struct Imports {
    waiting: VecDeque<PathBuf>,
    adding: Option<Work<Step>>,
    asking: Option<Conflict>,
    /// Of everything since the queue was last empty: many files dropped at once get one message.
    tally: Tally,
    downloading: Option<Work<Vec<(PathBuf, Error)>>>,
    /// What the latest addition or download left out, for the Content screen.
    pub(super) left_out: Vec<Text>,
    /// A file that has just been added, for the Content screen to show.
    pub(super) latest: Option<PathBuf>,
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
    Done(Added, Box<Survey>),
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
    /// Keeping both loses nothing, so that answer stands for the rest of the queue.
    keep_both: bool,
}

impl<T: Send + 'static> Work<T> {
    fn start(title: Text, app: &App, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let waker = app.waker().clone();
        let progress = Arc::new(Progress::waking(move || waker()));
        let shared = progress.clone();
        Self {
            title,
            task: Some(app.spawn(move || work(&shared))),
            progress,
            shown: (0, 0),
        }
    }

    /// The result, once it has come; `slot` is then emptied.
    fn finished(slot: &mut Option<Self>, app: &mut App) -> Option<T> {
        let work = slot.as_mut()?;
        let result = Task::finished(&mut work.task);
        let before = std::mem::replace(&mut work.shown, work.progress.count());
        if work.task.is_none() || before != work.shown {
            app.redraw();
        }
        slot.take_if(|work| work.task.is_none());
        result
    }

    fn view(&self, id: &str, cancel: &str) -> Node {
        let (done, total) = self.shown;
        let bar = Node::progress(Some(done as f32 / total.max(1) as f32))
            .id(id)
            .label(&self.title)
            .width(160.0);
        let count =
            (total > 1).then(|| crate::parts::caption(format!("{done} / {total}")).decorative());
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

impl Imports {
    pub(super) fn add(&mut self, path: PathBuf) {
        if self.is_idle() {
            self.left_out.clear();
        }
        self.waiting.push_back(path);
    }

    fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.adding.is_none() && self.asking.is_none()
    }

    pub(super) fn is_downloading(&self) -> bool {
        self.downloading.is_some()
    }

    pub(super) fn download(downloads: Vec<Download>, app: &mut App) {
        if app.imports.is_downloading() || downloads.is_empty() {
            return;
        }
        app.imports.left_out.clear();
        app.imports.downloading = Some(Work::start(
            tr!("content-downloading"),
            app,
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

    /// Takes in finished work and starts the next.
    pub fn update(app: &mut App) {
        let Self {
            tally, downloading, ..
        } = &app.imports;
        if app.imports.is_idle() && downloading.is_none() && *tally == Tally::default() {
            return;
        }
        let mut imports = std::mem::take(&mut app.imports);
        imports.update_downloads(app);
        match Work::finished(&mut imports.adding, app) {
            Some(Step::Ask(conflict)) => imports.asking = Some(conflict),
            Some(Step::Done(added, survey)) => imports.count(added, &survey),
            Some(Step::Refused(_, error)) if error.cause == Cause::Cancelled => app.outdated = true,
            Some(Step::Refused(path, error)) => {
                app.complain(tr!(
                    "content-refused",
                    name = name_of(&path),
                    reason = describe(&error)
                ));
            }
            None => {}
        }
        imports.start_next(app);
        if imports.is_idle() {
            std::mem::take(&mut imports.tally).announce(app);
        }
        app.imports = imports;
    }

    fn update_downloads(&mut self, app: &mut App) {
        let progress = self.downloading.as_ref().map(|work| work.progress.clone());
        let Some((failures, progress)) = Work::finished(&mut self.downloading, app).zip(progress)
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
            Some((file, error)) => app.complain(tr!(
                "content-download-failed",
                summary = summary,
                reason = in_file(file, error)
            )),
            None => app.inform(summary),
        }
        self.left_out
            .extend(failures.iter().map(|(file, error)| in_file(file, error)));
        app.outdated = true;
    }

    fn start_next(&mut self, app: &mut App) {
        let title = |path: &PathBuf| tr!("content-adding", name = name_of(path));
        let copy = |content: &parlour_content::Content,
                    path,
                    survey: Box<Survey>,
                    answer,
                    progress: &Progress| {
            let added = content.add(&survey, answer, progress);
            added.map_or_else(
                |error| Step::Refused(path, error),
                |added| Step::Done(added, survey),
            )
        };
        if let Some(Conflict {
            path,
            survey,
            answer: Some(answer),
            ..
        }) = self.asking.take_if(|it| it.answer.is_some())
        {
            let content = app.content().clone();
            self.tally.keep_both = answer == OnConflict::KeepBoth;
            self.adding = Some(Work::start(title(&path), app, move |progress| {
                copy(&content, path, survey, answer, progress)
            }));
        } else if self.adding.is_none()
            && self.asking.is_none()
            && let Some(path) = self.waiting.pop_front()
        {
            let content = app.content().clone();
            let keep_both = self.tally.keep_both;
            let games: Vec<_> = app
                .installed
                .plugins
                .iter()
                .map(|plugin| plugin.manifest.id.to_string())
                .collect();
            self.adding = Some(Work::start(title(&path), app, move |progress| {
                let survey = content.survey(
                    &path,
                    Scope {
                        games: &games,
                        ..Scope::default()
                    },
                    progress,
                );
                let survey = match survey
                    .and_then(|mut survey| survey.keep_usable(&content).map(|()| survey))
                {
                    Ok(survey) => Box::new(survey),
                    Err(error) => return Step::Refused(path, error),
                };
                match content.conflicts(&survey) {
                    files if files.is_empty() || keep_both => {
                        copy(&content, path, survey, OnConflict::KeepBoth, progress)
                    }
                    files => Step::Ask(Conflict {
                        path,
                        survey,
                        files,
                        answer: None,
                    }),
                }
            }));
            app.redraw();
        }
    }

    fn count(&mut self, added: Added, survey: &Survey) {
        let tally = &mut self.tally;
        let scripts = survey
            .quizzes
            .iter()
            .filter(|quiz| quiz.contents.count.is_none())
            .count();
        tally.quizzes += added.quizzes.len() - scripts;
        tally.questions += added.questions;
        let quizzes = survey.quizzes.iter();
        tally.cards += quizzes
            .clone()
            .map(|quiz| cards_in(&quiz.contents.kinds))
            .sum::<usize>();
        tally.web_pictures += quizzes
            .map(|quiz| quiz.contents.web_pictures.len())
            .sum::<usize>();
        tally.pictures += survey.pictures.len();
        tally.files += scripts + survey.categories.len() + added.settings.len();
        tally.left_out += survey.skipped.len()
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

    /// True if the event was for the strip.
    pub fn event(&mut self, event: &Event) -> bool {
        match (event.clicked(), &mut self.asking) {
            (Some(REPLACE), Some(conflict)) => conflict.answer = Some(OnConflict::Replace),
            (Some(KEEP_BOTH), Some(conflict)) => conflict.answer = Some(OnConflict::KeepBoth),
            (Some(CANCEL), Some(_)) => self.asking = None,
            (Some(CANCEL), None) => {
                self.waiting.clear();
                self.adding.iter().for_each(|work| work.progress.cancel());
            }
            // A stalled connection ends in its own time, with nothing left to show.
            (Some(STOP), _) => self
                .downloading
                .take()
                .iter()
                .for_each(|work| work.progress.cancel()),
            _ => return false,
        }
        true
    }

    /// Progress, or the question whether to replace.
    pub fn strip(&self) -> impl Iterator<Item = Node> {
        let adding = self
            .adding
            .as_ref()
            .map(|work| work.view("host-adding", CANCEL));
        let downloading = self
            .downloading
            .as_ref()
            .map(|work| work.view("host-downloading", STOP));
        let asking = self.asking.as_ref().and_then(|conflict| {
            let (first, more) = conflict.files.split_first()?;
            let question = tr!("content-conflict", name = name_of(first), more = more.len());
            let question = Node::text(question)
                .id("host-add-conflict")
                .role(Role::Alert);
            Some(crate::parts::banner(question).children([
                Node::button(CANCEL, tr!("cancel")).quiet(),
                Node::button(REPLACE, tr!("content-replace")).danger(),
                Node::button(KEEP_BOTH, tr!("content-keep-both")),
            ]))
        });
        [adding, asking, downloading].into_iter().flatten()
    }
}

impl Tally {
    fn announce(self, app: &mut App) {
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
            return;
        };
        let added = match self.left_out {
            0 => tr!("content-added", what = what),
            count => tr!("content-added-partly", what = what, count = count),
        };
        app.inform(match self.web_pictures {
            0 => added,
            count => tr!("content-added-with-web", added = added, count = count),
        });
        app.reload_content();
    }
}
