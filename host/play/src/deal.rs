//! All that is chosen for a new game.

use parlour_protocol::{Player, Setup};
use parlour_store::{Header, Occupant, Options};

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
    pub fn setup(&self, players: &[Player]) -> Setup {
        let mut setup = Setup::default();
        setup.seed = self.seed;
        setup.tutorial = self.tutorial;
        setup.options = self.options.clone();
        setup.players = players.to_vec();
        setup
    }
}
