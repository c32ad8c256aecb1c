//! A question as a voice says it: the prompt, the picture's description and the answers in the order shown.

use crate::attempt::Attempt;
use crate::names::{self, Named};
use crate::{marking, prose};
use parlour_protocol::quiz::{Asking, Question, Task};
use parlour_protocol::{Text, tr};

/// The signs of a formula that voices skip, or call by their names as punctuation.
const SIGNS: [(char, &str); 9] = [
    ('+', "spoken-plus"),
    ('-', "spoken-minus"),
    ('*', "spoken-times"),
    ('/', "spoken-divided"),
    ('=', "spoken-equals"),
    ('^', "spoken-power"),
    ('√', "spoken-root"),
    ('<', "spoken-less"),
    ('>', "spoken-greater"),
];

/// Phrases to be said one after another. They give away nothing that is not on screen.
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
                "" => tr!("spoken-picture"),
                description => tr!("spoken-picture-of", description = description),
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
                    self.answer(
                        &tag,
                        &Named::new(question, question.choices[at].clone(), tag.clone()),
                    );
                }
            }
            Attempt::Order(ordering) => {
                for (number, (_, item)) in (1..).zip(&ordering.items) {
                    self.answer(&format!("{number}"), item);
                }
            }
            Attempt::Match(pairing) => {
                for (number, left) in (1..).zip(&pairing.lefts) {
                    self.answer(&format!("{number}"), left);
                }
                self.phrases.push(tr!("spoken-partners"));
                for (place, right) in pairing.rights.iter().enumerate() {
                    self.answer(&names::letter(place), right);
                }
            }
            Attempt::Gaps(filling) if !filling.words.is_empty() => {
                self.phrases.push(tr!("spoken-words"));
                filling.words.iter().for_each(|word| self.sentence(word));
            }
            Attempt::Card { turned: true } => self.named(&names::back(question)),
            _ => {}
        }
    }

    fn answer(&mut self, tag: &str, answer: &Named) {
        self.phrases.push(format!("{tag}:").into());
        self.named(answer);
    }

    fn named(&mut self, answer: &Named) {
        let own = match answer.text.as_str() {
            "True" if self.question.is_true_false() => tr!("question-true"),
            "False" if self.question.is_true_false() => tr!("question-false"),
            text if names::is_only_a_picture(self.question, text) => answer.name.clone(),
            text => return self.sentence(&names::described(self.question, text)),
        };
        self.phrases.extend([own, ".".into()]);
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
