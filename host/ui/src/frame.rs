//! The display list: all that a renderer needs to draw one frame, in physical pixels.

use crate::{Bounds, Fonts, Rgba, Space};
use glam::{UVec2, Vec2};
use parlour_protocol::Image;
use std::sync::Arc;

/// One picture of the screen.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The size in pixels; zero while the window is minimised.
    pub size: UVec2,
    /// What shows where nothing is drawn.
    pub backdrop: Rgba,
    /// What to draw, back to front.
    pub items: Vec<Item>,
    /// The fonts that the text was shaped with.
    pub fonts: Fonts,
}

/// A drawing and the outline that it is cut to.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What is drawn.
    pub draw: Draw,
    /// Nothing is drawn outside this.
    pub clip: Clip,
}

/// A rectangle with rounded corners that cuts drawings off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    /// The rectangle, on whole pixels.
    pub bounds: Bounds,
    /// The radius of its corners.
    pub radius: f32,
}

/// The kinds of drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Draw {
    /// A filled outline.
    Shape {
        /// The outline.
        form: Form,
        /// The inside.
        paint: Brush,
        /// The width and colour of a line just inside the outline.
        border: (f32, Rgba),
    },
    /// A blurred outline.
    Shadow {
        /// The outline.
        form: Form,
        /// How far the blur reaches to either side of it.
        blur: f32,
        /// The colour at its darkest.
        color: Rgba,
    },
    /// A picture.
    Image(ImageDraw),
    /// A filled polygon.
    Polygon {
        /// Its corners, in order.
        points: Vec<Vec2>,
        /// The inside.
        paint: Brush,
    },
    /// A line with round joins and ends.
    Stroke(Stroke),
    /// Shaped text.
    Text(TextDraw),
    /// A lit 3D view.
    Space(Arc<Space>),
}

/// A rounded rectangle or an ellipse, turned about its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// Where it lies before it is turned.
    pub bounds: Bounds,
    /// How it is rounded.
    pub corners: Corners,
    /// Radians clockwise.
    pub angle: f32,
}

/// How a [`Form`] is rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Corners {
    /// With arcs of this radius, or of the largest that fits.
    Radius(f32),
    /// Into an ellipse.
    Ellipse,
}

/// What fills a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// One colour.
    Solid(Rgba),
    /// A blend along a line.
    Linear {
        /// Where the first colour is pure.
        start: Vec2,
        /// Where the second is.
        end: Vec2,
        /// The two colours.
        colors: [Rgba; 2],
    },
    /// A blend outwards from a point.
    Radial {
        /// Where the first colour is pure.
        centre: Vec2,
        /// How far across and down the second is.
        reach: Vec2,
        /// The two colours.
        colors: [Rgba; 2],
    },
}

/// A line with round joins and ends, or the shadow of a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// The points that it passes through.
    pub points: Vec<Vec2>,
    /// Whether it returns to the first.
    pub closed: bool,
    /// Its width.
    pub width: f32,
    /// How far its edges fade to either side. A closed line that is blurred fades outwards only.
    pub blur: f32,
    /// Its colour.
    pub color: Rgba,
}

/// A picture in an outline.
#[derive(Clone, Debug, PartialEq)]
pub struct ImageDraw {
    /// The outline.
    pub form: Form,
    /// Which picture.
    pub source: Image,
    /// The part to show, in fractions of the picture.
    pub crop: Bounds,
    /// Whether that part fills the outline, losing its edges, or is fitted inside it.
    pub cover: bool,
    /// The outline's size once animations end, which is the size worth rasterising.
    pub resting_size: Vec2,
    /// From 0 to 1.
    pub opacity: f32,
}

/// Shaped text at a place.
#[derive(Clone, Debug)]
pub struct TextDraw {
    /// The glyphs and their positions.
    pub buffer: Arc<cosmic_text::Buffer>,
    /// Where the buffer lies.
    pub bounds: Bounds,
    /// Pixels for each unit of the buffer.
    pub scale: f32,
    /// The colour.
    pub color: Rgba,
}

impl PartialEq for TextDraw {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.buffer, &other.buffer)
            && (self.bounds, self.scale, self.color) == (other.bounds, other.scale, other.color)
    }
}

impl Form {
    /// An upright rounded rectangle.
    pub fn rounded(bounds: Bounds, radius: f32) -> Self {
        Self {
            bounds,
            corners: Corners::Radius(radius),
            angle: 0.0,
        }
    }

    /// The same outline, further out by `amount`.
    pub fn grow(self, amount: f32) -> Self {
        let corners = match self.corners {
            Corners::Radius(radius) => Corners::Radius((radius + amount).max(0.0)),
            Corners::Ellipse => Corners::Ellipse,
        };
        Self {
            bounds: self.bounds.grow(amount),
            corners,
            angle: self.angle,
        }
    }

    /// The upright rectangle that holds it.
    pub fn extent(self) -> Bounds {
        if self.angle == 0.0 {
            return self.bounds;
        }
        let turn = Vec2::from_angle(self.angle).abs();
        let size = self.bounds.size();
        Bounds::centred(
            self.bounds.centre(),
            size * turn.x + Vec2::new(size.y, size.x) * turn.y,
        )
    }
}

impl Brush {
    /// The colours at its two ends.
    pub fn colors(self) -> [Rgba; 2] {
        match self {
            Self::Solid(color) => [color; 2],
            Self::Linear { colors, .. } | Self::Radial { colors, .. } => colors,
        }
    }

    /// Whether it paints nothing.
    pub fn is_clear(self) -> bool {
        let [from, to] = self.colors();
        from.alpha() <= 0.0 && to.alpha() <= 0.0
    }
}

impl Item {
    /// Whole pixels outside of which the item changes nothing.
    pub fn extent(&self) -> Bounds {
        let extent = match &self.draw {
            Draw::Shape { form, .. } | Draw::Image(ImageDraw { form, .. }) => form.extent(),
            Draw::Shadow { form, blur, .. } => form.extent().grow(*blur),
            Draw::Polygon { points, .. } => Bounds::around(points.iter().copied()).grow(2.0),
            Draw::Stroke(Stroke {
                points,
                width,
                blur,
                ..
            }) => Bounds::around(points.iter().copied()).grow(width / 2.0 + blur + 1.0),
            // Accents and swashes reach a little out of their lines.
            Draw::Text(text) => text
                .bounds
                .grow(text.buffer.metrics().font_size * text.scale * 0.2 + 1.0),
            Draw::Space(space) => space.lens.viewport,
        };
        if extent.is_empty() {
            Bounds::default()
        } else {
            extent.round_out().intersect(self.clip.bounds)
        }
    }
}
