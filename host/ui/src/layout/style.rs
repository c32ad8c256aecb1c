//! What a node's kind and layout mean in terms of flexbox and grid.

use crate::tree::{CHOICE_MARK, Element, Mend, SWITCH};
use parlour_protocol::scene::{Align, Length};
use parlour_protocol::wire::node::Kind;
use taffy::prelude::*;

/// How a node arranges its children.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Stack,
    Row,
    Column,
    Grid(f32),
}

impl Flow {
    pub fn of(element: &Element) -> Self {
        match element.kind() {
            _ if matches!(element.mend, Mend::Stacked(_)) => Self::Column,
            _ if let Mend::Columns(width) = element.mend => Self::Grid(width),
            Kind::Row | Kind::Button { .. } => Self::Row,
            Kind::Column
            | Kind::List
            | Kind::Dialog
            | Kind::Choice
            | Kind::Toggle
            | Kind::Unknown => Self::Column,
            Kind::Grid { column_width } => Self::Grid(*column_width),
            _ => Self::Stack,
        }
    }
}

/// Top, right, bottom and left. A widget's is in proportion to its text unless it is set.
pub(crate) fn padding(element: &Element) -> [f32; 4] {
    let own = element.props.layout.padding;
    let em = element.em;
    let usual = match element.kind() {
        _ if own != [0.0; 4] => own,
        Kind::Button { .. } if element.props.text.is_none() => [0.0; 4],
        Kind::Button { .. } if element.props.layout.at.is_some() => [0.0, 0.5 * em, 0.0, 0.5 * em],
        Kind::Button { .. } => [0.0, em, 0.0, em],
        Kind::Choice => [0.625 * em, 0.875 * em, 0.625 * em, 0.875 * em],
        Kind::Toggle => [0.25 * em, 0.0, 0.25 * em, 0.0],
        Kind::Dialog => [1.5 * em; 4],
        _ => own,
    };
    let [top, right, bottom, left] = usual;
    match element.kind() {
        Kind::Choice => [top, right, bottom, left + (CHOICE_MARK + 0.625) * em],
        Kind::Toggle => [top, right + (SWITCH[0] + 0.75) * em, bottom, left],
        _ => usual,
    }
}

fn across(align: Align) -> AlignItems {
    match align {
        Align::Center => AlignItems::CENTER,
        Align::End => AlignItems::END,
        Align::Stretch => AlignItems::STRETCH,
        _ => AlignItems::START,
    }
}

fn along(align: Align) -> JustifyContent {
    match align {
        // "Safe" keeps the start in reach when there is too much to fit.
        Align::Center => JustifyContent::SAFE_CENTER,
        Align::End => JustifyContent::SAFE_END,
        Align::Stretch => JustifyContent::SPACE_BETWEEN,
        _ => JustifyContent::START,
    }
}

/// The part of the style that concerns the node's children.
pub(super) fn container(element: &Element) -> Style {
    let layout = &element.props.layout;
    let [top, right, bottom, left] = padding(element).map(length);
    let gap = match element.kind() {
        _ if layout.gap > 0.0 => layout.gap,
        Kind::Button { .. } => 0.5 * element.em,
        Kind::Choice | Kind::Toggle => 0.125 * element.em,
        Kind::Dialog => element.em,
        _ => 0.0,
    };
    let mut style = Style {
        padding: Rect {
            left,
            right,
            top,
            bottom,
        },
        gap: length(gap),
        ..Style::default()
    };
    let usual_justify = if element.is_widget() {
        Align::Center
    } else {
        Align::Start
    };
    match Flow::of(element) {
        Flow::Stack => {
            style.display = Display::Grid;
            style.grid_template_columns = vec![flex(1.0)];
            style.grid_template_rows = vec![flex(1.0)];
        }
        Flow::Grid(width) => {
            style.display = Display::Grid;
            style.grid_template_columns = vec![repeat(
                RepetitionCount::AutoFill,
                vec![minmax(length(width), fr(1.0))],
            )];
            style.align_content = along(layout.justify.unwrap_or(Align::Start));
            style.justify_items = across(layout.align.unwrap_or(Align::Stretch));
        }
        flow => {
            let row = flow == Flow::Row;
            style.flex_direction = match (row, layout.right_to_left) {
                (true, false) => FlexDirection::Row,
                (true, true) => FlexDirection::RowReverse,
                (false, _) => FlexDirection::Column,
            };
            style.flex_wrap = if row && (layout.wrap || element.mend == Mend::Wrapped) {
                FlexWrap::Wrap
            } else {
                FlexWrap::NoWrap
            };
            style.align_items =
                across(
                    layout
                        .align
                        .unwrap_or(if row { Align::Center } else { Align::Stretch }),
                );
            style.justify_content = match layout.justify {
                None if layout.right_to_left => JustifyContent::FLEX_START,
                justify => along(justify.unwrap_or(usual_justify)),
            };
        }
    }
    style
}

