//! Why something could not be done with a game.

use parlour_content::library;
use parlour_content::{error_text, io_text};
use parlour_protocol::{GameId, OptionKey, Text, tr};
use parlour_store::{Error as StoreError, MAX_NAME};

/// A result with this crate's error.
pub type Result<T> = std::result::Result<T, Error>;

/// It displays in English, for a command. A screen shows [`text`](Self::text).
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's sentence says it")]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}", .0.reason())]
    Picture(library::Error),
    #[error("there is no game `{0}`; `parlour list` shows those there are")]
    NoGame(GameId),
    #[error("{profile} has no unfinished game of {}", game.as_deref().unwrap_or("any kind"))]
    NothingUnfinished {
        profile: String,
        game: Option<GameId>,
    },
    #[error("the game `{0}` is hidden on this computer")]
    Hidden(GameId),
    #[error("no quiz pack is chosen")]
    NoPack,
    #[error("while a PIN is set, a saved game replaces only another saved game")]
    NotReplaceable,
    #[error("while a PIN is set, nothing is saved among Parlour's own files")]
    Reserved,
    #[error("a seat has nobody in it")]
    EmptySeat,
    #[error("{game} has no option `{key}`; its options are: {known}")]
    NoOption {
        game: GameId,
        key: OptionKey,
        known: String,
    },
    #[error("`{key}` cannot be `{value}`; it can be: {allowed}")]
    WrongValue {
        key: OptionKey,
        value: String,
        allowed: String,
    },
    #[error("`{key}` cannot be {name}, who has a seat already")]
    Seated { key: OptionKey, name: String },
    #[error("`{key}={name}`: {cause}")]
    NoProfile {
        key: OptionKey,
        name: String,
        cause: StoreError,
    },
}

impl Error {
    /// The end of a sentence, to be translated. Those that only a command can meet stay English.
    pub fn text(&self) -> Text {
        match self {
            Self::Store(error) => store_error_text(error),
            Self::Picture(error) => error_text(error),
            Self::NoGame(game) => tr!("cause-no-game", game = game.as_str()),
            Self::Hidden(game) => tr!("cause-hidden", game = game.as_str()),
            Self::NoPack => tr!("packs-none-chosen"),
            Self::NotReplaceable => tr!("cause-not-replaceable"),
            Self::Reserved => tr!("cause-reserved"),
            Self::EmptySeat => tr!("seat-empty"),
            _ => self.to_string().into(),
        }
    }
}

/// What went wrong with the store or a save file, as the end of a sentence.
pub fn store_error_text(error: &StoreError) -> Text {
    match error {
        StoreError::NameEmpty => tr!("name-empty"),
        StoreError::NameUnfit => tr!("name-unfit", most = MAX_NAME),
        StoreError::NameTaken => tr!("name-taken"),
        StoreError::LastProfile => tr!("profile-last"),
        StoreError::InUse => tr!("cause-in-use"),
        StoreError::SaveTooLarge => tr!(
            "cause-save-too-large",
            most = parlour_store::MAX_SAVE_MB as i64
        ),
        StoreError::HomeInUse => tr!("cause-home-in-use"),
        StoreError::ProfileGone => tr!("cause-profile-gone"),
        StoreError::Removed => tr!("cause-removed"),
        StoreError::Gone => tr!("cause-gone"),
        StoreError::StandIn(cause) => tr!("cause-stand-in", cause = store_error_text(cause)),
        StoreError::Unsafe => tr!("cause-unsafe"),
        StoreError::Unreadable(path, cause) => tr!(
            "cause-unreadable-file",
            file = path.display().to_string(),
            cause = io_text(cause)
        ),
        StoreError::Cancelled => tr!("cause-cancelled"),
        StoreError::Newer => tr!("cause-newer"),
        StoreError::Foreign => tr!("cause-foreign"),
        StoreError::Damaged => tr!("cause-damaged"),
        StoreError::Busy => tr!("cause-locked"),
        StoreError::Full => tr!("cause-full"),
        StoreError::ReadOnly => tr!("cause-read-only"),
        StoreError::Disk => tr!("cause-disk"),
        StoreError::Database(_) => tr!("cause-database"),
        StoreError::Io(error) => io_text(error),
    }
}
