//! Codes, scoring and code-breaking strategies, shared by Mastermind and FruityMatch.
//!
//! A [`Shape`] says how long a [`Code`] is and how many values it draws on. Scoring a guess gives
//! [`Feedback`], the two together are a [`Clue`], and a [`Strategy`] turns clues into the next guess.

mod book;
mod code;
mod feedback;
mod search;
mod shape;
mod strategy;
mod symmetry;

pub use code::{Code, CodeError, Draft, Value};
pub use feedback::{Clue, Feedback};
pub use search::best_games;
pub use shape::{Repeats, Shape, ShapeError};
pub use strategy::Strategy;
