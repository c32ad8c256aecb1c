//! Deals the game that the form describes, unseen, for its challenge code. That also has its
//! picture decoded by the time play starts.

use super::declarations::Uses;
use crate::seating;
use parlour_games::form::Form;
use parlour_games::{Challenge, DealHash};
use parlour_platform::Task;
use parlour_play::{Deal, inquiry};
use parlour_plugin::Plugin;

#[derive(Default)]
pub(super) struct Preview {
    /// The deal that `task` is for, or else `result`.
    deal: Option<Deal>,
    task: Option<Task<Option<(DealHash, String)>>>,
    /// None for a game that would not start.
    result: Option<Dealt>,
}

struct Dealt {
    hash: DealHash,
    rules: String,
    code: String,
}

impl Preview {
    /// The content may have changed.
    pub fn forget(&mut self) {
        self.deal = None;
    }

    pub fn code(&self) -> Option<&str> {
        self.result.as_ref().map(|result| result.code.as_str())
    }

    pub fn deal_hash(&self) -> Option<DealHash> {
        self.result.as_ref().map(|result| result.hash)
    }

    /// What results must share to rank with this game's.
    pub fn rules(&self) -> Option<&str> {
        self.result.as_ref().map(|result| result.rules.as_str())
    }

    pub fn update(&mut self, form: &Form, wanted: Option<Deal>, plugin: &Plugin, uses: &Uses) {
        let finished = Task::finished(&mut self.task).flatten();
        if self.deal == wanted {
            if let Some(((hash, rules), deal)) = finished.zip(wanted) {
                let roster = uses.profiles.roster();
                let code = Challenge::new(form, &deal.options, deal.seed, hash, &roster).code();
                self.result = Some(Dealt { hash, rules, code });
                uses.window.redraw();
            }
            return;
        }
        if self.result.take().is_some() {
            uses.window.redraw();
        }
        // One at a time, however fast a slider moves.
        if self.task.is_some() {
            self.deal = None;
            return;
        }
        self.task = wanted.clone().map(|deal| {
            let players = seating::players(&deal.seats, plugin, &uses.profiles, &uses.words);
            let surroundings = seating::surroundings(players, &uses.window, (0.0, 0.0));
            let runners = uses.runners.clone();
            let plugin = plugin.clone();
            uses.tasks.spawn(move || {
                let (state, rules) = inquiry::first_state(&runners, &plugin, &deal, surroundings)?;
                Some((DealHash::of(&state), rules))
            })
        });
        self.deal = wanted;
    }
}
