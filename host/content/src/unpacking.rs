//! The folders in the cache for a zip while it is checked or added, and for a lesson's kit.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const PREFIX: &str = "unzip-";
/// Locked for as long as its folder is in use.
const LOCK: &str = ".lock";

/// A folder that goes when this does, or after a kill, at the next [`clear_abandoned`].
pub struct Unpacking {
    _lock: File,
    folder: TempDir,
}

impl Unpacking {
    pub fn new(cache: &Path) -> io::Result<Self> {
        fs::create_dir_all(cache)?;
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(cache)?;
        // It gets its name once it is locked, so it is never seen free.
        let draft = folder.path().join(".draft");
        let _lock = File::create_new(&draft)?;
        let _ = _lock.lock();
        parlour_platform::rename(&draft, &folder.path().join(LOCK))?;
        Ok(Self { _lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Deletes the folders that no program is using.
pub fn clear_abandoned(cache: &Path) {
    /// An earlier release locks nothing, and may be waiting for an answer.
    const GRACE: Duration = Duration::from_secs(60 * 60);
    let entries = fs::read_dir(cache).into_iter().flatten().flatten();
    for entry in entries.filter(|it| it.file_name().to_string_lossy().starts_with(PREFIX)) {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_abandoned = match File::options().write(true).open(entry.path().join(LOCK)) {
            Ok(lock) => lock.try_lock().is_ok(),
            Err(_) => age() > Some(GRACE),
        };
        if is_abandoned {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_cleared_once_nobody_holds_its_lock() {
        let cache = tempfile::tempdir().unwrap();
        let used = Unpacking::new(cache.path()).unwrap();
        let killed = cache.path().join("unzip-killed");
        fs::create_dir(&killed).unwrap();
        fs::write(killed.join(LOCK), "").unwrap();
        clear_abandoned(cache.path());
        assert!(used.path().exists() && !killed.exists());
    }
}
