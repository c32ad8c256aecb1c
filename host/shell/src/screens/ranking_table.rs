//! One group's ranking, as the rankings screen and the end of a game show it.

use crate::app::App;
use crate::form::{EMPTY_SEAT, PERSON};
use crate::parts;
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::{Column, OptionKind, Problem, RankingKind};
use parlour_store::{Group, Options, PlayId, Points, Profile};

pub(super) struct RankingTable {
    headings: Vec<Text>,
    rows: Vec<Row>,
}

struct Row {
    profile: Profile,
    /// In a ranking by score, the game.
    game: Option<PlayId>,
    cells: Vec<String>,
}

/// What the game calls its ranking.
pub(super) fn title(plugin: &Plugin, app: &App) -> String {
    app.say_for(
        plugin,
        plugin
            .manifest
            .ranking
            .title
            .as_ref()
            .unwrap_or(&tr!("rankings")),
    )
}

/// What the game's verdicts are worth, if it counts points, and the faults in that table.
pub(super) fn points(plugin: &Plugin, runners: &Runners) -> (Option<Points>, Vec<Problem>) {
    runners
        .layers(plugin)
        .table(&format!("games/{}/points.toml", plugin.manifest.id))
}

/// The options of a group in words: "Easy · Size 6".
pub(super) fn describe(terms: &Options, plugin: &Plugin, app: &App) -> String {
    let words = plugin.manifest.options.iter().filter_map(|option| {
        let value = terms.get(&option.key)?;
        let label = app.say_for(plugin, &option.label);
        Some(match (&option.kind, value.as_str()) {
            (_, EMPTY_SEAT) if option.optional => return None,
            (_, PERSON) if option.seat => app.say(&tr!("rankings-people")),
            (OptionKind::Switch, on) => (on == "true").then_some(label)?,
            (OptionKind::Number { .. }, _) => format!("{label}: {value}"),
            (OptionKind::Quizzes { .. }, _) => value.replace(',', ", "),
            _ => app.say_for(plugin, &tr!(format!("{}-{value}", option.key)).or(value)),
        })
    });
    words.collect::<Vec<_>>().join(" · ")
}

impl RankingTable {
    pub fn load(group: &Group, plugin: &Plugin, app: &mut App) -> Self {
        let ranking = &plugin.manifest.ranking;
        if ranking.kind == RankingKind::Wins {
            return Self::by_wins(group, plugin, app);
        }
        let score = [Column {
            measure: "score".into(),
            label: tr!("rankings-score"),
            clock: false,
        }];
        let columns = if ranking.columns.is_empty() {
            &score[..]
        } else {
            &ranking.columns
        };
        let best = app.store.best_scores(
            group,
            ranking.kind == RankingKind::HighestScore,
            ranking.places.min(100),
        );
        let rows = app
            .stored(best)
            .unwrap_or_default()
            .into_iter()
            .map(|place| {
                let cell = |column: &Column| match place.measures.get(&column.measure) {
                    Some(seconds) if column.clock => {
                        clock(Duration::from_secs(seconds.unsigned_abs()))
                    }
                    Some(value) => value.to_string(),
                    None => "–".into(),
                };
                Row {
                    cells: columns.iter().map(cell).collect(),
                    game: Some(place.id),
                    profile: place.profile,
                }
            });
        Self {
            rows: rows.collect(),
            headings: columns.iter().map(|column| column.label.clone()).collect(),
        }
    }

