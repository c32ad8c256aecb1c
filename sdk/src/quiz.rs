//! Quiz questions, as the host hands them to any game that asks.

use crate::Picture;
use serde::{Deserialize, Serialize};

/// One question. Keep it in the game's state, and the save outlives the pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Question {
    /// What is asked, as plain text.
    pub prompt: String,
    /// A block to show in monospace with its indentation kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// A picture that belongs to the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// Two to eight choices in the file's order, or none when the answer is typed.
    /// A true/false question has `True` and `False`.
    pub choices: Vec<String>,
    /// The choices that are right, or the typed answers that are accepted.
    pub correct: Vec<String>,
    /// Why the answer is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Question {
    /// A question with the given choices (none for a typed answer) and right answers.
    pub fn new(prompt: impl Into<String>, choices: Vec<String>, correct: Vec<String>) -> Self {
        Self { prompt: prompt.into(), choices, correct, ..Self::default() }
    }

    /// Whether `answer` is right. A typed answer may differ in case and spacing.
    pub fn accepts(&self, answer: &str) -> bool {
        if self.choices.is_empty() {
            self.correct.iter().any(|right| fold(right) == fold(answer))
        } else {
            self.correct.iter().any(|right| right == answer)
        }
    }

    /// Whether the choices are `True` and `False`, which a game translates and leaves in order.
    pub fn is_true_false(&self) -> bool {
        self.choices == ["True", "False"]
    }

    /// The prompt followed by its code, as plain text.
    pub fn plain_text(&self) -> String {
        match &self.code {
            Some(code) => format!("{}\n{code}", self.prompt),
            None => self.prompt.clone(),
        }
    }
}

fn fold(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
