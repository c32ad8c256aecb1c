//! Finds whether a sheet has a header, and which row that is.

use super::rows::{MAX_COLUMNS, REACH, Row};
use crate::quiz::columns::{Columns, Header};
use crate::quiz::records::names::{self, Role};
use crate::quiz::records::{self, Cell, Choices, Layout, Record, Table, familiar, wording};
use crate::quiz::truth;
use crate::text::QUESTION_MARKS;
use crate::{Cause, Error};
use serde::{Deserialize, Serialize};

/// A sheet's records and their reading.
pub struct Understood<'a> {
    pub table: Table<'a>,
    pub layout: Layout,
    /// The line of its header.
    pub header: Option<usize>,
    /// Whether each short row's last cell was moved to the key's column.
    pub is_aligned: bool,
}

impl Understood<'_> {
    /// Beside a real quiz, two columns of no telling name are its instructions or its class list.
    pub fn is_sure(&self) -> bool {
        let Self { table, layout, .. } = self;
        let tells = |&column: &usize| {
            !matches!(
                names::role(&table.names[column]),
                Role::Unknown | Role::Text
            )
        };
        layout.choices != Choices::None || layout.prompt.iter().chain(&layout.answer).any(tells)
    }

    /// How many of the first `count` records have a right choice.
    fn explained(&self, count: usize) -> usize {
        let first = self.table.records.iter().take(count);
        first
            .filter(|it| records::explains(&self.table, &self.layout, it))
            .count()
    }
}

/// Whether rows are from a text file, where one with too many cells betrays an unquoted separator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Text,
    Workbook,
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn width(row: &Row) -> usize {
    let last = row.cells.iter().rposition(|cell| !cell.is_empty());
    last.map_or(0, |last| last + 1)
}

/// The commonest value of `measure` among the first rows.
pub fn usual(rows: &[Row], measure: fn(&Row) -> usize) -> usize {
    let mut values: Vec<usize> = rows.iter().take(200).map(measure).collect();
    values.sort_unstable();
    let runs = values.chunk_by(|one, other| one == other);
    runs.max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// The records of a sheet, with or without a header, and their reading.
pub fn find<'a>(
    rows: &'a [Row],
    origin: Origin,
    stated: &Columns,
) -> Result<Understood<'a>, Error> {
    let headed = |at: usize| {
        let table = under_header(&rows[at], &rows[at + 1..], origin, reach(rows, stated));
        read(table, stated).map(|found| Understood {
            header: Some(rows[at].line),
            ..found
        })
    };
    let top = &rows[..rows.len().min(REACH)];
    let first = first_wide(rows);
    let bare = || {
        let mut found = without_header(&rows[first..], origin, stated)?;
        let above = rows[..first].iter().filter(|row| filled(row) > 1);
        found.table.passed_over = above.map(|row| row.line).collect();
        Ok::<_, Error>(found)
    };
    match stated.header {
        Some(Header::None) => return without_header(rows, origin, stated),
        Some(Header::Line(line)) => {
            let at = rows.iter().position(|row| row.line == line);
            return headed(at.ok_or_else(|| Error::from(Cause::NoHeader).at(line))?);
        }
        None => {}
    }
    if let Some(at) = named_header(top, first) {
        return headed(at);
    }
    let candidate = rows.get(first).ok_or(Cause::NoHeader)?;
    match bare() {
        Ok(found) if found.explained(1) == 1 => Ok(found),
        Ok(found)
            if found.layout.choices == Choices::None
                && !stands_out(candidate, &rows[first + 1..]) =>
        {
            Ok(found)
        }
        found if !may_be_header(candidate, &rows[first + 1..]) => found,
        found => match headed(first) {
            Err(error) if error.cause == Cause::NoHeader => found,
            Err(_)
                if found
                    .as_ref()
                    .is_err_and(|it| it.cause == Cause::TwoReadings) =>
            {
                found
            }
            headed => headed,
        },
    }
}

/// The records under the likeliest header, and its line, for a sheet that has no sure reading.
pub fn likeliest(rows: &[Row], origin: Origin) -> (Table<'_>, Option<usize>) {
    let first = first_wide(rows);
    let heads = |&at: &usize| {
        rows.get(at).is_some_and(|row| {
            may_be_header(row, &rows[at + 1..]) && stands_out(row, &rows[at + 1..])
        })
    };
    let header = named_header(&rows[..rows.len().min(REACH)], first).or(Some(first).filter(heads));
    let widest = usual(rows, width);
    let table = match header {
        Some(at) => under_header(&rows[at], &rows[at + 1..], origin, widest),
        None => Table {
            names: vec![String::new(); widest],
            records: rows[first..].iter().map(|row| record(row, None)).collect(),
            ..Table::default()
        },
    };
    (records::unstacked(table), header.map(|at| rows[at].line))
}

