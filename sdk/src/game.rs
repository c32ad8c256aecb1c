//! The one trait that a game implements.

use crate::{
    Context, Error, Event, Host, Manifest, Outcome, Purpose, Result, Scene, Seat, Setup, Text,
    Thinking, View,
};
use parlour_protocol::wording;
use serde::{Serialize, de::DeserializeOwned};
use std::io::{BufRead, Write};
use std::time::Duration;

/// A game. The implementing type is its **state**: all that a save holds.
///
/// Input becomes an [action](Self::Action) in [`input`](Self::input), and only
/// [`apply`](Self::apply) changes the state. The host stores the state at each step and never
/// applies an old action again, so saves, undo and replay survive changes to the rules.
///
/// A panic costs the player nothing but a message: the host goes on from the last move.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// A change to the state. It carries whatever it needs from clocks and scripts.
    type Action: Send + 'static;

    /// What is not worth saving: a cursor, a selection, a camera. It is kept through undo and
    /// redo, so it must make sense beside any state of the same game.
    type Ui: Default + Send + 'static;

    /// Raise this when old states no longer deserialise as they are, and write [`migrate`](Self::migrate).
    const STATE_VERSION: u32 = 1;

    /// What the host needs to know before a game starts.
    fn manifest() -> Manifest;

    /// A new game. Copy the table values, questions and pictures that it needs into the state, so
    /// that a save outlives its content. Results rank together only if the tables read here agree.
    fn start(setup: &Setup, host: &Host) -> Result<Self>;

    /// Turns input into an action, or only changes `ui`. Scripts may run here. It is also called
    /// while the computer thinks (when steps are dropped), after the end, and in a replay (when all
    /// actions are dropped).
    fn input(
        &self,
        ui: &mut Self::Ui,
        event: &Event,
        cx: &mut Context,
    ) -> Result<Option<Self::Action>>;

    /// Changes the state. It must be deterministic: no clock, file or script, and randomness only
    /// from an [`Rng`](crate::Rng) in the state.
    fn apply(&mut self, action: Self::Action) -> Change;

    /// What the seat in `view` sees. Leave out whatever that seat must not know.
    fn view(&self, ui: &Self::Ui, view: &View) -> Scene;

    /// How the game ended, once it has. It may go back to `None`, to play on unranked.
    fn outcome(&self) -> Option<Outcome>;

    /// Who is to move. When that is a computer, [`think`](Self::think) is called.
    fn turn(&self) -> Seat {
        Seat(0)
    }

    /// Whether the seat to move now sees something that the others must not. The host then covers
    /// the board until the right person has the screen.
    fn is_private(&self) -> bool {
        false
    }

    /// Whether knowing the deal would help. If so, a seed that a profile has played before does not rank.
    fn is_dealt(&self) -> bool {
        true
    }

    /// The running time at which the game wants [`Event::Timer`]. Timers come at most 60 times a
    /// second, and not while the game is paused or over.
    fn timer(&self, _ui: &Self::Ui) -> Option<Duration> {
        None
    }

    /// Finds a computer move, a hint or the result of background work, on a worker thread and a copy
    /// of the state. Return soon after [`Thinking::should_stop`]. A step or an undo cancels a move or
    /// a hint; otherwise the action is applied to the state as it is by then.
    fn think(&self, _cx: &Thinking) -> Result<Option<Self::Action>> {
        Ok(None)
    }

    /// How long a thought may take. The host stops a game that overruns it by several seconds.
    /// Background work has no limit.
    fn budget(&self, _purpose: Purpose) -> Duration {
        Duration::from_secs(5)
    }

    /// Whether there is work for [`think`](Self::think) that is neither a move nor a hint. It is
    /// asked after each change. Steps and undo do not cancel it.
    fn background(&self) -> Background {
        Background::None
    }

    /// A remark on the step from `before` to this state, for the replay. It runs on a worker thread.
    fn annotate(&self, _before: &Self, _cx: &Thinking) -> Option<Text> {
        None
    }

    /// Refuses a loaded state that would make the other methods panic, as one from a damaged file might.
    fn validate(&self) -> Result<()> {
        Ok(())
    }

    /// Reads a state of an earlier [`STATE_VERSION`](Self::STATE_VERSION). If this fails the save is kept.
    fn migrate(old: OldState) -> Result<Self> {
        Err(wording::game::older_save(old.version()).into())
    }

    /// Calls the script `name` as play would, on a few sample arguments with edge values among them.
    /// That is how `parlour content check` finds the faults in a user's script; the host repeats each
    /// call with `rand` at its bounds. Do nothing for a name that the game has no use for.
    fn try_script(_name: &str, _host: &Host) -> Result<()> {
        Ok(())
    }

    /// Runs `parlour tool <id> <args>`. Flush after each answer.
    fn tool(
        _args: &[String],
        _host: &Host,
        _input: &mut dyn BufRead,
        _output: &mut dyn Write,
    ) -> Result<()> {
        Err(Error::usage("This game has no tools."))
    }
}

/// What an action amounted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A move: undo and replay stop here.
    Step,
    /// Saved for Continue, but no move of its own.
    Minor,
}

/// Whether a game has work for its worker thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Background {
    /// It has none.
    None,
    /// It has, and play goes on meanwhile.
    Quiet,
    /// It has, and the player is waiting for it: the host shows that it is busy.
    Awaited,
}

/// A saved state of an earlier version.
#[derive(Debug)]
pub struct OldState<'a>(pub(crate) &'a crate::wire::State);

impl OldState<'_> {
    /// The [`Game::STATE_VERSION`] that wrote it.
    pub fn version(&self) -> u32 {
        self.0.version
    }

    /// Reads it as the type that the state then had.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        crate::wire::decode(&self.0.bytes).map_err(|error| {
            // For the game's log, where its author looks.
            eprintln!("a saved state cannot be read: {error}");
            wording::game::damaged_save().into()
        })
    }
}
