//! How others have done at a shared deal.

use super::declarations::Uses;
use crate::parts;
use crate::ranking_table::{self, Mark};
use parlour_games::ranking::{Standings, Table};
use parlour_platform::Task;
use parlour_play::Deal;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_store::Group;

#[derive(Default)]
pub(super) struct Rivals {
    /// Whose table is shown, or being read.
    group: Option<Group>,
    reading: Option<Task<parlour_games::Result<Standings>>>,
    table: Option<Table>,
}

impl Rivals {
    /// The results may have changed.
    pub fn forget(&mut self) {
        self.group = None;
    }

    /// Follows a shared deal, once its `rules` are known.
    pub fn update(
        &mut self,
        deal: Option<&Deal>,
        rules: Option<&str>,
        plugin: &Plugin,
        uses: &Uses,
    ) {
        let group = deal.zip(rules).map(|(deal, rules)| {
            let group = Group {
                game: plugin.manifest.id.clone(),
                terms: deal.terms.clone(),
                rules: rules.into(),
                deal: None,
            };
            group.of_deal(deal.seed)
        });
        if group != self.group {
            self.group.clone_from(&group);
            self.table = None;
            self.reading = group.map(|group| {
                let plugin = plugin.clone();
                let runners = uses.runners.clone();
                uses.storage
                    .ask(move |store| Standings::of_groups(store, vec![group], &plugin, &runners))
            });
            uses.window.redraw();
        }
        if let Some(read) = Task::finished(&mut self.reading) {
            self.table = read.ok().and_then(|mut read| read.tables.pop());
            uses.window.redraw();
        }
    }

    pub fn view(&self, plugin: &Plugin, uses: &Uses) -> Option<Node> {
        let mark = Mark {
            game: None,
            profile: uses.profiles.current(),
        };
        let table = self.table.as_ref()?;
        let rows = ranking_table::view(table, "host-rank", mark, true, plugin, &uses.words);
        Some(parts::section(tr!("rankings-to-beat")).gap(8.0).child(rows))
    }
}
