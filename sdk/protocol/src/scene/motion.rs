//! How the host animates a node. With reduced motion set, everything jumps to its end.

use super::Node;
use crate::Point;
use serde::{Deserialize, Serialize};

/// How a node with an id moves. Without one, a placed node, a solid or a camera settles into a new
/// place, size, colour, opacity or turn in 160 ms, and appears at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Motion {
    #[doc(hidden)]
    pub duration_ms: u32,
    #[doc(hidden)]
    pub delay_ms: u32,
    #[doc(hidden)]
    pub easing: Easing,
    #[doc(hidden)]
    pub entrance: Entrance,
    /// Where it comes from when it appears, relative to its place.
    #[doc(hidden)]
    pub entrance_offset: Option<Point>,
    #[doc(hidden)]
    pub looping: Looping,
    #[doc(hidden)]
    pub period_ms: u32,
}

impl Default for Motion {
    fn default() -> Self {
        Self::over(160)
    }
}

/// The pace within a transition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Easing {
    /// Even, so that steps join into one walk.
    Linear,
    /// Goes a little too far and comes back.
    Overshoot,
    /// Quick, then settling.
    #[serde(other)]
    Settle,
}

/// How a node appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Entrance {
    /// From transparent.
    Fade,
    /// Growing from its centre.
    Pop,
    /// At once.
    #[serde(other)]
    None,
}

/// Motion that goes on for as long as the node asks for it. It keeps the window drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Looping {
    /// Swells and shrinks a little. It rests after a few beats, so a waiting game costs nothing.
    Pulse,
    /// Still.
    #[serde(other)]
    None,
}

impl Motion {
    /// Changes take `ms` milliseconds; 0 jumps.
    pub const fn over(ms: u32) -> Self {
        Self {
            duration_ms: ms,
            delay_ms: 0,
            easing: Easing::Settle,
            entrance: Entrance::None,
            entrance_offset: None,
            looping: Looping::None,
            period_ms: 0,
        }
    }

    /// Waits before starting.
    pub const fn after(self, delay_ms: u32) -> Self {
        Self { delay_ms, ..self }
    }

    /// Sets the pace.
    pub const fn easing(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }

    /// Sets how the node appears.
    pub const fn enter(self, entrance: Entrance) -> Self {
        Self { entrance, ..self }
    }

    /// The node appears this far from its place and travels there.
    pub const fn enter_from(self, x: f32, y: f32) -> Self {
        Self {
            entrance_offset: Some(Point::new(x, y)),
            ..self
        }
    }

    /// Repeats every `period_ms`.
    pub const fn looping(self, looping: Looping, period_ms: u32) -> Self {
        Self {
            looping,
            period_ms,
            ..self
        }
    }
}

impl Node {
    /// Sets how the node moves. It needs an [id](Self::id).
    pub fn motion(self, motion: Motion) -> Self {
        self.with(|props| props.motion = Some(motion))
    }
}
