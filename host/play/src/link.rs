//! A runner with one request in flight at a time, and the ways in which it can be lost.

use parlour_plugin::{Death, Message, Plugin, Runner, Runners};
use parlour_protocol::Text;
use parlour_protocol::wire::{Problem, Reply, Request};
use std::sync::Arc;

/// Called from any thread when there is something for `update` to do.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Why a game cannot go on for now.
#[derive(Clone, Debug, PartialEq)]
pub enum Crash {
    /// Its runner is gone.
    Died(Death),
    /// It sent a scene beyond the limits.
    BadScene(String),
    /// It would not start, or would not load its state.
    Refused(Text),
}

/// A conversation with a game. Each request carries a `T`, which comes back with the reply.
pub(crate) struct Link<T> {
    runner: Runner,
    in_flight: Option<T>,
    /// Finished thoughts that have not been polled for.
    pub wakes: usize,
    /// Faults in content files, for the caller to take.
    pub problems: Vec<Problem>,
}

impl<T> Link<T> {
    /// Starts a runner for `plugin`.
    pub fn open(runners: &Runners, plugin: &Plugin, waker: &Waker) -> Self {
        let waker = waker.clone();
        Self {
            runner: runners.start(plugin, move || waker()),
            in_flight: None,
            wakes: 0,
            problems: Vec::new(),
        }
    }

    /// Whether a request can be sent.
    pub fn is_free(&self) -> bool {
        self.in_flight.is_none()
    }

    /// Sends a request. The link must be [free](Self::is_free).
    pub fn send(&mut self, request: &Request, tag: T) {
        debug_assert!(self.is_free());
        self.runner.send(request);
        self.in_flight = Some(tag);
    }

    /// The reply, if it has come.
    pub fn receive(&mut self) -> Result<Option<(T, Reply)>, Crash> {
        while let Some(message) = self.runner.try_recv() {
            match message {
                Message::Reply(reply) => return Ok(self.in_flight.take().map(|tag| (tag, *reply))),
                Message::Wake => self.wakes += 1,
                Message::Problem(problem) => self.problems.push(problem),
                Message::Died(death) => return Err(Crash::Died(death)),
            }
        }
        Ok(None)
    }
}
