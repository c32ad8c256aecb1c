//! A text field's focus, text, selection and caret.

use super::{Painter, Touch};
use crate::field::{Field, Placement};
use crate::stage::Spot;
use crate::tree::Element;
use crate::{Bounds, Clip, Form, Rgba};
use glam::{Vec2, vec2};

/// How wide a selected line break shows, in ems.
const BREAK: f32 = 0.35;

impl Painter<'_> {
    pub(super) fn field(&mut self, element: &Element, spot: &Spot, touch: Touch) {
        let Some(field) = self.ui.fields.get(element.key) else {
            return;
        };
        let placement = Placement::new(field, element, spot, self.ui.scale);
        let opacity = spot.pose.opacity;
        let form = self.form(element, spot);
        let accent = self.palette.accent.fade(opacity);
        let muted = self.palette.muted.fade(opacity);
        let focused = self.ui.focus.key == Some(element.key) && element.is_live();
        if focused {
            let halo = self.pen.line_width(3.0);
            let strength = if self.ui.style.high_contrast {
                1.0
            } else {
                0.2
            };
            self.pen
                .outline(form.grow(halo), halo, accent.fade(strength));
            self.pen.outline(form, self.pen.line_width(1.5), accent);
        } else {
            self.pen
                .outline(form, self.pen.line_width(1.0), muted.fade(touch.hover));
        }
        if let Some((_, thumb)) = placement.scroll_bar() {
            let thumb = Bounds::centred(thumb.centre(), vec2(4.0, thumb.size().y));
            self.pen.fill(
                Form::rounded(self.pen.snap(thumb), f32::MAX),
                muted.fade(0.55),
            );
        }
        if field.editor.text().is_empty() && field.editor.preedit().is_empty() {
            self.placeholder(element, spot, &placement, muted);
        }

        let (above, below) = field.view.has_more;
        let mut seen = placement.room.grow(3.0);
        // The rows next to those on show must not peep in.
        seen.min.y += 3.0 * f32::from(above);
        seen.max.y -= 3.0 * f32::from(below);
        self.pen.clip_to(Clip {
            bounds: seen.intersect(spot.clip.bounds),
            radius: 0.0,
        });
        if focused {
            self.selection(field, &placement, accent.fade(0.28));
        }
        self.rows(field, &placement, spot.pose.ink.fade(opacity));
        if focused && field.editor.selection().is_empty() {
            self.caret(field, &placement, accent);
        }
    }

    fn placeholder(&mut self, element: &Element, spot: &Spot, placement: &Placement, ink: Rgba) {
        let Some(block) = &element.block else { return };
        let room = placement.room;
        let full = block.em * spot.zoom;
        let (em, align) = match element.has_lines() {
            true => (full, Vec2::ZERO),
            false => (
                full.min(room.size().x / block.extent.x).max(full * 0.75),
                vec2(0.0, 0.5),
            ),
        };
        let seen = Bounds::centred(
            spot.bounds.centre(),
            vec2(room.size().x + 6.0, spot.bounds.size().y),
        );
        self.pen.clip_to(Clip {
            bounds: seen.intersect(spot.clip.bounds),
            radius: 0.0,
        });
        self.pen.text(block, em, room, align, ink);
    }

    fn rows(&mut self, field: &Field, placement: &Placement, ink: Rgba) {
        for (number, row) in field.view.rows.iter().enumerate() {
            // A row is drawn with all the others of its paragraph.
            if number == 0 || row.place.index == 0 {
                let up = vec2(0.0, -(row.place.index as f32) * placement.line);
                let corner = placement.stretch(number, 0.0..0.0).shift(up);
                self.pen
                    .text(row.block(), placement.em, corner, Vec2::ZERO, ink);
            }
        }
    }

    fn selection(&mut self, field: &Field, placement: &Placement, color: Rgba) {
        let selection = field.editor.selection();
        for (number, row) in field.view.rows.iter().enumerate() {
            let mut stretches = row.stretches(&selection);
            let end = row.span().end;
            if selection.contains(&end) && !row.is_right_to_left() {
                let across = row.across(end);
                stretches.push(across..across + BREAK);
            }
            for stretch in stretches {
                let bounds = self.pen.snap(placement.stretch(number, stretch));
                self.pen.fill(Form::rounded(bounds, 0.0), color);
            }
        }
    }

    /// The caret, and the line under an input method's unfinished text.
    fn caret(&mut self, field: &Field, placement: &Placement, color: Rgba) {
        let unfinished = field.editor.caret().offset..field.editor.shown_caret().offset;
        let mut marks = Vec::from_iter(placement.caret());
        for (number, row) in field.view.rows.iter().enumerate() {
            marks.extend(row.stretches(&unfinished).into_iter().map(|stretch| {
                let line = placement.stretch(number, stretch);
                let top = line.centre().y + 0.53 * placement.em;
                Bounds::new(vec2(line.min.x, top), vec2(line.size().x, 1.5))
            }));
        }
        for mark in marks {
            self.pen
                .fill(Form::rounded(self.pen.snap(mark), 0.0), color);
        }
    }
}
