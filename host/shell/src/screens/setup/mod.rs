//! A game's start screen, built from its manifest.

mod declarations;
mod fields;
mod gallery;
mod preview;
mod rivals;
mod unfinished;
mod view;
mod wanted;

use crate::challenge_code;
use crate::controls::Common;
use crate::route::{ChosenGame, LessonFrom, NewGame, Preset, Route};
use crate::screen::{Go, Screen};
use crate::shortcut::Shortcut;
use declarations::{Control, Uses};
use gallery::Gallery;
use parlour_games::Challenge;
use parlour_games::form::{Form, MissingPacks, SeatChoice};
use parlour_games::practice::{Progress, is_practice, practising};
use parlour_games::replacing::{self, Summary};
use parlour_platform::Task;
use parlour_play::Crash;
use parlour_plugin::Plugin;
use parlour_protocol::OptionKey;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Problem;
use parlour_store::{Options, PlayId, ProfileId, Source};
use preview::Preview;
use rivals::Rivals;
use std::rc::Rc;
use std::sync::mpsc;

type Loaded = Result<(Form, Vec<Problem>), Crash>;

/// What the store has of this profile and game.
struct Stored {
    choices: Options,
    unfinished: Vec<Summary>,
}

pub(crate) struct SetupScreen {
    uses: Uses,
    plugin: Rc<Plugin>,
    form: Option<Form>,
    loading: Option<Task<Loaded>>,
    reading: Option<Task<Stored>>,
    /// Why there is no form.
    failure: Option<Text>,
    /// What the form starts from.
    preset: Option<Options>,
    seed: u64,
    /// Whether the seed came with a code. It stays so when the options are changed.
    is_shared: bool,
    challenge: Option<Challenge>,
    /// Whether all of the challenge's options are to be had here.
    challenge_whole: bool,
    /// What the challenge or the earlier game asks for in vain.
    missing: Option<MissingPacks>,
    wanted: Option<wanted::Wanted>,
    /// Whether the preset is a certain game's, so that no other packs may stand in for its own.
    is_exact: bool,
    preview: Preview,
    rivals: Rivals,
    tracing: Option<Task<Progress>>,
    progress: Progress,
    gallery: Gallery,
    unfinished: Vec<Summary>,
    /// The seat that a profile is being made for, and the newest profile before it.
    seating: Option<(OptionKey, Option<ProfileId>)>,
    /// The lesson that the game is being set up for.
    lesson: Option<mpsc::Sender<ChosenGame>>,
}

impl SetupScreen {
    pub fn new(plugin: Rc<Plugin>, preset: Preset, uses: Uses) -> Self {
        let is_exact = matches!(preset, Preset::Values(_));
        let lesson = match &preset {
            Preset::ForLesson(lesson) => Some(lesson.clone()),
            _ => None,
        };
        let (preset, challenge) = match preset {
            Preset::Remembered | Preset::ForLesson(_) => (None, None),
            Preset::Values(values) => (Some(values), None),
            Preset::Challenge(challenge) => (None, Some(challenge)),
        };
        Self {
            seed: challenge
                .as_ref()
                .map_or_else(|| uses.games.next_seed(), |it| it.seed),
            is_shared: challenge.is_some(),
            uses,
            plugin,
            form: None,
            loading: None,
            reading: None,
            failure: None,
            preset,
            challenge,
            challenge_whole: true,
            missing: None,
            wanted: None,
            is_exact,
            preview: Preview::default(),
            gallery: Gallery::default(),
            rivals: Rivals::default(),
            tracing: None,
            progress: Progress::default(),
            unfinished: Vec::new(),
            seating: None,
            lesson,
        }
    }

