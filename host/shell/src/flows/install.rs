//! Installing a library that was picked or dropped.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Games, Notices, Window, Words, uses};
use crate::wording::name_of;
use parlour_platform::confinement::{Strength, strength};
use parlour_platform::{Task, Tasks};
use parlour_plugin::{Confinement, Plugin, Reason, Runners};
use parlour_protocol::prelude::*;
use std::path::PathBuf;

uses! {
    games: Games,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Install = "host-confirm",
        Confine = "host-install-confined",
    }
}

/// Until the user agrees, the library's code runs only under confinement.
pub(crate) fn ask_to_install(path: PathBuf, uses: Uses) -> Go {
    let runners = uses.runners.clone();
    let installed = uses.games.installed();
    let library = path.clone();
    let looking = uses
        .tasks
        .spawn(move || runners.preview(&library, &installed));
    Go::push(Install {
        uses,
        is_script: parlour_plugin::is_script(&path),
        path,
        looking: Some(looking),
        preview: None,
        installing: None,
    })
}

struct Install {
    uses: Uses,
    path: PathBuf,
    is_script: bool,
    looking: Option<Task<Option<Plugin>>>,
    preview: Option<Plugin>,
    installing: Option<Task<Result<Plugin, Reason>>>,
}

impl Install {
    fn question(&self) -> Node {
        let confinement = self.preview.as_ref().map(|plugin| plugin.confinement);
        let full = confinement.filter(|it| it.in_force() == Strength::Full);
        let script = self.is_script.then(parlour_plugin::script_verdict);
        let promise = full.map(Confinement::text).or(script);
        let is_safe = promise.is_some();
        let verdict = match promise {
            Some(promise) => {
                let icon = Node::icon("shield-check").color(Color::GOOD);
                let words = Node::text(promise).id("host-install-verdict");
                Node::row()
                    .gap(12.0)
                    .padding_xy(16.0, 8.0)
                    .fill(Color::GOOD.alpha(0.16))
                    .child(icon.text_size(20.0))
                    .child(words.grow(1.0))
            }
            None => {
                parts::banner(Node::text(tr!("confinement-warning")).id("host-install-verdict"))
            }
        };
        let note = match (strength(), confinement) {
            _ if self.is_script => None,
            (Strength::Nothing, _) => Some(tr!("confinement-impossible")),
            (Strength::Processes, _) => Some(tr!("confinement-about-processes")),
            (Strength::Full, Some(Confinement::Off | Confinement::Chosen)) => {
                Some(tr!("confinement-undeclared"))
            }
            (Strength::Full, None | Some(Confinement::Always)) => None,
        };
        let switch = confinement
            .filter(|it| *it != Confinement::Always)
            .map(|_| Node::toggle(Control::Confine, tr!("confinement-switch"), is_safe));
        let install = Node::button(Control::Install, tr!("plugins-install"));
        let install = match is_safe {
            true => install.primary(),
            false => install.danger(),
        };
        let title = tr!("plugins-install-title", name = name_of(&self.path));
        parts::dialog("host-confirm-dialog", title, 500.0)
            .child(verdict.radius(10.0))
            .children(switch)
            .children(note.map(parts::caption))
            .child(parts::caption(tr!("plugins-install-replaces")))
            .child(parts::cancel_first_or(install))
    }

    fn is_asking(&self) -> bool {
        self.looking.is_none() && self.installing.is_none()
    }

    fn install(&mut self) {
        let runners = self.uses.runners.clone();
        let bundled = self.uses.games.bundled_libraries();
        let path = self.path.clone();
        let preview = self.preview.take();
        let add = move || runners.add(&path, preview, &runners.discover(&bundled));
        self.installing = Some(self.uses.tasks.spawn(add));
    }

    fn report(&self, added: Result<Plugin, Reason>) {
        let uses = &self.uses;
        uses.games.look_again();
        match added {
            Ok(plugin) => uses.notices.inform(tr!(
                "plugins-added",
                name = uses.words.title(&plugin),
                version = plugin.manifest.version
            )),
            Err(reason) => uses.notices.complain(tr!(
                "plugins-not-added",
                name = name_of(&self.path),
                reason = reason.text()
            )),
        }
    }
}

impl Screen for Install {
    fn name(&self) -> &'static str {
        match self.is_asking() {
            true => "confirm",
            false => "installing",
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        if self.is_asking() {
            return self.question();
        }
        parts::dialog("host-installing", name_of(&self.path), 500.0).child(parts::spinner())
    }

    fn event(&mut self, event: &Event) -> Go {
        match Control::clicked(event).filter(|_| self.is_asking()) {
            Some(Control::Install) => self.install(),
            Some(Control::Confine) if let Some(plugin) = &mut self.preview => {
                plugin.confinement = match plugin.confinement {
                    Confinement::Off => Confinement::Chosen,
                    Confinement::Chosen => Confinement::Off,
                    Confinement::Always => Confinement::Always,
                }
            }
            _ => {}
        }
        Go::Stay
    }

    /// The watchdog sees to it that installing is soon over.
    fn escape(&mut self) -> Go {
        match self.installing {
            Some(_) => Go::Stay,
            None => Go::Back,
        }
    }

    fn update(&mut self) -> Go {
        if self.looking.is_some() {
            self.preview = Task::finished(&mut self.looking).flatten();
            if self.is_asking() {
                self.uses.window.redraw();
            }
        }
        let was_installing = self.installing.is_some();
        if let Some(added) = Task::finished(&mut self.installing) {
            self.report(added);
        }
        match was_installing && self.installing.is_none() {
            true => Go::Back,
            false => Go::Stay,
        }
    }
}
