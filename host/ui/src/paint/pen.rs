//! Adds items to the display list, leaving out those that would show nothing.

use crate::text::{Block, EM, stepped};
use crate::{Bounds, Brush, Clip, Draw, Form, Item, Rgba, Stroke, TextDraw};
use glam::Vec2;

pub(super) struct Pen {
    pub items: Vec<Item>,
    /// Physical pixels for each logical one.
    pub scale: f32,
    pub clip: Clip,
}

impl Pen {
    pub fn new(scale: f32) -> Self {
        Self {
            items: Vec::new(),
            scale,
            clip: Clip {
                bounds: Bounds::default(),
                radius: 0.0,
            },
        }
    }

    pub fn clip_to(&mut self, logical: Clip) {
        self.clip = Clip {
            bounds: self.scaled(logical.bounds).round(),
            radius: logical.radius * self.scale,
        };
    }

    /// Logical to physical.
    pub fn scaled(&self, logical: Bounds) -> Bounds {
        logical.scale(self.scale)
    }

    /// Logical to whole physical pixels, so that edges are crisp and neighbours leave no seam.
    pub fn snap(&self, logical: Bounds) -> Bounds {
        // Two edges that are meant to meet must not fall either side of a half by rounding error.
        let snapped = self.scaled(logical).shift(Vec2::splat(0.01)).round();
        if logical.is_empty() {
            logical
        } else {
            Bounds {
                max: snapped.max.max(snapped.min + 1.0),
                ..snapped
            }
        }
    }

    /// A logical width as a whole number of pixels, and at least one.
    pub fn line_width(&self, logical: f32) -> f32 {
        (logical * self.scale).round().max(1.0)
    }

    pub fn push(&mut self, draw: Draw) {
        let item = Item {
            draw,
            clip: self.clip,
        };
        if !item.extent().is_empty() {
            self.items.push(item);
        }
    }

    pub fn shape(&mut self, form: Form, paint: Brush, border: (f32, Rgba)) {
        if !paint.is_clear() || border.0 * border.1.alpha() > 0.0 {
            self.push(Draw::Shape {
                form,
                paint,
                border,
            });
        }
    }

    pub fn fill(&mut self, form: Form, color: Rgba) {
        self.shape(form, Brush::Solid(color), Default::default());
    }

    pub fn outline(&mut self, form: Form, width: f32, color: Rgba) {
        self.shape(form, Brush::Solid(Rgba::CLEAR), (width, color));
    }

    pub fn shadow(&mut self, form: Form, blur: f32, color: Rgba) {
        if color.alpha() > 0.0 && !form.bounds.is_empty() {
            self.push(Draw::Shadow { form, blur, color });
        }
    }

    pub fn stroke(&mut self, points: Vec<Vec2>, closed: bool, width: f32, color: Rgba) {
        if width * color.alpha() > 0.0 {
            self.push(Draw::Stroke(Stroke {
                points,
                closed,
                width,
                blur: 0.0,
                color,
            }));
        }
    }

    /// Sets text of size `em` in `room`, both logical. `align` shares out the spare room.
    pub fn text(&mut self, block: &Block, em: f32, room: Bounds, align: Vec2, color: Rgba) {
        let em = stepped(em * self.scale);
        if em >= 2.0 && color.alpha() > 0.0 {
            let room = self.scaled(room);
            let size = block.extent * em;
            let corner = room.min + (room.size() - size) * align;
            // The baseline is rounded once, as a whole, or text would sit up to a pixel off centre.
            let baseline = block
                .buffer
                .layout_runs()
                .next()
                .map_or(0.0, |run| run.line_y / EM * em);
            // Starting on a whole pixel lets text that slides keep the same glyphs.
            let corner = Vec2::new(
                corner.x.round(),
                (corner.y + baseline).round() - baseline.round(),
            );
            let bounds = Bounds::new(corner, size);
            self.push(Draw::Text(TextDraw {
                buffer: block.buffer.clone(),
                bounds,
                scale: em / EM,
                color,
            }));
        }
    }
}
