//! What the player does, as it reaches a game.

use crate::Point;
use crate::quiz::Response;
use serde::{Deserialize, Serialize};

/// Input for `Game::input`. An `id` is that of a node in the last scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// A pressable node was clicked, or activated by keyboard or screen reader.
    Click { id: String },
    /// Follows the second [`Click`](Self::Click) of a quick pair on one node.
    DoubleClick { id: String },
    /// A pressable node was clicked with the other button.
    RightClick { id: String },
    /// The draggable node `id` was let go, over the drop target `target` or over none.
    Drop { id: String, target: Option<String> },
    /// The text in a field changed.
    Edit { id: String, text: String },
    /// Enter was pressed in a field, or Ctrl+Enter in one of [several lines](crate::Node::lines).
    Submit { id: String, text: String },
    /// A slider was moved.
    Slide { id: String, value: f32 },
    /// The pointer acted on a node that [tracks it](crate::Node::tracks_pointer). `at` is in canvas
    /// units for a canvas, else in pixels from the node's corner; `by` is the way since the last event.
    Pointer {
        id: String,
        phase: Phase,
        at: Point,
        by: Point,
    },
    /// The wheel turned over a node that tracks the pointer; positive is away from the player.
    Wheel { id: String, notches: f32 },
    /// A key went down. The keyboard's own repeats have `repeat` set.
    KeyDown { key: Key, repeat: bool },
    /// A key came up. All do when the window loses focus or the game is paused.
    KeyUp { key: Key },
    /// Text was typed while no field had focus.
    Typed { text: String },
    /// The time asked for by `Game::timer` has come.
    Timer,
    /// The player answered the [question](crate::Node::question) `id`, and the host has marked it.
    Answered { id: String, response: Response },
    /// Something from a newer host. Games are not shown these.
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}

impl Event {
    /// The id of the node, if this is a [`Click`](Self::Click).
    pub fn clicked(&self) -> Option<&str> {
        match self {
            Self::Click { id } => Some(id),
            _ => None,
        }
    }

    /// The key, if this is a [`KeyDown`](Self::KeyDown) and no repeat.
    pub fn pressed(&self) -> Option<Key> {
        match self {
            Self::KeyDown { key, repeat: false } => Some(*key),
            _ => None,
        }
    }

    /// The id of the node that the event is about, if any.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Click { id }
            | Self::DoubleClick { id }
            | Self::RightClick { id }
            | Self::Drop { id, .. }
            | Self::Edit { id, .. }
            | Self::Submit { id, .. }
            | Self::Slide { id, .. }
            | Self::Pointer { id, .. }
            | Self::Answered { id, .. }
            | Self::Wheel { id, .. } => Some(id),
            _ => None,
        }
    }
}

/// What follows `prefix` in a node's id: `parse_id("tile-5", "tile-")` is `Some(5)`.
pub fn parse_id<T: std::str::FromStr>(id: &str, prefix: &str) -> Option<T> {
    id.strip_prefix(prefix)?.parse().ok()
}

/// What the pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// The button went down.
    Press,
    /// It moved with the button down, also outside the node.
    Drag,
    /// The button came up.
    Release,
    /// It moved with no button down.
    #[serde(other)]
    Move,
}

/// A key, by what it means on any layout. The host keeps Tab, Escape, the F-keys and Ctrl chords.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the keys explain themselves")]
pub enum Key {
    /// A lower-case Latin letter, a digit or a sign. On a Cyrillic layout it is the letter at
    /// that place on a US keyboard; the digit row and the keypad always give digits.
    Char(char),
    Space,
    Enter,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    #[doc(hidden)]
    Tab,
    #[doc(hidden)]
    Escape,
    #[doc(hidden)]
    F(u8),
    #[doc(hidden)]
    Unknown,
}

const NAMED: [(&str, Key); 14] = [
    ("Space", Key::Space),
    ("Enter", Key::Enter),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Tab", Key::Tab),
    ("Escape", Key::Escape),
];

impl Key {
    /// The digit on the key.
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Char(c) => c.to_digit(10).map(|digit| digit as u8),
            _ => None,
        }
    }

    /// The step across and down that an arrow key, or one of WASD, stands for.
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Self::Up | Self::Char('w') => Some((0, -1)),
            Self::Down | Self::Char('s') => Some((0, 1)),
            Self::Left | Self::Char('a') => Some((-1, 0)),
            Self::Right | Self::Char('d') => Some((1, 0)),
            _ => None,
        }
    }
}

/// Reads a name such as `a`, `1`, `Space` or `F2`, in any case.
impl From<String> for Key {
    fn from(name: String) -> Self {
        let lower = name.to_lowercase();
        let mut chars = lower.chars();
        if let (Some(c), None) = (chars.next(), chars.next()) {
            return if c == ' ' { Self::Space } else { Self::Char(c) };
        }
        if let Some(number @ 1..=24) = lower.strip_prefix('f').and_then(|n| n.parse().ok()) {
            return Self::F(number);
        }
        NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .map_or(Self::Unknown, |named| named.1)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        match key {
            Key::Char(c) => c.into(),
            Key::F(number) => format!("F{number}"),
            _ => NAMED
                .iter()
                .find(|named| named.1 == key)
                .map_or("Unknown", |named| named.0)
                .into(),
        }
    }
}
