//! The SDK as a game and a host see it. One binary, so that it is linked once.

mod checker;
mod compatibility;
mod migration;
mod rng;
mod scenes;
mod search;
mod support;
mod tables;
