//! The connection to the database, and its transactions.

use crate::health::Health;
use crate::{Result, schema};
use rusqlite::{Connection, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The database. Several programs may have it open at once.
#[derive(Debug)]
pub struct Store {
    health: Health,
    pub(crate) db: Connection,
    /// Where games are locked; none for a store in memory.
    pub(crate) locks: Option<PathBuf>,
}

impl Store {
    /// Opens the database at `path`, or makes it. One that is damaged, foreign or from a newer release
    /// is refused untouched. Damage deep in a large one is found later, and then fails every write.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut db = Connection::open(path)?;
        db.busy_timeout(schema::PATIENCE)?;
        let version = schema::version(&db)?;
        let health = Health::of(&db, path)?;
        schema::prepare(&mut db, version)?;
        Ok(Self {
            health,
            db,
            locks: Some(path.with_file_name("locks")),
        })
    }

    /// A store that keeps nothing, so that play can go on when the real one is refused.
    pub fn in_memory() -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        schema::prepare(&mut db, 0)?;
        Ok(Self {
            health: Health::default(),
            db,
            locks: None,
        })
    }

    /// Looks for damage in the whole file, however large.
    pub fn check(&self) -> Result<()> {
        crate::health::check_whole(&self.db)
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
        self.health.allow_write(&self.db)?;
        if durable {
            self.db.pragma_update(None, "synchronous", "FULL")?;
        }
        let result = (|| {
            let transaction = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })();
        if durable {
            self.db.pragma_update(None, "synchronous", "NORMAL")?;
        }
        result
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // Its reading ends first, so that `db` is the last connection and tidies up.
        self.health.finish(&self.db);
    }
}

/// Milliseconds since 1970.
pub(crate) fn timestamp() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
