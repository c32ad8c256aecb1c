//! Notices that the database's file has been taken away. SQLite would go on writing to nowhere.

use crate::layout;
use std::cell::Cell;
use std::fs::Metadata;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Which file a path led to when it was opened.
#[derive(Debug)]
pub(crate) struct Identity {
    inode: u64,
    /// Parlour never shortens a database, so a shorter file is an older copy. None without a log:
    /// SQLite then notices a copy by itself, and taking a write back does shorten the file.
    length: Option<Cell<u64>>,
    /// It stays so, even if the copy grows.
    is_overwritten: Cell<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    There,
    /// Deleted, moved or replaced. The connection still has the whole of it.
    Elsewhere,
    /// Emptied, or written over with a shorter copy. The log does not belong to it.
    Overwritten,
}

impl Identity {
    pub fn at(path: &Path) -> io::Result<Self> {
        let file = path.metadata()?;
        Ok(Self {
            inode: inode(&file),
            length: layout::log(path).exists().then(|| file.len().into()),
            is_overwritten: false.into(),
        })
    }

    /// What has become of the file. A disk that gives no answer is left for the write to report.
    pub fn presence(&self, path: &Path) -> Presence {
        let least = self.length.as_ref().map_or(1, Cell::get);
        match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Presence::Elsewhere,
            Ok(file) if inode(&file) != self.inode => Presence::Elsewhere,
            Ok(file) if file.len() < least || self.is_overwritten.get() => {
                self.is_overwritten.set(true);
                Presence::Overwritten
            }
            _ => Presence::There,
        }
    }

    /// Notes the file's length, after a write that may have changed it.
    pub fn measure(&self, path: &Path) {
        if let (Some(length), Ok(file)) = (&self.length, path.metadata()) {
            length.set(file.len().max(1));
        }
    }
}

#[cfg(unix)]
fn inode(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody move or delete a database that is open.
#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}
