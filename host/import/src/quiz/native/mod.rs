//! Parlour's own TOML pack.

pub mod fields;
pub mod kind;
pub mod parts;
mod question;

use super::check::check;
use super::entry::Entry;
use super::pack::Pack;
use crate::keys::{self, Value};
use crate::text::{self, Lines};
use crate::{Cause, Error, paths};
use question::question;
use std::path::Path;
use toml::de::DeTable;

/// Lower than for other formats: the parser needs many times the file's size in memory.
pub const MAX_BYTES: u64 = 32 << 20;
const PACK_KEYS: [&str; 6] = [
    "version",
    "title",
    "description",
    "tags",
    "language",
    "question",
];

pub fn read(text: &str, folder: Option<&Path>, pack: &mut Pack) -> Result<(), Error> {
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    let mut reader = Reader {
        folder,
        pack,
        language: None,
    };
    match keys::parse(text) {
        Ok(table) => reader.table(&table, &Lines::new(text)),
        Err(_) => reader.piece_by_piece(text),
    }
}

/// Checks one question that a script has made.
pub fn from_script(keys: &serde_json::Value, folder: Option<&Path>) -> Result<Entry, Error> {
    let keys = keys
        .as_object()
        .ok_or(Error::new(Cause::WrongType, "question"))?;
    let keys = keys.iter().filter(|(_, value)| !value.is_null());
    let keys = keys
        .map(|(name, value)| (name.as_str(), None, value.into()))
        .collect();
    let mut unknown = Vec::new();
    let entry = check(question(keys, folder, &mut unknown)?)?;
    unknown.pop().map_or(Ok(entry), Err)
}

/// The offset and the number of each line that starts a question, in a text that may not parse.
pub fn header_lines(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let mut offset = 0;
    (1..)
        .zip(text.split_inclusive('\n'))
        .filter_map(move |(number, line)| {
            let start = offset;
            offset += line.len();
            line.trim_start()
                .starts_with("[[question]]")
                .then_some((start, number))
        })
}

struct Reader<'a> {
    folder: Option<&'a Path>,
    pack: &'a mut Pack,
    language: Option<String>,
}

impl Reader<'_> {
    /// Reads each `[[question]]` alone, so that a syntax error costs only its own question.
    fn piece_by_piece(&mut self, text: &str) -> Result<(), Error> {
        let starts: Vec<_> = [(0, 1)].into_iter().chain(header_lines(text)).collect();
        for (index, &(start, line)) in starts.iter().enumerate() {
            let piece = &text[start..starts.get(index + 1).map_or(text.len(), |next| next.0)];
            match keys::parse(piece) {
                Ok(table) => self.table(&table, &Lines::starting_at(piece, line))?,
                Err(error) if index == 0 => return Err(error),
                Err(error) => {
                    let at = error.line.map(|within| line + within - 1);
                    self.pack.add(line, Err(Error { line: at, ..error }))?;
                }
            }
        }
        Ok(())
    }

    fn table(&mut self, table: &DeTable, lines: &Lines) -> Result<(), Error> {
        for (key, value) in table {
            let name = &**key.get_ref();
            let line = lines.at(key.span().start);
            match name {
                "version" => keys::version(value.get_ref()).map_err(|error| error.at(line))?,
                "question" => {}
                _ => {
                    if let Err(error) = self.heading(name, value.get_ref().into()) {
                        self.pack.warn(error.at(line));
                    }
                }
            }
        }
        let Some(questions) = table.get("question") else {
            return Ok(());
        };
        let tables = keys::tables("question", questions)
            .map_err(|error| error.at(lines.at(questions.span().start)))?;
        for (start, table) in tables {
            let keys = table.iter().map(|(key, value)| {
                (
                    &**key.get_ref(),
                    Some(lines.at(key.span().start)),
                    value.get_ref().into(),
                )
            });
            let draft = question(keys.collect(), self.folder, &mut self.pack.warnings);
            let draft = draft.map(|mut draft| {
                draft.language = draft.language.or_else(|| self.language.clone());
                draft
            });
            self.pack.add(lines.at(start), draft)?;
        }
        Ok(())
    }

    fn heading(&mut self, name: &str, value: Value) -> Result<(), Error> {
        match name {
            "title" => self.pack.title = Some(value.localised(name)?),
            "description" => self.pack.description = Some(value.localised(name)?),
            "tags" => self.pack.tags = value.texts(name)?,
            "language" => self.language = Some(value.text(name)?),
            _ => return Err(keys::unknown(name, text::nearest(name, PACK_KEYS))),
        }
        Ok(())
    }
}
