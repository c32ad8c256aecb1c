//! Installing a library that was picked or dropped.

use crate::dialogs::Confirm;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Games, Notices, Words, uses};
use crate::wording::name_of;
use parlour_platform::{Task, Tasks};
use parlour_plugin::{Plugin, Reason, Runners};
use parlour_protocol::prelude::*;
use std::path::PathBuf;

uses! {
    games: Games,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    words: Words,
}

/// Asks before anything else: even looking at a library runs its code.
pub(crate) fn ask_to_install(path: PathBuf, uses: Uses) -> Go {
    let name = name_of(&path);
    let title = tr!("plugins-install-title", name = &name);
    let install = move || {
        let runners = uses.runners.clone();
        let bundled = uses.games.bundled_libraries();
        let task = uses.tasks.spawn(move || {
            let plugin = runners.inspect(&path)?;
            // Looked at here in its new place, so that its card comes at once.
            runners.inspect(&runners.install(&plugin, &runners.discover(&bundled))?)
        });
        Go::push(Installing {
            uses,
            name,
            task: Some(task),
        })
    };
    Confirm::ask(
        title,
        tr!("plugins-install-text"),
        tr!("plugins-install"),
        install,
    )
}

struct Installing {
    uses: Uses,
    name: String,
    task: Option<Task<Result<Plugin, Reason>>>,
}

impl Screen for Installing {
    fn name(&self) -> &'static str {
        "installing"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        parts::dialog("host-installing", &self.name, 460.0).child(parts::spinner())
    }

    fn event(&mut self, _: &Event) -> Go {
        Go::Stay
    }

    /// The watchdog sees to it that this is soon over.
    fn escape(&mut self) -> Go {
        Go::Stay
    }

    fn update(&mut self) -> Go {
        let uses = &self.uses;
        match Task::finished(&mut self.task) {
            Some(Ok(plugin)) => {
                uses.games.look_again();
                uses.notices.inform(tr!(
                    "plugins-added",
                    name = uses.words.title(&plugin),
                    version = plugin.manifest.version
                ));
            }
            Some(Err(reason)) => uses.notices.complain(tr!(
                "plugins-not-added",
                name = &self.name,
                reason = reason.text()
            )),
            None => {}
        }
        if self.task.is_some() {
            Go::Stay
        } else {
            Go::Back
        }
    }
}
