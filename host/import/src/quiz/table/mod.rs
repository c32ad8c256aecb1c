//! Rows and columns as records: CSV and its kin, word lists, and the sheets of a workbook.

pub mod chapters;
pub mod delimited;
pub mod header;
mod key_sheet;
mod own_sign;
pub mod rows;
mod sheets;
mod stacked;
mod statements;
mod terms;
mod typed;

pub use sheets::{read_sheets, with_keys_joined};

use super::columns::{Columns, Separator};
use super::pack::{MAX_QUESTIONS, Pack};
use super::records::{self, Choices};
use crate::{Cause, Error};
use header::{Origin, Understood};
use rows::{MAX_ROWS, Row};
use std::path::Path;

/// How much of a text its separator is judged by: bytes, and rows.
const TOP: (usize, usize) = (64 << 10, 120);

/// How well a text passes for a sheet of questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is no sheet.
    None,
    /// It has rows and columns, though perhaps no questions: the reader can at least say why.
    Shape,
    /// Its values show a key. A format that finds questions of its own wins over this.
    Values,
    /// It has a header that names the questions and their key. Only TOML wins over this.
    Header,
}

/// How a text is cut into cells.
#[derive(Clone, Copy)]
enum Cut {
    At(u8),
    OwnSign,
    WordList,
    Stacked,
    Statements,
}

impl Cut {
    fn rows(self, text: &str, most: usize) -> Vec<Row> {
        let mut rows = match self {
            Cut::At(separator) => return delimited::rows(text, separator, most),
            Cut::OwnSign => own_sign::rows(text),
            Cut::WordList => terms::rows(text),
            Cut::Stacked => stacked::rows(text),
            Cut::Statements => statements::rows(text),
        }
        .unwrap_or_default();
        rows.truncate(most);
        rows
    }
}

/// How well the top of a text passes for a sheet.
pub fn fit(top: &str) -> Fit {
    best_cut(top, &Columns::default()).0
}

/// Whether a text is a list of statements with their verdicts.
pub fn is_statements(text: &str) -> bool {
    let top = &text[..text.floor_char_boundary(TOP.0)];
    let rows = Cut::Statements.rows(top, TOP.1);
    judge(&rows, Cut::Statements, &Columns::default()).0 >= Fit::Values
}

fn best_cut(text: &str, stated: &Columns) -> (Fit, Cut) {
    let top = &text[..text.floor_char_boundary(TOP.0)];
    if is_statements(top) {
        return (Fit::Values, Cut::Statements);
    }
    // Of equals, the last wins.
    let cuts = [Cut::WordList]
        .into_iter()
        .chain(delimited::SEPARATORS.map(Cut::At))
        .chain([Cut::OwnSign]);
    let judged = cuts.map(|cut| (judge(&cut.rows(top, TOP.1), cut, stated), cut));
    let rare = delimited::RARE_SEPARATORS
        .into_iter()
        .filter(|&sign| is_on_every_line(top, sign) && !own_sign::has_part(top, sign))
        .map(Cut::At)
        .chain([Cut::Stacked]);
    let rare = rare.map(|cut| (judge(&cut.rows(top, TOP.1), cut, stated), cut));
    let has_choices =
        |((fit, choices, _), _): &((Fit, usize, usize), Cut)| *fit >= Fit::Values && *choices > 1;
    let best = rare
        .filter(has_choices)
        .chain(judged)
        .max_by_key(|(score, _)| *score);
    best.map_or((Fit::None, Cut::At(b',')), |((fit, ..), cut)| (fit, cut))
}

/// Whether nearly every line has enough of `sign` to part a question, two choices and a key.
fn is_on_every_line(top: &str, sign: u8) -> bool {
    let lines = || {
        top.lines()
            .filter(|line| !line.trim().is_empty())
            .take(TOP.1)
    };
    let is_cut = |line: &&str| line.bytes().filter(|&byte| byte == sign).count() > 2;
    lines().filter(is_cut).count() * 10 >= lines().count() * 9
}

