//! The rows of a field that are on screen, and the moves of the caret that depend on rows.

use super::editor::{Caret, Editor, Unit};
use super::rows::{Piece, Place, Row, Rows, Setting};
use crate::keyed::Keyed;
use crate::text::Typesetter;
use std::rc::Rc;

/// The room that a field has for its text.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Room {
    pub setting: Setting,
    /// In ems.
    pub width: f32,
    /// How many rows it shows, and how many it may grow to.
    pub rows: usize,
    pub most_rows: usize,
}

/// A move of the caret, as it looks on screen.
#[derive(Clone, Copy)]
pub(crate) enum Motion {
    Left(Unit),
    Right(Unit),
    /// By rows, or by as many as are shown; negative is up.
    Rows(isize),
    Pages(isize),
    RowStart,
    RowEnd,
}

#[derive(Default)]
pub(crate) struct View {
    /// The rows on screen, from the top.
    pub rows: Vec<Row>,
    /// The one of them that the caret is in.
    pub caret_row: Option<usize>,
    /// How far a field of one line has slid left, in ems.
    pub slid: f32,
    /// How many rows the text would like, up to the most that it may have.
    pub(super) wanted_rows: usize,
    /// Whether there is text out of sight above, and below.
    pub has_more: (bool, bool),
    room: Option<Room>,
    pieces: Keyed<u64, Rc<Piece>>,
    top: Place,
    /// How far across, in ems, Up and Down aim for while the caret is where they left it.
    column: Option<(Caret, f32)>,
    /// The part of a row that the wheel has turned by and that has not been scrolled yet.
    turned: f32,
}

impl View {
    /// True if that is other than it had.
    pub(super) fn set_room(&mut self, room: Room) -> bool {
        let before = self.room.replace(room);
        if before.map(|before| before.setting) != Some(room.setting) {
            self.pieces.clear();
        }
        before != Some(room)
    }

    /// The height of a row, in ems.
    pub(super) fn line(&self) -> f32 {
        self.room.map_or(1.0, |room| room.setting.line)
    }

