//! Plays a game that is written in Rhai: a folder or zip with `game.toml` and `game.rhai`.
//!
//! The script stands behind the SDK's `Game` trait, so it speaks the same protocol as a library, by the
//! same code. Only [`folder`] is for the host. All the rest reads a stranger's files, and is for a runner.

mod api;
mod call_context;
mod declaration;
mod engine;
mod events;
pub mod folder;
mod game;
mod instance;
mod package;
mod part;
mod program;
mod scene;
mod slip;
mod state;
mod value;

pub use api::reference;
pub use declaration::API;
pub use instance::Instance;
pub use program::Program;
pub use slip::LoadError;
