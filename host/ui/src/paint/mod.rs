//! The stage as a display list, in physical pixels.

mod confetti;
mod contrast;
mod field;
mod pen;
mod shapes;
mod space;
mod widgets;

pub(crate) use shapes::{outlines, radius};
pub(crate) use widgets::slider_rail;

use crate::motion::sooner;
use crate::stage::Spot;
use crate::tree::Element;
use crate::{Bounds, Brush, Clip, Form, Frame, Palette, Ui, layout};
use glam::{Vec2, vec2};
use parlour_protocol::scene::TextSize;
use parlour_protocol::wire::node::Kind;
use pen::Pen;
use std::time::Duration;

const TOOLTIP_DELAY: Duration = Duration::from_millis(500);

/// The frame, and when it goes out of date.
pub(crate) fn frame(ui: &Ui) -> (Frame, Option<Duration>) {
    let fading = !ui.style.reduced_motion && ui.pointer.is_fading(ui.now);
    let is_moving = fading || ui.edge_scroll().is_some() || ui.is_selecting_past_edge();
    let next = sooner(ui.stage.changes_at, is_moving.then_some(ui.now));
    let mut painter = Painter {
        ui,
        palette: ui.style.palette(),
        pen: Pen::new(ui.scale),
        next,
        carried: None,
    };
    if !ui.tree.elements.is_empty() {
        painter.node(0);
        painter.focus_ring();
        painter.carried_copy();
        painter.tooltip();
    }
    let frame = Frame {
        size: (ui.size * ui.scale).round().as_uvec2(),
        backdrop: painter.palette.background,
        items: painter.pen.items,
        fonts: ui.setter.fonts(),
    };
    (frame, painter.next)
}

struct Painter<'a> {
    ui: &'a Ui,
    palette: &'a Palette,
    pen: Pen,
    next: Option<Duration>,
    /// How far from its place the copy of a dragged node is, while that is being drawn.
    carried: Option<Vec2>,
}

/// How strongly a control shows that it is pointed at, and whether it is held down.
#[derive(Clone, Copy, Default)]
struct Touch {
    hover: f32,
    pressed: bool,
}

