//! A conversation with a game: one request at a time, each with the host's direction on it.

use parlour_platform::Waker;
use parlour_plugin::{Death, Message, Plugin, RuleUse, Runner, Runners};
use parlour_protocol::wire::{
    Author, Problem, Reply, Request, SceneFault, SharedScene, State, Status, Surroundings, Thought,
};
use parlour_protocol::{Command, Director, Text};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The way to one instance of a game.
pub trait Channel {
    /// Queues a request, without blocking.
    fn send(&mut self, request: &Request);
    /// The next message, if one is there.
    fn try_recv(&mut self) -> Option<Message>;
}

impl Channel for Runner {
    fn send(&mut self, request: &Request) {
        Runner::send(self, request);
    }

    fn try_recv(&mut self) -> Option<Message> {
        Runner::try_recv(self)
    }
}

/// Starts a fresh instance of a game each time that it is called.
pub type Connect = Box<dyn Fn() -> Box<dyn Channel>>;

/// Starts runners for `plugin`, whose messages call `waker`.
pub fn connect(runners: &Runners, plugin: &Plugin, waker: &Waker) -> Connect {
    let runners = runners.clone();
    let plugin = plugin.clone();
    let waker = waker.clone();
    Box::new(move || {
        let waker = waker.clone();
        Box::new(runners.start(&plugin, move || waker()))
    })
}

/// Why a game cannot go on for now.
#[derive(Clone, Debug, PartialEq)]
pub enum Crash {
    /// Its runner is gone.
    Died(Death),
    /// It sent a scene beyond the limits.
    BadScene(SceneFault),
    /// It would not start, or would not load its state.
    Refused(Text),
}

/// What came of a request.
pub(crate) enum Answer {
    /// The game as it is now.
    Shown(Box<Shown>),
    /// What it has to say of a step in a replay.
    Remark(Option<Text>),
    /// It said no, and is as it was.
    Refused(Text),
    /// There was nothing to do.
    Nothing,
}

pub(crate) struct Shown {
    pub scene: Rc<SharedScene>,
    pub status: Status,
    pub change: Option<Change>,
    pub command: Option<Command>,
    /// Why the input did nothing to the state.
    pub refusal: Option<Text>,
    /// Of a new game, the hash of its rule values.
    pub rules: String,
}

/// A new state.
pub(crate) struct Change {
    pub state: State,
    pub pictures: BTreeSet<String>,
    /// Who made it, if it is a step.
    pub step: Option<Author>,
}

/// Each request carries a `T`, which comes back with its answer.
pub(crate) struct Link<T> {
    channel: Box<dyn Channel>,
    in_flight: Option<T>,
    /// The thought that the request in flight starts.
    starting: Option<Thought>,
    director: Director,
    scene: Rc<SharedScene>,
    /// Finished thoughts that have not been polled for.
    pub wakes: usize,
    /// Faults in content files, for the caller to take.
    pub problems: Vec<Problem>,
    /// The content that the game has used for its rules, likewise.
    pub rules: Vec<RuleUse>,
}

impl<T> Link<T> {
    pub fn open(connect: &Connect) -> Self {
        Self {
            channel: connect(),
            in_flight: None,
            starting: None,
            director: Director::default(),
            scene: Rc::default(),
            wakes: 0,
            problems: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// Whether a request can be sent.
    pub fn is_free(&self) -> bool {
        self.in_flight.is_none()
    }

    pub fn director(&self) -> &Director {
        &self.director
    }

    /// Whether the computer's move is about to be thought of, though no status says so yet.
    pub fn is_about_to_think(&self, surroundings: &Surroundings) -> bool {
        self.director.due(surroundings) == Some(Thought::Move)
    }

    /// Sends a request. The link must be [free](Self::is_free).
    pub fn send(&mut self, request: Request, surroundings: &Surroundings, tag: T) {
        debug_assert!(self.is_free());
        let mut input = None;
        match &request {
            Request::Input { event, .. } => input = Some(event),
            Request::Think { thought, .. } => self.starting = Some(*thought),
            Request::Load { .. } => self.director.forget_failures(),
            _ => {}
        }
        let direction = self.director.direction(surroundings, input);
        self.channel.send(&Request::Directed {
            direction,
            inner: Box::new(request),
        });
        self.in_flight = Some(tag);
    }

    /// The answer, if it has come.
    pub fn receive(&mut self) -> Result<Option<(T, Answer)>, Crash> {
        while let Some(message) = self.channel.try_recv() {
            match message {
                Message::Reply(reply) => {
                    let answer = self.read(*reply)?;
                    return Ok(self.in_flight.take().map(|tag| (tag, answer)));
                }
                Message::Wake => self.wakes += 1,
                Message::Problem(problem) => self.problems.push(problem),
                Message::Rule(used) if self.rules.contains(&used) => {}
                Message::Rule(used) => self.rules.push(used),
                Message::Died(death) => return Err(Crash::Died(death)),
            }
        }
        Ok(None)
    }

    fn read(&mut self, reply: Reply) -> Result<Answer, Crash> {
        let refusal = reply.failure.map(|failure| failure.text);
        let started = self.starting.take();
        let (status, change, command) = match (reply.update, reply.status) {
            (Some(update), _) => {
                self.director.follow(&update);
                self.scene = Rc::new(self.scene.patched(update.scene).map_err(Crash::BadScene)?);
                let change = update.state.map(|state| Change {
                    state,
                    pictures: update.pictures,
                    step: update.step,
                });
                (update.status, change, update.command)
            }
            (None, Some(status)) => {
                self.director.follow_status(&status);
                (status, None, None)
            }
            (None, None) if reply.annotated => return Ok(Answer::Remark(reply.annotation)),
            (None, None) => {
                if let Some(thought) = started {
                    self.director.give_up(thought);
                }
                return Ok(refusal.map_or(Answer::Nothing, Answer::Refused));
            }
        };
        Ok(Answer::Shown(Box::new(Shown {
            scene: self.scene.clone(),
            status,
            change,
            command,
            refusal,
            rules: reply.rules,
        })))
    }
}
