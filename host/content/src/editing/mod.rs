//! Editing and exporting quiz packs.
//!
//! A [`Manuscript`] is plain data, which the window's thread changes. Its [`PackFile`] reads, checks
//! and writes it, and blocks.

mod export;
mod file;
mod history;
mod manuscript;
mod pictures;
#[cfg(test)]
mod tests;

pub use export::Export;
pub use file::{PackFile, Saved};
pub use history::History;
pub use manuscript::{Manuscript, Written};
pub use parlour_import::quiz::editing::{Form, Heading, Item, PICTURES, Row, kind_name};
pub use parlour_import::quiz::export::Target;
