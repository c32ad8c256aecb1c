//! The host's requests and a plugin's replies. Each request gets exactly one reply.

use super::{Capabilities, Direction, FlatScene, Problem, Thought, Work, message};
use crate::{Choice, Command, Event, Manifest, OptionKey, Outcome, Player, Seat, Setup, Text};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::{BTreeMap, BTreeSet};

message! {
    /// What the ABI's `describe` returns.
    pub struct Description {
        /// The lowest protocol version that a host must speak to run the game.
        protocol: u32,
        sdk: String,
        capabilities: Capabilities,
        manifest: Manifest,
        files: Vec<CarriedFile>,
        /// Set in place of the manifest if making that panicked.
        failure: Option<Failure>,
    }
}

message! {
    /// A content file inside a library. The path is relative to `games/<id>/`.
    pub struct CarriedFile {
        path: String,
        bytes: ByteBuf,
    }
}

/// Times are milliseconds of running time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "request", rename_all = "kebab-case")]
pub enum Request {
    /// List the values of the options that come from tables, in `Reply::choices`.
    Choices,
    /// Read every table that the manifest names, and give `Reply::problems`.
    CheckContent,
    /// Call the script `name` on sample arguments, and give `Reply::script_calls`. A failure beside
    /// them is the game's objection to an answer.
    TryScript {
        name: String,
    },
    /// Begin a game. The update has its first state, and `Reply::rules` is set.
    Start {
        setup: Setup,
        surroundings: Surroundings,
    },
    /// Go to a state of the game in hand, or of the first game in this runner.
    Load {
        state: State,
        surroundings: Surroundings,
        now: u64,
    },
    /// The surroundings changed.
    Show {
        surroundings: Surroundings,
        now: u64,
    },
    Input {
        event: Event,
        now: u64,
    },
    /// Start thinking of a hint.
    Hint {
        now: u64,
    },
    /// Take up one finished thought. Send one for each `Ask::Wake`; a needless one is harmless.
    Poll {
        now: u64,
    },
    /// Start annotating a step. A later poll's reply has `annotated` set.
    Annotate {
        before: State,
        after: State,
    },
    /// Run a text tool on the process's own standard input and output.
    Tool {
        args: Vec<String>,
    },
    /// Another request, with the host's decisions on it. The game then starts no thought unless told to.
    Directed {
        direction: Direction,
        inner: Box<Request>,
    },
    /// Start a thought, unless one of its kind is running. The reply has only a `status`.
    Think {
        thought: Thought,
        /// Of the computer that is to move.
        level: Option<String>,
        now: u64,
    },
    #[serde(other)]
    Unknown,
}

impl Request {
    /// The request itself, without any direction.
    pub fn undirected(&self) -> &Self {
        match self {
            Self::Directed { inner, .. } => inner,
            request => request,
        }
    }
}

message! {
    /// A game's state, serialised.
    pub struct State {
        version: u32,
        bytes: ByteBuf,
    }
}

message! {
    /// What a scene depends on besides the game.
    pub struct Surroundings {
        players: Vec<Player>,
        width: f32,
        height: f32,
        text_scale: Option<f32>,
        /// Nothing thinks and no action is applied.
        replay: bool,
        annotation: Option<Text>,
    }
}

message! {
    pub struct Reply {
        /// With a failure of kind `Refused` there may be an update too.
        failure: Option<Failure>,
        update: Option<Update>,
        /// The status alone, where the scene cannot have changed.
        status: Option<Status>,
        choices: BTreeMap<OptionKey, Vec<Choice>>,
        problems: Vec<Problem>,
        /// A hash of the rule values that a new game read.
        rules: String,
        annotated: bool,
        annotation: Option<Text>,
        script_calls: Vec<ScriptCall>,
    }
}

message! {
    /// A call of a script that was being tried, as in `Ask::Script`.
    pub struct ScriptCall {
        function: String,
        args: ByteBuf,
        seed: u64,
    }
}

message! {
    /// The game after a request.
    pub struct Update {
        /// Present when an action was applied, and at the start.
        state: Option<State>,
        /// The hashes of the pictures in that state.
        pictures: BTreeSet<String>,
        /// Present when that action was a step.
        step: Option<Author>,
        scene: FlatScene,
        status: Status,
        command: Option<Command>,
        /// A thought that has ended with no action.
        fruitless: Option<Thought>,
    }
}

/// What made a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    Person,
    Computer,
    /// A timer, a hint or background work.
    #[serde(other)]
    Game,
}

message! {
    pub struct Status {
        turn: Seat,
        /// The seat that the scene is for.
        viewer: Seat,
        private: bool,
        dealt: bool,
        outcome: Option<Outcome>,
        /// When to send `Event::Timer`.
        timer: Option<u64>,
        /// The budget in milliseconds of the move or hint being thought of.
        thinking: Option<u64>,
        /// The player is waiting for background work, which has no budget.
        working: bool,
        background: Work,
    }
}

message! {
    pub struct Failure {
        kind: FailureKind,
        text: Text,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    /// The game panicked, and must be loaded afresh.
    Panic,
    /// A tool's arguments were wrong.
    Usage,
    /// The request is newer than the plugin.
    Unsupported,
    /// The game said no, and is as it was.
    #[default]
    #[serde(other)]
    Refused,
}