fn dimension(side: Length) -> Dimension {
    match side {
        Length::Fixed(size) => length(size),
        Length::Share(share) => percent(share),
        _ => auto(),
    }
}

/// The whole style of a node in the flow of `parent`. An `elastic` one takes any height well.
pub(super) fn item(element: &Element, parent: &Element, elastic: bool) -> Style {
    let layout = &element.props.layout;
    let em = element.em;
    let mut style = container(element);
    style.size = Size {
        width: dimension(layout.width),
        height: dimension(layout.height),
    };
    style.max_size.width = layout.max_width.map_or(auto(), length);
    style.aspect_ratio = layout.aspect;
    let auto_width = layout.width == Length::Auto;
    let auto_height = layout.height == Length::Auto;
    let icon_only = matches!(element.kind(), Kind::Button { .. }) && element.props.text.is_none();
    let least_height = layout.min_height.or(match element.kind() {
        _ if !auto_height => None,
        Kind::Button { .. } | Kind::Toggle => Some(2.5 * em),
        Kind::Choice => Some(2.75 * em),
        _ => None,
    });
    if icon_only && auto_width {
        style.size.width = length(2.5 * em);
    }

    match Flow::of(parent) {
        Flow::Stack => {
            let place = |set: Option<Align>, sized: bool| match set {
                Some(Align::Stretch) | None if sized => AlignItems::SAFE_CENTER,
                _ => across(set.unwrap_or(Align::Stretch)),
            };
            let fixed_shape = layout.aspect.is_some();
            style.grid_row = line(1);
            style.grid_column = line(1);
            let outer = &parent.props.layout;
            style.justify_self = Some(place(
                outer.align,
                !auto_width || icon_only || fixed_shape && !auto_height,
            ));
            style.align_self = Some(place(
                outer.justify,
                !auto_height || icon_only || fixed_shape,
            ));
            style.min_size = Size {
                width: zero(),
                height: if elastic { zero() } else { auto() },
            };
            if elastic {
                style.max_size.height = percent(1.0);
            }
        }
        Flow::Grid(_) => style.min_size.width = zero(),
        Flow::Row => {
            let rigid = icon_only
                || matches!(layout.width, Length::Fixed(_))
                || matches!(element.kind(), Kind::Icon { .. });
            style.flex_shrink = if rigid { 0.0 } else { 1.0 };
            if layout.grow > 0.0 {
                style.flex_grow = layout.grow * GROW;
                // In a row that wraps, a node's own width decides where the lines break.
                if !parent.props.layout.wrap {
                    style.flex_basis = percent(0.0);
                    style.min_size.width = zero();
                }
            }
            if elastic && auto_height && parent.props.layout.align.is_none() {
                style.align_self = Some(AlignItems::STRETCH);
            }
        }
        Flow::Column => {
            let scrolls = matches!(parent.kind(), Kind::List | Kind::Dialog);
            // What is elastic gives way long before text has to shrink, and nothing else does.
            style.flex_shrink = match element.kind() {
                _ if matches!(parent.kind(), Kind::List) => 0.0,
                _ if elastic => 1e5,
                Kind::Image { .. } if auto_height => 1e5,
                Kind::Text if !scrolls => 1.0,
                _ => 0.0,
            };
            style.flex_grow = layout.grow * GROW;
            if layout.grow > 0.0 && !scrolls {
                style.flex_basis = percent(0.0);
                style.flex_shrink = 1e5;
            }
            if style.flex_shrink > 0.0 {
                style.min_size.height = zero();
            }
        }
    }
    if let Some(height) = least_height {
        style.min_size.height = length(height);
    }
    style
}

/// Flexbox leaves room unused when the shares add up to less than 1.
const GROW: f32 = 1000.0;
