//! The screen on which a game is played.

mod declarations;
mod ending;
mod lesson;
mod narrator;
mod onward;
mod question;
mod surprise;
mod view;

use crate::board::{self, Board};
use crate::controls::Common;
use crate::route::{Route, Sitting};
use crate::screen::{GameStatus, Go, Screen};
use crate::services::Cue;
use crate::shortcut::Shortcut;
use crate::{challenge_code, delivery, seating};
use declarations::{Control, Uses};
use ending::Ending;
use lesson::InLesson;
use narrator::Narrator;
use parlour_games::replacing;
use parlour_play::{Beginning, Crash, Pace, Session, SessionEvent};
use parlour_plugin::Plugin;
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Surroundings;
use parlour_store::{Journal, Occupant, PlayId};
use parlour_ui::Graft;
use question::Question;
use std::rc::Rc;
use surprise::Surprise;
use view::View;

pub(crate) struct Play {
    uses: Uses,
    plugin: Rc<Plugin>,
    session: Session,
    board: Board,
    question: Question,
    narrator: Narrator,
    surprise: Surprise,
    /// The unfinished game that goes once this one has been dealt.
    replaces: Option<PlayId>,
    ending: Option<Ending>,
    /// Whether the pause is only for a screen or dialog above, and ends when that goes.
    is_covered: bool,
    /// Whether the game has been swapped for another build of it.
    is_rebuilt: bool,
    lesson: Option<InLesson>,
}

/// `margin` is what the ending's panel takes of the width.
fn surroundings(seats: &[Occupant], plugin: &Plugin, margin: f32, uses: &Uses) -> Surroundings {
    let players = seating::players(seats, plugin, &uses.profiles, &uses.words);
    seating::surroundings(players, &uses.window, (margin, 0.0))
}

/// Why a game that has just come from a save file will not rank.
fn copy_note(journal: &Journal) -> Option<Text> {
    let conduct = &journal.conduct;
    match journal.header.original {
        Some(_) if conduct.is_played || journal.over => None,
        Some(_) if conduct.is_unseen => Some(tr!("copy-unseen")),
        Some(_) if conduct.helped.contains(&Seat(0)) => Some(tr!("copy-earlier")),
        _ => None,
    }
}

impl Play {
    pub fn new(
        plugin: Rc<Plugin>,
        beginning: Beginning,
        replaces: Option<PlayId>,
        board: Board,
        uses: Uses,
    ) -> Self {
        let seats = match &beginning {
            Beginning::New(_, deal, _) => &deal.seats,
            Beginning::Continued(journal, _) => &journal.header.seats,
        };
        let surroundings = surroundings(seats, &plugin, 0.0, &uses);
        let note = match &beginning {
            Beginning::Continued(journal, _) => copy_note(journal),
            Beginning::New(..) => None,
        };
        let connect = parlour_play::connect(&uses.runners, &plugin, uses.tasks.waker());
        let pace = uses.window.pace();
        let mut session = Session::new(&plugin.manifest, connect, beginning, surroundings, pace);
        if let Some(note) = note {
            uses.notices.inform(note);
            // Its clock alone would count as playing it.
            session.set_paused(
                plugin.manifest.timed && pace == Pace::Real,
                uses.window.now(),
            );
        }
        Self {
            session,
            question: Question::new(&uses.window, &uses.words),
            narrator: Narrator::default(),
            surprise: Surprise::default(),
            uses,
            plugin,
            board,
            replaces,
            ending: None,
            is_covered: false,
            is_rebuilt: false,
            lesson: None,
        }
    }

    /// A pupil's turn in a lesson.
    pub fn in_lesson(sitting: Sitting, board: Board, delivery: delivery::Uses, uses: Uses) -> Self {
        let plugin = sitting.plugin.clone();
        let beginning = sitting.turn.beginning();
        let runners = sitting.turn.runners.clone();
        let lesson = InLesson::new(sitting, &uses.games, delivery);
        Self {
            lesson: Some(lesson),
            ..Self::new(plugin, beginning, None, board, Uses { runners, ..uses })
        }
    }

    /// `is_fresh` is for a game that has ended just now.
    fn new_ending(&self, is_fresh: bool) -> Ending {
        match self.lesson {
            Some(_) => Ending::unranked(&self.session, is_fresh),
            None => Ending::new(&self.session, &self.plugin, is_fresh, &self.uses),
        }
    }

    /// Whether the board is on screen.
    fn is_live(&self) -> bool {
        let session = &self.session;
        !session.is_paused() && session.crash().is_none() && session.scene().is_some()
    }

