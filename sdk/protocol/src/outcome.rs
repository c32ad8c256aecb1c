//! How a game ended.

use crate::{Seat, Text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An ending. The host stores a game's first one as its result, and shows it beside the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Outcome {
    #[doc(hidden)]
    pub winners: Vec<Seat>,
    #[doc(hidden)]
    pub drawn: bool,
    #[doc(hidden)]
    pub title: Option<Text>,
    #[doc(hidden)]
    pub lines: Vec<Text>,
    #[doc(hidden)]
    pub score: Option<i64>,
    #[doc(hidden)]
    pub measures: BTreeMap<String, i64>,
    #[doc(hidden)]
    pub answers: Vec<Answer>,
    #[doc(hidden)]
    pub unranked: bool,
}

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It won.
    Won,
    /// It lost.
    Lost,
    /// Nobody won.
    Draw,
}

/// A quiz question as it was answered. The result keeps it, and it is exported with the result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Answer {
    /// What was asked.
    pub question: String,
    /// What the player answered.
    pub given: String,
    /// The right answer.
    pub expected: String,
    /// Whether the answer was right.
    pub right: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provenance: Option<crate::quiz::Provenance>,
}

impl Answer {
    /// The record of answering `question` with `given`.
    pub fn new(question: &crate::quiz::Question, given: &str) -> Self {
        Self {
            question: question.plain_text(),
            given: given.to_owned(),
            expected: question.correct.join(" / "),
            right: question.accepts(given),
            provenance: question.provenance.clone(),
        }
    }

    /// The record of a response that the host marked, to a question of any kind.
    pub fn marked(question: &crate::quiz::Question, response: &crate::quiz::Response) -> Self {
        Self {
            question: question.plain_text(),
            given: question.line_of(&response.parts),
            expected: question.key_line(),
            right: response.right,
            provenance: question.provenance.clone(),
        }
    }
}

impl Outcome {
    /// The first seat won.
    pub fn won() -> Self {
        Self::won_by([Seat(0)])
    }

    /// These seats won, and the others lost.
    pub fn won_by(winners: impl IntoIterator<Item = Seat>) -> Self {
        Self {
            winners: winners.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Everyone lost.
    pub fn lost() -> Self {
        Self::default()
    }

    /// A draw.
    pub fn draw() -> Self {
        Self {
            drawn: true,
            ..Self::default()
        }
    }

    /// Replaces the host's headline, which names the winner.
    pub fn title(self, title: impl Into<Text>) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// Adds a sentence under the headline.
    pub fn line(mut self, line: impl Into<Text>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// What [`Ranking::by_score`](crate::Ranking::by_score) orders by. Without one, the result is not listed.
    pub fn score(self, score: i64) -> Self {
        Self {
            score: Some(score),
            ..self
        }
    }

    /// Keeps a raw figure with the result, for a ranking's columns and for export.
    pub fn measure(mut self, key: &str, value: i64) -> Self {
        self.measures.insert(key.to_owned(), value);
        self
    }

    /// Keeps quiz answers with the result.
    pub fn answers(mut self, answers: impl IntoIterator<Item = Answer>) -> Self {
        self.answers.extend(answers);
        self
    }

    /// Whether the game's own rules let the result rank. The host adds its reasons: undo, hints, a known deal.
    pub fn ranked(self, ranked: bool) -> Self {
        Self {
            unranked: !ranked,
            ..self
        }
    }

    /// How it ended for `seat`.
    pub fn verdict(&self, seat: Seat) -> Verdict {
        match self.winners.contains(&seat) {
            true => Verdict::Won,
            false if self.drawn => Verdict::Draw,
            false => Verdict::Lost,
        }
    }
}
