//! Whether an answer is right, and which of the author's remarks are about it.

mod articles;
mod formulas;
mod numbers;
#[cfg(test)]
mod tests;
mod units;
mod words;

pub(crate) use formulas::of_key as on_one_line;

use crate::prose;
use parlour_protocol::quiz::{Feedback, Gap, Question, Response, Task};
use std::collections::BTreeSet;
use words::Rules;

/// Whether a typed number may be written in any way. In what a program prints it may not.
pub(crate) fn goes_by_value(question: &Question) -> bool {
    Rules::of(question).by_value
}

/// Marks the parts of an answer, as [`Response::parts`] lists them. Only full credit is right.
pub fn mark(question: &Question, parts: Vec<String>) -> Response {
    let is_complete = match &question.task {
        Task::Several => BTreeSet::from_iter(&parts) == BTreeSet::from_iter(&question.correct),
        Task::Match { pairs, .. } => parts.len() == pairs.len(),
        Task::Order { items } => parts.len() == items.len(),
        Task::Gaps { gaps } => parts.len() == gaps.len(),
        _ => parts.len() == 1,
    };
    let mut places = parts.iter().enumerate();
    let right = is_complete
        && !parts.is_empty()
        && places.all(|(place, part)| is_right(question, place, part));
    Response::new(parts, right)
}

/// Whether one part of an answer is right in its place.
pub(crate) fn is_right(question: &Question, place: usize, part: &str) -> bool {
    match &question.task {
        Task::One if question.choices.is_empty() => {
            let rules = Rules::of(question);
            question
                .correct
                .iter()
                .any(|key| spells(question, rules, key, part) || names(question, rules, key, part))
        }
        Task::One | Task::Several | Task::Card => question.correct.iter().any(|key| key == part),
        Task::Number { value, tolerance } => is_near(question, part, *value, *tolerance),
        Task::Match { pairs, .. } => pairs.get(place).is_some_and(|pair| pair.1 == part),
        Task::Order { items } => items.get(place).is_some_and(|item| item == part),
        Task::Gaps { gaps } => gaps
            .get(place)
            .is_some_and(|gap| fills(question, gap, part)),
        _ => false,
    }
}

/// Whether `text` is the key, the formula that the key holds, or the same amount.
fn spells(question: &Question, rules: Rules, key: &str, text: &str) -> bool {
    let is_alike = |rules: Rules, key: &str, text: &str| {
        let measures_alike = || {
            let [key, text, prompt] = [key, text, &question.prompt].map(words::plain);
            units::measure_alike(&key, &text, &prompt)
        };
        rules.accept(key, text) || rules.is_lenient() && measures_alike()
    };
    let is_formula = |source: &str| {
        let text = prose::lone_formula(text, question).unwrap_or(text);
        let mut rules = rules;
        rules.wildcards = false;
        // Closed up, the list `2, 3` would pass for a decimal.
        rules.by_value &= !source.contains(", ");
        let both = formulas::of_key(source).zip(formulas::of_answer(text));
        both.is_some_and(|(key, text)| is_alike(rules, &key, &text))
    };
    is_alike(rules, key, text) || prose::lone_formula(key, question).is_some_and(is_formula)
}

/// Whether `text` is the key but for an article. An answer that has its own remark was foreseen,
/// and would be a key if it were right.
fn names(question: &Question, rules: Rules, key: &str, text: &str) -> bool {
    let is_foreseen = || {
        let mut answers = question.feedback.iter().map(|it| &it.answer);
        answers.any(|answer| !answer.contains('*') && rules.accept(answer, text))
    };
    rules.is_lenient()
        && articles::set_aside(&question.prompt, key, text)
            .is_some_and(|[key, text]| rules.accept(key, text) && !is_foreseen())
}

