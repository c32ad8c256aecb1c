//! Hidden folders for work that is not whole yet, and clearing away those that a kill has left.

use crate::home_lock::HomeLock;
use crate::layout;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const PREFIX: &str = ".gathering-";

/// Outside the home no lock tells whether one is in use, so it is cleared away at this age.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

/// It goes when it is dropped.
#[derive(Debug)]
pub(crate) struct Scratch {
    folder: TempDir,
    _lock: Option<HomeLock>,
}

impl Scratch {
    /// One in `parent`, for work on `database`.
    pub fn new(database: &Path, parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        for folder in found_in(parent) {
            let age = || folder.metadata().ok()?.modified().ok()?.elapsed().ok();
            if age().is_some_and(|age| age > ABANDONED) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        Ok(Self {
            _lock: HomeLock::gathering(database),
            folder: tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?,
        })
    }

    /// One from which a file can be renamed into `folder`. If the disks allow, it is in the home, where
    /// a launch clears it away.
    pub fn within_reach_of(database: &Path, folder: &Path) -> io::Result<Self> {
        let there = Self::new(database, folder)?;
        let at_home = Self::new(database, layout::folder_of(database)).and_then(|here| {
            let probe = here.path().join("probe");
            fs::write(&probe, "probe")?;
            fs::rename(probe, there.path().join("probe")).map(|()| here)
        });
        Ok(at_home.unwrap_or(there))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Clears away those of the home, unless one is in use.
pub(crate) fn clear(database: &Path) {
    let mut left = found_in(layout::folder_of(database));
    left.extend(found_in(&layout::backups(database)));
    if !left.is_empty() && HomeLock::is_nobody_gathering(database) {
        left.iter().for_each(|it| drop(fs::remove_dir_all(it)));
    }
}

fn found_in(parent: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    ours.map(|entry| entry.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_to_the_same_disk_is_gathered_in_the_home() {
        let disk = TempDir::new().unwrap();
        let home = disk.path().join("home");
        let documents = disk.path().join("documents");
        let scratch = Scratch::within_reach_of(&home.join("db"), &documents).unwrap();
        assert!(scratch.path().starts_with(home));
        assert_eq!(fs::read_dir(documents).unwrap().count(), 0);
    }
}
