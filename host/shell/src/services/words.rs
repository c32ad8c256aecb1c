//! The shell's and the games' texts, in the player's language.

use parlour_content::Translations;
use parlour_play::Crash;
use parlour_plugin::{Death, Plugin, Runners};
use parlour_protocol::wire::node::Props;
use parlour_protocol::{GameId, Text, tr};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

/// The most that is shown of what a crashed game had to say.
const MAX_DETAIL: usize = 600;

#[derive(Clone)]
pub(crate) struct Words(Rc<State>);

struct State {
    runners: RefCell<Runners>,
    shell: RefCell<Translations>,
    games: RefCell<HashMap<GameId, Translations>>,
    steering: RefCell<HashMap<GameId, bool>>,
    edition: Cell<u64>,
}

impl Words {
    pub fn new(runners: &Runners) -> Self {
        Self(Rc::new(State {
            runners: runners.clone().into(),
            shell: Translations::new(&runners.content().layers, "en").into(),
            games: RefCell::default(),
            steering: RefCell::default(),
            edition: Cell::default(),
        }))
    }

    /// Reads the files afresh, in this language. Quiz packs follow it.
    pub fn set_language(&self, code: &str) {
        let content = self.0.runners.borrow().content().clone();
        let shell = Translations::new(&content.layers, code);
        content.decoder.set_language(shell.language());
        self.0.shell.replace(shell);
        self.forget_games();
    }

    /// The code of the player's language.
    pub fn language(&self) -> String {
        self.0.shell.borrow().language().to_owned()
    }

    /// Games' messages may have changed, and are to be found in the layers of `runners`.
    pub fn set_games(&self, runners: &Runners) {
        self.0.runners.replace(runners.clone());
        self.forget_games();
    }

    fn forget_games(&self) {
        self.0.games.take();
        self.0.steering.take();
        self.0.edition.update(|edition| edition + 1);
    }

    /// Changes whenever the same text may give other words.
    pub fn edition(&self) -> u64 {
        self.0.edition.get()
    }

    /// One of the shell's texts in words.
    pub fn say(&self, text: &Text) -> String {
        self.0.shell.borrow().text(text)
    }

    /// One of a game's texts in words.
    pub fn say_for(&self, plugin: &Plugin, text: &Text) -> String {
        self.of(plugin).text(text)
    }

    /// Replaces the texts of one of the shell's nodes with their words.
    pub fn translate(&self, props: &mut Props) {
        Self::translate_with(&self.0.shell.borrow(), props);
    }

    pub fn translate_with(translations: &Translations, props: &mut Props) {
        for text in [&mut props.text, &mut props.label, &mut props.value]
            .into_iter()
            .flatten()
        {
            translations.resolve(text);
        }
    }

    /// A game's translations.
    pub fn of(&self, plugin: &Plugin) -> Translations {
        let id = &plugin.manifest.id;
        let read = || {
            self.0
                .shell
                .borrow()
                .for_game(id, &self.0.runners.borrow().layers(plugin))
        };
        self.0
            .games
            .borrow_mut()
            .entry(id.clone())
            .or_insert_with(read)
            .clone()
    }

    pub fn title(&self, plugin: &Plugin) -> String {
        self.say_for(plugin, &plugin.manifest.title)
    }

    /// Whether the game's list of controls has WASD in it. That is all that tells a compiled game which
    /// steers with those keys from one that reads them as letters. It is read in English, so that no
    /// translation changes what a key does.
    pub fn names_wasd(&self, plugin: &Plugin) -> bool {
        let id = &plugin.manifest.id;
        let read = || {
            let layers = self.0.runners.borrow().layers(plugin);
            let english = Translations::new(&layers, "en").for_game(id, &layers);
            plugin.manifest.controls.iter().any(|(input, _)| {
                let words = english.text(input);
                words.replace([' ', ',', '/'], "").contains("WASD")
            })
        };
        let mut known = self.0.steering.borrow_mut();
        *known.entry(id.clone()).or_insert_with(read)
    }

    /// What the game calls its ranking.
    pub fn ranking_title(&self, plugin: &Plugin) -> String {
        let title = plugin.manifest.ranking.title.clone();
        self.say_for(plugin, &title.unwrap_or_else(|| tr!("rankings")))
    }

    /// What happened to a game, as a sentence.
    pub fn crash(&self, crash: &Crash, plugin: &Plugin) -> Text {
        let (id, detail) = match crash {
            Crash::Died(Death::Panic(message)) => ("crash-panic", message.into()),
            Crash::Died(Death::Timeout) => ("crash-timeout", Text::default()),
            Crash::Died(Death::Memory) => ("crash-memory", Text::default()),
            Crash::Died(Death::Slip(slip)) => ("crash-refused", Text::clone(slip)),
            Crash::Died(death) => ("crash-other", death.text()),
            Crash::BadScene(fault) => ("crash-scene", fault.text()),
            Crash::Refused(text) => ("crash-refused", text.clone()),
        };
        let detail: String = self
            .say_for(plugin, &detail)
            .chars()
            .take(MAX_DETAIL)
            .collect();
        tr!(id, game = self.title(plugin), detail = detail)
    }
}