/// Whether a number is wanted at `place` and `text` cannot be read as one, so that the player should
/// type it again. This does not depend on the number's value, and so gives nothing away.
pub(crate) fn needs_retyping(question: &Question, place: usize, text: &str) -> bool {
    let text = text.trim();
    let wants_number = match &question.task {
        Task::Number { .. } => true,
        Task::Gaps { gaps } => gaps.get(place).is_some_and(takes_number),
        // Nothing tells the player that the key is a number, so only a try at one is sent back.
        _ => {
            let mut keys = question.correct.iter();
            Rules::of(question).is_lenient()
                && !question.correct.is_empty()
                && text.starts_with(|it: char| it.is_ascii_digit())
                && text.contains(char::is_alphabetic)
                && keys.all(|key| numbers::is_decimal(key))
        }
    };
    wants_number && !text.is_empty() && amounts(question, text).is_empty()
}

/// Whether nothing but a number can be right in a gap.
pub(crate) fn takes_number(gap: &Gap) -> bool {
    let mut keys = gap.accepted.iter();
    gap.tolerance.is_some() && keys.all(|key| numbers::is_decimal(key))
}

fn amounts(question: &Question, text: &str) -> Vec<f64> {
    units::amounts(&words::plain(text), &words::plain(&question.prompt))
}

fn is_near(question: &Question, text: &str, value: f64, tolerance: f64) -> bool {
    // 9.81 − 9.8 is a little more than 0.01 in binary.
    let slack = 8.0 * f64::EPSILON * (value.abs() + tolerance);
    let mut amounts = amounts(question, text).into_iter();
    amounts.any(|amount| (amount - value).abs() <= tolerance + slack)
}

fn fills(question: &Question, gap: &Gap, text: &str) -> bool {
    // Two words on offer may differ in nothing but a capital.
    if gap.choices.iter().any(|choice| choice == text) {
        return gap.accepted.iter().any(|key| key == text);
    }
    let mut rules = Rules::of(question);
    rules.wildcards &= gap.choices.is_empty();
    gap.accepted.iter().any(|key| {
        let value = key.replace(',', ".").parse().ok();
        match value.zip(gap.tolerance) {
            Some((value, tolerance)) => is_near(question, text, value, tolerance),
            None => spells(question, rules, key, text),
        }
    })
}

/// The remarks on the answer that was given, and on no other.
pub(crate) fn remarks<'a>(question: &'a Question, response: &Response) -> Vec<&'a Feedback> {
    let mut remarks = Vec::new();
    for (place, part) in response.parts.iter().enumerate() {
        let remark = remark_on(question, place, part);
        remarks.extend(remark.filter(|remark| !remarks.contains(remark)));
    }
    remarks
}

fn remark_on<'a>(question: &'a Question, place: usize, part: &str) -> Option<&'a Feedback> {
    let is_typed = match question.task {
        Task::One => question.choices.is_empty(),
        Task::Number { .. } | Task::Gaps { .. } => true,
        _ => false,
    };
    let remarks = || {
        let all = question.feedback.iter();
        all.filter(|remark| !is_for_another_gap(question, place, remark))
    };
    let exact = remarks().find(|it| it.answer == part);
    if exact.is_some() || !is_typed || part.is_empty() {
        return exact;
    }
    let right = is_right(question, place, part);
    let mut rules = Rules::of(question);
    // A remark on any other answer is filed under `*`.
    rules.wildcards |= !right;
    let is_in_range = right && matches!(question.task, Task::Number { .. });
    remarks().find(|remark| {
        is_right(question, place, &remark.answer) == right
            && (is_in_range || rules.accept(&remark.answer, part))
    })
}

/// A remark does not name its gap, but only that one accepts or offers its answer.
fn is_for_another_gap(question: &Question, place: usize, remark: &Feedback) -> bool {
    let Task::Gaps { gaps } = &question.task else {
        return false;
    };
    let has =
        |gap: &Gap| gap.accepted.contains(&remark.answer) || gap.choices.contains(&remark.answer);
    gaps.iter().any(has) && !gaps.get(place).is_some_and(has)
}
