//! The sheets of a workbook, or the tables of a document, as one pack.

use super::chapters::Chapters;
use super::header::{self, Origin, Understood};
use super::key_sheet;
use super::rows::{Row, Sheet};
use crate::quiz::columns::Columns;
use crate::quiz::pack::Pack;
use crate::quiz::reading::{Reading, quoted};
use crate::quiz::records;
use crate::{Cause, Error};
use std::path::Path;

/// A sheet that has a reading.
struct Quiz<'a> {
    sheet: &'a Sheet,
    is_sure: bool,
}

/// Reads every sheet that holds questions, and names the others. It is an error if none does.
pub fn read_sheets(
    sheets: &[Sheet],
    folder: Option<&Path>,
    stated: Option<&Columns>,
    pack: &mut Pack,
) -> Result<(), Error> {
    let stated = &stated.cloned().unwrap_or_default();
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    stated.check_sheets(&names)?;
    // What is said of a sheet of questions counts the columns of its key sheet after its own.
    let joined = stated
        .tells_sheets_apart()
        .then(|| with_keys_joined(sheets));
    let sheets = joined.as_ref().and_then(Option::as_deref).unwrap_or(sheets);

    let mut quizzes: Vec<Chapters<Quiz>> = Vec::new();
    let mut refused: Vec<(&Sheet, Error)> = Vec::new();
    let mut skipped = Vec::new();
    for (number, sheet) in (1..).zip(sheets).filter(|(_, it)| !it.rows.is_empty()) {
        let Some(own) = stated.of_sheet(&sheet.name, number) else {
            skipped.push(quoted(&sheet.name));
            continue;
        };
        match header::find(&sheet.rows, Origin::Workbook, own) {
            Ok(found) => {
                let is_sure = found.is_sure() || stated.only_of(&sheet.name, number).is_some();
                Chapters::new(Quiz { sheet, is_sure }, found, own).add_to(&mut quizzes);
            }
            Err(error) => refused.push((sheet, error)),
        }
    }
    let keyed = with_key_sheet(sheets, &refused).filter(|_| joined.is_none());
    if let Some(keyed) = &keyed
        && let Ok(found) = header::find(&keyed.rows, Origin::Workbook, stated)
    {
        quizzes.retain(|quiz| !keyed.has(quiz.sheets[0].sheet));
        refused.retain(|(sheet, _)| !keyed.has(sheet));
        let quiz = Quiz {
            sheet: keyed.sheets[0],
            is_sure: found.is_sure(),
        };
        quizzes.push(Chapters::new(quiz, found, stated));
    }
    let has_sure = quizzes.iter().any(|quiz| quiz.sheets[0].is_sure)
        || refused.iter().any(|(_, it)| it.cause == Cause::NoKey);
    let mut readings: Vec<Reading> = Vec::new();
    for quiz in &quizzes {
        let Understood { table, layout, .. } = &quiz.found;
        let Quiz { sheet, is_sure } = quiz.sheets[0];
        let read = match has_sure && !is_sure {
            true => Err(Cause::NoHeader.into()),
            false => records::read(table, layout, folder, quiz.stated, pack),
        };
        match read {
            Ok(reading) => readings.push(reading),
            Err(error) if error.cause == Cause::TooMany => return Err(error),
            Err(error) => refused.push((sheet, error)),
        }
    }
    refused.sort_by_key(|(_, error)| error.cause == Cause::NoHeader);
    let Some(reading) = readings.into_iter().reduce(Reading::and) else {
        return Err(refused
            .into_iter()
            .next()
            .map_or(Cause::NoQuestions.into(), |(_, error)| error));
    };
    pack.reading = reading;
    pack.reading.leave_unused(skipped);
    for (sheet, error) in refused {
        pack.warn(Error::quoting(Cause::SheetUnused, &sheet.name));
        pack.skipped
            .extend(Some(error).filter(|error| error.cause != Cause::NoHeader));
    }
    Ok(())
}

/// If one sheet has the answers to another: the sheets, with its cells moved beside their questions.
pub fn with_keys_joined(sheets: &[Sheet]) -> Option<Vec<Sheet>> {
    let unstated = Columns::default();
    let refusal = |sheet: &Sheet| header::find(&sheet.rows, Origin::Workbook, &unstated).err();
    let refused = sheets.iter().filter_map(|it| Some((it, refusal(it)?)));
    let keyed = with_key_sheet(sheets, &refused.collect::<Vec<_>>())?;
    let joined = |sheet: &Sheet| Sheet {
        name: sheet.name.clone(),
        rows: match keyed.has(sheet) {
            true if std::ptr::eq(sheet, keyed.sheets[0]) => keyed.rows.clone(),
            true => Vec::new(),
            false => sheet.rows.clone(),
        },
    };
    Some(sheets.iter().map(joined).collect())
}

/// Questions and their answers, from a sheet each.
struct Keyed<'a> {
    sheets: [&'a Sheet; 2],
    rows: Vec<Row>,
}

impl Keyed<'_> {
    fn has(&self, sheet: &Sheet) -> bool {
        self.sheets.iter().any(|it| std::ptr::eq(*it, sheet))
    }
}

/// The one sheet that lacks a key, with the one that has it. Among more, either could be mistaken.
fn with_key_sheet<'a>(sheets: &'a [Sheet], refused: &[(&'a Sheet, Error)]) -> Option<Keyed<'a>> {
    let keyless = refused.iter().filter(|(_, it)| it.cause == Cause::NoKey);
    let [&(questions, _)] = keyless.collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut joined = sheets.iter().filter_map(|key| {
        Some(Keyed {
            rows: key_sheet::joined(questions, key)?,
            sheets: [questions, key],
        })
    });
    joined.next().filter(|_| joined.next().is_none())
}
