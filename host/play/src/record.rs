//! A game's journal, and when it goes to the store. It lives on in memory when the store fails.

use crate::Crash;
use crate::board::Given;
use crate::link::Change;
use parlour_protocol::wire::State;
use parlour_protocol::{Answer, Outcome, Seat, tr};
use parlour_store::{Autosave, Ending, Error, Journal, PackedState, Saving};
use std::sync::Arc;
use std::time::Duration;

/// How much running time a kill may cost between steps.
const SAVE_INTERVAL_MS: u64 = 1000;

/// How long a move waits to be committed before it is shown all the same.
const COMMIT_WAIT: Duration = Duration::from_millis(50);

/// A write that takes longer than this is no longer work in hand, but a disk that has stopped.
const STUCK: Duration = Duration::from_secs(1);

/// Where a journal is kept. See [`Autosave`], which is the real one.
#[allow(missing_docs, reason = "`Autosave` documents each")]
pub trait Saver {
    fn save(&mut self, journal: &Journal, outcome: Option<Outcome>);
    fn saving(&self) -> Saving;
    fn ending(&self) -> Option<Ending>;

    /// Hears of each answer that the first seat gives, with its parts, before the save that follows.
    fn answered(&mut self, _answer: &Answer, _parts: &[String], _is_provisional: bool) {}
}

impl Saver for Autosave {
    fn save(&mut self, journal: &Journal, outcome: Option<Outcome>) {
        Autosave::save(self, journal, outcome);
    }

    fn saving(&self) -> Saving {
        Autosave::saving(self)
    }

    fn ending(&self) -> Option<Ending> {
        Autosave::ending(self)
    }
}

/// Why something that is shown has not been saved.
#[derive(Clone, Debug)]
pub enum Unsaved {
    /// The disk has yet to answer.
    Slow,
    /// The store said no.
    Failed(Arc<Error>),
}

impl PartialEq for Unsaved {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Failed(one), Self::Failed(other)) => {
                std::mem::discriminant(&**one) == std::mem::discriminant(&**other)
            }
            (one, other) => matches!((one, other), (Self::Slow, Self::Slow)),
        }
    }
}

pub(crate) struct Record {
    pub journal: Journal,
    pub unsaved: Option<Unsaved>,
    pub ending: Option<Ending>,
    /// None for a game that is not stored.
    saver: Option<Box<dyn Saver>>,
    /// An ending that has yet to be sent.
    outcome: Option<Outcome>,
    has_ended_here: bool,
    /// Whether the write that is on its way holds a move.
    is_committing: bool,
    /// The running time at the last write.
    saved_at: u64,
    is_changed: bool,
}

impl Record {
    pub fn new(journal: Journal, saver: Option<Box<dyn Saver>>) -> Self {
        Self {
            saved_at: journal.running,
            journal,
            unsaved: None,
            ending: None,
            saver,
            outcome: None,
            has_ended_here: false,
            is_committing: false,
            is_changed: true,
        }
    }

    /// Changes the journal.
    pub fn edit(&mut self) -> &mut Journal {
        self.is_changed = true;
        &mut self.journal
    }

    /// Adds the pictures of a new state to the journal's list.
    pub fn list_pictures(&mut self, change: &Change) {
        if let Some(listed) = &mut self.journal.header.pictures {
            listed.extend(change.pictures.iter().cloned());
        }
    }

    pub fn answer(&mut self, seat: Seat, given: Given) {
        if let Some(saver) = self.saver.as_mut().filter(|_| seat == Seat(0)) {
            saver.answered(&given.answer, &given.parts, given.provisional.is_some());
        }
        match given.provisional {
            Some(node) => self.edit().answer_provisionally(seat, given.answer, node),
            None => self.edit().answer(seat, given.answer),
        }
    }

    pub fn advance(&mut self, running: u64) {
        if running != self.journal.running {
            self.edit().running = running;
        }
    }

    /// Notes whether the current state is an ending. True if the game has ended just now.
    pub fn conclude(&mut self, outcome: Option<&Outcome>) -> bool {
        if self.journal.over == outcome.is_some() {
            return false;
        }
        self.edit().over = outcome.is_some();
        self.outcome = outcome.cloned();
        self.has_ended_here = outcome.is_some();
        outcome.is_some()
    }

    /// The running time by which what has changed must be written.
    pub fn due(&self) -> Option<u64> {
        self.is_changed.then_some(self.saved_at + SAVE_INTERVAL_MS)
    }

    /// Sends off what has changed, or has failed to be written.
    pub fn save(&mut self) {
        self.saved_at = self.journal.running;
        let is_wanted = std::mem::take(&mut self.is_changed) || self.unsaved.is_some();
        if let Some(saver) = self.saver.as_mut().filter(|_| is_wanted) {
            saver.save(&self.journal, self.outcome.take());
        }
    }

    /// Saves something that must not be shown before it is committed.
    pub fn commit(&mut self) {
        self.save();
        self.is_committing = true;
    }

    /// How much longer the last [commit](Self::commit) is worth waiting for, if it is.
    pub fn patience(&self) -> Option<Duration> {
        COMMIT_WAIT
            .checked_sub(self.writing_for()?)
            .filter(|left| !left.is_zero())
    }

    /// Whether a commit is on its way, and may be expected soon.
    pub fn is_busy(&self) -> bool {
        self.is_committing && self.writing_for().is_none_or(|time| time < STUCK)
    }

    /// Takes in word from the store. True if `unsaved` or `ending` has changed.
    pub fn follow_store(&mut self) -> bool {
        let saving = self
            .saver
            .as_ref()
            .map_or(Saving::Done, |saver| saver.saving());
        self.is_committing &= matches!(saving, Saving::Writing(_));
        let unsaved = match saving {
            Saving::Done => None,
            Saving::Failed(error) => Some(Unsaved::Failed(error)),
            Saving::Writing(time) => {
                let is_late = self.is_committing && time >= COMMIT_WAIT;
                self.unsaved.clone().or(is_late.then_some(Unsaved::Slow))
            }
        };
        let saver = self.saver.as_ref().filter(|_| self.has_ended_here);
        let ending = saver.and_then(|saver| saver.ending());
        let is_changed = unsaved != self.unsaved || ending != self.ending;
        self.unsaved = unsaved;
        self.ending = ending;
        is_changed
    }

    fn writing_for(&self) -> Option<Duration> {
        match self.saver.as_ref()?.saving() {
            Saving::Writing(time) => Some(time),
            Saving::Done | Saving::Failed(_) => None,
        }
    }
}

pub(crate) fn unpack(state: &PackedState) -> Result<State, Crash> {
    state
        .unpack()
        .map_err(|_| Crash::Refused(tr!("save-damaged")))
}
