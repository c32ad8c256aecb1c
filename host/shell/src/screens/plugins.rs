//! The installed games and refused libraries, and the ways to add and remove one.

use crate::controls::controls;
use crate::cover::cover;
use crate::dialogs::{Confirm, FilePrompt};
use crate::later::Later;
use crate::parts;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::services::{Art, Games, Notices, Window, Words, uses};
use crate::wording::name_of;
use parlour_content::io_text;
use parlour_platform::confinement::{Strength, strength};
use parlour_platform::{Folders, Tasks};
use parlour_plugin::{Confinement, Plugin, Refusal, Runners};
use parlour_protocol::GameId;
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

uses! {
    art: Art,
    folders: Folders,
    games: Games,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Add = "host-add-plugin",
        OpenFolder = "host-open-folder",
        ;
        Remove(GameId) = "host-remove-",
        Confine(GameId) = "host-confine-",
        Discard(usize) = "host-discard-",
    }
}

pub(crate) struct PluginsScreen {
    uses: Uses,
}

impl PluginsScreen {
    /// The screen, with whatever has been copied into the folder since the start.
    pub fn new(uses: Uses) -> Self {
        uses.games.look_again();
        Self { uses }
    }
}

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

fn remove_button(id: Control, name: &str) -> Node {
    Node::button(id, tr!("plugins-remove"))
        .with_icon("trash-2")
        .label(tr!("plugins-remove-named", name = name))
}

/// How far the game is in fact confined on this computer.
fn standing(plugin: &Plugin) -> Node {
    let (icon, colour, words) = match plugin.confinement.in_force() {
        Strength::Full => ("shield-check", Color::GOOD, tr!("confinement-is-full")),
        _ if plugin.is_script() => ("shield-check", Color::GOOD, tr!("script-standing")),
        Strength::Processes => ("shield-half", Color::WARNING, tr!("confinement-is-partial")),
        Strength::Nothing => ("shield-off", Color::WARNING, tr!("confinement-is-off")),
    };
    let words = parts::caption(words).id(format!("host-confinement-{}", plugin.manifest.id));
    Node::row()
        .gap(6.0)
        .child(Node::icon(icon).text_size(16.0).color(colour))
        .child(words.grow(1.0))
}

fn about_confinement() -> Node {
    let about = match strength() {
        Strength::Full => tr!("confinement-about"),
        Strength::Processes => tr!("confinement-about-processes"),
        Strength::Nothing => tr!("confinement-impossible"),
    };
    parts::caption(about).id("host-about-confinement")
}

/// Freeing a game takes the same warning as installing one that is free.
fn switch_confinement(plugin: Plugin, uses: Uses) -> Go {
    let name = uses.words.title(&plugin);
    let title = tr!("confinement-free-title", name = &name);
    let is_wanted = plugin.confinement == Confinement::Off;
    let switch = move || {
        let runners = uses.runners.clone();
        let switching = uses
            .tasks
            .spawn(move || runners.set_confined(&plugin, is_wanted));
        Go::When(Later::after(switching, move |switched| {
            if let Err(reason) = switched {
                let reason = reason.text();
                let complaint = tr!("confinement-not-switched", name = name, reason = reason);
                uses.notices.complain(complaint);
            }
            uses.games.look_again();
            Go::Stay
        }))
    };
    match is_wanted {
        true => switch(),
        false => Confirm::ask(
            title,
            tr!("confinement-warning"),
            tr!("confinement-free"),
            switch,
        ),
    }
}

fn game(plugin: &Plugin, uses: &Uses) -> Node {
    let id = &plugin.manifest.id;
    let title = uses.words.title(plugin);
    let origin = if plugin.bundled {
        tr!("plugins-bundled")
    } else {
        name_of(&plugin.path).into()
    };
    let version = parts::caption(tr!(
        "plugins-version",
        version = &plugin.manifest.version,
        origin = origin
    ));
    let removable = plugin.path.starts_with(uses.folders.plugins());
    let has_switch =
        removable && plugin.confinement != Confinement::Always && strength() != Strength::Nothing;
    let switch = has_switch.then(|| {
        let is_on = plugin.confinement == Confinement::Chosen;
        Node::toggle(
            Control::Confine(id.clone()),
            tr!("confinement-switch"),
            is_on,
        )
        .label(tr!("confinement-switch-named", name = &title))
    });
    let lines = [version.id(format!("host-version-{id}")), standing(plugin)];
    entry(
        cover(plugin, &uses.art).decorative(),
        Node::text(&title).id(format!("host-plugin-{id}")),
        lines.into_iter().chain(switch),
        removable.then(|| remove_button(Control::Remove(id.clone()), &title)),
    )
}

