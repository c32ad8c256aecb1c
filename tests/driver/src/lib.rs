//! Runs the built program as its users do, for the end-to-end tests and for `cargo xtask`.
//!
//! Whatever goes wrong here is a failed test or benchmark, so it panics.

pub mod checks;
mod desktop;
mod drive;
mod home;
pub mod process;
mod wait;
mod window;

pub use desktop::{Desktop, Picture};
pub use drive::{Drive, Ended, Node, Reply};
pub use home::{GAMES, Home, Ran};
pub use wait::eventually;
pub use window::{TraceLine, Window};
