//! The rules, with no graphics and no host.

mod attempt;
mod board;
mod deal;
mod size;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Standing};
pub use board::{Board, Direction, Tile};
pub(crate) use board::{neighbours, steps};
pub use deal::{Deal, deal};
pub use size::{SIDES, Size};
