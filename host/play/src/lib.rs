//! One running game: journal, undo, clock and recovery; and the replay of a finished one.
//!
//! A [`Session`] reads no clock and never blocks. The caller passes in the time, which is real in a
//! window and virtual under `drive`, and calls `update` whenever the waker fires or a deadline passes.
//! It reaches its game through a [`Channel`] and the store through a [`Saver`], so tests can be both.

mod board;
mod clock;
mod deal;
pub mod inquiry;
mod link;
mod queue;
mod record;
mod replay;
mod rules;
mod session;

pub use deal::Deal;
pub use link::{Channel, Connect, Crash, connect};
pub use record::{Saver, Unsaved};
pub use replay::Replay;
pub use session::{Beginning, Pace, Session, SessionEvent};
