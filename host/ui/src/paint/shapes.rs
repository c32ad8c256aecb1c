//! A node's own box, ellipse, path or image, and how any of them shows hover, press and focus.

use super::{Painter, Touch};
use crate::stage::Spot;
use crate::tree::Element;
use crate::{Bounds, Brush, Corners, Draw, Form, ImageDraw, Rgba, Stroke, inline, layout};
use glam::{Vec2, vec2};
use parlour_protocol::Point;
use parlour_protocol::scene::Fit;
use parlour_protocol::wire::node::{self, Emphasis, Kind, Segment};
use std::time::Duration;

/// The corner radius in the node's units. A widget's is in proportion to its text unless it is set.
pub(crate) fn radius(element: &Element) -> f32 {
    match element.kind() {
        _ if element.props.look.radius > 0.0 => element.props.look.radius,
        Kind::Dialog => 1.25 * element.em,
        _ if element.is_widget() => 0.625 * element.em,
        _ => 0.0,
    }
}

/// The pieces of a path, as straight lines within `bounds`, and whether each is closed.
pub(crate) fn outlines(element: &Element, bounds: Bounds, degrees: f32) -> Vec<(Vec<Vec2>, bool)> {
    let Kind::Path { segments } = element.kind() else {
        return Vec::new();
    };
    let size = element.rect.size();
    let turn = Vec2::from_angle(degrees.to_radians());
    let scale = bounds.size() / size.max(Vec2::splat(1e-9));
    let place = |point: &Point| {
        bounds.centre() + turn.rotate((vec2(point.x, point.y) - size / 2.0) * scale)
    };

    let mut pieces: Vec<(Vec<Vec2>, bool)> = Vec::new();
    for segment in segments {
        // After a close, drawing goes on from that piece's start.
        if let Some((points, true)) = pieces
            .last()
            .filter(|_| !matches!(segment, Segment::Move(_) | Segment::Close))
        {
            pieces.push((vec![points[0]], false));
        }
        match (segment, pieces.last_mut()) {
            (Segment::Move(to), _) | (Segment::Line(to) | Segment::Curve(.., to), None) => {
                pieces.push((vec![place(to)], false))
            }
            (Segment::Line(to), Some((points, _))) => points.push(place(to)),
            (Segment::Curve(first, second, end), Some((points, _))) => {
                let a = points[points.len() - 1];
                let b = place(first);
                let c = place(second);
                let d = place(end);
                // Wang's formula, for an error of about a tenth of a pixel.
                let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
                let steps = ((bend * 6.0).sqrt().ceil() as usize).clamp(1, 48);
                points.extend((1..=steps).map(|step| {
                    let t = step as f32 / steps as f32;
                    let middle = b.lerp(c, t);
                    a.lerp(b, t)
                        .lerp(middle, t)
                        .lerp(middle.lerp(c.lerp(d, t), t), t)
                }));
            }
            (Segment::Close, Some((_, closed))) => *closed = true,
            (Segment::Close, None) => {}
        }
    }
    pieces
}

fn brush(element: &Element, spot: &Spot, bounds: Bounds) -> Brush {
    let colors = spot.pose.fill.map(|color| color.fade(spot.pose.opacity));
    let size = bounds.size();
    match element.props.look.fill.filter(|_| colors[0] != colors[1]) {
        None => Brush::Solid(colors[0]),
        Some(paint) => match paint.center.map(Vec2::from) {
            Some(share) => Brush::Radial {
                centre: bounds.min + share * size,
                reach: share.max(1.0 - share) * size,
                colors,
            },
            None => {
                let direction = Vec2::from_angle((paint.angle + spot.pose.rotation).to_radians())
                    .rotate(Vec2::Y);
                let half = direction
                    * Vec2::from_angle(paint.angle.to_radians())
                        .rotate(Vec2::Y)
                        .abs()
                        .dot(size)
                    / 2.0;
                Brush::Linear {
                    start: bounds.centre() - half,
                    end: bounds.centre() + half,
                    colors,
                }
            }
        },
    }
}

