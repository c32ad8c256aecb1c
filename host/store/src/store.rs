//! The connection to the database, and its transactions.

use crate::connection::{self, leave_untouched, real_cause};
use crate::health::{self, Health};
use crate::home_lock::{HomeLock, is_open_elsewhere};
use crate::journal_mode::{self, JournalMode};
use crate::presence::{Identity, Presence};
use crate::rolling::{self, Rolling};
use crate::{Error, Result, aside, layout, schema, scratch, swap};
use parlour_platform::Cancel;
use rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY;
use rusqlite::{Connection, MAIN_DB, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// How long the last checkpoint waits for another program. If that is a Parlour, it makes its own.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(250);

/// The database. Several programs may have it open at once.
#[derive(Debug)]
pub struct Store {
    pub(crate) db: Connection,
    /// None for a store in memory, and for one that only reads.
    file: Option<OpenFile>,
    /// An [`Error::StandIn`], if this stands in for a database that was refused.
    refusal: Option<Arc<Error>>,
}

/// What a store that writes must know of its file.
#[derive(Debug)]
struct OpenFile {
    path: PathBuf,
    identity: Identity,
    health: Health,
    backups: Rolling,
    origin: Origin,
    _lock: HomeLock,
}

/// What a store found in the database's place.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Database,
    /// Nothing, or an empty file. This folder has what an earlier database had left.
    Blank(Option<PathBuf>),
}

impl Store {
    /// Opens the database at `path`, or makes it. One that is damaged, foreign or from a newer release
    /// is refused untouched. Damage deep in a large one is found later, and then fails every write.
    pub fn open(path: &Path) -> Result<Self> {
        let folder = layout::folder_of(path);
        Self::open_in(path, folder).map_err(|error| real_cause(error, folder))
    }

    fn open_in(path: &Path, folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let lock = swap::enter_home(path)?;
        scratch::clear(path);
        let origin = match layout::is_blank(path) {
            true => Origin::Blank(aside::keep_remains(path)?),
            false => Origin::Database,
        };
        let (db, health) = match connect(path, JournalMode::for_database(path)) {
            // A disk that takes writes, and yet fails these, cannot share memory.
            Err(Error::Disk | Error::ReadOnly) if parlour_platform::try_writing(folder).is_ok() => {
                journal_mode::abandon_log(&open_to_write(path)?)?;
                connect(path, JournalMode::Rollback)?
            }
            connected => connected?,
        };
        let file = OpenFile {
            path: path.into(),
            identity: Identity::at(path)?,
            health,
            backups: Rolling::default(),
            origin,
            _lock: lock,
        };
        Ok(Self {
            db,
            file: Some(file),
            refusal: None,
        })
    }

    /// A second look at a database that a store has open. It checks nothing, and cannot write.
    pub fn open_to_read(path: &Path) -> Result<Self> {
        let db = connection::open_to_read(path)?;
        schema::version(&db)?;
        Ok(Self {
            db,
            file: None,
            refusal: None,
        })
    }

    /// A store that keeps nothing.
    pub fn in_memory() -> Result<Self> {
        Self::from_memory(Connection::open_in_memory()?)
    }

    /// A store of what `db` holds, brought up to date.
    pub(crate) fn from_memory(mut db: Connection) -> Result<Self> {
        let version = schema::version(&db)?;
        schema::prepare(&mut db, version)?;
        Ok(Self {
            db,
            file: None,
            refusal: None,
        })
    }

    /// The same, standing in for a database that was refused.
    pub(crate) fn standing_in(mut self, cause: Arc<Error>) -> Self {
        self.refusal = Some(Error::StandIn(cause).into());
        self
    }

    /// Why nothing that is written here lasts, if this stands in for a database that was refused.
    pub(crate) fn stand_in_error(&self) -> Option<Arc<Error>> {
        self.refusal.clone()
    }

