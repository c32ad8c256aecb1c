//! Text that the host translates when it is shown, so the language can change mid-game.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Something to show: a plain string (`"12".into()`) or a Fluent message (see [`tr!`](crate::tr)).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Text {
    /// Shown when there is no message or translation.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "String::is_empty")]
    pub plain: String,
    /// A message id, looked up in the game's translations and then in the host's.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<(String, Arg)>,
    /// The text by language code, where a content file gives several.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub languages: BTreeMap<String, String>,
}

/// The value of a message's variable: a number, which chooses the plural form, or more text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Arg {
    /// A number.
    Number(f64),
    /// Text, itself translated first.
    Text(Text),
}

impl Text {
    /// The Fluent message `id` from the game's `lang/<code>.ftl`.
    pub fn message(id: impl Into<String>) -> Self {
        Self {
            message: Some(id.into()),
            ..Self::default()
        }
    }

    /// Sets the message's variable `$name`.
    pub fn arg(mut self, name: &str, value: impl Into<Arg>) -> Self {
        self.args.push((name.to_owned(), value.into()));
        self
    }

    /// What to show when no translation has the message.
    pub fn or(mut self, plain: impl Into<String>) -> Self {
        self.plain = plain.into();
        self
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.plain.is_empty() && self.message.is_none() && self.languages.is_empty()
    }
}

/// The untranslated form, for logs and tests.
impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.message {
            Some(id) if self.plain.is_empty() => f.write_str(id),
            _ => f.write_str(&self.plain),
        }
    }
}

/// The untranslated form.
impl std::fmt::Display for Arg {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl From<String> for Text {
    fn from(plain: String) -> Self {
        Self {
            plain,
            ..Self::default()
        }
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        plain.to_owned().into()
    }
}

impl From<&String> for Text {
    fn from(plain: &String) -> Self {
        plain.clone().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl<T: Into<Text>> From<T> for Arg {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! number_args {
    ($($number:ty)*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_args!(u8 u16 u32 u64 usize i32 i64 f32 f64);

/// A translated [`Text`]: `tr!("moves-left", count = 3)`.
#[macro_export]
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::message($id)$(.arg(stringify!($name), $value))*
    };
}

/// A duration as `m:ss`.
pub fn clock(time: std::time::Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
