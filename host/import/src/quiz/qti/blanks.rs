//! Boxes to fill in, as a typed question, a number or gaps.

use crate::quiz::draft::GAP;
use crate::quiz::exercise::{Exercise, Key, middle_and_reach};
use crate::quiz::rich::Rich;
use crate::{Cause, Error};
use parlour_protocol::quiz::Gap;
use std::collections::HashSet;

/// What one box or menu takes.
#[derive(Default)]
pub struct Blank {
    pub accepted: Vec<String>,
    pub choices: Vec<String>,
    /// The least and the most of each stretch of numbers that is right.
    pub ranges: Vec<(f64, f64)>,
    pub match_case: bool,
}

impl Blank {
    /// The number that it takes, and its tolerance. Several exact numbers are typed as texts.
    fn number(&mut self, warnings: &mut Vec<Error>) -> Option<(f64, f64)> {
        let width = |(low, high): &(f64, f64)| high - low;
        let ranges = self.ranges.iter().copied();
        let widest = ranges.rev().max_by(|a, b| width(a).total_cmp(&width(b)))?;
        let is_outside = |(low, high): &&(f64, f64)| *low < widest.0 || *high > widest.1;
        match self.ranges.iter().find(is_outside) {
            Some(_) if width(&widest) == 0.0 => {
                self.accepted = self.ranges.iter().map(|it| it.0.to_string()).collect();
                return None;
            }
            Some(&other) => {
                let (value, tolerance) = middle_and_reach(other);
                warnings.push(Error::new(
                    Cause::PartlyRead,
                    format!("{value} ± {tolerance}"),
                ));
            }
            None => {}
        }
        Some(middle_and_reach(widest))
    }
}

/// The question whose `prompt` has a [`GAP`] for each of `blanks`. One box after the question is
/// no gap in it.
pub fn exercise(mut prompt: Rich, mut blanks: Vec<Blank>) -> Exercise {
    for blank in &mut blanks {
        let mut seen = HashSet::new();
        blank.accepted.retain(|answer| seen.insert(answer.clone()));
        blank.ranges.dedup();
    }
    // One setting serves all the gaps, and it must not fail an answer that the file would pass.
    let words = || {
        blanks
            .iter()
            .filter(|it| it.choices.is_empty() && it.ranges.is_empty())
    };
    let mut exercise = Exercise {
        match_case: words().next().is_some() && words().all(|blank| blank.match_case),
        ..Exercise::default()
    };
    let before = prompt.text.trim_end().strip_suffix(GAP);
    let question = before
        .map(|it| it.trim_end_matches(' '))
        .filter(|it| it.is_empty() || it.ends_with(['\n', '?', ':', '？', '؟']));
    let length = question.map(str::len);
    match (&mut blanks[..], length) {
        ([blank], Some(length)) if blank.choices.is_empty() => {
            prompt.text.truncate(length);
            exercise.key = match blank.number(&mut exercise.warnings) {
                Some((value, tolerance)) => Key::Number { value, tolerance },
                None => Key::Typed(std::mem::take(&mut blank.accepted)),
            };
        }
        _ => {
            let gaps = blanks.into_iter().map(|it| gap(it, &mut exercise.warnings));
            exercise.key = Key::Gaps(gaps.collect());
        }
    }
    Exercise { prompt, ..exercise }
}

fn gap(mut blank: Blank, warnings: &mut Vec<Error>) -> Gap {
    let number = blank.number(warnings);
    let mut gap = Gap::new(blank.accepted);
    gap.choices = blank.choices;
    if let Some((value, tolerance)) = number {
        gap.accepted = vec![value.to_string()];
        gap.tolerance = Some(tolerance);
    }
    gap
}
