//! The database's tables, and bringing an older database up to date.

use crate::{Error, Result};
use rusqlite::{Connection, TransactionBehavior};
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
    if version < MIGRATIONS.len() {
        migrate(db, MIGRATIONS.len())?;
    }
    Ok(())
}

/// Brings a database up to the version `target`.
pub(crate) fn migrate(db: &mut Connection, target: usize) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have got here first.
    for migration in MIGRATIONS.iter().take(target).skip(version(&transaction)?) {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", target as u32)?;
    Ok(transaction.commit()?)
}

/// The version that a damaged database's header gives. Its tables are not looked at.
pub(crate) fn stated_version(db: &Connection) -> Result<usize> {
    let header = |field| db.pragma_query_value(None, field, |row| row.get::<_, i32>(0));
    let version = header("user_version")? as usize;
    let is_known = header("application_id")? == APPLICATION_ID && version <= MIGRATIONS.len();
    is_known.then_some(version).ok_or(Error::Damaged)
}

/// The names of the tables, in the order in which they were made.
pub(crate) fn tables(db: &Connection) -> Result<Vec<String>> {
    names(
        db,
        "SELECT name FROM sqlite_schema WHERE type = ? ORDER BY rowid",
        "table",
    )
}

/// The names of a table's columns, quoted for a query.
pub(crate) fn columns(db: &Connection, table: &str) -> Result<Vec<String>> {
    let query = r#"SELECT printf('"%w"', name) FROM pragma_table_info(?)"#;
    names(db, query, table)
}

fn names(db: &Connection, query: &str, argument: &str) -> Result<Vec<String>> {
    let mut query = db.prepare(query)?;
    let names = query.query_map([argument], |row| row.get(0))?;
    Ok(names.collect::<rusqlite::Result<_>>()?)
}

/// Refuses a database from outside that lacks a table or a column of its version, or that has a trigger,
/// a view or a virtual table. Those would run as Parlour reads and writes.
pub(crate) fn check_tables(db: &Connection) -> Result<()> {
    let has_code = "SELECT EXISTS (SELECT 1 FROM sqlite_schema \
                    WHERE type NOT IN ('table', 'index') OR rootpage = 0)";
    if db.query_row(has_code, [], |row| row.get(0))? {
        return Err(Error::Damaged);
    }
    let mut model = Connection::open_in_memory()?;
    migrate(&mut model, version(db)?)?;
    for table in tables(&model)? {
        if columns(db, &table)? != columns(&model, &table)? {
            return Err(Error::Damaged);
        }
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
