//! A value that does not fit the type that it is read into.

use super::kind::Kind;
use super::table;
use crate::{Text, phrase};

/// How much of a user's text is quoted back.
const QUOTED: usize = 40;

/// Rewords a message of serde's, or of the TOML or MessagePack reader behind it. There is none for
/// one that a type's author wrote.
pub fn reword(message: &str) -> Option<Text> {
    let after = |prefix| message.strip_prefix(prefix);
    let parts = |prefix| after(prefix)?.rsplit_once(", expected ");
    let name = message.split('`').nth(1).unwrap_or_default();
    let text = if let Some((given, wanted)) = parts("invalid type: ") {
        // An integer of more than 64 bits is a type of its own to serde.
        match given.starts_with("integer") && given.ends_with("128") {
            true => too_large(),
            false => misfit(given, wanted),
        }
    } else if let Some((given, wanted)) = parts("invalid value: ") {
        match given.starts_with("integer") && wanted_kind(wanted) == Some(Kind::Whole) {
            true => out_of_reach(name, wanted),
            false => misfit(given, wanted),
        }
    } else if let Some((given, wanted)) = parts("invalid length ") {
        let is_serdes = [
            "an array of length ",
            "a tuple of size ",
            "struct ",
            "tuple ",
        ]
        .iter()
        .any(|start| wanted.starts_with(start))
            || wanted.ends_with(" in sequence")
            || wanted.ends_with(" in map");
        match wanted.split(' ').find(|word| word.parse::<u32>().is_ok()) {
            // An author's number may be a least or a most.
            Some(_) if !is_serdes => return None,
            Some(wanted) => phrase!(
                "fault-length",
                "the number of items must be {wanted}, not {given}",
                wanted = wanted,
                given = given
            ),
            None => unfit(),
        }
    } else if let Some((_, known)) = parts("unknown variant ") {
        let known: Vec<_> = known.split('`').skip(1).step_by(2).collect();
        let known = format!("`{}`", known.join("`, `"));
        phrase!(
            "fault-none-of",
            "`{name}` is none of {known}",
            name = name,
            known = known
        )
    } else if after("unknown field ").is_some() {
        table::key_is(name, table::unknown_key())
    } else if after("missing field ").is_some() {
        missing(name)
    } else if let Some(marker) = after("wrong msgpack marker ") {
        unwanted(marked(marker).text())
    } else if message.contains("` is no colour") {
        phrase!(
            "fault-no-colour",
            "`{name}` is no colour; write one like `\"#ab4526\"`",
            name = name
        )
    } else if message.ends_with("overflowed") || message.ends_with("value was too large") {
        too_large()
    } else if message == "a text, or a table of texts by language" {
        phrase!(
            "fault-text-needed",
            "a text is needed, or one for each language"
        )
    } else if message == "wanted string or table" {
        phrase!("fault-name-needed", "a name in quotes is needed")
    } else if VAGUE.iter().any(|start| message.starts_with(start)) {
        unfit()
    } else {
        return None;
    };
    Some(text)
}

/// How the messages start that say nothing which a user could act on.
const VAGUE: [&str; 8] = [
    "data did not match",
    "duplicate field",
    "expected empty",
    "wanted exactly",
    "array had incorrect length",
    "numeric cast found",
    "depth limit",
    "unknown variant",
];

/// What `function` of a script returned does not fit, for the reason in serde's `message`.
pub fn returned(function: &str, message: &str) -> Text {
    let cause = reword(message).unwrap_or_else(|| message.into());
    phrase!(
        "fault-returned",
        "`{function}` returned the wrong kind of value: {cause}",
        function = function,
        cause = cause
    )
}

/// One kind of value stands where another must.
pub fn mismatch(wanted: Text, given: Text) -> Text {
    phrase!(
        "fault-mismatch",
        "{wanted} is needed, not {given}",
        wanted = wanted,
        given = given
    )
}

/// A number is past what can be counted with.
pub fn too_large() -> Text {
    phrase!("fault-number-too-large", "a number is too large")
}

/// Whether `text` says that a key is missing.
pub(crate) fn is_missing(text: &Text) -> bool {
    text.message == missing("").message
}

