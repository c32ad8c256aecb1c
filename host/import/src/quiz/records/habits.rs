//! What the records of a table have in common, which decides what one alone could not.

use super::layout::{Choices, Key, Layout};
use super::table::{Record, Table, filled};
use super::tally::{Given, KeyStyle, Tally};
use super::totals::is_totals;
use super::verdicts::Verdicts;
use super::{familiar, labels};
use crate::Error;
use crate::quiz::columns::Columns;

/// How a table's author writes.
pub struct Habits {
    pub keys: KeyStyle,
    /// Whether choices carry labels, so that "A. Smith, B. Jones" in one question is not taken for them.
    pub labels_choices: bool,
    /// Whether prompts carry numbers, which mean nothing once they are shuffled.
    pub numbers_prompts: bool,
    /// Whether `//` parts accepted answers, and is not a part of one.
    pub parts_with_slashes: bool,
    pub verdicts: Verdicts,
    pub is_template: bool,
}

impl Habits {
    pub fn of(table: &Table, layout: &Layout, stated: &Columns) -> Result<Self, Error> {
        let mut tally = Tally::default();
        let mut offers = 0;
        let mut labelled = 0;
        let mut answers = Vec::new();
        let counts =
            |&(at, record): &(usize, &Record)| !record.is_shifted && !is_totals(table, at, layout);
        for (_, record) in table.records.iter().enumerate().filter(counts) {
            let mut choices = layout.choices.of(record, &table.names);
            if filled(&choices) == 0 {
                answers.extend(
                    record
                        .first_of(&layout.answer)
                        .texts()
                        .next()
                        .map(|it| (record, it)),
                );
                continue;
            }
            let key = record.first_of(layout.key.columns());
            if matches!(layout.key, Key::Column(_)) && !key.is_empty() {
                tally.add(
                    key,
                    &choices,
                    &record.first_of(&layout.explanation).joined(" "),
                );
            }
            layout.key.mark(record, &layout.choices, &mut choices);
            offers += 1;
            labelled += usize::from(labels::of_choices(&choices).is_some());
        }
        let is_template = layout.is_familiar && familiar::is_template(&table.names);
        let given = Given {
            stated: stated.keys,
            is_familiar: layout.is_familiar,
            is_template,
            second_label: second_label(table, layout),
        };
        Ok(Self {
            keys: tally.settle(given)?,
            labels_choices: labelled * 3 > offers,
            numbers_prompts: !layout.is_familiar && numbers_prompts(table, layout),
            parts_with_slashes: !layout.is_familiar && parts_with_slashes(&answers),
            verdicts: Verdicts::of(layout, &answers),
            is_template,
        })
    }
}

fn numbers_prompts(table: &Table, layout: &Layout) -> bool {
    let is_numbered = |record: &&Record| {
        labels::without_number(&record.first_of(&layout.prompt).joined(" ")).is_some()
    };
    table.records.len() > 1
        && table.records.iter().filter(is_numbered).count() * 10 >= table.records.len() * 9
}

fn parts_with_slashes(answers: &[(&Record, &str)]) -> bool {
    let is_parted = |text: &str| {
        let is_words =
            |part: &str| part.matches(char::is_alphabetic).count() > 2 && !part.ends_with(':');
        text.split_once("//")
            .is_some_and(|(first, rest)| is_words(first) && is_words(rest))
    };
    let parted = answers.iter().filter(|(_, text)| is_parted(text)).count();
    parted > 2 && parted * 5 >= answers.len()
}

fn second_label(table: &Table, layout: &Layout) -> Option<char> {
    let Choices::Columns(columns) = &layout.choices else {
        return None;
    };
    table.names[*columns.get(1)?]
        .chars()
        .rfind(|c| c.is_alphanumeric())
}
