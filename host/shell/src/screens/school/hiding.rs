//! The dialog that hides games and shows them again.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Games, Window, Words, uses};
use parlour_content::io_text;
use parlour_games::school::HiddenGames;
use parlour_platform::{Task, Tasks};
use parlour_plugin::Plugin;
use parlour_protocol::GameId;
use parlour_protocol::prelude::*;

uses! {
    games: Games,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Save = "host-hide-save",
        ;
        Game(GameId) = "host-hide-game-",
    }
}

pub(crate) struct HideGames {
    uses: Uses,
    hidden: HiddenGames,
    error: Option<Text>,
    saving: Option<Task<std::io::Result<HiddenGames>>>,
}

impl HideGames {
    pub fn new(uses: Uses) -> Self {
        Self {
            hidden: uses.games.hidden(),
            uses,
            error: None,
            saving: None,
        }
    }

    fn switch(&self, plugin: &Plugin) -> Node {
        let id = &plugin.manifest.id;
        let is_for_all = self.hidden.is_for_all(id);
        let title = self.uses.words.title(plugin);
        let switch = Node::toggle(Control::Game(id.clone()), title, self.hidden.contains(id));
        Node::column()
            .child(switch.enabled(!is_for_all))
            .children(is_for_all.then(|| parts::caption(tr!("hide-games-for-all"))))
    }
}

impl Screen for HideGames {
    fn name(&self) -> &'static str {
        "hide-games"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let installed = self.uses.games.installed();
        let switches = installed.plugins.iter().map(|plugin| self.switch(plugin));
        let list = Node::list("host-hide-list").padding(4.0).gap(4.0);
        let save = Node::button(Control::Save, tr!("save")).primary();
        parts::dialog("host-hide-dialog", tr!("hide-games"), 460.0)
            .child(parts::caption(tr!("hide-games-about")))
            .child(list.children(switches))
            .children(self.error.as_ref().map(parts::objection))
            .child(parts::cancel_or(save))
    }

    fn event(&mut self, event: &Event) -> Go {
        match Control::clicked(event).filter(|_| self.saving.is_none()) {
            Some(Control::Game(game)) => self.hidden.set(&game, !self.hidden.contains(&game)),
            Some(Control::Save) => {
                let hidden = self.hidden.clone();
                let earlier = self.uses.games.hidden();
                let write = move || hidden.write_changes(&earlier);
                self.saving = Some(self.uses.tasks.spawn(write));
            }
            None => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        match Task::finished(&mut self.saving) {
            Some(Ok(hidden)) => {
                self.uses.games.set_hidden(hidden);
                return Go::Back;
            }
            Some(Err(error)) => {
                let file = self.hidden.file().display().to_string();
                self.error = Some(tr!("problem-in-file", file = file, cause = io_text(&error)));
                self.uses.window.redraw();
            }
            None => {}
        }
        Go::Stay
    }
}