fn missing(key: &str) -> Text {
    phrase!("fault-missing", "`{key}` is missing", key = key)
}

/// Serde's `given` stands where `wanted` must. The two may be of one kind.
fn misfit(given: &str, wanted: &str) -> Text {
    match wanted_kind(wanted) {
        Some(Kind::Text) if given.starts_with("string ") => unwanted(given_text(given)),
        _ => mismatch(wanted_text(wanted), given_text(given)),
    }
}

fn unwanted(given: Text) -> Text {
    phrase!(
        "fault-unwanted",
        "{given} cannot be used here",
        given = given
    )
}

fn unfit() -> Text {
    phrase!("fault-unfit", "this value cannot be used here")
}

/// The type's own limits are not named: the game's are narrower, and it has not been asked yet.
fn out_of_reach(number: &str, wanted: &str) -> Text {
    match (number.starts_with('-'), wanted.starts_with('u')) {
        (true, true) => phrase!(
            "fault-negative",
            "the number cannot be negative, as {number} is",
            number = number
        ),
        (false, _) if number != "0" => {
            phrase!("fault-too-large", "{number} is too large", number = number)
        }
        _ => phrase!("fault-too-small", "{number} is too small", number = number),
    }
}

fn given_text(given: &str) -> Text {
    if let Some(quoted) = given.strip_prefix("string ") {
        let mut text: String = quoted.trim_matches('"').chars().take(QUOTED + 1).collect();
        if text.chars().count() > QUOTED {
            text.pop();
            text.push('…');
        }
        return phrase!(
            "fault-given-text",
            "a string of text (“{text}”)",
            text = text
        );
    }
    match (given, given.split('`').nth(1)) {
        (_, Some(value)) => format!("`{value}`").into(),
        ("sequence", _) => Kind::List.text(),
        ("map", _) => Kind::Keys.text(),
        ("unit value" | "null" | "Option value", _) => Kind::Nothing.text(),
        _ => Kind::Other.text(),
    }
}

fn wanted_text(wanted: &str) -> Text {
    if wanted == "a character" {
        return phrase!("fault-kind-character", "a single character");
    }
    wanted_kind(wanted).map_or_else(|| wanted.into(), Kind::text)
}

fn wanted_kind(wanted: &str) -> Option<Kind> {
    let bare = wanted.trim_start_matches("a ").trim_start_matches("an ");
    Some(match bare.split(' ').next()? {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" | "nonzero" => Kind::Whole,
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => Kind::Whole,
        "f32" | "f64" => Kind::Number,
        "boolean" => Kind::Flag,
        "string" | "borrowed" | "path" | "enum" | "variant" => Kind::Text,
        "sequence" | "array" | "tuple" => Kind::List,
        "map" | "struct" => Kind::Keys,
        "unit" => Kind::Nothing,
        _ => return None,
    })
}

/// The kind of value that a MessagePack marker, such as `FixStr(4)`, starts.
fn marked(marker: &str) -> Kind {
    let family = marker.trim_start_matches("Fix");
    match family.trim_end_matches(|c: char| !c.is_alphabetic()) {
        "Str" => Kind::Text,
        "Array" => Kind::List,
        "Map" => Kind::Keys,
        "Null" => Kind::Nothing,
        "True" | "False" => Kind::Flag,
        "Pos" | "Neg" | "U" | "I" | "F" => Kind::Number,
        _ => Kind::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::Deserialize;
    use serde::de::value::{Error, StrDeserializer};

    fn refusal<'de, T: Deserialize<'de>>(given: &str) -> String {
        let error = T::deserialize(StrDeserializer::<Error>::new(given)).err();
        reword(&error.unwrap().to_string()).unwrap().to_string()
    }

    #[test]
    fn a_text_is_never_refused_for_not_being_a_text() {
        assert_eq!(
            refusal::<char>("ab"),
            "a single character is needed, not a string of text (“ab”)"
        );
        assert_eq!(
            refusal::<&str>("ab"),
            "a string of text (“ab”) cannot be used here"
        );
    }
}
