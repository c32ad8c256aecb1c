//! A question as a voice says it: the prompt and the answers in the order shown.

use crate::attempt::Attempt;
use crate::marking;
use crate::names::{self, Named};
use crate::prose::{self, Block, Span};
use parlour_protocol::quiz::{Asking, Question, Task};
use parlour_protocol::{Text, tr};

/// The signs of a formula that voices skip, or call by their names as punctuation.
const SIGNS: [(char, &str); 15] = [
    ('+', "spoken-plus"),
    ('-', "spoken-minus"),
    ('*', "spoken-times"),
    ('/', "spoken-divided"),
    ('=', "spoken-equals"),
    ('^', "spoken-power"),
    ('√', "spoken-root"),
    ('<', "spoken-less"),
    ('>', "spoken-greater"),
    ('≤', "spoken-at-most"),
    ('≥', "spoken-at-least"),
    ('≠', "spoken-unequal"),
    ('±', "spoken-plus-minus"),
    ('(', "spoken-open-bracket"),
    (')', "spoken-close-bracket"),
];

/// Phrases to be said one after another. They give away nothing that is not on screen: a picture's
/// description may name the answer, so it waits until that is shown.
pub(crate) fn phrases(asking: &Asking, attempt: &Attempt) -> Vec<Text> {
    let question = &asking.question;
    let mut script = Script {
        question,
        phrases: Vec::new(),
    };
    script.sentence(&question.plain_text());
    if question.picture.is_some() {
        script
            .phrases
            .push(match question.picture_description.trim_end_matches('.') {
                description if !description.is_empty() && asking.response.is_some() => {
                    tr!("spoken-picture-of", description = description)
                }
                _ => tr!("spoken-picture"),
            });
    }
    match asking.response {
        Some(_) => question
            .explanation
            .iter()
            .for_each(|why| script.sentence(why)),
        None => script.answers(attempt),
    }
    script.phrases
}

/// The prompt without its code and formulas, which say nothing of its language.
pub(crate) fn prompt_words(question: &Question) -> String {
    let blocks = prose::blocks(&question.prompt, question, false).into_iter();
    let spans = blocks.flat_map(|block| match block {
        Block::Line(line) | Block::Item { line, .. } => line,
        Block::Table(rows) => rows.concat().concat(),
        Block::Code(_) => Vec::new(),
    });
    let words = spans.flat_map(|span| match span {
        Span::Words(words) => Vec::from_iter(words.split('`').step_by(2)),
        _ => Vec::new(),
    });
    Vec::from_iter(words.flat_map(str::split_whitespace)).join(" ")
}

struct Script<'a> {
    question: &'a Question,
    phrases: Vec<Text>,
}

impl Script<'_> {
    fn answers(&mut self, attempt: &Attempt) {
        let question = self.question;
        match attempt {
            Attempt::Choices { order, .. } => {
                for (place, &at) in order.iter().enumerate() {
                    let tag = question
                        .labels
                        .get(at)
                        .cloned()
                        .unwrap_or_else(|| (place + 1).to_string());
                    self.answer(&tag, &question.choices[at]);
                }
            }
            Attempt::Order(ordering) => {
                for (number, (_, item)) in (1..).zip(&ordering.items) {
                    self.answer(&format!("{number}"), &item.text);
                }
            }
            Attempt::Match(pairing) => {
                for (number, left) in (1..).zip(&pairing.lefts) {
                    self.answer(&format!("{number}"), &left.text);
                }
                self.phrases.push(tr!("spoken-partners"));
                for (place, right) in pairing.rights.iter().enumerate() {
                    self.answer(&names::letter(place), &right.text);
                }
            }
            Attempt::Gaps(filling) if !filling.words.is_empty() => {
                self.phrases.push(tr!("spoken-words"));
                filling.words.iter().for_each(|word| self.sentence(word));
            }
            Attempt::Card { turned: true } => self.back(names::back(question)),
            _ => {}
        }
    }

    fn answer(&mut self, tag: &str, text: &str) {
        let question = self.question;
        self.phrases.push(format!("{tag}:").into());
        if question.figures.iter().any(|it| it.beside == text) {
            self.phrases.push(tr!("spoken-picture"));
        }
        let own = match text {
            "True" if question.is_true_false() => tr!("question-true"),
            "False" if question.is_true_false() => tr!("question-false"),
            _ if names::is_only_a_picture(question, text) => return,
            _ => return self.sentence(text),
        };
        self.phrases.extend([own, ".".into()]);
    }

    /// The back of a turned card is the answer, so its picture may be described.
    fn back(&mut self, back: Named) {
        match names::is_only_a_picture(self.question, &back.text) {
            true => self.phrases.extend([back.name, ".".into()]),
            false => self.sentence(&names::described(self.question, &back.text)),
        }
    }

    /// One of the question's texts, with a pause after it.
    fn sentence(&mut self, text: &str) {
        let mut rest = text;
        while let Some((before, source, after)) = self.next_formula(rest) {
            self.words(before);
            self.formula(source);
            rest = after;
        }
        self.words(rest);
        if !text.trim_end().ends_with(['.', '?', '!', ':']) {
            self.phrases.push(".".into());
        }
    }

    fn next_formula<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str, &'t str)> {
        text.match_indices('$').find_map(|(at, _)| {
            let (source, after) = text[at + 1..].split_once('$')?;
            let is_formula = self.question.formulas.iter().any(|known| known == source);
            is_formula.then_some((&text[..at], source, after))
        })
    }

    fn words(&mut self, text: &str) {
        if !matches!(self.question.task, Task::Gaps { .. }) {
            return self.phrases.push(text.into());
        }
        for (place, piece) in text.split(prose::GAP).enumerate() {
            self.phrases.extend((place > 0).then(|| tr!("spoken-gap")));
            self.phrases.push(piece.into());
        }
    }

    fn formula(&mut self, source: &str) {
        let line = marking::on_one_line(source).unwrap_or_else(|| source.into());
        let mut start = 0;
        for (at, letter) in line.char_indices() {
            if let Some((_, word)) = SIGNS.iter().find(|(sign, _)| *sign == letter) {
                self.phrases.extend([line[start..at].into(), tr!(*word)]);
                start = at + letter.len_utf8();
            }
        }
        self.phrases.push(line[start..].into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_and_formulas_are_not_among_a_prompt_s_words() {
        let prompt = "Co robi `is` dla $of$ w:\nx is None";
        let mut question = Question::new(prompt, Vec::new(), Vec::new());
        question.formulas = vec!["of".into()];
        question.code_blocks = vec!["x is None".into()];
        question.code = Some("the = 1".into());
        assert_eq!(prompt_words(&question), "Co robi dla w:");
    }
}
