//! The files and folders that the store keeps beside its database.

use parlour_platform::Folders;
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

/// A folder for each damaged or missing database, and for what each restore replaced.
pub fn set_aside(database: &Path) -> PathBuf {
    database.with_file_name("set-aside")
}

/// An empty file that has the next launch check the whole database before it uses it.
pub(crate) fn suspicion(database: &Path) -> PathBuf {
    database.with_extension("damaged")
}

/// The pictures that the database's games show.
pub(crate) fn kept_pictures(database: &Path) -> PathBuf {
    Folders::at(folder_of(database)).kept_pictures()
}

/// SQLite's write-ahead log.
pub(crate) fn log(database: &Path) -> PathBuf {
    with_suffix(&followed(database), "-wal")
}

/// Where SQLite takes the database to be: on Unix it follows a link, and keeps its own files there.
pub(crate) fn followed(database: &Path) -> PathBuf {
    match database.read_link() {
        Ok(target) if cfg!(unix) => {
            (database.canonicalize()).unwrap_or_else(|_| folder_of(database).join(target))
        }
        _ => database.into(),
    }
}

/// Whether the file is missing or empty.
pub(crate) fn is_blank(file: &Path) -> bool {
    !file.metadata().is_ok_and(|file| file.len() > 0)
}

/// The files that belong to this very database, and would harm another in its place.
pub(crate) fn companions(database: &Path) -> [PathBuf; 4] {
    [
        with_suffix(database, "-wal"),
        with_suffix(database, "-shm"),
        with_suffix(database, "-journal"),
        suspicion(database),
    ]
}

/// The time now, for a name.
pub(crate) fn time_for_name() -> String {
    jiff::Zoned::now().strftime(TIME_IN_NAMES).to_string()
}

/// `path`, then the same with `-2`, `-3` and so on before its extension, until one `fits`.
pub(crate) fn numbered(path: &Path, fits: impl Fn(&Path) -> bool) -> PathBuf {
    let mut place = path.to_owned();
    let mut number = 1;
    while !fits(&place) {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        place.set_file_name(name);
    }
    place
}

/// Whether nothing has this name, not even a link that leads nowhere.
pub(crate) fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