    fn by_wins(group: &Group, plugin: &Plugin, app: &mut App) -> Self {
        let (points, problems) = points(plugin, &app.runners);
        app.report(problems);
        let tallies = app
            .stored(app.store.tallies(group, points))
            .unwrap_or_default();
        let draws = points.is_some() || tallies.iter().any(|tally| tally.draws > 0);
        let shown = [true, draws, true, points.is_some()];
        fn only<T>(all: [T; 4], shown: [bool; 4]) -> Vec<T> {
            all.into_iter()
                .zip(shown)
                .filter_map(|(item, shown)| shown.then_some(item))
                .collect()
        }
        let rows = tallies.into_iter().map(|tally| {
            let worth = points.map_or(0, |points| tally.points(points));
            let cells = [
                tally.wins.into(),
                tally.draws.into(),
                tally.losses.into(),
                worth,
            ]
            .map(|n: i64| n.to_string());
            Row {
                profile: tally.profile,
                game: None,
                cells: only(cells, shown),
            }
        });
        let headings = [
            "rankings-wins",
            "rankings-draws",
            "rankings-losses",
            "rankings-points",
        ]
        .map(Text::message);
        Self {
            rows: rows.collect(),
            headings: only(headings, shown),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The place, from 1, that a game has taken in a ranking by score.
    pub fn place_of(&self, game: PlayId) -> Option<usize> {
        self.rows
            .iter()
            .position(|row| row.game == Some(game))
            .map(|index| index + 1)
    }

    /// The table, with ids that start with `id`. Where it is `narrow`, the figures go under the names.
    /// The row of `game` is marked, or else the current profile's.
    pub fn view(
        &self,
        id: &str,
        game: Option<PlayId>,
        narrow: bool,
        plugin: &Plugin,
        app: &App,
    ) -> Node {
        let headings: Vec<String> = self
            .headings
            .iter()
            .map(|heading| app.say_for(plugin, heading))
            .collect();
        let cell = |text: &String| {
            Node::text(text)
                .single_line()
                .text_align(Align::End)
                .width(88.0)
        };
        let head = Node::row()
            .padding_xy(8.0, 0.0)
            .gap(8.0)
            .justify(Align::End)
            .decorative();
        let head = head.children(
            headings
                .iter()
                .map(|heading| cell(heading).text_size(TextSize::Small).color(Color::MUTED)),
        );
        let rows = self
            .rows
            .iter()
            .enumerate()
            .take(if narrow { 5 } else { usize::MAX })
            .map(|(index, row)| {
                let figures = headings
                    .iter()
                    .zip(&row.cells)
                    .map(|(heading, cell)| format!("{heading} {cell}"));
                let figures = figures.collect::<Vec<_>>().join(" · ");
                let marked = if row.game.is_some() && game.is_some() {
                    row.game == game
                } else {
                    row.profile.id == app.profile.id
                };
                let name = Node::column()
                    .grow(1.0)
                    .child(Node::text(&row.profile.name).bold().single_line());
                let content = [
                    medal(index + 1),
                    parts::avatar(&row.profile.avatar, 28.0),
                    name.children(narrow.then(|| parts::caption(&figures))),
                ];
                let content = content
                    .into_iter()
                    .chain(row.cells.iter().filter(|_| !narrow).map(cell));
                Node::row()
                    .id(format!("{id}-{}", index + 1))
                    .role(Role::Text)
                    .label(format!("{}. {}", index + 1, row.profile.name))
                    .value(figures)
                    .padding_xy(8.0, 6.0)
                    .gap(8.0)
                    .radius(10.0)
                    .when(marked, |row| row.fill(Color::ACCENT.alpha(0.12)))
                    .children(content.map(Node::decorative))
            });
        Node::column()
            .gap(2.0)
            .children((!narrow).then_some(head))
            .children(rows)
    }
}

fn medal(place: usize) -> Node {
    let metal = [0xf2c14e, 0xcfd3d8, 0xe0a878]
        .get(place - 1)
        .copied()
        .map(Color::rgb);
    let number = Node::text(place.to_string())
        .text_size(13.0)
        .bold()
        .centered();
    let number = number.color(if metal.is_some() {
        Color::rgb(0x2b2118)
    } else {
        Color::MUTED
    });
    Node::ellipse()
        .size(24.0, 24.0)
        .fill(metal.unwrap_or(Color::SUNKEN))
        .centered()
        .child(number)
}
