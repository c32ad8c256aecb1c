//! A game's rankings, the profile's latest games, and the export of results.

use crate::controls::controls;
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::parts;
use crate::ranking_table::{self, Mark};
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::services::{Notices, Profiles, Storage, Window, Words, uses};
use parlour_games::export;
use parlour_games::ranking::{self, Standings};
use parlour_platform::{Folders, Task, Tasks};
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use std::rc::Rc;

uses! {
    folders: Folders,
    notices: Notices,
    profiles: Profiles,
    runners: Runners,
    storage: Storage,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Export = "host-export",
        ;
        Replay(usize) = "host-replay-",
    }
}

pub(crate) struct Rankings {
    uses: Uses,
    plugin: Rc<Plugin>,
    standings: Option<Standings>,
    reading: Option<Task<parlour_games::Result<Standings>>>,
}

impl Rankings {
    pub fn new(plugin: Rc<Plugin>, uses: Uses) -> Self {
        Self {
            uses,
            plugin,
            standings: None,
            reading: None,
        }
    }

    fn sections(&self, standings: &Standings) -> Vec<Node> {
        let tables = (0..standings.tables.len()).map(|index| self.table(&standings.tables, index));
        let none = standings
            .tables
            .is_empty()
            .then(|| parts::empty("trophy", tr!("rankings-empty")));
        let recent = standings
            .recent
            .iter()
            .zip(1..)
            .map(|(game, number)| self.recent_game(game, number));
        let recent = (!standings.recent.is_empty())
            .then(|| parts::section(tr!("rankings-recent")).children(recent));
        tables.chain(none).chain(recent).collect()
    }

    fn ask_where_to_export(&self) -> Go {
        let uses = &self.uses;
        let game = self.plugin.manifest.id.clone();
        let stem = format!("{game}-results");
        let storage = uses.storage.clone();
        let tasks = uses.tasks.clone();
        let write = move |path: std::path::PathBuf| {
            let game = game.clone();
            let reading = storage.ask(move |store| store.sheet(Some(&game)));
            // A workbook takes long to make, and moves must not wait for it.
            tasks.spawn(move || {
                let sheet = reading.wait().unwrap_or(Err(parlour_store::Error::Disk))?;
                export::write(&sheet, &path)
            })
        };
        let prompt = FilePrompt::to_write(
            tr!("export"),
            (&stem, export::EXTENSION),
            &uses.folders,
            &uses.window,
            &uses.notices,
            write,
        );
        Go::with_pin_for(tr!("pin-for-results"), move || Go::push(prompt))
    }

    fn replay(&self, number: usize) -> Option<Go> {
        let id = self
            .standings
            .as_ref()?
            .recent
            .get(number.checked_sub(1)?)?
            .id;
        let plugin = self.plugin.clone();
        let storage = self.uses.storage.clone();
        let reading = storage.ask(move |store| store.journal(id));
        Some(Go::When(Later::after(
            reading,
            move |journal| match storage.checked(journal) {
                Some(journal) => Go::open(Route::Replay(plugin, Box::new(journal))),
                None => Go::Stay,
            },
        )))
    }

    fn table(&self, tables: &[ranking::Table], index: usize) -> Node {
        let words = &self.uses.words;
        let table = &tables[index];
        let heading = match ranking_table::describe(&table.group.terms, &self.plugin, words) {
            terms if terms.is_empty() => words.title(&self.plugin),
            terms => terms,
        };
        let heading = match table.group.division() {
            Some(division) => format!("{heading} · {division}"),
            None => heading,
        };
        let has_other_rules = tables[..index].iter().any(|later| {
            later.group.terms == table.group.terms
                && later.group.division() == table.group.division()
                && later.group.rules != table.group.rules
        });
        let deal = table.group.deal.as_ref().map(|deal| {
            let name = Some(deal.name.clone()).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| deal.seed.to_string());
            parts::caption(tr!("rankings-deal", name = name))
        });
        let mark = Mark {
            game: None,
            profile: self.uses.profiles.current(),
        };
        let id = format!("host-rank-{}", index + 1);
        parts::section(heading)
            .gap(8.0)
            .children(deal)
            .children(has_other_rules.then(|| parts::caption(tr!("rankings-other-rules"))))
            .child(ranking_table::view(
                table,
                &id,
                mark,
                false,
                &self.plugin,
                words,
            ))
    }

    fn recent_game(&self, game: &parlour_store::Recent, number: usize) -> Node {
        let (verdict, icon, color) = match game.verdict {
            Verdict::Won => ("verdict-won", "trophy", Color::GOOD),
            Verdict::Lost => ("verdict-lost", "x", Color::MUTED),
            Verdict::Draw => ("verdict-draw", "equal", Color::MUTED),
        };
        let details = [
            game.ended.clone(),
            ranking_table::describe(&game.terms, &self.plugin, &self.uses.words),
        ];
        let details = details
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        let replay = Node::button(Control::Replay(number), tr!("replay")).with_icon("history");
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

    fn refresh(&mut self) {
        let plugin = Plugin::clone(&self.plugin);
        let runners = self.uses.runners.clone();
        let profile = self.uses.profiles.current();
        self.reading = Some(
            self.uses
                .storage
                .ask(move |store| Standings::read(store, &plugin, &runners, profile)),
        );
    }

    fn update(&mut self) -> Go {
        if let Some(read) = Task::finished(&mut self.reading) {
            let mut standings = self.uses.storage.checked(read).unwrap_or_default();
            self.uses.notices.report(standings.problems.drain(..), None);
            self.standings = Some(standings);
            self.uses.window.redraw();
        }
        Go::Stay
    }

    fn view(&self) -> Node {
        let words = &self.uses.words;
        let title = format!(
            "{} · {}",
            words.title(&self.plugin),
            words.ranking_title(&self.plugin)
        );
        let export = Node::button(Control::Export, tr!("export")).with_icon("download");
        let sections = self
            .standings
            .iter()
            .flat_map(|standings| self.sections(standings));
        parts::page(
            title,
            [export],
            parts::scrolling("host-rankings-list", 800.0, sections),
        )
    }

    fn event(&mut self, event: &Event) -> Go {
        match Control::clicked(event) {
            Some(Control::Export) => self.ask_where_to_export(),
            Some(Control::Replay(number)) => self.replay(number).unwrap_or(Go::Stay),
            None => Go::Stay,
        }
    }
}
