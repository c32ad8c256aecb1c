//! How a node's box and text are painted.

use super::{Align, Color, Node, Paint, Role};
use serde::{Deserialize, Serialize};

/// One of the theme's four type sizes, which follow the player's setting, or an exact one.
/// A bare number is a [`TextSize::Exact`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextSize {
    /// Captions.
    Small,
    /// Running text.
    #[default]
    Body,
    /// The heading of a section.
    Heading,
    /// The title of a screen.
    Title,
    /// Pixels, or canvas units. Text under a canvas needs this.
    Exact(f32),
}

impl From<f32> for TextSize {
    fn from(size: f32) -> Self {
        Self::Exact(size)
    }
}

impl Node {
    /// Fills the box or shape with a [`Color`] or a [`Paint`].
    pub fn fill(self, paint: impl Into<Paint>) -> Self {
        self.with(|props| props.look.fill = Some(paint.into()))
    }

    /// Rounds the corners.
    pub fn radius(self, radius: f32) -> Self {
        self.with(|props| props.look.radius = radius)
    }

    /// Draws a line inside the edge of a box or ellipse, or along a path.
    pub fn border(self, width: f32, color: Color) -> Self {
        self.with(|props| props.look.border = Some((width, color)))
    }

    /// Casts a soft shadow this wide.
    pub fn shadow(self, blur: f32) -> Self {
        self.with(|props| props.look.shadow = blur)
    }

    /// Fades the node and its children, from 1 (solid) to 0.
    pub fn opacity(self, opacity: f32) -> Self {
        self.with(|props| props.look.fade = 1.0 - opacity)
    }

    /// Turns a shape or image clockwise about its centre. Text and children stay upright.
    pub fn rotate(self, degrees: f32) -> Self {
        self.with(|props| props.look.rotation = degrees)
    }

    /// Cuts children off at the edge of the box.
    pub fn clip(self) -> Self {
        self.with(|props| props.look.clip = true)
    }

    /// The theme's raised, rounded surface.
    pub fn card(self) -> Self {
        self.fill(Color::SURFACE)
            .radius(16.0)
            .border(1.0, Color::LINE)
            .shadow(8.0)
    }

    /// The size of this node's text or icon.
    pub fn text_size(self, size: impl Into<super::TextSize>) -> Self {
        self.with(|props| props.font.size = size.into())
    }

    /// The colour of this node's text or icon, and of text under it that sets none.
    pub fn color(self, color: Color) -> Self {
        self.with(|props| props.font.color = Some(color))
    }

    /// Bold text.
    pub fn bold(self) -> Self {
        self.with(|props| props.font.bold = true)
    }

    /// Monospace text.
    pub fn mono(self) -> Self {
        self.with(|props| props.font.mono = true)
    }

    /// Bold text of heading size, which screen readers can jump to.
    pub fn heading(self) -> Self {
        self.text_size(TextSize::Heading).bold().role(Role::Heading)
    }

    /// Where lines of text sit in the box.
    pub fn text_align(self, align: Align) -> Self {
        self.with(|props| props.font.align = Some(align))
    }

    /// Keeps text on one line: it shrinks, and is then cut short.
    pub fn single_line(self) -> Self {
        self.with(|props| props.font.single_line = true)
    }
}
