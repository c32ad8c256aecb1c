//! What a sheet's rows and a tree's objects both become.

use crate::quiz::reading::quoted;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// How many records, spread over the table, a reading is inferred from.
const SAMPLE: usize = 200;

/// Records with the same columns.
#[derive(Clone, Default)]
pub struct Table<'a> {
    pub source: Source,
    /// One for each column: its header or field name, or nothing.
    pub names: Vec<String>,
    pub records: Vec<Record<'a>>,
    /// Fields that became no column, as a reading names them.
    pub unused: Vec<String>,
    /// The lines of rows above the records that were too narrow to be among them.
    pub passed_over: Vec<usize>,
    /// The columns that the user has held out. They have been emptied.
    pub held_out: Vec<usize>,
    /// The lines of the last records that were called "Total" before that.
    pub called_totals: Vec<usize>,
}

/// What a table was made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// Rows, whose columns have letters and whose order means something.
    #[default]
    Sheet,
    /// JSON or YAML objects.
    Tree,
}

/// One question, probably.
#[derive(Clone, Default)]
pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<Cell<'a>>,
    /// The columns whose cell is bold, coloured or the like.
    pub marked: &'a [usize],
    /// Whether an unquoted separator has pushed its cells out of their columns.
    pub is_shifted: bool,
}

#[derive(Clone)]
pub enum Cell<'a> {
    Text(&'a str),
    List(Vec<Item<'a>>),
}

/// A choice, or another member of a list. Parts that it lacks are empty.
#[derive(Clone, Default)]
pub struct Item<'a> {
    pub text: Cow<'a, str>,
    /// What a key may call it: its letter, its id or its column's header.
    pub label: &'a str,
    /// Whether it is right, where the file says so beside it.
    pub right: Option<bool>,
    pub remark: &'a str,
    pub picture: &'a str,
    /// The other side, in a list of pairs.
    pub partner: &'a str,
}

impl<'a> Item<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.picture.is_empty()
    }
}

/// How many of `items` have something in them.
pub fn filled(items: &[Item]) -> usize {
    items.iter().filter(|item| !item.is_empty()).count()
}

impl Cell<'_> {
    pub const EMPTY: Cell<'static> = Cell::Text("");

    pub fn is_empty(&self) -> bool {
        match self {
            Cell::Text(text) => text.is_empty(),
            Cell::List(items) => filled(items) == 0,
        }
    }

    /// Its text, or the texts of its items.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let (text, items) = match self {
            Cell::Text(text) => (*text, &[][..]),
            Cell::List(items) => ("", &items[..]),
        };
        let listed = items.iter().map(|item| &*item.text);
        std::iter::once(text)
            .chain(listed)
            .filter(|text| !text.is_empty())
    }

    /// Its texts as one, with `between` them.
    pub fn joined(&self, between: &str) -> Cow<'_, str> {
        match self {
            Cell::Text(text) => Cow::Borrowed(text),
            Cell::List(_) => self.texts().collect::<Vec<_>>().join(between).into(),
        }
    }
}

impl<'a> Record<'a> {
    pub fn cell(&self, column: usize) -> &Cell<'a> {
        self.cells.get(column).unwrap_or(&Cell::EMPTY)
    }

    /// The text in a column; nothing for a list.
    pub fn text(&self, column: usize) -> &'a str {
        match self.cell(column) {
            Cell::Text(text) => text,
            Cell::List(_) => "",
        }
    }

    /// The first of these columns' cells that holds something.
    pub fn first_of(&self, columns: &[usize]) -> &Cell<'a> {
        let mut cells = columns.iter().map(|&column| self.cell(column));
        cells.find(|cell| !cell.is_empty()).unwrap_or(&Cell::EMPTY)
    }
}

impl<'a> Table<'a> {
    pub fn columns(&self) -> std::ops::Range<usize> {
        0..self.names.len()
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }

    /// Records from all over the table, in order. A template's numbered empty rows are not among them.
    pub fn sample(&self) -> Vec<&Record<'a>> {
        let holds_words = |record: &&Record| {
            let texts = || record.cells.iter().flat_map(Cell::texts);
            texts().nth(1).is_some() && texts().any(|text| text.parse::<u32>().is_err())
        };
        let step = self.records.len().div_ceil(SAMPLE).max(1);
        let stretches = self.records.chunks(step);
        stretches
            .filter_map(|stretch| stretch.iter().find(holds_words))
            .collect()
    }

    /// A column as its owner knows it: by its name, or else its letter.
    pub fn shown(&self, column: usize) -> String {
        match &self.names[column] {
            name if name.is_empty() => letters(column),
            name => quoted(name),
        }
    }

    /// Columns as `--columns` takes them.
    pub fn range(&self, columns: &[usize]) -> String {
        let addresses: Vec<String> = columns.iter().map(|&it| self.address(it)).collect();
        match &addresses[..] {
            [first, .., last] if are_neighbours(columns) => format!("{first}:{last}"),
            _ => addresses.join("+"),
        }
    }

    /// A column as `--columns` takes it.
    pub fn address(&self, column: usize) -> String {
        match self.source {
            Source::Tree if !self.names[column].is_empty() => self.names[column].clone(),
            _ => letters(column),
        }
    }
}

/// What a spreadsheet calls a column: A to Z, then AA.
pub fn letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => letter.into(),
        before => format!("{}{letter}", letters(before - 1)),
    }
}

/// Whether each column is the one after the last.
pub fn are_neighbours(columns: &[usize]) -> bool {
    columns.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

impl Table<'_> {
    /// A record under the names of its columns, as a sheet puts it on the clipboard.
    pub fn quoted(&self, record: &Record) -> String {
        let columns = self
            .names
            .iter()
            .map(String::as_str)
            .chain(std::iter::repeat(""));
        let cells = columns.zip(&record.cells);
        let cells = cells.flat_map(|(name, cell)| cell.texts().map(move |text| (name, text)));
        let one_line = |(name, text)| (crate::text::collapse(name), crate::text::collapse(text));
        let (names, texts): (Vec<_>, Vec<_>) = cells.map(one_line).unzip();
        format!("{}\n{}", names.join("\t"), texts.join("\t"))
            .trim()
            .into()
    }
}
