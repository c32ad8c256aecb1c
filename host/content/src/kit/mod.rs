//! A kit is all the content that one game of a lesson needs, in place of a computer's own.
//!
//! It is recorded from what the game asks for as it starts, so no game needs code for lessons.

mod contents;
mod loan;
mod serving;

pub use contents::{Kit, KitQuestion, MAX_KIT_FILES, MAX_KIT_QUESTIONS};
pub use loan::{Loan, Supply};
