//! Finds rows on sound pages that a damaged page above them no longer leads to.
//!
//! In a copy in memory, each leaf page of the file is made the table's root in turn. A row on it is
//! the table's own if one of the table's unique indexes gives the same key for its rowid.

use super::table::{Table, readable};
use crate::{Result, connection};
use parlour_platform::Cancel;
use rusqlite::{Connection, MAIN_DB, params};
use std::collections::{BTreeSet, HashSet};

/// The first byte of a page that holds a table's rows.
const LEAF: u8 = 13;

/// Where the file's header names the first page of the list of free pages.
const FREE_LIST: usize = 32;

/// Takes out of `missing` the rows that it carries over.
pub(super) fn carry(
    damaged: &Connection,
    table: &Table,
    missing: &mut BTreeSet<i64>,
) -> Result<()> {
    let keyed = |row: &rusqlite::Row| <(i64, String)>::try_from(row);
    let Some(index) = table.indexes()?.into_iter().find(|index| index.is_unique) else {
        return Ok(());
    };
    let entries: HashSet<_> = readable(damaged, &index.entries, keyed)
        .0
        .into_iter()
        .collect();
    let mut copy = Connection::open_in_memory()?;
    connection::copy(damaged, &mut copy, &Cancel::default())?;
    copy.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")?;
    let page_size = copy.pragma_query_value(None, "page_size", |row| row.get::<_, u32>(0))?;
    let leaves = leaves(&copy.serialize(MAIN_DB)?, page_size as usize);
    for leaf in leaves {
        let rerooting = "UPDATE sqlite_schema SET rootpage = ? WHERE name = ?";
        copy.execute(rerooting, params![leaf, table.name])?;
        copy.execute_batch("PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON")?;
        copy.flush_prepared_statement_cache();
        for row in readable(&copy, &table.keys(&index), keyed).0 {
            if missing.contains(&row.0) && entries.contains(&row) && table.carry(&copy, row.0) {
                missing.remove(&row.0);
            }
        }
        if missing.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The numbers of the leaf pages that are in use. A free one may hold a row as it once was.
fn leaves(file: &[u8], page_size: usize) -> Vec<u32> {
    let word = |at: usize| Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?));
    let mut free = HashSet::new();
    let mut next = word(FREE_LIST);
    while let Some(list) = next.filter(|list| *list > 0 && free.insert(*list)) {
        // It holds the next list's page, a count, and that many pages.
        let start = (list as usize - 1) * page_size;
        let count = (word(start + 4).unwrap_or(0) as usize).min(page_size / 4 - 2);
        free.extend((0..count).filter_map(|place| word(start + 8 + 4 * place)));
        next = word(start);
    }
    let pages = (1..).zip(file.chunks(page_size));
    let leaves = pages.filter(|(number, page)| page[0] == LEAF && !free.contains(number));
    leaves.map(|(number, _)| number).collect()
}
