//! The shelf of games.

use crate::controls::controls;
use crate::cover::cover;
use crate::parts;
use crate::route::{Preset, Route};
use crate::screen::{Go, Screen};
use crate::services::{Art, Games, Practice, Profiles, Storage, Window, Words, uses};
use crate::shortcut::Shortcut;
use parlour_games::Challenge;
use parlour_games::practice::{Progress, practising};
use parlour_platform::Task;
use parlour_plugin::Plugin;
use parlour_protocol::GameId;
use parlour_protocol::prelude::*;
use parlour_store::Unfinished;

uses! {
    art: Art,
    games: Games,
    practice: Practice,
    profiles: Profiles,
    storage: Storage,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Code = "host-code",
        TakeChallenge = "host-code-go",
        OpenSave = "host-open",
        Profile = "host-profile",
        Settings = "host-settings",
        Content = "host-content",
        Lessons = "host-lessons",
        Plugins = "host-plugins",
        ;
        Game(GameId) = "game-",
        Practise(GameId) = "host-practise-",
        Continue(GameId) = "host-continue-",
    }
}

pub(crate) struct Launcher {
    uses: Uses,
    reading: Option<Task<parlour_store::Result<Vec<Unfinished>>>>,
    unfinished: Vec<Unfinished>,
    tracing: Option<Task<Progress>>,
    progress: Progress,
    code: String,
    code_error: Option<Text>,
}

impl Launcher {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            reading: None,
            unfinished: Vec::new(),
            tracing: None,
            progress: Progress::default(),
            code: String::new(),
            code_error: None,
        }
    }

    fn card(&self, plugin: &Plugin, uses: &Uses) -> Node {
        let id = &plugin.manifest.id;
        let title = uses.words.title(plugin);
        let tagline = uses.words.say_for(plugin, &plugin.manifest.tagline);
        let resume = self
            .unfinished
            .iter()
            .any(|game| game.game == *id)
            .then(|| {
                let button = Node::button(Control::Continue(id.clone()), tr!("continue"))
                    .with_icon("play")
                    .primary();
                let button = button
                    .label(tr!("continue-game", game = &title))
                    .shadow(8.0);
                Node::row()
                    .padding(8.0)
                    .align(Align::End)
                    .justify(Align::End)
                    .child(button)
            });
        let words = [
            Node::text(&title).heading().single_line(),
            parts::caption(&tagline),
        ];
        Node::column()
            .card()
            .padding(8.0)
            .pressable(Control::Game(id.clone()), &title)
            .child(
                Node::stack()
                    .child(cover(plugin, &uses.art))
                    .children(self.practice_button(plugin))
                    .children(resume),
            )
            .child(
                Node::column()
                    .padding_xy(8.0, 10.0)
                    .gap(2.0)
                    .children(words)
                    .decorative(),
            )
    }

    fn practice_button(&self, plugin: &Plugin) -> Option<Node> {
        practising(&plugin.manifest)?;
        let count: usize = self.progress.to_practise().iter().map(|pack| pack.1).sum();
        let id = Control::Practise(plugin.manifest.id.clone());
        let button = Node::button(id, tr!("practice-due", count = count)).with_icon("brain");
        let corner = Node::row().padding(8.0).align(Align::Start);
        (count > 0).then(|| corner.child(button.shadow(8.0)))
    }

    /// Set-up, with every pack chosen that has something to practise.
    fn practice_route(&self, game: &GameId) -> Option<Route> {
        let plugin = self.uses.games.get(game)?;
        let option = practising(&plugin.manifest)?;
        let packs = self.progress.to_practise();
        let packs: Vec<_> = packs.iter().map(|pack| pack.0.as_str()).collect();
        let values = [
            (option.key.clone(), packs.join(",")),
            option.practice.clone()?,
        ];
        Some(Route::Setup(plugin.clone(), Preset::Values(values.into())))
    }

    fn challenge_card(&self) -> Node {
        let field = Node::field(Control::Code, tr!("challenge-code"), &self.code).grow(1.0);
        let go =
            Node::icon_button(Control::TakeChallenge, "arrow-right", tr!("challenge-go")).primary();
        Node::column()
            .fill(Color::SUNKEN)
            .radius(16.0)
            .padding(20.0)
            .gap(12.0)
            .justify(Align::Center)
            .child(
                Node::row()
                    .gap(8.0)
                    .child(Node::icon("swords").text_size(22.0).color(Color::ACCENT))
                    .child(Node::text(tr!("challenge-title")).heading()),
            )
            .child(
                self.code_error
                    .as_ref()
                    .map_or_else(|| parts::caption(tr!("challenge-about")), parts::objection),
            )
            .child(
                Node::row()
                    .gap(8.0)
                    .child(field)
                    .child(go.enabled(!self.code.trim().is_empty())),
            )
            .child(Node::button(Control::OpenSave, tr!("open-saved")).with_icon("folder-open"))
    }

    fn take_challenge(&mut self) -> Result<Go, Text> {
        let challenge = Challenge::parse(&self.code).ok_or(tr!("challenge-invalid"))?;
        let installed = self.uses.games.installed();
        let plugin = installed
            .plugins
            .iter()
            .find(|plugin| challenge.is_for(&plugin.manifest));
        let plugin = plugin.ok_or(tr!("challenge-no-game"))?.clone();
        if self.uses.games.is_hidden(&plugin) {
            return Err(tr!("challenge-hidden-game"));
        }
        self.code.clear();
        Ok(Go::open(Route::Setup(
            plugin.into(),
            Preset::Challenge(challenge),
        )))
    }

    fn route(&self, control: Control) -> Option<Route> {
        Some(match control {
            Control::Profile => Route::Profiles,
            Control::Settings => Route::Settings,
            Control::Content => Route::Content,
            Control::Lessons => Route::Lessons,
            Control::Plugins => Route::Plugins,
            Control::OpenSave => Route::AskForSave,
            Control::Game(game) => Route::Setup(self.uses.games.get(&game)?, Preset::Remembered),
            Control::Continue(game) => {
                Route::Continue(self.unfinished.iter().find(|it| it.game == game)?.id)
            }
            Control::Practise(game) => self.practice_route(&game)?,
            Control::Code | Control::TakeChallenge => return None,
        })
    }
}

