//! A sheet as CSV.

use super::sheet::{COLUMNS, Cell, Sheet};
use crate::Result;

impl Sheet {
    /// UTF-8 with commas, and the byte order mark that Excel needs.
    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        csv.write_record(COLUMNS).map_err(std::io::Error::from)?;
        for row in &self.rows {
            let cells = row.iter().map(|cell| match cell {
                Cell::Empty => String::new(),
                Cell::Number(number) => number.to_string(),
                Cell::Time(time) => time.strftime("%Y-%m-%d %H:%M").to_string(),
                Cell::Text(text) => harmless(text),
            });
            csv.write_record(cells).map_err(std::io::Error::from)?;
        }
        Ok(csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// An apostrophe in front keeps a spreadsheet from running text as a formula. One that is set to
/// semicolons sees no quotes round a cell, and starts a new one at each semicolon or line inside it.
fn harmless(text: &str) -> String {
    let mut safe = String::new();
    for piece in text.split_inclusive([';', '\n', '\r']) {
        let start = piece.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        if start.starts_with(['=', '+', '-', '@'])
            || (safe.is_empty() && piece.starts_with(['\t', '\r']))
        {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}