    fn take_form(&mut self, mut form: Form) {
        let roster = self.uses.profiles.roster();
        match (&self.form, &self.challenge) {
            (_, Some(challenge)) => {
                let filled = challenge.fill(&mut form, &roster);
                self.challenge_whole = filled.is_whole;
                self.missing = filled.missing;
                self.wanted = Some(wanted::Wanted::Code(challenge.clone()));
            }
            (Some(earlier), _) => {
                form.adopt(earlier.values(), &roster);
                if let Some(wanted) = self.wanted.as_ref().filter(|_| form.lacks_packs()) {
                    self.missing = wanted.look_again(&mut form, &roster);
                }
            }
            (None, None) => {
                let preset = self.preset.take().unwrap_or_default();
                form.adopt(&preset, &roster);
                if self.is_exact {
                    self.missing = form.leave_out_missing(&preset);
                    self.wanted = Some(wanted::Wanted::Game(preset));
                }
            }
        }
        if let Some((key, newest)) = self.seating.take()
            && let Some(profile) = roster
                .all
                .last()
                .filter(|profile| Some(profile.id) > newest)
        {
            form.set(&key, &SeatChoice::Person(profile.id).to_string(), &roster);
        }
        self.form = Some(form);
        self.preview.forget();
        self.rivals.forget();
        self.gallery.forget();
    }

    fn source(&self) -> Source {
        if !self.is_shared {
            return self.uses.games.source();
        }
        let entered = self.challenge.as_ref().map(Challenge::code);
        Source::Shared(entered.unwrap_or_else(|| self.preview.code().unwrap_or_default().into()))
    }

    /// The game that Continue takes up.
    fn latest(&self) -> Option<PlayId> {
        self.unfinished.first().map(|game| game.id)
    }

    /// The game that a new one would replace.
    fn replaced(&self) -> Option<PlayId> {
        let form = self.form.as_ref()?;
        replacing::replaced(&self.unfinished, &form.manifest, form.values()).map(|game| game.id)
    }

    /// Practice is one profile's own, and no code could deal it.
    fn is_practice(&self) -> bool {
        let form = self.form.as_ref();
        form.is_some_and(|form| is_practice(&form.manifest, form.values()))
    }

    fn start(&self, is_tutorial: bool) -> Go {
        let Some(form) = &self.form else {
            return Go::Stay;
        };
        let roster = self.uses.profiles.roster();
        let dealt = match is_tutorial {
            true => form.tutorial(&roster),
            false => form.deal(self.seed, &roster),
        };
        let mut deal = match dealt {
            Ok(deal) => deal,
            Err(error) => {
                self.uses.notices.inform(error.text());
                return Go::Stay;
            }
        };
        if !is_tutorial {
            deal.source = self.source();
            let profile = roster.current.id;
            let game = self.plugin.manifest.id.clone();
            let values = form.values().clone();
            self.uses
                .storage
                .keep(move |store| store.set_choices(profile, &game, &values));
        }
        Go::open(Route::NewGame(NewGame {
            plugin: self.plugin.clone(),
            deal,
            replaces: self.replaced().filter(|_| !is_tutorial),
        }))
    }

    /// Begins a lesson with the game as it is set up, or adds it to the one that is being made.
    fn to_lesson(&self) -> Go {
        let roster = self.uses.profiles.roster();
        let deal = match self.form.as_ref().map(|form| form.deal(self.seed, &roster)) {
            Some(Ok(deal)) => deal,
            Some(Err(error)) => {
                self.uses.notices.inform(error.text());
                return Go::Stay;
            }
            None => return Go::Stay,
        };
        let plugin = self.plugin.clone();
        let game = ChosenGame { plugin, deal };
        match &self.lesson {
            Some(lesson) => lesson.send(game).map_or(Go::Stay, |()| Go::Back),
            None => Go::open(Route::MakeLesson(LessonFrom::Game(Box::new(game)))),
        }
    }

