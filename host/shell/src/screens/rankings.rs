//! A game's rankings, the profile's latest games, and the export of results.

use super::file_prompt::FilePrompt;
use super::ranking_table::{self, RankingTable};
use super::replay::ReplayScreen;
use crate::app::App;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_plugin::Plugin;
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use parlour_store::{Group, REPLAYS_KEPT, Recent};

const MAX_GROUPS: usize = 30;

pub(super) struct Rankings {
    plugin: Plugin,
    tables: Vec<(Group, RankingTable)>,
    recent: Vec<Recent>,
}

impl Rankings {
    pub fn new(plugin: &Plugin) -> Self {
        Self {
            plugin: plugin.clone(),
            tables: Vec::new(),
            recent: Vec::new(),
        }
    }

    fn table(&self, index: usize, app: &App) -> Node {
        let (group, table) = &self.tables[index];
        let heading = ranking_table::describe(&group.terms, &self.plugin, app);
        let heading = if heading.is_empty() {
            parts::title(app, &self.plugin)
        } else {
            heading
        };
        let other_rules = self.tables[..index]
            .iter()
            .any(|(later, _)| later.terms == group.terms);
        parts::section(heading)
            .gap(8.0)
            .children(other_rules.then(|| parts::caption(tr!("rankings-other-rules"))))
            .child(table.view(
                &format!("host-rank-{}", index + 1),
                None,
                false,
                &self.plugin,
                app,
            ))
    }

    fn recent_game(&self, index: usize, app: &App) -> Node {
        let game = &self.recent[index];
        let (verdict, icon, color) = match game.verdict {
            Verdict::Won => ("verdict-won", "trophy", Color::GOOD),
            Verdict::Lost => ("verdict-lost", "x", Color::MUTED),
            Verdict::Draw => ("verdict-draw", "equal", Color::MUTED),
        };
        let details = [
            game.ended.clone(),
            ranking_table::describe(&game.terms, &self.plugin, app),
        ];
        let details = details
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        let replay =
            Node::button(format!("host-replay-{}", index + 1), tr!("replay")).with_icon("history");
        Node::row()
            .gap(12.0)
            .child(Node::icon(icon).text_size(20.0).color(color))
            .child(
                Node::column()
                    .grow(1.0)
                    .child(Node::text(tr!(verdict)))
                    .child(parts::caption(details)),
            )
            .children(game.replayable.then_some(replay))
    }
}

impl Screen for Rankings {
    fn name(&self) -> &'static str {
        "rankings"
    }

    fn refresh(&mut self, app: &mut App) {
        let game = &self.plugin.manifest.id;
        let groups = app.stored(app.store.groups(game)).unwrap_or_default();
        let tables = groups
            .into_iter()
            .map(|group| (group.clone(), RankingTable::load(&group, &self.plugin, app)));
        self.tables = tables
            .filter(|(_, table)| !table.is_empty())
            .take(MAX_GROUPS)
            .collect();
        self.recent = app
            .stored(app.store.recent(app.profile.id, game, REPLAYS_KEPT))
            .unwrap_or_default();
    }

    fn view(&self, app: &App) -> Node {
        let title = format!(
            "{} · {}",
            parts::title(app, &self.plugin),
            ranking_table::title(&self.plugin, app)
        );
        let export = Node::button("host-export", tr!("export")).with_icon("download");
        let none = self
            .tables
            .is_empty()
            .then(|| parts::empty("trophy", tr!("rankings-empty")));
        let recent = (0..self.recent.len()).map(|index| self.recent_game(index, app));
        let recent = (!self.recent.is_empty())
            .then(|| parts::section(tr!("rankings-recent")).children(recent));
        let sections = (0..self.tables.len())
            .map(|index| self.table(index, app))
            .chain(none)
            .chain(recent);
        parts::page(
            title,
            [export],
            parts::scrolling("host-rankings-list", 800.0, sections),
        )
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        let id = event.clicked().unwrap_or_default();
        if id == "host-export" {
            let game = self.plugin.manifest.id.clone();
            return Go::push(FilePrompt::to_write(
                tr!("export"),
                (&format!("{game}-results"), "csv"),
                app,
                move |path, app| {
                    Ok(parlour_platform::write_atomic(
                        path,
                        &app.store.results_csv(Some(&game))?,
                    )?)
                },
            ));
        }
        let number = parse_id::<usize>(id, "host-replay-");
        let game = number.and_then(|number| self.recent.get(number.checked_sub(1)?));
        match game.and_then(|game| app.stored(app.store.journal(game.id))) {
            Some(journal) => Go::push(ReplayScreen::new(&self.plugin, &journal, app)),
            None => Go::Stay,
        }
    }
}
