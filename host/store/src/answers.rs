//! Answers to questions, kept as they are given, whatever becomes of the game.

use crate::store::timestamp;
use crate::{Journal, PlayId, ProfileId, Result, Stamp};
use parlour_protocol::Answer;
use rusqlite::{Connection, params};

#[derive(Debug, PartialEq)]
pub(crate) struct Given {
    id: Stamp,
    profile: ProfileId,
    time: i64,
    answer: Answer,
}

impl Given {
    pub fn now(profile: ProfileId, answer: Answer) -> Self {
        Self {
            id: Stamp::random(),
            profile,
            time: timestamp(),
            answer,
        }
    }
}

/// Writes those of a journal's answers that are not stored yet.
pub(crate) fn write(db: &Connection, journal: &Journal) -> Result<()> {
    for given in &journal.answers[journal.stored.answers..] {
        // A profile that has been removed matches no row.
        db.prepare_cached(
            "INSERT OR IGNORE INTO answers SELECT NULL, ?, ?, id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?",
        )?
        .execute(params![
            given.id.0,
            journal.header.id.to_string(),
            given.time,
            given.answer.question,
            given.answer.given,
            given.answer.expected,
            given.answer.right,
            given.profile.0,
        ])?;
    }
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
