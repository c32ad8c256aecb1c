//! The Plugins screen, and installing a library that was picked or dropped.

use super::confirm::Confirm;
use super::file_prompt::FilePrompt;
use crate::app::{App, Task};
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_plugin::{Plugin, Reason, Refusal};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

const ADD: &str = "host-add-plugin";
const OPEN_FOLDER: &str = "host-open-folder";
/// Followed by a game's id.
const REMOVE: &str = "host-remove-";
/// Followed by a refusal's index.
const DISCARD: &str = "host-discard-";

/// Opens the screen, with whatever has been copied into the folder since the start.
pub(super) fn open(app: &mut App) -> Go {
    app.reload_plugins();
    Go::push(Plugins)
}

/// Asks before anything else: even looking at a library runs its code.
pub(super) fn dropped(path: PathBuf, _: &mut App) -> Go {
    let title = tr!("plugins-install-title", name = file_name(&path));
    Confirm::ask(
        title,
        tr!("plugins-install-text"),
        tr!("plugins-install"),
        move |app| {
            let name = file_name(&path);
            let runners = app.runners.clone();
            let bundled = app.config.bundled_games.clone();
            let task = app.spawn(move || {
                let plugin = runners.inspect(&path)?;
                // Looked at here in its new place, so that the window's own look finds it cached.
                runners.inspect(&runners.install(&plugin, &runners.discover(&bundled))?)
            });
            Go::push(Installing {
                name,
                task: Some(task),
            })
        },
    )
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

struct Installing {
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

    fn view(&self, _: &App) -> Node {
        parts::dialog("host-installing", &self.name, 460.0).child(parts::spinner())
    }

    fn event(&mut self, _: &Event, _: &mut App) -> Go {
        Go::Stay
    }

    /// The watchdog sees to it that this is soon over.
    fn escape(&mut self, _: &mut App) -> Go {
        Go::Stay
    }

    fn update(&mut self, app: &mut App) -> Go {
        match Task::finished(&mut self.task) {
            Some(Ok(plugin)) => {
                app.reload_plugins();
                app.inform(tr!(
                    "plugins-added",
                    name = parts::title(app, &plugin),
                    version = plugin.manifest.version
                ));
            }
            Some(Err(reason)) => app.complain(tr!(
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

struct Plugins;

/// A picture, then a name over some lines, then what can be done.
fn entry(
    picture: Node,
    name: Node,
    lines: impl IntoIterator<Item = Node>,
    action: Option<Node>,
) -> Node {
    let words = Node::column()
        .grow(1.0)
        .gap(2.0)
        .child(name.bold().single_line())
        .children(lines);
    Node::row()
        .gap(16.0)
        .child(Node::column().width(88.0).child(picture))
        .child(words)
        .children(action)
}

fn remove_button(id: String, name: &str) -> Node {
    Node::button(id, tr!("plugins-remove"))
        .with_icon("trash-2")
        .label(tr!("plugins-remove-named", name = name))
}

fn game(plugin: &Plugin, app: &App) -> Node {
    let id = &plugin.manifest.id;
    let title = parts::title(app, plugin);
    let origin = if plugin.bundled {
        tr!("plugins-bundled")
    } else {
        file_name(&plugin.path).into()
    };
    let version = parts::caption(tr!(
        "plugins-version",
        version = &plugin.manifest.version,
        origin = origin
    ));
    let removable = plugin.path.starts_with(app.config.folders.plugins());
    entry(
        parts::cover(app, plugin).decorative(),
        Node::text(&title).id(format!("host-plugin-{id}")),
        [version.id(format!("host-version-{id}"))],
        removable.then(|| remove_button(format!("{REMOVE}{id}"), &title)),
    )
}

fn refused(index: usize, refusal: &Refusal, app: &App) -> Node {
    let name = file_name(&refusal.path);
    let icon = Node::icon("triangle-alert")
        .text_size(24.0)
        .color(Color::WARNING);
    let removable = refusal.path.starts_with(app.config.folders.plugins());
    entry(
        Node::stack()
            .height(55.0)
            .radius(10.0)
            .fill(Color::WARNING.alpha(0.16))
            .centered()
            .child(icon),
        Node::text(&name),
        [parts::caption(refusal.reason.text()).id(format!("host-refusal-{index}"))],
        removable.then(|| remove_button(format!("{DISCARD}{index}"), &name)),
    )
}

fn ask_to_remove(name: String, path: PathBuf) -> Go {
    let title = tr!("plugins-remove-title", name = &name);
    Confirm::ask(
        title,
        tr!("plugins-remove-text"),
        tr!("plugins-remove"),
        move |app| {
            match app.runners.uninstall(&path) {
                Ok(()) => app.inform(tr!("plugins-removed", name = name)),
                Err(error) => app.complain(tr!(
                    "plugins-remove-failed",
                    name = name,
                    detail = error.to_string()
                )),
            }
            app.reload_plugins();
            Go::Stay
        },
    )
}

impl Screen for Plugins {
    fn name(&self) -> &'static str {
        "plugins"
    }

    fn view(&self, app: &App) -> Node {
        let plugins = &app.installed.plugins;
        let refusals = &app.installed.refused;
        let refusals = (!refusals.is_empty()).then(|| {
            let entries = refusals
                .iter()
                .enumerate()
                .map(|(index, refusal)| refused(index, refusal, app));
            parts::section(tr!("plugins-refused")).children(entries)
        });
        // The user's own come first: they are what there is something to do about.
        let (bundled, own): (Vec<_>, Vec<_>) = plugins.iter().partition(|plugin| plugin.bundled);
        let games = own
            .into_iter()
            .chain(bundled)
            .map(|plugin| game(plugin, app));
        let games =
            (!plugins.is_empty()).then(|| parts::section(tr!("plugins-installed")).children(games));
        let hint = Node::text(tr!("plugins-hint")).color(Color::MUTED);
        let actions = [
            Node::icon_button(OPEN_FOLDER, "folder-open", tr!("plugins-open-folder")),
            Node::button(ADD, tr!("plugins-add"))
                .with_icon("plus")
                .primary(),
        ];
        let body = parts::scrolling(
            "host-plugin-list",
            760.0,
            [hint].into_iter().chain(refusals).chain(games),
        );
        parts::page(tr!("plugins-title"), actions, body)
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        let id = event.clicked().unwrap_or_default();
        if let Some(plugin) = id
            .strip_prefix(REMOVE)
            .and_then(|game| app.installed.get(game))
        {
            return ask_to_remove(parts::title(app, plugin), plugin.path.clone());
        }
        if let Some(refusal) = id
            .strip_prefix(DISCARD)
            .and_then(|at| app.installed.refused.get(at.parse::<usize>().ok()?))
        {
            return ask_to_remove(file_name(&refusal.path), refusal.path.clone());
        }
        let folder = app.config.folders.plugins();
        match id {
            ADD => {
                let install = |path: &Path, app: &mut App| Ok(dropped(path.into(), app));
                return Go::push(FilePrompt::to_read(
                    tr!("plugins-add"),
                    tr!("plugins-install"),
                    install,
                ));
            }
            OPEN_FOLDER => {
                if let Err(error) = parlour_platform::open_folder(&folder) {
                    app.complain(tr!(
                        "plugins-no-file-manager",
                        folder = folder.display().to_string(),
                        detail = error.to_string()
                    ));
                }
            }
            _ => {}
        }
        Go::Stay
    }
}
