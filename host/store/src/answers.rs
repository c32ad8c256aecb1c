//! Answers to questions, kept as they are given, whatever becomes of the game.

use crate::given::Given;
use crate::{Journal, PlayId, ProfileId, Result, Store, calendar};
use jiff::civil::Date;
use parlour_protocol::Answer;
use rusqlite::{Connection, params};

/// One answer, as practice needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// What was asked.
    pub question: String,
    /// The right answer.
    pub expected: String,
    /// Whether it was given.
    pub is_right: bool,
    /// When.
    pub day: Date,
}

impl Store {
    /// Every answer that a profile has given in any game, the earliest first.
    pub fn reviews(&self, profile: ProfileId) -> Result<Vec<Review>> {
        let mut query = self.db.prepare_cached(
            "SELECT question, expected, is_right, time FROM answers WHERE profile = ? ORDER BY number",
        )?;
        let zone = jiff::tz::TimeZone::system();
        let rows = query.query_map([profile.0], |row| {
            Ok(Review {
                question: row.get(0)?,
                expected: row.get(1)?,
                is_right: row.get(2)?,
                day: calendar::day_of(row.get(3)?, &zone),
            })
        })?;
        Ok(rows.flatten().collect())
    }
}

/// Writes those of a journal's answers that are not stored yet.
pub(crate) fn write(db: &Connection, journal: &Journal) -> Result<()> {
    let mut new = journal.answers[journal.stored.answers..].iter();
    new.try_for_each(|given| insert(db, journal.header.id, given))
}

/// Keeps the answers of a game that shows its own questions, and so tells of them only at its end.
pub(crate) fn write_listed(db: &Connection, journal: &Journal, listed: &[Answer]) -> Result<()> {
    let header = &journal.header;
    if header.original.is_none() && read(db, header.id)?.is_empty() {
        for answer in listed.iter().filter(|answer| !answer.given.is_empty()) {
            insert(db, header.id, &Given::now(header.owner()?, answer.clone()))?;
        }
    }
    Ok(())
}

fn insert(db: &Connection, play: PlayId, given: &Given) -> Result<()> {
    // A profile that has been removed matches no row.
    db.prepare_cached(
        "INSERT OR IGNORE INTO answers SELECT NULL, ?, ?, id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?",
    )?
    .execute(params![
        given.id.0,
        play.to_string(),
        given.time,
        given.answer.question,
        given.answer.given,
        given.answer.expected,
        given.answer.right,
        given.profile.0,
    ])?;
    Ok(())
}

/// All that were given in one game, in their order.
pub(crate) fn read(db: &Connection, play: PlayId) -> Result<Vec<Answer>> {
    let mut query = db.prepare_cached(
        "SELECT question, given, expected, is_right FROM answers WHERE play = ? ORDER BY number",
    )?;
    let rows = query.query_map([play.to_string()], |row| {
        let mut answer = Answer::default();
        (answer.question, answer.given, answer.expected, answer.right) = row.try_into()?;
        Ok(answer)
    })?;
    Ok(rows.flatten().collect())
}
