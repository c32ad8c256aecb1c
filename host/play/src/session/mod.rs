//! A game being played. Its state is in one file, and each of the others is one way of changing it.

mod actions;
mod receiving;
mod sending;
mod state;
mod update;

pub use state::{Beginning, Pace, Session, SessionEvent};
