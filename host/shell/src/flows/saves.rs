//! Continuing a game from the store or from a file.

use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::route::Route;
use crate::screen::Go;
use crate::services::{Games, Notices, Profiles, Storage, Window, uses};
use parlour_content::Content;
use parlour_games::Error;
use parlour_games::saves::{self, Claimed};
use parlour_platform::{Folders, Task, Tasks};
use parlour_play::Beginning;
use parlour_plugin::Plugin;
use parlour_protocol::{Text, tr};
use parlour_store::{Journal, PlayId};
use std::path::{Path, PathBuf};
use std::rc::Rc;

uses! {
    content: Content,
    folders: Folders,
    games: Games,
    notices: Notices,
    profiles: Profiles,
    storage: Storage,
    tasks: Tasks,
    window: Window,
}

#[derive(Clone)]
pub(crate) struct Saves(Uses);

/// The route to a game that has been claimed.
pub(crate) fn continuing(plugin: Rc<Plugin>, claimed: Claimed) -> Route {
    let beginning = Beginning::Continued(Box::new(claimed.journal), Box::new(claimed.autosave));
    Route::Play(plugin, beginning, None)
}

pub(crate) fn open_failed(path: &Path, error: &Error) -> Text {
    tr!(
        "open-failed",
        file = path.display().to_string(),
        cause = error.text()
    )
}

impl Saves {
    pub fn new(uses: Uses) -> Self {
        Self(uses)
    }

    pub fn resume(self, id: PlayId) -> Go {
        let claiming = self.0.storage.ask(move |store| saves::resume(store, id));
        let found = self.with_plugin(claiming, |claimed| &claimed.journal);
        Go::When(found.and_then(move |found| {
            let go = found.map(|(claimed, plugin)| Go::from_home(continuing(plugin, claimed)));
            let go = go.map_err(|error| tr!("continue-failed", cause = error.text()));
            Later::now(self.or_complain(go))
        }))
    }

    pub fn ask_for_file(self) -> Go {
        let folders = self.0.folders.clone();
        let window = self.0.window.clone();
        let read = move |path: &Path| self.clone().read(path, |_, go| go);
        Go::push(FilePrompt::to_read(
            tr!("open-saved"),
            tr!("open"),
            &folders,
            &window,
            read,
        ))
    }

    pub fn open(self, path: &Path) -> Go {
        Go::When(self.read(path, Self::or_complain))
    }

    pub fn take_over(self, path: PathBuf, plugin: Rc<Plugin>, journal: Journal) -> Go {
        let player = self.0.profiles.current();
        let claiming = self
            .0
            .storage
            .ask(move |store| saves::take_over(store, journal, player));
        Go::When(Later::after(claiming, move |claimed| {
            let go = claimed.map(|(claimed, roster)| {
                self.0.profiles.switch(roster);
                Go::from_home(continuing(plugin, claimed))
            });
            self.or_complain(go.map_err(|error| open_failed(&path, &error)))
        }))
    }

    fn read<T: 'static>(self, path: &Path, then: fn(&Self, Result<Go, Text>) -> T) -> Later<T> {
        let path = path.to_owned();
        let kept = self.0.content.pictures.clone();
        let file = path.clone();
        let reading = self.0.tasks.spawn(move || saves::read(&file, &kept));
        let found = self.with_plugin(reading, |journal| journal);
        found.and_then(move |found| {
            // Any game on screen is left first, since the file may be a save of that very game.
            let go = found.map(|(journal, plugin)| {
                Go::from_home(Route::TakeOver(path.clone(), plugin, Box::new(journal)))
            });
            Later::now(then(&self, go.map_err(|error| open_failed(&path, &error))))
        })
    }

    /// The save that `reading` gives, with its game, whose library may still be loading.
    fn with_plugin<S: 'static>(
        &self,
        reading: Task<Result<S, Error>>,
        journal: fn(&S) -> &Journal,
    ) -> Later<Result<(S, Rc<Plugin>), Error>> {
        let games = self.0.games.clone();
        Later::after(reading, |save| save).and_then(move |save| match save {
            Ok(save) => {
                let game = journal(&save).header.game.clone();
                Later::polling(move || games.find_shown(&game))
                    .and_then(|plugin| Later::now(plugin.map(|plugin| (save, plugin))))
            }
            Err(error) => Later::now(Err(error)),
        })
    }

    fn or_complain(&self, go: Result<Go, Text>) -> Go {
        go.unwrap_or_else(|text| {
            self.0.notices.complain(text);
            Go::Stay
        })
    }
}
