//! What the search asks of a game.

use crate::Game;

/// A game in which every seat sees the whole state. The search plays it with
/// [`apply`](Game::apply), [`turn`](Game::turn) and [`outcome`](Game::outcome).
pub trait Searchable: Game {
    /// The legal moves of the seat whose turn it is.
    fn moves(&self) -> Vec<Self::Action>;

    /// A hash of all that bears on the rest of the game. With one, a position that several orders of
    /// moves reach is looked at once.
    fn key(&self) -> Option<u64> {
        None
    }

    /// If moves draw on an [`Rng`](crate::Rng) in the state, replace it with a new one from `seed`
    /// and return true. Otherwise the search would foresee the dice.
    fn reroll(&mut self, _seed: u64) -> bool {
        false
    }
}
