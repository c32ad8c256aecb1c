//! Looks for damage in the database, without making a launch wait while a large one is read.

use crate::{Error, Result};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, InterruptHandle, OpenFlags};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

/// A database up to this size is checked as it opens, which takes a millisecond or two.
const SMALL: u64 = 512 << 10;

/// What is known of one database.
#[derive(Default)]
pub(crate) struct Health(RefCell<Verdict>);

#[derive(Default)]
enum Verdict {
    #[default]
    Sound,
    Unchecked(PathBuf),
    /// The thread gives true for damage.
    Checking(InterruptHandle, JoinHandle<bool>),
    Damaged,
}

impl Health {
    /// Refuses a small database that is damaged. A large one is checked beside its first write.
    pub fn of(db: &Connection, path: &Path) -> Result<Self> {
        if std::fs::metadata(path).is_ok_and(|file| file.len() > SMALL) {
            check(db, "profiles")?;
            return Ok(Self(Verdict::Unchecked(path.into()).into()));
        }
        check(db, "1").map(|()| Self::default())
    }

    /// Fails once damage has been found.
    pub fn allow_write(&self, db: &Connection) -> Result<()> {
        let verdict = match self.0.take() {
            Verdict::Unchecked(path) => start(&path).unwrap_or(Verdict::Unchecked(path)),
            Verdict::Checking(_, thread) if thread.is_finished() => match thread.join() {
                Ok(true) => Verdict::Damaged,
                _ => Verdict::Sound,
            },
            verdict => verdict,
        };
        let is_damaged = matches!(verdict, Verdict::Damaged);
        self.0.replace(verdict);
        if is_damaged {
            // What was written meanwhile is only in the log, and stays there.
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            return Err(Error::Damaged);
        }
        Ok(())
    }
}

fn start(path: &Path) -> Option<Verdict> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
    let interrupt = db.get_interrupt_handle();
    let work = move || matches!(check(&db, "1"), Err(Error::Damaged));
    let thread = std::thread::Builder::new()
        .name("store-check".into())
        .spawn(work);
    Some(Verdict::Checking(interrupt, thread.ok()?))
}

/// `scope` is a table's name, or for the whole file, the number of faults to stop at.
fn check(db: &Connection, scope: &str) -> Result<()> {
    let verdict: String = db.query_row(&format!("PRAGMA quick_check({scope})"), [], |row| {
        row.get(0)
    })?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Error::Damaged)
    }
}

impl Drop for Health {
    fn drop(&mut self) {
        if let Verdict::Checking(interrupt, thread) = self.0.take() {
            interrupt.interrupt();
            let _ = thread.join();
        }
    }
}

impl std::fmt::Debug for Health {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Health")
    }
}
