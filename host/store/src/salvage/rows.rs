//! Carries one table's rows over, stepping round its damaged pages.

use super::strays;
use super::table::{Table, readable};
use crate::Result;
use rusqlite::Connection;
use std::collections::BTreeSet;

/// No table gives a row a higher number.
const LAST_ROWID: i64 = 1 << 40;

/// How it went with a table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Carried {
    /// How many rows are known to have been there, and could not be read.
    pub lost: usize,
    /// Whether the table, or an index of it, could be read from end to end.
    is_counted: bool,
}

impl Carried {
    pub fn is_whole(&self) -> bool {
        self.is_counted && self.lost == 0
    }

    pub fn is_uncertain(&self) -> bool {
        !self.is_counted
    }
}

pub(super) fn carry(damaged: &Connection, sound: &Connection, name: &str) -> Result<Carried> {
    // A migration, or SQLite's count of profiles, may have put rows there already.
    sound.execute(&format!("DELETE FROM {name}"), [])?;
    let table = Table::new(name, sound)?;
    let (mut rowids, mut is_counted) = walk(damaged, name);
    let mut registers = Vec::new();
    for index in table.indexes()? {
        let (listed, is_all) = readable(damaged, &index.entries, |row| row.get::<_, i64>(0));
        rowids.extend(&listed);
        is_counted |= is_all;
        registers.extend(is_all.then(|| BTreeSet::from_iter(listed)));
    }
    let transaction = sound.unchecked_transaction()?;
    let mut missing = rowids.clone();
    missing.retain(|rowid| !table.carry(damaged, *rowid));
    let carried = &rowids - &missing;
    // A garbled page gives rowids that never were. A whole index knows better.
    if let Some(register) = registers.iter().find(|it| it.is_superset(&carried)) {
        missing.retain(|rowid| register.contains(rowid));
    }
    if !missing.is_empty() {
        // Whatever goes wrong there, the rows are no more lost than before.
        let _ = strays::carry(damaged, &table, &mut missing);
    }
    transaction.commit()?;
    Ok(Carried {
        lost: missing.len(),
        is_counted,
    })
}

/// The rowids that the table's own tree leads to, and whether it is unbroken.
fn walk(damaged: &Connection, table: &str) -> (BTreeSet<i64>, bool) {
    let mut rowids = BTreeSet::new();
    let query = format!("SELECT rowid FROM {table} NOT INDEXED WHERE rowid >= ? ORDER BY rowid");
    let Ok(mut query) = damaged.prepare(&query) else {
        return (rowids, false);
    };
    let mut start = 0;
    let mut last_read = 0;
    while start < LAST_ROWID {
        let mut reading = || -> rusqlite::Result<()> {
            let mut rows = query.query([start])?;
            while let Some(row) = rows.next()? {
                let rowid = row.get(0)?;
                rowids.insert(rowid);
                last_read = rowid.clamp(last_read, LAST_ROWID);
            }
            Ok(())
        };
        if reading().is_ok() {
            return (rowids, start == 0);
        }
        // Row by row over a page or two, and then in strides, since the damage may have no end.
        start = start.max(last_read);
        start += 1 + (start - last_read) / 256;
    }
    (rowids, false)
}
