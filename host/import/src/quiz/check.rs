//! The checks that every question must pass, whatever file or script it came from.

use super::draft::{Draft, GAP, MOST_CHOICES};
use super::entry::Entry;
use super::{formulas, references};
use crate::text::tidy;
use crate::{Cause, Error};
use parlour_protocol::quiz::{Feedback, Figure, Gap, Question, Task};

const MAX_CHARACTERS: usize = 10_000;
const MAX_ACCEPTED: usize = 100;
/// The most pairs, items or gaps in one question.
pub const MAX_PARTS: usize = 20;

/// Makes a question that can be asked and marked, or says why there is none.
pub fn check(mut draft: Draft) -> Result<Entry, Error> {
    let mut too_long = false;
    let mut clean = |text: &mut String| {
        tidy(text);
        too_long |= text.len() > MAX_CHARACTERS && text.chars().count() > MAX_CHARACTERS;
    };
    shown_texts(&mut draft).for_each(&mut clean);
    literal_texts(&mut draft).for_each(&mut clean);
    if too_long {
        return Err(Error::new(Cause::TooLong, MAX_CHARACTERS));
    }
    draft.explanation = draft.explanation.filter(|text| !text.is_empty());
    draft.code = draft.code.filter(|code| !code.trim().is_empty());
    draft.correct.retain(|answer| !answer.is_empty());
    draft.feedback.retain(|(_, remark)| !remark.is_empty());
    if draft.prompt.is_empty() && draft.picture.is_none() {
        return Err(Cause::NoPrompt.into());
    }
    check_key(&mut draft)?;

    let mut formulas = Vec::new();
    let mut literals = std::mem::take(&mut draft.literals);
    literals.extend(draft.code_blocks.iter().cloned());
    shown_texts(&mut draft).for_each(|text| formulas::mark(text, &literals, &mut formulas));
    Ok(entry(draft, formulas))
}

/// Whether the answers are picked or turned over, and not typed.
fn shows_answers(draft: &Draft) -> bool {
    !draft.choices.is_empty() || draft.task == Task::Card
}

/// The texts in which a formula is typeset.
fn shown_texts(draft: &mut Draft) -> impl Iterator<Item = &mut String> {
    let shows_answers = shows_answers(draft);
    let parts: Vec<&mut String> = match &mut draft.task {
        Task::Match { pairs, spare } => pairs
            .iter_mut()
            .flat_map(|(left, right)| [left, right])
            .chain(spare)
            .collect(),
        Task::Order { items } => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    let feedback = draft.feedback.iter_mut();
    let feedback = feedback.flat_map(move |(answer, remark)| {
        shows_answers.then_some(answer).into_iter().chain([remark])
    });
    [&mut draft.prompt]
        .into_iter()
        .chain(&mut draft.explanation)
        .chain(&mut draft.choices)
        .chain(draft.correct.iter_mut().filter(move |_| shows_answers))
        .chain(draft.figures.iter_mut().map(|figure| &mut figure.beside))
        .chain(feedback)
        .chain(parts)
}

/// Code, and what a player has to type.
fn literal_texts(draft: &mut Draft) -> impl Iterator<Item = &mut String> {
    let is_typed = !shows_answers(draft);
    let gaps = match &mut draft.task {
        Task::Gaps { gaps } => &mut gaps[..],
        _ => &mut [],
    };
    (draft.code.iter_mut())
        .chain(&mut draft.code_blocks)
        .chain(&mut draft.literals)
        .chain([&mut draft.picture_description])
        .chain(draft.correct.iter_mut().filter(move |_| is_typed))
        .chain(
            gaps.iter_mut()
                .flat_map(|gap| gap.accepted.iter_mut().chain(&mut gap.choices)),
        )
}

fn check_key(draft: &mut Draft) -> Result<(), Error> {
    match &mut draft.task {
        Task::Several if draft.choices.is_empty() => Err(Error::new(Cause::ChoiceCount, 0)),
        Task::Number { value, tolerance } => {
            *tolerance = tolerance.abs();
            let odd = [*value, *tolerance]
                .into_iter()
                .find(|number| !number.is_finite());
            odd.map_or(Ok(()), |number| Err(Error::new(Cause::NotANumber, number)))
        }
        Task::Match { pairs, spare } => check_pairs(pairs, spare),
        Task::Order { items } => check_items(items.iter(), items.len()),
        Task::Gaps { gaps } => {
            gaps.iter_mut().try_for_each(check_gap)?;
            let count = gaps.len();
            write_gaps(draft, count)
        }
        _ => check_choices(&draft.choices, &draft.correct),
    }
}

fn check_choices(choices: &[String], correct: &[String]) -> Result<(), Error> {
    if !matches!(choices.len(), 0 | 2..=MOST_CHOICES) {
        return Err(Error::new(Cause::ChoiceCount, choices.len()));
    }
    if choices.iter().any(String::is_empty) {
        return Err(Cause::EmptyChoice.into());
    }
    check_accepted(choices, correct)
}

fn check_accepted(choices: &[String], accepted: &[String]) -> Result<(), Error> {
    if accepted.is_empty() {
        return Err(Cause::NoKey.into());
    }
    if accepted.len().max(choices.len()) > MAX_ACCEPTED {
        return Err(Error::new(Cause::TooMany, MAX_ACCEPTED));
    }
    let unlisted = accepted
        .iter()
        .find(|answer| !choices.is_empty() && !choices.contains(answer));
    unlisted.map_or(Ok(()), |answer| Err(Error::quoting(Cause::BadKey, answer)))
}

fn check_items<'a>(mut texts: impl Iterator<Item = &'a String>, count: usize) -> Result<(), Error> {
    if !(2..=MAX_PARTS).contains(&count) {
        return Err(Error::new(Cause::ItemCount, count));
    }
    if texts.any(String::is_empty) {
        return Err(Cause::EmptyChoice.into());
    }
    Ok(())
}

