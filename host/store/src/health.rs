//! Looks for damage in the database, without making a launch wait while a large one is read.

use crate::connection::{leave_untouched, open_to_read};
use crate::layout::suspicion;
use crate::{Error, Result};
use rusqlite::{Connection, InterruptHandle};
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

    /// Ends a check that is under way. False if damage is known of: the database is then closed
    /// without being touched.
    pub fn finish(&self, db: &Connection) -> bool {
        let is_damaged = match self.0.take() {
            Verdict::Checking(interrupt, thread) => {
                interrupt.interrupt();
                thread.join().unwrap_or(false)
            }
            verdict => matches!(verdict, Verdict::Damaged),
        };
        if is_damaged {
            leave_untouched(db);
        }
        !is_damaged
    }

    /// Starts no check of its own. Without a write-ahead log, its reading would lock every write out.
    pub fn forgo_check(&self) {
        self.0.take();
    }

    /// Records damage that was found in some other way.
    pub fn condemn(&self, db: &Connection, path: &Path) {
        self.finish(db);
        self.0.replace(Verdict::Damaged);
        suspect(path);
    }

    /// Whether no damage is known of, and no check is under way.
    pub fn is_trusted(&self) -> bool {
        let is_idle = matches!(*self.0.borrow(), Verdict::Unchecked(_));
        is_idle || (self.allow_write().is_ok() && matches!(*self.0.borrow(), Verdict::Sound))
    }

    /// Fails once damage has been found.
    pub fn allow_write(&self) -> Result<()> {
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
            return Err(Error::Damaged);
        }
        Ok(())
    }
}

/// Reads every page.
pub(crate) fn check_whole(db: &Connection) -> Result<()> {
    check(db, "1")
}

/// Has the next launch check the whole database before it uses it.
pub(crate) fn suspect(database: &Path) {
    let _ = std::fs::write(suspicion(database), "");
}

fn start(path: &Path) -> Option<Verdict> {
    let db = open_to_read(path).ok()?;
    let interrupt = db.get_interrupt_handle();
    let path = path.to_owned();
    let work = move || {
        let is_damaged = matches!(check(&db, "1"), Err(Error::Damaged));
        if is_damaged {
            suspect(&path);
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
