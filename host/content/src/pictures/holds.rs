//! The pictures of games that are running, and may not be stored yet.
//!
//! A process lists those that it needs in a file, and locks another beside it, which the system unlocks
//! however the process ends. Lists grow only behind a gate that a sweep shuts, so a picture is either
//! seen to be held, or is found missing by its holder and made again.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tempfile::NamedTempFile;

const GATE: &str = "gate";
const LOCK: &str = "lock";
const LIST: &str = "list";

/// What all processes hold. Clones share this one's list.
#[derive(Clone)]
pub struct Holds {
    folder: PathBuf,
    own: Arc<Mutex<Option<List>>>,
}

struct List {
    lock: NamedTempFile,
    file: File,
}

/// A lock on the gate.
pub struct Gate(File);

impl Holds {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            own: Arc::default(),
        }
    }

    /// Keeps sweeps off a picture. Call it before looking for its file.
    pub fn hold(&self, hash: &str) -> io::Result<()> {
        let gate = self.gate()?;
        gate.0.lock_shared()?;
        let mut own = self.own();
        let list = match own.take().filter(|list| list.lock.path().exists()) {
            Some(list) => own.insert(list),
            None => own.insert(List::new(&self.folder)?),
        };
        list.file.write_all(format!("{hash}\n").as_bytes())
    }

    pub fn let_go(&self) {
        self.own().take();
    }

    /// All that is held, to which nothing is added until the gate is dropped.
    pub fn shut(&self) -> io::Result<(Gate, HashSet<String>)> {
        let gate = self.gate()?;
        gate.0.lock()?;
        let mut held = HashSet::new();
        for entry in fs::read_dir(&self.folder)? {
            let lock = entry?.path();
            if lock.extension().is_none_or(|ending| ending != LOCK) {
                continue;
            }
            let list = lock.with_extension(LIST);
            // Windows locks no file that is open only for appending.
            let file = unless_gone(File::options().write(true).open(&lock))?;
            match file.map(|file| file.try_lock()) {
                Some(Err(TryLockError::WouldBlock)) => {
                    let hashes = unless_gone(fs::read_to_string(list))?.unwrap_or_default();
                    held.extend(hashes.lines().map(String::from));
                }
                Some(Err(TryLockError::Error(error))) => return Err(error),
                _ => [list, lock].iter().for_each(|it| drop(fs::remove_file(it))),
            }
        }
        Ok((gate, held))
    }

    /// Whether any process has held a picture since the last sweep.
    pub fn any(&self) -> bool {
        let mut entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name() != GATE)
    }

    fn gate(&self) -> io::Result<Gate> {
        fs::create_dir_all(&self.folder)?;
        let mut options = File::options();
        options.read(true).append(true).create(true);
        options.open(self.folder.join(GATE)).map(Gate)
    }

    fn own(&self) -> MutexGuard<'_, Option<List>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A holder may let go, and delete its files, while they are being read.
fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl List {
    fn new(folder: &Path) -> io::Result<Self> {
        let lock = tempfile::Builder::new()
            .prefix("")
            .suffix(&format!(".{LOCK}"))
            .tempfile_in(folder)?;
        lock.as_file().lock()?;
        let file = File::create(lock.path().with_extension(LIST))?;
        Ok(Self { lock, file })
    }
}

impl Drop for List {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.lock.path().with_extension(LIST));
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        // A child that is being started shares the lock for a moment; closing alone would leave it held.
        let _ = self.0.unlock();
    }
}
