//! Keeps a game's journal in the store, and goes on in memory when the store fails.

use parlour_protocol::wire::State;
use parlour_protocol::{Outcome, Setup};
use parlour_store::{Ending, Header, Journal, Occupant, Options, PlayId, PlayLock, Store};

/// How much running time a kill may cost between steps.
const SAVE_INTERVAL_MS: u64 = 1000;

/// All that is chosen for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    /// The seed.
    pub seed: u64,
    /// Every option.
    pub options: Options,
    /// The options that results must share to rank together.
    pub terms: Options,
    /// Who plays.
    pub seats: Vec<Occupant>,
    /// A tutorial is neither saved nor ranked.
    pub tutorial: bool,
}

impl Deal {
    /// The same game as the one with this header.
    pub fn of(header: &Header) -> Self {
        let options = header.options.clone();
        let terms = header.terms.clone();
        let seats = header.seats.clone();
        Self {
            seed: header.seed,
            options,
            terms,
            seats,
            tutorial: false,
        }
    }

    /// What the game is told.
    pub fn setup(&self, players: &[parlour_protocol::Player]) -> Setup {
        let mut setup = Setup::default();
        setup.seed = self.seed;
        setup.tutorial = self.tutorial;
        setup.options = self.options.clone();
        setup.players = players.to_vec();
        setup
    }
}

pub(crate) struct Record {
    pub journal: Journal,
    /// None for a game that is not stored.
    lock: Option<PlayLock>,
    /// An ending that the store has not taken yet.
    outcome: Option<Outcome>,
    pub ending: Option<Ending>,
    /// Why the last write failed, if it did.
    pub failure: Option<String>,
    /// The running time at the last write.
    saved_at: u64,
    unsaved: bool,
}

impl Record {
    pub fn new(journal: Journal, lock: Option<PlayLock>) -> Self {
        Self {
            saved_at: journal.running,
            journal,
            lock,
            outcome: None,
            ending: None,
            failure: None,
            unsaved: true,
        }
    }

    pub fn begin(
        deal: &Deal,
        manifest: &parlour_protocol::Manifest,
        rules: String,
        dealt: bool,
        state: &State,
        store: &Store,
    ) -> Self {
        let header = Header {
            id: PlayId::random(),
            game: manifest.id.to_string(),
            game_version: manifest.version.clone(),
            seed: deal.seed,
            options: deal.options.clone(),
            terms: deal.terms.clone(),
            rules,
            seats: deal.seats.clone(),
            dealt,
        };
        let lock = if deal.tutorial {
            None
        } else {
            store.lock(header.id).ok()
        };
        Self::new(Journal::new(header, state), lock)
    }

    /// Changes the journal.
    pub fn edit(&mut self) -> &mut Journal {
        self.unsaved = true;
        &mut self.journal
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
        self.ending = None;
        // The first ending is the result, even if the store is still to take it.
        self.outcome = self.outcome.take().or(outcome.cloned());
        outcome.is_some()
    }

    /// The running time by which what is unsaved must be written.
    pub fn due(&self) -> Option<u64> {
        self.unsaved.then_some(self.saved_at + SAVE_INTERVAL_MS)
    }

    pub fn save(&mut self, store: &Store) {
        self.saved_at = self.journal.running;
        let wanted = std::mem::take(&mut self.unsaved) || self.failure.is_some();
        if !wanted || self.lock.is_none() {
            return;
        }
        match store.save(&mut self.journal, self.outcome.as_ref()) {
            Ok(ending) => {
                (self.ending, self.outcome, self.failure) = (ending.or(self.ending), None, None)
            }
            Err(error) => self.failure = Some(error.to_string()),
        }
    }
}