    /// Offers an event to the question widget, and then to the game. False if it is for neither.
    fn pass_on(&mut self, event: &Event) -> bool {
        let now = self.uses.window.now();
        // Letters steer as well as choose, but a script knows what it is pressing.
        let is_stray = matches!(event.pressed(), Some(Key::Char(letter)) if !letter.is_ascii_digit())
            && self.uses.window.pace() == Pace::Real
            && self.surprise.catches(now);
        let (is_taken, answer) = match self.is_live() && !is_stray {
            true => self.question.handle(event),
            false => (false, None),
        };
        if let Some(lesson) = self.lesson.as_ref().filter(|_| is_taken) {
            lesson.keep_draft(self.question.widget());
        }
        // A game sees every key, so that each of them goes down before it comes up.
        let is_for_game = board::is_for_game(event) && !(is_taken && event.id().is_some());
        for event in is_for_game.then(|| event.clone()).into_iter().chain(answer) {
            self.session.input(event, now);
        }
        is_taken || is_for_game
    }

    fn press(&mut self, control: Control) -> Go {
        if let Some(go) = self.lesson.as_ref().and_then(|it| it.press(&control)) {
            return go;
        }
        let now = self.uses.window.now();
        match control {
            Control::Undo => self.session.undo(now),
            Control::Redo => self.session.redo(now),
            Control::Hint => self.session.hint(now),
            Control::Recover => self.session.recover(),
            Control::StepBack => self.session.step_back(),
            Control::Speak if self.is_live() => {
                self.narrator.toggle(self.question.widget(), &self.uses)
            }
            Control::Speak | Control::HandIn => {}
            Control::Pause => self.session.set_paused(!self.session.is_paused(), now),
            Control::Resume => self.session.set_paused(false, now),
            Control::HandOver => self.session.handed_over(),
            Control::Leave => return self.leave(),
            Control::NewGame => return self.new_deal(),
            Control::Retry => return self.retry(),
            Control::Restart => return self.to_setup(),
            Control::Rules => return Go::open(Route::Rules(self.plugin.clone())),
            Control::Settings => return Go::open(Route::Settings),
            Control::Rankings => return Go::open(Route::Rankings(self.plugin.clone())),
            Control::Save => return self.ask_where_to_save(),
            Control::Replay => {
                if let Some(journal) = self.session.journal().filter(|journal| journal.over) {
                    return Go::open(Route::Replay(
                        self.plugin.clone(),
                        Box::new(journal.clone()),
                    ));
                }
            }
        }
        Go::Stay
    }

    fn handle(&mut self, event: SessionEvent) -> Go {
        let uses = &self.uses;
        match event {
            SessionEvent::Dealt => {
                if let Some(id) = self.replaces.take() {
                    replacing::discard(&uses.storage, id);
                }
            }
            SessionEvent::Ended => {
                self.ending = Some(self.new_ending(true));
                uses.window.cue(Cue::Announce(ending::headline(
                    &self.session,
                    &self.plugin,
                    uses,
                )));
            }
            SessionEvent::Interrupted => self.surprise = Surprise::at(uses.window.now()),
            SessionEvent::Missed => uses.notices.inform(tr!("timed-question-left")),
            SessionEvent::Command(Command::NewDeal) => return self.press(Control::NewGame),
            SessionEvent::Command(Command::Hint) => return self.press(Control::Hint),
            SessionEvent::Command(_) => {}
            SessionEvent::Refusal(text) => uses
                .notices
                .complain(uses.words.say_for(&self.plugin, &text).into()),
            SessionEvent::Problem(problem) => uses.notices.report([problem], Some(&self.plugin)),
            SessionEvent::Crashed(crash) => {
                self.surprise = Surprise::at(uses.window.now());
                return self.crashed(&crash);
            }
        }
        Go::Stay
    }

    fn crashed(&self, crash: &Crash) -> Go {
        let notices = &self.uses.notices;
        let text = self.uses.words.crash(crash, &self.plugin);
        // In a lesson, the pupil must still be able to hand in.
        if !matches!(crash, Crash::Refused(_)) || self.lesson.is_some() {
            notices.log(&text);
            return Go::Stay;
        }
        if !notices.refuse_start(&text) {
            notices.complain(match self.is_rebuilt {
                true => tr!("plugins-position-lost", detail = text),
                false => text,
            });
        }
        self.to_setup()
    }

