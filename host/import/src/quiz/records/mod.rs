//! The one reading of records, whether they are a sheet's rows or the objects of JSON or YAML.
//!
//! A [`survey`] measures the columns; [`candidates`] tries each key against each of the [`sources`]
//! of choices; [`rivals`] picks one or refuses; [`infer`] makes it a [`Layout`]; and [`question`]
//! applies that to each record.

mod answers;
mod candidates;
mod extras;
pub mod familiar;
mod families;
mod guesses;
mod habits;
mod html;
mod infer;
mod joins;
mod keys;
pub mod labels;
mod layout;
mod lists;
pub mod marks;
pub mod names;
mod profile;
mod question;
mod rivals;
mod sources;
mod stacks;
mod stated;
mod survey;
mod table;
mod tally;
mod totals;
mod two_sided;
mod verdicts;
mod vocabulary;
pub mod wording;
mod wrong_ones;

pub use guesses::guesses;
pub use infer::infer_layout;
pub use joins::joined;
pub use layout::{Choices, Key, Layout};
pub use lists::MAX_PARTS;
pub use stacks::unstacked;
pub use stated::hold_out;
pub use table::{Cell, Item, Record, Source, Table, letters};

use super::columns::Columns;
use super::pack::{Checked, Pack};
use super::reading::Reading;
use crate::{Cause, Error, parallel};
use habits::Habits;
use html::Html;
use question::Reader;
use std::path::Path;
use totals::is_totals;

/// Adds a table's questions to the pack, and says how they were read.
pub fn read(
    table: &Table,
    layout: &Layout,
    folder: Option<&Path>,
    stated: &Columns,
    pack: &mut Pack,
) -> Result<Reading, Error> {
    let first_line = table.records.first().map_or(1, |record| record.line);
    let habits = &Habits::of(table, layout, stated).map_err(|error| error.at(first_line))?;
    for &line in &table.passed_over {
        pack.warn(Error::from(Cause::Stray).at(line));
    }
    let reader = Reader {
        table,
        layout,
        habits,
        html: Html::of(table, layout),
        folder,
        all_needed: stated.all_needed,
    };

    let questions = parallel::map(&table.records, |record| {
        holds_question(record, layout).then(|| Checked::new(record.line, reader.question(record)))
    });
    for ((at, record), question) in table.records.iter().enumerate().zip(questions) {
        if is_totals(table, at, layout) {
            pack.warn(Error::from(Cause::Stray).at(record.line));
        } else if let Some(question) = question {
            pack.push_quoting(question, || Some(table.quoted(record)))?;
        }
    }
    pack.has_columns = true;
    Ok(layout.reading(table, reader.habits.keys.method))
}

/// Whether `layout` finds a right choice in a record, which is then no header.
pub fn explains(table: &Table, layout: &Layout, record: &Record) -> bool {
    let mut choices = layout.choices.of(record, &table.names);
    layout.key.mark(record, &layout.choices, &mut choices);
    let mut tally = tally::Tally::default();
    tally.add(record.first_of(layout.key.columns()), &choices, "");
    let right = choices.iter().filter(|it| it.right == Some(true)).count();
    !record.is_shifted && (tally.readable > 0 || (1..choices.len()).contains(&right))
}

/// Templates come with numbered empty rows and a row of instructions.
fn holds_question(record: &Record, layout: &Layout) -> bool {
    let prompt = record.first_of(&layout.prompt).joined(" ");
    let key = record.first_of(layout.key.columns()).joined(" ");
    let is_empty = prompt.is_empty()
        && record.first_of(layout.choices.columns()).is_empty()
        && (layout.choices != Choices::None || record.first_of(&layout.answer).is_empty());
    !is_empty
        && !prompt.starts_with("Text of the question")
        && !key.starts_with("The correct option")
}
