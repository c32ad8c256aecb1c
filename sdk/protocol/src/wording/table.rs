//! What is wrong with a key of a table.

use crate::{Text, phrase};

/// A sentence about `key`, of which `cause` is the rest: "must be at least 1".
pub fn key_is(key: &str, cause: Text) -> Text {
    phrase!("fault-key-is", "`{key}` {cause}", key = key, cause = cause)
}

/// A whole sentence, after the `key` that it is about.
pub fn at_key(key: &str, cause: Text) -> Text {
    phrase!("fault-at-key", "`{key}`: {cause}", key = key, cause = cause)
}

/// The rest of a sentence about a key whose `value` is out of range.
pub fn out_of_range(least: &str, most: &str, value: &str) -> Text {
    phrase!(
        "fault-out-of-range",
        "must be from {least} to {most}, not {value}",
        least = least,
        most = most,
        value = value
    )
}

/// The rest of a sentence about a key that nothing reads.
pub fn unknown_key() -> Text {
    phrase!(
        "fault-unknown-key",
        "is not a key that this table has; check its spelling"
    )
}

/// The rest of a sentence about a key that is in no level.
pub fn outside_levels() -> Text {
    phrase!(
        "fault-outside-levels",
        "must stand under a level's heading, such as `[easy]`"
    )
}

/// The rest of a sentence about a key that can have only this `value`.
pub fn must_be(value: &str) -> Text {
    phrase!("fault-must-be", "must be {value}", value = value)
}

/// The file is of a later `version`.
pub fn newer(version: &str) -> Text {
    phrase!(
        "fault-newer",
        "version {version} needs a newer Parlour",
        version = version
    )
}
