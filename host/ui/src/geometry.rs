//! Rectangles and colours as the engine and the renderer compute with them.

use glam::{Vec2, vec2};

/// An upright rectangle, by its corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Bounds {
    /// From the origin to (1, 1).
    pub const UNIT: Self = Self {
        min: Vec2::ZERO,
        max: Vec2::ONE,
    };

    /// From the top left corner and the size.
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self {
            min,
            max: min + size,
        }
    }

    /// From the centre and the size.
    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    /// The smallest rectangle that holds all the points; empty if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        points
            .into_iter()
            .map(|p| Self { min: p, max: p })
            .reduce(Self::union)
            .unwrap_or_default()
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Zero when empty.
    pub fn area(self) -> f32 {
        if self.is_empty() {
            0.0
        } else {
            self.size().element_product()
        }
    }

    /// Whether it covers nothing. One with a NaN in it does not.
    pub fn is_empty(self) -> bool {
        !(self.min.x < self.max.x && self.min.y < self.max.y)
    }

    /// Whether the point is inside; the top and left edges are.
    pub fn contains(self, p: Vec2) -> bool {
        p.x >= self.min.x && p.y >= self.min.y && p.x < self.max.x && p.y < self.max.y
    }

    /// Whether all of `other` is inside.
    pub fn covers(self, other: Self) -> bool {
        self.min.x <= other.min.x
            && self.min.y <= other.min.y
            && self.max.x >= other.max.x
            && self.max.y >= other.max.y
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// The part in both, which may be empty.
    pub fn intersect(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// Larger by `amount` on every side; smaller if that is negative.
    pub fn grow(self, amount: f32) -> Self {
        Self {
            min: self.min - amount,
            max: self.max + amount,
        }
    }

    /// Moved by `offset`.
    pub fn shift(self, offset: Vec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    /// Scaled about the origin.
    pub fn scale(self, factor: f32) -> Self {
        Self {
            min: self.min * factor,
            max: self.max * factor,
        }
    }

    /// Empty if it is too far out to compute with, as nested canvases or shapes can make it.
    pub(crate) fn sane(self) -> Self {
        let near = |corner: Vec2| corner.abs().cmplt(Vec2::splat(1e9)).all();
        if near(self.min) && near(self.max) {
            self
        } else {
            Self::default()
        }
    }

    /// Grown to whole numbers.
    pub fn round_out(self) -> Self {
        Self {
            min: self.min.floor(),
            max: self.max.ceil(),
        }
    }

    /// Shrunk to whole numbers.
    pub fn round_in(self) -> Self {
        Self {
            min: self.min.ceil(),
            max: self.max.floor(),
        }
    }

    /// With each edge at the nearest whole number.
    pub fn round(self) -> Self {
        Self {
            min: self.min.round(),
            max: self.max.round(),
        }
    }

    /// The fraction `t` of the way to `other`.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        Self {
            min: self.min.lerp(other.min, t),
            max: self.max.lerp(other.max, t),
        }
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.min,
            vec2(self.max.x, self.min.y),
            self.max,
            vec2(self.min.x, self.max.y),
        ]
    }

    /// What is left when `hole` is cut out: up to four rectangles.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = self.intersect(hole);
        let parts = if hole.is_empty() {
            [self, Self::default(), Self::default(), Self::default()]
        } else {
            [
                Self {
                    min: self.min,
                    max: vec2(self.max.x, hole.min.y),
                },
                Self {
                    min: vec2(self.min.x, hole.max.y),
                    max: self.max,
                },
                Self {
                    min: vec2(self.min.x, hole.min.y),
                    max: vec2(hole.min.x, hole.max.y),
                },
                Self {
                    min: vec2(hole.max.x, hole.min.y),
                    max: vec2(self.max.x, hole.max.y),
                },
            ]
        };
        parts.into_iter().filter(|part| !part.is_empty())
    }
}

/// An sRGB colour with straight alpha, each part from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba(pub [f32; 4]);

impl Rgba {
    /// No colour at all.
    pub const CLEAR: Self = Self([0.0; 4]);
    /// Opaque white.
    pub const WHITE: Self = Self([1.0; 4]);
    /// Opaque black.
    pub const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);

    /// From red, green, blue and alpha bytes.
    pub fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(bytes.map(|byte| f32::from(byte) / 255.0))
    }

    /// As red, green, blue and alpha bytes.
    pub fn to_bytes(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        let byte = |part: f32| (part * 255.0 + 0.5) as u8;
        [byte(r), byte(g), byte(b), byte(a)]
    }

    /// How opaque it is.
    pub fn alpha(self) -> f32 {
        self.0[3]
    }

    /// With its alpha multiplied by `opacity`.
    pub fn fade(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, a * opacity])
    }

    /// With red, green and blue multiplied by alpha, as blending wants them.
    pub fn premultiplied(self) -> Self {
        let [r, g, b, a] = self.0;
        Self([r * a, g * a, b * a, a])
    }

    /// The fraction `t` of the way to `other`. A clear end lends no hue.
    pub fn mix(self, other: Self, t: f32) -> Self {
        if t <= 0.0 || self == other {
            return self;
        }
        if t >= 1.0 {
            return other;
        }
        let from = self.alpha() * (1.0 - t);
        let to = other.alpha() * t;
        let alpha = from + to;
        let part = |i: usize| (self.0[i] * from + other.0[i] * to) / alpha.max(1e-6);
        Self([part(0), part(1), part(2), alpha])
    }

    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f32 {
        let linear = |c: f32| {
            if c <= 0.04045 {
                c / 12.92
            } else {
                ((c + 0.055) / 1.055).powf(2.4)
            }
        };
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let a = self.luminance() + 0.05;
        let b = other.luminance() + 0.05;
        a.max(b) / a.min(b)
    }
}
