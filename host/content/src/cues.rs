//! What each question of a pack asks and expects, which is how an answer is traced to it.

use crate::questions::Drawn;
use parlour_import::Error;
use parlour_import::quiz::{self, Options};
use parlour_protocol::quiz::Kind;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// One question, as its answers are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    /// The prompt, with its code.
    pub question: String,
    /// The right answer, on one line.
    pub expected: String,
    /// How it is answered.
    pub kind: Kind,
}

/// In the file's order. This runs in the decoder.
pub(crate) fn read(path: &Path, options: Options) -> Result<Vec<Cue>, Error> {
    let entries = quiz::read_with(path, options)?.questions;
    let cues = entries.iter().map(|entry| Cue {
        question: entry.question.plain_text(),
        expected: entry.question.key_line(),
        kind: entry.question.kind(),
    });
    Ok(cues.collect())
}

/// The questions at these places, in this order. So does this.
pub(crate) fn among(path: &Path, options: Options, places: &[u32]) -> Result<Vec<Drawn>, Error> {
    let entries = quiz::read_with(path, options)?.questions;
    let found = places
        .iter()
        .filter_map(|place| entries.get(*place as usize));
    Ok(found.map(|entry| Drawn::new(entry.clone(), true)).collect())
}
