//! How SQLite keeps a write whole: a write-ahead log where the disk allows one, and else a rollback journal.

use crate::schema::PATIENCE;
use crate::{Error, Result, layout};
use rusqlite::Connection;
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JournalMode {
    /// A commit waits for no disk and no reader, but all who use the database must share memory.
    WriteAhead,
    /// It needs only locks.
    Rollback,
}

impl JournalMode {
    /// The mode that suits the disk, unless `PARLOUR_JOURNAL` names one.
    pub fn for_database(path: &Path) -> Self {
        match std::env::var("PARLOUR_JOURNAL").as_deref() {
            Ok("rollback") => Self::Rollback,
            Ok("wal") => Self::WriteAhead,
            _ if parlour_platform::is_on_network(layout::folder_of(path)) => Self::Rollback,
            _ => Self::WriteAhead,
        }
    }

    /// Puts a database in this mode, and gives the mode that it is then in.
    pub fn apply(self, db: &Connection) -> Result<Self> {
        let mode = match self {
            Self::WriteAhead => patiently(|| set(db, "WAL"))?,
            Self::Rollback => match set(db, "DELETE") {
                // Another program is using the log, which therefore works.
                Err(Error::Busy) => Self::WriteAhead,
                mode => mode?,
            },
        };
        try_write_lock(db).map(|()| mode)
    }
}

/// SQLite reads on without a word if it may not write the log or its index. This finds that out.
fn try_write_lock(db: &Connection) -> Result<()> {
    db.busy_timeout(Duration::ZERO)?;
    let locked = db.execute_batch("BEGIN IMMEDIATE; ROLLBACK");
    db.busy_timeout(PATIENCE)?;
    match locked.map_err(Error::from) {
        Err(Error::Busy) => Ok(()),
        locked => locked,
    }
}

/// Takes a database out of write-ahead mode on a disk that cannot share memory, where it could not
/// even be read otherwise. A sole user needs none.
pub(crate) fn abandon_log(db: &Connection) -> Result<()> {
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    crate::schema::version(db)?;
    set(db, "DELETE").map(drop)
}

fn set(db: &Connection, mode: &str) -> Result<JournalMode> {
    let now: String = db.pragma_update_and_check(None, "journal_mode", mode, |row| row.get(0))?;
    Ok(match now.as_str() {
        "wal" => JournalMode::WriteAhead,
        _ => JournalMode::Rollback,
    })
}

/// SQLite does not wait its turn for a change of mode, which two first launches at once both make.
fn patiently<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(Error::Busy) if began.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(5));
            }
            result => return result,
        }
    }
}
