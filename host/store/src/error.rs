//! What can go wrong with the store.

/// A result with the store's error.
pub type Result<T> = std::result::Result<T, Error>;

/// Why the store refused or failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A profile's name is empty.
    #[error("a profile needs a name")]
    NameEmpty,
    /// A profile's name is too long, or has control characters.
    #[error("a name has at most {} characters, on one line", crate::MAX_NAME)]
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
    /// The file is from a later release.
    #[error("it needs a newer Parlour")]
    Newer,
    /// The file is some other program's.
    #[error("it is not a Parlour file")]
    Foreign,
    /// The file is cut short or altered.
    #[error("it is damaged or incomplete")]
    Damaged,
    /// SQLite failed.
    #[error("{0}")]
    Database(#[from] rusqlite::Error),
    /// A file could not be read or written.
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}