impl Painter<'_> {
    fn wake_at(&mut self, time: Duration) {
        self.next = sooner(self.next, Some(time));
    }

    fn touch(&self, element: &Element) -> Touch {
        if self.carried.is_some() || !element.is_live() {
            return Touch::default();
        }
        let pointer = &self.ui.pointer;
        let now = if self.ui.style.reduced_motion {
            Duration::MAX
        } else {
            self.ui.now
        };
        Touch {
            hover: pointer.hover(element.key, now),
            pressed: pointer.is_pressing(element.key),
        }
    }

    fn window(&self) -> Clip {
        Clip {
            bounds: Bounds::new(Vec2::ZERO, self.ui.size),
            radius: 0.0,
        }
    }

    fn spot(&self, index: usize) -> Spot {
        let mut spot = self.ui.stage.spots[index];
        if let Some(offset) = self.carried {
            spot.bounds = spot.bounds.shift(offset);
            spot.clip = self.window();
            spot.moving = true;
        }
        spot
    }

    fn node(&mut self, index: usize) {
        let ui = self.ui;
        let element = &ui.tree[index];
        let spot = self.spot(index);
        if spot.pose.opacity <= 0.0
            || spot.clip.bounds.is_empty()
            || matches!(element.kind(), Kind::Solid { .. })
        {
            return;
        }
        let touch = self.touch(element);
        self.pen.clip_to(spot.clip);
        if let Some(parent) = element.parent.filter(|_| element.is_dialog()) {
            let form = Form::rounded(self.pen.snap(ui.stage.spots[parent].bounds), 0.0);
            self.pen
                .fill(form, self.palette.scrim.fade(spot.pose.opacity));
        }
        let reach = (element.props.look.shadow
            + element.props.look.border.map_or(0.0, |border| border.0))
            * spot.zoom;
        let turned = if spot.pose.rotation == 0.0 {
            0.0
        } else {
            spot.bounds.size().max_element() / 2.0
        };
        let in_view = spot
            .bounds
            .grow(2.0 * reach + turned + 8.0)
            .overlaps(spot.clip.bounds);
        if in_view {
            self.body(element, &spot, touch);
            self.content(index, &spot, touch);
        }
        for child in ui.tree.children(index) {
            self.node(child);
        }
        if in_view {
            self.pen.clip_to(spot.clip);
            self.finish(element, &spot, touch);
            self.scroll_bar(element, &spot);
        }
    }

    fn content(&mut self, index: usize, spot: &Spot, touch: Touch) {
        let element = &self.ui.tree[index];
        match element.kind() {
            Kind::Text | Kind::Icon { .. } => self.text(index, spot),
            Kind::Image { .. } => self.image(element, spot, touch),
            Kind::Space { .. } => self.space(spot),
            Kind::Confetti => self.confetti(element, spot),
            _ => self.widget(element, spot, touch),
        }
    }

    fn text(&mut self, index: usize, spot: &Spot) {
        let element = &self.ui.tree[index];
        let Some(block) = &element.block else { return };
        let [top, right, bottom, left] = layout::padding(element).map(|side| side * spot.zoom);
        let room = Bounds {
            min: spot.bounds.min + vec2(left, top),
            max: spot.bounds.max - vec2(right, bottom),
        };
        let in_column = element.parent.is_some_and(|parent| {
            matches!(
                self.ui.tree[parent].kind(),
                Kind::Column | Kind::List | Kind::Dialog
            )
        });
        let from_top =
            in_column && element.props.layout.at.is_none() && element.props.layout.grow > 0.0;
        let align = match element.kind() {
            Kind::Icon { .. } => vec2(layout::share(element.props.font.align).unwrap_or(0.5), 0.5),
            _ => vec2(
                layout::share(element.props.font.align).unwrap_or(0.0),
                layout::share(element.props.layout.justify).unwrap_or(if from_top {
                    0.0
                } else {
                    0.5
                }),
            ),
        };
        self.pen.text(
            block,
            block.em * spot.zoom,
            room,
            align,
            contrast::ink(self.ui, index).fade(spot.pose.opacity),
        );
    }

    fn scroll_bar(&mut self, element: &Element, spot: &Spot) {
        let Some((_, thumb)) = spot.scroll_bar(element) else {
            return;
        };
        let (width, strength) = if self.ui.pointer.bar == Some(element.key) {
            (8.0, 0.75)
        } else if self.ui.style.high_contrast {
            (6.0, 1.0)
        } else {
            (4.0, 0.45)
        };
        let thumb = self
            .pen
            .snap(Bounds::centred(thumb.centre(), vec2(width, thumb.size().y)));
        // What scrolls only because of large text may lie on a board of any colour.
        if !matches!(element.kind(), Kind::List | Kind::Dialog) {
            let halo = Form::rounded(thumb, f32::MAX).grow(self.pen.line_width(1.5));
            self.pen
                .fill(halo, self.palette.surface.fade(spot.pose.opacity));
        }
        self.pen.fill(
            Form::rounded(thumb, f32::MAX),
            self.palette.muted.fade(strength * spot.pose.opacity),
        );
    }

    /// Drawn last, so that the control's neighbours do not cover it.
    fn focus_ring(&mut self) {
        let ui = self.ui;
        // A card that has been played may still be where the arrows go on from, but is no control.
        let ringed =
            |index: &usize| ui.tree[*index].props.is_control() && !ui.tree[*index].is_field();
        let Some(index) = ui.focused().filter(|_| ui.focus.visible).filter(ringed) else {
            return;
        };
        let spot = self.spot(index);
        self.pen.clip_to(spot.clip);
        self.ring(&ui.tree[index], &spot, 1.0);
    }

    fn carried_copy(&mut self) {
        let Some((index, offset)) = self.ui.carried_offset() else {
            return;
        };
        self.carried = Some(offset);
        let bounds = self.spot(index).bounds;
        self.pen.clip_to(self.window());
        let below = self.pen.scaled(Bounds::centred(
            bounds.centre() + vec2(0.0, bounds.size().y * 0.3),
            bounds.size() * vec2(0.7, 0.5),
        ));
        self.pen.shadow(
            Form::rounded(below, f32::MAX),
            14.0 * self.ui.scale,
            self.palette.shadow,
        );
        self.node(index);
        // Or a row would be lost among its like.
        if self.ui.is_row(index) {
            let form = self.form(&self.ui.tree[index], &self.spot(index));
            self.pen
                .outline(form, self.pen.line_width(1.5), self.palette.muted);
        }
        self.carried = None;
    }

    /// Names an icon button that the pointer or a finger rests on, or that the keyboard has reached.
    fn tooltip(&mut self) {
        let ui = self.ui;
        let has_tip = |index: &usize| ui.tree[*index].has_tooltip();
        let resting = ui.pointer.resting_on();
        let resting = resting.map(|(key, since)| (key, since + TOOLTIP_DELAY));
        let pointed = resting
            .or(ui.held_by_finger())
            .and_then(|(key, due)| Some((ui.tree.find(key).filter(has_tip)?, due)));
        let index = match pointed {
            Some((index, due)) if due <= ui.now => Some(index),
            Some((_, due)) => return self.wake_at(due),
            None => ui.focused().filter(|_| ui.focus.visible).filter(has_tip),
        };
        let Some((block, button)) = index
            .and_then(|index| Some((ui.tree[index].block.as_ref()?, ui.stage.spots[index].bounds)))
        else {
            return;
        };
        let em = ui.style.text_size(TextSize::Small);
        let size = block.extent * em + vec2(20.0, 10.0);
        let top = if button.max.y + size.y + 12.0 < ui.size.y {
            button.max.y + 8.0
        } else {
            button.min.y - size.y - 8.0
        };
        let left = (button.centre().x - size.x / 2.0)
            .min(ui.size.x - size.x - 4.0)
            .max(4.0);
        let bounds = Bounds::new(vec2(left, top), size);
        self.pen.clip_to(self.window());
        self.pen.shape(
            Form::rounded(self.pen.snap(bounds), 8.0 * ui.scale),
            Brush::Solid(self.palette.text),
            Default::default(),
        );
        self.pen
            .text(block, em, bounds, Vec2::splat(0.5), self.palette.background);
    }
}