fn check_pairs(pairs: &[(String, String)], spare: &mut Vec<String>) -> Result<(), Error> {
    check_items(
        pairs.iter().flat_map(|(left, right)| [left, right]),
        pairs.len(),
    )?;
    if spare.len() > MAX_PARTS {
        return Err(Error::new(Cause::ItemCount, spare.len()));
    }
    spare.retain(|text| !text.is_empty() && pairs.iter().all(|(_, right)| right != text));
    let repeated =
        (1..pairs.len()).find(|&at| pairs[..at].iter().any(|(left, _)| *left == pairs[at].0));
    repeated.map_or(Ok(()), |at| {
        Err(Error::quoting(Cause::Repeated, &pairs[at].0))
    })
}

fn check_gap(gap: &mut Gap) -> Result<(), Error> {
    gap.accepted.retain(|answer| !answer.is_empty());
    gap.choices.retain(|choice| !choice.is_empty());
    check_accepted(&gap.choices, &gap.accepted)
}

/// Leaves exactly one `___` for each gap. Where an importer has marked them, other lines are shortened.
fn write_gaps(draft: &mut Draft, count: usize) -> Result<(), Error> {
    let is_marked =
        draft.prompt.contains(GAP) || draft.code.as_ref().is_some_and(|code| code.contains(GAP));
    let line = if is_marked { "__" } else { "___" };
    let rewrite = |text: &mut String| {
        let mut written = String::with_capacity(text.len());
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once("___") {
            written.extend([before, line]);
            rest = after.trim_start_matches('_');
        }
        written.push_str(rest);
        // A gap that touched another, or an underscore, would run into it.
        for pair in [[GAP, GAP], [GAP, GAP], [GAP, '_'], ['_', GAP]] {
            written = written.replace(
                &String::from_iter(pair),
                &String::from_iter([pair[0], ' ', pair[1]]),
            );
        }
        *text = written.replace(GAP, "___");
    };
    draft.code_blocks.iter_mut().for_each(rewrite);
    let mut found = 0;
    for text in [&mut draft.prompt].into_iter().chain(&mut draft.code) {
        rewrite(text);
        found += text.matches("___").count();
    }
    if found != count || !(1..=MAX_PARTS).contains(&count) {
        return Err(Error::new(Cause::GapCount, count));
    }
    Ok(())
}

fn entry(draft: Draft, formulas: Vec<String>) -> Entry {
    let labels = references::labels_in_use(&draft.choices, &draft.labels);
    let refers = labels.is_some()
        || draft
            .choices
            .iter()
            .any(|choice| references::points_at_others(choice));
    let mut question = Question::new(draft.prompt, draft.choices, draft.correct);
    question.task = draft.task;
    question.code = draft.code;
    question.explanation = draft.explanation;
    question.wildcards = draft.wildcards && has_wildcard(&question);
    question.match_case = draft.match_case;
    question.keep_order = !question.choices.is_empty() && (draft.keep_order || refers);
    question.labels = labels.unwrap_or_default();
    question.picture_description = draft.picture_description;
    question.code_blocks = draft.code_blocks;
    question.formulas = formulas;
    for (answer, text) in draft.feedback {
        let mut feedback = Feedback::default();
        feedback.answer = answer;
        feedback.text = text;
        question.feedback.push(feedback);
    }
    let mut figures = Vec::new();
    for drafted in draft.figures {
        let mut figure = Figure::default();
        figure.beside = drafted.beside;
        figure.description = drafted.description;
        question.figures.push(figure);
        figures.push(drafted.picture);
    }
    Entry {
        question,
        line: 0,
        difficulty: draft.difficulty,
        language: draft.language,
        picture: draft.picture,
        web_picture: None,
        figures,
    }
}

/// An answer that is only `*` is surely the sign itself.
fn has_wildcard(question: &Question) -> bool {
    let is_pattern = |answer: &String| answer.contains('*') && answer.contains(|c| c != '*');
    match &question.task {
        Task::Gaps { gaps } => gaps
            .iter()
            .any(|gap| gap.choices.is_empty() && gap.accepted.iter().any(is_pattern)),
        _ => question.correct.iter().any(is_pattern),
    }
}
