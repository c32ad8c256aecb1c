//! How a written answer lists labels: "A and C", "ACD", "(b) Paris".

use super::choices::{Choice, MAX_CHOICES, Picks, WAYS, Way, pick};
use crate::quiz::prose::label::places_of;
use crate::quiz::prose::words;

/// The place of each choice that `value` names, if it names all of three or more and nothing else.
pub fn sequence(value: &str, choices: &[Choice]) -> Option<Vec<usize>> {
    // In "c) ABD" the capitals are the choice's text.
    if value.contains(char::is_lowercase) && value.contains(char::is_uppercase) {
        return None;
    }
    let names = value.split_inclusive(|_| true);
    let names = names.filter(|name| name.starts_with(char::is_alphanumeric));
    let picks = names
        .take(choices.len() + 1)
        .map(|name| pick(name, Way::Label, choices));
    let picks: Vec<Picks> = picks
        .map(|pick| (pick != 0).then_some(pick))
        .collect::<Option<_>>()?;
    let named = picks.iter().fold(0, |all, pick| all | pick).count_ones() as usize;
    let is_whole = named > 2 && named == picks.len() && named == choices.len();
    is_whole.then(|| {
        picks
            .iter()
            .map(|pick| pick.trailing_zeros() as usize)
            .collect()
    })
}

/// Whether what follows the labels that were understood is more of them, as in "A - 2, B - 1", or
/// in "A, F" where there is no F. Half of such an answer would be a wrong one.
pub fn is_more_labels(remark: &str, after_number: bool) -> bool {
    let parts = || {
        remark
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
    };
    let is_letter = |part: &str| part.parse().is_ok_and(|c| places_of(c).next().is_some());
    let is_number = |part: &str| part.len() < 3 && part.parse::<u8>().is_ok();
    parts().all(|part| is_letter(part) || is_number(part))
        && parts().any(|part| is_letter(part) || after_number)
}

pub fn tidy(remark: &str) -> &str {
    let remark = remark.trim_start_matches(|c: char| " \t.,;:-–—)）]】。，|".contains(c));
    if remark.contains(char::is_alphanumeric) {
        remark
    } else {
        ""
    }
}

/// The label that `text` starts with, what follows it, and whether a sign closes it.
pub fn name_at<'a>(text: &'a str, choices: &[Choice]) -> Option<(&'a str, &'a str, bool)> {
    let text = text.trim_start_matches(['(', '（', '[', '【', '"', '\'', '*', ' ']);
    let end = match text.find(|c: char| !c.is_alphanumeric() || words::is_unspaced(c)) {
        Some(0) => text.chars().next()?.len_utf8(),
        end => end.unwrap_or(text.len()),
    };
    let (name, after) = text.split_at(end);
    let is_known = WAYS.iter().any(|&way| pick(name, way, choices) != 0);
    let body = after.trim_start_matches(['.', ')', '）', ']', '】', ':', '．', '"', '\'', '*']);
    let is_glued = after.starts_with(['+', '#', '-', '\'', '’', '.', '/', '%'])
        && after
            .chars()
            .nth(1)
            .is_some_and(|c| c == '+' || c.is_alphanumeric())
        && (name.starts_with(char::is_numeric)
            || after.starts_with(['-', '\'', '’'])
            || after.starts_with("++"));
    (is_known && !is_glued && after != "#")
        .then(|| (name, body.trim_start(), body.len() < after.len()))
}

/// Where the next label of a list starts, whether a comma or word leads to it, and whether that is "or".
pub fn joined<'a>(text: &'a str, last: &str, choices: &[Choice]) -> Option<(&'a str, bool, bool)> {
    let is_comma = |c| ",;&+/、，；和与".contains(c);
    let rest = text.trim_start_matches(|c| c == ' ' || is_comma(c));
    let is_next = |text: &str| {
        name_at(text, choices).is_some_and(|(name, _, _)| {
            name.starts_with(char::is_lowercase) == last.starts_with(char::is_lowercase)
                && name.starts_with(char::is_numeric) == last.starts_with(char::is_numeric)
        })
    };
    if let Some((word, after)) = rest.split_once(' ')
        && (word.chars().count() <= 3 || words::is_or(word))
        && word.chars().all(char::is_alphabetic)
        && word != "not"
        && is_next(after)
        // In "a e c" the middle one is "and", since it is out of order.
        && (!is_next(word) || word > after.trim_start())
    {
        return Some((after, true, words::is_or(&word.to_lowercase())));
    }
    is_next(rest).then(|| (rest, text.trim_start().starts_with(is_comma), false))
}

/// The labels in "ACD", and what follows them.
pub fn run_together<'a>(value: &'a str, choices: &[Choice]) -> Option<(Vec<&'a str>, &'a str)> {
    let value = value.trim_start_matches(['(', '（', '[']);
    let end = value.find(|c: char| !c.is_alphabetic() || words::is_unspaced(c));
    let (word, after) = value.split_at(end.unwrap_or(value.len()));
    let names: Vec<&str> = word.split_inclusive(|_| true).take(MAX_CHOICES).collect();
    let is_labelled = choices.iter().any(|choice| choice.label.is_some());
    let way = if is_labelled { Way::Label } else { Way::Place };
    let picks: Vec<Picks> = names.iter().map(|name| pick(name, way, choices)).collect();
    let all = picks.iter().fold(0, |all, pick| all | pick);
    let is_capitals = word.chars().all(char::is_uppercase);
    let is_list = names.len() > 1
        && all.count_ones() as usize == names.len()
        && match is_labelled {
            true => is_capitals || picks.is_sorted() && tidy(after).is_empty(),
            false => is_capitals && picks.is_sorted() && after.is_empty(),
        };
    is_list.then(|| (names, tidy(after)))
}
