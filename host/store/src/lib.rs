//! Profiles, results, journals and settings in SQLite, and save files.

mod error;
mod export;
mod games;
mod journal;
mod lock;
mod profiles;
mod rankings;
mod results;
mod save_file;
mod schema;
mod settings;

pub use error::{Error, Result};
pub use games::{REPLAYS_KEPT, Unfinished};
pub use journal::{Header, Journal, Occupant, Options, PackedState, PlayId, Step};
pub use lock::PlayLock;
pub use profiles::{AVATARS, MAX_NAME, Profile, ProfileId};
pub use rankings::{Group, Points, Scored, Tally};
pub use results::{Ending, Recent, Unranked};
pub use save_file::SaveFile;

use rusqlite::Connection;
use std::path::{Path, PathBuf};

/// The database. Several programs may have it open at once.
#[derive(Debug)]
pub struct Store {
    db: Connection,
    /// Where games are locked; none for a store in memory.
    locks: Option<PathBuf>,
}

impl Store {
    /// Opens the database at `path`, or makes it. One that is damaged, foreign or from a newer release
    /// is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut db = Connection::open(path)?;
        schema::prepare(&mut db)?;
        Ok(Self {
            db,
            locks: Some(path.with_file_name("locks")),
        })
    }

    /// A store that keeps nothing, so that play can go on when the real one is refused.
    pub fn in_memory() -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        schema::prepare(&mut db)?;
        Ok(Self { db, locks: None })
    }

    /// Runs `work` in one transaction. A `durable` one survives a power cut, and any survives a kill.
    fn write<T>(&self, durable: bool, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if durable {
            self.db.pragma_update(None, "synchronous", "FULL")?;
        }
        let result = (|| {
            let transaction = rusqlite::Transaction::new_unchecked(
                &self.db,
                rusqlite::TransactionBehavior::Immediate,
            )?;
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

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
