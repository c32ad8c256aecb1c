//! What Moodle's answers and their credit mean for each kind of question. Only full credit is right.

use super::numbers::{self, Interval};
use super::passage::Passage;
use crate::quiz::draft::{Draft, GAP};
use crate::quiz::exercise::{are_lettered, aside};
use crate::quiz::markup::Markup;
use crate::{Cause, Error};
use parlour_protocol::quiz::{Gap, Task};
use std::collections::HashMap;

/// No question can use more answers, and some of the work on them is quadratic.
const MAX_ANSWERS: usize = 100;

pub struct Answer<'a> {
    pub text: Passage<'a>,
    /// In per cent.
    pub credit: f64,
    pub remark: Option<Passage<'a>>,
}

impl Answer<'_> {
    pub fn is_right(&self) -> bool {
        self.credit > 99.99
    }

    /// Notes its remark, for a player who gives the answer `given`.
    pub fn note_remark(&self, given: &str, draft: &mut Draft) {
        if let Some(remark) = self.remark.as_ref().filter(|remark| !remark.is_blank()) {
            let remark = aside(draft, remark.rich());
            draft.feedback.push((given.to_owned(), remark));
        }
    }
}

/// Takes off a leading `%50%`.
pub fn weight(answer: &str) -> Option<(f64, &str)> {
    let (number, rest) = answer.trim_start().strip_prefix('%')?.split_once('%')?;
    let credit: f64 = number.trim().replace(',', ".").parse().ok()?;
    credit.is_finite().then_some((credit, rest))
}

/// Gathers a question's answers or items, and stops at too many.
pub fn limited<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let items: Vec<T> = items.into_iter().take(MAX_ANSWERS + 1).collect();
    if items.len() > MAX_ANSWERS {
        return Err(Error::new(Cause::TooMany, MAX_ANSWERS));
    }
    Ok(items)
}

/// Whether no answer is right alone, and those with some credit have all of it between them.
pub fn share_the_credit(answers: &[Answer]) -> bool {
    let total: f64 = answers.iter().map(|answer| answer.credit.max(0.0)).sum();
    !answers.iter().any(Answer::is_right) && (total - 100.0).abs() <= 2.0
}

/// Choices of which any right one will do, or, if `several`, of which all with credit are needed.
pub fn choices(draft: &mut Draft, mut answers: Vec<Answer>, several: bool) -> Result<(), Error> {
    // Moodle's form has spare boxes, which some exports keep.
    answers.retain(|answer| answer.credit > 0.0 || !is_unfilled(&answer.text));
    if answers.iter().any(|answer| answer.text.is_blank()) {
        return Err(Cause::EmptyChoice.into());
    }
    keep_tags_that_are_the_subject(&mut answers);
    for (at, answer) in answers.iter().enumerate() {
        let is_right = |answer: &Answer| answer.is_right() || (several && answer.credit > 0.0);
        let text = answer.text.item(draft)?;
        // Only bold or underlining tells the two apart, and plain text has neither.
        let clashes = |(twin, known): (&Answer, &String)| {
            *known == text
                && is_right(twin) != is_right(answer)
                && twin.text.source.trim() != answer.text.source.trim()
        };
        if !text.is_empty() && answers[..at].iter().zip(&draft.choices).any(clashes) {
            return Err(Error::quoting(Cause::Repeated, &text));
        }
        answer.note_remark(&text, draft);
        if is_right(answer) {
            draft.correct.push(text.clone());
        }
        draft.choices.push(text);
    }
    if several {
        draft.task = Task::Several;
    }
    draft.keep_order = are_lettered(&draft.choices);
    Ok(())
}

fn is_unfilled(text: &Passage) -> bool {
    let is_empty_editor = ["<p></p>", "<p><br></p>"].contains(&text.source.trim());
    text.is_blank() || (text.markup == Markup::Html && is_empty_editor)
}

/// `<b>x</b>` beside `<i>x</i>`, in a text that does not say it is HTML, is a question about HTML.
fn keep_tags_that_are_the_subject(answers: &mut [Answer]) {
    let is_tagged =
        |answer: &&Answer| answer.text.markup == Markup::Auto && answer.text.source.contains("</");
    let tagged = answers.iter().filter(is_tagged);
    let texts: Vec<String> = tagged.map(|answer| answer.text.typed()).collect();
    if (1..texts.len()).any(|at| !texts[at].is_empty() && texts[..at].contains(&texts[at])) {
        for answer in answers {
            answer.text.markup = Markup::Plain;
        }
    }
}

