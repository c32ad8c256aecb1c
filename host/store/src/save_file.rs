//! A game in a file of its own, with the pictures that it shows.
//!
//! The file is `PARLOUR-SAVE`, a four-byte version (little-endian), 32 hexadecimal digits of
//! checksum, and MessagePack with named fields.

use crate::journal::linked;
use crate::{Conduct, Error, Header, Journal, MAX_SAVE_MB, Occupant, PackedState, Result, Step};
use parlour_platform::{content_hash, write_atomic};
use parlour_protocol::Seat;
use parlour_protocol::wire::{decode, encode};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8; 12] = b"PARLOUR-SAVE";
/// Version 1 had no differences and no conduct.
const VERSION: u32 = 2;
const MAX_SIZE: u64 = MAX_SAVE_MB * 1_000_000;

/// What a save file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    /// The game. Its people have names but no profiles.
    pub journal: Journal,
    /// Picture files by hash.
    pub pictures: BTreeMap<String, ByteBuf>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    journal: SavedJournal,
    pictures: BTreeMap<String, ByteBuf>,
}

#[derive(Serialize, Deserialize)]
struct SavedJournal {
    header: Header,
    steps: Vec<SavedStep>,
    cursor: usize,
    head: Option<ByteBuf>,
    running: u64,
    over: bool,
    #[serde(default)]
    conduct: Option<Conduct>,
    #[serde(default, skip_serializing)]
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedStep {
    seat: Option<Seat>,
    running: u64,
    state: ByteBuf,
    #[serde(default)]
    is_difference: bool,
}

impl From<Journal> for SavedJournal {
    fn from(journal: Journal) -> Self {
        let saved = |step: &Step| SavedStep {
            seat: step.seat,
            running: step.running,
            state: ByteBuf::from(step.state.bytes()),
            is_difference: step.state.is_difference(),
        };
        Self {
            header: journal.header,
            steps: journal.steps.iter().map(saved).collect(),
            cursor: journal.cursor,
            head: journal.head.map(|head| ByteBuf::from(head.bytes())),
            running: journal.running,
            over: journal.over,
            conduct: Some(journal.conduct),
            assisted: false,
        }
    }
}

impl TryFrom<SavedJournal> for Journal {
    type Error = Error;

    fn try_from(saved: SavedJournal) -> Result<Self> {
        let mut steps = Vec::new();
        for step in saved.steps {
            steps.push(Step {
                seat: step.seat,
                running: step.running,
                state: linked(&steps, step.state.into_vec(), step.is_difference),
            });
        }
        let whole = |bytes: ByteBuf| PackedState::from_parts(bytes.into_vec(), None);
        let journal = Self {
            cursor: saved.cursor,
            head: saved.head.map(whole),
            running: saved.running,
            over: saved.over,
            ..Self::of_steps(saved.header, steps)
        };
        journal.checked(saved.conduct, saved.assisted)
    }
}

impl Journal {
    /// As it stands in a save file, for another file to carry.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(encode(&SavedJournal::from(self.clone())).map_err(std::io::Error::other)?)
    }

    /// The reverse.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::try_from(decode::<SavedJournal>(bytes).map_err(|_| Error::Damaged)?)
    }
}

impl SaveFile {
    /// A save of `journal`. `picture` gives the file that is kept under a hash.
    pub fn new(journal: &Journal, picture: impl Fn(&str) -> Option<Vec<u8>>) -> Self {
        let mut journal = journal.clone();
        journal.compact();
        for seat in &mut journal.header.seats {
            if let Occupant::Person { profile, .. } = seat {
                *profile = None;
            }
        }
        let hashes = journal.header.pictures.iter().flatten();
        let pictures = hashes
            .filter_map(|hash| Some((hash.clone(), picture(hash)?.into())))
            .collect();
        Self { journal, pictures }
    }

    /// Writes the file whole or not at all. One that would be too large to open is refused.
    pub fn write(self, path: &Path) -> Result<()> {
        let pictures = self.pictures.values().map(|file| file.len() as u64);
        if pictures.sum::<u64>() >= MAX_SIZE {
            return Err(Error::SaveTooLarge);
        }
        let body = Body {
            journal: self.journal.into(),
            pictures: self.pictures,
        };
        let body = encode(&body).map_err(std::io::Error::other)?;
        let checksum = content_hash(&body);
        let parts = [
            MAGIC,
            &VERSION.to_le_bytes()[..],
            checksum.as_bytes(),
            &body,
        ];
        if parts.iter().map(|part| part.len() as u64).sum::<u64>() > MAX_SIZE {
            return Err(Error::SaveTooLarge);
        }
        Ok(write_atomic(path, &parts.concat())?)
    }

    /// Whether the file starts as a save does, whatever its name.
    pub fn recognises(path: &Path) -> bool {
        let mut start = [0; MAGIC.len()];
        path.is_file()
            && std::fs::File::open(path)
                .and_then(|mut file| file.read_exact(&mut start))
                .is_ok()
            && start == *MAGIC
    }

    /// Reads and checks the file.
    pub fn read(path: &Path) -> Result<Self> {
        let size = std::fs::metadata(path)?.len();
        if !Self::recognises(path) {
            return Err(Error::Foreign);
        }
        if size > MAX_SIZE {
            return Err(Error::SaveTooLarge);
        }
        let bytes = std::fs::read(path)?;
        let (version, rest) = bytes
            .get(MAGIC.len()..)
            .and_then(<[u8]>::split_first_chunk)
            .ok_or(Error::Damaged)?;
        let version = u32::from_le_bytes(*version);
        if version > VERSION {
            return Err(Error::Newer);
        }
        let (checksum, body) = rest.split_first_chunk::<32>().ok_or(Error::Damaged)?;
        if content_hash(body).as_bytes() != checksum {
            return Err(Error::Damaged);
        }
        let body: Body = decode(body).map_err(|_| Error::Damaged)?;
        // The checksum leaves out the version, so the body must bear it out.
        if version == 0 || body.journal.conduct.is_some() != (version > 1) {
            return Err(Error::Damaged);
        }
        let mut journal = Journal::try_from(body.journal)?;
        if version == 1 {
            journal.compact();
        }
        Ok(Self {
            journal,
            pictures: body.pictures,
        })
    }
}
