//! All that is chosen for a new game.

use parlour_protocol::quiz::Pick;
use parlour_protocol::{Manifest, Player, Setup};
use parlour_store::{Header, Occupant, Options, PlayId, Source};

/// All that is chosen for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    /// The seed.
    pub seed: u64,
    /// Where it came from.
    pub source: Source,
    /// Every option.
    pub options: Options,
    /// The options that results must share to rank together.
    pub terms: Options,
    /// Who plays.
    pub seats: Vec<Occupant>,
    /// A tutorial is neither saved nor ranked.
    pub tutorial: bool,
    /// Whether the first seat is known to have the screen to itself, and needs no hand-over.
    pub is_seated: bool,
    /// Whether it is a lesson's sealed test.
    pub is_sealed: bool,
    /// For practice, what the first seat should be asked.
    pub practice: Vec<Pick>,
}

impl Deal {
    /// The same game as the one with this header.
    pub fn of(header: &Header) -> Self {
        let options = header.options.clone();
        let terms = header.terms.clone();
        let seats = header.seats.clone();
        Self {
            seed: header.seed,
            source: header.source.clone(),
            options,
            terms,
            seats,
            tutorial: false,
            is_seated: false,
            is_sealed: false,
            practice: Vec::new(),
        }
    }

    /// The header of a game that is dealt so, before the game has said anything.
    pub(crate) fn header(&self, id: PlayId, manifest: &Manifest) -> Header {
        Header {
            id,
            game_version: manifest.version.clone(),
            options: self.options.clone(),
            terms: self.terms.clone(),
            seats: self.seats.clone(),
            source: self.source.clone(),
            ..Header::new(manifest.id.clone(), self.seed)
        }
    }

    /// What the game is told.
    pub fn setup(&self, players: &[Player]) -> Setup {
        let mut setup = Setup::default();
        setup.seed = self.seed;
        setup.tutorial = self.tutorial;
        setup.sealed = self.is_sealed;
        setup.options = self.options.clone();
        setup.players = players.to_vec();
        setup.practice = self.practice.clone();
        setup
    }
}
