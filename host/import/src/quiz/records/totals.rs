//! The row of totals at the foot of a sheet.

use super::layout::Layout;
use super::table::{Cell, Record, Source, Table};
use super::{profile, wording};

/// How many of the last records may be totals.
pub const FOOT: usize = 3;

fn is_figure(text: &str) -> bool {
    profile::number(text.trim_end_matches(['%', ' '])).is_some()
}

/// Whether a record's first words are "Total".
pub fn is_called_total(record: &Record) -> bool {
    let mut texts = record.cells.iter().flat_map(Cell::texts);
    texts
        .find(|text| !is_figure(text))
        .is_some_and(wording::is_total)
}

/// Whether a record is "Total" at the foot of a sheet, with only figures where a question and its
/// answer would be.
pub fn is_totals(table: &Table, at: usize, layout: &Layout) -> bool {
    if table.source != Source::Sheet || at + FOOT < table.records.len() {
        return false;
    }
    let record = &table.records[at];
    let answer = record.first_of(&layout.answer);
    let has_choices = layout
        .choices
        .columns()
        .iter()
        .filter(|&&it| !record.cell(it).texts().all(is_figure))
        .count()
        > 1;
    let is_called_so = is_called_total(record) || table.called_totals.contains(&record.line);
    let prompt = record.first_of(&layout.prompt).joined(" ");
    let is_asked = !is_figure(&prompt) && !prompt.is_empty() && !wording::is_total(&prompt);
    (is_called_so || wording::is_total(&prompt))
        && !is_asked
        && answer
            .texts()
            .all(|it| is_figure(it) || wording::is_total(it))
        && !has_choices
}
