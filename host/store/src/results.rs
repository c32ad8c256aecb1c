//! A game's result: its first ending, written once.

use crate::fairness::{Judgement, judge};
use crate::store::timestamp;
use crate::{Journal, Options, PlayId, ProfileId, Result, Source, Store, Unranked, answers, plays};
use parlour_protocol::{GameId, Outcome, Seat, Verdict};
use rusqlite::{Connection, params};

/// What became of an ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// Why it does not rank for somebody, if so.
    pub unranked: Option<Unranked>,
    /// Whether it belongs only in the deal's own table.
    pub is_shared: bool,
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

pub(crate) fn local(timestamp: i64) -> jiff::Zoned {
    let time = jiff::Timestamp::from_millisecond(timestamp).unwrap_or_default();
    time.to_zoned(jiff::tz::TimeZone::system())
}

pub(crate) fn local_time(timestamp: i64) -> String {
    local(timestamp).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Whether a game, with its owner's copies of it, has had its one result. A result that does not count
/// in this game's table leaves room for a loss: going back must not cancel one.
pub(crate) fn is_settled(db: &Connection, journal: &Journal, verdict: Verdict) -> Result<bool> {
    let header = &journal.header;
    let mut query = db.prepare_cached(
        "SELECT EXISTS (SELECT 1 FROM results WHERE id = ?1) OR EXISTS (\
         SELECT 1 FROM plays p JOIN verdicts v ON v.result = p.id AND v.seat = 0 \
         WHERE p.family = ?2 AND p.profile = ?3 AND (NOT ?4 OR (v.unranked IS NULL AND (?5 OR NOT p.shared))))",
    )?;
    let keys = params![
        header.id.to_string(),
        header.family().to_string(),
        header.owner()?.0,
        verdict == Verdict::Lost,
        header.source.is_shared(),
    ];
    Ok(query.query_row(keys, |row| row.get(0))?)
}

pub(crate) fn record(db: &Connection, journal: &Journal, outcome: &Outcome) -> Result<Ending> {
    if is_settled(db, journal, outcome.verdict(Seat(0)))? {
        return Ok(Ending {
            unranked: Some(Unranked::SecondEnding),
            is_shared: journal.header.source.is_shared(),
        });
    }
    write_result(db, journal, outcome)?;
    answers::write_listed(db, journal, &outcome.answers)?;
    let judgements = judge(journal, outcome, &plays::history(db, journal)?);
    for judgement in &judgements {
        write_verdict(db, journal.header.id, judgement)?;
    }
    Ok(Ending {
        unranked: judgements.iter().find_map(|it| it.unranked),
        is_shared: judgements.iter().any(|it| it.is_shared),
    })
}

fn write_result(db: &Connection, journal: &Journal, outcome: &Outcome) -> Result<()> {
    let header = &journal.header;
    // A game need not list its answers, and a forfeit does not.
    let answers = match outcome.answers.is_empty() {
        true => serde_json::to_string(&answers::read(db, header.id)?)?,
        false => serde_json::to_string(&outcome.answers)?,
    };
    let deal_name = match &header.source {
        Source::Shared(name) => name,
        Source::Chance | Source::Seed => "",
    };
    db.execute(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            header.id.to_string(),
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
            answers,
            deal_name,
        ],
    )?;
    Ok(())
}

fn write_verdict(db: &Connection, result: PlayId, judgement: &Judgement) -> Result<()> {
    let named = VERDICTS.iter().find(|named| named.0 == judgement.verdict);
    // A profile that has been removed matches no row.
    db.execute(
        "INSERT INTO verdicts SELECT ?, id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?",
        params![
            result.to_string(),
            judgement.seat.0,
            named.map(|named| named.1),
            judgement.unranked.map(Unranked::key),
            judgement.is_shared,
            judgement.is_repeated,
            judgement.profile.0
        ],
    )?;
    Ok(())
}

/// The rows that can be read. One with a damaged cell is left out, and costs no other.
pub(crate) fn readable<T>(
    mut rows: rusqlite::Rows,
    read: impl Fn(&rusqlite::Row) -> Result<T>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    while let Some(row) = rows.next()? {
        all.extend(read(row));
    }
    Ok(all)
}

impl Store {
    /// A profile's last `count` results in `game`, the latest first.
    pub fn recent(&self, profile: ProfileId, game: &GameId, count: u32) -> Result<Vec<Recent>> {
        let mut query = self.db.prepare_cached(
            "SELECT r.id, r.ended, v.verdict, r.terms, EXISTS (SELECT 1 FROM journals j WHERE j.id = r.id AND j.over) \
             FROM results r JOIN verdicts v ON v.result = r.id WHERE v.profile = ? AND r.game = ? \
             ORDER BY r.rowid DESC LIMIT ?",
        )?;
        readable(
            query.query(params![profile.0, game.as_str(), count])?,
            |row| {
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
            },
        )
    }
}
