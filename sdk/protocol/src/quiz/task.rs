//! The kinds of question, and what each needs beyond a prompt.

use crate::wire::is_default;
use serde::{Deserialize, Serialize};

/// A kind of question. A game is given only the kinds that it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Pick one choice.
    Choice,
    /// Say whether a statement is true.
    TrueFalse,
    /// Type the answer.
    Typed,
    /// Pick every right choice.
    Several,
    /// Type a number that is near enough.
    Number,
    /// Join each text on the left to one on the right.
    Match,
    /// Put items in order.
    Order,
    /// Fill each gap in a text.
    Gaps,
    /// Turn a card over, and say whether one knew its back.
    Card,
    /// From a newer Parlour.
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}

impl Kind {
    /// The kinds that [`Question::accepts`](super::Question::accepts) can mark.
    pub const BASIC: &[Self] = &[Self::Choice, Self::TrueFalse, Self::Typed];

    /// The kinds for a game that keeps score: all but cards, which players mark themselves.
    pub const SCORED: &[Self] = &[
        Self::Choice,
        Self::TrueFalse,
        Self::Typed,
        Self::Several,
        Self::Number,
        Self::Match,
        Self::Order,
        Self::Gaps,
    ];
}

/// What the player has to do, with the key where `choices` and `correct` cannot hold it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Give any one of `correct`: by picking it among `choices`, or by typing it if there are none.
    #[default]
    One,
    /// Pick all of `correct` among `choices`, and no other.
    Several,
    /// Type a number.
    Number {
        /// The right number.
        value: f64,
        /// How far to either side of it an answer may lie.
        tolerance: f64,
    },
    /// Find each left-hand text's partner.
    Match {
        /// Left and right. The left-hand texts all differ; right-hand ones may repeat.
        pairs: Vec<(String, String)>,
        /// Right-hand texts that belong to nothing.
        spare: Vec<String>,
    },
    /// Put items in order.
    Order {
        /// In the right order.
        items: Vec<String>,
    },
    /// Fill the gaps, each of which is `___` in the prompt or its code.
    Gaps {
        /// In reading order.
        gaps: Vec<Gap>,
    },
    /// Recall the back of a card, which is the one text in `correct`.
    Card,
    /// From a newer Parlour.
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}

/// One gap in a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Gap {
    /// The answers of which any one is right.
    pub accepted: Vec<String>,
    /// The words to choose from, the accepted ones among them. Without any, the answer is typed.
    #[serde(skip_serializing_if = "is_default")]
    pub choices: Vec<String>,
    /// If the answer is a number, how far to either side of it one may lie.
    #[serde(skip_serializing_if = "is_default")]
    pub tolerance: Option<f64>,
}

impl Gap {
    /// A gap in which any of `accepted` may be typed.
    pub fn new(accepted: Vec<String>) -> Self {
        Self {
            accepted,
            ..Self::default()
        }
    }
}
