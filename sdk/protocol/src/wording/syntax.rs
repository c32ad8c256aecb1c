//! Mistakes in how a file is written.

use crate::{Text, phrase};

/// A mistake that people make in TOML, and most of them in JSON, YAML and scripts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's words say it")]
pub enum Mistake {
    CurlyQuotes,
    NoBreakSpace,
    DecimalComma,
    Unquoted,
    OpenQuote,
    OpenBracket,
    Backslash,
    Comma,
    Number,
    Twice,
    NoValue,
    NotAKey,
    TooDeep,
    Other,
}

/// A part of each of the TOML parser's messages, tried in order.
const TOML: [(&str, Mistake); 31] = [
    ("must be quoted", Mistake::Unquoted),
    ("missing opening quote", Mistake::Unquoted),
    ("invalid boolean", Mistake::Unquoted),
    ("keys cannot be", Mistake::NotAKey),
    ("basic string", Mistake::OpenQuote),
    ("literal string", Mistake::OpenQuote),
    ("missing escaped value", Mistake::Backslash),
    ("unicode value", Mistake::Backslash),
    ("duplicate key", Mistake::Twice),
    ("cannot extend value", Mistake::Twice),
    ("unclosed ", Mistake::OpenBracket),
    ("missing comma", Mistake::Comma),
    ("extra comma", Mistake::Comma),
    ("missing value", Mistake::NoValue),
    ("key with no value", Mistake::NotAKey),
    ("unquoted key", Mistake::NotAKey),
    ("key-value pair", Mistake::NotAKey),
    ("recurs", Mistake::TooDeep),
    ("invalid float", Mistake::Number),
    (" number", Mistake::Number),
    ("leading zero", Mistake::Number),
    ("radix", Mistake::Number),
    (" sign", Mistake::Number),
    ("between digits", Mistake::Number),
    ("invalid ", Mistake::Other),
    ("unexpected ", Mistake::Other),
    ("missing ", Mistake::Other),
    ("extra ", Mistake::Other),
    ("carriage return", Mistake::Other),
    ("date-time", Mistake::Other),
    (", expected ", Mistake::Other),
];

impl Mistake {
    /// What the TOML parser means by `message`, if that is one of its own.
    pub fn of_toml_message(message: &str) -> Option<Self> {
        // What the parser would have taken in its place says nothing of the mistake.
        let mistake = message.split_inclusive(", expected ").next()?;
        let found = TOML.iter().find(|(part, _)| mistake.contains(part));
        found.map(|(_, mistake)| *mistake)
    }

    /// The mistake in the `line` of which the TOML parser said `message`.
    pub fn in_toml(message: &str, line: &str) -> Self {
        let value = line.split_once('=').map(|(_, value)| value.trim());
        let is_digits = |text: &str| text.parse::<i64>().is_ok();
        let number = value.and_then(|value| value.split([' ', '#']).next()?.split_once(','));
        let uncommented = line.split('#').next().unwrap_or(line);
        if let Some(mistake) = Self::of_word_processor(uncommented) {
            mistake
        } else if value == Some("") {
            Self::NoValue
        } else if number.is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest)) {
            Self::DecimalComma
        } else if let Some(value) = value.filter(|value| has_spaced_digits(value)) {
            match value.starts_with('[') {
                true => Self::Comma,
                false => Self::Number,
            }
        } else {
            Self::of_toml_message(message).unwrap_or(Self::Other)
        }
    }

    /// What a word processor has put in `line`, before any straight quote.
    pub fn of_word_processor(line: &str) -> Option<Self> {
        let bare = line.split(['"', '\'']).next()?;
        if bare.contains(['“', '”', '„']) {
            Some(Self::CurlyQuotes)
        } else {
            bare.contains('\u{a0}').then_some(Self::NoBreakSpace)
        }
    }

    /// What it is, or how to mend it.
    pub fn text(self) -> Text {
        match self {
            Self::CurlyQuotes => {
                phrase!("fault-curly-quotes", "use straight quotes (\") round text")
            }
            Self::NoBreakSpace => phrase!(
                "fault-no-break-space",
                "there is a no-break space here; retype the spaces"
            ),
            Self::DecimalComma => phrase!(
                "fault-decimal-comma",
                "write a number with a point and no comma, as in 1.5"
            ),
            Self::Unquoted => phrase!(
                "fault-unquoted",
                "put quotes (\") round text, and write `true` and `false` in small letters"
            ),
            Self::OpenQuote => phrase!(
                "fault-open-quote",
                "a string of text lacks its closing quote"
            ),
            Self::OpenBracket => {
                phrase!("fault-open-bracket", "a bracket is opened and never closed")
            }
            Self::Backslash => phrase!("fault-backslash", "write a backslash in text twice"),
            Self::Comma => phrase!(
                "fault-comma",
                "a comma is missing, or there is one too many"
            ),
            Self::Number => phrase!(
                "fault-bad-number",
                "write a number with digits alone, as in 12 or 0.5, and text in quotes"
            ),
            Self::Twice => phrase!("fault-twice", "this key or heading is in the file twice"),
            Self::NoValue => phrase!("fault-no-value", "nothing follows the = sign"),
            Self::NotAKey => phrase!(
                "fault-not-a-key",
                "a line needs a key, = and a value; put quotes round a key that has spaces or letters outside a to z"
            ),
            Self::TooDeep => phrase!(
                "fault-too-deep",
                "too many brackets stand inside one another"
            ),
            Self::Other => phrase!(
                "fault-mistyped",
                "look here for a missing or extra quote, bracket or comma"
            ),
        }
    }
}

/// Whether `value` is numbers with only a space between two of them, as in `1 000` or `[4 3]`.
fn has_spaced_digits(value: &str) -> bool {
    let is_gap = |three: &[u8]| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']);
    !value.contains(char::is_alphabetic) && value.as_bytes().windows(3).any(is_gap)
}
