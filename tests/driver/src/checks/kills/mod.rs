//! Kills the program with SIGKILL at random moments while two people play Hex.
//!
//! After each kill, Continue must have every stone that had been shown, every game that had been
//! shown as ended must have exactly one result, and no runner may be left. What is shown under the
//! banner "Not being saved" is not promised.

mod game;
mod headless;
mod windowed;

pub use game::Tally;
pub use headless::kill_drive;
pub use windowed::kill_window;
