//! What each side can do, and what a host decides for a game that can be directed.

use super::message;
use crate::Seat;
use serde::{Deserialize, Serialize};

message! {
    /// What one side understands beyond version 1. A feature is used only where both have it.
    pub struct Capabilities {
        /// `Request::Directed` and `Request::Think`.
        direction: bool,
        /// A scene that leaves out what the last one had; see `FlatScene::kept`.
        patches: bool,
        /// `Update::pictures`.
        picture_lists: bool,
    }
}

impl Capabilities {
    /// Those of this release.
    pub const ALL: Self = Self {
        direction: true,
        patches: true,
        picture_lists: true,
    };
}

message! {
    /// The host's decisions on one request.
    pub struct Direction {
        host: Capabilities,
        /// The seat that made the input.
        seat: Seat,
        /// The seat whose view is wanted, by whose turn it is afterwards; `seat` where there is no entry.
        /// The host could ask for a view once it knew the turn, but that would cost a second exchange.
        views: Vec<Seat>,
        /// What the input may change.
        allowed: Allowed,
    }
}

impl Direction {
    /// The seat whose view is wanted while `turn` is to move.
    pub fn viewer(&self, turn: Seat) -> Seat {
        self.views.get(turn.index()).copied().unwrap_or(self.seat)
    }
}

/// What an input may do to the state. An action that would do more is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Allowed {
    Steps,
    MinorChanges,
    #[default]
    #[serde(other)]
    Nothing,
}

/// What a game thinks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thought {
    Move,
    Hint,
    Background,
    #[serde(other)]
    Unknown,
}

/// How a game's background work stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// The game has some, which has not been started.
    Wanted,
    Running,
    #[default]
    #[serde(other)]
    Idle,
}
