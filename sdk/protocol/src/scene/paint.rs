//! Colours and gradients.

use crate::wire::is_default;
use serde::{Deserialize, Serialize};

/// A colour: your own, or one of the theme's, which follow light and dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(
    /// `0xRRGGBBAA` in the light theme. A theme colour uses only its alpha.
    #[doc(hidden)]
    pub u32,
    /// The same in the dark theme.
    #[doc(hidden)]
    pub u32,
    /// Which theme colour, or 0. A host that lacks it shows the two values.
    #[doc(hidden)]
    pub u8,
);

impl Color {
    /// The window behind everything.
    pub const BACKGROUND: Self = Self::theme(1);
    /// Cards and bars.
    pub const SURFACE: Self = Self::theme(2);
    /// Wells and tracks, set into a surface.
    pub const SUNKEN: Self = Self::theme(3);
    /// Hairlines.
    pub const LINE: Self = Self::theme(4);
    /// Text.
    pub const TEXT: Self = Self::theme(5);
    /// Secondary text.
    pub const MUTED: Self = Self::theme(6);
    /// The one accent; readable as text on a surface.
    pub const ACCENT: Self = Self::theme(7);
    /// Text on the accent, and on the three colours below.
    pub const ON_ACCENT: Self = Self::theme(8);
    /// Right, won; readable as text on a surface.
    pub const GOOD: Self = Self::theme(9);
    /// Running short; readable as text on a surface.
    pub const WARNING: Self = Self::theme(10);
    /// Wrong, urgent; readable as text on a surface.
    pub const DANGER: Self = Self::theme(11);
    /// White.
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// Black.
    pub const BLACK: Self = Self::rgb(0);

    const fn theme(index: u8) -> Self {
        Self(0x808080ff, 0x808080ff, index)
    }

    /// `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self::themed(rgb, rgb)
    }

    /// One `0xRRGGBB` for the light theme and one for the dark.
    pub const fn themed(light: u32, dark: u32) -> Self {
        Self(light << 8 | 0xff, dark << 8 | 0xff, 0)
    }

    /// The same colour with this opacity, from 0 to 1.
    pub const fn alpha(self, alpha: f32) -> Self {
        let alpha = (alpha * 255.0 + 0.5) as u8 as u32;
        Self(self.0 & !0xff | alpha, self.1 & !0xff | alpha, self.2)
    }
}

/// What fills a shape: a [`Color`] or a gradient.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Paint {
    #[doc(hidden)]
    pub from: Color,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<Color>,
    /// Degrees clockwise from top-to-bottom.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub angle: f32,
    /// Makes the gradient radial about this point, in shares of the box.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "is_default")]
    pub center: Option<(f32, f32)>,
}

impl Paint {
    /// From `top` to `bottom`.
    pub fn vertical(top: Color, bottom: Color) -> Self {
        Self::linear(top, bottom, 0.0)
    }

    /// A gradient turned `degrees` clockwise from top-to-bottom: 90 runs right to left.
    pub fn linear(from: Color, to: Color, degrees: f32) -> Self {
        Self {
            from,
            to: Some(to),
            angle: degrees,
            center: None,
        }
    }

    /// From `inner` at `center` (shares of the box) to `outer` at the farthest side.
    pub fn radial(inner: Color, outer: Color, center: (f32, f32)) -> Self {
        Self {
            from: inner,
            to: Some(outer),
            angle: 0.0,
            center: Some(center),
        }
    }
}

impl From<Color> for Paint {
    fn from(from: Color) -> Self {
        Self {
            from,
            ..Self::default()
        }
    }
}
