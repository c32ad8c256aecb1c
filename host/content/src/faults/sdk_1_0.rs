//! A plugin compiled against SDK 1.0 sends its faults as English, much of it serde's. That SDK's
//! sentences can no longer change, so they are read back here into today's. A game's own stay as
//! they are.

use parlour_protocol::Text;
use parlour_protocol::wire::Problem;
use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::wording::{game, table, value};

/// What is wrong in a table, or with a script's answer.
pub(super) fn cause(english: &str) -> Text {
    let newer = || between(english, "version ", " needs a newer Parlour").map(table::newer);
    about_key(english)
        .or_else(newer)
        .or_else(|| value::reword(english))
        .or_else(|| Mistake::of_toml_message(english).map(Mistake::text))
        .unwrap_or_else(|| english.into())
}

/// Why a script's answer was refused, in the SDK's words or the game's.
pub(crate) fn objection(english: &str) -> Text {
    returned(english).unwrap_or_else(|| english.into())
}

/// Why a request failed.
pub(super) fn failure(english: &str) -> Option<Text> {
    let no_table = || {
        between(
            english,
            "The table ",
            ".toml is missing, or lacks this level.",
        )
    };
    let older = || {
        between(
            english,
            "This version of the game cannot read saves of version ",
            ".",
        )
    };
    match english {
        "This save needs a newer version of the game." => Some(game::newer_save()),
        "The category has no pictures." => Some(game::no_pictures()),
        _ if english.starts_with("The saved game is damaged: ") => Some(game::damaged_save()),
        _ => in_table(english)
            .or_else(|| returned(english))
            .or_else(|| no_table().map(game::no_table))
            .or_else(|| older()?.parse().ok().map(game::older_save)),
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.strip_prefix(start)?.strip_suffix(end)
}

fn named(english: &str) -> Option<(&str, &str)> {
    english.strip_prefix('`')?.split_once('`')
}

fn returned(english: &str) -> Option<Text> {
    let (function, rest) = named(english)?;
    let message = rest.strip_prefix(" returned the wrong kind of value: ")?;
    Some(value::returned(function, message))
}

fn about_key(english: &str) -> Option<Text> {
    let (key, rest) = named(english)?;
    if let Some(message) = rest.strip_prefix(": ") {
        let cause = value::reword(message).unwrap_or_else(|| message.into());
        return Some(table::at_key(key, cause));
    }
    let cause = match rest.strip_prefix(' ')? {
        "is not a key that this table has; check its spelling" => table::unknown_key(),
        "must stand under a level's heading, such as [easy]" => table::outside_levels(),
        "must be 1" => table::must_be("1"),
        other => out_of_range(other).unwrap_or_else(|| other.into()),
    };
    Some(table::key_is(key, cause))
}

fn out_of_range(english: &str) -> Option<Text> {
    let (least, rest) = english.strip_prefix("must be from ")?.split_once(" to ")?;
    let (most, value) = rest.split_once(", not ")?;
    Some(table::out_of_range(least, most, value))
}

/// A table with nothing below it to fall back on fails as "rules.toml, line 3: the cause".
fn in_table(english: &str) -> Option<Text> {
    let (stem, rest) = english.split_once(".toml, line ")?;
    let (line, rest) = rest.split_once(": ")?;
    let line = line.parse().ok()?;
    Some(Problem::new(format!("{stem}.toml"), Some(line), cause(rest)).text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sdks_failures_become_messages_and_a_games_own_do_not() {
        for (sent, id, english) in [
            (
                "The saved game is damaged: wrong msgpack marker FixMap(2)",
                "fault-damaged-save",
                "The saved game is damaged.",
            ),
            (
                "a/rules.toml, line 3: `rows`: invalid type: boolean `true`, expected u16",
                "problem-at-line",
                "a/rules.toml, line 3: `rows`: a whole number is needed, not `true`",
            ),
            (
                "`aim` returned the wrong kind of value: wrong msgpack marker FixStr(4)",
                "fault-returned",
                "`aim` returned the wrong kind of value: a string of text cannot be used here",
            ),
            (
                "The table rules.toml is missing, or lacks this level.",
                "fault-no-table",
                "The table rules.toml is missing, or lacks this level.",
            ),
            (
                "This version of the game cannot read saves of version 3.",
                "fault-older-save",
                "This version of the game cannot read saves of version 3.",
            ),
        ] {
            let text = failure(sent).unwrap();
            assert_eq!(text.message.as_deref(), Some(id));
            assert_eq!(text.to_string(), english);
        }
        assert_eq!(failure("The fleet is missing a ship."), None);
        assert_eq!(objection("missing a number"), "missing a number".into());
    }
}
