//! Why the SDK cannot give a game what it asks for.

use crate::{Text, phrase};

/// A state does not decode.
pub fn damaged_save() -> Text {
    phrase!("fault-damaged-save", "The saved game is damaged.")
}

/// A state's version is above the game's.
pub fn newer_save() -> Text {
    phrase!(
        "fault-newer-save",
        "This save needs a newer version of the game."
    )
}

/// The game has no migration from a state's `version`.
pub fn older_save(version: u32) -> Text {
    phrase!(
        "fault-older-save",
        "This version of the game cannot read saves of version {version}.",
        version = version
    )
}

/// No layer has the table `name`, or its level.
pub fn no_table(name: &str) -> Text {
    phrase!(
        "fault-no-table",
        "The table {name}.toml is missing, or lacks this level.",
        name = name
    )
}

/// There is no picture to deal.
pub fn no_pictures() -> Text {
    phrase!("fault-no-pictures", "The category has no pictures.")
}
