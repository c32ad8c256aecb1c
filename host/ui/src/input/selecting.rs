//! The pointer in a text field: placing the caret, selecting and scrolling.

use super::pointer::{DOUBLE_CLICK, DRAG_DISTANCE};
use crate::Ui;
use crate::field::{Caret, Grip, Unit};
use std::time::Duration;

/// How many rows a notch of the wheel scrolls.
const NOTCH: f32 = 3.0;
/// How often a selection that is held past a field's edge takes in more.
const EDGE_STEP: Duration = Duration::from_millis(60);

impl Ui {
    /// The main button has gone down in the focused field.
    pub(super) fn press_in_field(&mut self) {
        let Some(index) = self.edited() else { return };
        let origin = self.pointer.last;
        let key = self.tree[index].key;
        let is_same_click = |last: &Grip| {
            last.field == key
                && last.origin.distance(origin) <= DRAG_DISTANCE
                && last
                    .pressed_at
                    .is_some_and(|at| self.now <= at + DOUBLE_CLICK)
        };
        let last = self.pointer.grip.take().filter(is_same_click);
        let extends = self.keyboard.is_shift_held;
        let unit = match last.and_then(|last| last.selecting) {
            Some((Unit::Character, _)) if !extends => Unit::Word,
            Some((Unit::Word, _)) if !extends => Unit::Paragraph,
            _ => Unit::Character,
        };
        let bar = self
            .placement(index)
            .and_then(|placement| placement.scroll_bar());
        let is_on_bar = bar.is_some_and(|(track, _)| track.contains(origin));
        let caret = self.pointed_caret(index).filter(|_| !is_on_bar);
        let first = caret
            .zip(self.fields.get(key))
            .map(|(caret, field)| match extends {
                true => field.editor.anchor()..field.editor.anchor(),
                false => field.editor.around(caret.offset, unit),
            });
        self.pointer.grip = Some(Grip {
            field: key,
            origin,
            pressed_at: Some(self.now),
            followed_at: self.now,
            selecting: first.map(|first| (unit, first)),
        });
        self.drag_in_field();
    }

    /// Lets the selection or the scroll bar follow the pointer.
    pub(super) fn drag_in_field(&mut self) {
        let Some((index, grip)) = self.gripped() else {
            return;
        };
        let Some((unit, first)) = grip.selecting.clone() else {
            return self.drag_bar(index);
        };
        let Some(caret) = self.pointed_caret(index) else {
            return;
        };
        self.change_field(&mut Vec::new(), |field, _| {
            let editor = &mut field.editor;
            let pointed = editor.around(caret.offset, unit);
            match unit {
                Unit::Character => editor.select(first.start, caret),
                _ if pointed.start < first.start => editor.select(first.end, pointed.start),
                _ => editor.select(first.start, pointed.end.max(first.end)),
            }
        });
        self.pointer
            .grip
            .iter_mut()
            .for_each(|grip| grip.followed_at = self.now);
        if !self.stage.spots[index]
            .visible()
            .contains(self.pointer.last)
        {
            self.reveal_caret();
        }
    }

    /// Whether a selection is being dragged beyond its field, which then goes on scrolling.
    pub(crate) fn is_selecting_past_edge(&self) -> bool {
        self.gripped().is_some_and(|(index, grip)| {
            let seen = self.stage.spots[index].visible();
            grip.selecting.is_some() && !seen.contains(self.pointer.last)
        })
    }

    pub(crate) fn select_past_edge(&mut self) {
        let is_due = |(_, grip): (usize, &Grip)| self.now >= grip.followed_at + EDGE_STEP;
        if self.is_selecting_past_edge() && self.gripped().is_some_and(is_due) {
            self.drag_in_field();
        }
    }

    /// Scrolls down by notches of the wheel. False if the node is no field, or is at that end.
    pub(super) fn scroll_field(&mut self, index: usize, notches: f32) -> bool {
        let Some(field) = self.fields.get_mut(self.tree[index].key) else {
            return false;
        };
        let moved = field
            .view
            .scroll(notches * NOTCH, &field.editor, &mut self.setter);
        self.dirty |= moved;
        moved
    }

    /// The focused field, while the button that went down in it is held.
    fn gripped(&self) -> Option<(usize, &Grip)> {
        let grip = self.pointer.grip.as_ref()?;
        let index = self.edited()?;
        let is_held = self.pointer.held() == Some(grip.field) && self.tree[index].key == grip.field;
        is_held.then_some((index, grip))
    }

    fn pointed_caret(&mut self, index: usize) -> Option<Caret> {
        let (across, down) = self.placement(index)?.locate(self.pointer.last);
        let field = self.fields.get_mut(self.tree[index].key)?;
        Some(
            field
                .view
                .hit(across, down, &field.editor, &mut self.setter),
        )
    }

    fn drag_bar(&mut self, index: usize) {
        // Taking the focus scrolls to the caret, which must not come after this.
        self.prepare_fields();
        let Some((track, _)) = self.placement(index).and_then(|it| it.scroll_bar()) else {
            return;
        };
        let share = (self.pointer.last.y - track.min.y) / track.size().y.max(1.0);
        if let Some(field) = self.fields.get_mut(self.tree[index].key) {
            field
                .view
                .scroll_to(share.clamp(0.0, 1.0), &field.editor, &mut self.setter);
            self.dirty = true;
        }
    }
}
