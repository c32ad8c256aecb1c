//! Finds the files of a crate that import each other.
//!
//! A file imports another if it names something that is defined there, in a `use` or in a path, even
//! through a re-export. Declaring a module or re-exporting from it is no import, and tests are left out.

mod graph;
mod module;
#[cfg(test)]
mod tests;
mod tree;

pub use graph::circles;
