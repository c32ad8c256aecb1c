//! Where a field's rows, caret and scroll bar are on screen, in logical pixels.

use super::all::Field;
use super::editor::Unit;
use crate::Bounds;
use crate::stage::Spot;
use crate::text::stepped;
use crate::tree::{Element, FIELD_MARGIN, FIELD_PADDING, NodeKey};
use glam::{Vec2, vec2};
use std::ops::Range;
use std::time::Duration;

/// The width of the strip in which the scroll bar can be seized.
const BAR: f32 = 12.0;

/// A press of the pointer in a field.
#[derive(Clone)]
pub(crate) struct Grip {
    pub field: NodeKey,
    pub origin: Vec2,
    /// Unless the next press cannot be part of the same click.
    pub pressed_at: Option<Duration>,
    /// When it last moved the selection.
    pub followed_at: Duration,
    /// What it selects by, and what it selected first. None if it holds the scroll bar.
    pub selecting: Option<(Unit, Range<usize>)>,
}

pub(crate) struct Placement<'a> {
    field: &'a Field,
    bounds: Bounds,
    /// Where text shows.
    pub room: Bounds,
    /// The type size as it is drawn, and the height of a row.
    pub em: f32,
    pub line: f32,
}

impl<'a> Placement<'a> {
    /// `scale` is the physical pixels to each logical one.
    pub fn new(field: &'a Field, element: &Element, spot: &Spot, scale: f32) -> Self {
        let full = element.em * spot.zoom;
        let em = (stepped(full * scale) / scale).max(1e-3);
        let line = field.view.line() * em;
        let spare = (spot.bounds.size().y - line) / 2.0;
        let top = match element.has_lines() {
            true => spare.min(FIELD_MARGIN * full),
            false => spare,
        };
        let size = vec2(
            spot.bounds.size().x - 2.0 * FIELD_PADDING * full,
            field.view.rows.len().max(1) as f32 * line,
        );
        Self {
            field,
            bounds: spot.bounds,
            room: Bounds::new(spot.bounds.min + vec2(FIELD_PADDING * full, top), size),
            em,
            line,
        }
    }

    /// The part of a row between two places across it, in ems.
    pub fn stretch(&self, row: usize, across: Range<f32>) -> Bounds {
        let corner = vec2(
            (across.start - self.field.view.slid) * self.em,
            row as f32 * self.line,
        );
        let size = vec2((across.end - across.start) * self.em, self.line);
        Bounds::new(self.room.min + corner, size)
    }

    /// None while it is scrolled out of sight.
    pub fn caret(&self) -> Option<Bounds> {
        let view = &self.field.view;
        let row = view.caret_row?;
        let across = view.rows[row].across(self.field.editor.shown_caret().offset);
        let line = self.stretch(row, across..across);
        let size = vec2((0.09 * self.em).max(1.5), 1.25 * self.em);
        let left = line.min.x.min(self.room.max.x);
        Some(Bounds::new(
            vec2(left, line.centre().y - size.y / 2.0),
            size,
        ))
    }

    /// How many ems across and rows down a point is. A field of one line has only one row to point at.
    pub fn locate(&self, point: Vec2) -> (f32, isize) {
        let from_corner = point - self.room.min;
        let across = from_corner.x / self.em + self.field.view.slid;
        let down = (from_corner.y / self.line).floor().clamp(-50.0, 250.0) as isize;
        match self.bounds.contains(point) {
            true => (
                across,
                down.clamp(0, self.field.view.rows.len().max(1) as isize - 1),
            ),
            false => (across, down),
        }
    }

    /// The track and thumb of the scroll bar, if there is text out of sight. They go by bytes, since
    /// most rows have never been shaped.
    pub fn scroll_bar(&self) -> Option<(Bounds, Bounds)> {
        let view = &self.field.view;
        let above = view.rows.first()?.span().start as f32;
        let shown = view.rows.last()?.span().end as f32 - above;
        let all = self.field.editor.text().len() as f32;
        let travelled = match view.has_more {
            (false, false) => return None,
            (true, false) => 1.0,
            _ => (above / (all - shown).max(1.0)).min(1.0),
        };
        let track = Bounds {
            min: vec2(self.bounds.max.x - BAR - 1.0, self.room.min.y),
            max: vec2(self.bounds.max.x - 1.0, self.room.max.y),
        };
        let room = track.size().y;
        let length = (room * shown / all.max(1.0)).max(24.0).min(room);
        let corner = track.min + vec2(0.0, (room - length) * travelled);
        Some((track, Bounds::new(corner, vec2(BAR, length))))
    }
}
