//! A game's result: its first ending, written once.

use crate::store::timestamp;
use crate::{Journal, Options, PlayId, ProfileId, Result, Store};
use parlour_protocol::{GameId, Outcome, Seat, Verdict};
use rusqlite::{Connection, params};

/// Why a result is left out of the rankings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// The game's own rules say so.
    Rules,
    /// Undo, a hint or an earlier save was used.
    Assisted,
    /// The profile has played the deal before.
    KnownDeal,
    /// The game had ended once already; nothing was stored.
    SecondEnding,
}

impl Unranked {
    /// Its name in the database and in exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Assisted => "assisted",
            Self::KnownDeal => "known-deal",
            Self::SecondEnding => "second-ending",
        }
    }
}

/// What became of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Why it does not rank, if so.
    pub unranked: Option<Unranked>,
}

/// One of a profile's latest results.
#[derive(Clone, Debug, PartialEq)]
pub struct Recent {
    /// The game's identity.
    pub id: PlayId,
    /// When it ended, in local time, as `2030-01-31 14:05`.
    pub ended: String,
    /// How it ended for the profile.
    pub verdict: Verdict,
    /// The options that it ranks under.
    pub terms: Options,
    /// Whether its journal is still kept.
    pub replayable: bool,
}

const VERDICTS: [(Verdict, &str); 3] = [
    (Verdict::Won, "won"),
    (Verdict::Lost, "lost"),
    (Verdict::Draw, "draw"),
];

pub(crate) fn local_time(timestamp: i64) -> String {
    let time = jiff::Timestamp::from_millisecond(timestamp).unwrap_or_default();
    time.to_zoned(jiff::tz::TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

pub(crate) fn record(db: &Connection, journal: &Journal, outcome: &Outcome) -> Result<Ending> {
    let header = &journal.header;
    let id = journal.header.id.to_string();
    let unranked = unranked(db, journal, outcome)?;
    let added = db.execute(
        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            header.game.as_str(),
            header.game_version,
            header.seed.to_string(),
            serde_json::to_string(&header.options)?,
            serde_json::to_string(&header.terms)?,
            header.rules,
            timestamp(),
            journal.running as i64,
            outcome.score,
            serde_json::to_string(&outcome.measures)?,
            serde_json::to_string(&outcome.answers)?,
            unranked.map(Unranked::key),
        ],
    )?;
    if added == 0 {
        return Ok(Ending {
            unranked: Some(Unranked::SecondEnding),
        });
    }
    for (seat, occupant) in (0..).zip(&header.seats) {
        let verdict = VERDICTS
            .iter()
            .find(|named| named.0 == outcome.verdict(Seat(seat)))
            .map(|named| named.1);
        // Computers, guests and removed profiles match no row.
        db.execute(
            "INSERT INTO verdicts SELECT ?, id, ?, ? FROM profiles WHERE id = ?",
            params![
                id,
                seat,
                verdict,
                occupant.profile().map(|profile| profile.0)
            ],
        )?;
    }
    Ok(Ending { unranked })
}

fn unranked(db: &Connection, journal: &Journal, outcome: &Outcome) -> Result<Option<Unranked>> {
    let query = "SELECT count(*) FROM plays this JOIN plays earlier USING (profile, game, seed) \
                 WHERE this.id = ? AND earlier.number < this.number";
    let known: bool = db.query_row(query, [journal.header.id.to_string()], |row| row.get(0))?;
    let reasons = [
        (journal.assisted, Unranked::Assisted),
        (known && journal.header.dealt, Unranked::KnownDeal),
        (outcome.unranked, Unranked::Rules),
    ];
    Ok(reasons
        .into_iter()
        .find_map(|(applies, reason)| applies.then_some(reason)))
}

impl Store {
    /// A profile's last `count` results in `game`, the latest first.
    pub fn recent(&self, profile: ProfileId, game: &GameId, count: u32) -> Result<Vec<Recent>> {
        let mut query = self.db.prepare_cached(
            "SELECT r.id, r.ended, v.verdict, r.terms, EXISTS (SELECT 1 FROM journals j WHERE j.id = r.id AND j.over) \
             FROM results r JOIN verdicts v ON v.result = r.id WHERE v.profile = ? AND r.game = ? \
             ORDER BY r.rowid DESC LIMIT ?",
        )?;
        let rows = query.query_and_then(params![profile.0, game.as_str(), count], |row| {
            let (id, ended, verdict, terms, replayable): (String, i64, String, String, bool) =
                row.try_into()?;
            let verdict = VERDICTS
                .iter()
                .find(|named| named.1 == verdict)
                .map_or(Verdict::Lost, |named| named.0);
            Ok(Recent {
                id: id.try_into()?,
                ended: local_time(ended),
                verdict,
                terms: serde_json::from_str(&terms)?,
                replayable,
            })
        })?;
        rows.collect()
    }
}
