//! What a container of rows hands to the reading.

use crate::quiz::pack::MAX_QUESTIONS;
use serde::{Deserialize, Serialize};

/// Columns beyond this are not read.
pub const MAX_COLUMNS: usize = 100;
/// How many rows from the top a header is looked for.
pub const REACH: usize = 60;
/// The most rows with anything in them.
pub const MAX_ROWS: usize = MAX_QUESTIONS + REACH;

/// A row with something in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    /// Its number, or the line on which it starts, from 1.
    pub line: usize,
    /// Trimmed, and as their owner sees them. Empty ones at the end may be missing.
    pub cells: Vec<String>,
    /// The columns whose whole cell is bold, underlined, coloured or filled.
    pub marked: Vec<usize>,
}

/// A visible sheet of a workbook, or a table of a document.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

impl Row {
    /// A row of a text that has no quoting.
    pub fn plain<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let cell = |text: &str| {
            let mut text = text.trim().to_owned();
            crate::text::tidy(&mut text);
            text
        };
        Self {
            line,
            cells: cells.take(MAX_COLUMNS).map(cell).collect(),
            marked: Vec::new(),
        }
    }
}

/// The lines of a text that have something on them, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
