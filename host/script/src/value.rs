//! What a state or a move may hold. Its serialised form is in people's saves, and never changes.

use crate::slip::{Thrown, throw, wrong};
use parlour_protocol::quiz::Question;
use parlour_protocol::wording::kind::Kind;
use parlour_protocol::{Arg, Picture, Text, phrase};
use rhai::{Array, Dynamic, ImmutableString, Map};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

/// Each level is two of a message's, which has a limit of its own.
const MAX_DEPTH: usize = 32;
/// Rhai shares a string among its copies, and a save does not.
const MAX_TEXT_MB: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Value {
    #[default]
    Nothing,
    Flag(bool),
    Whole(i64),
    Number(f64),
    Letter(char),
    Plain(ImmutableString),
    List(Vec<Value>),
    Keys(BTreeMap<String, Value>),
    Text(Box<Text>),
    Picture(Box<Picture>),
    Question(Arc<Question>),
}

impl Value {
    /// The same as data, or why it cannot be saved.
    pub fn of(value: Dynamic) -> Result<Self, Text> {
        Self::within(value, MAX_DEPTH, &mut (MAX_TEXT_MB << 20))
    }

    /// `room` is how many more bytes its strings may have.
    fn within(value: Dynamic, depth: usize, room: &mut usize) -> Result<Self, Text> {
        let unsavable = || {
            phrase!(
                "script-unsavable",
                "a state or a move may hold only numbers, texts, lists, maps, pictures and questions, at most {limit} deep",
                limit = MAX_DEPTH
            )
        };
        let depth = depth.checked_sub(1).ok_or_else(unsavable)?;
        let value = value.flatten();
        Ok(match () {
            () if value.is_unit() => Self::Nothing,
            () if value.is_bool() => Self::Flag(value.cast()),
            () if value.is_int() => Self::Whole(value.cast()),
            () if value.is_float() => Self::Number(value.cast()),
            () if value.is_char() => Self::Letter(value.cast()),
            () if value.is_string() => {
                let text: ImmutableString = value.cast();
                *room = room.checked_sub(text.len()).ok_or_else(too_large)?;
                Self::Plain(text)
            }
            () if value.is_array() => {
                let items = value.cast::<Array>().into_iter();
                let items = items.map(|item| Self::within(item, depth, room));
                Self::List(items.collect::<Result<_, _>>()?)
            }
            () if value.is_map() => {
                let mut entries = BTreeMap::new();
                for (key, item) in value.cast::<Map>() {
                    entries.insert(key.to_string(), Self::within(item, depth, room)?);
                }
                Self::Keys(entries)
            }
            () if value.is::<Text>() => {
                let text = Some(value.cast()).filter(|text| fits(text, depth));
                Self::Text(Box::new(text.ok_or_else(unsavable)?))
            }
            () if value.is::<Picture>() => Self::Picture(Box::new(value.cast())),
            () if value.is::<Arc<Question>>() => Self::Question(value.cast()),
            () => return Err(unsavable()),
        })
    }

    /// A copy for the script.
    pub fn to_dynamic(&self) -> Dynamic {
        match self {
            Self::Nothing => Dynamic::UNIT,
            Self::Flag(flag) => Dynamic::from_bool(*flag),
            Self::Whole(number) => Dynamic::from_int(*number),
            Self::Number(number) => Dynamic::from_float(*number),
            Self::Letter(letter) => Dynamic::from_char(*letter),
            Self::Plain(text) => text.clone().into(),
            Self::List(items) => Dynamic::from_array(items.iter().map(Self::to_dynamic).collect()),
            Self::Keys(entries) => map(entries.iter().map(|(key, it)| (&**key, it.to_dynamic()))),
            Self::Text(text) => Dynamic::from(Text::clone(text)),
            Self::Picture(picture) => Dynamic::from(Picture::clone(picture)),
            Self::Question(question) => Dynamic::from(question.clone()),
        }
    }
}

fn too_large() -> Text {
    phrase!(
        "fault-script-memory",
        "the script used more than {limit} MB of memory",
        limit = MAX_TEXT_MB as i64
    )
}

/// Whether the messages within `text` lie at most `depth` deep. Each counts as two lists.
fn fits(text: &Text, depth: usize) -> bool {
    text.args.iter().all(|(_, arg)| match arg {
        Arg::Text(inner) => depth.checked_sub(2).is_some_and(|depth| fits(inner, depth)),
        _ => true,
    })
}

/// A move as it stands in an id.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |items: Vec<String>| items.join("-");
        match self {
            Self::List(items) => joined(items.iter().map(Self::to_string).collect()).fmt(f),
            Self::Keys(entries) => joined(entries.values().map(Self::to_string).collect()).fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Picture(picture) => picture.hash.fmt(f),
            Self::Question(question) => question.prompt.fmt(f),
            plain => plain.to_dynamic().fmt(f),
        }
    }
}

/// A script's map.
pub(crate) fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Dynamic)>) -> Dynamic {
    let entries = entries.into_iter().map(|(key, item)| (key.into(), item));
    Dynamic::from_map(entries.collect())
}

/// A length or an angle, which a script may write with or without a point.
pub(crate) fn number(value: &Dynamic) -> Thrown<f32> {
    let whole = value.as_int().map(|number| number as f32);
    let number = whole.or_else(|_| value.as_float().map(|number| number as f32));
    match number {
        Ok(number) if number.is_finite() => Ok(number),
        Ok(_) => Err(throw(parlour_protocol::wording::value::too_large())),
        Err(_) => Err(wrong(Kind::Number, value)),
    }
}

/// Something to show: a string, a number, or a message.
pub(crate) fn text(value: &Dynamic) -> Thrown<Text> {
    match value.read_lock::<Text>() {
        Some(text) => Ok(text.clone()),
        None if value.is_string() || value.is_char() || value.is_int() || value.is_float() => {
            Ok(value.to_string().into())
        }
        None => Err(wrong(Kind::Text, value)),
    }
}
