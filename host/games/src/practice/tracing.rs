//! Traces a stored answer to the question that it was given to, which may since have had a typo mended.

use parlour_content::Cue;
use std::collections::HashMap;

/// A question and its right answer.
pub(super) type Identity<'a> = (&'a str, &'a str);

/// The questions that there are now.
#[derive(Default)]
pub(super) struct Index<'a> {
    questions_by_answer: HashMap<&'a str, Vec<&'a str>>,
    answers_by_question: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Index<'a> {
    pub fn new(cues: impl Iterator<Item = &'a Cue>) -> Self {
        let mut index = Self::default();
        for Cue {
            question, expected, ..
        } in cues
        {
            index
                .questions_by_answer
                .entry(expected)
                .or_default()
                .push(question);
            index
                .answers_by_question
                .entry(question)
                .or_default()
                .push(expected);
        }
        index
    }

    /// The same question if it is still there, or else the one that differs from it least, by a
    /// slip in its prompt or in its answer.
    pub fn trace(&self, (question, answer): Identity<'a>) -> Option<Identity<'a>> {
        let none = &Vec::new();
        let answers = self.answers_by_question.get(question).unwrap_or(none);
        if answers.contains(&answer) {
            return Some((question, answer));
        }
        let questions = self.questions_by_answer.get(answer).unwrap_or(none);
        let by_answer = answers
            .iter()
            .map(|new| (slip(answer, new), (question, *new)));
        let by_question = questions
            .iter()
            .map(|new| (slip(question, new), (*new, answer)));
        let near = by_answer.chain(by_question);
        let near = near.filter_map(|(distance, identity)| Some((distance?, identity)));
        near.min().map(|(_, identity)| identity)
    }
}

/// How many letters differ, if so few that it is a typo. Other numbers make another question.
fn slip(old: &str, new: &str) -> Option<usize> {
    let length = old.chars().count();
    let most = (length / 4).min(2 + length / 25);
    let digits = |text: &str| {
        text.chars()
            .filter(char::is_ascii_digit)
            .collect::<String>()
    };
    if length.abs_diff(new.chars().count()) > most || digits(old) != digits(new) {
        return None;
    }
    let distance = strsim::osa_distance(&old.to_lowercase(), &new.to_lowercase());
    (distance <= most).then_some(distance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mended_typo_is_the_same_question_and_another_number_or_key_is_not() {
        let cue = |(question, expected): Identity| Cue {
            question: question.into(),
            expected: expected.into(),
            kind: parlour_protocol::quiz::Kind::Typed,
        };
        let peru = ("What is the capital of Peru?", "Lima");
        let cues = [
            peru,
            ("What is 3 + 4?", "7"),
            ("Which flag is this?", "Iran"),
        ]
        .map(cue);
        let index = Index::new(cues.iter());
        for old in [
            peru,
            ("Waht is the captial of Peru", "Lima"),
            (peru.0, "Lmia"),
        ] {
            assert_eq!(index.trace(old), Some(peru), "{old:?}");
        }
        for other in [
            ("What is 2 + 5?", "7"),
            (peru.0, "Cusco"),
            ("What is the largest city of Peru?", "Lima"),
            ("Which flag is this?", "Oman"),
        ] {
            assert_eq!(index.trace(other), None, "{other:?}");
        }
    }
}
