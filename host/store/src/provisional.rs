//! Answers that can still be changed. They are kept apart, where nothing shows their marks, until their
//! game ends or is given up.

use crate::given::Given;
use crate::{Journal, ProfileId, Result, answers};
use parlour_protocol::{Answer, Outcome};
use rusqlite::{Connection, params};

/// A game and its owner's copies of it, by the family and the owner.
const KIN: &str = "(SELECT id FROM plays WHERE family = ?1 AND profile = ?2)";

fn kin_keys(journal: &Journal) -> Result<(String, i64)> {
    let header = &journal.header;
    Ok((header.family().to_string(), header.owner()?.0))
}

/// Writes those that are not stored yet, each in the place of the one that it changes.
pub(crate) fn write(db: &Connection, journal: &Journal) -> Result<()> {
    for given in &journal.answers[journal.stored.answers..] {
        let Some(node) = &given.provisional else {
            continue;
        };
        let provenance = given.answer.provenance.as_ref();
        // A profile that has been removed matches no row.
        db.prepare_cached(
            "INSERT OR REPLACE INTO provisional_answers \
             SELECT NULL, ?, id, ?, ?, ?, ?, ?, ?, ?, ? FROM profiles WHERE id = ?",
        )?
        .execute(params![
            journal.header.id.to_string(),
            node,
            given.time,
            given.answer.question,
            given.answer.given,
            given.answer.expected,
            given.answer.right,
            provenance.map(|it| it.pack.as_str()),
            provenance.map(|it| &it.pictures),
            given.profile.0,
        ])?;
    }
    Ok(())
}

/// Makes them count when a game ends, unless its `outcome` lists the answers itself.
pub(crate) fn end(db: &Connection, journal: &Journal, outcome: &Outcome) -> Result<()> {
    let last = take(db, journal)?;
    match outcome.answers.is_empty() {
        true => answers::write_missing(db, journal, last),
        false => Ok(()),
    }
}

/// Makes them count when a game is given up, unless its owner can still go on in a copy of it.
pub(crate) fn give_up(db: &Connection, journal: &Journal) -> Result<()> {
    let (family, owner) = kin_keys(journal)?;
    let query = format!(
        "SELECT EXISTS (SELECT 1 FROM journals WHERE id IN {KIN} AND id != ?3 AND NOT over)"
    );
    let keys = params![family, owner, journal.header.id.to_string()];
    let can_go_on: bool = db.query_row(&query, keys, |row| row.get(0))?;
    if can_go_on {
        return Ok(());
    }
    let last = take(db, journal)?;
    if !last.is_empty() {
        // A save can bring the game back, and by then its marks may have been seen.
        let helped = format!("UPDATE plays SET assisted = 1 WHERE id IN {KIN}");
        db.execute(&helped, params![family, owner])?;
    }
    answers::write_missing(db, journal, last)
}

/// Removes those of a game and its copies, and gives the last to each question.
fn take(db: &Connection, journal: &Journal) -> Result<Vec<Given>> {
    // Beside `max`, SQLite takes the other columns from the row that has it.
    let mut query = db.prepare_cached(&format!(
        "SELECT question, given, expected, is_right, profile, time, pack, pictures, max(number) AS latest \
         FROM provisional_answers WHERE play IN {KIN} GROUP BY profile, node, question, expected ORDER BY latest"
    ))?;
    let rows = query.query_map(kin_keys(journal)?, |row| {
        let mut answer = Answer::default();
        (answer.question, answer.given, answer.expected, answer.right) = row.try_into()?;
        answer.provenance = answers::provenance(row)?;
        Ok(Given {
            time: row.get("time")?,
            ..Given::now(ProfileId(row.get("profile")?), answer)
        })
    })?;
    let last = rows.flatten().collect();
    let removal = format!("DELETE FROM provisional_answers WHERE play IN {KIN}");
    db.execute(&removal, kin_keys(journal)?)?;
    Ok(last)
}
