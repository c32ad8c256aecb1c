//! Readings that nothing proves. They are only ever shown, for the user to confirm or correct.

use super::layout::{Choices, Key, Layout};
use super::names::Role;
use super::survey::Survey;
use super::table::Table;
use super::{extras, sources, wrong_ones};
use crate::quiz::columns::Columns;
use crate::quiz::draft::MOST_CHOICES;

/// How many columns are tried as the key, which bounds the work on a wide sheet.
const MAX_KEYS: usize = 6;

/// The likeliest first.
pub fn guesses(table: &Table) -> Vec<Layout> {
    let Ok(survey) = Survey::of(table, &Columns::default()) else {
        return Vec::new();
    };
    let Some(prompt) = survey.prompt(&[]).or_else(|| wordiest(&survey)) else {
        return Vec::new();
    };
    let keys = keys(&survey, prompt);
    let mut ways: Vec<(Choices, Key)> = Vec::new();
    for &key in &keys {
        ways.extend(choices(&survey, prompt, Some(key)).map(|it| (it, Key::Column(vec![key]))));
    }
    // A column that is called the answer, and points at no choice, may stand beside wrong ones.
    if let Some(&right) = keys.first().filter(|&&it| is_named_key(&survey, it)) {
        let profile = &survey.profiles[right];
        let may_be_answer = profile.labels < 0.5 || profile.numbers > 0.5;
        let wrong = choices(&survey, prompt, Some(right)).filter(|_| may_be_answer);
        ways.extend(wrong.map(|it| wrong_ones::beside(right, it.columns())));
    }
    let mut answer = keys.first().copied();
    match choices(&survey, prompt, None)
        .filter(|_| !keys.iter().any(|&it| is_named_key(&survey, it)))
    {
        // "Option 1" is no likelier to be right than any other.
        Some(named) if survey.roles[named.columns()[0]] == Role::Choice => {
            ways.push((named, Key::Own))
        }
        Some(Choices::Columns(run)) => ways.push(wrong_ones::beside(run[0], &run[1..])),
        Some(list) => ways.push((list, Key::Own)),
        None => answer = answer.or(free(&survey, prompt, None).first().copied()),
    }
    let mut layouts: Vec<Layout> = ways
        .into_iter()
        .map(|(choices, key)| Layout {
            choices,
            key,
            ..Layout::default()
        })
        .collect();
    if layouts.is_empty() {
        layouts.push(Layout {
            answer: Vec::from_iter(answer),
            ..Layout::default()
        });
    }
    for layout in &mut layouts {
        layout.prompt = vec![prompt];
        extras::add(&survey, layout);
    }
    layouts
}

fn wordiest(survey: &Survey) -> Option<usize> {
    let letters = |column: usize| {
        let profile = &survey.profiles[column];
        profile.length * profile.filled * (1.0 - profile.lists)
    };
    let columns = survey.table.columns().rev();
    columns.max_by(|&one, &other| letters(one).total_cmp(&letters(other)))
}

fn is_named_key(survey: &Survey, column: usize) -> bool {
    matches!(survey.roles[column], Role::Key | Role::Answer)
        && !survey.in_family(column)
        && survey.profiles[column].lists < 0.5
}

/// The columns that are called the key, and then those of single letters or digits.
fn keys(survey: &Survey, prompt: usize) -> Vec<usize> {
    let may_be = |&column: &usize| {
        let profile = &survey.profiles[column];
        let is_labels = profile.labels > 0.7 && !profile.is_serial && !profile.is_constant;
        let is_free = survey.roles[column] == Role::Unknown && !survey.in_family(column);
        column != prompt && (is_named_key(survey, column) || (is_labels && is_free))
    };
    let mut keys: Vec<usize> = survey.table.columns().rev().filter(may_be).collect();
    keys.sort_by_key(|&column| !is_named_key(survey, column));
    keys.truncate(MAX_KEYS);
    keys
}

/// The columns that could hold choices, those after the prompt first.
fn free(survey: &Survey, prompt: usize, key: Option<usize>) -> Vec<usize> {
    let after = prompt + 1..survey.roles.len();
    let before = (0..prompt).filter(|&it| !survey.profiles[it].is_serial);
    let columns = after.chain(before).filter(|&it| Some(it) != key);
    columns.filter(|&it| survey.may_be_choice(it)).collect()
}

fn choices(survey: &Survey, prompt: usize, key: Option<usize>) -> Option<Choices> {
    let is_apart = |choices: &Choices| {
        let mut columns = choices.columns().iter();
        columns.all(|&it| it != prompt && Some(it) != key)
    };
    let evident = sources::evident(survey, Some(prompt))
        .into_iter()
        .find(is_apart);
    let longest_run = || {
        let runs = sources::runs(survey, prompt, key).into_iter();
        runs.rev().max_by_key(Vec::len)
    };
    let scattered = || {
        let mut columns = free(survey, prompt, key);
        columns.retain(|&it| it > prompt);
        columns.truncate(MOST_CHOICES);
        (columns.len() > 2).then_some(columns)
    };
    evident.or_else(|| longest_run().or_else(scattered).map(Choices::Columns))
}
