//! What happens to games: finding, dealing, continuing, opening, forfeiting, ranking and exporting them.
//!
//! There is no scene and no screen here. Commands and screens call the same functions, and those that
//! take a [`Worker`](parlour_store::Worker) run on the store's thread.

mod catalogue;
mod challenge;
pub mod checks;
mod copies;
mod error;
pub mod export;
pub mod form;
pub mod pictures;
pub mod practice;
pub mod ranking;
pub mod replacing;
mod roster;
pub mod saves;
pub mod school;
pub mod troubles;

pub use catalogue::Catalogue;
pub use challenge::{Challenge, DealHash, Filled, SEED_BITS};
pub use error::{Error, Result, store_error_text};
pub use roster::{DEFAULT_PROFILE, Roster};
