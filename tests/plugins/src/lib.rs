//! Faulty and unusual games that the end-to-end tests load. Each example is one library.

pub mod faulty;
pub mod reaching;
