//! Gives a launch a store whatever has become of the database, and says what that was.

use crate::connection::{copy, copy_to_file, open_somehow, real_cause};
use crate::home_lock::HomeLock;
use crate::presence::{Identity, Presence};
use crate::rolling::rolling_backups;
use crate::salvage::{Losses, salvage};
use crate::store::Origin;
use crate::swap::Swap;
use crate::{Error, Result, Store, layout};
use parlour_platform::Cancel;
use rusqlite::Connection;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the user must be told about the database.
#[derive(Clone, Debug)]
pub enum Trouble {
    /// It was damaged, and a new one has all that could be read.
    Mended {
        /// What could not.
        losses: Losses,
        /// The folder that has the damaged one.
        kept_in: PathBuf,
    },
    /// It is damaged, and cannot be replaced just now. The store has what could be read, in memory.
    Unmended {
        /// What could not.
        losses: Losses,
        /// Why it cannot be replaced.
        cause: Arc<Error>,
    },
    /// It can be read but not written, for this cause. The store has a copy of it in memory.
    Unwritable(Arc<Error>),
    /// It cannot be read, for this cause, and is left as it is. The store is empty, and in memory.
    Refused(Arc<Error>),
    /// It was missing or empty, though there are signs of one. The store is new.
    Missing {
        /// The folder that has its log and its pictures, if it left any.
        kept_in: Option<PathBuf>,
    },
}

impl Store {
    /// Opens the database at `path`, mends it, or stands in for it. Mending reads the whole file.
    pub fn launch(path: &Path) -> Result<(Self, Option<Trouble>)> {
        match open_with_profiles(path) {
            Ok(store) => {
                let Some(Origin::Blank(kept_in)) = store.origin() else {
                    return Ok((store, None));
                };
                let is_missing = kept_in.is_some() || !rolling_backups(path).is_empty();
                Ok((store, is_missing.then_some(Trouble::Missing { kept_in })))
            }
            Err(Error::Damaged) => mend(path),
            Err(cause @ (Error::Newer | Error::Foreign)) => refuse(cause),
            Err(cause) => stand_in(path, cause),
        }
    }

    /// As [`launch`](Self::launch), after looking for damage in the whole file.
    pub fn launch_checked(path: &Path) -> Result<(Self, Option<Trouble>)> {
        let (store, trouble) = Self::launch(path)?;
        if !matches!(store.check(), Err(Error::Damaged)) {
            return Ok((store, trouble));
        }
        drop(store);
        mend(path)
    }
}

/// Nothing works without the profiles, and SQLite's check lets a bad byte in a name through.
fn open_with_profiles(path: &Path) -> Result<Store> {
    let store = Store::open(path)?;
    match store.profiles() {
        Err(Error::Database(_)) => Err(Error::Damaged),
        read => read.map(|_| store),
    }
}

fn mend(path: &Path) -> Result<(Store, Option<Trouble>)> {
    let damaged = Identity::at(path);
    let alone = HomeLock::sole(path);
    // Another copy has mended it meanwhile.
    if damaged.is_ok_and(|file| file.presence(path) == Presence::Elsewhere) {
        drop(alone);
        return Store::launch(path);
    }
    let Ok((salvaged, losses)) = salvage(path, alone.is_ok()) else {
        return refuse(Error::Damaged);
    };
    let replaced = alone.and_then(|alone| {
        let swap = Swap::begin(path)?;
        copy_to_file(&salvaged.db, &swap.place_for_database(), &Cancel::default())?;
        swap.commit(&alone)
    });
    match replaced {
        Ok(kept_in) => {
            let store =
                Store::open(path).unwrap_or_else(|cause| salvaged.standing_in(cause.into()));
            Ok((store, Some(Trouble::Mended { losses, kept_in })))
        }
        Err(cause) => {
            let cause = Arc::new(real_cause(cause, layout::folder_of(path)));
            let store = salvaged.standing_in(cause.clone());
            Ok((store, Some(Trouble::Unmended { losses, cause })))
        }
    }
}

fn stand_in(path: &Path, cause: Error) -> Result<(Store, Option<Trouble>)> {
    let copying = || {
        let mut db = Connection::open_in_memory()?;
        if !layout::is_blank(path) {
            copy(&open_somehow(path)?, &mut db, &Cancel::default())?;
        }
        let store = Store::from_memory(db)?;
        store.profiles().map(|_| store)
    };
    match copying() {
        Ok(store) => {
            let cause = Arc::new(cause);
            let store = store.standing_in(cause.clone());
            Ok((store, Some(Trouble::Unwritable(cause))))
        }
        Err(Error::Damaged) => mend(path),
        Err(unreadable @ (Error::Newer | Error::Foreign)) => refuse(unreadable),
        Err(_) => refuse(cause),
    }
}

fn refuse(cause: Error) -> Result<(Store, Option<Trouble>)> {
    let cause = Arc::new(cause);
    let store = Store::in_memory()?.standing_in(cause.clone());
    Ok((store, Some(Trouble::Refused(cause))))
}
