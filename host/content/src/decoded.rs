//! What goes to a decoder and what comes back.

use parlour_import::quiz::Reading;
use parlour_import::{Error, Localised};
use parlour_protocol::quiz::{Kind, Question};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A picture that has not been decoded.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PictureSource {
    /// A file.
    File(#[serde(with = "os_path")] PathBuf),
    /// A file's bytes.
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl PictureSource {
    /// Its own file, if it has one.
    pub(crate) fn file(&self) -> Option<&std::path::Path> {
        match self {
            Self::File(file) => Some(file),
            Self::Bytes(_) => None,
        }
    }
}

/// A picture made upright, scaled down and encoded again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scaled {
    /// The original's width and height, upright.
    pub original: (u32, u32),
    /// The new width.
    pub width: u32,
    /// The new height.
    pub height: u32,
    /// A PNG or JPEG file.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// What a quiz file or a question script holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PackContents {
    /// The format's name, such as `GIFT` or `Rhai`.
    pub format: String,
    /// How it was read.
    pub reading: Reading,
    /// Whether it was read from rows or objects, so that its reading can be stated.
    #[serde(default)]
    pub has_columns: bool,
    /// Where the file gives one.
    pub title: Option<Localised>,
    /// A sentence about it.
    pub description: Option<Localised>,
    /// Subjects, such as `programming`.
    pub tags: Vec<String>,
    /// How many questions can be asked; `None` for a script, which has no end.
    pub count: Option<usize>,
    /// How many of those are of each kind.
    pub kinds: BTreeMap<Kind, usize>,
    /// How many a game can ask if it names no kinds.
    pub basic_count: usize,
    /// The first questions in file order, as many as were asked for, without their pictures.
    /// A script gives a few samples.
    pub questions: Vec<Question>,
    /// The picture files of all its questions, each once.
    #[serde(default)]
    pub pictures: Vec<PathBuf>,
    /// Whether any question has a picture, in a file of its own or not.
    #[serde(default)]
    pub is_illustrated: bool,
    /// The addresses of the pictures that are on the web and not downloaded.
    pub web_pictures: Vec<String>,
    /// One fault for each question that was left out.
    pub skipped: Vec<Error>,
    /// Faults that cost no question.
    pub warnings: Vec<Error>,
    /// How a script failed its trial. It fails the check, but can be added and played.
    #[serde(default)]
    pub fault: Option<Error>,
    /// Why nothing can be asked, if that is so.
    pub why_empty: Option<Error>,
}

/// A path as it travels. Serde's own form refuses names that are not Unicode.
mod os_path {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::path::{Path, PathBuf};

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        path.as_os_str().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        std::ffi::OsString::deserialize(deserializer).map(PathBuf::from)
    }
}
