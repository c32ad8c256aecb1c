//! The player's settings, and putting them into effect.

use super::{Storage, Window, Words};
use crate::{Appearance, Config, WindowCommand, WindowSize};
use parlour_content::{Content, Layers, Translations};
use parlour_games::school::{Look, SystemSettings};
use parlour_store::Store;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The key of the settings in the store.
const KEY: &str = "settings";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// None follows the system.
    pub language: Option<String>,
    pub appearance: Appearance,
    /// In percent, for the profiles that have chosen none.
    pub text_size: u16,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub window: Option<WindowSize>,
    /// The system's last answer, so that a dark desktop does not start with a light flash.
    pub system_dark: bool,
}

impl Settings {
    /// Takes a backup's settings, but for those that describe this window and this desktop.
    pub fn restore(&mut self, restored: Self) {
        *self = Self {
            full_screen: self.full_screen,
            window: self.window,
            system_dark: self.system_dark,
            ..restored
        };
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            appearance: Appearance::System,
            text_size: 100,
            reduced_motion: false,
            full_screen: false,
            window: None,
            system_dark: false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Preferences(Rc<State>);

struct State {
    settings: RefCell<Settings>,
    /// An administrator's, for whatever the player has left to the system.
    system: SystemSettings,
    /// What the command line asked for, which holds until the player chooses.
    language: RefCell<Option<String>>,
    appearance: Cell<Option<Appearance>>,
    layers: Layers,
    storage: Storage,
    words: Words,
    window: Window,
}

impl Preferences {
    pub fn read(store: &Store) -> Settings {
        store.setting(KEY).unwrap_or_default()
    }

    pub fn new(
        settings: Settings,
        system: SystemSettings,
        config: &Config,
        content: &Content,
        storage: &Storage,
        words: &Words,
        window: &Window,
    ) -> Self {
        let preferences = Self(Rc::new(State {
            settings: settings.into(),
            system,
            language: config.language.clone().into(),
            appearance: config.appearance.into(),
            layers: content.layers.clone(),
            storage: storage.clone(),
            words: words.clone(),
            window: window.clone(),
        }));
        preferences.apply_language();
        preferences
    }

    /// The settings that are in effect.
    pub fn settings(&self) -> Settings {
        let stored = self.0.settings.borrow().clone();
        let is_usual_size = stored.text_size == Settings::default().text_size;
        let system_size = self.0.system.text_size.filter(|_| is_usual_size);
        Settings {
            text_size: system_size.unwrap_or(stored.text_size),
            language: self.0.language.borrow().clone().or(stored.language),
            appearance: self.0.appearance.get().unwrap_or(stored.appearance),
            ..stored
        }
    }

    pub fn is_dark(&self) -> bool {
        let settings = self.settings();
        match settings.appearance {
            Appearance::Light => false,
            Appearance::Dark => true,
            Appearance::System => match self.0.system.appearance {
                Some(look) => look == Look::Dark,
                None => settings.system_dark,
            },
        }
    }

    /// None follows the system.
    pub fn set_language(&self, code: Option<String>) {
        self.0.language.take();
        self.change(|settings| settings.language = code);
        self.apply_language();
    }

    pub fn set_appearance(&self, appearance: Appearance) {
        self.0.appearance.take();
        self.change(|settings| settings.appearance = appearance);
    }

    pub fn toggle_full_screen(&self) {
        self.change(|settings| settings.full_screen = !settings.full_screen);
        self.0
            .window
            .command(WindowCommand::FullScreen(self.settings().full_screen));
    }

    /// Changes and stores any other setting.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.0.settings.borrow().clone();
        change(&mut settings);
        if self.0.settings.replace(settings.clone()) != settings {
            self.0
                .storage
                .keep(move |store| store.set_setting(KEY, &settings));
            self.0.window.redraw();
        }
    }

    /// Reads the translations again.
    pub fn apply_language(&self) {
        let known = Translations::languages(&self.0.layers);
        let for_all = self.0.system.language.clone();
        let for_all = for_all.filter(|code| known.contains(code));
        let chosen = self.settings().language.or(for_all);
        let of_system = || parlour_platform::system_language(known.iter().map(String::as_str));
        self.0
            .words
            .set_language(chosen.as_deref().or_else(of_system).unwrap_or("en"));
        self.0.window.redraw();
    }
}
