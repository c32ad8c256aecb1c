//! The checker's side of a conversation with one instance of a game.

use super::{Finding, Subject};
use crate::wire::{FailureKind, Reply, Request, State, Surroundings, Update};
use crate::{Event, Setup};
use std::time::{Duration, Instant};

/// As in the host: timers come at most 60 times a second.
const TIMER_GAP_MS: u64 = 16;

/// How far past its budget a thought may run.
const GRACE: Duration = Duration::from_secs(20);

/// More computer moves in a row than any game needs.
const MAX_THOUGHTS: usize = 2000;

pub struct Session<S> {
    pub subject: S,
    /// The latest one.
    pub update: Update,
    pub state: State,
    pub surroundings: Surroundings,
    pub now: u64,
    /// How many actions have come from thinking, which need not be repeatable.
    pub thoughts: usize,
    last_timer: Option<u64>,
    slow: Option<Duration>,
}

impl<S: Subject> Session<S> {
    pub fn new(subject: S, slow: Option<Duration>) -> Self {
        let surroundings = Surroundings {
            width: 1280.0,
            height: 744.0,
            ..Surroundings::default()
        };
        Self {
            subject,
            update: Update::default(),
            state: State::default(),
            surroundings,
            now: 0,
            thoughts: 0,
            last_timer: None,
            slow,
        }
    }

    /// Sends a request, and leaves it to the caller to judge a refusal.
    pub fn attempt(&mut self, request: Request) -> Result<Reply, Finding> {
        let doing = match &request {
            Request::Input { event, .. } => format!("on {event:?}"),
            Request::Start { .. } => "at the start".into(),
            Request::Load { .. } => "on loading a state".into(),
            Request::Poll { .. } => "in `think`, or on its action".into(),
            _ => "while being set up or drawn".into(),
        };
        let timed = matches!(request, Request::Input { .. });
        let began = Instant::now();
        let crash = |cause: &dyn std::fmt::Display| {
            Finding::new(
                "random play",
                format!("the game stopped {doing}: {cause}"),
                "Return an error or ignore the input instead.",
            )
        };
        let mut reply = self
            .subject
            .call(request)
            .map_err(|stopped| crash(&stopped))?;
        if let Some(failure) = reply
            .failure
            .as_ref()
            .filter(|failure| failure.kind == FailureKind::Panic)
        {
            return Err(crash(&failure.text));
        }
        if timed && self.slow.is_some_and(|limit| began.elapsed() > limit) {
            let problem = format!("the game took {} ms {doing}", began.elapsed().as_millis());
            return Err(Finding::new(
                "slow call",
                problem,
                "Move long work into `Game::think`.",
            ));
        }
        if let Some(mut update) = reply.update.take() {
            super::scene::check(&update.scene)?;
            if let Some(state) = update.state.take() {
                self.state = state;
            }
            self.update = update;
        }
        Ok(reply)
    }

    pub fn send(&mut self, request: Request) -> Result<Reply, Finding> {
        let reply = self.attempt(request)?;
        match &reply.failure {
            Some(failure) => Err(Finding::new(
                "random play",
                format!("the game gave an error: {}", failure.text),
                "Ignore input that is no move, and see that the content that the game asks for is there.",
            )),
            None => Ok(reply),
        }
    }

    pub fn start(&mut self, setup: Setup) -> Result<(), Finding> {
        self.surroundings.players = setup.players.clone();
        self.send(Request::Start {
            setup,
            surroundings: self.surroundings.clone(),
        })
        .map(drop)
    }

    pub fn load(&mut self, state: State) -> Result<Reply, Finding> {
        self.state = state.clone();
        self.attempt(Request::Load {
            state,
            surroundings: self.surroundings.clone(),
            now: self.now,
        })
    }

    pub fn input(&mut self, event: Event) -> Result<(), Finding> {
        if event == Event::Timer {
            self.last_timer = Some(self.now);
        }
        self.send(Request::Input {
            event,
            now: self.now,
        })
        .map(drop)
    }

    pub fn next_timer(&self) -> Option<u64> {
        Some(
            self.update
                .status
                .timer?
                .max(self.now)
                .max(self.last_timer.map_or(0, |last| last + TIMER_GAP_MS)),
        )
    }

    /// Waits until nothing is being thought of that a player would wait for.
    pub fn settle(&mut self) -> Result<(), Finding> {
        let mut since = Instant::now();
        let most = self.thoughts + MAX_THOUGHTS;
        while self.update.status.thinking.is_some() || self.update.status.working {
            let budget = self.update.status.thinking.map(Duration::from_millis);
            if budget.is_some_and(|budget| since.elapsed() > budget.saturating_add(GRACE))
                || self.thoughts > most
            {
                let remedy = "Return once `Thinking::should_stop` says so, with an action that moves the game on.";
                return Err(Finding::new(
                    "slow call",
                    "`think` does not come to an end",
                    remedy,
                ));
            }
            let before = self.state.clone();
            self.send(Request::Poll { now: self.now })?;
            if self.state == before {
                std::thread::sleep(Duration::from_micros(200));
            } else {
                since = Instant::now();
                self.thoughts += 1;
            }
        }
        Ok(())
    }
}
