//! What a game shows: a tree of plain data that the host lays out, animates and draws.

mod behaviour;
pub(crate) mod data;
mod layout;
mod look;
mod motion;
mod node;
mod paint;
mod shape;
pub(crate) mod space;

pub use behaviour::Role;
pub use layout::{Align, Length};
pub use look::TextSize;
pub use motion::{Easing, Entrance, Looping, Motion};
pub use node::{Fit, Image, Node};
pub use paint::{Color, Paint};
pub use shape::Path;
pub use space::{Camera, Material, Solid};

use crate::Text;

/// All that one seat sees of a game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    #[doc(hidden)]
    pub board: Node,
    #[doc(hidden)]
    pub status: Vec<Node>,
    #[doc(hidden)]
    pub summary: Vec<Node>,
    #[doc(hidden)]
    pub announcement: Option<Text>,
    #[doc(hidden)]
    pub takes_keys: bool,
}

impl Scene {
    /// A scene whose `board` fills the window under the host's bar.
    pub fn new(board: Node) -> Self {
        Self {
            board,
            ..Self::default()
        }
    }

    /// Adds something small, such as a [`Node::stat`], to the bar. About 380 pixels are sure to be free.
    pub fn status(mut self, node: Node) -> Self {
        self.status.push(node);
        self
    }

    /// Adds to the panel that stands beside the board once the game has ended: a column about
    /// 260 pixels wide that scrolls. Its buttons work as the board's do.
    pub fn summary(mut self, node: Node) -> Self {
        self.summary.push(node);
        self
    }

    /// What a screen reader says, once each time it changes: the last move, usually.
    pub fn announce(mut self, text: impl Into<Text>) -> Self {
        self.announcement = Some(text.into());
        self
    }

    /// Sends the arrows, Space and Enter to the game. Without this the host uses them to move among
    /// the pressable nodes and press one, so the game plays by keyboard with no code for it.
    pub fn takes_keys(mut self) -> Self {
        self.takes_keys = true;
        self
    }
}

impl From<Node> for Scene {
    fn from(board: Node) -> Self {
        Self::new(board)
    }
}
