//! Steps, plays and scrubs through a finished game.

use crate::app::App;
use crate::screen::{Go, Screen};
use crate::{parts, stage};
use parlour_play::Replay;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;
use parlour_store::{Journal, Occupant};

const CONTROLS_HEIGHT: f32 = 64.0;
const STEP_TIME: Duration = Duration::from_millis(700);

pub(super) struct ReplayScreen {
    plugin: Plugin,
    seats: Vec<Occupant>,
    replay: Replay,
    prompter: stage::Prompter,
    /// When the next step is due, while it plays by itself.
    playing: Option<Duration>,
}

impl ReplayScreen {
    pub fn new(plugin: &Plugin, journal: &Journal, app: &App) -> Self {
        let replay = Replay::open(&app.runners, plugin, app.waker(), journal);
        let seats = journal.header.seats.clone();
        Self {
            plugin: plugin.clone(),
            seats,
            replay,
            prompter: stage::Prompter::default(),
            playing: None,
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
            "host-replay-scrub",
            tr!("replay-step"),
            at as f32 / last.max(1) as f32,
        );
        let row = Node::row()
            .height(CONTROLS_HEIGHT - 1.0)
            .padding_xy(16.0, 0.0)
            .gap(8.0)
            .children([
                Node::icon_button("host-replay-first", "skip-back", tr!("replay-first"))
                    .enabled(at > 0),
                Node::icon_button(
                    "host-replay-previous",
                    "chevron-left",
                    tr!("replay-previous"),
                )
                .enabled(at > 0),
                Node::icon_button("host-replay-play", icon, label)
                    .primary()
                    .enabled(last > 0),
                Node::icon_button("host-replay-next", "chevron-right", tr!("replay-next"))
                    .enabled(at < last),
                Node::icon_button("host-replay-last", "skip-forward", tr!("replay-last"))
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
    fn remarks(&self, app: &App) -> Option<Node> {
        self.replay.remarks().next()?;
        let at = self.replay.position();
        let current = self.replay.remarks().find(|(step, _)| *step == at);
        let text = match current {
            Some((_, remark)) => Node::text(app.say_for(&self.plugin, remark))
                .id("host-replay-remark")
                .role(Role::Alert),
            None => Node::text(tr!("replay-remarks")).color(Color::MUTED),
        };
        let marks = self.replay.remarks().take(6).map(|(step, remark)| {
            let button = Node::button(format!("host-replay-mark-{step}"), step.to_string())
                .with_icon("flag");
            button
                .value(app.say_for(&self.plugin, remark))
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

    fn view(&self, app: &App) -> Node {
        let plugin = &self.plugin;
        let scene = self.replay.scene();
        let board = match self.replay.crash() {
            Some(crash) => parts::empty("circle-alert", stage::crash_text(crash, plugin, app))
                .grow(1.0)
                .centered(),
            None => stage::board(scene, &Widget::default(), plugin, app),
        };
        let body = Node::column()
            .child(board)
            .children(self.remarks(app))
            .child(self.controls());
        parts::page(
            tr!("replay-of", game = parts::title(app, plugin)),
            [stage::status(scene, plugin, app)],
            body,
        )
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        let at = self.replay.position();
        let last = self.replay.last();
        let key = if let Event::KeyDown { key, .. } = event {
            Some(*key)
        } else {
            None
        };
        let target = match (event, event.clicked().unwrap_or_default(), key) {
            (_, "host-replay-play", _) | (_, _, Some(Key::Space)) => {
                self.playing = self.playing.xor(Some(app.now + STEP_TIME));
                if self.playing.is_some() && at == last {
                    self.replay.seek(0);
                }
                return Go::Stay;
            }
            (_, "host-replay-first", _) | (_, _, Some(Key::Home)) => 0,
            (_, "host-replay-last", _) | (_, _, Some(Key::End)) => last,
            (_, "host-replay-previous", _) | (_, _, Some(Key::Left)) => at.saturating_sub(1),
            (_, "host-replay-next", _) | (_, _, Some(Key::Right)) => at + 1,
            (Event::Slide { id, value }, ..) if id == "host-replay-scrub" => {
                (value * last as f32).round() as usize
            }
            (_, id, _) => match parse_id(id, "host-replay-mark-") {
                Some(step) => step,
                None => {
                    if stage::is_for_game(event) {
                        self.replay.input(event.clone());
                    }
                    return Go::Stay;
                }
            },
        };
        self.playing = None;
        self.replay.seek(target);
        Go::Stay
    }

    fn update(&mut self, app: &mut App) -> Go {
        if self.playing.is_some_and(|due| due <= app.now) {
            self.replay.seek(self.replay.position() + 1);
            self.playing =
                (self.replay.position() < self.replay.last()).then_some(app.now + STEP_TIME);
            app.redraw();
        }
        self.replay.surround(stage::surroundings(
            &self.seats,
            &self.plugin,
            app,
            (0.0, CONTROLS_HEIGHT),
        ));
        if self.replay.update() {
            self.prompter.follow(self.replay.scene(), &self.plugin, app);
            app.redraw();
        }
        Go::Stay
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
