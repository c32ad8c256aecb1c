//! Where a node goes and how large it is.

use super::Node;
use crate::Rect;
use serde::{Deserialize, Serialize};

/// A width or height. A bare number is a [`Length::Fixed`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Length {
    /// Pixels, or canvas units.
    Fixed(f32),
    /// A share of the parent, from 0 to 1.
    Share(f32),
    /// As the content and the parent decide.
    #[default]
    Auto,
}

impl From<f32> for Length {
    fn from(length: f32) -> Self {
        Self::Fixed(length)
    }
}

/// Where children, or lines of text, sit in spare room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Align {
    /// In the middle.
    Center,
    /// At the right or the bottom.
    End,
    /// Filling it.
    Stretch,
    /// At the left or the top.
    #[serde(other)]
    Start,
}

impl Node {
    /// Takes the node out of the flow and puts it here: in a canvas's coordinates when it is that
    /// canvas's child, and otherwise measured from its parent's top left corner.
    pub fn at(self, x: f32, y: f32, w: f32, h: f32) -> Self {
        self.with(|props| props.layout.at = Some(Rect::new(x, y, w, h)))
    }

    /// Like [`at`](Self::at), with the node's centre at `x`, `y`.
    pub fn around(self, x: f32, y: f32, w: f32, h: f32) -> Self {
        self.at(x - w / 2.0, y - h / 2.0, w, h)
    }

    /// Sets the width.
    pub fn width(self, width: impl Into<Length>) -> Self {
        self.with(|props| props.layout.width = width.into())
    }

    /// Sets the height.
    pub fn height(self, height: impl Into<Length>) -> Self {
        self.with(|props| props.layout.height = height.into())
    }

    /// Sets the width and the height.
    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Takes the parent's whole width, but no more than `width`.
    pub fn up_to(self, width: f32) -> Self {
        self.width(Length::Share(1.0))
            .with(|props| props.layout.max_width = Some(width))
    }

    /// Keeps the node at least this tall.
    pub fn min_height(self, height: f32) -> Self {
        self.with(|props| props.layout.min_height = Some(height))
    }

    /// Keeps width over height at `ratio`.
    pub fn aspect(self, ratio: f32) -> Self {
        self.with(|props| props.layout.aspect = Some(ratio))
    }

    /// Takes this share of the room that is left in a row or column.
    pub fn grow(self, share: f32) -> Self {
        self.with(|props| props.layout.grow = share)
    }

    /// Room between the edge and the children, all round.
    pub fn padding(self, all: f32) -> Self {
        self.padding_xy(all, all)
    }

    /// Room at the left and right, and at the top and bottom.
    pub fn padding_xy(self, x: f32, y: f32) -> Self {
        self.with(|props| props.layout.padding = [y, x, y, x])
    }

    /// Room between children.
    pub fn gap(self, gap: f32) -> Self {
        self.with(|props| props.layout.gap = gap)
    }

    /// Where children sit across a row or column, or horizontally in a stack.
    /// A row centres them unless told otherwise; the others stretch them.
    pub fn align(self, align: Align) -> Self {
        self.with(|props| props.layout.align = Some(align))
    }

    /// Where children sit along a row or column, or vertically in a stack.
    pub fn justify(self, justify: Align) -> Self {
        self.with(|props| props.layout.justify = Some(justify))
    }

    /// Centres the children both ways, or the lines of a text.
    pub fn centered(self) -> Self {
        self.align(Align::Center)
            .justify(Align::Center)
            .text_align(Align::Center)
    }

    /// Lets a row continue on further lines.
    pub fn wrap(self) -> Self {
        self.with(|props| props.layout.wrap = true)
    }
}
