//! End-to-end tests of the built program. They are one binary, since each would link for as long as the host does.

mod harness;

mod code_maze;
mod content;
mod fruity_match;
mod hex;
mod mastermind;
mod sliding_puzzle;
