//! The decoder's work for the screen on which a reading is corrected.

use parlour_import::Error;
use parlour_import::quiz::excerpt::{Excerpt, Tab};
use parlour_import::quiz::{Entry, Illustration, Method, Separator};
use parlour_protocol::quiz::{Kind, Question};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;

/// How many of a trial's questions come back.
const SHOWN: usize = 12;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Read {
        path: OsString,
        separator: Option<Separator>,
        language: String,
    },
    /// It does not open the file, so it takes no longer for a long one.
    Try { path: OsString, tab: Box<Tab> },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Read(Excerpt),
    Tried(Trial),
}

/// What a plan makes of a table's first rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    /// How the right answers were found.
    pub method: Method,
    /// The first questions.
    pub samples: Vec<Sample>,
    /// How many questions there are.
    pub count: usize,
    /// How many of those are cards.
    pub cards: usize,
    /// One fault for each row that was left out.
    pub skipped: Vec<Error>,
}

/// A question of a [`Trial`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    /// Its row.
    pub line: usize,
    /// Without its pictures.
    pub question: Question,
    /// The name of its picture's file, if that was found.
    pub picture: Option<String>,
}

impl Request {
    pub fn file(&self) -> &Path {
        match self {
            Self::Read { path, .. } | Self::Try { path, .. } => path.as_ref(),
        }
    }

    pub fn run(self) -> Result<Reply, Error> {
        match &self {
            Self::Read {
                separator,
                language,
                ..
            } => Excerpt::read(self.file(), *separator, language).map(Reply::Read),
            Self::Try { tab, .. } => trial(tab, self.file().parent()).map(Reply::Tried),
        }
    }
}

fn trial(tab: &Tab, folder: Option<&Path>) -> Result<Trial, Error> {
    let pack = tab.read(folder)?;
    let is_card = |entry: &&Entry| entry.question.kind() == Kind::Card;
    let sample = |entry: Entry| Sample {
        line: entry.line,
        picture: match &entry.picture {
            Some(Illustration::File(file)) => file.file_name().map(|it| it.display().to_string()),
            _ => None,
        },
        question: entry.question,
    };
    Ok(Trial {
        method: pack.reading.method,
        count: pack.questions.len(),
        cards: pack.questions.iter().filter(is_card).count(),
        samples: pack.questions.into_iter().take(SHOWN).map(sample).collect(),
        skipped: pack.skipped,
    })
}