pub fn typed(draft: &mut Draft, answers: &[Answer]) {
    draft.wildcards = true;
    for answer in answers {
        let text = answer.text.typed();
        answer.note_remark(&text, draft);
        if answer.is_right() {
            draft.correct.push(text);
        }
    }
}

/// A number. Where either of two is right, as for a square root, it is asked as a gap.
pub fn number(draft: &mut Draft, answers: &[Answer]) -> Result<(), Error> {
    let (values, tolerance) = right_numbers(answers)?;
    for answer in answers {
        answer.note_remark(&given_number(answer), draft);
    }
    if let [value] = values[..] {
        draft.task = Task::Number { value, tolerance };
        return Ok(());
    }
    if draft.prompt.matches("_____").count() == 1 {
        draft.prompt = draft.prompt.replace("_____", &GAP.to_string());
    } else {
        draft.prompt.extend([' ', GAP]);
    }
    let gaps = vec![gap(Style::Number, answers)?];
    draft.task = Task::Gaps { gaps };
    Ok(())
}

fn right_numbers(answers: &[Answer]) -> Result<(Vec<f64>, f64), Error> {
    let right = answers.iter().filter(|answer| answer.is_right());
    let intervals = right.map(|answer| Interval::parse(&answer.text.typed()));
    numbers::merge(intervals.collect::<Result<_, _>>()?)
}

/// The number that an answer's remark is for, or Moodle's `*` for any other.
fn given_number(answer: &Answer) -> String {
    let interval = Interval::parse(&answer.text.typed());
    interval.map_or("*".into(), |interval| interval.value.to_string())
}

/// Pairs. A right-hand text with nothing on its left is a spare.
pub fn pairs(draft: &mut Draft, sides: &[(Passage, Passage)]) -> Result<(), Error> {
    let mut pairs = Vec::new();
    let mut spare = Vec::new();
    for (left, right) in sides {
        let is_spare = left.rich().is_empty();
        let pair = (left.item(draft)?, right.item(draft)?);
        if is_spare && !spare.contains(&pair.1) {
            spare.push(pair.1);
        } else if !is_spare && !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    draft.task = Task::Match { pairs, spare };
    Ok(())
}

pub fn order(draft: &mut Draft, items: &[Passage]) -> Result<(), Error> {
    let filled = items.iter().filter(|item| !item.is_blank());
    let items = filled
        .map(|item| item.item(draft))
        .collect::<Result<_, _>>()?;
    draft.task = Task::Order { items };
    Ok(())
}

/// How a gap is filled.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Typed,
    Chosen,
    Number,
}

pub fn gap(style: Style, answers: &[Answer]) -> Result<Gap, Error> {
    let mut gap = Gap::default();
    if style == Style::Number {
        let (values, tolerance) = right_numbers(answers)?;
        gap.accepted = values.iter().map(f64::to_string).collect();
        gap.tolerance = Some(tolerance);
        return Ok(gap);
    }
    for answer in answers {
        let text = answer.text.typed();
        if style == Style::Chosen && text.is_empty() && !answer.text.is_blank() {
            return Err(Cause::EmptyChoice.into());
        }
        if style == Style::Chosen && !gap.choices.contains(&text) {
            gap.choices.push(text.clone());
        }
        if answer.is_right() && !gap.accepted.contains(&text) {
            gap.accepted.push(text);
        }
    }
    Ok(gap)
}

/// The gaps of a prompt that has a [`GAP`] for each of `fields`.
pub fn gaps(draft: &mut Draft, fields: &[(Style, Vec<Answer>)]) -> Result<(), Error> {
    let gaps = fields.iter().map(|(style, answers)| gap(*style, answers));
    draft.task = Task::Gaps {
        gaps: gaps.collect::<Result<_, _>>()?,
    };
    draft.wildcards = true;
    let given = |style, answer: &Answer| match style {
        Style::Number => given_number(answer),
        _ => answer.text.typed(),
    };
    let all: Vec<(String, &Answer)> = fields
        .iter()
        .flat_map(|(style, answers)| answers.iter().map(|answer| (given(*style, answer), answer)))
        .collect();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for (text, _) in &all {
        *counts.entry(text).or_default() += 1;
    }
    // A remark names no gap, so it is kept only for an answer that one gap alone has.
    for (text, answer) in all.iter().filter(|(_, answer)| answer.remark.is_some()) {
        if counts[text.as_str()] == 1 && (text != "*" || fields.len() == 1) {
            answer.note_remark(text, draft);
        }
    }
    Ok(())
}
