//! A game's start screen, built from its manifest.

mod fields;
mod gallery;
mod preview;

use super::confirm::Confirm;
use super::play::{self, Play};
use super::rankings::Rankings;
use super::rules::Rules;
use super::{ProfileEditor, ranking_table};
use crate::app::{App, Task};
use crate::challenge::Challenge;
use crate::form::{Form, seat_value};
use crate::screen::{Go, Screen};
use crate::{parts, stage};
use gallery::Gallery;
use parlour_play::{Crash, Deal};
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Problem;
use parlour_store::{Options, PlayId, ProfileId};
use preview::Preview;

type Loaded = Result<(Form, Vec<Problem>), Crash>;

pub(super) struct SetupScreen {
    plugin: Plugin,
    form: Option<Form>,
    loading: Option<Task<Loaded>>,
    /// Why there is no form.
    failure: Option<Text>,
    /// What to start from, in place of the profile's last choices.
    preset: Option<Options>,
    seed: Option<u64>,
    challenge: Option<Challenge>,
    /// Whether all of the challenge's options are to be had here.
    challenge_whole: bool,
    preview: Preview,
    gallery: Gallery,
    unfinished: Option<PlayId>,
    /// The seat that a profile is being made for, and the newest profile before it.
    seating: Option<(String, Option<ProfileId>)>,
}

impl SetupScreen {
    pub fn new(plugin: &Plugin, preset: Option<Options>) -> Self {
        Self {
            plugin: plugin.clone(),
            form: None,
            loading: None,
            failure: None,
            preset,
            seed: None,
            challenge: None,
            challenge_whole: true,
            preview: Preview::default(),
            gallery: Gallery::default(),
            unfinished: None,
            seating: None,
        }
    }

    pub fn for_challenge(plugin: &Plugin, challenge: Challenge) -> Self {
        Self {
            seed: Some(challenge.seed),
            challenge: Some(challenge),
            ..Self::new(plugin, None)
        }
    }

    fn take_form(&mut self, mut form: Form, app: &mut App) {
        match (&self.form, &self.challenge) {
            (_, Some(challenge)) => self.challenge_whole = challenge.fill(&mut form, app),
            (Some(earlier), _) => form.adopt(earlier.values(), app),
            (None, None) => {
                let remembered = || {
                    app.store
                        .choices(app.profile.id, &self.plugin.manifest.id)
                        .unwrap_or_default()
                };
                form.adopt(&self.preset.take().unwrap_or_else(remembered), app);
            }
        }
        if let Some((key, newest)) = self.seating.take()
            && let Some(profile) = app
                .profiles
                .last()
                .filter(|profile| Some(profile.id) > newest)
        {
            form.set(&key, &seat_value(profile.id), app);
        }
        self.form = Some(form);
        self.preview.forget();
        self.gallery.forget();
    }

    fn deal(&self, app: &App) -> Option<Result<Deal, Text>> {
        Some(self.form.as_ref()?.deal(self.seed?, app))
    }

    fn start(&mut self, tutorial: bool, app: &mut App) -> Go {
        let Some(form) = &self.form else {
            return Go::Stay;
        };
        let deal = match tutorial {
            true => form
                .defaults()
                .deal(0, app)
                .map(|deal| Deal { tutorial, ..deal }),
            false => form.deal(self.seed.unwrap_or_default(), app),
        };
        let deal = match deal {
            Ok(deal) => deal,
            Err(text) => {
                app.inform(text);
                return Go::Stay;
            }
        };
        if !tutorial {
            app.stored(app.store.set_choices(
                app.profile.id,
                &self.plugin.manifest.id,
                form.values(),
            ));
        }
        let plugin = self.plugin.clone();
        let replaced = self.unfinished.filter(|_| !tutorial);
        let start = move |app: &mut App| Go::replace(Play::start(&plugin, deal, replaced, app));
        match replaced
            .and_then(|id| app.store.journal(id).ok())
            .is_some_and(|journal| journal.is_forfeit())
        {
            true => Confirm::ask(
                tr!("forfeit-title"),
                tr!("forfeit-about"),
                tr!("forfeit"),
                start,
            ),
            false => start(app),
        }
    }

    fn side(&self, app: &App) -> Node {
        let plugin = &self.plugin;
        let button = |id: &str, icon: &str, text: Text| Node::button(id, text).with_icon(icon);
        Node::list("host-setup-side")
            .width((app.size.0 * 0.3).clamp(256.0 * app.text_scale().min(1.25), 380.0))
            .padding_xy(12.0, 8.0)
            .gap(8.0)
            .child(parts::cover(app, plugin).radius(16.0).shadow(8.0))
            .child(Node::column().padding_xy(4.0, 8.0).child(
                Node::text(app.say_for(plugin, &plugin.manifest.tagline)).color(Color::MUTED),
            ))
            .children(
                self.unfinished
                    .map(|_| button("host-continue", "play", tr!("continue")).primary()),
            )
            .children(
                plugin
                    .manifest
                    .tutorial
                    .then(|| button("host-tutorial", "graduation-cap", tr!("tutorial"))),
            )
            .child(button("host-rules", "book-open", tr!("rules")))
            .child(button(
                "host-rankings",
                "trophy",
                ranking_table::title(plugin, app).into(),
            ))
            .child(button("host-open", "folder-open", tr!("open-saved")))
    }

