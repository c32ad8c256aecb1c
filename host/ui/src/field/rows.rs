//! A field's text as rows on the screen. Only the paragraphs that are asked for are shaped, and a row is
//! found from its neighbour and never by its number, so the length of the text costs next to nothing.

use super::editor::{Caret, paragraph};
use crate::keyed::{Keyed, digest};
use crate::text::{Block, EM, Face, Typesetter};
use cosmic_text::{Cursor, LayoutRun};
use std::ops::Range;
use std::rc::Rc;
use unicode_segmentation::GraphemeCursor;

/// A longer paragraph is shaped in pieces of at most this many bytes, each of which starts a row.
const MAX_PIECE: usize = 4096;
/// How many shaped pieces a field keeps.
const KEPT: usize = 96;

/// A shaped piece.
pub(super) struct Piece {
    block: Block,
    /// The bytes that each row shows. A space at which a line wraps is in neither row.
    spans: Vec<Range<usize>>,
    length: usize,
}

/// Names a row. Earlier rows are less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// The offset of its piece in the text.
    pub start: usize,
    /// Its number in that piece.
    pub index: usize,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub place: Place,
    piece: Rc<Piece>,
}

impl Row {
    /// The glyphs of its whole piece.
    pub fn block(&self) -> &Block {
        &self.piece.block
    }

    /// The bytes of the text that it shows.
    pub fn span(&self) -> Range<usize> {
        let span = &self.piece.spans[self.place.index];
        self.place.start + span.start..self.place.start + span.end
    }

    /// The caret at its end.
    pub fn end(&self) -> Caret {
        Caret {
            offset: self.span().end,
            ends_row: true,
        }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.run().is_some_and(|run| run.rtl)
    }

    fn run(&self) -> Option<LayoutRun<'_>> {
        self.piece.block.buffer.layout_runs().nth(self.place.index)
    }

    /// The nearest place in this row, as the piece's buffer names it.
    fn cursor(&self, offset: usize) -> Cursor {
        let span = self.span();
        Cursor::new(0, offset.clamp(span.start, span.end) - self.place.start)
    }

    /// How many ems across an offset is.
    pub fn across(&self, offset: usize) -> f32 {
        let x = self
            .run()
            .and_then(|run| run.cursor_position(&self.cursor(offset)));
        x.unwrap_or(0.0) / EM
    }

    /// The caret that is nearest to so many ems across.
    pub fn hit(&self, across: f32) -> Caret {
        let middle = self
            .run()
            .map_or(0.0, |run| run.line_top + run.line_height / 2.0);
        let cursor = self.piece.block.buffer.hit(across * EM, middle);
        let span = self.span();
        let offset = self.place.start + cursor.map_or(0, |cursor| cursor.index);
        match offset.max(span.start) {
            offset if offset >= span.end => self.end(),
            offset => offset.into(),
        }
    }

    /// The stretches, in ems across, that show these bytes. Text of both directions may give several.
    pub fn stretches(&self, bytes: &Range<usize>) -> Vec<Range<f32>> {
        let from = self.cursor(bytes.start);
        let to = self.cursor(bytes.end);
        let Some(run) = self.run().filter(|_| from != to) else {
            return Vec::new();
        };
        let stretches = run.highlight(from, to);
        stretches
            .map(|(x, width)| x / EM..(x + width) / EM)
            .collect()
    }
}

/// How a field's text is set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    pub face: Face,
    /// The height of a row, in ems.
    pub line: f32,
    /// Where lines wrap, in ems.
    pub width: Option<f32>,
}

/// Finds rows in a text.
pub(super) struct Rows<'a> {
    pub text: &'a str,
    pub setting: Setting,
    /// By the digest of their text. They must all be of this setting.
    pub pieces: &'a mut Keyed<u64, Rc<Piece>>,
    pub setter: &'a mut Typesetter,
}