    /// The file that it writes.
    pub(crate) fn path(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.path)
    }

    /// What it found in the place of that file.
    pub(crate) fn origin(&self) -> Option<Origin> {
        Some(self.file.as_ref()?.origin.clone())
    }

    /// Looks for damage in the whole file, however large. After any, nothing more is written.
    pub fn check(&self) -> Result<()> {
        // Read through a log that is not its own, a sound file would seem damaged.
        if (self.file.as_ref()).is_some_and(|file| file.presence() == Presence::Overwritten) {
            return Err(Error::Gone);
        }
        let checked = health::check_whole(&self.db);
        if let (Err(Error::Damaged), Some(file)) = (&checked, &self.file) {
            file.health.condemn(&self.db, &file.path);
        }
        checked
    }

    /// How many rows it has changed since it was opened.
    pub(crate) fn changes(&self) -> u64 {
        self.db.total_changes()
    }

    /// Makes the database's own file whole, unless that would have to wait for another program.
    pub(crate) fn tidy(&self) {
        if let Some(file) = &self.file
            && file.presence() == Presence::There
            && file.health.is_trusted()
        {
            self.set_patience(Duration::ZERO);
            checkpoint(&self.db);
            file.identity.measure(&file.path);
        }
    }

    /// Sets how long a write waits for another program's to finish.
    pub(crate) fn set_patience(&self, patience: Duration) {
        let _ = self.db.busy_timeout(patience);
    }

    /// Runs `work` in one transaction. A `durable` one survives a power cut, and any survives a kill.
    pub(crate) fn write<T>(
        &self,
        durable: bool,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let Some(file) = &self.file else {
            return self.transact(work);
        };
        if file.presence() != Presence::There {
            return Err(Error::Gone);
        }
        file.health.allow_write()?;
        if durable {
            self.db.pragma_update(None, "synchronous", "FULL")?;
        }
        let result = self.transact(work);
        if durable {
            self.db.pragma_update(None, "synchronous", "NORMAL")?;
        }
        let value = result.map_err(|error| real_cause(error, layout::folder_of(&file.path)))?;
        file.identity.measure(&file.path);
        file.backups.after_write(&file.path, durable);
        Ok(value)
    }

    fn transact<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?;
        let value = work(&transaction).map_err(|error| match error {
            // Every other row that one refers to is written along with it.
            Error::Database(error)
                if error.sqlite_extended_error_code() == Some(SQLITE_CONSTRAINT_FOREIGNKEY) =>
            {
                Error::ProfileGone
            }
            error => error,
        })?;
        transaction.commit()?;
        Ok(value)
    }
}

impl OpenFile {
    fn presence(&self) -> Presence {
        self.identity.presence(&self.path)
    }
}

impl Drop for OpenFile {
    /// The connection has closed by now. The last to leave a file that was overwritten takes the log
    /// along, or the next launch would apply it.
    fn drop(&mut self) {
        if self.presence() == Presence::Overwritten && !is_open_elsewhere(&self.path) {
            let _ = aside::take_log(&self.path);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let Some(file) = &self.file else { return };
        // Their reading ends first, so that `db` is the last connection and tidies up.
        file.backups.finish();
        if !file.health.finish(&self.db) {
            return;
        }
        match file.presence() {
            // The log's few pages would damage the file that is there now.
            Presence::Overwritten => return leave_untouched(&self.db),
            // This is the last chance to read it, unless the whole home was meant to go.
            Presence::Elsewhere if layout::locks(&file.path).exists() => {
                let _ = rolling::make(
                    &self.db,
                    &file.path,
                    rolling::Worth::Profiles,
                    &Cancel::default(),
                );
            }
            _ => {}
        }
        self.set_patience(CHECKPOINT_WAIT);
        checkpoint(&self.db);
    }
}

/// Moves all that the log holds into the database's own file, and empties the log. SQLite does that
/// by itself only if no other connection is open.
fn checkpoint(db: &Connection) {
    let _ = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
}

fn open_to_write(path: &Path) -> Result<Connection> {
    let db = Connection::open(parlour_platform::long_path(path))?;
    crate::connection::flush_fully(&db)?;
    // SQLite falls back to reading without a word.
    if db.is_readonly(MAIN_DB)? {
        return Err(Error::ReadOnly);
    }
    db.busy_timeout(schema::PATIENCE)?;
    Ok(db)
}

fn connect(path: &Path, mode: JournalMode) -> Result<(Connection, Health)> {
    let mut db = open_to_write(path)?;
    let examined = schema::version(&db).and_then(|version| Ok((version, Health::of(&db, path)?)));
    if matches!(examined, Err(Error::Damaged)) {
        leave_untouched(&db);
    }
    let (version, health) = examined?;
    if mode.apply(&db)? == JournalMode::Rollback {
        health.forgo_check();
    }
    schema::prepare(&mut db, version)?;
    Ok((db, health))
}

/// Milliseconds since 1970.
pub(crate) fn timestamp() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
