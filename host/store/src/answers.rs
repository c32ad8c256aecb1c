//! Answers to questions, kept as they are given, whatever becomes of the game.

use crate::given::Given;
use crate::{Journal, PlayId, ProfileId, Result, Store, calendar};
use jiff::civil::Date;
use parlour_protocol::Answer;
use parlour_protocol::quiz::Provenance;
use rusqlite::{Connection, Row, params};
use std::collections::HashMap;

/// One answer, as practice needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// What was asked.
    pub question: String,
    /// The right answer.
    pub expected: String,
    /// Where the question came from, if the game said.
    pub provenance: Option<Provenance>,
    /// Whether it was given.
    pub is_right: bool,
    /// When.
    pub day: Date,
}

impl Store {
    /// Every answer that a profile has given in any game, the earliest first.
    pub fn reviews(&self, profile: ProfileId) -> Result<Vec<Review>> {
        let mut query = self.db.prepare_cached(
            "SELECT question, expected, is_right, time, pack, pictures FROM answers WHERE profile = ? ORDER BY number",
        )?;
        let zone = jiff::tz::TimeZone::system();
        let rows = query.query_map([profile.0], |row| {
            Ok(Review {
                question: row.get(0)?,
                expected: row.get(1)?,
                provenance: provenance(row)?,
                is_right: row.get(2)?,
                day: calendar::day_of(row.get(3)?, &zone),
            })
        })?;
        Ok(rows.flatten().collect())
    }
}

/// Writes those of a journal's final answers that are not stored yet.
pub(crate) fn write(db: &Connection, journal: &Journal) -> Result<()> {
    let new = journal.answers[journal.stored.answers..].iter();
    let mut new = new.filter(|given| given.provisional.is_none());
    new.try_for_each(|given| insert(db, journal.header.id, given))
}

/// Keeps those of the answers that an ending lists which were not kept as they came: the ones that could
/// be changed until now, the ones never given, and all of a game that shows its own questions.
pub(crate) fn write_listed(db: &Connection, journal: &Journal, listed: &[Answer]) -> Result<()> {
    let owner = journal.header.owner()?;
    let given = listed.iter().map(|it| Given::now(owner, it.clone()));
    write_missing(db, journal, given)
}

/// Keeps each of `answers` unless the game has one to that question already.
pub(crate) fn write_missing(
    db: &Connection,
    journal: &Journal,
    answers: impl IntoIterator<Item = Given>,
) -> Result<()> {
    let header = &journal.header;
    let owner = header.owner()?;
    // A copy lists what its owner answered before the save, too.
    let mut query = db.prepare_cached(
        "SELECT question, pack, pictures FROM answers a JOIN plays p ON p.id = a.play \
         WHERE p.family = ?1 AND (p.id = ?2 OR a.profile = ?3)",
    )?;
    let keys = params![header.family().to_string(), header.id.to_string(), owner.0];
    let rows = query.query_map(keys, |row| Ok((row.get::<_, String>(0)?, provenance(row)?)))?;
    let mut kept = HashMap::new();
    for question in rows.flatten() {
        *kept.entry(question).or_insert(0) += 1;
    }
    for given in answers {
        let answer = &given.answer;
        match kept.get_mut(&(answer.question.clone(), answer.provenance.clone())) {
            Some(count) if *count > 0 => *count -= 1,
            _ => insert(db, header.id, &given)?,
        }
    }
    Ok(())
}

pub(crate) fn provenance(row: &Row) -> rusqlite::Result<Option<Provenance>> {
    let pack: Option<String> = row.get("pack")?;
    let pictures: Option<String> = row.get("pictures")?;
    Ok(pack.zip(pictures).map(|(pack, pictures)| Provenance {
        pack: pack.into(),
        pictures,
    }))
}

fn insert(db: &Connection, play: PlayId, given: &Given) -> Result<()> {
    let provenance = given.answer.provenance.as_ref();
    // A profile that has been removed matches no row.
    db.prepare_cached(
        "INSERT OR IGNORE INTO answers SELECT NULL, ?, ?, id, ?, ?, ?, ?, ?, ?, ? FROM profiles WHERE id = ?",
    )?
    .execute(params![
        given.id.0,
        play.to_string(),
        given.time,
        given.answer.question,
        given.answer.given,
        given.answer.expected,
        given.answer.right,
        provenance.map(|it| it.pack.as_str()),
        provenance.map(|it| &it.pictures),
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
