//! A copy of the database for each of the last few days of play.

use crate::connection::{copy_to_file, open_at_rest, open_to_read};
use crate::scratch::Scratch;
use crate::{Error, Result, health, layout};
use jiff::SignedDuration;
use jiff::civil::DateTime;
use parlour_platform::Cancel;
use rusqlite::Connection;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const KEPT: usize = 5;

/// Under a day, so that a class that meets at the same hour has a backup each time.
const INTERVAL: SignedDuration = SignedDuration::from_hours(20);

/// How long the backup with the most results outlasts its turn. A database that was lost and begun
/// again must not push out the only copies of the old one.
const FULLEST_KEPT: SignedDuration = SignedDuration::from_hours(90 * 24);

/// How often a program that stays open looks whether one is due.
const LOOK_AGAIN: Duration = Duration::from_secs(60 * 60);

/// A copy of the database that Parlour made by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollingBackup {
    /// Where it is.
    pub path: PathBuf,
    /// When it was made, in local time.
    pub made: DateTime,
}

/// The rolling backups of `database`, the latest first.
pub fn rolling_backups(database: &Path) -> Vec<RollingBackup> {
    let format = format!("parlour-{}.db", layout::TIME_IN_NAMES);
    let entries = std::fs::read_dir(layout::backups(database));
    let backups = entries.into_iter().flatten().flatten().filter_map(|entry| {
        Some(RollingBackup {
            made: DateTime::strptime(&format, entry.file_name().to_str()?).ok()?,
            path: entry.path(),
        })
    });
    let mut backups: Vec<_> = backups.collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.made));
    backups
}

/// Makes one store's backups, on a thread of its own.
#[derive(Debug, Default)]
pub(crate) struct Rolling {
    state: RefCell<State>,
    cancel: Cancel,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Untried,
    /// The thread gives false if the database had no result to keep.
    Running(JoinHandle<bool>),
    /// The next result makes it worth a backup.
    Empty,
    Tried(Instant),
}

impl Rolling {
    /// Makes a backup if one is due. Only a `durable` write can have added a result.
    pub fn after_write(&self, database: &Path, durable: bool) {
        let state = match self.state.take() {
            State::Running(thread) if thread.is_finished() => match thread.join() {
                Ok(false) => State::Empty,
                _ => State::Tried(Instant::now()),
            },
            state => state,
        };
        let is_time = match &state {
            State::Untried => true,
            State::Running(_) => false,
            State::Empty => durable,
            State::Tried(when) => when.elapsed() > LOOK_AGAIN,
        };
        let started = is_time.then(|| self.start(database.into())).flatten();
        self.state.replace(started.map_or(state, State::Running));
    }

    /// Waits for a small backup, and gives a large one up.
    pub fn finish(&self) {
        self.cancel.request();
        if let State::Running(thread) = self.state.take() {
            let _ = thread.join();
        }
    }

    fn start(&self, database: PathBuf) -> Option<JoinHandle<bool>> {
        let cancel = self.cancel.clone();
        let work = move || {
            if !is_due(&database) {
                return true;
            }
            let made = open_to_read(&database)
                .and_then(|db| make(&db, &database, Worth::Results, &cancel));
            if matches!(made, Err(Error::Damaged)) {
                health::suspect(&database);
            }
            made.unwrap_or(true)
        };
        let thread = std::thread::Builder::new().name("store-backup".into());
        thread.spawn(work).ok()
    }
}

/// One from the future does not count, since the clock may have been set back.
fn is_due(database: &Path) -> bool {
    let now = jiff::Zoned::now().datetime();
    let is_recent = |backup: &RollingBackup| now.duration_since(backup.made).abs() < INTERVAL;
    !rolling_backups(database).iter().any(is_recent)
}

/// What a database must have for a copy of it to be made.
pub(crate) enum Worth {
    Results,
    Profiles,
}

/// Adds a copy of `db` to the backups of `database`, if it is sound. False if it has nothing to keep.
pub(crate) fn make(
    db: &Connection,
    database: &Path,
    worth: Worth,
    cancel: &Cancel,
) -> Result<bool> {
    let query = match worth {
        Worth::Results => "SELECT EXISTS (SELECT 1 FROM results)",
        Worth::Profiles => "SELECT EXISTS (SELECT 1 FROM profiles)",
    };
    if !db.query_row(query, [], |row| row.get(0))? {
        return Ok(false);
    }
    let folder = layout::backups(database);
    let scratch = Scratch::new(database, &folder)?;
    let file = scratch.path().join("copy");
    health::check_whole(&copy_to_file(db, &file, cancel)?)?;
    let latest = folder.join(format!("parlour-{}.db", layout::time_for_name()));
    parlour_platform::rename(&file, &latest)?;
    rotate(database, &latest);
    Ok(true)
}

fn rotate(database: &Path, latest: &Path) {
    let now = jiff::Zoned::now().datetime();
    let mut backups = rolling_backups(database);
    // It comes first whatever the clock says.
    backups.sort_by_key(|backup| backup.path != latest);
    // Of equals, this gives the latest.
    let fullest = (backups.iter().rev())
        .filter(|backup| now.duration_since(backup.made) < FULLEST_KEPT)
        .max_by_key(|backup| results_in(&backup.path).unwrap_or(0));
    for backup in backups.iter().skip(KEPT) {
        if Some(backup) != fullest {
            let _ = std::fs::remove_file(&backup.path);
        }
    }
}

fn results_in(backup: &Path) -> Result<u32> {
    let db = open_at_rest(backup)?;
    Ok(db.query_row("SELECT count(*) FROM results", [], |row| row.get(0))?)
}
