//! Editing a picture category. Every change goes into the user's own layer, and none through a link.

mod adding;
mod edits;
mod layer;
#[cfg(test)]
mod tests;

pub use adding::{Newcomer, Welcomed};
pub use edits::{Edit, Field, Value};
pub use layer::Fault;
