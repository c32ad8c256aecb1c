//! A question with nothing left that tells its key.
//!
//! What is left depends only on what a player sees. So whatever is shuffled is sorted first, and the
//! shuffle's seed need be no secret.

use crate::marking::takes_number;
use crate::names::is_only_a_picture;
use parlour_protocol::Rng;
use parlour_protocol::quiz::{Gap, Question, Task};
use std::collections::HashMap;

/// The two halves of a sealed question.
#[derive(Clone, Debug, PartialEq)]
pub struct Sealed {
    /// What a pupil is given.
    pub asked: Question,
    /// What [marks](crate::mark) the answers to that.
    pub key: Question,
}

/// What a choice says of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// Nothing.
    None,
    /// It speaks of them all, as "None of the above" does, and has to come after them.
    ToAll,
    /// It speaks of some by their places.
    ByPlace,
}

impl Sealed {
    /// Takes `question` apart. An author's wish to keep the order is not heeded, since a sheet puts the
    /// right answer first.
    pub fn new(question: &Question, reference: fn(&str) -> Reference, rng: &mut Rng) -> Self {
        let is_in_order = question.is_true_false()
            || !question.labels.is_empty()
            || question
                .choices
                .iter()
                .any(|it| reference(it) == Reference::ByPlace);
        let mut key = match is_in_order {
            true => question.clone(),
            false => with_pictures_renumbered(question),
        };
        // A pupil's answer lists the partners in the order of the left side, so the key's must be the same.
        if let Task::Match { pairs, .. } = &mut key.task {
            pairs.sort();
            rng.shuffle(pairs);
        }
        // Built up from nothing, so that a field which is added later is left out.
        let mut asked = Question::new(&key.prompt, key.choices.clone(), Vec::new());
        asked.code.clone_from(&key.code);
        asked.picture.clone_from(&key.picture);
        asked.lacks_picture = key.lacks_picture;
        asked.labels.clone_from(&key.labels);
        asked.keep_order = is_in_order;
        if !is_in_order {
            let choices = asked.choices.into_iter();
            let (free, mut last): (Vec<_>, Vec<_>) =
                choices.partition(|it| reference(it) == Reference::None);
            last.sort();
            asked.keep_order = !last.is_empty();
            asked.choices = [jumbled(free, rng), last].concat();
        }
        asked.task = keyless(&key.task, rng);
        add_what_its_texts_need(&mut asked, &key);
        Self { asked, key }
    }
}

fn jumbled(mut texts: Vec<String>, rng: &mut Rng) -> Vec<String> {
    texts.sort();
    rng.shuffle(&mut texts);
    texts
}

fn keyless(task: &Task, rng: &mut Rng) -> Task {
    match task {
        Task::Number { .. } => Task::Number {
            value: 0.0,
            tolerance: 0.0,
        },
        Task::Order { items } => Task::Order {
            items: jumbled(items.clone(), rng),
        },
        Task::Match { pairs, spare } => {
            let rights = pairs.iter().map(|pair| &pair.1).chain(spare);
            let mut rights: Vec<_> = rights.cloned().collect();
            // How often a text is used, or that it is not, would be a hint.
            rights.sort();
            rights.dedup();
            let rights = jumbled(rights, rng);
            let lefts = pairs.iter().map(|pair| pair.0.clone());
            Task::Match {
                pairs: lefts.zip(rights.iter().cloned().cycle()).collect(),
                spare: rights.into_iter().skip(pairs.len()).collect(),
            }
        }
        Task::Gaps { gaps } => {
            let blank = |gap: &Gap| {
                let mut blank = Gap::default();
                blank.choices = jumbled(gap.choices.clone(), rng);
                blank.tolerance = takes_number(gap).then_some(0.0);
                blank
            };
            Task::Gaps {
                gaps: gaps.iter().map(blank).collect(),
            }
        }
        other => other.clone(),
    }
}

/// An answer that is only a picture has its place in the file for a text. It gets its hash's rank.
fn with_pictures_renumbered(question: &Question) -> Question {
    let mut renumbered = question.clone();
    let mut figures: Vec<_> = question.figures.iter().collect();
    figures.retain(|it| is_only_a_picture(question, &it.beside));
    figures.sort_by_key(|it| &it.picture.hash);
    let is_worded = |text: &String| {
        !is_only_a_picture(question, text) && texts_of(question).any(|it| it == text)
    };
    let numbers = (1..).map(|it| format!("({it})"));
    let names: HashMap<_, _> = (figures.iter().map(|it| &it.beside))
        .zip(numbers.filter(|it| !is_worded(it)))
        .collect();
    let of_task: Vec<&mut String> = match &mut renumbered.task {
        Task::Order { items } => items.iter_mut().collect(),
        Task::Match { pairs, spare } => {
            let sides = pairs.iter_mut().flat_map(|(left, right)| [left, right]);
            sides.chain(spare).collect()
        }
        _ => Vec::new(),
    };
    let texts = (renumbered.choices.iter_mut())
        .chain(&mut renumbered.correct)
        .chain(renumbered.feedback.iter_mut().map(|it| &mut it.answer))
        .chain(renumbered.figures.iter_mut().map(|it| &mut it.beside))
        .chain(of_task);
    for text in texts {
        if let Some(name) = names.get(text) {
            text.clone_from(name);
        }
    }
    renumbered
}

/// The texts that are shown while it is open.
fn texts_of(question: &Question) -> impl Iterator<Item = &String> {
    let of_task: Vec<_> = match &question.task {
        Task::Order { items } => items.iter().collect(),
        Task::Match { pairs, spare } => {
            let sides = pairs.iter().flat_map(|(left, right)| [left, right]);
            sides.chain(spare).collect()
        }
        Task::Gaps { gaps } => gaps.iter().flat_map(|gap| &gap.choices).collect(),
        _ => Vec::new(),
    };
    let asking = [&question.prompt].into_iter().chain(&question.code);
    asking.chain(&question.choices).chain(of_task)
}

/// The other formulas, code and pictures belong to the key or the explanation. A picture's description
/// says what it shows, which is often the answer.
fn add_what_its_texts_need(asked: &mut Question, key: &Question) {
    let used = |listed: &[String], is_in: fn(&str, &str) -> bool| {
        let mut used = listed.to_vec();
        used.retain(|part| texts_of(asked).any(|text| is_in(text, part)));
        used.sort();
        used.dedup();
        used
    };
    let formulas = used(&key.formulas, |text, it| text.contains(&format!("${it}$")));
    let code_blocks = used(&key.code_blocks, |text, code| {
        let mut places = text.match_indices(code.trim());
        places.any(|(start, code)| {
            let before = text[..start].trim_end_matches([' ', '\t']);
            let after = &text[start + code.len()..];
            (before.is_empty() || before.ends_with('\n'))
                && (after.is_empty() || after.starts_with('\n'))
        })
    });
    let mut figures = key.figures.clone();
    figures.retain(|figure| texts_of(asked).any(|text| *text == figure.beside));
    figures.sort_by(|a, b| a.beside.cmp(&b.beside));
    figures.iter_mut().for_each(|it| it.description.clear());
    asked.formulas = formulas;
    asked.code_blocks = code_blocks;
    asked.figures = figures;
}

#[cfg(test)]
mod tests;
