//! What every file of a lesson is wrapped in.
//!
//! Sixteen bytes name its kind. Then come a four-byte version, 32 hexadecimal digits of checksum over
//! the rest, a four-byte length, that much MessagePack with named fields, and any attached bytes.
//! Numbers are little-endian.

use crate::{Error, Result};
use parlour_platform::content_hash;
use parlour_protocol::tr;
use parlour_protocol::wire::{decode, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The kind, the version and the checksum.
const HEAD: usize = 16 + 4 + 32;
/// The most MessagePack in a file, which can take a hundred times that in memory.
pub(crate) const MAX_FIELDS: usize = 8 << 20;

/// A file that people pass around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// What a teacher gives out.
    Lesson,
    /// What a pupil gives back.
    HandIn,
    /// What a colleague needs to mark a sealed test.
    Key,
}

/// One kind of envelope.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    magic: &'static [u8; 16],
    version: u32,
    limit: usize,
}

/// What was in one.
pub(crate) struct Opened<'a, T> {
    pub checksum: String,
    pub fields: T,
    pub attached: &'a [u8],
}

impl FileKind {
    const ALL: [Self; 3] = [Self::Lesson, Self::HandIn, Self::Key];

    /// What such a file's name ends in.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::HandIn => "handin",
            Self::Key => "lesson-key",
        }
    }

    /// The kind that a file starts as, or else that it is named as.
    pub fn of(path: &Path) -> Option<Self> {
        let head = head(path).unwrap_or_default();
        let starts = |kind: &Self| head.starts_with(kind.envelope().magic);
        let named = Self::named(path).filter(|_| !path.is_dir());
        Self::ALL.into_iter().find(starts).or(named)
    }

    /// The kind that it is named as. This touches nothing.
    pub fn named(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        let is_its = |kind: &Self| ending.eq_ignore_ascii_case(kind.extension());
        Self::ALL.into_iter().find(is_its)
    }

    /// A name to suggest for such a file.
    pub fn file_name(self, title: &str) -> String {
        let stem: String = title.trim().chars().take(80).collect();
        let stem = stem.replace(['/', '\\'], "-");
        parlour_import::paths::safe_name(&format!("{stem}.{}", self.extension()))
    }

    pub(crate) fn envelope(self) -> Envelope {
        match self {
            Self::Lesson => Envelope::new(b"PARLOUR-LESSON\0\0", 1, 200),
            Self::HandIn => Envelope::new(b"PARLOUR-HAND-IN\0", 1, 8),
            Self::Key => Envelope::new(b"PARLOUR-MARKING\0", 1, 210),
        }
    }
}

fn open_file(path: &Path) -> io::Result<File> {
    // A pipe would never answer.
    match path.metadata()? {
        it if it.is_file() => File::open(path),
        it if it.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::ErrorKind::InvalidInput.into()),
    }
}

fn head(path: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    open_file(path)?.take(HEAD as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether a file says that it has this checksum.
pub(crate) fn claims_checksum(path: &Path, checksum: &str) -> bool {
    head(path).is_ok_and(|head| head.len() == HEAD && head.ends_with(checksum.as_bytes()))
}

impl Envelope {
    pub const fn new(magic: &'static [u8; 16], version: u32, megabytes: usize) -> Self {
        Self {
            magic,
            version,
            limit: megabytes << 20,
        }
    }

    /// The file's bytes. One that could not be opened again is refused.
    pub fn pack(self, fields: &impl Serialize, attached: &[&[u8]]) -> Result<Vec<u8>> {
        let fields = encode(fields).map_err(io::Error::other)?;
        if fields.len() > MAX_FIELDS {
            return Err(Error::too_large(MAX_FIELDS));
        }
        let mut bytes = [&self.magic[..], &self.version.to_le_bytes(), &[0; 32]].concat();
        bytes.extend((fields.len() as u32).to_le_bytes());
        bytes.extend(fields);
        attached.iter().for_each(|it| bytes.extend(*it));
        if bytes.len() > self.limit {
            return Err(Error::too_large(self.limit));
        }
        let checksum = content_hash(&bytes[HEAD..]);
        bytes[HEAD - checksum.len()..HEAD].copy_from_slice(checksum.as_bytes());
        Ok(bytes)
    }

    /// A file's bytes, unless it is of another kind or too large, which costs no reading.
    pub fn read(self, path: &Path) -> Result<Vec<u8>> {
        self.check_kind(&head(path)?)?;
        let file = open_file(path)?;
        if file.metadata()?.len() > self.limit as u64 {
            return Err(Error::too_large(self.limit));
        }
        let mut bytes = Vec::new();
        file.take(self.limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn open<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<Opened<'_, T>> {
        self.check_kind(bytes)?;
        let rest = &bytes[self.magic.len()..];
        let (version, rest) = rest.split_first_chunk().ok_or_else(Error::damaged)?;
        match u32::from_le_bytes(*version) {
            0 => return Err(Error::damaged()),
            version if version <= self.version => {}
            _ => return Err(Error(tr!("lesson-cause-newer"))),
        }
        let (stated, rest) = rest.split_first_chunk::<32>().ok_or_else(Error::damaged)?;
        let checksum = content_hash(rest);
        let whole = rest.split_first_chunk();
        let whole = whole.filter(|_| checksum.as_bytes() == stated);
        let (length, rest) = whole.ok_or_else(Error::damaged)?;
        let length = u32::from_le_bytes(*length) as usize;
        if length > MAX_FIELDS {
            return Err(Error::too_large(MAX_FIELDS));
        }
        let (fields, attached) = rest.split_at_checked(length).ok_or_else(Error::damaged)?;
        Ok(Opened {
            checksum,
            fields: decode(fields).map_err(|_| Error::damaged())?,
            attached,
        })
    }

    /// The fields of a file.
    pub fn load<T: DeserializeOwned>(self, path: &Path) -> Result<T> {
        Ok(self.open(&self.read(path)?)?.fields)
    }

    fn check_kind(self, bytes: &[u8]) -> Result<()> {
        let is = |kind: FileKind| bytes.starts_with(kind.envelope().magic);
        Err(match bytes {
            _ if bytes.starts_with(self.magic) => return Ok(()),
            _ if self.magic.starts_with(bytes) => Error::damaged(),
            _ if is(FileKind::Lesson) => Error(tr!("lesson-cause-is-lesson")),
            _ if is(FileKind::HandIn) => Error(tr!("lesson-cause-is-hand-in")),
            _ if is(FileKind::Key) => Error(tr!("lesson-cause-is-key")),
            [b'P', b'K', ..] => Error(tr!("lesson-cause-is-zip")),
            _ => Error(tr!("lesson-cause-foreign")),
        })
    }
}
