//! What each question of a pack asks and expects, which is how an answer is traced to it.

use crate::questions::Drawn;
use parlour_import::Error;
use parlour_import::quiz::{self, Entry, Illustration, Options};
use parlour_platform::content_hash;
use parlour_protocol::quiz::Kind;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

/// A picture is known by its length and this many bytes from its middle, so that a pack of photos is
/// not read whole.
const SAMPLED_BYTES: u64 = 256 << 10;

/// One question, as its answers are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    /// The prompt, with its code.
    pub question: String,
    /// The right answer, on one line.
    pub expected: String,
    /// A fingerprint of its pictures, whatever files hold them; empty if it has none.
    pub pictures: String,
    /// How it is answered.
    pub kind: Kind,
}

impl Cue {
    /// Equal for the same question, in whichever pack.
    pub fn identity(&self) -> [&str; 3] {
        [&self.question, &self.expected, &self.pictures]
    }
}

/// Gives a question that several packs have to the first of them.
#[derive(Default)]
pub struct FirstPacks<'a>(HashMap<[&'a str; 3], usize>);

impl<'a> FirstPacks<'a> {
    /// Whether no pack but the one with this `number` has been seen to have `cue`.
    pub fn is_first(&mut self, number: usize, cue: &'a Cue) -> bool {
        *self.0.entry(cue.identity()).or_insert(number) == number
    }
}

/// In the file's order. This runs in the decoder.
pub(crate) fn read(path: &Path, options: Options) -> Result<Vec<Cue>, Error> {
    let entries = quiz::read_with(path, options)?.questions;
    let cues = entries.iter().map(|entry| Cue {
        question: entry.question.plain_text(),
        expected: entry.question.key_line(),
        pictures: fingerprint(entry),
        kind: entry.question.kind(),
    });
    Ok(cues.collect())
}

fn fingerprint(entry: &Entry) -> String {
    let sampled = |picture: &Illustration| match picture {
        Illustration::File(path) => File::open(path).and_then(sample),
        Illustration::Bytes(bytes) => sample(Cursor::new(&bytes[..])),
    };
    let pictures = entry.picture.iter().chain(&entry.figures);
    let samples: Vec<_> = pictures.flat_map(sampled).collect();
    match samples.is_empty() {
        true => String::new(),
        false => content_hash(&samples.concat()),
    }
}

fn sample(mut picture: impl Read + Seek) -> io::Result<Vec<u8>> {
    let length = picture.seek(SeekFrom::End(0))?;
    picture.seek(SeekFrom::Start(length.saturating_sub(SAMPLED_BYTES) / 2))?;
    let mut bytes = length.to_le_bytes().to_vec();
    picture.take(SAMPLED_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The questions at these places, in this order. This too runs in the decoder.
pub(crate) fn among(path: &Path, options: Options, places: &[u32]) -> Result<Vec<Drawn>, Error> {
    let entries = quiz::read_with(path, options)?.questions;
    let found = places
        .iter()
        .filter_map(|place| entries.get(*place as usize));
    Ok(found.map(|entry| Drawn::new(entry.clone(), true)).collect())
}
