//! Quiz packs in every format, recognised by their contents.

use crate::{Cause, Error, Localised};
use parlour_sdk::quiz::Question;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The file formats that hold questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Parlour's own.
    #[default]
    Toml,
}

/// A file's questions, and what was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// What the file turned out to be.
    pub format: Format,
    /// The title, where the file gives one.
    pub title: Option<Localised>,
    /// A sentence about the pack.
    pub description: Option<Localised>,
    /// Subjects, such as `programming`.
    pub tags: Vec<String>,
    /// The questions that can be asked, in file order.
    pub questions: Vec<Entry>,
    /// One fault for each question that was left out.
    pub skipped: Vec<Error>,
    /// Faults that cost no question, such as an unknown key.
    pub warnings: Vec<Error>,
}

/// A checked question and what the host needs to know beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The question. Its `picture` is never set here: see [`Entry::picture`].
    pub question: Question,
    /// Where it starts in its file; 0 for a script's.
    pub line: usize,
    /// The difficulties that it suits, in lower case. Empty means all.
    pub difficulty: Vec<String>,
    /// The language that it is written in, where the file says.
    pub language: Option<String>,
    /// The picture that goes with it.
    pub picture: Option<Illustration>,
}

/// A question's picture, not yet decoded.
#[derive(Clone, Debug, PartialEq)]
pub enum Illustration {
    /// A file that exists inside the pack's folder.
    File(PathBuf),
    /// The bytes of a picture embedded in the pack.
    Bytes(Vec<u8>),
}

/// Reads a pack. It may come back with no questions: see [`Pack::why_empty`].
pub fn read(path: &Path) -> Result<Pack, Error> {
    parse(&std::fs::read(path)?, path.parent())
}

/// Reads a pack from its bytes. Pictures that it names are looked for in `folder`.
pub fn parse(_bytes: &[u8], _folder: Option<&Path>) -> Result<Pack, Error> {
    Err(Error::new(Cause::Other, "not a quiz"))
}

/// Checks one question given as the keys of a TOML pack's `[[question]]`, as a script makes them.
pub fn from_keys(_keys: &serde_json::Value, _folder: Option<&Path>) -> Result<Entry, Error> {
    Err(Error::new(Cause::Other, "not a question"))
}

impl Pack {
    /// Why there is nothing to ask, or `None` if there are questions.
    pub fn why_empty(&self) -> Option<Error> {
        self.skipped.first().cloned()
    }
}
