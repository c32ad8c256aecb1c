//! Who plays, and with which options.

use crate::{Image, OptionKey, Result, Text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A place at the table, from 0. The first is the profile that started the game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's number, to index a list with.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The next of `seats` seats, going round.
    pub fn next(self, seats: usize) -> Self {
        Self(((self.index() + 1) % seats.max(1)) as u8)
    }
}

/// Who is in a seat. Read it from the `View` each time: profiles can be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Player {
    /// The profile's name, or the computer level's.
    pub name: Text,
    /// A round picture.
    pub avatar: Image,
    /// The computer level that plays here; `None` for a person.
    pub level: Option<String>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            name: Text::default(),
            avatar: Image::art("/avatars/computer"),
            level: None,
        }
    }
}

/// What was chosen for a new game. The host has checked each value against the manifest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// Decides the deal. The same seed and options must give the same game.
    pub seed: u64,
    /// One for each seat that is taken.
    pub players: Vec<Player>,
    /// Whether the [tutorial](crate::Manifest::tutorial) was asked for.
    pub tutorial: bool,
    /// Whether it is a [sealed](crate::GameOption::sealable_if) test, whose questions have no key.
    #[serde(skip_serializing_if = "crate::wire::is_default")]
    pub sealed: bool,
    #[doc(hidden)]
    pub options: BTreeMap<OptionKey, String>,
    /// What the first player should practise, the most urgent first.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub practice: Vec<crate::quiz::Pick>,
}

impl Setup {
    /// The value of the option `key`, or `""` if the manifest has none such.
    pub fn option(&self, key: &str) -> &str {
        self.options.get(key).map_or("", String::as_str)
    }

    /// The value of a [number](crate::GameOption::number) or a [switch](crate::GameOption::switch).
    pub fn parse<T: std::str::FromStr>(&self, key: &str) -> Result<T> {
        let value = self.option(key);
        value
            .parse()
            .map_err(|_| format!("`{value}` is no value for the option `{key}`").into())
    }
}
