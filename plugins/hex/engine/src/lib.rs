//! A Hex engine: the board, an exact solver, a tree search, and the Go Text Protocol.
//!
//! [`choose`] picks a move and [`solve`] names the winner. Neither keeps anything between calls,
//! so an idle engine holds no memory and no threads.

mod analysis;
mod bits;
mod board;
mod carriers;
mod connect;
mod flow;
mod graph;
mod grid;
pub mod gtp;
mod inferior;
pub mod learn;
mod patterns;
mod playout;
mod priors;
mod settings;
mod solver;
mod think;
mod tree;

pub use board::{Board, BoardError, Cell, Colour};
pub use settings::{OutOfRange, Settings};
pub use think::{Budget, Choice, Solution, balanced_opening, choose, solve};
