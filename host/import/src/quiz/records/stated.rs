//! Finds the columns that the user names, and holds out those that are to be ignored.

use super::table::{Cell, Source, Table, letters};
use super::totals;
use crate::quiz::columns::{self, Columns};
use crate::quiz::table::rows::MAX_COLUMNS;
use crate::{Cause, Error};

/// In a sheet, a capital is a column's letter even where another column is headed by it.
pub fn column(table: &Table, name: &str) -> Result<usize, Error> {
    let lettered = |name: &str| table.columns().find(|&column| letters(column) == name);
    let lower = name.to_lowercase();
    let named = || table.names.iter().position(|it| it.to_lowercase() == lower);
    let numbered = || {
        let number = columns::numbered(name)?;
        table.columns().nth(number.checked_sub(1)?)
    };
    let found = match table.source {
        Source::Sheet => lettered(name)
            .or_else(named)
            .or_else(|| lettered(&name.to_uppercase())),
        Source::Tree => named().or_else(|| lettered(name)),
    };
    let found = found.or_else(numbered);
    found.ok_or_else(|| Error::quoting(Cause::NoColumn, name))
}

/// The columns of names and ranges such as `D:F`, in their order.
pub fn ranges(table: &Table, names: &[String]) -> Result<Vec<usize>, Error> {
    ranges_by(names, |name| column(table, name))
}

fn ranges_by(
    names: &[String],
    column: impl Fn(&str) -> Result<usize, Error>,
) -> Result<Vec<usize>, Error> {
    let mut columns = Vec::new();
    for name in names {
        let (first, last) = name.split_once(':').unwrap_or((name, name));
        let range = column(first.trim())?..=column(last.trim())?;
        if range.is_empty() {
            return Err(Error::quoting(Cause::BadColumns, name));
        }
        columns.extend(range);
    }
    Ok(columns)
}

/// Empties the columns that the user says to ignore, so that no reading can find a use for them.
pub fn hold_out(table: &mut Table, stated: &Columns) -> Result<(), Error> {
    if stated.ignore.is_empty() {
        return Ok(());
    }
    // A stray cell may lie to the right of the table.
    let find = |name: &str| {
        let beyond =
            || (0..MAX_COLUMNS).find(|&it| table.source == Source::Sheet && letters(it) == name);
        column(table, name).or_else(|error| beyond().ok_or(error))
    };
    let mut ignored = Vec::new();
    for name in &stated.ignore {
        match ranges_by(std::slice::from_ref(name), find) {
            Err(error) if stated.is_kept && error.cause == Cause::NoColumn => {}
            columns => ignored.extend(columns?),
        }
    }
    ignored.retain(|column| table.columns().contains(column));
    if let Some(&column) = with_parts(table, stated)?
        .iter()
        .find(|it| ignored.contains(it))
    {
        let both = format!("ignore={}", table.address(column));
        return Err(Error::quoting(Cause::BadColumns, &both));
    }

    let foot = table.records.iter().rev().take(totals::FOOT);
    let called_totals = foot.filter(|record| totals::is_called_total(record));
    table.called_totals = called_totals.map(|record| record.line).collect();
    for &column in &ignored {
        let mut held_something = false;
        for cell in table
            .records
            .iter_mut()
            .filter_map(|it| it.cells.get_mut(column))
        {
            held_something |= !std::mem::replace(cell, Cell::EMPTY).is_empty();
        }
        if held_something {
            table.unused.push(table.shown(column));
        }
    }
    table.held_out = ignored;
    Ok(())
}

fn with_parts(table: &Table, stated: &Columns) -> Result<Vec<usize>, Error> {
    let mut columns = ranges(table, &stated.choices)?;
    columns.extend(ranges(table, &stated.wrong)?);
    let single = [
        &stated.prompt,
        &stated.answer,
        &stated.explanation,
        &stated.picture,
    ];
    for name in single.into_iter().flatten() {
        columns.push(column(table, name)?);
    }
    Ok(columns)
}
