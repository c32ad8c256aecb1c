//! Journals in the database: autosave, Continue and discarding.

use crate::journal::{Stored, linked};
use crate::results::{is_settled, local_time, readable, record};
use crate::store::timestamp;
use crate::{Ending, Header, Journal, PackedState, PlayId, ProfileId, Result, Step, Store};
use crate::{answers, plays, provisional};
use parlour_protocol::{GameId, Outcome, Seat, Verdict};
use rusqlite::{Connection, params};

/// How many finished games of each kind a profile keeps for replay. Their results stay for good.
pub const REPLAYS_KEPT: u32 = 20;

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// Its identity.
    pub id: PlayId,
    /// The plugin's id.
    pub game: GameId,
    /// When it was last played, in local time, as `2030-01-31 14:05`.
    pub touched: String,
}

impl Store {
    /// Stores what has changed in `journal`. With an `outcome`, the game's result is written in the
    /// same transaction, unless it has one already.
    pub fn save(&self, journal: &mut Journal, outcome: Option<&Outcome>) -> Result<Option<Ending>> {
        let ending = self.write(outcome.is_some(), |db| {
            write_journal(db, journal)?;
            let Some(outcome) = outcome else { return Ok(None) };
            db.execute(
                "DELETE FROM journals WHERE id IN (SELECT id FROM journals WHERE profile = ? AND game = ? AND over \
                 ORDER BY touched DESC LIMIT -1 OFFSET ?)",
                params![journal.header.owner()?.0, journal.header.game.as_str(), REPLAYS_KEPT],
            )?;
            provisional::end(db, journal, outcome)?;
            record(db, journal, outcome).map(Some)
        })?;
        journal.stored = Stored {
            steps: journal.steps.len(),
            answers: journal.answers.len(),
        };
        Ok(ending)
    }

    /// Reads a game's journal.
    pub fn journal(&self, id: PlayId) -> Result<Journal> {
        let snapshot = self.db.unchecked_transaction()?;
        let id = id.to_string();
        let mut query = snapshot.prepare(
            "SELECT seat, running, state, is_difference FROM steps WHERE journal = ? ORDER BY number",
        )?;
        let mut rows = query.query([&id])?;
        let mut steps = Vec::new();
        while let Some(row) = rows.next()? {
            let (seat, running, bytes, is_difference): (Option<u8>, i64, _, _) = row.try_into()?;
            steps.push(Step {
                seat: seat.map(Seat),
                running: running as u64,
                state: linked(&steps, bytes, is_difference),
            });
        }
        let query = "SELECT * FROM journals WHERE id = ?";
        snapshot.query_row_and_then(query, [&id], |row| {
            let header = serde_json::from_str(&row.get::<_, String>("header")?)?;
            let head: Option<_> = row.get("head")?;
            let conduct: Option<String> = row.get("conduct")?;
            let conduct = conduct.as_deref().map(serde_json::from_str).transpose()?;
            let journal = Journal {
                cursor: row.get::<_, u32>("cursor")? as usize,
                head: head.map(|bytes| PackedState::from_parts(bytes, None)),
                running: row.get::<_, i64>("running")? as u64,
                over: row.get("over")?,
                stored: Stored {
                    steps: steps.len(),
                    answers: 0,
                },
                ..Journal::of_steps(header, steps)
            };
            journal.checked(conduct, row.get("assisted")?)
        })
    }

    /// The games that a profile can continue, the latest first.
    pub fn unfinished(&self, profile: ProfileId) -> Result<Vec<Unfinished>> {
        let mut query = self.db.prepare_cached(
            "SELECT id, game, touched FROM journals WHERE profile = ? AND NOT over ORDER BY touched DESC, rowid DESC",
        )?;
        readable(query.query([profile.0])?, |row| {
            Ok(Unfinished {
                id: row.get::<_, String>(0)?.try_into()?,
                game: row.get::<_, String>(1)?.into(),
                touched: local_time(row.get(2)?),
            })
        })
    }