impl Rows<'_> {
    /// The row that was at a place before the text changed, or the nearest to it.
    pub fn near(&mut self, place: Place) -> Row {
        let mut row = self.first_of_piece(place.start);
        row.place.index = place.index.min(row.piece.spans.len() - 1);
        row
    }

    /// The row in which a caret stands.
    pub fn at(&mut self, caret: Caret) -> Row {
        let mut row = self.first_of_piece(caret.offset);
        let within = caret.offset - row.place.start;
        let spans = &row.piece.spans;
        row.place.index = spans
            .iter()
            .rposition(|span| span.start <= within)
            .unwrap_or(0);
        if caret.ends_row
            && row.span().start == caret.offset
            && let Some(above) = self.above(&row)
            && above.span().end == caret.offset
        {
            return above;
        }
        row
    }

    pub fn above(&mut self, row: &Row) -> Option<Row> {
        let mut above = match row.place.index {
            0 => self.first_of_piece(row.place.start.checked_sub(1)?),
            _ => row.clone(),
        };
        let last = above.piece.spans.len() - 1;
        above.place.index = row.place.index.checked_sub(1).unwrap_or(last);
        Some(above)
    }

    pub fn below(&mut self, row: &Row) -> Option<Row> {
        if row.place.index + 1 < row.piece.spans.len() {
            let mut below = row.clone();
            below.place.index += 1;
            return Some(below);
        }
        let end = row.place.start + row.piece.length;
        let is_break = *self.text.as_bytes().get(end)? == b'\n';
        Some(self.first_of_piece(end + usize::from(is_break)))
    }

    /// The row so many further down, or the last that there is that way.
    pub fn step(&mut self, mut row: Row, down: isize) -> Row {
        for _ in 0..down.unsigned_abs() {
            let next = if down < 0 {
                self.above(&row)
            } else {
                self.below(&row)
            };
            let Some(next) = next else { break };
            row = next;
        }
        row
    }

    /// This row and those after it, up to `count` in all.
    pub fn starting_with(&mut self, first: Row, count: usize) -> Vec<Row> {
        let mut rows = vec![first];
        while rows.len() < count
            && let Some(next) = self.below(&rows[rows.len() - 1])
        {
            rows.push(next);
        }
        rows
    }

    fn first_of_piece(&mut self, offset: usize) -> Row {
        let range = match self.setting.width {
            Some(_) => piece_at(self.text, self.text.floor_char_boundary(offset)),
            None => 0..self.text.len(),
        };
        let text = &self.text[range.clone()];
        let key = digest(text);
        if self.pieces.len() >= KEPT && !self.pieces.contains_key(&key) {
            self.pieces.clear();
        }
        let shape = || {
            let block = self
                .setter
                .paragraph(text, self.setting.face, self.setting.width);
            Rc::new(Piece {
                spans: spans(&block),
                length: text.len(),
                block,
            })
        };
        Row {
            piece: self.pieces.entry(key).or_insert_with(shape).clone(),
            place: Place {
                start: range.start,
                index: 0,
            },
        }
    }
}

/// There is always at least one.
fn spans(block: &Block) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for run in block.buffer.layout_runs() {
        let first = run.glyphs.iter().map(|glyph| glyph.start).min();
        let start = spans.last().map_or(0, |above| first.unwrap_or(above.end));
        let end = run.glyphs.iter().map(|glyph| glyph.end).max();
        spans.push(start..end.unwrap_or(start));
    }
    if spans.is_empty() {
        spans.push(0..0);
    }
    spans
}

fn piece_at(text: &str, offset: usize) -> Range<usize> {
    let mut rest = paragraph(text, offset);
    while rest.len() > MAX_PIECE {
        let most = text.floor_char_boundary(rest.start + MAX_PIECE);
        let after_space = text[rest.start..most]
            .rfind(' ')
            .map(|at| rest.start + at + 1);
        let between_characters = || {
            let mut cursor = GraphemeCursor::new(most, text.len(), true);
            let boundary = cursor.prev_boundary(text, 0).ok().flatten();
            boundary.filter(|at| *at > rest.start)
        };
        let end = after_space.or_else(between_characters).unwrap_or(most);
        if offset < end {
            return rest.start..end;
        }
        rest.start = end;
    }
    rest
}
