//! The tables in `content/games/fruity-match/`. The host reads `points.toml` itself.

use codebreak::{Repeats, Shape, ShapeError, Strategy};
use parlour_sdk::prelude::*;

/// As many rows as a place mat can show.
pub const MAX_ROWS: usize = 16;

/// `rules.toml`.
#[derive(Deserialize)]
pub struct Rules {
    /// Each names a picture in `art/` and a message `fruit-<name>`.
    pub fruits: Vec<String>,
    pub rows: usize,
    length: usize,
    repeats: bool,
}

impl Rules {
    pub const TABLE: &str = "rules";

    pub fn shape(&self) -> Result<Shape, ShapeError> {
        Shape::new(
            self.length,
            self.fruits.len(),
            if self.repeats {
                Repeats::Allowed
            } else {
                Repeats::Forbidden
            },
        )
    }
}

impl Table for Rules {
    fn check(&self) -> Result<(), Invalid> {
        for (index, name) in self
            .fruits
            .iter()
            .take(Shape::MAX_VALUES.into())
            .enumerate()
        {
            if name.is_empty()
                || !name
                    .chars()
                    .all(|c| c.is_alphanumeric() || c == '-' || c == '_')
            {
                let english = format!("must be names of letters, digits and `-`, not `{name}`");
                let cause = tr!("bad-fruit-name", name = name).or(english);
                return Err(Invalid::worded("fruits", cause));
            }
            if self.fruits[..index].contains(name) {
                let cause = tr!("named-twice", name = name).or(format!("has `{name}` twice"));
                return Err(Invalid::worded("fruits", cause));
            }
        }
        self.shape().map_err(impossible)?;
        Invalid::unless_in("rows", self.rows, 1..=MAX_ROWS)
    }
}

fn impossible(error: ShapeError) -> Invalid {
    let (key, cause) = match error {
        ShapeError::Length(given) => {
            let cause = tr!("impossible-length", most = Shape::MAX_LENGTH, given = given);
            ("length", cause)
        }
        ShapeError::Values(given) => {
            let cause = tr!("impossible-values", most = Shape::MAX_VALUES, given = given);
            ("fruits", cause)
        }
        ShapeError::TooFewToDiffer { length, values } => {
            // With the usual four places, it is the list that was cut too short.
            let key = if length > 4 { "length" } else { "fruits" };
            (key, tr!("too-few-values", length = length, values = values))
        }
    };
    Invalid::worded(key, cause.or(format!("is impossible: {error}")))
}

/// A section of `opponents.toml`.
#[derive(Deserialize)]
pub struct Level {
    strategy: Method,
    /// For `casual`, the chance in percent of remembering each reply.
    recall: Option<u8>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Method {
    Casual,
    Knuth,
    Optimal,
}

impl Level {
    pub const TABLE: &str = "opponents";
    pub const DEFAULT: &str = "knuth";

    pub fn strategy(&self) -> Strategy {
        match self.strategy {
            Method::Casual => Strategy::Casual {
                recall: self.recall.unwrap_or(100),
            },
            Method::Knuth => Strategy::Knuth,
            Method::Optimal => Strategy::Optimal,
        }
    }
}

impl Table for Level {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("recall", self.recall.unwrap_or(0), 0..=100)
    }

    fn warnings(&self) -> Vec<Invalid> {
        let unused = self.recall.is_some() && !matches!(self.strategy, Method::Casual);
        let cause = tr!("recall-unused").or("matters only to the strategy `casual`");
        Vec::from_iter(unused.then(|| Invalid::worded("recall", cause)))
    }

    fn describe(&self, _: &str) -> Option<Text> {
        Some(match self.strategy() {
            Strategy::Casual { recall } => tr!("about-casual", percent = recall),
            Strategy::Knuth => tr!("about-knuth"),
            Strategy::Optimal => tr!("about-optimal"),
        })
    }
}
