//! Runs the built program as its users do, for the end-to-end tests and for `cargo xtask`.
//!
//! Whatever goes wrong here is a failed test or benchmark, so it panics.

mod drive;
mod home;
mod wait;

pub use drive::{Drive, Ended, Node, Reply};
pub use home::{Home, Ran};
pub use wait::eventually;

/// The ids of the bundled games.
pub const GAMES: [&str; 5] = [
    "sliding-puzzle",
    "mastermind",
    "fruity-match",
    "code-maze",
    "hex",
];
