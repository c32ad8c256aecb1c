//! Rankings, computed from the stored results.

use crate::results::readable;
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
    /// For the table of one deal, which holds each profile's first try at it.
    pub deal: Option<SharedDeal>,
}

/// A deal that has been handed on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedDeal {
    /// Its seed.
    pub seed: u64,
    /// What it was handed on as, such as its code. It may be empty.
    pub name: String,
}

impl Group {
    /// The table of the deal with this seed, among the same results.
    #[must_use]
    pub fn of_deal(self, seed: u64) -> Self {
        let name = String::new();
        Self {
            deal: Some(SharedDeal { seed, name }),
            ..self
        }
    }

    /// What the game has called these results, if it ranks in divisions. That stands before the hash.
    pub fn division(&self) -> Option<&str> {
        Some(self.rules.rsplit_once(':')?.0)
    }

    /// The first four values of a query that has [`RANKED_IN_GROUP`].
    fn keys(&self) -> Result<[Option<String>; 4]> {
        Ok([
            Some(self.game.to_string()),
            Some(serde_json::to_string(&self.terms)?),
            Some(self.rules.clone()),
            self.deal.as_ref().map(|deal| deal.seed.to_string()),
        ])
    }
}

impl From<&crate::Header> for Group {
    fn from(header: &crate::Header) -> Self {
        Self {
            game: header.game.clone(),
            terms: header.terms.clone(),
            rules: header.rules.clone(),
            deal: None,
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
                               WHERE r.game = ?1 AND r.terms = ?2 AND r.rules = ?3 AND v.unranked IS NULL \
                               AND iif(?4 IS NULL, NOT v.shared, r.seed = ?4 AND NOT v.repeated)";

impl Store {
    /// The groups in which `game` has ranked results, the last played first.
    pub fn groups(&self, game: &GameId) -> Result<Vec<Group>> {
        let mut query = self.db.prepare_cached(
            "SELECT r.terms, r.rules, iif(v.shared, r.seed, NULL) AS deal, max(r.deal_name) \
             FROM results r JOIN verdicts v ON v.result = r.id WHERE r.game = ? AND v.unranked IS NULL \
             GROUP BY r.terms, r.rules, deal ORDER BY max(r.rowid) DESC",
        )?;
        readable(query.query([game.as_str()])?, |row| {
            let (terms, rules, seed, name): (String, _, Option<String>, _) = row.try_into()?;
            let seed = seed.map(|seed| seed.parse()).transpose();
            let seed = seed.map_err(|_| crate::Error::Damaged)?;
            Ok(Group {
                game: game.clone(),
                terms: serde_json::from_str(&terms)?,
                rules,
                deal: seed.map(|seed| SharedDeal { seed, name }),
            })
        })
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
             ORDER BY r.score * ?5, r.rowid LIMIT ?6"
        ))?;
        let [game, terms, rules, seed] = group.keys()?;
        let sign = if highest_first { -1 } else { 1 };
        let rows = query.query(params![game, terms, rules, seed, sign, places])?;
        readable(rows, |row| {
            let measures = row.get::<_, String>(5).unwrap_or_default();
            let mut measures: BTreeMap<String, i64> =
                serde_json::from_str(&measures).unwrap_or_default();
            measures.insert("score".into(), row.get(4)?);
            Ok(Scored {
                profile: Profile::from_row(row)?,
                id: row.get::<_, String>(3)?.try_into()?,
                measures,
            })
        })
    }

    /// Each profile's wins, draws and losses in a group: the most points first, or without `points`,
    /// the most wins.
    pub fn tallies(&self, group: &Group, points: Option<Points>) -> Result<Vec<Tally>> {
        let mut query = self.db.prepare_cached(&format!(
            "SELECT p.id, p.name, p.avatar, sum(v.verdict = 'won') AS wins, sum(v.verdict = 'draw') AS draws, \
             sum(v.verdict = 'lost') AS losses {RANKED_IN_GROUP} GROUP BY p.id ORDER BY wins DESC, draws DESC, losses, p.id"
        ))?;
        let mut tallies = readable(query.query(group.keys()?)?, |row| {
            Ok(Tally {
                profile: Profile::from_row(row)?,
                wins: row.get(3)?,
                draws: row.get(4)?,
                losses: row.get(5)?,
            })
        })?;
        tallies.sort_by_key(|tally| points.map(|points| -tally.points(points)));
        Ok(tallies)
    }
}
