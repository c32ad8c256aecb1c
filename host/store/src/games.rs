//! Journals in the database: autosave, Continue and discarding.

use crate::results::record;
use crate::store::timestamp;
use crate::{Ending, Error, Header, Journal, PackedState, PlayId, ProfileId, Result, Step, Store};
use parlour_protocol::{GameId, Outcome, Seat};
use rusqlite::{Connection, OptionalExtension, params};

/// How many finished games of each kind a profile keeps for replay. Their results stay for good.
pub const REPLAYS_KEPT: u32 = 20;

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// Its identity.
    pub id: PlayId,
    /// The plugin's id.
    pub game: GameId,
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
                params![journal.owner()?.0, journal.header.game.as_str(), REPLAYS_KEPT],
            )?;
            record(db, journal, outcome).map(Some)
        })?;
        journal.stored = journal.steps.len();
        Ok(ending)
    }

    /// Reads a game's journal.
    pub fn journal(&self, id: PlayId) -> Result<Journal> {
        let snapshot = self.db.unchecked_transaction()?;
        let id = id.to_string();
        let query =
            "SELECT header, cursor, head, running, assisted, over FROM journals WHERE id = ?";
        let (header, cursor, head, running, assisted, over): (
            String,
            u32,
            Option<Vec<u8>>,
            i64,
            _,
            _,
        ) = snapshot.query_row(query, [&id], |row| row.try_into())?;
        let mut query = snapshot
            .prepare("SELECT seat, running, state FROM steps WHERE journal = ? ORDER BY number")?;
        let step = |row: &rusqlite::Row| {
            let (seat, running, state): (Option<u8>, i64, _) = row.try_into()?;
            Ok(Step {
                seat: seat.map(Seat),
                running: running as u64,
                state: PackedState::from_bytes(state),
            })
        };
        let steps: Vec<_> = query
            .query_map([&id], step)?
            .collect::<rusqlite::Result<_>>()?;
        let header = serde_json::from_str(&header)?;
        let head = head.map(PackedState::from_bytes);
        let stored = steps.len();
        Journal {
            header,
            steps,
            cursor: cursor as usize,
            head,
            running: running as u64,
            assisted,
            over,
            stored,
        }
        .checked()
    }

    /// Squares a journal from a save file with what is known here of the same game. Going back to
    /// an earlier save is an undo. A game that another profile has played here stays theirs, and the
    /// journal becomes a copy of it.
    pub fn reconcile(&self, journal: &mut Journal) -> Result<()> {
        let id = journal.header.id.to_string();
        let query = "SELECT profile, furthest, assisted FROM plays WHERE id = ?1 \
                     UNION ALL SELECT profile, 0, assisted FROM journals WHERE id = ?1";
        let known: Option<(i64, u32, bool)> = self
            .db
            .query_row(query, [id], |row| row.try_into())
            .optional()?;
        known.map_or(Ok(()), |(profile, furthest, assisted)| {
            journal.reconcile(ProfileId(profile), furthest as usize, assisted)
        })
    }

    /// The games that a profile can continue, the latest first.
    pub fn unfinished(&self, profile: ProfileId) -> Result<Vec<Unfinished>> {
        let query = "SELECT id, game FROM journals WHERE profile = ? AND NOT over ORDER BY touched DESC, rowid DESC";
        let mut query = self.db.prepare_cached(query)?;
        let rows = query.query_and_then([profile.0], |row| {
            Ok(Unfinished {
                id: row.get::<_, String>(0)?.try_into()?,
                game: row.get::<_, String>(1)?.into(),
            })
        })?;
        rows.collect()
    }

    /// The header of every stored game.
    pub fn headers(&self) -> Result<Vec<Header>> {
        let mut query = self.db.prepare("SELECT header FROM journals")?;
        let rows = query.query_and_then([], |row| {
            Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
        })?;
        rows.collect()
    }

    /// Throws a game away. With an `outcome`, that becomes its result in the same transaction.
    pub fn discard(&self, journal: &Journal, outcome: Option<&Outcome>) -> Result<()> {
        self.write(outcome.is_some(), |db| {
            if let Some(outcome) = outcome {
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

impl Journal {
    pub(crate) fn owner(&self) -> Result<ProfileId> {
        let first = self.header.seats.first();
        first
            .and_then(crate::Occupant::profile)
            .ok_or(Error::Damaged)
    }

    /// Squares it with who played the same game here, to which step, and whether with help.
    pub(crate) fn reconcile(
        &mut self,
        player: ProfileId,
        furthest: usize,
        assisted: bool,
    ) -> Result<()> {
        if player == self.owner()? {
            self.assisted |= assisted || furthest > self.steps.len();
        } else {
            self.header.id = PlayId::random();
            self.assisted |= self.has_moves();
        }
        Ok(())
    }
}

fn write_journal(db: &Connection, journal: &Journal) -> Result<()> {
    let id = journal.header.id.to_string();
    let owner = journal.owner()?.0;
    db.prepare_cached(
        "INSERT INTO journals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET \
         profile = excluded.profile, header = excluded.header, cursor = excluded.cursor, head = excluded.head, \
         running = excluded.running, assisted = excluded.assisted, over = excluded.over, \
         touched = excluded.touched",
    )?
    .execute(params![
        id,
        owner,
        journal.header.game.as_str(),
        serde_json::to_string(&journal.header)?,
        journal.cursor as u32,
        journal.head.as_ref().map(PackedState::bytes),
        journal.running as i64,
        journal.assisted,
        journal.over,
        timestamp(),
    ])?;
    // A finished game that is being played on may have been pruned meanwhile, steps and all.
    let present: u32 = db
        .prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM steps WHERE journal = ?")?
        .query_row([&id], |row| row.get(0))?;
    let stored = journal.stored.min(present as usize);
    db.prepare_cached("DELETE FROM steps WHERE journal = ? AND number >= ?")?
        .execute(params![id, stored as u32])?;
    let mut insert = db.prepare_cached("INSERT INTO steps VALUES (?, ?, ?, ?, ?)")?;
    for (number, step) in journal.steps.iter().enumerate().skip(stored) {
        insert.execute(params![
            id,
            number as u32,
            step.seat.map(|seat| seat.0),
            step.running as i64,
            step.state.bytes()
        ])?;
    }
    if journal.has_begun() || journal.over || journal.assisted {
        let header = &journal.header;
        let steps = journal.steps.len() as u32;
        db.prepare_cached(
            "INSERT INTO plays VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET \
             furthest = max(furthest, excluded.furthest), assisted = assisted OR excluded.assisted",
        )?
        .execute(params![
            id,
            owner,
            header.game.as_str(),
            header.seed.to_string(),
            steps,
            journal.assisted
        ])?;
    }
    Ok(())
}
