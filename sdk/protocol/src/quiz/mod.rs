//! Quiz questions, as the host hands them to any game that asks.

mod asking;
mod deck;
mod task;

pub use asking::{Asking, Response};
pub use deck::{Deck, Pick, Provenance};
pub use task::{Gap, Kind, Task};

use crate::Picture;
use crate::wire::is_default;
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
    /// Whether `*` in an accepted answer stands for anything, as it does in Moodle.
    #[serde(skip_serializing_if = "is_default")]
    pub wildcards: bool,
    /// Whether a typed answer must have the right capitals.
    #[serde(skip_serializing_if = "is_default")]
    pub match_case: bool,
    /// What the player has to do.
    #[serde(skip_serializing_if = "is_default")]
    pub task: Task,
    /// Whether the author wants the choices left in their order.
    #[serde(skip_serializing_if = "is_default")]
    pub keep_order: bool,
    /// Where texts refer to the choices by letter or number, what each choice is called.
    #[serde(skip_serializing_if = "is_default")]
    pub labels: Vec<String>,
    /// What to tell a player who gave one particular answer.
    #[serde(skip_serializing_if = "is_default")]
    pub feedback: Vec<Feedback>,
    /// What `picture` shows, for those who cannot see it.
    #[serde(skip_serializing_if = "is_default")]
    pub picture_description: String,
    /// The pictures that belong to choices or items, or to a card's back.
    #[serde(skip_serializing_if = "is_default")]
    pub figures: Vec<Figure>,
    /// Runs of whole lines, in any of the texts, that are code.
    #[serde(skip_serializing_if = "is_default")]
    pub code_blocks: Vec<String>,
    /// The LaTeX formulas that stand between two `$` in any of the texts. Any other `$` is itself.
    #[serde(skip_serializing_if = "is_default")]
    pub formulas: Vec<String>,
    /// Whether its pack names a picture for it that could not be found.
    #[serde(skip_serializing_if = "is_default")]
    pub lacks_picture: bool,
    /// Only a deck's questions have one: the others must deal as they did for release 1's codes.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub provenance: Option<Provenance>,
}

/// A remark on one answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Feedback {
    /// A choice's text or a typed answer, right or wrong.
    pub answer: String,
    /// The remark.
    pub text: String,
}

/// A picture that goes with a choice or an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Figure {
    /// The text of that choice or item.
    pub beside: String,
    /// The picture.
    pub picture: Picture,
    /// What it shows, for those who cannot see it.
    pub description: String,
}

impl Question {
    /// A question with the given choices (none for a typed answer) and right answers.
    pub fn new(prompt: impl Into<String>, choices: Vec<String>, correct: Vec<String>) -> Self {
        Self {
            prompt: prompt.into(),
            choices,
            correct,
            ..Self::default()
        }
    }

    /// Which kind of question it is.
    pub fn kind(&self) -> Kind {
        match self.task {
            Task::One if self.choices.is_empty() => Kind::Typed,
            Task::One if self.is_true_false() => Kind::TrueFalse,
            Task::One => Kind::Choice,
            Task::Several => Kind::Several,
            Task::Number { .. } => Kind::Number,
            Task::Match { .. } => Kind::Match,
            Task::Order { .. } => Kind::Order,
            Task::Gaps { .. } => Kind::Gaps,
            Task::Card => Kind::Card,
            Task::Unknown => Kind::Unknown,
        }
    }

    /// Whether `answer` is right. A typed answer may differ in case, spacing, the shape of its
    /// quotes and a final full stop. This is for the [basic kinds](Kind::BASIC), in a game that
    /// draws questions itself; [`Node::question`](crate::Node::question) marks all kinds, and better.
    pub fn accepts(&self, answer: &str) -> bool {
        if !self.choices.is_empty() {
            return self.correct.iter().any(|right| right == answer);
        }
        let answer = self.fold(answer);
        let mut accepted = self.correct.iter().map(|right| self.fold(right));
        accepted.any(|right| {
            right == answer || (self.wildcards && !answer.is_empty() && fits(&right, &answer))
        })
    }

