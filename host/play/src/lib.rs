//! One running game: journal, undo, clock and recovery; and the replay of a finished one.
//!
//! Nothing here reads a clock or blocks. The caller passes in the time, which is real in a window
//! and virtual under `drive`, and calls `update` whenever the waker fires or a deadline passes.

mod clock;
mod link;
mod record;
mod replay;
mod session;

use link::Link;
pub use link::{Crash, Waker};
pub use record::Deal;
pub use replay::Replay;
pub use session::{Note, Session};
