//! Steps, plays and scrubs through a finished game.

use crate::board::{self, Board};
use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::seating;
use crate::services::{Games, Lending, Profiles, Window, Words, uses};
use parlour_platform::Tasks;
use parlour_play::Replay;
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;
use parlour_store::{Journal, Occupant};
use parlour_ui::Graft;
use std::rc::Rc;

uses! {
    games: Games,
    profiles: Profiles,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        First = "host-replay-first",
        Previous = "host-replay-previous",
        Play = "host-replay-play",
        Next = "host-replay-next",
        Last = "host-replay-last",
        Scrub = "host-replay-scrub",
        ;
        Mark(usize) = "host-replay-mark-",
    }
}

const CONTROLS_HEIGHT: f32 = 64.0;
const STEP_TIME: Duration = Duration::from_millis(700);

pub(crate) struct ReplayScreen {
    uses: Uses,
    plugin: Rc<Plugin>,
    seats: Vec<Occupant>,
    replay: Replay,
    board: Board,
    /// When the next step is due, while it plays by itself.
    playing: Option<Duration>,
    /// For one that has been opened from a class report.
    lending: Option<Lending>,
}

impl ReplayScreen {
    pub fn new(plugin: Rc<Plugin>, journal: &Journal, board: Board, uses: Uses) -> Self {
        let connect = parlour_play::connect(&uses.runners, &plugin, uses.tasks.waker());
        Self {
            uses,
            plugin,
            seats: journal.header.seats.clone(),
            replay: Replay::open(&connect, journal),
            board,
            playing: None,
            lending: None,
        }
    }

    /// One from a hand-in.
    pub fn of_pupil(
        plugin: Rc<Plugin>,
        journal: &Journal,
        runners: Runners,
        board: Board,
        uses: Uses,
    ) -> Self {
        Self {
            lending: Some(uses.games.lend(&runners)),
            ..Self::new(plugin, journal, board, Uses { runners, ..uses })
        }
    }

    fn controls(&self) -> Node {
        let at = self.replay.position();
        let last = self.replay.last();
        let (icon, label) = if self.playing.is_some() {
            ("pause", tr!("pause"))
        } else {
            ("play", tr!("replay-play"))
        };
        let count = Node::text(format!("{at} / {last}"))
            .id("host-replay-step")
            .role(Role::Status)
            .label(tr!("replay-step"));
        let slider = Node::slider(
            Control::Scrub,
            tr!("replay-step"),
            at as f32 / last.max(1) as f32,
        );
        let row = Node::row()
            .height(CONTROLS_HEIGHT - 1.0)
            .padding_xy(16.0, 0.0)
            .gap(8.0)
            .children([
                Node::icon_button(Control::First, "skip-back", tr!("replay-first")).enabled(at > 0),
                Node::icon_button(Control::Previous, "chevron-left", tr!("replay-previous"))
                    .enabled(at > 0),
                Node::icon_button(Control::Play, icon, label)
                    .primary()
                    .enabled(last > 0),
                Node::icon_button(Control::Next, "chevron-right", tr!("replay-next"))
                    .enabled(at < last),
                Node::icon_button(Control::Last, "skip-forward", tr!("replay-last"))
                    .enabled(at < last),
                slider.value(at.to_string()).grow(1.0),
                count
                    .value(at.to_string())
                    .single_line()
                    .width(88.0)
                    .text_align(Align::End),
            ]);
        Node::column()
            .fill(Color::SURFACE)
            .child(parts::rule())
            .child(row)
    }

    /// A button for each step with a remark, and the remark on this one.
    fn remarks(&self, uses: &Uses) -> Option<Node> {
        self.replay.remarks().next()?;
        let at = self.replay.position();
        let current = self.replay.remarks().find(|(step, _)| *step == at);
        let text = match current {
            Some((_, remark)) => Node::text(uses.words.say_for(&self.plugin, remark))
                .id("host-replay-remark")
                .role(Role::Alert),
            None => Node::text(tr!("replay-remarks")).color(Color::MUTED),
        };
        let marks = self.replay.remarks().take(6).map(|(step, remark)| {
            let button = Node::button(Control::Mark(step), step.to_string()).with_icon("flag");
            button
                .value(uses.words.say_for(&self.plugin, remark))
                .when(step == at, Node::primary)
        });
        Some(
            Node::row()
                .fill(Color::SUNKEN)
                .padding_xy(16.0, 8.0)
                .gap(8.0)
                .child(text.grow(1.0))
                .children(marks),
        )
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn is_for_teacher(&self) -> bool {
        self.lending.is_some()
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let plugin = &self.plugin;
        let board = match self.replay.crash() {
            Some(crash) => parts::empty("circle-alert", uses.words.crash(crash, plugin))
                .grow(1.0)
                .centered(),
            None => self.board.room(&Widget::default()),
        };
        let body = Node::column()
            .child(board)
            .children(self.remarks(uses))
            .child(self.controls());
        let game = match self.seats.first() {
            Some(Occupant::Person { name, .. }) if self.lending.is_some() => {
                format!("{name} · {}", uses.words.title(plugin))
            }
            _ => uses.words.title(plugin),
        };
        parts::page(tr!("replay-of", game = game), [self.board.status()], body)
    }

    fn event(&mut self, event: &Event) -> Go {
        let uses = &self.uses;
        let at = self.replay.position();
        let last = self.replay.last();
        let key = if let Event::KeyDown { key, .. } = event {
            Some(*key)
        } else {
            None
        };
        let target = match (event, Control::clicked(event), key) {
            (_, Some(Control::Play), _) | (_, _, Some(Key::Space)) => {
                self.playing = self.playing.xor(Some(uses.window.now() + STEP_TIME));
                if self.playing.is_some() && at == last {
                    self.replay.seek(0);
                }
                return Go::Stay;
            }
            (_, Some(Control::First), _) | (_, _, Some(Key::Home)) => 0,
            (_, Some(Control::Last), _) | (_, _, Some(Key::End)) => last,
            (_, Some(Control::Previous), _) | (_, _, Some(Key::Left)) => at.saturating_sub(1),
            (_, Some(Control::Next), _) | (_, _, Some(Key::Right)) => at + 1,
            (Event::Slide { value, .. }, ..) if Control::of(event) == Some(Control::Scrub) => {
                (value * last as f32).round() as usize
            }
            (_, Some(Control::Mark(step)), _) => step,
            _ => {
                if board::is_for_game(event) {
                    self.replay.input(event.clone());
                }
                return Go::Stay;
            }
        };
        self.playing = None;
        self.replay.seek(target);
        Go::Stay
    }

    fn update(&mut self) -> Go {
        let uses = &self.uses;
        if self.playing.is_some_and(|due| due <= uses.window.now()) {
            self.replay.seek(self.replay.position() + 1);
            self.playing = (self.replay.position() < self.replay.last())
                .then_some(uses.window.now() + STEP_TIME);
            uses.window.redraw();
        }
        let players = seating::players(&self.seats, &self.plugin, &uses.profiles, &uses.words);
        self.replay.surround(seating::surroundings(
            players,
            &uses.window,
            (0.0, CONTROLS_HEIGHT),
        ));
        if self.replay.update() {
            uses.window.redraw();
        }
        self.board.follow(self.replay.scene(), &self.plugin);
        Go::Stay
    }

    fn grafts(&self) -> Vec<Graft> {
        self.board.grafts(&Widget::default())
    }

    fn deadline(&self) -> Option<Duration> {
        self.playing
    }

    fn is_busy(&self) -> bool {
        self.replay.is_busy()
    }

    fn takes_keys(&self) -> bool {
        true
    }
}