    fn finder<'a>(&'a mut self, text: &'a str, setter: &'a mut Typesetter) -> Option<Rows<'a>> {
        Some(Rows {
            text,
            setting: self.room?.setting,
            pieces: &mut self.pieces,
            setter,
        })
    }

    /// Finds the rows to show. If it `follows` the caret, it scrolls as little as brings that into view.
    pub(super) fn refresh(&mut self, editor: &Editor, setter: &mut Typesetter, follows: bool) {
        let text = editor.shown();
        let caret = editor.shown_caret();
        let place = self.top;
        let Some(room) = self.room else { return };
        let Some(mut finder) = self.finder(&text, setter) else {
            return;
        };
        let first = finder.near(Place::default());
        let wanted_rows = finder.starting_with(first, room.most_rows).len();

        let mut top = finder.near(place);
        let back = 1 - room.rows as isize;
        let caret_row = follows.then(|| finder.at(caret));
        if let Some(row) = &caret_row {
            let highest = finder.step(row.clone(), back);
            top = finder.near(top.place.clamp(highest.place, row.place));
        }
        let mut rows = finder.starting_with(top, room.rows);
        if rows.len() < room.rows {
            let top = finder.step(rows[rows.len() - 1].clone(), back);
            rows = finder.starting_with(top, room.rows);
        }
        let last = &rows[rows.len() - 1];
        let has_more_below = finder.below(last).is_some();
        let is_near = (rows[0].span().start..=last.span().end + 1).contains(&caret.offset);
        let caret_row = caret_row.or_else(|| is_near.then(|| finder.at(caret)));

        self.wanted_rows = wanted_rows;
        self.top = rows[0].place;
        self.has_more = (self.top != Place::default(), has_more_below);
        self.caret_row =
            caret_row.and_then(|own| rows.iter().position(|row| row.place == own.place));
        self.rows = rows;
        self.slide(room, follows.then_some(caret));
    }

    fn slide(&mut self, room: Room, caret: Option<Caret>) {
        let row = &self.rows[0];
        let hidden = row.block().extent.x - room.width;
        self.slid = match caret {
            _ if room.setting.width.is_some() => 0.0,
            Some(caret) if hidden > 0.0 => {
                let across = row.across(caret.offset);
                self.slid
                    .min(hidden)
                    .min(across)
                    .max(across - room.width)
                    .max(0.0)
            }
            _ if row.is_right_to_left() => hidden,
            _ => 0.0,
        };
    }

    /// Where a motion leads from the caret. Left and Right first give up a selection, unless they `select`.
    pub fn target(
        &mut self,
        motion: Motion,
        select: bool,
        editor: &Editor,
        setter: &mut Typesetter,
    ) -> Caret {
        let caret = editor.caret();
        let page = self.rows.len().saturating_sub(1).max(1) as isize;
        let column = self.column.take().filter(|(left_at, _)| *left_at == caret);
        let Some(mut finder) = self.finder(editor.text(), setter) else {
            return caret;
        };
        let row = finder.at(caret);
        let down = match motion {
            Motion::RowStart => return row.span().start.into(),
            Motion::RowEnd => return row.end(),
            Motion::Left(unit) | Motion::Right(unit) => {
                let forwards = matches!(motion, Motion::Right(_)) != row.is_right_to_left();
                let selection = editor.selection();
                let collapses = !select && !selection.is_empty();
                return Caret::from(match (forwards, collapses) {
                    (true, true) => selection.end,
                    (false, true) => selection.start,
                    (true, false) => editor.after(unit),
                    (false, false) => editor.before(unit),
                });
            }
            Motion::Rows(rows) => rows,
            Motion::Pages(pages) => pages * page,
        };
        let across = column.map_or_else(|| row.across(caret.offset), |(_, across)| across);
        let target = match finder.step(row.clone(), down) {
            other if other.place != row.place => other.hit(across),
            _ if down < 0 => 0.into(),
            _ => editor.text().len().into(),
        };
        self.column = Some((target, across));
        target
    }

    /// The caret nearest to so many ems across and rows down from the first on screen, or just off it.
    pub fn hit(
        &mut self,
        across: f32,
        down: isize,
        editor: &Editor,
        setter: &mut Typesetter,
    ) -> Caret {
        let text = editor.shown();
        let top = self.top;
        let Some(mut finder) = self.finder(&text, setter) else {
            return editor.caret();
        };
        let top = finder.near(top);
        let hit = finder.step(top, down).hit(across);
        // The unfinished text is no part of the editor's own.
        let own = editor.caret().offset;
        match hit.offset.saturating_sub(editor.preedit().len()) {
            _ if hit.offset <= own => hit,
            offset => Caret {
                offset: offset.max(own),
                ..hit
            },
        }
    }

    /// Scrolls down by rows. False if it is at that end.
    pub fn scroll(&mut self, rows: f32, editor: &Editor, setter: &mut Typesetter) -> bool {
        let has_room = if rows < 0.0 {
            self.has_more.0
        } else {
            self.has_more.1
        };
        let turned = self.turned + rows.clamp(-200.0, 200.0);
        let text = editor.shown();
        let top = self.top;
        let Some(mut finder) = self.finder(&text, setter).filter(|_| has_room) else {
            return false;
        };
        let top = finder.near(top);
        self.top = finder.step(top, turned as isize).place;
        self.turned = turned.fract();
        self.refresh(editor, setter, false);
        true
    }

    /// Scrolls to a share of the way through the text.
    pub fn scroll_to(&mut self, share: f32, editor: &Editor, setter: &mut Typesetter) {
        let text = editor.shown();
        let offset = text.floor_char_boundary((share * text.len() as f32).ceil() as usize);
        let back = (share * self.rows.len() as f32) as isize;
        let Some(mut finder) = self.finder(&text, setter) else {
            return;
        };
        let row = finder.at(offset.into());
        self.top = finder.step(row, (1 - back).min(0)).place;
        self.refresh(editor, setter, false);
    }
}
