//! The screen on which a game is played.

mod ending;
mod saves;
mod surprise;
mod view;

pub(super) use saves::{ask_for_save, continue_game, is_save, open_save};

use super::confirm::Confirm;
use super::rankings::Rankings;
use super::replay::ReplayScreen;
use super::rules::Rules;
use super::setup::SetupScreen;
use crate::app::{App, Opening};
use crate::screen::{GameStatus, Go, Screen};
use crate::{form, parts, stage};
use ending::Ending;
use parlour_play::{Crash, Deal, Note, Session};
use parlour_plugin::Plugin;
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use parlour_quiz::{Handled, Lead, Widget};
use parlour_store::PlayId;
use surprise::Surprise;

pub(crate) struct Play {
    session: Session,
    /// The unfinished game that goes once this one has been dealt.
    replaces: Option<PlayId>,
    ending: Option<Ending>,
    prompter: stage::Prompter,
    widget: Widget,
    /// Whether the widget has taken an event since the last update.
    widget_changed: bool,
    surprise: Surprise,
    /// Whether the pause is only for a screen or dialog above, and ends when that goes.
    covered: bool,
    /// Whether the game has been swapped for another build of it.
    rebuilt: bool,
}

impl Play {
    fn of(session: Session, app: &App) -> Self {
        let session = session.paced(app.config.real_time);
        Self {
            session,
            replaces: None,
            ending: None,
            prompter: stage::Prompter::default(),
            widget: Widget::default(),
            widget_changed: false,
            surprise: Surprise::default(),
            covered: false,
            rebuilt: false,
        }
    }

    fn session(plugin: &Plugin, deal: Deal, app: &App) -> Session {
        let surroundings = stage::surroundings(&deal.seats, plugin, app, (0.0, 0.0));
        Session::start(&app.runners, plugin, app.waker(), deal, surroundings)
    }

    pub fn start(plugin: &Plugin, deal: Deal, replaces: Option<PlayId>, app: &App) -> Self {
        Self {
            replaces: replaces.filter(|_| !deal.tutorial),
            ..Self::of(Self::session(plugin, deal, app), app)
        }
    }

    /// The game that the profile would continue.
    pub fn unfinished(plugin: &Plugin, app: &App) -> Option<PlayId> {
        let games = app.store.unfinished(app.profile.id).ok()?;
        games
            .into_iter()
            .find(|game| game.game == plugin.manifest.id.as_str())
            .map(|game| game.id)
    }

    fn plugin(&self) -> &Plugin {
        self.session.plugin()
    }

    /// Starts again with the same options, asking first if that forfeits this game.
    fn again(&self, seed: u64, app: &mut App) -> Go {
        let plugin = self.plugin().clone();
        let deal = Deal {
            seed,
            ..self.session.deal().clone()
        };
        // The game may have gained an option since this one was dealt.
        if plugin
            .manifest
            .options
            .iter()
            .any(|option| !deal.options.contains_key(&option.key))
        {
            return self.to_setup();
        }
        let journal = self.session.journal();
        let replaces = journal.map_or(self.replaces, |journal| {
            (!journal.over).then_some(journal.header.id)
        });
        let forfeit = !deal.tutorial && journal.is_some_and(|journal| journal.is_forfeit());
        let start = move |app: &mut App| Go::replace(Self::start(&plugin, deal, replaces, app));
        if forfeit {
            Confirm::ask(
                tr!("forfeit-title"),
                tr!("forfeit-about"),
                tr!("forfeit"),
                start,
            )
        } else {
            start(app)
        }
    }

    fn to_setup(&self) -> Go {
        let deal = Some(self.session.deal()).filter(|deal| !deal.tutorial);
        Go::replace(SetupScreen::new(
            self.plugin(),
            deal.map(|deal| form::values_of(deal, &self.plugin().manifest)),
        ))
    }

    /// Whether the board is on screen.
    fn is_live(&self) -> bool {
        let session = &self.session;
        !session.is_paused() && session.crash().is_none() && session.scene().is_some()
    }

