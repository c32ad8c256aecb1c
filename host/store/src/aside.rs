//! Keeps, in `set-aside/`, what belongs to a database that is no longer in its place.

use crate::layout::{self, is_blank, is_free};
use parlour_platform::Folders;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A name for a new folder there.
pub(crate) fn free_place(database: &Path) -> io::Result<PathBuf> {
    let folder = layout::set_aside(database);
    fs::create_dir_all(&folder)?;
    let place = folder.join(layout::time_for_name());
    Ok(layout::numbered(&place, is_free))
}

/// Gives `folder` the kept pictures too, since those that the next database does not show are deleted.
pub(crate) fn keep_pictures(database: &Path, folder: &Path) -> io::Result<()> {
    share(&pictures(database), &Folders::at(folder).kept_pictures())
}

/// Keeps the log and the pictures of a database that is missing or empty, before a new one deletes
/// them. Gives their folder, if there were any. It moves nothing, so two launches may race.
pub(crate) fn keep_remains(database: &Path) -> io::Result<Option<PathBuf>> {
    let [log, _, journal, _] = layout::companions(&layout::followed(database));
    // Looked at first: a database that another launch is making has its first page before its log.
    let mut logs = vec![log];
    logs.retain(|log| !is_blank(log));
    if !is_blank(database) || (logs.is_empty() && pictures(database).is_empty()) {
        return Ok(None);
    }
    logs.push(journal);
    let folder = free_place(database)?;
    share(&logs, &folder)
        .and_then(|()| keep_pictures(database, &folder))
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
    Ok(Some(folder))
}

/// Takes the log away from a file that it does not belong to. Nobody may have that open.
pub(crate) fn take_log(database: &Path) -> io::Result<()> {
    let log = layout::log(database);
    if !is_blank(&log) {
        share(std::slice::from_ref(&log), &free_place(database)?)?;
    }
    fs::remove_file(log)
}

fn pictures(database: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(layout::kept_pictures(database));
    let paths = entries.into_iter().flatten().flatten().map(|it| it.path());
    paths.filter(|path| path.is_file()).collect()
}

/// Gives each of the `files` that exists a second name in `folder`, or where the disk cannot, a copy.
fn share(files: &[PathBuf], folder: &Path) -> io::Result<()> {
    for file in files.iter().filter(|file| file.exists()) {
        fs::create_dir_all(folder)?;
        let place = folder.join(file.file_name().unwrap_or_default());
        // Copying onto a second name would empty the file itself.
        if fs::hard_link(file, &place).is_err() && is_free(&place) && file.exists() {
            fs::copy(file, place)?;
        }
    }
    Ok(())
}
