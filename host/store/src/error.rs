//! What can go wrong with the store.

use std::path::PathBuf;
use std::sync::Arc;

/// The most characters in a name.
pub const MAX_NAME: usize = 60;

/// The most megabytes in a save file.
pub const MAX_SAVE_MB: u64 = 500;

/// A result with the store's error.
pub type Result<T> = std::result::Result<T, Error>;

/// Why the store refused or failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A profile's name is empty.
    #[error("a profile needs a name")]
    NameEmpty,
    /// A profile's name is too long, or has control characters.
    #[error("a name has at most {} characters, on one line", MAX_NAME)]
    NameUnfit,
    /// Another profile has the name.
    #[error("another profile has that name")]
    NameTaken,
    /// The only profile cannot be removed.
    #[error("the last profile cannot be removed")]
    LastProfile,
    /// Another copy of the program is playing the game.
    #[error("the game is open in another window")]
    InUse,
    /// A save file is beyond its limit.
    #[error("a save file holds at most {} MB", MAX_SAVE_MB)]
    SaveTooLarge,
    /// The database cannot be replaced while another program has it open.
    #[error("another Parlour window, or another program, has the database open")]
    HomeInUse,
    /// The profile is no longer in the database.
    #[error("its profile has been removed in another window")]
    ProfileGone,
    /// What was asked for is no longer in the database.
    #[error("it has been removed, perhaps in another window")]
    Removed,
    /// The database's file is no longer the one that was opened.
    #[error("the database was deleted, emptied or replaced while Parlour was running")]
    Gone,
    /// The database could not be opened, for this cause, and a store in memory stands in for it.
    #[error("{0}")]
    StandIn(Arc<Error>),
    /// A backup has a file that leads out of its folder, or that expands beyond reason.
    #[error("it holds files that no backup has")]
    Unsafe,
    /// A file or folder that belongs in a backup cannot be read.
    #[error("{} cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    /// The user stopped the work.
    #[error("it was cancelled")]
    Cancelled,
    /// The file is from a later release.
    #[error("it needs a newer Parlour")]
    Newer,
    /// The file is some other program's.
    #[error("it is not a Parlour file")]
    Foreign,
    /// The file is cut short or altered.
    #[error("it is damaged or incomplete")]
    Damaged,
    /// Another program is writing to the database.
    #[error("another program has locked the database")]
    Busy,
    /// There is no room.
    #[error("the disk is full")]
    Full,
    /// The database or its folder may not be written.
    #[error("it cannot be written")]
    ReadOnly,
    /// The system could not open, read or write the database.
    #[error("the disk cannot be read or written")]
    Disk,
    /// SQLite failed in some other way.
    #[error("{0}")]
    Database(rusqlite::Error),
    /// A file could not be read or written.
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode as Code;
        if matches!(error, rusqlite::Error::QueryReturnedNoRows) {
            return Self::Removed;
        }
        match error.sqlite_error_code() {
            Some(Code::DatabaseBusy) => Self::Busy,
            Some(Code::DiskFull) => Self::Full,
            Some(Code::ReadOnly | Code::PermissionDenied) => Self::ReadOnly,
            Some(Code::SystemIoFailure | Code::CannotOpen) => Self::Disk,
            Some(Code::NotADatabase | Code::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Database(error),
        }
    }
}
