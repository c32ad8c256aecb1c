//! Makes the services, and hands each screen those that it names.

use super::{
    Art, ContentWatch, Eyesight, Formulas, Games, HandIns, Imports, Notices, Practice, Preferences,
    Profiles, Speech, Storage, TeachersPin, Upkeep, Window, Words,
};
use crate::front::{Config, EventSender};
use parlour_content::Content;
use parlour_games::Roster;
use parlour_games::school::{HiddenGames, SystemSettings};
use parlour_platform::{Folders, Tasks};
use parlour_plugin::Runners;
use parlour_store::{Store, StoreThread};

/// Only the shell and its router hold all of these.
pub(crate) struct Services {
    pub art: Art,
    pub content: Content,
    pub content_watch: ContentWatch,
    pub eyesight: Eyesight,
    pub folders: Folders,
    pub formulas: Formulas,
    pub games: Games,
    pub hand_ins: HandIns,
    pub imports: Imports,
    pub notices: Notices,
    pub pin: TeachersPin,
    pub practice: Practice,
    pub preferences: Preferences,
    pub profiles: Profiles,
    pub runners: Runners,
    pub speech: Speech,
    pub storage: Storage,
    pub tasks: Tasks,
    pub upkeep: Upkeep,
    pub window: Window,
    pub words: Words,
}

/// Declares `Uses`: the few services that one screen or part may touch, taken from all by `into()`.
macro_rules! uses {
    ($($name:ident: $service:ty,)*) => {
        #[derive(Clone)]
        pub(crate) struct Uses {
            $(pub $name: $service,)*
        }

        impl From<&$crate::services::Services> for Uses {
            fn from(all: &$crate::services::Services) -> Self {
                Self { $($name: all.$name.clone(),)* }
            }
        }
    };
}
pub(crate) use uses;

impl Services {
    /// Blocks while the store is opened and the bundled games are found. There is no window yet.
    pub fn start(config: Config, sender: &EventSender) -> parlour_store::Result<Self> {
        let tasks = Tasks::new(config.waker.clone());
        let database = config.folders.database();
        let opening = tasks.spawn({
            let database = database.clone();
            move || Store::launch(&database)
        });

        let mut runners = Runners::new(&config.folders, &config.bundled_content);
        if config.adopted.is_some() {
            runners = runners.echoing();
        }
        let content = runners.content().clone();
        let window = Window::new(config.pace);
        let words = Words::new(&runners);
        let art = Art::new(&content);
        let games = Games::open(&config, &runners, &tasks, &art, &words, &window);
        let notices = Notices::new(&words, &window);
        let (system, problems) = SystemSettings::read(&config.folders);
        games.set_hidden(HiddenGames::read(&config.folders, &system));

        let (store, trouble) = opening.wait().unwrap_or(Err(parlour_store::Error::Disk))?;
        let roster = Roster::read(&store);
        let settings = Preferences::read(&store);
        let storage = Storage::new(StoreThread::start(store, &tasks)?, database, &notices);
        let preferences = Preferences::new(
            settings, system, &config, &content, &storage, &words, &window,
        );
        notices.report(problems, None);
        if let Some(trouble) = trouble {
            storage.report(&trouble);
        }
        let roster = storage.checked(roster).unwrap_or_default();
        let profiles = Profiles::new(roster, &storage, &window);
        let eyesight = Eyesight::new(&preferences, &profiles);
        Ok(Self {
            speech: Speech::new(&notices, &tasks, &window, &words),
            formulas: Formulas::new(&content, &eyesight, &tasks, &window, &words),
            eyesight,
            content_watch: ContentWatch::new(&config.folders, sender, &tasks),
            hand_ins: HandIns::new(&config.folders, &tasks, &window),
            imports: Imports::new(&runners, &games, &notices, &tasks, &window),
            upkeep: Upkeep::new(&config.folders, &games, &runners, &storage, &tasks, &window),
            pin: TeachersPin::new(&config.folders, &tasks),
            practice: Practice {
                content: content.clone(),
                profiles: profiles.clone(),
                storage: storage.clone(),
                tasks: tasks.clone(),
            },
            profiles,
            folders: config.folders,
            art,
            content,
            games,
            notices,
            preferences,
            runners,
            storage,
            tasks,
            window,
            words,
        })
    }
}
