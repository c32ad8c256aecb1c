//! What a backup holds, for the side that writes one and the side that reads it.

use crate::{Error, Result};
use parlour_platform::{Cancel, Folders};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::result::ZipError;

/// The ending of a backup's name. It is not `zip`, which browsers unpack and Parlour takes for content.
pub const BACKUP_EXTENSION: &str = "parlour-backup";

pub(super) const MANIFEST: &str = "parlour-backup.json";
pub(super) const DATABASE: &str = "parlour.db";
pub(super) const VERSION: u32 = 1;

/// The first file in a backup.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Manifest {
    pub version: u32,
    /// Seconds since 1970.
    pub made: i64,
    pub profiles: usize,
    pub results: usize,
    /// The folders of the home that it replaces, even with nothing. It leaves any other alone.
    pub folders: Vec<String>,
}

impl Manifest {
    pub fn of(db: &Connection, made: i64, folders: Vec<String>) -> Result<Self> {
        let query = "SELECT (SELECT count(*) FROM profiles), (SELECT count(*) FROM results)";
        let (profiles, results): (u32, u32) = db.query_row(query, [], |row| row.try_into())?;
        Ok(Self {
            version: VERSION,
            made,
            profiles: profiles as usize,
            results: results as usize,
            folders,
        })
    }
}

/// The names of the folders that this release backs up.
pub(super) fn folder_names(folders: &Folders) -> Vec<String> {
    let name = |folder: &PathBuf| Some(folder.file_name()?.to_str()?.to_owned());
    folders.backed_up().iter().filter_map(name).collect()
}

/// Each file in these folders of `home`: its name in a backup, and its path. A link counts as what it
/// leads to. One that leads nowhere or in a circle is left out, unless it stands for a whole folder,
/// which a restore would then empty.
pub(super) fn files_in(home: &Path, folders: &[String]) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for folder in folders {
        let root = home.join(folder);
        for entry in WalkDir::new(&root).follow_links(true).sort_by_file_name() {
            let path = match entry {
                Ok(entry) if entry.file_type().is_file() && entry.depth() > 0 => entry.into_path(),
                Ok(_) => continue,
                Err(error) => match unreadable(error, &root) {
                    Some(error) => return Err(error),
                    None => continue,
                },
            };
            let parts = path.strip_prefix(home).unwrap_or(&path).iter();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            files.push((parts.join("/"), path.clone()));
        }
    }
    Ok(files)
}

/// None if nothing is missed by going on.
fn unreadable(error: walkdir::Error, root: &Path) -> Option<Error> {
    let path = error.path().unwrap_or(root).to_owned();
    let cause = error.into_io_error()?;
    let is_nothing = match path.is_symlink() {
        true => path != root && !path.exists() && cause.kind() != io::ErrorKind::PermissionDenied,
        false => cause.kind() == io::ErrorKind::NotFound,
    };
    (!is_nothing).then(|| Error::Unreadable(path, cause))
}

/// Copies all of `from`, unless that is cancelled, and gives its length. `blame` words a failure to read.
pub(super) fn pour(
    mut from: impl Read,
    to: &mut impl Write,
    cancel: &Cancel,
    blame: impl Fn(io::Error) -> Error,
) -> Result<u64> {
    const AT_ONCE: u64 = 1 << 20;
    let mut bytes = Vec::new();
    let mut length = 0;
    while !cancel.is_requested() {
        bytes.clear();
        let reading = from.by_ref().take(AT_ONCE).read_to_end(&mut bytes);
        match reading.map_err(&blame)? {
            0 => return Ok(length),
            more => length += more as u64,
        }
        to.write_all(&bytes)?;
    }
    Err(Error::Cancelled)
}

impl From<ZipError> for Error {
    fn from(error: ZipError) -> Self {
        match error {
            // What the system did not raise is a wrong checksum, or a stream that is cut short.
            ZipError::Io(error) if error.raw_os_error().is_some() => Self::Io(error),
            _ => Self::Damaged,
        }
    }
}
