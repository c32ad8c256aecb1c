//! The marks that make a widget: a choice's dot, a switch, a slider, a bar, a spinner.

use super::{Painter, Touch};
use crate::motion::cycle;
use crate::stage::Spot;
use crate::tree::{CHOICE_MARK, Element, SWITCH};
use crate::{Bounds, Brush, Form, Rgba, layout};
use glam::{Vec2, vec2};
use parlour_protocol::wire::node::Kind;
use std::f32::consts::TAU;
use std::time::Duration;

/// The width of a slider's knob, in ems.
const KNOB: f32 = 1.25;
const SPINNER_TURN: Duration = Duration::from_millis(900);

/// The line along which a slider's knob runs.
pub(crate) fn slider_rail(element: &Element, spot: &Spot) -> Bounds {
    let em = element.em * spot.zoom;
    Bounds::centred(
        spot.bounds.centre(),
        vec2(spot.bounds.size().x - KNOB * em, 0.375 * em),
    )
}

fn pill(bounds: Bounds) -> Form {
    Form::rounded(bounds, f32::MAX)
}

impl Painter<'_> {
    pub(super) fn widget(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        match *element.kind() {
            Kind::Choice => self.choice(element, spot, touch),
            Kind::Toggle => self.switch(element, spot, touch),
            Kind::Slider { position } => self.slider(element, spot, touch, position),
            Kind::Progress { done: Some(_) } => self.bar(element, spot),
            Kind::Progress { done: None } => self.spinner(element, spot),
            Kind::Field { .. } => self.field(element, spot, touch),
            _ => {}
        }
    }

    fn disc(&self, centre: Vec2, width: f32) -> Form {
        pill(Bounds::centred(
            centre * self.pen.scale,
            Vec2::splat(width * self.pen.scale),
        ))
    }

    /// The colour of an empty track.
    fn groove(&self) -> Rgba {
        match self.ui.style.high_contrast {
            true => self.palette.line.mix(self.palette.surface, 0.2),
            false => self.palette.line.mix(self.palette.muted, 0.2),
        }
    }

    /// The accent, unless the node has a colour of its own.
    fn highlight(&self, element: &Element, spot: &Spot) -> Rgba {
        if element.props.font.color.is_some() {
            spot.pose.ink
        } else {
            self.palette.accent
        }
        .fade(spot.pose.opacity)
    }

    fn choice(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let em = element.em * spot.zoom;
        let chosen = spot.pose.values[0].clamp(0.0, 1.0);
        let opacity = spot.pose.opacity;
        // The scene's own border, such as green for a right answer, colours the mark too.
        let own_border = element
            .props
            .look
            .border
            .is_some_and(|(width, _)| width > 0.0);
        let accent = if own_border {
            spot.pose.border
        } else {
            self.palette.accent
        }
        .fade(opacity);
        let border = (self.pen.line_width(1.5), accent.fade(chosen));
        self.pen.shape(
            self.form(element, spot),
            Brush::Solid(accent.fade(0.07 * chosen)),
            border,
        );

        let left = layout::padding(element)[3] * spot.zoom - (0.625 + CHOICE_MARK / 2.0) * em;
        let centre = vec2(spot.bounds.min.x + left, spot.bounds.centre().y);
        let rim = self
            .palette
            .muted
            .fade(0.75 * opacity)
            .mix(accent, chosen.max(touch.hover));
        self.pen.outline(
            self.disc(centre, CHOICE_MARK * em),
            0.11 * em * self.pen.scale,
            rim,
        );
        self.pen.fill(self.disc(centre, 0.65 * em * chosen), accent);
    }

    fn knob(&mut self, centre: Vec2, width: f32, color: Rgba, rim: Rgba) {
        let shadow = self.disc(centre + vec2(0.0, width * 0.06), width);
        self.pen.shadow(
            shadow,
            width * 0.14 * self.pen.scale,
            self.palette.shadow.fade(color.alpha()),
        );
        self.pen.shape(
            self.disc(centre, width),
            Brush::Solid(color),
            (width * 0.11 * self.pen.scale, rim),
        );
    }

    fn switch(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let em = element.em * spot.zoom;
        let on = spot.pose.values[0].clamp(0.0, 1.0);
        let opacity = spot.pose.opacity;
        let size = Vec2::from(SWITCH) * em;
        let left = spot.bounds.max.x - layout::padding(element)[1] * spot.zoom + 0.75 * em;
        let track = self.pen.snap(Bounds::new(
            vec2(left, spot.bounds.centre().y - size.y / 2.0),
            size,
        ));
        let color = self
            .palette
            .line
            .mix(self.palette.muted, 0.5)
            .mix(self.palette.accent, on);
        self.pen.fill(
            pill(track.grow(0.25 * em * self.pen.scale)),
            color.fade(0.22 * touch.hover * opacity),
        );
        self.pen.fill(pill(track), color.fade(opacity));

        let track = track.scale(1.0 / self.pen.scale);
        let centre = track.centre() + vec2((on - 0.5) * (track.size().x - track.size().y), 0.0);
        let width = track.size().y - em * if touch.pressed { 0.25 } else { 0.375 };
        let pale = if self.ui.style.dark && !self.ui.style.high_contrast {
            self.palette.text
        } else {
            self.palette.surface
        };
        self.knob(
            centre,
            width,
            pale.mix(self.palette.on_accent, on).fade(opacity),
            Rgba::CLEAR,
        );
    }

    fn track(&mut self, rail: Bounds, share: f32, color: Rgba, opacity: f32) {
        let rail = self.pen.snap(rail);
        self.pen.fill(pill(rail), self.groove().fade(0.7 * opacity));
        if share > 0.0 {
            self.pen.fill(
                pill(Bounds::new(
                    rail.min,
                    vec2((rail.size().x * share).max(rail.size().y), rail.size().y),
                )),
                color,
            );
        }
    }

    fn slider(&mut self, element: &Element, spot: &Spot, touch: Touch, position: f32) {
        let em = element.em * spot.zoom;
        let rail = slider_rail(element, spot);
        let accent = self.highlight(element, spot);
        self.track(rail, position, accent, spot.pose.opacity);
        let centre = vec2(rail.min.x + rail.size().x * position, rail.centre().y);
        self.pen.fill(
            self.disc(centre, 2.0 * em),
            accent.fade(if touch.pressed {
                0.25
            } else {
                0.15 * touch.hover
            }),
        );
        self.knob(
            centre,
            KNOB * em,
            self.palette.surface.fade(spot.pose.opacity),
            accent,
        );
    }

    fn bar(&mut self, element: &Element, spot: &Spot) {
        let sized = element.props.layout.at.is_some()
            || element.props.layout.height != parlour_protocol::scene::Length::Auto;
        let height = if sized {
            spot.bounds.size().y
        } else {
            0.5 * element.em * spot.zoom
        };
        let rail = Bounds::centred(spot.bounds.centre(), vec2(spot.bounds.size().x, height));
        self.track(
            rail,
            spot.pose.values[0].clamp(0.0, 1.0),
            self.highlight(element, spot),
            spot.pose.opacity,
        );
    }

    /// It turns even with reduced motion: standing still would say that the work has stopped.
    fn spinner(&mut self, element: &Element, spot: &Spot) {
        self.wake_at(self.ui.now);
        let bounds = self.pen.scaled(spot.bounds);
        let width = bounds.size().min_element().min(64.0 * self.pen.scale);
        let color = self.highlight(element, spot);
        let thickness = width * 0.12;
        let start = cycle(self.ui.now, SPINNER_TURN);
        self.pen.outline(
            pill(Bounds::centred(bounds.centre(), Vec2::splat(width))),
            thickness,
            color.fade(0.2),
        );
        let arc = (0..=12).map(|step| Vec2::from_angle((start + step as f32 / 40.0) * TAU));
        self.pen.stroke(
            arc.map(|at| bounds.centre() + at * (width - thickness) / 2.0)
                .collect(),
            false,
            thickness,
            color,
        );
    }
}
