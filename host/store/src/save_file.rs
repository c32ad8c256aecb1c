//! A game in a file of its own, with the pictures that it shows.
//!
//! The file is `PARLOUR-SAVE`, a four-byte version (little-endian), 32 hexadecimal digits of
//! checksum, and MessagePack with named fields.

use crate::{Error, Journal, Occupant, Result};
use parlour_platform::{content_hash, write_atomic};
use parlour_protocol::wire::{decode, encode};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8; 12] = b"PARLOUR-SAVE";
const VERSION: u32 = 1;
const MAX_SIZE: u64 = 256 << 20;

/// What a save file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveFile {
    /// The game. Its people have names but no profiles.
    pub journal: Journal,
    /// Picture files by hash.
    pub pictures: BTreeMap<String, ByteBuf>,
}

impl SaveFile {
    /// A save of `journal`. `picture` gives the file that is kept under a hash.
    pub fn new(journal: &Journal, picture: impl Fn(&str) -> Option<Vec<u8>>) -> Self {
        let mut journal = journal.clone();
        journal.stored = 0;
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

    /// Writes the file whole or not at all.
    pub fn write(&self, path: &Path) -> Result<()> {
        let body = encode(self).map_err(std::io::Error::other)?;
        Ok(write_atomic(
            path,
            &[
                MAGIC,
                &VERSION.to_le_bytes()[..],
                content_hash(&body).as_bytes(),
                &body,
            ]
            .concat(),
        )?)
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
        if std::fs::metadata(path)?.len() > MAX_SIZE || !Self::recognises(path) {
            return Err(Error::Foreign);
        }
        let bytes = std::fs::read(path)?;
        let (version, rest) = bytes
            .get(MAGIC.len()..)
            .and_then(<[u8]>::split_first_chunk)
            .ok_or(Error::Damaged)?;
        if u32::from_le_bytes(*version) > VERSION {
            return Err(Error::Newer);
        }
        let (checksum, body) = rest.split_first_chunk::<32>().ok_or(Error::Damaged)?;
        if content_hash(body).as_bytes() != checksum {
            return Err(Error::Damaged);
        }
        let save: Self = decode(body).map_err(|_| Error::Damaged)?;
        Ok(Self {
            journal: save.journal.checked()?,
            ..save
        })
    }
}
