//! A reading that the user states, with `--columns`, and the file beside a pack that keeps it.

use super::reading::Method;
use crate::keys::{self, Value};
use crate::{Cause, Error, text};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The ending of the file that keeps a pack's stated reading, after the pack's whole name.
pub const READING_ENDING: &str = "reading";
/// Enough for a statement on each of a thousand sheets.
const MAX_BYTES: u64 = 1 << 20;

/// What the user says of a sheet, or of JSON or YAML: `prompt=C,choices=D:F,answer=B,first=0`.
/// A column is given by its letter or its header, a field by its name. What is left out is inferred.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// As the user wrote it.
    written: String,
    pub(crate) prompt: Option<String>,
    /// Columns and ranges such as `D:F`.
    pub(crate) choices: Vec<String>,
    pub(crate) wrong: Vec<String>,
    pub(crate) answer: Option<String>,
    pub(crate) explanation: Option<String>,
    pub(crate) picture: Option<String>,
    pub(crate) ignore: Vec<String>,
    pub(crate) keys: Option<Keys>,
    pub(crate) header: Option<Header>,
    /// Whether a key of `A,C` asks for both.
    pub(crate) all_needed: Option<bool>,
    pub(crate) separator: Option<Separator>,
    /// Whether a row with fewer choices has its key straight after them.
    pub(crate) is_aligned: bool,
    /// Whether it is from beside a pack, which may since have lost what was left out anyway.
    pub(crate) is_kept: bool,
    /// What is said of single sheets, each after its `sheet=`.
    sheets: Vec<(String, Columns)>,
    /// The sheets that are left out.
    skip: Vec<String>,
}

/// What stands between the cells of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// `,`
    Comma,
    /// `;`
    Semicolon,
    /// A tab.
    Tab,
    /// `|`
    Bar,
    /// Whatever the text itself shows, such as a sign of its own.
    Auto,
}

impl Separator {
    /// Every one, in the order in which they are offered.
    pub const ALL: [Self; 5] = [
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
        Self::Bar,
        Self::Auto,
    ];

    /// Its name in a statement.
    pub fn key(self) -> &'static str {
        match self {
            Self::Comma => "comma",
            Self::Semicolon => "semicolon",
            Self::Tab => "tab",
            Self::Bar => "bar",
            Self::Auto => "auto",
        }
    }

    pub(crate) fn byte(self) -> Option<u8> {
        match self {
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
            Self::Tab => Some(b'\t'),
            Self::Bar => Some(b'|'),
            Self::Auto => None,
        }
    }
}

/// The row that names the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Header {
    None,
    Line(usize),
}

/// What the key column holds, which matters when the choices are numbers or letters themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keys {
    /// The right choice's text.
    Text,
    /// Its letter, or a label of its own.
    Letter,
    /// A letter, or a number of which the first choice has `first`.
    Place {
        /// 0 or 1.
        first: usize,
    },
}

impl Keys {
    /// What the keys were, if `method` read any.
    pub fn found_by(method: Method) -> Option<Self> {
        match method {
            Method::Text => Some(Self::Text),
            Method::Letter => Some(Self::Letter),
            Method::FromZero => Some(Self::Place { first: 0 }),
            Method::FromOne => Some(Self::Place { first: 1 }),
            _ => None,
        }
    }
}

impl std::str::FromStr for Columns {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self, Error> {
        let mut shared = Self::default();
        let mut sheets: Vec<(String, Self)> = Vec::new();
        let mut skip = Vec::new();
        for part in written.split(',') {
            let bad = || Error::quoting(Cause::BadColumns, part.trim());
            let (key, value) = part.split_once('=').ok_or_else(bad)?;
            match (key.trim(), value.trim()) {
                (_, "") => return Err(bad()),
                ("sheet", name) => sheets.push((name.into(), shared.clone())),
                ("skip", names) => skip.extend(list(names)),
                (key, value) => {
                    let stated = sheets.last_mut().map_or(&mut shared, |(_, own)| own);
                    stated.set(key, value).ok_or_else(bad)?
                }
            }
        }
        Ok(Self {
            written: written.trim().to_owned(),
            sheets,
            skip,
            ..shared
        })
    }
}

fn list(names: &str) -> Vec<String> {
    let names = names.split('+');
    names.map(|name| name.trim().to_owned()).collect()
}

/// The number in `#3`, by which any column or sheet can be named.
pub(crate) fn numbered(said: &str) -> Option<usize> {
    said.strip_prefix('#')?.parse().ok()
}

