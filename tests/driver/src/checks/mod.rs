//! Checks that the tests run in a short form, and `cargo xtask` at length or on other files.

pub mod kills;
pub mod snippets;
pub mod soak;
