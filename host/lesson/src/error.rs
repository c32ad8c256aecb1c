//! Why something could not be done with a lesson.

use parlour_content::{error_text, io_text};
use parlour_protocol::{Text, tr};

/// A result with this crate's error.
pub type Result<T> = std::result::Result<T, Error>;

/// The reason, as the end of a sentence that names the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(pub Text);

impl Error {
    pub(crate) fn damaged() -> Self {
        Self(tr!("lesson-cause-damaged"))
    }

    pub(crate) fn too_large(bytes: usize) -> Self {
        Self(tr!("lesson-cause-too-large", most = bytes >> 20))
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self(io_text(&error))
    }
}

impl From<parlour_import::Error> for Error {
    fn from(error: parlour_import::Error) -> Self {
        Self(error_text(&error))
    }
}
