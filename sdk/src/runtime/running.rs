//! A game in progress: input to action to scene, and when to think.

use super::save;
use super::worker::Worker;
use crate::wire::{Author, FailureKind, Reply, Status, Surroundings, Update};
use crate::{Background, Change, Context, Event, Game, Host, Key, Purpose, Result, Seat, View};
use std::time::Duration;

pub(super) struct Running<G: Game> {
    pub game: G,
    pub now: Duration,
    ui: G::Ui,
    host: Host,
    surroundings: Surroundings,
    viewer: Seat,
    held: Vec<Key>,
    /// A move or a hint.
    thought: Option<Worker<Option<G::Action>>>,
    background: Option<Worker<Option<G::Action>>>,
    /// Thoughts that came to nothing; asking again before the state changes would loop for ever.
    fruitless: Vec<Purpose>,
}

impl<G: Game> Running<G> {
    pub fn new(game: G, host: &Host) -> Self {
        Self {
            game,
            now: Duration::ZERO,
            ui: G::Ui::default(),
            host: host.clone(),
            surroundings: Surroundings::default(),
            viewer: Seat(0),
            held: Vec::new(),
            thought: None,
            background: None,
            fruitless: Vec::new(),
        }
    }

    pub fn begin(&mut self, surroundings: Surroundings) -> Result<Reply> {
        self.surroundings = surroundings;
        self.reply(Ok(Update {
            state: Some(save(&self.game)?),
            ..Update::default()
        }))
    }

    pub fn replace(&mut self, game: G) {
        self.game = game;
        self.thought = None;
        self.fruitless.clear();
    }

    pub fn show(&mut self, surroundings: Surroundings) -> Result<Reply> {
        self.surroundings = surroundings;
        self.reply(Ok(Update::default()))
    }

    pub fn input(&mut self, event: &Event) -> Result<Reply> {
        match *event {
            Event::Unknown
            | Event::KeyDown {
                key: Key::Unknown, ..
            }
            | Event::KeyUp { key: Key::Unknown } => {
                return Ok(Reply::default());
            }
            Event::KeyDown { key, .. } if !self.held.contains(&key) => self.held.push(key),
            Event::KeyUp { key } => self.held.retain(|held| *held != key),
            _ => {}
        }
        let host = &self.host;
        let held = &self.held[..];
        let players = &self.surroundings.players[..];
        let mut cx = Context {
            host,
            now: self.now,
            held,
            seat: self.viewer,
            players,
            command: None,
        };
        let action = self.game.input(&mut self.ui, event, &mut cx);
        let command = cx.command.filter(|_| !self.surroundings.replay);
        let update = match action {
            Ok(_) if self.surroundings.replay => Ok(Update::default()),
            Ok(action) => self.apply(
                action,
                if *event == Event::Timer {
                    Author::Game
                } else {
                    Author::Person
                },
            ),
            Err(error) => Err(error),
        };
        self.reply(update.map(|update| Update { command, ..update }))
    }

    pub fn hint(&mut self) -> Result<Reply> {
        if self.thought.is_none() && self.game.outcome().is_none() {
            self.thought = Some(self.think(Purpose::Hint)?);
        }
        self.reply(Ok(Update::default()))
    }

    pub fn poll(&mut self) -> Result<Reply> {
        let finished =
            Worker::finished(&mut self.thought).or_else(|| Worker::finished(&mut self.background));
        let Some((purpose, action)) = finished else {
            return Ok(Reply::default());
        };
        if !matches!(action, Ok(Some(_))) {
            self.fruitless.push(purpose);
        }
        let author = if purpose == Purpose::Move {
            Author::Computer
        } else {
            Author::Game
        };
        let update = action.and_then(|action| self.apply(action, author));
        self.reply(update)
    }

    fn apply(&mut self, action: Option<G::Action>, author: Author) -> Result<Update> {
        let Some(action) = action else {
            return Ok(Update::default());
        };
        let out_of_turn =
            (author == Author::Person && self.computer_to_move()).then(|| self.game.clone());
        let step = (self.game.apply(action) == Change::Step).then_some(author);
        if step.is_some() {
            if let Some(before) = out_of_turn {
                self.game = before;
                return Ok(Update::default());
            }
            self.thought = None;
            self.fruitless.clear();
        }
        Ok(Update {
            state: Some(save(&self.game)?),
            step,
            ..Update::default()
        })
    }

    fn level(&self) -> Option<&String> {
        self.surroundings
            .players
            .get(self.game.turn().index())?
            .level
            .as_ref()
    }

    fn computer_to_move(&self) -> bool {
        self.level().is_some() && self.game.outcome().is_none()
    }

    fn think(&self, purpose: Purpose) -> Result<Worker<Option<G::Action>>> {
        let game = self.game.clone();
        let budget = if purpose == Purpose::Background {
            Duration::MAX
        } else {
            game.budget(purpose)
        };
        Worker::start(
            &self.host,
            purpose,
            self.level().cloned(),
            budget,
            move |cx| game.think(cx),
        )
    }

    fn start_thinking(&mut self) -> Result<()> {
        let due = |purpose| !self.surroundings.replay && !self.fruitless.contains(&purpose);
        if self.thought.is_none() && due(Purpose::Move) && self.computer_to_move() {
            self.thought = Some(self.think(Purpose::Move)?);
        }
        if self.background.is_none()
            && due(Purpose::Background)
            && self.game.background() != Background::None
        {
            self.background = Some(self.think(Purpose::Background)?);
        }
        Ok(())
    }

    /// Completes `update` with the scene and status. A refusal still gets them, since `ui` may have changed.
    fn reply(&mut self, update: Result<Update>) -> Result<Reply> {
        let (update, failure) = match update {
            Ok(update) => (update, None),
            Err(error) if error.0.kind == FailureKind::Panic => return Err(error),
            Err(error) => (Update::default(), Some(*error.0)),
        };
        self.start_thinking()?;
        let turn = self.game.turn();
        let outcome = self.game.outcome();
        let Surroundings {
            players,
            width,
            height,
            replay,
            annotation,
        } = &self.surroundings;
        if players
            .get(turn.index())
            .is_some_and(|player| player.level.is_none())
        {
            self.viewer = turn;
        }
        let seat = self.viewer;
        let annotation = annotation.as_ref();
        let view = View {
            seat,
            players,
            now: self.now,
            width: *width,
            height: *height,
            replay: *replay,
            annotation,
        };
        let millis =
            |time: Duration| u64::try_from(time.as_nanos().div_ceil(1_000_000)).unwrap_or(u64::MAX);
        let status = Status {
            turn,
            viewer: seat,
            private: outcome.is_none() && self.game.is_private(),
            dealt: self.game.is_dealt(),
            timer: self
                .game
                .timer(&self.ui)
                .filter(|_| outcome.is_none() && !replay)
                .map(millis),
            thinking: self.thought.as_ref().map(|thought| millis(thought.budget)),
            working: self.background.is_some() && self.game.background() == Background::Awaited,
            outcome,
        };
        let scene = self.game.view(&self.ui, &view).into();
        Ok(Reply {
            failure,
            update: Some(Update {
                scene,
                status,
                ..update
            }),
            ..Reply::default()
        })
    }
}