    /// What the player should know of the challenge that they entered.
    fn challenge_note(&self) -> Option<Node> {
        let challenge = self.challenge.as_ref()?;
        let note = |text: Text| Node::text(text).id("host-challenge-note").role(Role::Alert);
        let same_deal = self.challenge_whole
            && self
                .preview
                .deal_hash()
                .is_none_or(|hash| challenge.has_deal(hash));
        let warning = match (challenge.has_version_of(&self.plugin.manifest), same_deal) {
            (false, _) => tr!("challenge-other-version"),
            (_, false) => tr!("challenge-other-content"),
            _ => {
                let row = Node::row()
                    .gap(12.0)
                    .padding_xy(16.0, 12.0)
                    .radius(12.0)
                    .fill(Color::GOOD.alpha(0.14));
                return Some(
                    row.child(Node::icon("swords").text_size(20.0).color(Color::GOOD))
                        .child(note(tr!("challenge-ready")).grow(1.0)),
                );
            }
        };
        Some(parts::banner(note(warning)).radius(12.0))
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn refresh(&mut self, app: &mut App) {
        if let Some(plugin) = app.installed.get(&self.plugin.manifest.id) {
            self.plugin = plugin.clone();
        }
        self.seed = self.seed.or_else(|| Some(app.next_seed()));
        self.unfinished = Play::unfinished(&self.plugin, app);
        let runners = app.runners.clone();
        let plugin = self.plugin.clone();
        self.loading = Some(app.spawn(move || Form::load(&runners, &plugin)));
    }

    fn update(&mut self, app: &mut App) -> Go {
        if let Some(loaded) = Task::finished(&mut self.loading) {
            match loaded {
                Ok((form, problems)) => {
                    app.report(problems);
                    self.take_form(form, app);
                }
                Err(crash) => self.failure = Some(stage::crash_text(&crash, &self.plugin, app)),
            }
            app.redraw();
        }
        if let Some(form) = &self.form {
            self.gallery.update(form, app);
            self.preview
                .update(form, self.deal(app).and_then(Result::ok), &self.plugin, app);
        }
        Go::Stay
    }

    fn view(&self, app: &App) -> Node {
        let options = match (&self.form, &self.failure) {
            (Some(form), _) if form.manifest.options.is_empty() => {
                vec![super::rules::paragraphs(&self.plugin, app)]
            }
            (Some(form), _) => fields::view(form, &self.gallery, &self.plugin, app),
            (None, Some(failure)) => vec![parts::empty("circle-alert", failure)],
            (None, None) => vec![parts::spinner()],
        };
        let options = Node::list("host-setup-options")
            .grow(1.0)
            .padding_xy(12.0, 8.0)
            .gap(12.0)
            .children(self.challenge_note())
            .children(options);
        let columns = Node::row()
            .up_to(1200.0)
            .grow(1.0)
            .align(Align::Stretch)
            .padding_xy(4.0, 8.0);
        let start = Node::button("host-new", tr!("new-game"))
            .with_icon("sparkles")
            .width(208.0 * app.text_scale());
        let start = start.primary().enabled(self.form.is_some()).autofocus();
        let replaces = self.unfinished.map(|_| {
            parts::caption(tr!("setup-replaces"))
                .text_align(Align::End)
                .grow(1.0)
        });
        let code = parts::challenge_code(self.preview.code()).grow(1.3);
        let foot = Node::row()
            .up_to(1200.0)
            .padding_xy(16.0, 12.0)
            .gap(16.0)
            .child(code)
            .children(replaces)
            .child(start);
        let body = Node::column()
            .child(
                Node::column()
                    .grow(1.0)
                    .align(Align::Center)
                    .child(columns.child(self.side(app)).child(options)),
            )
            .child(parts::rule())
            .child(
                Node::column()
                    .fill(Color::SURFACE)
                    .align(Align::Center)
                    .child(foot),
            );
        parts::page(parts::title(app, &self.plugin), [], body)
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match event.clicked().unwrap_or_default() {
            "host-new" => return self.start(false, app),
            "host-tutorial" => return self.start(true, app),
            "host-continue" => {
                return self
                    .unfinished
                    .map_or(Go::Stay, |id| play::continue_game(id, app));
            }
            "host-rules" => return Go::push(Rules(self.plugin.clone())),
            "host-rankings" => return Go::push(Rankings::new(&self.plugin)),
            "host-open" => return play::ask_for_save(),
            parts::COPY_CODE => parts::copy_code(app, self.preview.code()),
            id => {
                if let Some(key) = id.strip_prefix(fields::NEW_PROFILE) {
                    self.seating =
                        Some((key.into(), app.profiles.last().map(|profile| profile.id)));
                    return Go::push(ProfileEditor::add(app));
                }
            }
        }
        if let Some(form) = &mut self.form {
            self.gallery.event(event);
            // Once something is changed, it is no longer the challenge that was entered.
            if let Some((key, value)) =
                fields::change(event, form).filter(|(key, value)| form.value(key) != value)
                && form.set(&key, &value, app)
            {
                self.challenge = None;
            }
        }
        Go::Stay
    }
}
