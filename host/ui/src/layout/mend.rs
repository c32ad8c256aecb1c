//! Finds where large text has no room in a scene that has been laid out, and says how to make some.
//! No screen or game has to know: the same few remedies serve them all.

use super::style::{Flow, padding};
use crate::text::Typesetter;
use crate::tree::{Mend, Tree};
use glam::Vec2;
use parlour_protocol::scene::Length;
use parlour_protocol::wire::node::Kind;

/// A node at least this share of the window high is a pane, unless it is scrolled with others.
const PANE_HEIGHT: f32 = 0.4;
/// The least width for a pane with text in it, for text that wraps and for a field, in ems.
const PANE_WIDTH: f32 = 11.5;
const TEXT_WIDTH: f32 = 7.0;
const FIELD_WIDTH: f32 = 8.0;
/// A list that is left less than this share of its column scrolls together with its neighbours.
const LIST_SHARE: f32 = 0.45;
/// Text may shrink to this share of its size before anything is done.
const TOLERANCE: f32 = 0.88;

/// Marks the nodes that are to give way. False if none has to, or can.
pub(super) fn mend(tree: &mut Tree, setter: &mut Typesetter, window: Vec2, em: f32) -> bool {
    let scene = Scene {
        tree,
        pane_height: PANE_HEIGHT * window.y,
    };
    let laid_out = || tree.indices().filter(|&index| !tree[index].in_canvas);
    let mut mends: Vec<_> = laid_out()
        .filter_map(|index| scene.stack_panes(index, em))
        .collect();
    // Stacked panes give everything in them more room, so the rest waits for that.
    if mends.is_empty() {
        let remedy = |index| match scene.is_squeezed(index, setter) {
            true => scene.make_room_for(index),
            false => scene.take_in_sides(index),
        };
        mends = laid_out().filter_map(remedy).collect();
    }
    if mends.is_empty() {
        mends = laid_out()
            .filter_map(|index| scene.free_list(index))
            .collect();
    }
    for (index, mend) in &mends {
        tree.elements[*index].mend = *mend;
    }
    !mends.is_empty()
}

struct Scene<'a> {
    tree: &'a Tree,
    pane_height: f32,
}