/// Where the table starts. Titles and instructions are narrower.
fn first_wide(rows: &[Row]) -> usize {
    let least = usual(rows, filled).div_ceil(2).max(2);
    let mut top = rows.iter().take(REACH);
    top.position(|row| filled(row) >= least).unwrap_or(0)
}

/// How many columns the user's word shows the table to have, whatever its header.
fn reach(rows: &[Row], stated: &Columns) -> usize {
    let widest = rows.iter().map(width).max().unwrap_or(0);
    let last = (0..widest).rfind(|&column| stated.gives_part_to(&records::letters(column)));
    last.map_or(0, |last| last + 1)
}

fn read<'a>(table: Table<'a>, stated: &Columns) -> Result<Understood<'a>, Error> {
    let mut table = records::unstacked(table);
    records::hold_out(&mut table, stated)?;
    let line = table.records.first().map_or(1, |record| record.line);
    let layout = records::infer_layout(&table, stated).map_err(|error| error.at(line))?;
    Ok(Understood {
        table,
        layout,
        header: None,
        is_aligned: false,
    })
}

/// The row whose names leave no doubt that it is the header.
fn named_header(top: &[Row], first_wide: usize) -> Option<usize> {
    let names_both_sides = |row: &Row| {
        let roles: Vec<Role> = row.cells.iter().map(|cell| names::role(cell)).collect();
        let has = |wanted: &[Role]| roles.iter().any(|role| wanted.contains(role));
        let is_question = |cell: &String| cell.ends_with(QUESTION_MARKS) && cell.contains(' ');
        let is_short = matches!(&row.cells[..], [q, a] if q.eq_ignore_ascii_case("q") && a.eq_ignore_ascii_case("a"));
        let names_answers = has(&[
            Role::Key,
            Role::Answer,
            Role::Choice,
            Role::Meaning,
            Role::Back,
        ]);
        has(&[Role::Question, Role::Term, Role::Front])
            && (names_answers || is_short)
            && !row.cells.iter().any(is_question)
    };
    let is_widest_yet = |&at: &usize| top[..at].iter().all(|row| filled(row) < filled(&top[at]));
    let near = 0..top.len().min(first_wide + 4);
    let known = top.iter().position(|row| familiar::is_header(&row.cells));
    known.or_else(|| {
        near.filter(is_widest_yet)
            .find(|&at| names_both_sides(&top[at]))
    })
}

fn may_be_header(row: &Row, rest: &[Row]) -> bool {
    let is_name = |cell: &String| {
        cell.chars().count() <= 60 && !(wording::asks(cell) && cell.split(' ').count() > 2)
    };
    let is_verdict = |(column, cell): (usize, &String)| {
        let mut below = rest.iter().take(50).filter(|it| it.cells != row.cells);
        truth::in_any_language(cell).is_some() && below.any(|it| it.cells.get(column) == Some(cell))
    };
    row.cells.iter().all(is_name) && !row.cells.iter().enumerate().any(is_verdict)
}

/// Whether the first row of a word list names its sides, which the values cannot tell.
fn stands_out(row: &Row, rest: &[Row]) -> bool {
    let cells = || row.cells.iter().filter(|cell| !cell.is_empty());
    let recurs = |cell: &String| {
        rest.iter()
            .take(50)
            .any(|it| it.cells != row.cells && it.cells.contains(cell))
    };
    let is_named = |cell: &&String| {
        cell.split(' ').count() <= 2 && names::role(cell) != Role::Unknown && !recurs(cell)
    };
    let is_bold_alone = row.marked.len() > 1
        && rest
            .iter()
            .take(5)
            .all(|it| it.marked.len() < row.marked.len());
    // "Country, Capital" over "france, paris", or "Event, Year" over years.
    let differs = |test: fn(&str) -> bool| {
        (row.cells.iter().enumerate()).any(|(column, cell)| {
            let mut below = rest.iter().take(50).filter_map(|it| it.cells.get(column));
            !cell.is_empty() && rest.len() > 3 && !test(cell) && below.all(|it| test(it))
        })
    };
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let is_small = |cell: &str| !cell.starts_with(char::is_uppercase);
    let is_sentence = |cell: &str| cell.split(' ').count() > 2;
    let is_short = cells().all(|cell| cell.split(' ').count() <= 3);
    cells().filter(is_named).count() * 2 > cells().count()
        || is_bold_alone
        || (is_short && differs(|cell| truth::in_any_language(cell).is_some()))
        || (is_short && (differs(is_number) || differs(is_sentence) || differs(wording::asks)))
        || (is_short && differs(is_small) && cells().all(|cell| !is_small(cell)))
}

