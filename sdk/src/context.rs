//! What a game is told while it takes input, draws and thinks.

use crate::{Command, Host, Key, Player, Seat, Text};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The circumstances of an input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a> {
    /// Tables and scripts.
    pub host: &'a Host,
    /// Running time since the game began. Only pause stops it; undo winds it back.
    pub now: Duration,
    /// The keys that are down, the latest last.
    pub held: &'a [Key],
    /// The seat whose player has the screen.
    pub seat: Seat,
    /// Who is in each seat.
    pub players: &'a [Player],
    pub(crate) command: Option<Command>,
}

impl Context<'_> {
    /// Asks the host to do something once this input is dealt with.
    pub fn request(&mut self, command: Command) {
        self.command = Some(command);
    }
}

/// The circumstances of a scene.
#[derive(Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// The seat that the scene is for: the person to move, or who moved last.
    pub seat: Seat,
    /// Who is in each seat.
    pub players: &'a [Player],
    /// Running time, as in [`Context::now`]. A scene is only built after input or a timer.
    pub now: Duration,
    /// The board's width in logical pixels, for choosing between layouts.
    pub width: f32,
    /// The board's height.
    pub height: f32,
    /// If the player has asked for large text, how many of those pixels one of ordinary text takes.
    /// Only text on a canvas needs it: draw the canvas that large, in a [list](crate::Node::list).
    pub text_scale: Option<f32>,
    /// Whether this is a past state, in the replay viewer.
    pub replay: bool,
    /// In a replay, what [`Game::annotate`](crate::Game::annotate) said of this step.
    pub annotation: Option<&'a Text>,
}

/// Why a game is thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// For the computer's move.
    Move,
    /// For a hint. The action should put it in the state, as a [minor](crate::Change::Minor) change.
    Hint,
    /// For the work that [`Game::background`](crate::Game::background) announced.
    Background,
    /// For [`Game::annotate`](crate::Game::annotate).
    Annotation,
}

/// The circumstances of a thought. It can be shared with threads of your own.
#[derive(Debug)]
#[non_exhaustive]
pub struct Thinking {
    /// What is wanted.
    pub purpose: Purpose,
    /// Tables, scripts and the cache.
    pub host: Host,
    /// The level of the computer that is to move.
    pub level: Option<String>,
    /// What [`Game::budget`](crate::Game::budget) allowed.
    pub budget: Duration,
    pub(crate) started: Instant,
    pub(crate) cancelled: Arc<AtomicBool>,
}

impl Thinking {
    /// Whether the answer is no longer wanted.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Whether the thought is cancelled or its budget is spent.
    pub fn should_stop(&self) -> bool {
        self.is_cancelled() || self.started.elapsed() >= self.budget
    }
}