impl Scene<'_> {
    fn inner_width(&self, index: usize) -> f32 {
        let [_, right, _, left] = padding(&self.tree[index]);
        self.tree[index].rect.size().x - left - right
    }

    /// Whether there is anything to read or press in it.
    fn has_words(&self, index: usize) -> bool {
        let all = &self.tree.elements[index..self.tree[index].end];
        all.iter()
            .any(|it| !it.in_canvas && (matches!(it.kind(), Kind::Text) || it.props.is_control()))
    }

    fn is_plain_row(&self, index: usize) -> bool {
        let element = &self.tree[index];
        matches!(element.kind(), Kind::Row)
            && !element.props.layout.wrap
            && element.mend == Mend::None
    }

    fn has_panes(&self, index: usize) -> bool {
        let is_pane = |&child: &usize| {
            let size = self.tree[child].rect.size();
            size.y >= self.pane_height && size.x > 0.25 * self.pane_height
        };
        let is_list = |above: usize| matches!(self.tree[above].kind(), Kind::List);
        self.is_plain_row(index)
            && self.tree.flowing(index).filter(is_pane).count() >= 2
            && !self.tree.lineage(index).any(is_list)
    }

    fn stack_panes(&self, index: usize, em: f32) -> Option<(usize, Mend)> {
        let is_narrow =
            |pane: usize| self.tree[pane].rect.size().x < PANE_WIDTH * em && self.has_words(pane);
        let is_cramped = self.has_panes(index) && self.tree.flowing(index).any(is_narrow);
        is_cramped.then(|| (index, Mend::Stacked(self.tree[index].rect.size().y)))
    }

    fn free_list(&self, list: usize) -> Option<(usize, Mend)> {
        let element = &self.tree[list];
        let column = element
            .parent
            .filter(|_| element.overflow > 0.0 && element.flows())?;
        let above = &self.tree[column];
        let height = above.rect.size().y;
        let is_crowded = matches!((element.kind(), above.kind()), (Kind::List, Kind::Column))
            && element.props.layout.height == Length::Auto
            && above.mend == Mend::None
            && element.rect.size().y < LIST_SHARE * height;
        is_crowded.then_some((column, Mend::Stacked(height)))
    }

    fn is_squeezed(&self, index: usize, setter: &mut Typesetter) -> bool {
        let element = &self.tree[index];
        let needed = match (element.kind(), element.text) {
            (Kind::Field { .. }, _) if !matches!(element.props.layout.width, Length::Fixed(_)) => {
                FIELD_WIDTH
            }
            (Kind::Text, Some(key)) => match setter.measure(key, f32::INFINITY).x {
                natural if element.is_single_line() => natural,
                natural => natural.min(TEXT_WIDTH).max(setter.longest_word(key)),
            },
            _ => return false,
        };
        element.flows() && self.inner_width(index) < TOLERANCE * needed * element.em
    }

    /// The one change, among the boxes round some text, that is most likely to give it room.
    fn make_room_for(&self, text: usize) -> Option<(usize, Mend)> {
        let element = &self.tree[text];
        let broken = element.is_single_line().then_some((text, Mend::Broken));
        if broken.is_some() && !element.is_part && self.inner_width(text) >= PANE_WIDTH * element.em
        {
            return broken;
        }
        let mut outermost_row = None;
        for index in self.tree.lineage(text) {
            let above = &self.tree[index];
            let is_fixed = matches!(above.props.layout.width, Length::Fixed(_));
            let is_tall = above.rect.size().y >= self.pane_height;
            match Flow::of(above) {
                Flow::Grid(_)
                    if broken.is_some() && self.inner_width(text) >= TEXT_WIDTH * element.em =>
                {
                    break;
                }
                Flow::Grid(_) => {
                    return outermost_row
                        .or_else(|| self.drop_a_column(index))
                        .or(broken);
                }
                _ if matches!(above.kind(), Kind::List)
                    || !above.flows()
                    || self.has_panes(index) =>
                {
                    break;
                }
                _ if is_fixed && is_tall => break,
                _ if is_fixed && above.mend == Mend::None => {
                    return outermost_row.or(Some((index, Mend::Widened)));
                }
                _ if self.is_plain_row(index)
                    && self
                        .tree
                        .flowing(index)
                        .filter(|&it| self.has_words(it))
                        .count()
                        >= 2 =>
                {
                    outermost_row = Some((index, Mend::Wrapped))
                }
                _ => {}
            }
        }
        outermost_row.or(broken)
    }

    fn drop_a_column(&self, grid: usize) -> Option<(usize, Mend)> {
        let gap = self.tree[grid].props.layout.gap;
        let room = self.inner_width(grid) + gap;
        let cell = self.tree[self.tree.flowing(grid).next()?].rect.size().x + gap;
        let fewer = (room / cell).round() - 1.0;
        let mend = Mend::Columns((room / fewer - gap - 1.0).max(1.0));
        (fewer >= 1.0 && mend != self.tree[grid].mend).then_some((grid, mend))
    }

    /// For a row or grid whose children stick out at its sides.
    fn take_in_sides(&self, index: usize) -> Option<(usize, Mend)> {
        let element = &self.tree[index];
        let mend = match Flow::of(element) {
            Flow::Grid(width) if width > self.inner_width(index) => {
                Mend::Columns(self.inner_width(index).max(1.0))
            }
            Flow::Row if self.is_plain_row(index) && !self.has_panes(index) => Mend::Wrapped,
            _ => return None,
        };
        let sticks_out = |child: usize| {
            let rect = self.tree[child].rect;
            rect.min.x < -1.0 || rect.max.x > element.rect.size().x + 1.0
        };
        if mend == element.mend || !self.tree.flowing(index).any(sticks_out) {
            return None;
        }
        // The cells of a grid should stay alike.
        let grid = element
            .parent
            .filter(|&parent| matches!(Flow::of(&self.tree[parent]), Flow::Grid(_)));
        grid.and_then(|grid| self.drop_a_column(grid))
            .or(Some((index, mend)))
    }
}
