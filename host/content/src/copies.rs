//! An edited copy of an imported pack. `bank.csv.edited.toml` takes the place of `bank.csv` beside it.

use std::path::{Path, PathBuf};

const ENDING: &str = ".edited.toml";

/// The imported file that a pack is an edited copy of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    /// Where it is.
    pub path: PathBuf,
    /// Whether it has changed since the copy was last edited.
    pub is_newer: bool,
}

impl Original {
    /// `None` unless `file` is a copy whose original is still there.
    pub(crate) fn of(file: &Path) -> Option<Self> {
        let path = Some(known_as(file)).filter(|path| path != file)?;
        let modified = |file: &Path| file.metadata().and_then(|it| it.modified()).ok();
        let is_newer = modified(&path)? > modified(file)?;
        Some(Self { path, is_newer })
    }
}

/// Where the copy of `original` goes.
pub(crate) fn copy_of(original: &Path) -> PathBuf {
    original.with_added_extension(&ENDING[1..])
}

/// The name of a copy of `original` that has become a pack of its own.
pub(crate) fn set_apart(original: &Path) -> PathBuf {
    let mut name = original.file_stem().unwrap_or_default().to_owned();
    name.push("-edited.toml");
    original.with_file_name(name)
}

/// The name that gives a file its pack's id: its original's, if it is a copy.
pub(crate) fn name_known_as(name: &str) -> &str {
    name.strip_suffix(ENDING).unwrap_or(name)
}

/// The same for a whole path.
pub(crate) fn known_as(file: &Path) -> PathBuf {
    match file
        .as_os_str()
        .as_encoded_bytes()
        .ends_with(ENDING.as_bytes())
    {
        true => file.with_extension("").with_extension(""),
        false => file.into(),
    }
}
