//! Puts labels, lists of choices and keys where the rest of the reader looks for them.

mod labels;
mod lists;
mod numbers;

pub use labels::join_labels;
pub use lists::{listed_choices, undelimit};
pub use numbers::{drop_count, free_numbers, take_leading_keys};
