//! What differs in layout while text is large: boxes grow rather than cut their text, and whatever then
//! does not fit scrolls. Nothing on a canvas changes, since a game has placed that itself.

use super::style::Flow;
use crate::tree::{Element, Mend, Tree};
use glam::Vec2;
use parlour_protocol::scene::{Length, TextSize};
use parlour_protocol::wire::node::Kind;
use taffy::prelude::{AlignItems, Style, auto, length, percent, zero};

/// A box that is no list scrolls only once it is this many pixels too low.
pub(super) const SLACK: f32 = 4.0;
/// What gives way in a column keeps this height, in ems.
const LEAST_HEIGHT: f32 = 4.0;
/// What grows in a row that has been wrapped goes to the next line rather than get less than this many ems.
const LEAST_WIDTH: f32 = 10.0;
/// The share of the height that a board keeps when the panes beside it go under it.
const BOARD_SHARE: f32 = 0.8;
/// The shares of the window's height that a board keeps at least, and that a cover takes at most.
const LEAST_BOARD: f32 = 0.6;
const LARGEST_COVER: f32 = 0.45;

/// Whether the node scrolls if it is too low for its children.
pub(super) fn may_scroll(element: &Element) -> bool {
    !element.in_canvas && matches!(element.kind(), Kind::Column | Kind::Row | Kind::Grid { .. })
}

/// The type size for text on a board: as near to the player's as its box has room for.
pub(super) fn size_on_board(em: f32, natural: Vec2, room: Vec2, enlargement: f32) -> f32 {
    let most = (0.85 * room.x / natural.x).min(room.y / natural.y);
    most.min(em * enlargement).max(em)
}

/// For a box that holds just one icon or sign of an exact size, how much that has grown.
fn badge_growth(tree: &Tree, index: usize) -> Option<f32> {
    let is_badge = Flow::of(&tree[index]) == Flow::Stack && tree[index].end == index + 2;
    let sign = is_badge.then(|| &tree[index + 1])?;
    match sign.props.font.size {
        TextSize::Exact(size) => Some(sign.em / size),
        _ => None,
    }
}

/// Whether it is a canvas with controls on it, or a stack that holds one.
fn is_board(tree: &Tree, index: usize) -> bool {
    let is_played_on = |index: usize| {
        matches!(tree[index].kind(), Kind::Canvas { .. })
            && tree.elements[index..tree[index].end]
                .iter()
                .any(|it| it.props.is_control())
    };
    is_played_on(index)
        || matches!(tree[index].kind(), Kind::Stack) && tree.flowing(index).any(is_played_on)
}

/// Changes the style of a node that flows in its parent.
pub(super) fn adjust(style: &mut Style, tree: &Tree, index: usize, elastic: bool, window: Vec2) {
    let element = &tree[index];
    let Some(parent) = element
        .parent
        .map(|parent| &tree[parent])
        .filter(|_| !element.in_canvas)
    else {
        return;
    };
    let layout = &element.props.layout;
    let is_text = matches!(element.kind(), Kind::Text);
    let is_cover = tree
        .lineage(index)
        .any(|above| tree[above].props.is_control())
        && layout.width == Length::Share(1.0)
        && layout.max_width.is_none();
    let has_children = element.end > index + 1;
    let holds_text = is_text
        || element.is_widget() && element.props.text.is_some()
        || has_children && may_scroll(element);
    if let Length::Fixed(height) = layout.height
        && holds_text
        && !elastic
        && !element.is_field()
        && !tree
            .children(index)
            .any(|child| tree[child].props.layout.grow > 0.0 && Flow::of(element) == Flow::Column)
    {
        style.size.height = auto();
        style.min_size.height = length(height);
    }
    if let Length::Fixed(width) = layout.width {
        if element.mend == Mend::Widened {
            style.size.width = auto();
            style.min_size.width = length(width);
        }
        if has_children || element.is_widget() {
            style.max_size.width = percent(1.0);
        }
    }

    if let (Length::Fixed(width), Length::Fixed(height)) = (layout.width, layout.height)
        && let Some(growth) = badge_growth(tree, index)
    {
        style.size.width = length(width * growth);
        style.size.height = length(height * growth);
    }
    if element.is_part && element.mend == Mend::Broken {
        style.margin.top = length(0.3 * element.em);
        style.margin.bottom = length(0.3 * element.em);
    }

    match (Flow::of(parent), parent.mend) {
        (_, Mend::Stacked(height)) => {
            let is_scenery = layout.grow > 0.0 && Flow::of(element) == Flow::Stack;
            style.size.width = auto();
            style.max_size.width = auto();
            style.align_self = Some(AlignItems::STRETCH);
            style.flex_basis = auto();
            style.flex_shrink = 0.0;
            if is_scenery {
                style.size.height = length(BOARD_SHARE * height);
            }
        }
        (_, Mend::Wrapped) if layout.grow > 0.0 => {
            style.flex_basis = match element.kind() {
                Kind::Text if element.is_single_line() => auto(),
                _ if is_text || has_children || element.is_widget() => {
                    length(LEAST_WIDTH * element.em)
                }
                _ => zero(),
            }
        }
        (Flow::Column, _) if elastic && layout.grow > 0.0 && is_board(tree, index) => {
            style.min_size.height = length(LEAST_BOARD * window.y)
        }
        // A grid that is down to one column would give it the whole window.
        (Flow::Stack, _) if is_cover && let Some(aspect) = layout.aspect => {
            style.max_size.width = length(aspect * LARGEST_COVER * window.y);
            style.max_size.height = length(LARGEST_COVER * window.y);
        }
        (Flow::Column, _) if is_text => {
            style.flex_shrink = 0.0;
            style.flex_basis = auto();
        }
        (Flow::Column, _)
            if style.flex_shrink > 0.0 && has_children && layout.min_height.is_none() =>
        {
            let is_shaped = layout.aspect.is_some() || layout.height != Length::Auto;
            let is_card = parent.props.is_control();
            if !is_shaped
                && !is_card
                && (elastic || layout.grow > 0.0 && parent.props.layout.grow > 0.0)
            {
                style.min_size.height = length(LEAST_HEIGHT * element.em);
            }
        }
        (Flow::Stack, _) if may_scroll(element) => style.max_size.height = percent(1.0),
        _ => {}
    }
}
