//! A game's line to the store's thread: its journal goes one way, and word of each commit the other.

use crate::{Ending, Error, Journal, PlayId};
use parlour_protocol::Outcome;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Keeps one game in the store. No other copy of the program can play it until this is dropped and
/// its last save is written.
pub struct Autosave {
    id: PlayId,
    send: Box<dyn Fn(Message) + Send>,
    report: Arc<Report>,
    sent: u64,
    /// When the oldest save that has not been tried was sent.
    since: Instant,
}

/// How the latest save of a game stands.
#[derive(Clone, Debug)]
pub enum Saving {
    /// It is committed.
    Done,
    /// It has been on its way for this long.
    Writing(Duration),
    /// It is tried again with the next, on leaving, and as soon as a locked database is free.
    Failed(Arc<Error>),
}

pub(crate) enum Message {
    Save(Box<Snapshot>),
    Leave(PlayId),
}

pub(crate) struct Snapshot {
    pub journal: Journal,
    pub outcome: Option<Outcome>,
    /// How many saves its [`Autosave`] had sent with this one.
    pub number: u64,
}

impl Autosave {
    pub(crate) fn new(id: PlayId, send: impl Fn(Message) + Send + 'static) -> (Self, Arc<Report>) {
        let report = Arc::<Report>::default();
        let autosave = Self {
            id,
            send: Box::new(send),
            report: report.clone(),
            sent: 0,
            since: Instant::now(),
        };
        (autosave, report)
    }

    /// Has `journal` written. With an `outcome`, so is the game's result, unless it has one.
    pub fn save(&mut self, journal: &Journal, outcome: Option<Outcome>) {
        if self.report.lock().tried == self.sent {
            self.since = Instant::now();
        }
        if outcome.is_some() {
            self.report.lock().ending = None;
        }
        self.sent += 1;
        let snapshot = Snapshot {
            journal: journal.clone(),
            outcome,
            number: self.sent,
        };
        (self.send)(Message::Save(Box::new(snapshot)));
    }

    /// How the latest save stands. The waker is called when that changes.
    pub fn saving(&self) -> Saving {
        let progress = self.report.lock();
        match &progress.failure {
            _ if progress.tried < self.sent => Saving::Writing(self.since.elapsed()),
            Some(error) => Saving::Failed(error.clone()),
            None => Saving::Done,
        }
    }

    /// What became of the latest outcome, once that is written.
    pub fn ending(&self) -> Option<Ending> {
        self.report.lock().ending
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        (self.send)(Message::Leave(self.id));
    }
}

/// What the thread tells one [`Autosave`].
#[derive(Default)]
pub(crate) struct Report(Mutex<Progress>);

#[derive(Default)]
struct Progress {
    /// The number of the latest snapshot that has been tried.
    tried: u64,
    failure: Option<Arc<Error>>,
    ending: Option<Ending>,
}

impl Report {
    /// With a `failure`, it was written only to a store in memory.
    pub fn written(&self, number: u64, ending: Option<Ending>, failure: Option<Arc<Error>>) {
        let mut progress = self.lock();
        progress.tried = number;
        progress.failure = failure;
        progress.ending = ending.or(progress.ending);
    }

    /// True if that is news.
    pub fn failed(&self, number: u64, error: Arc<Error>) -> bool {
        let mut progress = self.lock();
        let is_news = progress.failure.is_none() || progress.tried != number;
        progress.tried = number;
        progress.failure = Some(error);
        is_news
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
