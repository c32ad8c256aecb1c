//! What this computer has seen of each game. It outlives the journal, so that neither the same seed
//! nor an earlier save can be played afresh for a rank.

use crate::{Journal, Occupant, PlayId, ProfileId, Result, Stamp, Store};
use parlour_protocol::Seat;
use rusqlite::{Connection, OptionalExtension, params};

/// How far a game has got on this computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Whose it is.
    pub owner: ProfileId,
    /// Of its latest position. Parlour 1.0 kept none.
    pub stamp: Option<Stamp>,
    /// The most steps that it has had.
    pub steps: usize,
    /// Its running time in milliseconds.
    pub running: u64,
    /// Whether its owner has had help.
    pub is_helped: bool,
}

impl TryFrom<&Journal> for Seen {
    type Error = crate::Error;

    fn try_from(journal: &Journal) -> Result<Self> {
        Ok(Self {
            owner: journal.header.owner()?,
            stamp: Some(journal.conduct.stamp),
            steps: journal.step_count(),
            running: journal.running,
            is_helped: journal.conduct.helped.contains(&Seat(0)),
        })
    }
}

impl Store {
    /// What is known of a game, even if its journal has gone.
    pub fn seen(&self, id: PlayId) -> Result<Option<Seen>> {
        let query = "SELECT profile, stamp, furthest, running, assisted FROM plays WHERE id = ?";
        let read = |row: &rusqlite::Row| {
            Ok(Seen {
                owner: ProfileId(row.get(0)?),
                stamp: row.get::<_, Option<i64>>(1)?.map(Stamp),
                steps: row.get::<_, u32>(2)? as usize,
                running: row.get::<_, i64>(3)? as u64,
                is_helped: row.get(4)?,
            })
        };
        let seen = self.db.query_row(query, [id.to_string()], read);
        Ok(seen.optional()?)
    }
}

pub(crate) fn write(db: &Connection, journal: &Journal) -> Result<()> {
    let header = &journal.header;
    let id = header.id.to_string();
    let seen = Seen::try_from(journal)?;
    db.prepare_cached(
        "INSERT INTO plays VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO UPDATE SET \
         furthest = max(furthest, excluded.furthest), assisted = excluded.assisted, options = excluded.options, \
         stamp = excluded.stamp, played = excluded.played, running = excluded.running",
    )?
    .execute(params![
        id,
        seen.owner.0,
        header.game.as_str(),
        header.seed.to_string(),
        seen.steps as u32,
        seen.is_helped,
        header.family().to_string(),
        serde_json::to_string(&header.options)?,
        header.source.is_shared(),
        journal.conduct.stamp.0,
        journal.conduct.is_played,
        seen.running as i64,
    ])?;
    // This is noted on the others, so that removing a spare profile does not wipe it out.
    if header.source.is_shared() && journal.conduct.is_played {
        db.prepare_cached(
            "UPDATE plays SET told = 1 WHERE game = ? AND seed = ? AND id != ? AND NOT told",
        )?
        .execute([header.game.as_str(), &header.seed.to_string(), &id])?;
    }
    for profile in header.seats[1..].iter().filter_map(Occupant::profile) {
        db.prepare_cached("INSERT OR IGNORE INTO players SELECT ?, id FROM profiles WHERE id = ?")?
            .execute(params![id, profile.0])?;
    }
    Ok(())
}

/// Another game with the same seed.
pub(crate) struct Other {
    pub owner: ProfileId,
    /// The profiles in its other seats.
    pub players: Vec<ProfileId>,
    /// Whether the one is a copy of the other, or both of a third.
    pub is_kin: bool,
    /// Whether it shows more than the deal.
    pub is_begun: bool,
    /// See [`Conduct::is_played`](crate::Conduct::is_played).
    pub is_played: bool,
    /// Whether the deal was handed to it.
    pub is_shared: bool,
}

/// What else has happened to a game's deal on this computer.
pub(crate) struct History {
    pub others: Vec<Other>,
    /// Whether it has been played as a shared deal since this game began.
    pub is_told: bool,
}

pub(crate) fn history(db: &Connection, journal: &Journal) -> Result<History> {
    let query = "SELECT EXISTS (SELECT 1 FROM plays WHERE id = ? AND told)";
    Ok(History {
        others: others(db, journal)?,
        is_told: db.query_row(query, [journal.header.id.to_string()], |row| row.get(0))?,
    })
}

fn others(db: &Connection, journal: &Journal) -> Result<Vec<Other>> {
    let header = &journal.header;
    let mut query = db.prepare_cached(
        "SELECT profile, (SELECT json_group_array(profile) FROM players WHERE play = p.id), \
         family = ?2, stamp IS NOT 0, played, shared \
         FROM plays p WHERE game = ?3 AND seed = ?4 AND id != ?1",
    )?;
    let keys = [
        header.id.to_string(),
        header.family().to_string(),
        header.game.to_string(),
        header.seed.to_string(),
    ];
    let rows = query.query_and_then(keys, |row| {
        Ok(Other {
            owner: ProfileId(row.get(0)?),
            players: serde_json::from_str(&row.get::<_, String>(1)?)?,
            is_kin: row.get(2)?,
            is_begun: row.get(3)?,
            is_played: row.get(4)?,
            is_shared: row.get(5)?,
        })
    })?;
    rows.collect()
}
