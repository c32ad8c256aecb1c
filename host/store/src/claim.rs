//! A game that this program has to itself, and what of it has yet to be written.

use crate::autosave::{Report, Snapshot};
use crate::{Error, Journal, PlayId, PlayLock, Result, Store};
use parlour_platform::Waker;
use parlour_protocol::Outcome;
use std::sync::Arc;

/// Gives the result, if any, of a game that is thrown away unfinished.
pub type Forfeit = fn(&Journal) -> Option<Outcome>;

pub(crate) struct Claim {
    id: PlayId,
    _lock: Option<PlayLock>,
    /// None once its player has left it.
    pub report: Option<Arc<Report>>,
    written: Option<Journal>,
    pub unwritten: Option<Snapshot>,
    /// Higher for a game that was played later.
    pub order: u64,
    /// Set while the game waits to be thrown away.
    pub discard: Option<Forfeit>,
    /// Why it is not written.
    pub failure: Option<Arc<Error>>,
}

impl Claim {
    pub fn new(id: PlayId, lock: Option<PlayLock>) -> Self {
        Self {
            id,
            _lock: lock,
            report: None,
            written: None,
            unwritten: None,
            order: 0,
            discard: None,
            failure: None,
        }
    }

    pub fn is_left(&self) -> bool {
        self.report.is_none()
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_none() && self.discard.is_none()
    }

    /// Whether its owner's profile has been removed, so that it can never be written.
    pub fn is_orphan(&self, store: &Store) -> bool {
        let owner = self
            .unwritten
            .as_ref()
            .map(|snapshot| snapshot.journal.header.owner());
        match (owner, store.profiles()) {
            (Some(Ok(owner)), Ok(profiles)) => profiles.iter().all(|profile| profile.id != owner),
            _ => false,
        }
    }

    /// Writes the latest snapshot, and then carries out any discard.
    pub fn write(&mut self, store: &Store, waker: &Waker) -> Result<()> {
        if let Some(snapshot) = &mut self.unwritten {
            if let Some(written) = &self.written {
                snapshot.journal.build_on(written);
            }
            let ending = store.save(&mut snapshot.journal, snapshot.outcome.as_ref())?;
            if let Some(report) = &self.report {
                report.written(snapshot.number, ending, store.stand_in_error());
                waker();
            }
            self.written = self.unwritten.take().map(|snapshot| snapshot.journal);
        }
        // One that is gone, unreadable or over is no obstacle to a new game.
        if let Some(forfeit) = self.discard
            && let Ok(journal) = store.journal(self.id)
            && !journal.over
        {
            store.discard(&journal, forfeit(&journal).as_ref())?;
        }
        self.discard = None;
        self.failure = None;
        Ok(())
    }

    /// Tells its player why it is not written.
    pub fn fail(&mut self, error: Arc<Error>, waker: &Waker) {
        if let (Some(report), Some(snapshot)) = (&self.report, &self.unwritten)
            && report.failed(snapshot.number, error.clone())
        {
            waker();
        }
        self.failure = (!self.is_written()).then_some(error);
    }
}