/// How well rows fit; then, to tell equals apart, how many choices they have and how many are even.
fn judge(rows: &[Row], cut: Cut, stated: &Columns) -> (Fit, usize, usize) {
    let cells = header::usual(rows, |row| row.cells.len());
    let even = rows
        .iter()
        .filter(|row| cells > 1 && row.cells.len() == cells)
        .count();
    let is_even = even * 10 >= rows.len() * 8 && even > 0;
    let wide = rows.iter().filter(|row| row.cells.len() > 2).count();
    let shape = if wide * 2 > rows.len() {
        Fit::Shape
    } else {
        Fit::None
    };
    if rows.iter().all(|row| row.cells.len() < 2) {
        return (Fit::None, 0, 0);
    }
    let found = match header::find(rows, Origin::Text, stated) {
        Ok(found) => found,
        Err(error) if is_even && error.cause != Cause::NoHeader && cells > 2 => {
            return (Fit::Values, 1, even);
        }
        Err(_) => return (shape, 0, even),
    };
    let choices = found.layout.choices.columns().len();
    let has_names = found.table.has_names();
    let fit = match cut {
        // A line that is neither a choice nor the key would be a lost part of the prompt.
        Cut::Stacked if choices + 2 != cells => Fit::None,
        // A Markdown table may be a part of some other quiz.
        Cut::At(b'|') if found.layout.is_familiar => Fit::Values,
        Cut::At(_) if found.layout.is_familiar => Fit::Header,
        Cut::At(b',' | b';' | b'\t') if has_names && is_even && even > 1 && choices > 0 => {
            Fit::Header
        }
        _ if choices > 0 && (is_even || shape == Fit::Shape) => Fit::Values,
        // Any lines with one comma each have two sides.
        Cut::At(b',' | b';') if !has_names && !is_two_sided_list(&found) => shape,
        _ if is_even && (even > 1 || has_names) => Fit::Values,
        _ => shape,
    };
    (fit, choices + usize::from(has_names), even)
}

fn is_two_sided_list(found: &Understood) -> bool {
    let records = &found.table.records;
    let is_entry = |record: &&records::Record| {
        let front = record.text(found.layout.prompt[0]);
        let mut sides = [front]
            .into_iter()
            .chain(record.first_of(&found.layout.answer).texts());
        records::wording::asks(front) || sides.any(super::draft::is_typeable)
    };
    records.iter().filter(is_entry).count() * 10 >= records.len() * 7
}

/// A text's rows, and what stands between their cells.
pub fn text_rows(text: &str, stated: &Columns) -> Result<(Vec<Row>, Separator), Error> {
    let cut = match stated.separator.map(Separator::byte) {
        Some(Some(sign)) => Cut::At(sign),
        Some(None) => best_cut(text, &Columns::default()).1,
        None => best_cut(text, stated).1,
    };
    let rows = cut.rows(text, MAX_ROWS + 1);
    if rows.len() > MAX_ROWS {
        return Err(Error::new(Cause::TooMany, MAX_QUESTIONS));
    }
    let is_used = |it: &Separator| matches!(cut, Cut::At(sign) if it.byte() == Some(sign));
    let separator = Separator::ALL.into_iter().find(is_used);
    Ok((rows, separator.unwrap_or(Separator::Auto)))
}

/// Reads CSV and its kin.
pub fn read_text(
    text: &str,
    folder: Option<&Path>,
    stated: Option<&Columns>,
    pack: &mut Pack,
) -> Result<(), Error> {
    let stated = &stated.cloned().unwrap_or_default();
    stated.check_sheets(&[""])?;
    let stated = stated.of_sheet("", 1).ok_or(Cause::NoQuestions)?;
    let (rows, _) = text_rows(text, stated)?;
    let found = header::find(&rows, Origin::Text, stated)?;
    pack.reading = records::read(&found.table, &found.layout, folder, stated, pack)?;
    // With no header and no key to bear it out, a cut that fails on half the lines is a wrong one.
    let is_unproved = !found.table.has_names() && found.layout.choices == Choices::None;
    if is_unproved && *stated == Columns::default() && pack.skipped.len() >= pack.questions.len() {
        return pack.skipped.first().cloned().map_or(Ok(()), Err);
    }
    Ok(())
}
