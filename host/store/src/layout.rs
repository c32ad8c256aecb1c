//! The files and folders that the store keeps beside its database.

use std::path::{Path, PathBuf};

/// How a file or folder is named after the local time at which it was made.
pub(crate) const TIME_IN_NAMES: &str = "%Y-%m-%d-%H%M%S";

/// The folder that holds `file`.
pub(crate) fn folder_of(file: &Path) -> &Path {
    let parent = file.parent().filter(|path| !path.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// A file for each game in play, and one for the home.
pub(crate) fn locks(database: &Path) -> PathBuf {
    database.with_file_name("locks")
}

/// The rolling backups.
pub(crate) fn backups(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

/// A folder for each damaged database, and for what each restore replaced.
pub fn set_aside(database: &Path) -> PathBuf {
    database.with_file_name("set-aside")
}

/// An empty file that has the next launch check the whole database before it uses it.
pub(crate) fn suspicion(database: &Path) -> PathBuf {
    database.with_extension("damaged")
}

/// SQLite's write-ahead log.
pub(crate) fn log(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

/// The files that belong to this very database, and would harm another in its place.
pub(crate) fn companions(database: &Path) -> [PathBuf; 4] {
    [
        log(database),
        with_suffix(database, "-shm"),
        with_suffix(database, "-journal"),
        suspicion(database),
    ]
}

/// The time now, for a name.
pub(crate) fn time_for_name() -> String {
    jiff::Zoned::now().strftime(TIME_IN_NAMES).to_string()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
