//! Why a library is not among the games, in one sentence.

use crate::Death;
use parlour_protocol::{GameId, Text};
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's sentence says it")]
pub enum Reason {
    #[error("The file cannot be read: {0}.")]
    Unreadable(String),
    #[error("It cannot be installed: {0}.")]
    Unwritable(String),
    #[error("This file is not a library.")]
    NotALibrary,
    #[error("The file is cut short: copy or download it again.")]
    Truncated,
    #[error("It was built for {0}, not for this computer.")]
    OtherSystem(String),
    #[error("The system cannot load it: {0}.")]
    Unloadable(String),
    #[error("This library is not a Parlour game.")]
    NotAPlugin,
    #[error("It was built with an SDK that does not fit this Parlour: build it again.")]
    Stale,
    #[error("It needs a newer Parlour.")]
    TooNew,
    #[error("Its manifest is faulty: {0}.")]
    Manifest(String),
    #[error("While loading, it {0}.")]
    Died(Death),
    #[error("Another library is already the game “{0}”.")]
    Duplicate(GameId),
}

impl Reason {
    /// The sentence, for the screen.
    pub fn text(&self) -> Text {
        let (id, detail) = match self {
            Self::Unreadable(detail) => ("unreadable", detail.clone()),
            Self::Unwritable(detail) => ("unwritable", detail.clone()),
            Self::NotALibrary => ("not-a-library", String::new()),
            Self::Truncated => ("truncated", String::new()),
            Self::OtherSystem(system) => ("other-system", system.clone()),
            Self::Unloadable(detail) => ("unloadable", detail.clone()),
            Self::NotAPlugin => ("not-a-plugin", String::new()),
            Self::Stale => ("stale", String::new()),
            Self::TooNew => ("too-new", String::new()),
            Self::Manifest(detail) => ("manifest", detail.clone()),
            Self::Died(death) => ("died", death.to_string()),
            Self::Duplicate(id) => ("duplicate", id.to_string()),
        };
        Text::message(format!("plugin-refused-{id}"))
            .arg("detail", detail)
            .or(self.to_string())
    }

    /// Whether the same file would be refused again, whatever else changes on this computer.
    pub(crate) fn is_lasting(&self) -> bool {
        !matches!(
            self,
            Self::Unreadable(_)
                | Self::Unloadable(_)
                | Self::Died(Death::NotStarted(_) | Death::Timeout)
        )
    }
}
