//! How results are ranked.

use crate::Text;
use serde::{Deserialize, Serialize};

/// How a game's results rank. Only like results rank together: the same options and rule values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Ranking {
    #[doc(hidden)]
    pub kind: RankingKind,
    #[doc(hidden)]
    pub places: u32,
    #[doc(hidden)]
    pub title: Option<Text>,
    #[doc(hidden)]
    pub columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum RankingKind {
    LowestScore,
    HighestScore,
    #[default]
    #[serde(other)]
    Wins,
}

/// A measure that a ranking shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Column {
    pub measure: String,
    pub label: Text,
    /// The measure is in seconds, and is shown as `m:ss`.
    pub clock: bool,
}

impl Ranking {
    /// Wins, draws and losses for each profile. If the game has a table `points.toml` with `win`,
    /// `draw` and `loss`, they are counted in points.
    pub fn by_wins() -> Self {
        Self::default()
    }

    /// The best `places` results by [score](crate::Outcome::score): lowest first, and the earlier on a tie.
    pub fn by_score(places: u32) -> Self {
        Self {
            kind: RankingKind::LowestScore,
            places,
            ..Self::default()
        }
    }

    /// Like [`by_score`](Self::by_score), with the highest first.
    pub fn by_high_score(places: u32) -> Self {
        Self {
            kind: RankingKind::HighestScore,
            ..Self::by_score(places)
        }
    }

    /// Names the table, in place of "Rankings".
    pub fn title(self, title: impl Into<Text>) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// Shows a [measure](crate::Outcome::measure) beside the name; `score` is the score. The end
    /// screen has room only for the last column. With none, the score is shown.
    pub fn column(self, measure: &str, label: impl Into<Text>) -> Self {
        self.with_column(measure, label.into(), false)
    }

    /// Shows a measure that is in seconds as `m:ss`.
    pub fn clock_column(self, measure: &str, label: impl Into<Text>) -> Self {
        self.with_column(measure, label.into(), true)
    }

    fn with_column(mut self, measure: &str, label: Text, clock: bool) -> Self {
        self.columns.push(Column {
            measure: measure.into(),
            label,
            clock,
        });
        self
    }
}