    /// Whether giving a game up could count as a loss. It cannot if it is a copy and its owner still has
    /// the game itself to answer for, once either has had a result, or if it was begun elsewhere.
    pub fn is_at_stake(&self, journal: &Journal) -> Result<bool> {
        let header = &journal.header;
        let mut query = self.db.prepare_cached(
            "SELECT EXISTS (SELECT 1 FROM journals j JOIN steps s ON s.journal = j.id \
             WHERE j.id = ? AND j.profile = ? AND NOT j.over AND s.seat = 0)",
        )?;
        let original = header.original.map(String::from);
        let keys = params![original, header.owner()?.0];
        let has_original: bool = query.query_row(keys, |row| row.get(0))?;
        Ok(!has_original
            && !journal.conduct.is_unseen
            && !is_settled(&self.db, journal, Verdict::Lost)?)
    }

    /// The header of every stored game.
    pub fn headers(&self) -> Result<Vec<Header>> {
        let mut query = self.db.prepare("SELECT header FROM journals")?;
        let rows = query.query_and_then([], |row| {
            Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
        })?;
        rows.collect()
    }

    /// Throws a game away. If it [is at stake](Self::is_at_stake), any `outcome` becomes its result
    /// in the same transaction. Answers that could still be changed count as they stand.
    pub fn discard(&self, journal: &Journal, outcome: Option<&Outcome>) -> Result<()> {
        self.write(outcome.is_some(), |db| {
            provisional::give_up(db, journal)?;
            if let Some(outcome) = outcome
                && self.is_at_stake(journal)?
            {
                record(db, journal, outcome)?;
            }
            db.execute(
                "DELETE FROM journals WHERE id = ?",
                [journal.header.id.to_string()],
            )?;
            Ok(())
        })
    }
}

fn write_journal(db: &Connection, journal: &Journal) -> Result<()> {
    // `touched` orders a profile's games, so it goes on even when the clock is set back.
    db.prepare_cached(
        "INSERT INTO journals VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0, ?8, \
         max(?9, (SELECT coalesce(max(touched), 0) + 1 FROM journals WHERE profile = ?2)), ?10) \
         ON CONFLICT DO UPDATE SET profile = excluded.profile, header = excluded.header, cursor = excluded.cursor, \
         head = excluded.head, running = excluded.running, over = excluded.over, touched = excluded.touched, \
         conduct = excluded.conduct",
    )?
    .execute(params![
        journal.header.id.to_string(),
        journal.header.owner()?.0,
        journal.header.game.as_str(),
        serde_json::to_string(&journal.header)?,
        journal.cursor as u32,
        journal.head.as_ref().map(PackedState::bytes),
        journal.running as i64,
        journal.over,
        timestamp(),
        serde_json::to_string(&journal.conduct)?,
    ])?;
    write_steps(db, journal)?;
    plays::write(db, journal)?;
    provisional::write(db, journal)?;
    answers::write(db, journal)
}

fn write_steps(db: &Connection, journal: &Journal) -> Result<()> {
    let id = journal.header.id.to_string();
    // A finished game that is being played on may have been pruned meanwhile, steps and all.
    let present: u32 = db
        .prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM steps WHERE journal = ?")?
        .query_row([&id], |row| row.get(0))?;
    let stored = journal.stored.steps.min(present as usize);
    db.prepare_cached("DELETE FROM steps WHERE journal = ? AND number >= ?")?
        .execute(params![id, stored as u32])?;
    let mut insert = db.prepare_cached("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)")?;
    for (number, step) in journal.steps.iter().enumerate().skip(stored) {
        insert.execute(params![
            id,
            number as u32,
            step.seat.map(|seat| seat.0),
            step.running as i64,
            step.state.bytes(),
            step.state.is_difference(),
        ])?;
    }
    Ok(())
}
