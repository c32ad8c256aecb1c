//! The strength of Hex programs that speak the Go Text Protocol.

mod board;
mod gtp;
mod matches;
mod positions;

pub use matches::{MatchArgs, play_match};
pub use positions::{PositionsArgs, try_positions};
