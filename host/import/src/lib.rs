//! Reads the quiz files and pictures that people already have.
//!
//! Everything here is a function of bytes or a path: nothing is written and no process starts.

pub mod archive;
pub mod category;
mod damage;
mod error;
mod keeping;
mod keys;
mod localised;
mod names;
mod parallel;
pub mod paths;
pub mod picture;
pub mod quiz;
pub mod text;
mod xml;

pub use error::{Cause, Error, excerpt};
pub use localised::Localised;
pub use paths::is_litter;