    /// Tells the game of its room, which an ending makes narrower.
    fn surround(&mut self) {
        let margin = match self.session.status().outcome {
            Some(_) => ending::width(&self.uses),
            None => 0.0,
        };
        let surroundings =
            surroundings(&self.session.deal().seats, &self.plugin, margin, &self.uses);
        self.session.surround(surroundings, self.uses.window.now());
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn view(&self) -> Node {
        let view = View {
            session: &self.session,
            plugin: &self.plugin,
            board: &self.board,
            widget: self.question.widget(),
            ending: self.ending.as_ref(),
            is_covered: self.is_covered,
            lesson: self.lesson.as_ref(),
            uses: &self.uses,
        };
        view.node()
    }

    fn grafts(&self) -> Vec<Graft> {
        self.board.grafts(self.question.widget())
    }

    fn event(&mut self, event: &Event) -> Go {
        if self.pass_on(event) {
            return Go::Stay;
        }
        if let Some(go) = self.lesson.as_ref().and_then(|it| it.event(event)) {
            return go;
        }
        if Common::clicked(event) == Some(Common::CopyChallenge) {
            let code = self.ending.as_ref().and_then(Ending::code);
            challenge_code::copy(code, &self.uses.window, &self.uses.notices);
        }
        Control::clicked(event).map_or(Go::Stay, |control| self.press(control))
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        self.press(match shortcut {
            Shortcut::Undo => Control::Undo,
            Shortcut::Redo => Control::Redo,
            Shortcut::Hint => Control::Hint,
            Shortcut::Save => Control::Save,
            Shortcut::New => Control::NewGame,
            Shortcut::Rules => Control::Rules,
            Shortcut::Speak => Control::Speak,
            Shortcut::Open if self.lesson.is_none() => return Go::open(Route::AskForSave),
            _ => return Go::Stay,
        })
    }

    fn back(&mut self) -> Go {
        self.leave()
    }

    fn escape(&mut self) -> Go {
        match self.session.crash() {
            Some(_) => self.leave(),
            None if self.is_live() && self.question.escape() => Go::Stay,
            None => self.press(Control::Pause),
        }
    }

    fn refresh(&mut self) {
        let uses = &self.uses;
        let latest = uses.games.get(&self.plugin.manifest.id);
        if let Some(plugin) = latest.filter(|plugin| plugin.hash != self.plugin.hash) {
            let connect = parlour_play::connect(&uses.runners, &plugin, uses.tasks.waker());
            self.session.reload(&plugin.manifest, connect);
            self.plugin = plugin;
            self.is_rebuilt = true;
        }
    }

    fn unattended(&mut self, window: bool) {
        let now = self.uses.window.now();
        self.session.release_keys(now);
        let is_running = !self.session.is_paused() && self.session.status().outcome.is_none();
        if is_running && (!window || self.plugin.manifest.timed) {
            // A game against the clock waits for its player to say when.
            self.is_covered = !self.plugin.manifest.timed;
            self.session.set_paused(true, now);
        }
    }

    fn attended(&mut self) {
        if std::mem::take(&mut self.is_covered) {
            self.session.set_paused(false, self.uses.window.now());
        }
    }

    fn update(&mut self) -> Go {
        loop {
            self.surround();
            let is_changed = self.session.update(self.uses.window.now());
            let events = self.session.take_events();
            if !is_changed && events.is_empty() {
                break;
            }
            self.uses.window.redraw();
            if self
                .lesson
                .as_ref()
                .is_some_and(|it| it.is_left_at(&events))
            {
                return Go::Back;
            }
            for event in events {
                match self.handle(event) {
                    Go::Stay => {}
                    go => return go,
                }
            }
        }
        self.board.follow(self.session.scene(), &self.plugin);
        if self.question.follow(self.session.scene(), self.is_live()) {
            self.surprise = Surprise::at(self.uses.window.now());
        }
        if let Some(lesson) = &self.lesson {
            lesson.take_up_draft(self.question.widget_mut());
        }
        let is_in_sight = self.is_live() && self.session.hand_over().is_none();
        self.narrator
            .follow(self.question.widget(), is_in_sight, &self.uses);
        match (self.session.status().outcome.is_some(), &mut self.ending) {
            (true, Some(ending)) => ending.update(&self.session, &self.plugin, &self.uses),
            (true, None) => self.ending = Some(self.new_ending(false)),
            (false, ending) => *ending = None,
        }
        Go::Stay
    }

    fn close(&mut self) {
        self.uses.speech.stop();
        self.session.flush(self.uses.window.now());
    }

    fn deadline(&self) -> Option<Duration> {
        self.session.deadline(self.uses.window.now())
    }

    fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    fn game_status(&self) -> Option<GameStatus> {
        let outcome = self.session.status().outcome.as_ref();
        Some(match outcome.map(|outcome| outcome.verdict(Seat(0))) {
            _ if self.session.crash().is_some() => GameStatus::Crashed,
            None => GameStatus::Playing,
            Some(Verdict::Won) => GameStatus::Won,
            Some(Verdict::Lost) => GameStatus::Lost,
            Some(Verdict::Draw) => GameStatus::Draw,
        })
    }

    fn is_stray_press(&mut self) -> bool {
        !self.session.is_paused() && self.surprise.catches(self.uses.window.now())
    }

    fn expect_input(&mut self) {
        self.surprise = Surprise::default();
    }

    fn tab_start(&self) -> Option<&'static str> {
        self.question.widget().is_asking().then_some("question")
    }

    fn long_press(&mut self, id: &str) -> bool {
        let is_for_game = board::is_for_game(&Event::RightClick { id: id.into() })
            && !self.question.widget().is_asking();
        if is_for_game {
            self.session.long_press(id.into(), self.uses.window.now());
        }
        is_for_game
    }

    fn steers(&self) -> bool {
        // A question's letters choose its answers.
        self.is_live()
            && !self.question.widget().is_asking()
            && self.uses.words.names_wasd(&self.plugin)
    }

    fn takes_keys(&self) -> bool {
        let game_does = self.session.scene().is_some_and(|scene| scene.takes_keys);
        self.is_live() && (game_does || self.question.widget().takes_keys())
    }
}
