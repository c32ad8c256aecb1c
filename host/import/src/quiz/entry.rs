//! A checked question, and how it is listed in a report.

use parlour_protocol::quiz::{Kind, Question, Task};
use serde::Serialize;
use std::path::PathBuf;
use std::sync::Arc;

/// A checked question and what the host needs to know beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The question. Its pictures are not decoded yet, so their handles are not set.
    pub question: Question,
    /// Where it starts in its file; 0 for a script's.
    pub line: usize,
    /// The difficulties that it suits, in lower case. Empty means all.
    pub difficulty: Vec<String>,
    /// The programming language of its code, where the file says.
    pub language: Option<String>,
    /// The picture that goes with it.
    pub picture: Option<Illustration>,
    /// The address of a picture that it will have once that is downloaded.
    pub web_picture: Option<String>,
    /// The picture of each of the question's figures, in their order.
    pub figures: Vec<Illustration>,
}

/// A question's picture, not yet decoded.
#[derive(Clone, Debug, PartialEq)]
pub enum Illustration {
    /// A file that exists inside the pack's folder.
    File(PathBuf),
    /// The bytes of a picture embedded in the pack, which many questions may share.
    Bytes(Arc<[u8]>),
}

/// A question as `parlour content check --json` prints it. Scripts rely on these names.
#[derive(Serialize)]
pub struct Listed<'a> {
    kind: Kind,
    prompt: String,
    choices: &'a [String],
    correct: &'a [String],
    keep_order: bool,
    #[serde(flatten)]
    key: Option<Key<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Key<'a> {
    Choice { answer: &'a str },
    Several { answers: &'a [String] },
    Number { value: f64, tolerance: f64 },
    Match { pairs: &'a [(String, String)] },
    Order { items: &'a [String] },
    Gaps { gaps: Vec<&'a [String]> },
}

impl<'a> From<&'a Question> for Listed<'a> {
    fn from(question: &'a Question) -> Self {
        let kind = question.kind();
        let key = match (&question.task, &question.correct[..]) {
            // Where any of several choices is right, only `correct` can say so.
            (Task::One, [answer]) if kind == Kind::Choice => Some(Key::Choice { answer }),
            (Task::Several, answers) => Some(Key::Several { answers }),
            (&Task::Number { value, tolerance }, _) => Some(Key::Number { value, tolerance }),
            (Task::Match { pairs, .. }, _) => Some(Key::Match { pairs }),
            (Task::Order { items }, _) => Some(Key::Order { items }),
            (Task::Gaps { gaps }, _) => Some(Key::Gaps {
                gaps: gaps.iter().map(|gap| &gap.accepted[..]).collect(),
            }),
            _ => None,
        };
        Self {
            kind,
            prompt: question.plain_text(),
            choices: &question.choices,
            correct: &question.correct,
            keep_order: question.keep_order,
            key,
        }
    }
}
