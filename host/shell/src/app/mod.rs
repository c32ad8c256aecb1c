//! What all screens share: the store, the games, the content, the profile and the settings.

mod art;
mod formulas;
mod front;
mod notices;
mod settings;
mod task;

pub use art::Art;
pub(crate) use formulas::Formulas;
pub use front::{Browse, Config, Courier, News, Wish};
pub(crate) use notices::Notices;
pub use settings::{Appearance, WindowSize};
pub(crate) use settings::{Settings, TEXT_SIZES};
pub(crate) use task::Task;

use crate::screens::Imports;
use parlour_content::{Content, Translations};
use parlour_play::Waker;
use parlour_plugin::{Installed, Plugin, Runners};
use parlour_protocol::wire::Problem;
use parlour_protocol::{Rng, Text, tr};
use parlour_store::{PlayId, Profile, ProfileId, Store};
use parlour_ui::Ui;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

/// Who plays when nobody has been named.
pub const DEFAULT_PROFILE: &str = "Player";

/// Seeds are kept this short so that a challenge code is.
pub(crate) const SEED_BITS: u32 = 24;

/// How the game that the command line asked for is getting on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Pending,
    /// It would not start or load, and the program is to end with this message.
    Refused(String),
    Done,
}

pub(crate) struct App {
    pub config: Config,
    pub store: Store,
    pub runners: Runners,
    pub installed: Installed,
    pub art: Art,
    pub ui: Ui,
    /// Who is playing. It has no name until the first profile is made.
    pub profile: Profile,
    pub profiles: Vec<Profile>,
    pub settings: Settings,
    pub notices: Notices,
    pub imports: Imports,
    formulas: Formulas,
    /// For the front end to carry out.
    pub wishes: Vec<Wish>,
    /// The front end's time.
    pub now: Duration,
    /// The window's logical size.
    pub size: (f32, f32),
    pub opening: Opening,
    pub seeds: Rng,
    /// Set when content or plugins have changed, so that every screen refreshes.
    pub outdated: bool,
    pub dirty: bool,
    words: Translations,
    game_words: RefCell<HashMap<String, Translations>>,
    pub workload: Arc<task::Workload>,
}

impl App {
    pub fn new(config: Config) -> Result<Self, String> {
        let database = config.folders.database();
        let (store, fault) = match Store::open(&database) {
            Ok(store) => (store, None),
            Err(error) => (
                Store::in_memory().map_err(|error| error.to_string())?,
                Some(error),
            ),
        };
        let runners = Runners::new(&config.folders, &config.bundled_content);
        let mut app = Self {
            installed: Installed::default(),
            art: Art::new(runners.content()),
            ui: Ui::new(),
            profile: Profile {
                id: ProfileId(0),
                name: String::new(),
                avatar: String::new(),
            },
            profiles: Vec::new(),
            settings: Settings::load(&store),
            notices: Notices::default(),
            imports: Imports::default(),
            formulas: Formulas::default(),
            wishes: Vec::new(),
            now: Duration::ZERO,
            size: (1280.0, 800.0),
            opening: Opening::Done,
            seeds: Rng::new(PlayId::random().seed()),
            outdated: false,
            dirty: true,
            words: Translations::new(&runners.content().layers, "en"),
            game_words: RefCell::default(),
            workload: Arc::default(),
            config,
            store,
            runners,
        };
        app.reload_content();
        app.reload_plugins();
        app.reload_profiles();
        if let Some(error) = fault {
            app.complain(tr!(
                "store-refused",
                file = database.display().to_string(),
                cause = store_error(&error)
            ));
        }
        Ok(app)
    }

    pub fn content(&self) -> &Content {
        self.runners.content()
    }

    pub fn waker(&self) -> &Waker {
        &self.config.waker
    }

    /// Has the view rebuilt.
    pub fn redraw(&mut self) {
        self.dirty = true;
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.below(1 << SEED_BITS) as u64
    }

    /// One of the shell's texts in words.
    pub fn say(&self, text: &Text) -> String {
        self.words.text(text)
    }

    /// One of a game's texts in words.
    pub fn say_for(&self, plugin: &Plugin, text: &Text) -> String {
        self.words_of(plugin).text(text)
    }

    pub fn words(&self) -> &Translations {
        &self.words
    }

