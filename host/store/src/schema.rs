//! The database's tables, and bringing an older database up to date.

use crate::{Error, Result};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use std::time::Duration;

/// "PRLR".
const APPLICATION_ID: i32 = 0x5052_4c52;

/// Entry `n` takes a database from version `n` to `n + 1`. Released entries never change.
const MIGRATIONS: [&str; 2] = [include_str!("schema/1.sql"), include_str!("schema/2.sql")];

/// How long to wait for another copy of the program to finish writing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

/// Sets the connection up, and brings a database of this `version` up to date.
pub(crate) fn prepare(db: &mut Connection, version: usize) -> Result<()> {
    db.pragma_update(None, "synchronous", "NORMAL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    use_wal(db)?;
    if version < MIGRATIONS.len() {
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another copy may have got here first.
        for migration in &MIGRATIONS[self::version(&transaction)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}

/// The database's version, found without writing to it.
pub(crate) fn version(db: &Connection) -> Result<usize> {
    let (application, version, tables): (i32, u32, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if version as usize > MIGRATIONS.len() {
        return Err(Error::Newer);
    }
    if application != APPLICATION_ID && tables > 0 {
        return Err(Error::Foreign);
    }
    Ok(version as usize)
}

/// SQLite does not wait its turn for this change, which two first launches at once both make.
fn use_wal(db: &Connection) -> Result<()> {
    let began = std::time::Instant::now();
    loop {
        match db.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && began.elapsed() < PATIENCE =>
            {
                std::thread::sleep(Duration::from_millis(5));
            }
            result => return Ok(result?),
        }
    }
}
