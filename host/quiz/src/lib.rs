//! The question widget that any game can place, and the marking of answers.
//!
//! A game's scene holds a question as one node. A [`Widget`] replaces that with ordinary nodes, takes
//! their events, and gives the game only the finished answer, as [`mark`] judges it.

mod attempt;
mod control;
mod marking;
mod names;
mod prose;
mod sealing;
mod spoken;
mod view;
mod widget;

pub use marking::mark;
pub use sealing::{Reference, Sealed};
pub use view::{Formula, Page, answer_key, typeset};
pub use widget::{Handled, Lead, Widget};