    pub fn words_of(&self, plugin: &Plugin) -> Translations {
        let id = &plugin.manifest.id;
        let mut known = self.game_words.borrow_mut();
        known
            .entry(id.to_string())
            .or_insert_with(|| self.words.for_game(id, &self.runners.layers(plugin)))
            .clone()
    }

    /// Shows a short message that goes by itself.
    pub fn inform(&mut self, text: Text) {
        self.notices.inform(text, self.now);
        self.redraw();
    }

    /// Shows a fault until it is dismissed, and prints it.
    pub fn complain(&mut self, text: Text) {
        let words = self.say(&text);
        if self.notices.complain(text) {
            eprintln!("parlour: {words}");
        }
        self.redraw();
    }

    /// Complains of faults in content files.
    pub fn report(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for Problem {
            file, line, cause, ..
        } in problems.into_iter().filter(|problem| !problem.warning)
        {
            self.complain(match line {
                Some(line) => tr!(
                    "problem-at-line",
                    file = file,
                    line = line.to_string(),
                    cause = cause
                ),
                None => tr!("problem-in-file", file = file, cause = cause),
            });
        }
    }

    /// The value, or after a complaint, nothing.
    pub fn stored<T>(&mut self, result: parlour_store::Result<T>) -> Option<T> {
        result
            .map_err(|error| self.complain(tr!("store-failed", cause = store_error(&error))))
            .ok()
    }

    /// Reads the theme and translations again, and has every screen and picture refreshed.
    pub fn reload_content(&mut self) {
        let (theme, problems) = self.content().layers.table("theme.toml");
        self.ui.set_theme(theme.unwrap_or_default());
        self.apply_settings();
        self.report(problems);
        self.wishes.push(Wish::ReloadPictures);
        self.outdated = true;
    }

    /// Looks for games again, and has every screen refreshed.
    pub fn reload_plugins(&mut self) {
        self.installed = self.runners.discover(&self.config.bundled_games);
        self.plugins_changed();
    }

    /// Offers a game that is being written, in place of any with its id, until the program ends.
    pub fn adopt_plugin(&mut self, plugin: Plugin) {
        self.installed
            .plugins
            .retain(|other| other.manifest.id != plugin.manifest.id);
        self.installed.plugins.push(plugin);
        self.plugins_changed();
        self.wishes.push(Wish::ReloadPictures);
    }

    fn plugins_changed(&mut self) {
        self.art.set_games(&self.runners, &self.installed);
        self.game_words.take();
        self.outdated = true;
    }

    /// Reads the profiles again. If the current one has gone, the last used or the oldest takes over.
    pub fn reload_profiles(&mut self) {
        self.profiles = self.stored(self.store.profiles()).unwrap_or_default();
        let wanted = [Some(self.profile.id), self.store.setting("profile")];
        let found = wanted
            .into_iter()
            .flatten()
            .find_map(|id| self.profile_with(id))
            .or(self.profiles.first());
        if let Some(profile) = found {
            self.profile = profile.clone();
        }
    }

    pub fn profile_with(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id)
    }

    /// Plays as the profile `name`, made if it is new. With no name, makes sure that there is a profile.
    pub fn use_profile(&mut self, name: Option<&str>) -> parlour_store::Result<()> {
        if name.is_some() || self.profiles.is_empty() {
            self.switch_profile(self.store.ensure_profile(name.unwrap_or(DEFAULT_PROFILE))?);
        }
        Ok(())
    }

    /// Plays as this profile, now and at the next launch.
    pub fn switch_profile(&mut self, profile: Profile) {
        self.stored(self.store.set_setting("profile", &profile.id));
        self.profile = profile;
        self.reload_profiles();
    }
}

/// What went wrong with the store or a save file, as the end of a sentence.
pub(crate) fn store_error(error: &parlour_store::Error) -> Text {
    use parlour_store::Error;
    match error {
        Error::NameEmpty => tr!("name-empty"),
        Error::NameUnfit => tr!("name-unfit", most = parlour_store::MAX_NAME),
        Error::NameTaken => tr!("name-taken"),
        Error::LastProfile => tr!("profile-last"),
        Error::InUse => tr!("cause-in-use"),
        Error::Newer => tr!("cause-newer"),
        Error::Foreign => tr!("cause-foreign"),
        Error::Damaged => tr!("cause-damaged"),
        Error::Database(_) | Error::Io(_) => error.to_string().into(),
    }
}
