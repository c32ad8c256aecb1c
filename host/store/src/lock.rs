//! One owner at a time for each game.

use crate::{Error, PlayId, Result, Store, layout};
use std::fs::{File, TryLockError};
use std::path::PathBuf;

/// While this is held, no other copy of the program can play the game. The system lets go of it
/// when the program ends, in whatever way.
#[derive(Debug)]
pub struct PlayLock(Option<(File, PathBuf)>);

impl Store {
    /// Takes the game, or says that it is [in use](Error::InUse). Where no lock can be made, nothing
    /// can be saved either, and play goes on without one.
    pub fn lock(&self, id: PlayId) -> Result<PlayLock> {
        let Some(folder) = self.path().map(layout::locks) else {
            return Ok(PlayLock(None));
        };
        let path = folder.join(id.to_string());
        let Ok(file) = std::fs::create_dir_all(&folder).and_then(|()| File::create(&path)) else {
            return Ok(PlayLock(None));
        };
        match file.try_lock() {
            // If the file has gone, its holder let go just now, and a third copy could make another.
            Ok(()) if !path.exists() => self.lock(id),
            Ok(()) => Ok(PlayLock(Some((file, path)))),
            Err(TryLockError::WouldBlock) => Err(Error::InUse),
            Err(TryLockError::Error(_)) => Ok(PlayLock(None)),
        }
    }
}

impl Drop for PlayLock {
    fn drop(&mut self) {
        if let Some((file, path)) = &self.0 {
            let _ = std::fs::remove_file(path);
            // A child that is being started shares the lock for a moment; closing alone would leave it held.
            let _ = file.unlock();
        }
    }
}
