//! Computer moves and hints that follow from a game's rules alone.
//!
//! It is for games in which every seat sees the whole state. Implement [`Searchable`], and answer
//! [`Game::think`] with [`best`]:
//!
//! ```
//! # use parlour_sdk::prelude::*;
//! use parlour_sdk::search::{self, Searchable, Strength};
//!
//! /// Each player takes one or two sticks. Whoever takes the last one wins.
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Sticks {
//!     left: u8,
//!     turn: Seat,
//! }
//!
//! impl Searchable for Sticks {
//!     fn moves(&self) -> Vec<u8> {
//!         (1..=self.left.min(2)).collect()
//!     }
//! }
//!
//! impl Game for Sticks {
//!     fn think(&self, cx: &Thinking) -> Result<Option<u8>> {
//!         Ok(search::best(self, Strength::Hard, 0, || cx.should_stop()))
//!     }
//! #   type Action = u8;
//! #   type Ui = ();
//! #   fn manifest() -> Manifest { Manifest::new("sticks", "1") }
//! #   fn start(_: &Setup, _: &Host) -> Result<Self> { Ok(Self { left: 7, turn: Seat(0) }) }
//! #   fn input(&self, _: &mut (), _: &Event, _: &mut Context) -> Result<Option<u8>> { Ok(None) }
//! #   fn apply(&mut self, taken: u8) -> Change {
//! #       self.left -= taken;
//! #       self.turn = self.turn.next(2);
//! #       Change::Step
//! #   }
//! #   fn view(&self, _: &(), _: &View) -> Scene { Node::stack().into() }
//! #   fn turn(&self) -> Seat { self.turn }
//! #   fn outcome(&self) -> Option<Outcome> { (self.left == 0).then(|| Outcome::won_by([self.turn.next(2)])) }
//!     // …
//! }
//! # let game = Sticks { left: 7, turn: Seat(0) };
//! # assert_eq!(search::best(&game, Strength::Hard, 0, || false), Some(1));
//! ```

mod look_ahead;
mod playouts;
mod rules;

pub use rules::Searchable;

#[cfg(doc)]
use crate::Game;
use crate::Rng;
use look_ahead::LookAhead;
use std::time::{Duration, Instant};

/// Among at most this many moves, the look-ahead may see [`SMALL_GAME`] positions unless it is told to
/// stop. So noughts and crosses is solved however slow the computer is.
const FEW_MOVES: usize = 9;
const SMALL_GAME: usize = 6_000;

/// Among more, it may see this many for each, which is enough to take a win or to block one.
const GLANCE: usize = 6;

/// How well the search plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// Takes a win that is one move away, and otherwise plays at random.
    Easy,
    /// Also sees the reply, and tries each move in a few random games.
    Medium,
    /// Looks as far ahead as it can in about two seconds.
    Hard,
}

/// What a [`Strength`] may spend.
struct Effort {
    depth: u8,
    /// For each move.
    playouts: usize,
    time: Duration,
}

impl Strength {
    /// The strength for a level called `easy`, `medium` or `hard`.
    pub fn named(level: &str) -> Option<Self> {
        match level {
            "easy" => Some(Self::Easy),
            "medium" => Some(Self::Medium),
            "hard" => Some(Self::Hard),
            _ => None,
        }
    }

    fn effort(self) -> Effort {
        let (depth, playouts, millis) = match self {
            Self::Easy => (1, 0, 500),
            Self::Medium => (2, 4, 1000),
            Self::Hard => (64, 400, 2000),
        };
        Effort {
            depth,
            playouts,
            time: Duration::from_millis(millis),
        }
    }
}

/// A move for the seat whose turn it is, taking all the others to be against it. `seed` chooses among
/// equally good ones. It returns the best so far soon after `should_stop` says so.
///
/// There is none if the game is over or has no move, nor if the state
/// [is private](Game::is_private): the search would see what the seat must not.
pub fn best<G: Searchable>(
    game: &G,
    strength: Strength,
    seed: u64,
    should_stop: impl Fn() -> bool,
) -> Option<G::Action>
where
    G::Action: Clone,
{
    if game.is_private() || game.outcome().is_some() {
        return None;
    }
    let began = Instant::now();
    let effort = strength.effort();
    let mut rng = Rng::new(seed);
    let mut moves = game.moves();
    rng.shuffle(&mut moves);

    // 1. Hide the real dice. Where any will be thrown, looking ahead proves nothing.
    let mut game = game.clone();
    let has_luck = game.reroll(rng.seed());

    // 2. Find a forced win, or else leave out the moves that lose by force.
    if !has_luck {
        let is_late = || began.elapsed() > effort.time / 2;
        let least = match moves.len() {
            ..=FEW_MOVES => SMALL_GAME,
            count => GLANCE * count,
        };
        let is_spent = |seen: usize| should_stop() || (seen >= least && is_late());
        let sifted = LookAhead::new(&game, &is_spent).sift(&game, moves, effort.depth);
        moves = sifted.moves;
        if sifted.is_certain {
            return moves.into_iter().next();
        }
    }

    // 3. Of the rest, take the one that does best in random games.
    // They get their half of the time even where a slow game has drawn the look-ahead out.
    let end = effort.time.max(began.elapsed() + effort.time / 2);
    let is_spent = || should_stop() || began.elapsed() > end;
    playouts::favourite(&game, moves, effort.playouts, &mut rng, is_spent)
}