    fn press(&mut self, control: Control) -> Go {
        let route = match control {
            Control::MakeLesson => return self.to_lesson(),
            Control::NewGame if self.lesson.is_some() => return self.to_lesson(),
            Control::NewGame => return self.start(false),
            Control::Tutorial => return self.start(true),
            Control::Continue if let Some(id) = self.latest() => Route::Continue(id),
            Control::Unfinished(number)
                if let Some(game) = self.unfinished.get(number.wrapping_sub(1)) =>
            {
                Route::Continue(game.id)
            }
            Control::Rules => Route::Rules(self.plugin.clone()),
            Control::Rankings => Route::Rankings(self.plugin.clone()),
            Control::OpenSave => Route::AskForSave,
            Control::NewProfile(key) => {
                let newest = self
                    .uses
                    .profiles
                    .roster()
                    .all
                    .last()
                    .map(|profile| profile.id);
                self.seating = Some((key, newest));
                Route::AddOpponent
            }
            _ => return Go::Stay,
        };
        Go::open(route)
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn is_for_teacher(&self) -> bool {
        self.lesson.is_some()
    }

    fn refresh(&mut self) {
        let uses = &self.uses;
        if let Some(plugin) = uses.games.get(&self.plugin.manifest.id) {
            self.plugin = plugin;
        }
        let profile = uses.profiles.current();
        let game = self.plugin.manifest.id.clone();
        self.reading = Some(uses.storage.ask(move |store| Stored {
            choices: store.choices(profile, &game).unwrap_or_default(),
            unfinished: replacing::unfinished(store, profile, &game).unwrap_or_default(),
        }));
        self.tracing = practising(&self.plugin.manifest).map(|_| uses.practice.progress());
        let runners = uses.runners.clone();
        let plugin = Plugin::clone(&self.plugin);
        self.loading = Some(uses.tasks.spawn(move || Form::load(&runners, &plugin)));
    }

    fn update(&mut self) -> Go {
        if let Some(progress) = Task::finished(&mut self.tracing) {
            self.progress = progress;
            self.uses.window.redraw();
        }
        if let Some(stored) = Task::finished(&mut self.reading) {
            self.preset.get_or_insert(stored.choices);
            self.unfinished = stored.unfinished;
            self.uses.window.redraw();
        }
        if self.reading.is_none()
            && let Some(loaded) = Task::finished(&mut self.loading)
        {
            match loaded {
                Ok((form, problems)) => {
                    self.uses.notices.report(problems, Some(&self.plugin));
                    self.take_form(form);
                }
                Err(crash) => self.failure = Some(self.uses.words.crash(&crash, &self.plugin)),
            }
            self.uses.window.redraw();
        }
        if let Some(form) = &self.form {
            let deal = form.deal(self.seed, &self.uses.profiles.roster()).ok();
            let deal = deal.filter(|_| !self.is_practice());
            self.gallery.update(form, &self.uses);
            self.preview
                .update(form, deal.clone(), &self.plugin, &self.uses);
            let shared = deal.as_ref().filter(|_| self.is_shared);
            self.rivals
                .update(shared, self.preview.rules(), &self.plugin, &self.uses);
        }
        Go::Stay
    }

    fn view(&self) -> Node {
        self.page()
    }

    fn event(&mut self, event: &Event) -> Go {
        if Common::clicked(event) == Some(Common::CopyChallenge) {
            challenge_code::copy(self.preview.code(), &self.uses.window, &self.uses.notices);
        }
        if let Some(form) = &mut self.form {
            self.gallery.event(event);
            // Once something is changed, it is no longer the challenge that was entered.
            if let Some((key, value)) =
                fields::change(event, form).filter(|(key, value)| form.value(key) != value)
                && form.set(&key, &value, &self.uses.profiles.roster())
            {
                self.challenge = None;
            }
        }
        Control::clicked(event).map_or(Go::Stay, |control| self.press(control))
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        match shortcut {
            Shortcut::New => self.press(Control::NewGame),
            _ if self.lesson.is_some() => Go::Stay,
            Shortcut::Open => self.press(Control::OpenSave),
            Shortcut::Rules => self.press(Control::Rules),
            _ => Go::Stay,
        }
    }
}