/// Whether it is a cut-out picture with no box of its own, which a tint would give away.
fn is_sprite(element: &Element) -> bool {
    let look = &element.props.look;
    matches!(element.kind(), Kind::Image { fit: Fit::Contain, crop: None, frames, .. } if layout::picture_aspect(frames, None).is_none())
        && look.fill.is_none()
        && look.border.is_none()
}

impl Painter<'_> {
    /// The node's outline in physical pixels.
    pub(super) fn form(&self, element: &Element, spot: &Spot) -> Form {
        let mut bounds = spot.bounds;
        let radius = radius(element) * spot.zoom;
        if let Kind::Image {
            frames,
            crop,
            fit: Fit::Contain,
            ..
        } = element.kind()
            && let Some(aspect) =
                layout::picture_aspect(frames, *crop).filter(|_| element.props.look.fill.is_none())
        {
            bounds = layout::inscribe(bounds, aspect);
        }
        let round = match element.kind() {
            Kind::Ellipse => true,
            Kind::Solid { solid } => solid.form == node::Form::Sphere,
            _ => radius * 2.0 >= bounds.size().max_element() - 0.01,
        };
        let angle = (spot.pose.rotation % 360.0).to_radians();
        // Snapping would make a circle oval, and a moving sprite shiver.
        let exact = round || angle != 0.0 || spot.moving && is_sprite(element);
        Form {
            bounds: if exact {
                self.pen.scaled(bounds)
            } else {
                self.pen.snap(bounds)
            },
            corners: if round {
                Corners::Ellipse
            } else {
                Corners::Radius(radius * self.pen.scale)
            },
            angle,
        }
    }

    fn pieces(&self, element: &Element, spot: &Spot) -> Vec<(Vec<Vec2>, bool)> {
        outlines(element, self.pen.scaled(spot.bounds), spot.pose.rotation)
    }

    fn border(&self, element: &Element, spot: &Spot) -> (f32, Rgba) {
        let width = match element.props.look.border {
            Some((0.0, _)) if element.is_widget() || element.is_dialog() => {
                self.pen.line_width(1.0)
            }
            Some((width, _)) if width > 0.0 && element.in_canvas => {
                (width * spot.zoom * self.pen.scale).max(1.0)
            }
            Some((width, _)) if width > 0.0 => self.pen.line_width(width * spot.zoom),
            _ => 0.0,
        };
        if !self.ui.style.high_contrast || element.in_canvas {
            return (width, spot.pose.border.fade(spot.pose.opacity));
        }
        // Shadows and tints no longer tell a control or a card from what it lies on.
        let look = &element.props.look;
        let is_edged =
            element.props.is_control() && spot.pose.fill[0].alpha() > 0.0 || look.shadow > 0.0;
        let own = spot.pose.border;
        let color = match own.alpha() > 0.0 && width > 0.0 {
            true => own.fade(1.0 / own.alpha()),
            false if is_edged && spot.pose.fill[0].contrast(self.palette.surface) < 3.0 => {
                self.palette.line
            }
            false => return Default::default(),
        };
        let least = if element.props.is_control() { 2.0 } else { 1.0 };
        (
            width.max(self.pen.line_width(least)),
            color.fade(spot.pose.opacity),
        )
    }

    /// Whether the border must be drawn over the content, which would otherwise cover it.
    fn is_framed(element: &Element) -> bool {
        element.props.look.clip
            || element.overflow > 0.0
            || matches!(
                element.kind(),
                Kind::Image { .. } | Kind::Canvas { .. } | Kind::Space { .. }
            )
    }

    /// What lies under the node's content: its shadow and its fill.
    pub(super) fn body(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let look = &element.props.look;
        let bare = look.fill.is_none() && look.border.is_none() && look.shadow == 0.0;
        if bare && spot.pose.fill[0].alpha() == 0.0 && touch.hover == 0.0 {
            return;
        }
        if matches!(element.kind(), Kind::Path { .. }) {
            return self.path(element, spot);
        }
        let form = self.form(element, spot);
        let height = match element.kind() {
            _ if look.shadow > 0.0 => look.shadow,
            Kind::Dialog => 2.0 * element.em,
            Kind::Button {
                emphasis: Emphasis::Primary | Emphasis::Normal,
                ..
            } if !element.disabled => 0.125 * element.em,
            _ => 0.0,
        };
        if height > 0.0 {
            let lift = if touch.pressed {
                0.5
            } else {
                1.0 + 0.6 * touch.hover
            };
            let blur = height * lift * spot.zoom * self.pen.scale;
            let cast = Form {
                bounds: form.bounds.shift(vec2(0.0, blur * 0.4)),
                ..form
            }
            .grow(-blur * 0.15);
            self.pen.shadow(
                cast,
                blur * 1.15,
                self.palette
                    .shadow
                    .fade(spot.pose.opacity * spot.pose.opacity),
            );
        }
        let border = if Self::is_framed(element) {
            Default::default()
        } else {
            self.border(element, spot)
        };
        self.pen
            .shape(form, brush(element, spot, form.bounds), border);
        if !Self::tints_over(element) {
            self.tint(element, spot, touch);
        }
    }

    fn path(&mut self, element: &Element, spot: &Spot) {
        let paint = brush(element, spot, self.pen.scaled(spot.bounds));
        let pixels = spot.zoom * self.pen.scale;
        let width = element.props.look.border.map_or(0.0, |border| border.0) * pixels;
        let pieces = self.pieces(element, spot);
        let blur = element.props.look.shadow * pixels;
        for (points, closed) in pieces.iter().filter(|_| blur > 0.0) {
            let points = points
                .iter()
                .map(|point| *point + vec2(0.0, blur * 0.4))
                .collect();
            let color = self.palette.shadow.fade(spot.pose.opacity);
            self.pen.push(Draw::Stroke(Stroke {
                points,
                closed: *closed && !paint.is_clear(),
                width,
                blur,
                color,
            }));
        }
        for (points, _) in pieces.iter().filter(|_| !paint.is_clear()) {
            self.pen.push(Draw::Polygon {
                points: points.clone(),
                paint,
            });
        }
        for (points, closed) in pieces {
            self.pen.stroke(
                points,
                closed,
                width,
                spot.pose.border.fade(spot.pose.opacity),
            );
        }
    }

    pub(super) fn image(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let Kind::Image {
            frames,
            frame_ms,
            crop,
            fit,
        } = element.kind()
        else {
            return;
        };
        let mut shown = 0;
        if frames.len() > 1 && *frame_ms > 0 && !self.ui.style.reduced_motion {
            let count = self.ui.now.as_millis() as u64 / u64::from(*frame_ms);
            shown = (count % frames.len() as u64) as usize;
            self.wake_at(Duration::from_millis((count + 1) * u64::from(*frame_ms)));
        }
        let mut form = self.form(element, spot);
        let resting_size = match spot.moving {
            true => {
                form.bounds.size() * element.rect.size() * element.zoom
                    / spot.bounds.size().max(Vec2::splat(1e-3))
            }
            false => form.bounds.size(),
        };
        if is_sprite(element) {
            let holder = element
                .parent
                .map(|parent| &self.ui.tree[parent])
                .filter(|parent| parent.props.look.fill.is_none());
            let touch = holder
                .filter(|_| touch.hover == 0.0)
                .map_or(touch, |parent| self.touch(parent));
            let swell = if self.carried.is_some() {
                0.08
            } else if touch.pressed {
                -0.03
            } else {
                0.06 * touch.hover
            };
            form.bounds = Bounds::centred(form.bounds.centre(), form.bounds.size() * (1.0 + swell));
        }
        // The frames that are not showing are listed too, unseen, so that they are loaded in time.
        for (index, source) in frames
            .iter()
            .enumerate()
            .filter(|(index, _)| *index == shown || *index < 16)
        {
            self.pen.push(Draw::Image(ImageDraw {
                form,
                source: inline::inked(source, spot.pose.ink),
                crop: crop.map_or(Bounds::UNIT, layout::bounds),
                cover: *fit == Fit::Cover,
                resting_size,
                opacity: if index == shown {
                    spot.pose.opacity
                } else {
                    0.0
                },
            }));
        }
    }

    /// What lies over the node's content: a frame, and the tint of hover or press.
    pub(super) fn finish(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        if element.props.look.border.is_some() && Self::is_framed(element) {
            let (width, color) = self.border(element, spot);
            self.pen.outline(self.form(element, spot), width, color);
        }
        if Self::tints_over(element) {
            self.tint(element, spot, touch);
        }
        if touch.hover > 0.0
            && element.props.behaviour.drop_target
            && self.ui.pointer.dragged().is_some()
        {
            self.ring(element, spot, touch.hover);
        }
    }

    /// A piece's children may cover it, so its tint goes over them; a widget's goes under its text.
    fn tints_over(element: &Element) -> bool {
        let look = &element.props.look;
        let has_box =
            look.fill.is_some() || look.clip || look.shadow > 0.0 || look.border.is_some();
        !element.is_widget()
            && (has_box || matches!(element.kind(), Kind::Image { .. } | Kind::Path { .. }))
    }

    fn tint(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let shows_it_otherwise = matches!(
            element.kind(),
            Kind::Toggle | Kind::Slider { .. } | Kind::Field { .. }
        );
        if touch.hover == 0.0 || shows_it_otherwise || is_sprite(element) {
            return;
        }
        let fill = spot.pose.fill[0].mix(spot.pose.fill[1], 0.5);
        let pale = if fill.alpha() > 0.5 {
            fill.luminance() > 0.5
        } else {
            !self.ui.style.dark && !Self::tints_over(element)
        };
        let color = match (pale, touch.pressed) {
            (true, false) => self.palette.accent.mix(Rgba::BLACK, 0.2).fade(0.075),
            (true, true) => self.palette.accent.mix(Rgba::BLACK, 0.4).fade(0.16),
            (false, false) => Rgba::WHITE.fade(if fill.luminance() < 0.05 && fill.alpha() > 0.5 {
                0.06
            } else {
                0.11
            }),
            (false, true) => Rgba::BLACK.fade(0.16),
        };
        let color = color.fade(if touch.pressed { 1.0 } else { touch.hover } * spot.pose.opacity);
        if matches!(element.kind(), Kind::Path { .. }) {
            for (points, _) in self.pieces(element, spot) {
                self.pen.push(Draw::Polygon {
                    points,
                    paint: Brush::Solid(color.fade(1.6)),
                });
            }
        } else {
            self.pen.fill(self.soft_form(element, spot), color);
        }
    }

    /// The outline, rounded a little if the node draws no box whose corners it must follow.
    fn soft_form(&self, element: &Element, spot: &Spot) -> Form {
        let form = self.form(element, spot);
        let boxless = !Self::tints_over(element) || is_sprite(element);
        match form.corners {
            Corners::Radius(0.0) if boxless => Form {
                corners: Corners::Radius(8.0 * self.pen.scale),
                ..form
            },
            _ => form,
        }
    }

    /// The accent round a node, on a pale halo so that it shows on any board.
    pub(super) fn ring(&mut self, element: &Element, spot: &Spot, strength: f32) {
        let width = self.pen.line_width(if self.ui.style.high_contrast {
            3.0
        } else {
            2.0
        });
        let accent = self.palette.accent.fade(strength);
        let halo = self.palette.surface.fade(strength * 0.9);
        if matches!(element.kind(), Kind::Path { .. }) {
            for (points, closed) in self.pieces(element, spot) {
                self.pen.stroke(points.clone(), closed, width * 3.0, halo);
                self.pen.stroke(points, closed, width * 1.5, accent);
            }
        } else {
            let form = self.soft_form(element, spot).grow(width * 2.0);
            self.pen.outline(form, width * 2.0, halo);
            self.pen.outline(form, width, accent);
        }
    }
}