fn record(row: &Row, widest: Option<usize>) -> Record<'_> {
    Record {
        line: row.line,
        cells: row.cells.iter().map(|cell| Cell::Text(cell)).collect(),
        marked: &row.marked,
        is_shifted: widest.is_some_and(|widest| width(row) > widest),
    }
}

fn under_header<'a>(header: &Row, rows: &'a [Row], origin: Origin, reach: usize) -> Table<'a> {
    let widest = (origin == Origin::Text).then_some(header.cells.len().max(reach));

    let mut names = header.cells.clone();
    let columns = widest.unwrap_or_else(|| rows.iter().map(width).max().unwrap_or(0));
    names.resize(columns.max(names.len()), String::new());
    let mut records = Vec::with_capacity(rows.len());
    // Where each of the header's columns stands, once a later header has them in another order.
    let mut moved: Option<Vec<usize>> = None;
    for row in rows {
        if row.cells == header.cells {
            moved = None;
        } else if let Some(places) = reordered(header, row) {
            moved = Some(places);
        } else {
            let mut record = record(row, widest);
            if let Some(places) = &moved {
                record.cells = places.iter().map(|&at| record.cell(at).clone()).collect();
                record.marked = &[];
            }
            records.push(record);
        }
    }
    Table {
        names,
        records,
        ..Table::default()
    }
}

/// Where `row` has each of the header's names, if it has them all and they differ.
fn reordered(header: &Row, row: &Row) -> Option<Vec<usize>> {
    let place = |name| row.cells.iter().position(|cell| cell == name);
    let places: Vec<usize> = header.cells.iter().map(place).collect::<Option<_>>()?;
    (0..row.cells.len())
        .all(|at| places.contains(&at))
        .then_some(places)
}

fn without_header<'a>(
    rows: &'a [Row],
    origin: Origin,
    stated: &Columns,
) -> Result<Understood<'a>, Error> {
    let columns = rows.iter().map(width).max().unwrap_or(0);
    let table = |widest: Option<usize>| Table {
        names: vec![String::new(); widest.unwrap_or(columns)],
        records: rows.iter().map(|row| record(row, widest)).collect(),
        ..Table::default()
    };
    let cells = usual(rows, |row| row.cells.len());
    let widest = (origin == Origin::Text).then(|| cells.max(reach(rows, stated)));
    let fixed = || read(table(widest), stated);
    // Questions with fewer choices may have their key straight after them.
    let aligned = |key: usize| {
        let columns = columns.max(key + 1);
        let mut table = table(None);
        table.names.resize(columns, String::new());
        let records = table.records.iter_mut().zip(rows);
        for (record, row) in records.filter(|(_, row)| (4..=key).contains(&width(row))) {
            record.cells.resize(columns, Cell::EMPTY);
            record.cells.swap(width(row) - 1, key);
        }
        read(table, stated).map(|found| Understood {
            is_aligned: true,
            ..found
        })
    };
    let last = columns.saturating_sub(1);
    if stated.is_aligned {
        let is_answer = |&it: &usize| stated.answer == Some(records::letters(it));
        return aligned((0..MAX_COLUMNS).find(is_answer).unwrap_or(last));
    }
    if stated.answer.is_some() || rows.iter().all(|row| width(row) == columns) {
        return fixed();
    }
    let longer = rows
        .iter()
        .take(500)
        .filter(|row| width(row) > cells)
        .count();
    let slips = if longer * 20 < rows.len().min(500) {
        longer
    } else {
        0
    };
    let is_keyed_last = |found: &Understood| found.layout.key.columns() == [last];
    match (fixed(), aligned(last).ok().filter(is_keyed_last)) {
        // A rare longer row has an unquoted separator, sooner than one more choice.
        (Ok(fixed), Some(aligned))
            if fixed.explained(500) >= aligned.explained(500).saturating_sub(slips) =>
        {
            Ok(fixed)
        }
        (_, Some(aligned)) if !has_split_prompts(&aligned) => Ok(aligned),
        (fixed, _) => fixed,
    }
}

/// An unquoted comma in a prompt makes its second half look like one more choice.
fn has_split_prompts(found: &Understood) -> bool {
    let first_choice = found.layout.choices.columns()[0];
    found.table.records.iter().any(|record| {
        let asks = |column| record.text(column).ends_with('?');
        asks(first_choice) && !asks(first_choice + 1) && !asks(found.layout.prompt[0])
    })
}