fn refused(index: usize, refusal: &Refusal, uses: &Uses) -> Node {
    let name = name_of(&refusal.path);
    let icon = Node::icon("triangle-alert")
        .text_size(24.0)
        .color(Color::WARNING);
    let removable = refusal.path.starts_with(uses.folders.plugins());
    entry(
        Node::stack()
            .height(55.0)
            .radius(10.0)
            .fill(Color::WARNING.alpha(0.16))
            .centered()
            .child(icon),
        Node::text(&name),
        [parts::caption(refusal.reason.text()).id(format!("host-refusal-{index}"))],
        removable.then(|| remove_button(Control::Discard(index), &name)),
    )
}

fn ask_to_remove(name: String, path: PathBuf, uses: Uses) -> Go {
    let title = tr!("plugins-remove-title", name = &name);
    let text = match path.is_dir() {
        true => tr!("script-remove-folder"),
        false => tr!("plugins-remove-text"),
    };
    let remove = move || {
        let runners = uses.runners.clone();
        let removing = uses.tasks.spawn(move || runners.uninstall(&path));
        Go::When(Later::after(removing, move |removed| {
            match removed {
                Ok(()) => uses.notices.inform(tr!("plugins-removed", name = name)),
                Err(error) => uses.notices.complain(tr!(
                    "plugins-remove-failed",
                    name = name,
                    detail = io_text(&error)
                )),
            }
            uses.games.look_again();
            Go::Stay
        }))
    };
    Confirm::ask(title, text, tr!("plugins-remove"), remove)
}

impl Screen for PluginsScreen {
    fn name(&self) -> &'static str {
        "plugins"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let installed = uses.games.installed();
        let plugins = &installed.plugins;
        let refusals = &installed.refused;
        let refusals = (!refusals.is_empty()).then(|| {
            let entries = refusals
                .iter()
                .enumerate()
                .map(|(index, refusal)| refused(index, refusal, uses));
            parts::section(tr!("plugins-refused")).children(entries)
        });
        // The user's own come first: they are what there is something to do about.
        let (bundled, own): (Vec<_>, Vec<_>) = plugins.iter().partition(|plugin| plugin.bundled);
        let games = own
            .into_iter()
            .chain(bundled)
            .map(|plugin| game(plugin, uses));
        let section = parts::section(tr!("plugins-installed")).child(about_confinement());
        let games = (!plugins.is_empty()).then(|| section.children(games));
        let hint = Node::text(tr!("plugins-hint")).color(Color::MUTED);
        let actions = [
            Node::icon_button(
                Control::OpenFolder,
                "folder-open",
                tr!("plugins-open-folder"),
            ),
            parts::action(
                Control::Add,
                "plus",
                tr!("plugins-add"),
                uses.window.is_cramped(),
            )
            .primary(),
        ];
        let body = parts::scrolling(
            "host-plugin-list",
            760.0,
            [hint].into_iter().chain(refusals).chain(games),
        );
        parts::page(tr!("plugins-title"), actions, body)
    }

    fn event(&mut self, event: &Event) -> Go {
        let uses = &self.uses;
        let installed = uses.games.installed();
        match Control::clicked(event) {
            Some(Control::Remove(game)) if let Some(plugin) = installed.get(&game) => {
                ask_to_remove(uses.words.title(plugin), plugin.path.clone(), uses.clone())
            }
            Some(Control::Confine(game)) if let Some(plugin) = installed.get(&game) => {
                switch_confinement(plugin.clone(), uses.clone())
            }
            Some(Control::Discard(place)) if let Some(refusal) = installed.refused.get(place) => {
                ask_to_remove(name_of(&refusal.path), refusal.path.clone(), uses.clone())
            }
            Some(Control::Add) => {
                let install = |path: &Path| Later::now(Ok(Go::open(Route::Install(path.into()))));
                Go::push(FilePrompt::to_read(
                    tr!("plugins-add"),
                    tr!("plugins-install"),
                    &uses.folders,
                    &uses.window,
                    install,
                ))
            }
            Some(Control::OpenFolder) => {
                let folder = uses.folders.plugins();
                if let Err(error) = parlour_platform::open_folder(&folder) {
                    let folder = folder.display().to_string();
                    uses.notices.complain(tr!(
                        "plugins-no-file-manager",
                        folder = folder,
                        detail = io_text(&error)
                    ));
                }
                Go::Stay
            }
            _ => Go::Stay,
        }
    }
}
