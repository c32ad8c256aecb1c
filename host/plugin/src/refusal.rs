//! Why a library is not among the games, in one sentence.

use crate::Death;
use parlour_protocol::wording::system;
use parlour_protocol::{GameId, Text, phrase};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A library that was left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {reason}", path.display())]
pub struct Refusal {
    /// The file.
    pub path: PathBuf,
    /// Why.
    pub reason: Reason,
}

/// Why a library cannot be used. It displays in English; [`Reason::text`] can be translated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.text())]
pub enum Reason {
    /// The file cannot be read. This is the system's message.
    Unreadable(String),
    /// It cannot be copied to the user's folder. This is the system's message.
    Unwritable(String),
    /// It does not start as a library does.
    NotALibrary,
    /// Its end is missing.
    Truncated,
    /// It is for this other system or processor.
    OtherSystem(String),
    /// The system's loader refused it, with this message.
    Unloadable(String),
    /// Its copy is on a disk that is mounted `noexec`.
    Forbidden,
    /// It exports no game.
    NotAPlugin,
    /// Its table of functions is not the frozen one.
    Stale,
    /// It needs a later SDK or protocol.
    TooNew,
    /// Its manifest has this fault.
    Manifest(Text),
    /// It is a script game with this fault.
    Script(Text),
    /// Its runner ended while it loaded.
    Died(Death),
    /// Another library has its game's id.
    Duplicate(GameId),
}

impl Eq for Reason {}

impl From<parlour_script::LoadError> for Reason {
    fn from(error: parlour_script::LoadError) -> Self {
        match error {
            parlour_script::LoadError::TooNew => Self::TooNew,
            parlour_script::LoadError::Faulty(fault) => Self::Script(fault),
        }
    }
}

impl Reason {
    /// The sentence, for the screen.
    pub fn text(&self) -> Text {
        match self {
            Self::Unreadable(message) => phrase!(
                "plugin-refused-unreadable",
                "The file cannot be read: {detail}.",
                detail = system::reword_message(message)
            ),
            Self::Unwritable(message) => phrase!(
                "plugin-refused-unwritable",
                "It cannot be installed: {detail}.",
                detail = system::reword_message(message)
            ),
            Self::NotALibrary => phrase!(
                "plugin-refused-not-a-library",
                "This file is not a library."
            ),
            Self::Truncated => phrase!(
                "plugin-refused-truncated",
                "The file is cut short: copy or download it again."
            ),
            Self::OtherSystem(system) => phrase!(
                "plugin-refused-other-system",
                "It was built for {detail}, not for this computer.",
                detail = system
            ),
            Self::Unloadable(message) => phrase!(
                "plugin-refused-unloadable",
                "The system cannot load it: {detail}.",
                detail = loader_text(message)
            ),
            Self::Forbidden => phrase!(
                "plugin-refused-forbidden",
                "This computer lets no added program run from your folders (they are mounted “noexec”). Ask whoever looks after it."
            ),
            Self::NotAPlugin => phrase!(
                "plugin-refused-not-a-plugin",
                "This library is not a Parlour game."
            ),
            Self::Stale => phrase!(
                "plugin-refused-stale",
                "It was built with an SDK that does not fit this Parlour: build it again."
            ),
            Self::TooNew => phrase!("plugin-refused-too-new", "It needs a newer Parlour."),
            Self::Manifest(cause) => phrase!(
                "plugin-refused-manifest",
                "Its manifest is faulty: {detail}.",
                detail = cause
            ),
            Self::Script(fault) => phrase!(
                "script-refused",
                "It cannot be played: {detail}",
                detail = fault
            ),
            Self::Died(death) => phrase!(
                "plugin-refused-died",
                "While loading, it {detail}.",
                detail = death.text()
            ),
            Self::Duplicate(id) => phrase!(
                "plugin-refused-duplicate",
                "Another library is already the game “{detail}”.",
                detail = id.as_str()
            ),
        }
    }

    /// The same in English, with what only the game's author has a use for.
    pub fn for_author(&self) -> String {
        match self {
            Self::Unloadable(detail) | Self::Died(Death::BadMessage(detail)) => {
                format!("{self} ({detail})")
            }
            _ => self.to_string(),
        }
    }

    /// The manifest carries a file whose path would leave the game's folder.
    pub(crate) fn carries_outside() -> Self {
        Self::Manifest(phrase!(
            "fault-manifest-outside",
            "the path of a file in `carry!` leaves its folder"
        ))
    }

    /// Whether the same file would be refused again, whatever else changes on this computer.
    pub(crate) fn is_lasting(&self) -> bool {
        !matches!(
            self,
            Self::Unreadable(_)
                | Self::Unloadable(_)
                | Self::Forbidden
                | Self::Died(Death::NotStarted(_) | Death::Timeout)
        )
    }
}

/// The loader gives no code, only a sentence.
fn loader_text(message: &str) -> Text {
    let missing = message.split_once(": cannot open shared object file");
    match missing {
        Some((name, _)) => phrase!(
            "fault-library-needs",
            "it needs “{name}”, which is not installed",
            name = name
        ),
        // Windows does not say which.
        None if cfg!(windows) && message.contains("(os error 126)") => phrase!(
            "fault-library-needs-another",
            "it needs another library, which is not installed"
        ),
        None if message.contains("version `") || message.contains("undefined symbol") => {
            phrase!(
                "fault-library-newer-system",
                "it was built for a newer system"
            )
        }
        None => phrase!(
            "fault-library-unfit",
            "it is damaged, was built for another system, or lies where programs may not run"
        ),
    }
}
