//! What is waiting to be added or is being downloaded, and how far it has got.

use super::declarations::{Control, Uses};
use super::settling::Settling;
use super::steps::{Addition, Conflict, Step};
use super::tally::Tally;
use super::work::Work;
use crate::parts;
use crate::services::Notices;
use crate::wording::{at_line, in_file, name_of};
use parlour_content::library::{self, Added, Cause, Download, Error, OnConflict, Progress, Survey};
use parlour_content::{error_text, problem_text};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Problem;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub(super) struct Queue {
    waiting: VecDeque<PathBuf>,
    adding: Option<Work<Step>>,
    pub settling: Option<Settling>,
    pub asking: Option<Conflict>,
    tally: Tally,
    pub downloading: Option<Work<Vec<(PathBuf, Error)>>>,
    pub left_out: Vec<Text>,
    pub latest: Option<PathBuf>,
}

impl Queue {
    pub fn add(&mut self, path: PathBuf) {
        if self.is_idle() {
            self.left_out.clear();
        }
        self.waiting.push_back(path);
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && !self.is_adding()
    }

    /// Whether an addition is at work, or waiting for an answer.
    fn is_adding(&self) -> bool {
        self.adding.is_some() || self.asking.is_some() || self.settling.is_some()
    }

    pub fn download(&mut self, downloads: Vec<Download>, uses: &Uses) {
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

    pub fn update(&mut self, uses: &Uses) {
        self.update_downloads(uses);
        match Work::finished(&mut self.adding, uses) {
            Some(Step::Settle(path, survey, unsure)) => {
                self.settling = Some(Settling::new(path, survey, unsure))
            }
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
        if let Some(Conflict {
            path,
            survey,
            answer: Some(answer),
            ..
        }) = self.asking.take_if(|it| it.answer.is_some())
        {
            self.tally.keep_both = answer == OnConflict::KeepBoth;
            self.start(path, uses, move |it, progress| {
                it.copy(survey, answer, progress)
            });
        } else if let Some(Settling {
            path,
            survey,
            answers,
            ..
        }) = self.settling.take_if(|it| it.is_done())
        {
            self.start(path, uses, |it, progress| {
                it.settle(survey, answers, progress)
            });
        } else if !self.is_adding()
            && let Some(path) = self.waiting.pop_front()
        {
            self.start(path, uses, Addition::survey);
        }
    }

    fn start(
        &mut self,
        path: PathBuf,
        uses: &Uses,
        step: impl FnOnce(Addition, &Progress) -> Step + Send + 'static,
    ) {
        let title = tr!("content-adding", name = name_of(&path));
        let addition = Addition {
            path,
            runners: uses.runners.clone(),
            installed: uses.games.installed(),
            keep_both: self.tally.keep_both,
        };
        self.adding = Some(Work::start(title, uses, |progress| {
            step(addition, progress)
        }));
        uses.window.redraw();
    }

    fn count(&mut self, added: Added, survey: &Survey) {
        self.tally.count(&added, survey);
        self.left_out.extend(
            survey
                .skipped
                .iter()
                .map(|(file, error)| in_file(file, error)),
        );
        self.latest = added.quizzes.into_iter().chain(added.pictures).next();
    }

    pub fn event(&mut self, event: &Event) -> bool {
        match (Control::clicked(event), &mut self.asking) {
            (Some(Control::KeepBoth), Some(conflict)) => {
                conflict.answer = Some(OnConflict::KeepBoth)
            }
            (Some(Control::Cancel), Some(_)) => self.asking = None,
            (Some(Control::Cancel), None) if self.settling.is_some() => self.settling = None,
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

    pub fn strip(&self) -> impl Iterator<Item = Node> {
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
        let held_back = self.settling.as_ref().and_then(Settling::held_back);
        let held_back = held_back.map(|file| {
            let note = Node::text(tr!("columns-waiting", name = name_of(file)))
                .id("host-add-waiting")
                .role(Role::Alert);
            parts::banner(note).child(Node::button(Control::Cancel, tr!("cancel")).quiet())
        });
        [adding, asking, held_back, downloading]
            .into_iter()
            .flatten()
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
    for (file, error) in survey.renamed() {
        notices.complain(in_file(file, error));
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
