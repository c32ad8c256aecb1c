//! Which of the chosen packs' questions a game wants, and in what order.

use super::Kind;
use crate::PackId;
use serde::{Deserialize, Serialize};

/// A request for questions, for `Host::deck`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Deck {
    #[doc(hidden)]
    pub kinds: Vec<Kind>,
    #[doc(hidden)]
    pub count: Option<u32>,
    #[doc(hidden)]
    pub as_written: bool,
}

impl Deck {
    /// Every question of these `kinds` once, shuffled, up to 10,000. A pack that generates its
    /// questions gives 20.
    pub fn of(kinds: &[Kind]) -> Self {
        Self {
            kinds: kinds.to_vec(),
            ..Self::default()
        }
    }

    /// A sample of `count`, if there are more.
    pub fn at_most(self, count: u32) -> Self {
        Self {
            count: Some(count),
            ..self
        }
    }

    /// In the order of their files.
    pub fn as_written(self) -> Self {
        Self {
            as_written: true,
            ..self
        }
    }
}

/// A question that the host has picked for practice.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pick {
    pub pack: PackId,
    /// Among the pack's questions, from 0.
    pub place: u32,
}

/// What tells a dealt question from others with the same words, so that practice can trace its answers.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    pub pack: PackId,
    /// A fingerprint of its pictures' originals; empty if it has none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pictures: String,
}