    fn fold(&self, text: &str) -> String {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = text
            .strip_suffix('.')
            .filter(|rest| !rest.is_empty() && !rest.ends_with('.'))
            .unwrap_or(&text);
        let text = text
            .replace(['‘', '’', 'ʼ', '´'], "'")
            .replace(['“', '”', '„'], "\"");
        if self.match_case {
            text
        } else {
            text.to_lowercase()
        }
    }

    /// Whether the choices must not be shuffled: true/false, or one refers to the others, as
    /// "all of the above" and "B and C" do.
    pub fn keeps_order(&self) -> bool {
        self.keep_order
            || self.is_true_false()
            || self
                .choices
                .iter()
                .any(|choice| refers_to_others(choice, self.choices.len()))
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

/// Whether `text` matches `pattern`, in which `*` is anything and `\*` a star.
fn fits(pattern: &str, text: &str) -> bool {
    let pattern = pattern.replace("\\*", "\0");
    let parts: Vec<String> = pattern
        .split('*')
        .map(|part| part.replace('\0', "*"))
        .collect();
    let [first, middle @ .., last] = parts.as_slice() else {
        return parts == [text];
    };
    let after = |rest: &'_ str, part: &String| rest.find(part.as_str()).map(|at| at + part.len());
    let rest = text.strip_prefix(first.as_str());
    let rest = rest.and_then(|rest| {
        middle
            .iter()
            .try_fold(rest, |rest, part| Some(&rest[after(rest, part)?..]))
    });
    rest.is_some_and(|rest| rest.ends_with(last.as_str()))
}

fn refers_to_others(choice: &str, count: usize) -> bool {
    const PHRASES: &[&str] = &[
        "the above",
        "all above",
        "both above",
        "of these",
        "of the previous",
        "of the below",
        "powyższ",
        "wymienion",
        "uveden",
        "predchádzajúc",
        "наведен",
        "погоре",
        "перечисленн",
        "anteriores",
        "ci-dessus",
    ];
    let lower = choice.to_lowercase();
    let names_choice = |word: &&str| matches!(word.as_bytes(), [letter @ b'A'..=b'H'] if usize::from(letter - b'A') < count);
    let letters = choice
        .split([' ', ',', '.', '(', ')', '&', '+', '/'])
        .filter(names_choice)
        .count();
    letters >= 2 || PHRASES.iter().any(|phrase| lower.contains(phrase))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(right: &str) -> Question {
        Question::new("?", Vec::new(), vec![right.into()])
    }

    #[test]
    fn a_typed_answer_may_differ_in_case_apostrophe_and_full_stop() {
        assert!(typed("It’s Łódź.").accepts(" it's  łódź"));
        assert!(!typed(".").accepts(""));
        assert!(
            !Question {
                match_case: true,
                ..typed("NaCl")
            }
            .accepts("nacl")
        );
    }

    #[test]
    fn a_star_is_a_wildcard_only_where_the_pack_says_so() {
        let moodle = |right| Question {
            wildcards: true,
            ..typed(right)
        };
        assert!(moodle("*fuel*oxygen").accepts("Both fuel and oxygen"));
        assert!(!moodle("ab*ba").accepts("aba"));
        assert!(moodle("2\\*3").accepts("2*3") && !moodle("2\\*3").accepts("2x3"));
        assert!(!typed("a*b").accepts("a+b"));
    }

    #[test]
    fn choices_that_refer_to_each_other_keep_their_order() {
        let with = |last: &str| {
            Question::new(
                "?",
                vec!["x".into(), "y".into(), "z".into(), last.into()],
                Vec::new(),
            )
        };
        for last in ["All of the above", "B and C", "Żadne z powyższych"] {
            assert!(with(last).keeps_order(), "{last}");
        }
        assert!(!with("A cat").keeps_order());
    }
}
