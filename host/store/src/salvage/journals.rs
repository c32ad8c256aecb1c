//! A step may be stored as a difference from earlier ones, so a journal ends at its first gap.

use super::table::readable;
use crate::{PlayId, Result, Store};
use parlour_protocol::Seat;
use rusqlite::{Connection, params};
use std::collections::HashSet;

/// An unfinished game that has lost a step goes on from the one before, as after an undo. A replay goes,
/// and so does a game whose rows make no journal. Gives how many games were taken back.
pub(super) fn mend(store: &Store) -> Result<usize> {
    let db = &store.db;
    let taken_back = cut_at_gaps(db)?;
    let mut shortened = 0;
    for id in ids(db, "SELECT id FROM journals") {
        match PlayId::try_from(id.clone()).and_then(|id| store.journal(id)) {
            Err(_) => drop(db.execute("DELETE FROM journals WHERE id = ?", [id])?),
            Ok(mut journal) if taken_back.contains(&id) => {
                let seats = (0..).map(Seat).take(journal.header.seats.len());
                journal.conduct.helped.extend(seats);
                // A save from before the damage must not pass for this position.
                journal.conduct.touch();
                let conduct = serde_json::to_string(&journal.conduct)?;
                let update = "UPDATE journals SET conduct = ? WHERE id = ?";
                shortened += db.execute(update, params![conduct, id])?;
            }
            Ok(_) => {}
        }
    }
    Ok(shortened)
}

/// Gives the games whose current step was beyond their gap.
fn cut_at_gaps(db: &Connection) -> Result<HashSet<String>> {
    db.execute_batch(
        "CREATE TEMP TABLE unbroken (journal TEXT PRIMARY KEY, last INTEGER);
         INSERT INTO unbroken SELECT journal, max(number) FROM (
             SELECT journal, number, row_number() OVER (PARTITION BY journal ORDER BY number) AS place FROM steps
         ) WHERE number = place - 1 GROUP BY journal;
         DELETE FROM journals WHERE id NOT IN (SELECT journal FROM unbroken);
         DELETE FROM journals WHERE over AND cursor > (SELECT last FROM unbroken WHERE journal = id);
         DELETE FROM steps WHERE number > (SELECT last FROM unbroken WHERE journal = steps.journal);",
    )?;
    let taking_back = "UPDATE journals SET cursor = last, head = NULL FROM unbroken \
                       WHERE journal = id AND last < cursor RETURNING id";
    let taken_back = ids(db, taking_back);
    db.execute_batch("DROP TABLE unbroken")?;
    Ok(taken_back)
}

fn ids(db: &Connection, query: &str) -> HashSet<String> {
    readable(db, query, |row| row.get(0))
        .0
        .into_iter()
        .collect()
}
