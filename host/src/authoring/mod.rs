//! What a game's author needs: a first project, a validator, and rebuilding on each save.

pub mod check;
pub mod dev;
pub mod new;
mod rebuild;
