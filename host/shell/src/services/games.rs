//! The installed games as screens show them, and the seeds that they are dealt with.

use super::{Art, Window, Words};
use crate::{Config, WindowCommand};
use parlour_games::school::HiddenGames;
use parlour_games::{Catalogue, SEED_BITS};
use parlour_platform::Tasks;
use parlour_plugin::{Installed, Plugin, Runners};
use parlour_protocol::{GameId, Rng};
use parlour_store::{PlayId, Source};
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

#[derive(Clone)]
pub(crate) struct Games(Rc<State>);

struct State {
    catalogue: RefCell<Catalogue>,
    hidden: RefCell<HiddenGames>,
    seeds: RefCell<Rng>,
    is_seeded: Cell<bool>,
    runners: Runners,
    /// Those of a lesson that has art or words of its own, while it is on screen.
    lent: RefCell<Option<Runners>>,
    art: Art,
    words: Words,
    window: Window,
}

/// See [`Games::lend`].
pub(crate) struct Lending(Games);

impl Drop for Lending {
    fn drop(&mut self) {
        self.0.set_lent(None);
    }
}

impl Games {
    pub fn open(
        config: &Config,
        runners: &Runners,
        tasks: &Tasks,
        art: &Art,
        words: &Words,
        window: &Window,
    ) -> Self {
        let mut catalogue = Catalogue::open(runners, &config.bundled_games, tasks);
        if let Some(plugin) = &config.adopted {
            catalogue.adopt(plugin.clone());
        }
        let games = Self(Rc::new(State {
            catalogue: catalogue.into(),
            hidden: RefCell::default(),
            seeds: Rng::new(PlayId::random().seed()).into(),
            is_seeded: Cell::new(false),
            runners: runners.clone(),
            lent: RefCell::default(),
            art: art.clone(),
            words: words.clone(),
            window: window.clone(),
        }));
        games.changed();
        games
    }

    pub fn installed(&self) -> Arc<Installed> {
        self.0.catalogue.borrow().installed().clone()
    }

    pub fn get(&self, game: &str) -> Option<Rc<Plugin>> {
        self.installed().get(game).cloned().map(Rc::new)
    }

    /// The same, once that game has loaded or all libraries have.
    pub fn find(&self, game: &GameId) -> Poll<parlour_games::Result<Rc<Plugin>>> {
        self.0.catalogue.borrow().find(game).map_ok(Rc::new)
    }

    /// The same, but it blocks while libraries load. That is for before the window opens.
    pub fn wait_for(&self, game: &GameId) -> parlour_games::Result<Rc<Plugin>> {
        let plugin = self.0.catalogue.borrow_mut().wait_for(game);
        self.changed();
        plugin.map(Rc::new)
    }

    /// The same as [`find`](Self::find), but it refuses a hidden game.
    pub fn find_shown(&self, game: &GameId) -> Poll<parlour_games::Result<Rc<Plugin>>> {
        self.0.hidden.borrow().admit(game)?;
        self.find(game)
    }

    pub fn is_hidden(&self, plugin: &Plugin) -> bool {
        self.0.hidden.borrow().contains(&plugin.manifest.id)
    }

    pub fn hidden(&self) -> HiddenGames {
        self.0.hidden.borrow().clone()
    }

    pub fn set_hidden(&self, hidden: HiddenGames) {
        self.0.hidden.replace(hidden);
        self.0.window.redraw();
    }

    pub fn bundled_libraries(&self) -> Vec<PathBuf> {
        self.0.catalogue.borrow().bundled().into()
    }

    /// Looks in the plugins folder again. Every screen is refreshed if that finds a change.
    pub fn look_again(&self) {
        self.0.catalogue.borrow_mut().look_again();
    }

    /// Offers a new build of a game that is being written.
    pub fn adopt(&self, plugin: Plugin) {
        self.0.catalogue.borrow_mut().adopt(plugin);
        self.changed();
        self.0.window.command(WindowCommand::ReloadPictures);
    }

    /// Shows games with the art and words of a lesson's `runners`, for as long as the result is kept.
    pub fn lend(&self, runners: &Runners) -> Lending {
        self.set_lent(Some(runners.clone()));
        Lending(self.clone())
    }

    fn set_lent(&self, runners: Option<Runners>) {
        self.0.lent.replace(runners);
        self.changed();
        self.0.window.command(WindowCommand::ReloadPictures);
    }

    pub fn next_seed(&self) -> u64 {
        self.0.seeds.borrow_mut().below(1 << SEED_BITS) as u64
    }

    /// Makes the seeds that follow repeatable.
    pub fn use_seed(&self, seed: u64) {
        self.0.seeds.replace(Rng::new(seed));
        self.0.is_seeded.set(true);
    }

    /// Where the next seed comes from.
    pub fn source(&self) -> Source {
        match self.0.is_seeded.get() {
            true => Source::Seed,
            false => Source::Chance,
        }
    }

    pub fn update(&self) {
        if self.0.catalogue.borrow_mut().update() {
            self.changed();
        }
    }

    fn changed(&self) {
        let lent = self.0.lent.borrow();
        let runners = lent.as_ref().unwrap_or(&self.0.runners);
        self.0.art.set_games(runners, &self.installed());
        self.0.words.set_games(runners);
        self.0.window.refresh();
    }
}
