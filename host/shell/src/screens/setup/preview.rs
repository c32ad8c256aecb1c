//! Deals the game that the form describes, unseen, for its challenge code. That also has its
//! picture decoded by the time play starts.

use crate::app::{App, Task};
use crate::challenge::{Challenge, deal_hash};
use crate::form::Form;
use crate::stage;
use parlour_play::Deal;
use parlour_plugin::Plugin;
use parlour_protocol::wire::{Request, Surroundings};

#[derive(Default)]
pub(super) struct Preview {
    /// The deal that `task` is for, or else `result`.
    deal: Option<Deal>,
    task: Option<Task<Option<u64>>>,
    /// The hash and the code; none for a game that would not start.
    result: Option<(u64, String)>,
}

impl Preview {
    /// The content may have changed.
    pub fn forget(&mut self) {
        self.deal = None;
    }

    pub fn code(&self) -> Option<&str> {
        self.result.as_ref().map(|result| result.1.as_str())
    }

    pub fn deal_hash(&self) -> Option<u64> {
        self.result.as_ref().map(|result| result.0)
    }

    pub fn update(&mut self, form: &Form, wanted: Option<Deal>, plugin: &Plugin, app: &mut App) {
        let finished = Task::finished(&mut self.task).flatten();
        if self.deal == wanted {
            if let Some((hash, deal)) = finished.zip(wanted) {
                self.result = Some((
                    hash,
                    Challenge::new(form, &deal.options, deal.seed, hash, app).code(),
                ));
                app.redraw();
            }
            return;
        }
        app.dirty |= self.result.take().is_some();
        // One at a time, however fast a slider moves.
        if self.task.is_some() {
            self.deal = None;
            return;
        }
        self.task = wanted.as_ref().map(|deal| {
            // As a replay, so that no computer starts thinking.
            let surroundings = Surroundings {
                replay: true,
                ..stage::surroundings(&deal.seats, plugin, app, (0.0, 0.0))
            };
            let request = Request::Start {
                setup: deal.setup(&surroundings.players),
                surroundings,
            };
            let runners = app.runners.clone();
            let plugin = plugin.clone();
            app.spawn(move || {
                Some(deal_hash(
                    &runners
                        .start(&plugin, || {})
                        .call(&request)
                        .ok()?
                        .update?
                        .state?,
                ))
            })
        });
        self.deal = wanted;
    }
}
