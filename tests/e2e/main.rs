//! End-to-end tests of the built program. They are one binary, since each would link for as long as the host does.

mod harness;

mod art;
mod authoring;
mod code_maze;
mod content;
mod examples;
mod fruity_match;
mod hex;
mod languages;
mod mastermind;
mod plugins;
mod questions;
mod releases;
mod resilience;
mod saves;
mod shell;
mod sliding_puzzle;
mod window;
