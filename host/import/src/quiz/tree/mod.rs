//! JSON and YAML of any shape, as records.

mod flatten;
mod gather;
mod hints;
mod items;
mod json;
mod node;
mod opentdb;
mod parts;
mod tuples;
mod yaml;

pub use json::is_json;
pub use yaml::is_yaml;

use super::options::Options;
use super::pack::{Format, Pack};
use super::reading::Reading;
use super::records::{self, Table};
use crate::{Cause, Error, Localised, paths};
use hints::Hints;
use node::Node;
use std::borrow::Cow;

/// Lower than for other formats: a tree needs many times its file's size in memory.
const MAX_BYTES: u64 = 32 << 20;

pub fn read_json(text: &str, options: Options, pack: &mut Pack) -> Result<(), Error> {
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    let list = json::as_list(&with_plain_spaces(text));
    let documents = json::parse(&list)?;
    match opentdb::items(&documents).filter(|_| options.columns.is_none()) {
        Some(items) => {
            pack.format = Format::OpenTriviaDb;
            opentdb::read(&items, pack)
        }
        None => read(&documents, options, pack),
    }
}

pub fn read_yaml(text: &str, options: Options, pack: &mut Pack) -> Result<(), Error> {
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    read(&yaml::parse(&with_plain_spaces(text))?, options, pack)
}

/// Text copied from a web page has no-break spaces, which neither format takes for spaces.
fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    match text.contains('\u{a0}') {
        true => text.replace('\u{a0}', " ").into(),
        false => text.into(),
    }
}

/// Lends the records of a JSON or YAML text to `take`: a table for each kind of object.
pub fn with_tables<T>(
    text: &str,
    format: Format,
    language: &str,
    take: impl FnOnce(&[Table]) -> T,
) -> Result<T, Error> {
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    let text = with_plain_spaces(text);
    let list;
    let documents = if format == Format::Yaml {
        yaml::parse(&text)?
    } else {
        list = json::as_list(&text);
        json::parse(&list)?
    };
    let hints = Hints::default();
    let gathered = gather::gather(&documents, &hints);
    Ok(take(&flatten::tables(&gathered, &hints, language)))
}

fn read(documents: &Node, options: Options, pack: &mut Pack) -> Result<(), Error> {
    let stated = &options.columns.cloned().unwrap_or_default();
    let hints = Hints::default();
    let gathered = gather::gather(documents, &hints);
    let mut tables = flatten::tables(&gathered, &hints, options.language.unwrap_or("en"));
    stated.check_sheets(&vec![""; tables.len()])?;
    let mut readings: Vec<Reading> = Vec::new();
    let mut refused: Vec<(&Table, Error)> = Vec::new();
    for (number, table) in (1..).zip(&mut tables) {
        let Some(stated) = stated.of_sheet("", number) else {
            refused.push((table, Cause::NoHeader.into()));
            continue;
        };
        let layout =
            records::hold_out(table, stated).and_then(|()| records::infer_layout(table, stated));
        match layout.and_then(|layout| records::read(table, &layout, options.folder, stated, pack))
        {
            Ok(reading) => readings.push(reading),
            Err(error) if error.cause == Cause::TooMany => return Err(error),
            Err(error) => refused.push((table, error.at(table.records[0].line))),
        }
    }
    let is_no_quiz = |error: &Error| error.cause == Cause::NoHeader;
    refused.sort_by_key(|(table, error)| (is_no_quiz(error), usize::MAX - table.records.len()));
    let Some(mut reading) = readings.into_iter().reduce(Reading::and) else {
        let first = refused.into_iter().next().map(|(_, error)| error);
        return Err(first
            .filter(|error| !is_no_quiz(error))
            .unwrap_or(Cause::NoFields.into()));
    };
    for (table, error) in refused {
        if is_no_quiz(&error) {
            reading.leave_unused(table.columns().map(|column| table.shown(column)));
        } else {
            let lines = table.records.iter().map(|record| Some(record.line));
            pack.skipped.extend(lines.map(|line| Error {
                line,
                ..error.clone()
            }));
        }
    }
    pack.reading = reading;
    pack.title = gathered
        .title
        .map(|title| Localised::from(title.to_owned()));
    pack.questions.sort_by_key(|entry| entry.line);
    Ok(())
}
