//! A question as a game hands it to the host's widget, and the response that comes back.

use super::{Question, Task};
use crate::Text;
use crate::wire::is_default;
use serde::{Deserialize, Serialize};

/// One asking of a question, for [`Node::question`](crate::Node::question).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Asking {
    #[doc(hidden)]
    pub question: Question,
    #[doc(hidden)]
    pub seed: u64,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub order: Vec<usize>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub passable: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub response: Option<Response>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub headline: Option<Text>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub brief: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<(f32, f32)>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub timed: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub projected: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub provisional: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub start: Vec<String>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub fills: bool,
}

impl Asking {
    /// An open question. `seed` shuffles its choices or items; keep it in the game's state.
    pub fn new(question: &Question, seed: u64) -> Self {
        Self {
            question: question.clone(),
            seed,
            ..Self::default()
        }
    }

    /// Shows the choices in this order, by their places in the question, and not in the seed's.
    pub fn order(self, places: impl IntoIterator<Item = usize>) -> Self {
        Self {
            order: places.into_iter().collect(),
            ..self
        }
    }

    /// Offers "I don't know" wherever a guess takes more than one click.
    pub fn passable(self) -> Self {
        Self {
            passable: true,
            ..self
        }
    }

    /// Says that the question has a time limit of its own. If the game is left while it is open, the
    /// host answers it with nothing when play goes on, so that leaving gains no time.
    pub fn timed(self) -> Self {
        Self {
            timed: true,
            ..self
        }
    }

    /// Says that the answer can be changed until the game ends. The host keeps no record of it until
    /// then, which would give its mark away; list the last one in the
    /// [outcome](crate::Outcome::answers).
    pub fn provisional(self) -> Self {
        Self {
            provisional: true,
            ..self
        }
    }

    /// Opens it with an earlier `response` filled in, for the player to change.
    pub fn starting_from(self, response: &Response) -> Self {
        Self {
            start: response.parts.clone(),
            ..self
        }
    }

    /// Shows it to a room: nothing can be answered, and once it is [judged](Self::judged), by any
    /// response, only the right answer and the reasons are given.
    pub fn projected(self) -> Self {
        Self {
            projected: true,
            ..self
        }
    }

    /// Closes the question, and shows the verdict on `response`, the right answer and the reasons.
    pub fn judged(self, response: &Response) -> Self {
        Self {
            response: Some(response.clone()),
            ..self
        }
    }

    /// Replaces the host's headline over the verdict.
    pub fn headline(self, headline: impl Into<Text>) -> Self {
        Self {
            headline: Some(headline.into()),
            ..self
        }
    }

    /// Shows only the prompt and, once judged, the answers, in small type and with no controls or
    /// ids. A scene may list any number of these.
    pub fn brief(self) -> Self {
        Self {
            brief: true,
            ..self
        }
    }

    /// Says about how many pixels the widget has, if not the whole board, so that it can arrange
    /// a long question to fit.
    pub fn room(self, width: f32, height: f32) -> Self {
        Self {
            room: Some((width, height)),
            ..self
        }
    }

    /// Gives the widget just this much room, in which a short question is shown larger. One that is
    /// [projected](Self::projected) is as large as will fit.
    pub fn filling(self, width: f32, height: f32) -> Self {
        Self {
            fills: true,
            ..self.room(width, height)
        }
    }
}

/// What a player answered, as the host marked it. The default is no answer, which is wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Response {
    /// The texts that were picked or typed; each left-hand text's partner; the items in the
    /// player's order; what stands in each gap; or the back of a card that was known.
    pub parts: Vec<String>,
    /// Whether it earns full credit.
    pub right: bool,
}

impl Response {
    /// A response with its mark. Games get theirs from [`Event::Answered`](crate::Event::Answered).
    pub fn new(parts: Vec<String>, right: bool) -> Self {
        Self { parts, right }
    }
}

impl Question {
    /// The parts of one right response.
    #[doc(hidden)]
    pub fn solution(&self) -> Vec<String> {
        match &self.task {
            Task::Several => self.correct.clone(),
            Task::Number { value, .. } => vec![value.to_string()],
            Task::Match { pairs, .. } => pairs.iter().map(|pair| pair.1.clone()).collect(),
            Task::Order { items } => items.clone(),
            Task::Gaps { gaps } => gaps
                .iter()
                .map(|gap| gap.accepted.first().cloned().unwrap_or_default())
                .collect(),
            _ => self.correct.iter().take(1).cloned().collect(),
        }
    }

    /// A response's parts on one line.
    #[doc(hidden)]
    pub fn line_of(&self, parts: &[String]) -> String {
        let filled = parts
            .iter()
            .map(|part| if part.is_empty() { "…" } else { part });
        match &self.task {
            Task::Match { pairs, .. } => {
                let joined = pairs.iter().zip(filled);
                let joined = joined.map(|((left, _), right)| format!("{left} → {right}"));
                joined.collect::<Vec<_>>().join("; ")
            }
            Task::Order { .. } => parts.join(" → "),
            _ => filled.collect::<Vec<_>>().join("; "),
        }
    }

    /// All that is right, on one line.
    #[doc(hidden)]
    pub fn key_line(&self) -> String {
        match &self.task {
            Task::One => self.correct.join(" / "),
            Task::Number { value, tolerance } => within(tidy(*value), Some(*tolerance)),
            Task::Gaps { gaps } => {
                let keys: Vec<_> = gaps.iter().map(super::Gap::key_line).collect();
                keys.join("; ")
            }
            _ => self.line_of(&self.solution()),
        }
    }
}

impl super::Gap {
    /// All that is right, on one line.
    #[doc(hidden)]
    pub fn key_line(&self) -> String {
        within(self.accepted.join(" / "), self.tolerance)
    }
}

fn within(answer: String, tolerance: Option<f64>) -> String {
    match tolerance.filter(|tolerance| *tolerance > 0.0) {
        Some(tolerance) => format!("{answer} ± {}", tidy(tolerance)),
        None => answer,
    }
}

/// A number without the noise that halving a range leaves in its last digits.
fn tidy(number: f64) -> String {
    let rounded = format!("{number:.13e}").parse().unwrap_or(number);
    if rounded == 0.0 || (1e-6..1e15).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}
