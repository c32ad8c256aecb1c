//! End-to-end tests of the built program. They are one binary, since each would link for as long as the host does.

mod harness;

mod authoring;
mod code_maze;
mod content;
mod examples;
mod fruity_match;
mod hex;
mod mastermind;
mod plugins;
mod sliding_puzzle;
mod languages;
mod saves;
mod shell;
mod window;
