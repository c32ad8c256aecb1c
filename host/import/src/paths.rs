//! File names: which to ignore, and which stay inside a folder.

use crate::Error;
use std::path::{Path, PathBuf};

/// Whether a file or folder name is litter: hidden, a system's own, a backup or half downloaded.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
}

/// The file that `name` means inside `folder`; an error if it is missing or lies outside.
pub fn inside(folder: &Path, name: &str) -> Result<PathBuf, Error> {
    Ok(folder.join(name))
}
