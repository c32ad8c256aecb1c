//! Zip files, opened only if they stay inside their folder and expand to a sane size.

use crate::damage::Damage;
use crate::error::damaged;
use crate::names::{Index, Legacy};
use crate::{Cause, Error, paths};
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// The most entries in an archive.
pub const MAX_ENTRIES: usize = 20_000;
/// An archive may always expand to this much, and beyond it by [`MAX_RATIO`].
const ALWAYS_ALLOWED: u64 = 32 << 20;
const MAX_RATIO: u64 = 100;

/// The most that `packed` compressed bytes may expand to.
pub(crate) fn sane_expansion(packed: u64) -> u64 {
    packed.saturating_mul(MAX_RATIO).max(ALWAYS_ALLOWED)
}

/// The name in an archive that `address` leads to from `folder`. It cannot climb out of the root.
pub(crate) fn resolve(folder: &str, address: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(address.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A checked zip file.
pub struct Archive<R> {
    zip: ZipArchive<R>,
    files: Vec<(usize, PathBuf)>,
    /// Places in `files`.
    by_name: Index<usize>,
}

/// A document that is a zip inside, such as a workbook.
pub(crate) type Package<'a> = Archive<Cursor<&'a [u8]>>;

impl<R: Read + Seek> Archive<R> {
    /// Checks every entry's name, and that together they hold at most `limit` bytes.
    pub fn open(mut reader: R, limit: u64) -> Result<Self, Error> {
        let packed = reader.seek(SeekFrom::End(0))?;
        let limit = sane_expansion(packed).min(limit);
        let zip = ZipArchive::new(reader).map_err(damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(Error::new(Cause::TooMany, MAX_ENTRIES));
        }
        let is_legacy = |name: &&[u8]| std::str::from_utf8(name).is_err();
        let legacy = Legacy::of(zip.file_names_raw().filter(is_legacy));
        let mut files = Vec::new();
        let mut total = 0u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            // Many tools write UTF-8 names without saying so.
            let name = match std::str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => legacy.decode(entry.name_raw()),
            };
            let path = paths::relative(&name)?;
            if entry.is_symlink() {
                return Err(Error::quoting(Cause::Outside, &name));
            }
            if entry.encrypted() {
                return Err(Cause::Locked.into());
            }
            total = total.saturating_add(entry.size());
            if total > limit {
                return Err(Error::new(Cause::Expands, limit >> 20));
            }
            if !name.ends_with(['/', '\\']) && path.file_name().is_some() {
                files.push((index, path));
            }
        }
        let names = files.iter().map(|(_, path)| path.to_string_lossy().into());
        let by_name = Index::new(names.zip(0..));
        Ok(Self {
            zip,
            files,
            by_name,
        })
    }

    /// The path of each file, in the order that [`Archive::copy`] numbers them.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(_, path)| path.as_path())
    }

    /// Whether it holds a file of this name, however it is spelt.
    pub fn has(&self, name: &str) -> bool {
        self.by_name.get(name).is_some()
    }

    /// The bytes of the file of this name, however it is spelt, if there is one.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let Some(&number) = self.by_name.get(name) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        self.copy(number, &mut bytes)?;
        Ok(Some(bytes))
    }

    /// Expands one file into `out`, stopping if it is longer than the archive declared.
    pub fn copy(&mut self, number: usize, out: &mut impl Write) -> Result<(), Error> {
        let (index, _) = self.files.get(number).ok_or(Cause::NotAFile)?;
        let entry = self.zip.by_index(*index).map_err(damaged)?;
        let declared = entry.size();
        let copied = std::io::copy(&mut entry.take(declared + 1), out).map_err(damaged)?;
        if copied > declared {
            return Err(Damage::OverlongEntry.into());
        }
        Ok(())
    }
}
