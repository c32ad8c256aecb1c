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
    /// Refuses a small database that is damaged. A large one is checked beside its first write,
    /// unless an earlier check found damage.
    pub fn of(db: &Connection, path: &Path) -> Result<Self> {
        let is_large = std::fs::metadata(path).is_ok_and(|file| file.len() > SMALL);
        if is_large && !suspicion(path).exists() {
            check(db, "profiles")?;
            return Ok(Self(Verdict::Unchecked(path.into()).into()));
        }
        check_whole(db)?;
        let _ = std::fs::remove_file(suspicion(path));
        Ok(Self::default())
    }

    /// Ends a check that is under way. If it found damage, the database is closed without being touched.
    pub fn finish(&self, db: &Connection) {
        if let Verdict::Checking(interrupt, thread) = self.0.take() {
            interrupt.interrupt();
            if thread.join().unwrap_or(false) {
                let _ = leave_untouched(db);
            }
        }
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
            leave_untouched(db)?;
            return Err(Error::Damaged);
        }
        Ok(())
    }
}

/// Reads every page. After damage, the database is closed without being touched.
pub(crate) fn check_whole(db: &Connection) -> Result<()> {
    check(db, "1").inspect_err(|_| drop(leave_untouched(db)))
}

/// What has been written is only in the write-ahead log, and stays there.
fn leave_untouched(db: &Connection) -> Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(())
}

/// An empty file that has the next launch check the whole database before it uses it.
fn suspicion(database: &Path) -> PathBuf {
    database.with_extension("damaged")
}

fn start(path: &Path) -> Option<Verdict> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
    let interrupt = db.get_interrupt_handle();
    let suspicion = suspicion(path);
    let work = move || {
        let is_damaged = matches!(check(&db, "1"), Err(Error::Damaged));
        if is_damaged {
            let _ = std::fs::write(suspicion, "");
        }
        is_damaged
    };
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

impl std::fmt::Debug for Health {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Health")
    }
}