fn is_called(said: &str, name: &str, number: usize) -> bool {
    match numbered(said) {
        Some(said) => said == number,
        None => said.to_lowercase() == name.trim().to_lowercase(),
    }
}

impl Columns {
    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        match (key, value) {
            ("prompt", _) => self.prompt = Some(value.into()),
            ("choices", _) => self.choices = list(value),
            ("wrong", _) => self.wrong = list(value),
            ("ignore", _) => self.ignore = list(value),
            ("answer", _) => self.answer = Some(value.into()),
            ("explanation", _) => self.explanation = Some(value.into()),
            ("picture", _) => self.picture = Some(value.into()),
            ("first", "0" | "1") => {
                self.keys = Some(Keys::Place {
                    first: value.parse().ok()?,
                })
            }
            ("key", "text") => self.keys = Some(Keys::Text),
            ("key", "letter") => self.keys = Some(Keys::Letter),
            ("separator", _) => {
                let mut all = Separator::ALL.into_iter();
                self.separator = Some(all.find(|it| it.key() == value)?)
            }
            ("header", "none" | "0") => self.header = Some(Header::None),
            ("header", _) => self.header = Some(Header::Line(value.parse().ok()?)),
            ("short", "keyed") => self.is_aligned = true,
            ("several", "all" | "any") => self.all_needed = Some(value == "all"),
            _ => return None,
        }
        Some(())
    }

    /// Whether it says anything of single sheets.
    pub(crate) fn tells_sheets_apart(&self) -> bool {
        !self.sheets.is_empty() || !self.skip.is_empty()
    }

    /// What is said of this sheet alone, which is the file's `number`th.
    pub(crate) fn only_of(&self, name: &str, number: usize) -> Option<&Self> {
        let mut sheets = self.sheets.iter();
        let own = sheets.rfind(|(said, _)| is_called(said, name, number));
        own.map(|(_, own)| own)
    }

    /// All that holds for a sheet, or `None` if it is left out.
    pub(crate) fn of_sheet(&self, name: &str, number: usize) -> Option<&Self> {
        let is_skipped = self.skip.iter().any(|said| is_called(said, name, number));
        (!is_skipped).then(|| self.only_of(name, number).unwrap_or(self))
    }

    /// Fails if it speaks of a sheet that is not among `names`.
    pub(crate) fn check_sheets(&self, names: &[&str]) -> Result<(), Error> {
        let exists = |said: &&String| {
            let mut numbered = (1..).zip(names);
            numbered.any(|(number, name)| is_called(said, name, number))
        };
        let skipped = self.skip.iter().filter(|_| !self.is_kept);
        let mut said = self.sheets.iter().map(|(said, _)| said).chain(skipped);
        let unknown = said.find(|said| !exists(said));
        unknown.map_or(Ok(()), |said| Err(Error::quoting(Cause::NoSheet, said)))
    }

    /// Whether a column is given a part under this name, alone or as the end of a range.
    pub(crate) fn gives_part_to(&self, name: &str) -> bool {
        let single = [&self.prompt, &self.answer, &self.explanation, &self.picture];
        let all = single.into_iter().flatten().chain(&self.choices);
        all.chain(&self.wrong)
            .any(|said| said.split(':').any(|end| end.trim() == name))
    }

    /// Where the reading of the pack at `pack` is kept.
    pub fn file_beside(pack: &Path) -> PathBuf {
        pack.with_added_extension(READING_ENDING)
    }

    /// The reading that is kept beside `pack`, if one is.
    pub fn kept_beside(pack: &Path) -> Result<Option<Self>, Error> {
        let file = Self::file_beside(pack);
        if !file.is_file() {
            return Ok(None);
        }
        let text = text::read(&file, MAX_BYTES)?;
        // A line number would be taken for one of the pack's.
        let table = keys::parse(&text).map_err(|_| Error::quoting(Cause::BadColumns, &text))?;
        table
            .get("version")
            .map_or(Ok(()), |version| keys::version(version.get_ref()))?;
        let written = table
            .get("columns")
            .ok_or_else(|| Error::quoting(Cause::BadColumns, &text))?;
        let mut kept: Self = Value::from(written.get_ref()).text("columns")?.parse()?;
        kept.is_kept = true;
        for (_, own) in &mut kept.sheets {
            own.is_kept = true;
        }
        Ok(Some(kept))
    }

    /// The contents of the file that keeps it.
    pub fn to_file(&self) -> String {
        format!(
            "version = 1\ncolumns = {}\n",
            toml::Value::from(self.written.as_str())
        )
    }
}
