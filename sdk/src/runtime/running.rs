//! A game in progress: input to action to scene, as it is directed.

use super::state::save;
use super::worker::Worker;
use crate::wire::{
    Allowed, Author, Direction, Failure, FailureKind, FlatScene, Reply, Status, Surroundings,
    Thought, Update, Work,
};
use crate::{Background, Change, Context, Event, Game, Host, Key, Purpose, Result, View};
use std::time::Duration;

pub(super) struct Running<G: Game> {
    pub game: G,
    pub now: Duration,
    pub surroundings: Surroundings,
    ui: G::Ui,
    host: Host,
    held: Vec<Key>,
    /// A move or a hint.
    thought: Option<Worker<Option<G::Action>>>,
    background: Option<Worker<Option<G::Action>>>,
    /// The last scene, if the host takes patches to it.
    sent: FlatScene,
}

impl<G: Game> Running<G> {
    pub fn new(game: G, host: &Host) -> Self {
        Self {
            game,
            now: Duration::ZERO,
            surroundings: Surroundings::default(),
            ui: G::Ui::default(),
            host: host.clone(),
            held: Vec::new(),
            thought: None,
            background: None,
            sent: FlatScene::default(),
        }
    }

    pub fn begin(&mut self, surroundings: Surroundings, direction: &Direction) -> Result<Reply> {
        self.surroundings = surroundings;
        self.reply(save(&self.game), direction)
    }

    pub fn replace(&mut self, game: G) {
        self.game = game;
        self.thought = None;
    }

    pub fn show(&mut self, surroundings: Surroundings, direction: &Direction) -> Result<Reply> {
        self.surroundings = surroundings;
        self.show_again(direction)
    }

    pub fn show_again(&mut self, direction: &Direction) -> Result<Reply> {
        self.reply(Ok(Update::default()), direction)
    }

    pub fn input(&mut self, event: &Event, direction: &Direction) -> Result<Reply> {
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
        let mut cx = Context {
            host: &self.host,
            now: self.now,
            held: &self.held,
            seat: direction.seat,
            players: &self.surroundings.players,
            command: None,
        };
        let action = self.game.input(&mut self.ui, event, &mut cx);
        let command = cx.command.filter(|_| direction.allowed != Allowed::Nothing);
        let author = if *event == Event::Timer {
            Author::Game
        } else {
            Author::Person
        };
        let update = action.and_then(|action| self.apply(action, author, direction.allowed));
        self.reply(update.map(|update| Update { command, ..update }), direction)
    }

    /// Starts a thought, unless one of its kind is running.
    pub fn think(
        &mut self,
        thought: Thought,
        level: Option<String>,
        direction: &Direction,
    ) -> Result<Status> {
        let (purpose, slot) = match thought {
            Thought::Move => (Purpose::Move, &mut self.thought),
            Thought::Hint => (Purpose::Hint, &mut self.thought),
            Thought::Background => (Purpose::Background, &mut self.background),
            Thought::Unknown => {
                return Err(
                    FailureKind::Unsupported.error("The game was built before this feature.")
                );
            }
        };
        if slot.is_none() {
            let game = self.game.clone();
            let budget = match purpose {
                Purpose::Background => Duration::MAX,
                _ => game.budget(purpose),
            };
            *slot = Some(Worker::start(
                &self.host,
                purpose,
                level,
                budget,
                move |cx| game.think(cx),
            )?);
        }
        Ok(self.status(direction))
    }

    pub fn poll(&mut self, direction: &Direction) -> Result<Reply> {
        let finished =
            Worker::finished(&mut self.thought).or_else(|| Worker::finished(&mut self.background));
        let Some((purpose, action)) = finished else {
            return Ok(Reply::default());
        };
        let (thought, author) = match purpose {
            Purpose::Move => (Thought::Move, Author::Computer),
            Purpose::Hint => (Thought::Hint, Author::Game),
            _ => (Thought::Background, Author::Game),
        };
        let fruitless = (!matches!(action, Ok(Some(_)))).then_some(thought);
        let update = action.and_then(|action| self.apply(action, author, Allowed::Steps));
        let mut reply = self.reply(update, direction)?;
        if let Some(update) = &mut reply.update {
            update.fruitless = fruitless;
        }
        Ok(reply)
    }

    fn apply(
        &mut self,
        action: Option<G::Action>,
        author: Author,
        allowed: Allowed,
    ) -> Result<Update> {
        let Some(action) = action.filter(|_| allowed != Allowed::Nothing) else {
            return Ok(Update::default());
        };
        // Only applying an action tells whether it is a step.
        let before = (allowed != Allowed::Steps).then(|| self.game.clone());
        let step = (self.game.apply(action) == Change::Step).then_some(author);
        if step.is_some() {
            if let Some(before) = before {
                self.game = before;
                return Ok(Update::default());
            }
            self.thought = None;
        }
        Ok(Update {
            step,
            ..save(&self.game)?
        })
    }

    fn status(&self, direction: &Direction) -> Status {
        let millis =
            |time: Duration| u64::try_from(time.as_nanos().div_ceil(1_000_000)).unwrap_or(u64::MAX);
        let turn = self.game.turn();
        let outcome = self.game.outcome();
        let work = self.game.background();
        let is_running = outcome.is_none() && !self.surroundings.replay;
        Status {
            turn,
            viewer: direction.viewer(turn),
            private: outcome.is_none() && self.game.is_private(),
            dealt: self.game.is_dealt(),
            timer: self.game.timer(&self.ui).filter(|_| is_running).map(millis),
            thinking: self.thought.as_ref().map(|thought| millis(thought.budget)),
            working: self.background.is_some() && work == Background::Awaited,
            background: match (&self.background, work) {
                (Some(_), _) => Work::Running,
                (None, Background::None) => Work::Idle,
                (None, _) => Work::Wanted,
            },
            outcome,
        }
    }

    /// Completes `update` with the scene and status. A refusal still gets them, since `ui` may have changed.
    fn reply(&mut self, update: Result<Update>, direction: &Direction) -> Result<Reply> {
        let (update, failure) = match update.map_err(Failure::from) {
            Ok(update) => (update, None),
            Err(Failure {
                kind: kind @ FailureKind::Panic,
                text,
            }) => return Err(kind.error(text)),
            Err(failure) => (Update::default(), Some(failure)),
        };
        let status = self.status(direction);
        let view = View {
            seat: status.viewer,
            players: &self.surroundings.players,
            now: self.now,
            width: self.surroundings.width,
            height: self.surroundings.height,
            text_scale: self.surroundings.text_scale,
            replay: self.surroundings.replay,
            annotation: self.surroundings.annotation.as_ref(),
        };
        let mut scene = FlatScene::from(self.game.view(&self.ui, &view));
        let last = std::mem::take(&mut self.sent);
        if direction.host.patches {
            let patch = scene.patch(&last);
            self.sent = std::mem::replace(&mut scene, patch);
        }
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
