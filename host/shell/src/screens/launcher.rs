//! The shelf of games.

use super::profiles::Profiles;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::{content, play, plugins};
use crate::app::App;
use crate::challenge::Challenge;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_store::Unfinished;

const CODE: &str = "host-code";

#[derive(Default)]
pub(crate) struct Launcher {
    unfinished: Vec<Unfinished>,
    code: String,
    code_error: Option<Text>,
}

impl Launcher {
    fn card(&self, plugin: &Plugin, app: &App) -> Node {
        let id = &plugin.manifest.id;
        let title = parts::title(app, plugin);
        let tagline = app.say_for(plugin, &plugin.manifest.tagline);
        let resume = self
            .unfinished
            .iter()
            .any(|game| game.game == id.as_str())
            .then(|| {
                let button = Node::button(format!("host-continue-{id}"), tr!("continue"))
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
            .pressable(format!("game-{id}"), &title)
            .child(
                Node::stack()
                    .child(parts::cover(app, plugin))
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

    fn challenge_card(&self) -> Node {
        let field = Node::field(CODE, tr!("challenge-code"), &self.code).grow(1.0);
        let go = Node::icon_button("host-code-go", "arrow-right", tr!("challenge-go")).primary();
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
            .child(Node::button("host-open", tr!("open-saved")).with_icon("folder-open"))
    }

    fn take_challenge(&mut self, app: &App) -> Result<Go, Text> {
        let challenge = Challenge::parse(&self.code).ok_or(tr!("challenge-invalid"))?;
        let plugin = app
            .installed
            .plugins
            .iter()
            .find(|plugin| challenge.is_for(&plugin.manifest));
        let screen =
            SetupScreen::for_challenge(plugin.ok_or(tr!("challenge-no-game"))?, challenge.clone());
        self.code.clear();
        Ok(Go::push(screen))
    }
}

fn bar(app: &App) -> Node {
    let name = Node::text(&app.profile.name)
        .bold()
        .single_line()
        .decorative();
    let profile = Node::row()
        .pressable("host-profile", tr!("profiles"))
        .value(&app.profile.name)
        .fill(Color::SUNKEN)
        .radius(20.0)
        .padding(4.0)
        .gap(8.0)
        .child(parts::avatar(&app.profile.avatar, 32.0))
        .child(name.when(app.profile.name.chars().count() > 14, |name| {
            name.width(128.0)
        }))
        .child(Node::rect().width(4.0));
    let link = |id: &str, icon: &str, text: Text| match app.size.0 > 900.0 * app.text_scale() {
        true => Node::button(id, text).with_icon(icon).quiet(),
        false => Node::icon_button(id, icon, text),
    };
    parts::bar([
        Node::rect().width(4.0),
        Node::image(Image::art("/icon")).size(36.0, 36.0),
        Node::text("Parlour").id("host-title").heading().grow(1.0),
        link("host-content", "images", tr!("launcher-content")),
        link("host-plugins", "puzzle", tr!("launcher-plugins")),
        link("host-settings", "settings", tr!("settings")),
        profile,
    ])
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn view(&self, app: &App) -> Node {
        let cards = app
            .installed
            .plugins
            .iter()
            .map(|plugin| self.card(plugin, app));
        // Three across from the smallest window to a very large one, so that five games are all in view.
        let width = app.size.0.min((app.size.1 * 1.5).max(1000.0)).min(1680.0);
        let column = ((width - 112.0) / 3.0).max(224.0 * app.text_scale());
        let shelf = Node::grid(column)
            .gap(if width < 1000.0 { 16.0 } else { 24.0 })
            .children(cards)
            .child(self.challenge_card());
        let refused = app
            .installed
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
        let none = app
            .installed
            .plugins
            .is_empty()
            .then(|| parts::empty("dices", tr!("launcher-empty")));
        let body = parts::scrolling("host-shelf", width, refused.chain(none).chain([shelf]));
        Node::column().child(bar(app)).child(body.grow(1.0))
    }

    fn refresh(&mut self, app: &mut App) {
        self.unfinished = app
            .stored(app.store.unfinished(app.profile.id))
            .unwrap_or_default();
    }

    fn escape(&mut self, _: &mut App) -> Go {
        Go::Stay
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match (event, event.clicked().unwrap_or_default()) {
            (Event::Edit { text, .. }, _) => {
                self.code = text.clone();
                self.code_error = None;
                Go::Stay
            }
            (Event::Submit { .. }, _) | (_, "host-code-go") => {
                self.take_challenge(app).unwrap_or_else(|error| {
                    self.code_error = Some(error);
                    Go::Stay
                })
            }
            (_, "host-profile") => Go::push(Profiles),
            (_, "host-settings") => Go::push(SettingsScreen::default()),
            (_, "host-content") => content::open(app),
            (_, "host-plugins") => plugins::open(app),
            (_, "host-open") => play::ask_for_save(),
            (_, id) => {
                let resumed = self
                    .unfinished
                    .iter()
                    .find(|game| id.strip_prefix("host-continue-") == Some(&game.game));
                let chosen = id
                    .strip_prefix("game-")
                    .and_then(|game| app.installed.get(game));
                match (resumed, chosen) {
                    (Some(game), _) => play::continue_game(game.id, app),
                    (_, Some(plugin)) => Go::push(SetupScreen::new(plugin, None)),
                    _ => Go::Stay,
                }
            }
        }
    }
}