fn bar(uses: &Uses) -> Node {
    let player = &uses.profiles.roster().current;
    let name = Node::text(&player.name).bold().single_line().decorative();
    let profile = Node::row()
        .pressable(Control::Profile, tr!("profiles"))
        .value(&player.name)
        .fill(Color::SUNKEN)
        .radius(20.0)
        .padding(4.0)
        .gap(8.0)
        .child(parts::avatar(&player.avatar, 32.0))
        .child(name.when(player.name.chars().count() > 14, |name| name.width(128.0)))
        .child(Node::rect().width(4.0));
    let link = |id: Control, icon: &str, text: Text| match uses.window.width()
        > 1000.0 * uses.window.text_scale()
    {
        true => Node::button(id, text).with_icon(icon).quiet(),
        false => Node::icon_button(id, icon, text),
    };
    parts::bar([
        Node::rect().width(4.0),
        Node::image(Image::art("/icon")).size(36.0, 36.0),
        Node::text("Parlour").id("host-title").heading().grow(1.0),
        link(Control::Lessons, "graduation-cap", tr!("lessons")),
        link(Control::Content, "images", tr!("launcher-content")),
        link(Control::Plugins, "puzzle", tr!("launcher-plugins")),
        link(Control::Settings, "settings", tr!("settings")),
        profile,
    ])
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let installed = uses.games.installed();
        let cards = installed
            .plugins
            .iter()
            .filter(|plugin| !uses.games.is_hidden(plugin))
            .map(|plugin| self.card(plugin, uses));
        // Four across where they have room, so that the bundled games and the code are all in view.
        let width = uses
            .window
            .width()
            .min((uses.window.height() * 1.75).max(1000.0))
            .min(1840.0);
        let across = if width < 1180.0 { 3.0 } else { 4.0 };
        let column = ((width - 40.0 - 24.0 * across) / across)
            .max(224.0 * uses.window.text_scale().min(1.5));
        let shelf = Node::grid(column)
            .gap(if width < 1000.0 { 16.0 } else { 24.0 })
            .children(cards)
            .child(self.challenge_card());
        let refused = installed
            .refused
            .iter()
            .take(3)
            .enumerate()
            .map(|(index, refusal)| {
                let file = refusal
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                let text = Node::text(tr!(
                    "problem-in-file",
                    file = file,
                    cause = refusal.reason.text()
                ));
                parts::banner(
                    text.id(format!("host-refused-{}", index + 1))
                        .text_size(TextSize::Small),
                )
                .radius(12.0)
            });
        let none = installed
            .plugins
            .is_empty()
            .then(|| parts::empty("dices", tr!("launcher-empty")));
        let body = parts::scrolling("host-shelf", width, refused.chain(none).chain([shelf]));
        Node::column().child(bar(uses)).child(body.grow(1.0))
    }

    fn refresh(&mut self) {
        self.tracing = Some(self.uses.practice.progress());
        let profile = self.uses.profiles.current();
        self.reading = Some(
            self.uses
                .storage
                .ask(move |store| store.unfinished(profile)),
        );
    }

    fn update(&mut self) -> Go {
        if let Some(progress) = Task::finished(&mut self.tracing) {
            self.progress = progress;
            self.uses.window.redraw();
        }
        if let Some(unfinished) = Task::finished(&mut self.reading) {
            self.unfinished = self.uses.storage.checked(unfinished).unwrap_or_default();
            self.uses.window.redraw();
        }
        Go::Stay
    }

    fn escape(&mut self) -> Go {
        Go::Stay
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        match shortcut {
            Shortcut::Open => Go::open(Route::AskForSave),
            _ => Go::Stay,
        }
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::clicked(event)) {
            (Event::Edit { text, .. }, _) => {
                self.code = text.clone();
                self.code_error = None;
                Go::Stay
            }
            (Event::Submit { .. }, _) | (_, Some(Control::TakeChallenge)) => {
                self.take_challenge().unwrap_or_else(|error| {
                    self.code_error = Some(error);
                    Go::Stay
                })
            }
            (_, control) => control
                .and_then(|control| self.route(control))
                .map_or(Go::Stay, Go::open),
        }
    }
}
