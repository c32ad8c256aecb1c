//! A game's rankings as tables of figures.

use crate::Result;
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::wire::{Column, Problem, RankingKind};
use parlour_protocol::{Ranking, Text, clock, tr};
use parlour_store::{
    Group, PlayId, Points, Profile, ProfileId, REPLAYS_KEPT, Recent, Scored, Store, Tally,
};
use std::time::Duration;

/// No game's ranking is longer than this.
const MAX_PLACES: u32 = 100;

/// The ranking of one group of results.
#[derive(Debug, PartialEq)]
pub struct Table {
    /// What the results share.
    pub group: Group,
    /// One for each cell of a row, in the game's messages.
    pub headings: Vec<Text>,
    /// The best first.
    pub rows: Vec<Row>,
}

/// A place in a [`Table`].
#[derive(Debug, PartialEq)]
pub struct Row {
    /// Who holds it.
    pub profile: Profile,
    /// In a ranking by score, the game.
    pub game: Option<PlayId>,
    /// The figures.
    pub cells: Vec<String>,
}

/// All of one game's rankings, and a profile's latest results in it.
#[derive(Debug, Default)]
pub struct Standings {
    /// Those that have any rows, the last played first.
    pub tables: Vec<Table>,
    /// The latest first.
    pub recent: Vec<Recent>,
    /// The faults in the game's table of points.
    pub problems: Vec<Problem>,
}

impl Standings {
    /// Reads every group's ranking.
    pub fn read(
        store: &Store,
        plugin: &Plugin,
        runners: &Runners,
        profile: ProfileId,
    ) -> Result<Self> {
        let game = &plugin.manifest.id;
        Ok(Self {
            recent: store.recent(profile, game, REPLAYS_KEPT)?,
            ..Self::of_groups(store, store.groups(game)?, plugin, runners)?
        })
    }

    /// Reads only these groups' rankings.
    pub fn of_groups(
        store: &Store,
        groups: Vec<Group>,
        plugin: &Plugin,
        runners: &Runners,
    ) -> Result<Self> {
        let (points, problems) = points(plugin, runners);
        let mut tables = Vec::new();
        for group in groups {
            let table = Table::read(store, group, &plugin.manifest.ranking, points)?;
            tables.extend((!table.rows.is_empty()).then_some(table));
        }
        Ok(Self {
            tables,
            recent: Vec::new(),
            problems,
        })
    }
}

/// What a game's verdicts are worth, if it counts points, and the faults in that table.
pub(crate) fn points(plugin: &Plugin, runners: &Runners) -> (Option<Points>, Vec<Problem>) {
    runners
        .layers(plugin)
        .table(&format!("games/{}/points.toml", plugin.manifest.id))
}

impl Table {
    /// Ranks a group in the way that its game asks for.
    pub fn read(
        store: &Store,
        group: Group,
        ranking: &Ranking,
        points: Option<Points>,
    ) -> Result<Self> {
        if ranking.kind == RankingKind::Wins {
            let tallies = store.tallies(&group, points)?;
            return Ok(Self::by_wins(group, tallies, points));
        }
        let highest_first = ranking.kind == RankingKind::HighestScore;
        // A shared deal's table has room for a class.
        let places = match group.deal {
            Some(_) => MAX_PLACES,
            None => ranking.places.min(MAX_PLACES),
        };
        let best = store.best_scores(&group, highest_first, places)?;
        Ok(Self::by_score(group, best, &ranking.columns))
    }

    /// The place, from 1, that a game has taken in a ranking by score.
    pub fn place_of(&self, game: PlayId) -> Option<usize> {
        let index = self.rows.iter().position(|row| row.game == Some(game))?;
        Some(index + 1)
    }

    fn by_score(group: Group, best: Vec<Scored>, columns: &[Column]) -> Self {
        let score = [Column {
            measure: "score".into(),
            label: tr!("rankings-score"),
            clock: false,
        }];
        let columns = if columns.is_empty() { &score } else { columns };
        let row = |place: Scored| {
            let cell = |column: &Column| match place.measures.get(&column.measure) {
                Some(seconds) if column.clock => clock(Duration::from_secs(seconds.unsigned_abs())),
                Some(value) => value.to_string(),
                None => "–".into(),
            };
            Row {
                cells: columns.iter().map(cell).collect(),
                game: Some(place.id),
                profile: place.profile,
            }
        };
        Self {
            group,
            headings: columns.iter().map(|column| column.label.clone()).collect(),
            rows: best.into_iter().map(row).collect(),
        }
    }

    fn by_wins(group: Group, tallies: Vec<Tally>, points: Option<Points>) -> Self {
        let has_draws = points.is_some() || tallies.iter().any(|tally| tally.draws > 0);
        let headings = [
            Some(tr!("rankings-wins")),
            has_draws.then(|| tr!("rankings-draws")),
            Some(tr!("rankings-losses")),
            points.map(|_| tr!("rankings-points")),
        ];
        let row = |tally: Tally| {
            let cells = [
                Some(tally.wins.to_string()),
                has_draws.then(|| tally.draws.to_string()),
                Some(tally.losses.to_string()),
                points.map(|points| tally.points(points).to_string()),
            ];
            Row {
                profile: tally.profile,
                game: None,
                cells: cells.into_iter().flatten().collect(),
            }
        };
        Self {
            group,
            headings: headings.into_iter().flatten().collect(),
            rows: tallies.into_iter().map(row).collect(),
        }
    }
}
