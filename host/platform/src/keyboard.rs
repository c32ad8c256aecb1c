//! The names of the keys that differ between systems.

/// Whether keys follow the conventions of a Mac.
pub const IS_MAC: bool = cfg!(target_os = "macos");

/// What the key that makes a letter a command is called.
pub const COMMAND_KEY: &str = if IS_MAC { "Cmd" } else { "Ctrl" };
