//! What a screen reader calls an answer.

use parlour_protocol::quiz::{Figure, Question};
use parlour_protocol::{Text, tr};

/// An item or one side of a pair.
#[derive(Clone)]
pub(crate) struct Named {
    pub text: String,
    pub name: Text,
}

impl Named {
    /// `tag` tells it from the others if it is a picture with neither words nor a description.
    pub fn new(question: &Question, text: String, tag: String) -> Self {
        let name = match figure(question, &text) {
            Some(figure) if is_only_a_picture(question, &text) => match &*figure.description {
                "" => tr!("question-picture-called", tag = tag),
                description => description.into(),
            },
            _ => described(question, &text).into(),
        };
        Self { text, name }
    }
}

fn figure<'a>(question: &'a Question, text: &str) -> Option<&'a Figure> {
    question.figures.iter().find(|it| it.beside == text)
}

/// The text of such an answer is its number in the file, which would give the right order away.
pub(crate) fn is_only_a_picture(question: &Question, text: &str) -> bool {
    let number = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    number.is_some_and(|it| it.parse::<u8>().is_ok()) && figure(question, text).is_some()
}

/// The text, after the description of any picture that goes with it.
pub(crate) fn described(question: &Question, text: &str) -> String {
    match figure(question, text).filter(|it| !it.description.is_empty()) {
        Some(figure) => format!("{}: {text}", figure.description),
        None => text.into(),
    }
}

/// The back of a card.
pub(crate) fn back(question: &Question) -> Named {
    Named::new(question, question.correct.join("\n"), "1".into())
}

/// What a right-hand text is marked with: A to Z, then A2 and so on.
pub(crate) fn letter(place: usize) -> String {
    let letter = char::from(b'A' + (place % 26) as u8);
    match place / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}
