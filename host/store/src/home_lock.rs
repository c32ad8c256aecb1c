//! Keeps the database from being replaced under a copy of the program that has it open.

use crate::connection::leave_untouched;
use crate::{Error, Result, layout};
use rusqlite::{Connection, OpenFlags};
use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a launch waits for another copy to finish a restore or a salvage.
const SHARED_WAIT: Duration = Duration::from_secs(20);

/// Long enough for a copy that is starting, or is just ending, to let go.
const SOLE_WAIT: Duration = Duration::from_secs(1);

const HOME: &str = "home";
const GATHERING: &str = "gathering";

/// The system lets go of it when the program ends. Where no lock can be made, it holds nothing.
#[derive(Debug)]
pub(crate) struct HomeLock(Option<File>);

impl HomeLock {
    /// What every open store holds.
    pub fn shared(database: &Path) -> Result<Self> {
        Self::take(database, HOME, File::try_lock_shared, SHARED_WAIT).ok_or(Error::Busy)
    }

    /// Fails while any other program has the database open, and keeps other copies from opening it.
    pub fn sole(database: &Path) -> Result<Self> {
        Self::take(database, HOME, File::try_lock, SOLE_WAIT)
            .filter(|_| !is_open_elsewhere(database))
            .ok_or(Error::HomeInUse)
    }

    /// What whoever has a scratch folder holds. It keeps nobody from the database.
    pub fn gathering(database: &Path) -> Option<Self> {
        Self::take(database, GATHERING, File::try_lock_shared, SOLE_WAIT)
    }

    /// Whether it is certain that nobody holds [that](Self::gathering).
    pub fn is_nobody_gathering(database: &Path) -> bool {
        let lock = Self::take(database, GATHERING, File::try_lock, Duration::ZERO);
        lock.is_some_and(|lock| lock.0.is_some())
    }

    fn take(
        database: &Path,
        name: &str,
        lock: fn(&File) -> std::result::Result<(), TryLockError>,
        patience: Duration,
    ) -> Option<Self> {
        let folder = layout::locks(database);
        let _ = std::fs::create_dir_all(&folder);
        let mut options = File::options();
        options.read(true).write(true).create(true);
        let Ok(file) = options.open(folder.join(name)) else {
            return Some(Self(None));
        };
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = lock(&file) {
            if began.elapsed() > patience {
                return None;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        Some(Self(Some(file)))
    }
}

impl Drop for HomeLock {
    fn drop(&mut self) {
        // A child that is being started shares the lock for a moment; closing alone would leave it held.
        let _ = self.0.as_ref().map(File::unlock);
    }
}

/// Parlour 1.0 and other programs take no such lock, but SQLite knows of them.
pub(crate) fn is_open_elsewhere(database: &Path) -> bool {
    let claim = || -> Result<()> {
        let db = Connection::open_with_flags(
            parlour_platform::long_path(database),
            OpenFlags::SQLITE_OPEN_READ_WRITE,
        )?;
        leave_untouched(&db);
        db.busy_timeout(SOLE_WAIT)?;
        Ok(db.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")?)
    };
    // SQLite would delete the log of an empty file.
    !layout::is_blank(database) && matches!(claim(), Err(Error::Busy))
}
