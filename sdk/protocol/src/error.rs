//! The error that a game gives the host to show.

use crate::Text;
use crate::wire::{Failure, FailureKind};

/// A result whose error is shown to the player.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done, in words for the player. Make one from any text with `into()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Failure>);

impl Error {
    /// A tool was called wrongly. The program exits with status 2.
    pub fn usage(text: impl Into<Text>) -> Self {
        FailureKind::Usage.error(text)
    }

    /// Its words, to show in a scene or as part of another message.
    pub fn text(&self) -> &Text {
        &self.0.text
    }
}

impl FailureKind {
    /// An error of this kind.
    pub fn error(self, text: impl Into<Text>) -> Error {
        Error(Box::new(Failure {
            kind: self,
            text: text.into(),
        }))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        *error.0
    }
}

impl<T: Into<Text>> From<T> for Error {
    fn from(text: T) -> Self {
        FailureKind::Refused.error(text)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        match error.get_ref() {
            // Words that the game gave it say more than its kind does.
            Some(words) => words.to_string().into(),
            None => crate::wording::system::reword(&error).into(),
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.text.fmt(f)
    }
}

impl std::error::Error for Error {}