    fn follow_question(&mut self, app: &App) {
        let scene = self.session.scene();
        let has_come_up = scene.is_some_and(|scene| self.widget.follow(&scene.board));
        // A script knows what it is pressing.
        if has_come_up && app.config.real_time {
            self.surprise = Surprise::at(app.now);
        }
    }

    /// Offers an event to the question widget, and then to the game. False if it is for neither.
    fn pass_on(&mut self, event: &Event, now: Duration) -> bool {
        // Letters steer as well as choose.
        let is_stray = matches!(event.pressed(), Some(Key::Char(letter)) if !letter.is_ascii_digit())
            && self.surprise.catches(now);
        let handled = match self.is_live() && !is_stray {
            true => self.widget.handle(event, now),
            false => Handled::No,
        };
        let is_taken = handled != Handled::No;
        self.widget_changed |= is_taken;
        // A game sees every key, so that each of them goes down before it comes up.
        let is_for_game = stage::is_for_game(event) && !(is_taken && event.id().is_some());
        if is_for_game {
            self.session.input(event.clone(), now);
        }
        if let Handled::Answered(answered) = handled {
            self.session.input(answered, now);
        }
        is_taken || is_for_game
    }

    fn heed(&mut self, note: Note, app: &mut App) -> Go {
        match note {
            Note::Dealt => {
                // One that another window is playing stays.
                if let Some(id) = self.replaces.take()
                    && let (Ok(_lock), Ok(journal)) = (app.store.lock(id), app.store.journal(id))
                    && !journal.over
                {
                    app.stored(app.store.discard(&journal));
                }
            }
            Note::Ended => {
                let ending = Ending::new(&self.session, true, app);
                app.ui.announce(ending::headline(&self.session, app));
                self.ending = Some(ending);
            }
            Note::Command(Command::NewDeal) => return self.again(app.next_seed(), app),
            Note::Command(Command::Hint) => self.session.hint(),
            Note::Command(_) => {}
            Note::Refusal(text) => app.complain(app.say_for(self.plugin(), &text).into()),
            Note::Problem(problem) => app.report([problem]),
            Note::Crashed(crash) => {
                let text = stage::crash_text(&crash, self.plugin(), app);
                if let Crash::Refused(_) = crash {
                    match app.opening {
                        Opening::Pending => app.opening = Opening::Refused(app.say(&text)),
                        _ if self.rebuilt => {
                            app.complain(tr!("plugins-position-lost", detail = text))
                        }
                        _ => app.complain(text),
                    }
                    return self.to_setup();
                }
                eprintln!("parlour: {}", app.say(&text));
            }
        }
        Go::Stay
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn view(&self, app: &App) -> Node {
        view::view(
            &self.session,
            &self.widget,
            self.ending.as_ref(),
            self.covered,
            app,
        )
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        if self.pass_on(event, app.now) {
            return Go::Stay;
        }
        match event.clicked().unwrap_or_default() {
            "undo" => self.session.undo(),
            "redo" => self.session.redo(),
            "hint" => self.session.hint(),
            "recover" => self.session.recover(),
            "host-step-back" => self.session.step_back(),
            "host-pause" => self.session.set_paused(!self.session.is_paused(), app.now),
            "host-resume" => self.session.set_paused(false, app.now),
            "host-hand-over" => {
                self.session.handed_over();
                self.follow_question(app);
            }
            "host-leave" => return Go::Back,
            "host-new" => return self.again(app.next_seed(), app),
            "host-retry" => return self.again(self.session.deal().seed, app),
            "host-restart" => return self.to_setup(),
            "host-rules" => return Go::push(Rules(self.plugin().clone())),
            "host-settings" => return Go::push(super::settings::SettingsScreen::default()),
            "host-rankings" => return Go::push(Rankings::new(self.plugin())),
            "host-open" => return ask_for_save(),
            "host-save" => return saves::ask_where_to_save(&mut self.session, app),
            "host-replay" => {
                let journal = self.session.journal().filter(|journal| journal.over);
                return journal.map_or(Go::Stay, |journal| {
                    Go::push(ReplayScreen::new(self.plugin(), journal, app))
                });
            }
            parts::COPY_CODE => parts::copy_code(app, self.ending.as_ref().and_then(Ending::code)),
            _ => {}
        }
        Go::Stay
    }

    fn escape(&mut self, app: &mut App) -> Go {
        if self.session.crash().is_some() {
            return Go::Back;
        }
        if !(self.is_live() && self.widget.escape()) {
            self.session.set_paused(!self.session.is_paused(), app.now);
        }
        Go::Stay
    }

    fn refresh(&mut self, app: &mut App) {
        let rebuilt = app
            .installed
            .get(&self.plugin().manifest.id)
            .filter(|plugin| plugin.hash != self.plugin().hash);
        if let Some(plugin) = rebuilt {
            self.session.reload(plugin);
            self.rebuilt = true;
        }
    }

    fn unattended(&mut self, window: bool, app: &mut App) {
        self.session.release_keys(app.now);
        let running = !self.session.is_paused() && self.session.status().outcome.is_none();
        if running && (!window || self.plugin().manifest.timed) {
            // A game against the clock waits for its player to say when.
            self.covered = !self.plugin().manifest.timed;
            self.session.set_paused(true, app.now);
        }
    }

    fn attended(&mut self, app: &mut App) {
        if std::mem::take(&mut self.covered) {
            self.session.set_paused(false, app.now);
        }
    }

    fn update(&mut self, app: &mut App) -> Go {
        loop {
            let margin = if self.session.status().outcome.is_some() {
                ending::width(app)
            } else {
                0.0
            };
            self.session.surround(stage::surroundings(
                &self.session.deal().seats,
                self.plugin(),
                app,
                (margin, 0.0),
            ));
            let changed = self.session.update(&app.store, app.now);
            let notes = self.session.take_notes();
            if !changed && notes.is_empty() {
                break;
            }
            app.redraw();
            for note in notes {
                match self.heed(note, app) {
                    Go::Stay => {}
                    go => return go,
                }
            }
            self.prompter
                .follow(self.session.scene(), self.session.plugin(), app);
            self.follow_question(app);
        }
        app.dirty |= std::mem::take(&mut self.widget_changed);
        match self.widget.take_lead() {
            Some(Lead::Show(id)) => app.ui.reveal(&id),
            Some(Lead::Focus(id)) => app.ui.focus_on(&id),
            None => {}
        }
        // A pause hides the question, from a screen reader too.
        if self.is_live()
            && let Some(text) = self.widget.take_announcement()
        {
            app.ui.announce(app.say(&text));
        }
        match (self.session.status().outcome.is_some(), &mut self.ending) {
            (true, Some(ending)) => ending.update(&self.session, app),
            (true, ending) => *ending = Some(Ending::new(&self.session, false, app)),
            (false, ending) => *ending = None,
        }
        Go::Stay
    }

    fn flush(&mut self, app: &mut App) {
        self.session.flush(&app.store, app.now);
    }

    fn deadline(&self) -> Option<Duration> {
        self.session.deadline()
    }

    fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    fn game_status(&self) -> Option<GameStatus> {
        Some(
            match self
                .session
                .status()
                .outcome
                .as_ref()
                .map(|outcome| outcome.verdict(Seat(0)))
            {
                _ if self.session.crash().is_some() => GameStatus::Crashed,
                None => GameStatus::Playing,
                Some(Verdict::Won) => GameStatus::Won,
                Some(Verdict::Lost) => GameStatus::Lost,
                Some(Verdict::Draw) => GameStatus::Draw,
            },
        )
    }

    fn is_stray_press(&mut self, now: Duration) -> bool {
        self.is_live() && self.widget.is_asking() && self.surprise.catches(now)
    }

    fn tab_start(&self) -> Option<&'static str> {
        self.widget.is_asking().then_some("question")
    }

    fn takes_keys(&self) -> bool {
        let game_does = self.session.scene().is_some_and(|scene| scene.takes_keys);
        self.is_live() && (game_does || self.widget.takes_keys())
    }
}
