//! Rankings, computed from the stored results.

use crate::{Options, PlayId, Profile, Result, Store};
use parlour_protocol::GameId;
use rusqlite::params;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Results that rank together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The plugin's id.
    pub game: GameId,
    /// The options that they share.
    pub terms: Options,
    /// The hash of the rule values that they share.
    pub rules: String,
}

impl From<&crate::Header> for Group {
    fn from(header: &crate::Header) -> Self {
        Self {
            game: header.game.clone(),
            terms: header.terms.clone(),
            rules: header.rules.clone(),
        }
    }
}

/// A place in a ranking by score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    /// Who reached it.
    pub profile: Profile,
    /// In which game.
    pub id: PlayId,
    /// The game's measures, and its `score`.
    pub measures: BTreeMap<String, i64>,
}

/// A place in a ranking by wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Whose.
    pub profile: Profile,
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

/// What each verdict is worth: a game's `points.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Points {
    /// For a win.
    pub win: i32,
    /// For a draw.
    pub draw: i32,
    /// For a loss.
    pub loss: i32,
}

impl parlour_protocol::Table for Points {}

impl Tally {
    /// The tally's worth.
    pub fn points(&self, points: Points) -> i64 {
        let parts = [
            (self.wins, points.win),
            (self.draws, points.draw),
            (self.losses, points.loss),
        ];
        parts
            .into_iter()
            .map(|(count, worth)| i64::from(count) * i64::from(worth))
            .sum()
    }
}

const RANKED_IN_GROUP: &str = "FROM results r JOIN verdicts v ON v.result = r.id JOIN profiles p ON p.id = v.profile \
                               WHERE r.game = ?1 AND r.terms = ?2 AND r.rules = ?3 AND r.unranked IS NULL";

impl Store {
    /// The groups in which `game` has ranked results, the last played first.
    pub fn groups(&self, game: &GameId) -> Result<Vec<Group>> {
        let mut query = self.db.prepare_cached(
            "SELECT terms, rules FROM results WHERE game = ? AND unranked IS NULL \
             GROUP BY terms, rules ORDER BY max(rowid) DESC",
        )?;
        let rows = query.query_and_then([game.as_str()], |row| {
            Ok(Group {
                game: game.clone(),
                terms: serde_json::from_str(&row.get::<_, String>(0)?)?,
                rules: row.get(1)?,
            })
        })?;
        rows.collect()
    }

    /// The best `places` scores of a group, the earlier first on a tie. Where several people played,
    /// the score is the winner's.
    pub fn best_scores(
        &self,
        group: &Group,
        highest_first: bool,
        places: u32,
    ) -> Result<Vec<Scored>> {
        let mut query = self.db.prepare_cached(&format!(
            "SELECT p.id, p.name, p.avatar, r.id, r.score, r.measures {RANKED_IN_GROUP} AND r.score IS NOT NULL \
             AND v.seat = (SELECT seat FROM verdicts WHERE result = r.id ORDER BY verdict != 'won', seat) \
             ORDER BY r.score * ?4, r.rowid LIMIT ?5"
        ))?;
        let terms = serde_json::to_string(&group.terms)?;
        let sign = if highest_first { -1 } else { 1 };
        let rows = query.query_and_then(
            params![group.game.as_str(), terms, group.rules, sign, places],
            |row| {
                let mut measures: BTreeMap<String, i64> =
                    serde_json::from_str(&row.get::<_, String>(5)?)?;
                measures.insert("score".into(), row.get(4)?);
                Ok(Scored {
                    profile: Profile::from_row(row)?,
                    id: row.get::<_, String>(3)?.try_into()?,
                    measures,
                })
            },
        )?;
        rows.collect()
    }

    /// Each profile's wins, draws and losses in a group: the most points first, or without `points`,
    /// the most wins.
    pub fn tallies(&self, group: &Group, points: Option<Points>) -> Result<Vec<Tally>> {
        let mut query = self.db.prepare_cached(&format!(
            "SELECT p.id, p.name, p.avatar, sum(v.verdict = 'won') AS wins, sum(v.verdict = 'draw') AS draws, \
             sum(v.verdict = 'lost') AS losses {RANKED_IN_GROUP} GROUP BY p.id ORDER BY wins DESC, draws DESC, losses, p.id"
        ))?;
        let rows = query.query_map(
            params![
                group.game.as_str(),
                serde_json::to_string(&group.terms)?,
                group.rules
            ],
            |row| {
                Ok(Tally {
                    profile: Profile::from_row(row)?,
                    wins: row.get(3)?,
                    draws: row.get(4)?,
                    losses: row.get(5)?,
                })
            },
        )?;
        let mut tallies: Vec<_> = rows.collect::<rusqlite::Result<_>>()?;
        tallies.sort_by_key(|tally| points.map(|points| -tally.points(points)));
        Ok(tallies)
    }
}
