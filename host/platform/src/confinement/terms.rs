//! What a confined process keeps, and what it can be made to lose.

use std::path::PathBuf;

/// The files that a confined process keeps, besides the system's own libraries and fonts.
///
/// Each path is a file, or a folder with all that is or will be in it. A link in such a folder gives no
/// access to where it leads. A path that does not exist at the time is passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Access {
    /// What it may read.
    pub read: Vec<PathBuf>,
    /// The folders in which it may also make, change and delete files.
    pub write: Vec<PathBuf>,
}

impl Access {
    /// To read `paths`, and to write nothing.
    pub fn reading(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        Self {
            read: paths.into_iter().map(Into::into).collect(),
            write: Vec::new(),
        }
    }
}

/// What [`confine`](super::confine) takes away on this computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Files, the network and new processes: Linux with Landlock and seccomp.
    Full,
    /// Only new processes: Windows.
    Processes,
    /// Nothing: any other system, or `PARLOUR_CONFINEMENT=off`.
    Nothing,
}
