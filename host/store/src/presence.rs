//! Notices that the database's file has been taken away. SQLite would go on writing to nowhere.

use std::fs::Metadata;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Which file a path led to when it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Identity(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    There,
    /// Deleted, moved or replaced. The connection still has the whole of it.
    Elsewhere,
    Emptied,
}

impl Identity {
    pub fn at(path: &Path) -> io::Result<Self> {
        Ok(Self::of(&path.metadata()?))
    }

    /// What has become of the file. A disk that gives no answer is left for the write to report.
    pub fn presence(self, path: &Path) -> Presence {
        match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Presence::Elsewhere,
            Ok(file) if Self::of(&file) != self => Presence::Elsewhere,
            Ok(file) if file.len() == 0 => Presence::Emptied,
            _ => Presence::There,
        }
    }

    #[cfg(unix)]
    fn of(file: &Metadata) -> Self {
        Self(std::os::unix::fs::MetadataExt::ino(file))
    }

    /// Windows lets nobody move or delete a database that is open.
    #[cfg(not(unix))]
    fn of(_: &Metadata) -> Self {
        Self(0)
    }
}
