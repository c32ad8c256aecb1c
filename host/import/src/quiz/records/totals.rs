//! The row of totals at the foot of a sheet.

use super::layout::Layout;
use super::table::{Cell, Source, Table};
use super::{profile, wording};

/// Whether a record is "Total" at the foot of a sheet, with only figures where a question and its
/// answer would be.
pub fn is_totals(table: &Table, at: usize, layout: &Layout) -> bool {
    if table.source != Source::Sheet || at + 3 < table.records.len() {
        return false;
    }
    let record = &table.records[at];
    let answer = record.first_of(&layout.answer);
    let is_figure = |text: &str| profile::number(text.trim_end_matches(['%', ' '])).is_some();
    let has_choices = layout
        .choices
        .columns()
        .iter()
        .filter(|&&it| !record.cell(it).texts().all(is_figure))
        .count()
        > 1;
    let mut texts = record.cells.iter().flat_map(Cell::texts);
    let is_called_so = texts
        .find(|text| !is_figure(text))
        .is_some_and(wording::is_total);
    let prompt = record.first_of(&layout.prompt).joined(" ");
    let is_asked = !is_figure(&prompt) && !prompt.is_empty() && !wording::is_total(&prompt);
    (is_called_so || wording::is_total(&prompt))
        && !is_asked
        && answer
            .texts()
            .all(|it| is_figure(it) || wording::is_total(it))
        && !has_choices
}
