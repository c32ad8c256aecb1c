//! Gives every node its rectangle within its parent, and fits its text.
//!
//! Flexbox runs on islands: a node of known size and what flows inside it. Placed nodes, which
//! make up most of a board, never reach it.

mod flexboxes;
mod mend;
mod reuse;
mod style;
mod yielding;

pub(crate) use flexboxes::Flexboxes;
pub(crate) use style::padding;

use crate::text::{Room, Typesetter};
use crate::tree::{Element, FIELD_MARGIN, FIELD_PADDING, Mend, NodeKey, Tree};
use crate::{Bounds, inline};
use glam::{Vec2, vec2};
use parlour_protocol::scene::{Align, Fit, Length};
use parlour_protocol::wire::node::Kind;
use parlour_protocol::{Image, Rect};
use style::Flow;
use taffy::prelude::{AvailableSpace, NodeId, Size, Style, auto, length};

/// Flexbox's time grows steeply with depth, so an island ends here and another begins.
const ISLAND_DEPTH: usize = 20;
/// Text shrinks no further than this many logical pixels.
const LEAST_TEXT: f32 = 9.0;
/// The least and the most pixels that a unit may take.
pub(crate) const ZOOM: (f32, f32) = (1e-6, 1e7);
/// The room kept round a dialog, in ems.
const DIALOG_MARGIN: f32 = 1.0;
const DIALOG_WIDTH: f32 = 28.0;

/// How many times a scene is laid out again for the sake of large text.
const MENDING_ROUNDS: usize = 8;

/// What a scene is laid out for.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub size: Vec2,
    /// The size of running text, and how many times its usual size that is.
    pub em: f32,
    pub enlargement: f32,
    /// The part of that which boxes do not follow by themselves.
    pub text_scale: f32,
    /// Whether the player has asked for text that takes more room, to which layout must give way.
    pub gives_way: bool,
}

/// `old` is the last scene, laid out in the same style, or else empty.
pub(crate) fn lay_out(
    tree: &mut Tree,
    old: &Tree,
    flexboxes: &mut Flexboxes,
    setter: &mut Typesetter,
    page: Page,
) {
    tree.elements
        .iter_mut()
        .for_each(|element| element.mend = Mend::None);
    lay_out_once(tree, old, flexboxes, setter, page);
    for _ in 0..MENDING_ROUNDS {
        if !page.gives_way || !mend::mend(tree, setter, page.size, page.em) {
            break;
        }
        lay_out_once(tree, &Tree::default(), flexboxes, setter, page);
    }
}

fn lay_out_once(
    tree: &mut Tree,
    old: &Tree,
    flexboxes: &mut Flexboxes,
    setter: &mut Typesetter,
    page: Page,
) {
    let Some(root) = tree.elements.first_mut() else {
        return;
    };
    root.rect = Bounds::new(Vec2::ZERO, page.size);
    let mut elastic = vec![false; tree.elements.len()];
    for index in tree.indices().rev() {
        let element = &tree[index];
        elastic[index] |= matches!(
            element.kind(),
            Kind::List | Kind::Canvas { .. } | Kind::Space { .. }
        );
        elastic[index] &=
            element.props.layout.height == Length::Auto && element.props.layout.aspect.is_none();
        elastic[index] &= !(matches!(element.props.layout.width, Length::Fixed(_))
            && matches!(element.kind(), Kind::Canvas { .. }));
        if let Some(parent) = element.parent.filter(|_| elastic[index] && element.flows()) {
            elastic[parent] = true;
        }
    }

    let arranged = vec![false; elastic.len()];
    let twins = reuse::twins(tree, old);
    let mut pass = Pass {
        tree,
        setter,
        flexboxes,
        page,
        elastic,
        arranged,
    };
    // Parents come first, so each node's own rectangle is known when its turn comes.
    let mut index = 0;
    while index < twins.len() {
        if let Some(parent) = pass.tree[index].parent {
            pass.position(index, parent);
        }
        let twin = twins[index].filter(|_| !pass.arranged[index]);
        if twin.is_some_and(|place| reuse::copy(pass.tree, index, old, place)) {
            index = pass.tree[index].end;
        } else {
            pass.visit(index);
            index += 1;
        }
    }
    pass.flexboxes.sweep();
}

pub(crate) fn bounds(rect: Rect) -> Bounds {
    Bounds::new(vec2(rect.x, rect.y), vec2(rect.w, rect.h))
}

/// How many of its parent's units each unit of a canvas takes.
pub(crate) fn canvas_scale(size: Vec2, view: Vec2, fit: Fit) -> f32 {
    let scales = size / view;
    if fit == Fit::Cover {
        scales.max_element()
    } else {
        scales.min_element()
    }
}

/// The width over the height of the part of an image that is shown, where the scene tells.
pub(crate) fn picture_aspect(frames: &[Image], crop: Option<Rect>) -> Option<f32> {
    let Some(Image::Picture { picture }) = frames.first() else {
        return None;
    };
    let size = vec2(picture.width.max(1) as f32, picture.height.max(1) as f32)
        * crop.map_or(Vec2::ONE, |crop| bounds(crop).size());
    Some((size.x / size.y).clamp(1e-3, 1e3))
}

/// The largest rectangle of this shape in the middle of `room`.
pub(crate) fn inscribe(room: Bounds, aspect: f32) -> Bounds {
    let height = room.size().y.min(room.size().x / aspect);
    Bounds::centred(room.centre(), vec2(height * aspect, height))
}

/// The node's box less its padding, measured from its own corner.
pub(crate) fn content(element: &Element) -> Bounds {
    let [top, right, bottom, left] = padding(element);
    let min = vec2(left, top);
    Bounds {
        min,
        max: (element.rect.size() - vec2(right, bottom)).max(min),
    }
}

/// Where spare room puts something: 0 at the start, 1 at the end.
pub(crate) fn share(align: Option<Align>) -> Option<f32> {
    align.map(|align| match align {
        Align::Center => 0.5,
        Align::End => 1.0,
        _ => 0.0,
    })
}

/// Whether the node has a size of its own, whatever its children.
fn is_leaf(element: &Element) -> bool {
    use Kind::*;
    matches!(
        element.kind(),
        Text | Icon { .. }
            | Field { .. }
            | Slider { .. }
            | Progress { .. }
            | Image { .. }
            | Canvas { .. }
            | Space { .. }
    )
}

struct Pass<'a> {
    tree: &'a mut Tree,
    setter: &'a mut Typesetter,
    flexboxes: &'a mut Flexboxes,
    page: Page,
    elastic: Vec<bool>,
    /// Whether the node's flowing children have their rectangles.
    arranged: Vec<bool>,
}

impl Pass<'_> {
    /// Lays out what is inside a node that has its own rectangle.
    fn visit(&mut self, index: usize) {
        self.tree.elements[index].is_island = !self.arranged[index];
        if !self.arranged[index] {
            self.arrange(index);
        }
        let element = &self.tree[index];
        let scrolls = matches!(element.kind(), Kind::List | Kind::Dialog);
        let overflow = if scrolls || self.page.gives_way && yielding::may_scroll(element) {
            let slack = if scrolls { 1.0 } else { yielding::SLACK };
            let flowing = self.tree.flowing(index);
            let bottom = flowing
                .map(|child| self.tree[child].rect.max.y)
                .fold(0.0, f32::max);
            Some(bottom - content(element).max.y)
                .filter(|overflow| overflow * element.zoom > slack)
                .unwrap_or(0.0)
        } else {
            0.0
        };
        let block = self.fit_text(index);
        let element = &mut self.tree.elements[index];
        element.overflow = overflow;
        element.block = block;
    }

    /// Settles the node's own rectangle, unless flexbox has.
    fn position(&mut self, index: usize, parent: usize) {
        let element = &self.tree[index];
        let above = &self.tree[parent];
        let (zoom, whole) = match above.kind() {
            Kind::Canvas { view, fit } => (
                above.zoom * canvas_scale(above.rect.size(), bounds(*view).size(), *fit),
                bounds(*view),
            ),
            _ => (above.zoom, Bounds::new(Vec2::ZERO, above.rect.size())),
        };
        let layout = &element.props.layout;
        let rect = match (layout.at, layout.aspect) {
            (Some(at), _) => bounds(at),
            _ if element.is_dialog() => self.place_dialog(index, whole),
            _ if !element.flows() => whole,
            // Flexbox would let a node of fixed shape spill out of a stack that is too low for it.
            (_, Some(aspect))
                if Flow::of(above) == Flow::Stack
                    && !self.room(parent).grow(1e-3).covers(element.rect) =>
            {
                self.arranged[index..element.end].fill(false);
                inscribe(self.room(parent), aspect)
            }
            _ => element.rect,
        };
        let element = &mut self.tree.elements[index];
        element.rect = rect.sane();
        element.zoom = zoom.clamp(ZOOM.0, ZOOM.1);
    }

    /// Where a node's children flow, in their units.
    fn room(&self, index: usize) -> Bounds {
        match self.tree[index].kind() {
            Kind::Canvas { view, .. } => bounds(*view),
            _ => content(&self.tree[index]),
        }
    }

    fn place_dialog(&mut self, index: usize, whole: Bounds) -> Bounds {
        let layout = &self.tree[index].props.layout;
        let em = self.tree[index].em;
        let most = (whole.size() - 2.0 * DIALOG_MARGIN * em).max(Vec2::ZERO);
        let resolve = |side: Length, most: f32| match side {
            Length::Fixed(size) => Some(size.min(most)),
            Length::Share(share) => Some(share * most),
            _ => None,
        };
        let width = resolve(layout.width, most.x)
            .unwrap_or(DIALOG_WIDTH * em)
            .min(
                layout
                    .max_width
                    .map_or(most.x, |width| width * self.page.text_scale),
            )
            .min(most.x);
        let least = layout.min_height.unwrap_or(0.0);
        let height = resolve(layout.height, most.y)
            .unwrap_or_else(|| self.solve(index, width, None).max(least));
        // It is arranged again at the height that it gets.
        self.arranged[index..self.tree[index].end].fill(false);
        Bounds::centred(whole.centre(), vec2(width, height.min(most.y)))
    }

    /// Lays out the flowing children of a node whose rectangle is known.
    fn arrange(&mut self, index: usize) {
        let element = &self.tree[index];
        let flowing: Vec<usize> = self.tree.flowing(index).collect();
        let stretches = |align: Option<Align>| matches!(align, None | Some(Align::Stretch));
        let outer = &element.props.layout;
        let room = self.room(index);
        let fills = |child: &usize| {
            let child = &self.tree[*child];
            let layout = &child.props.layout;
            (layout.width, layout.height, layout.aspect, layout.max_width)
                == (Length::Auto, Length::Auto, None, None)
                && !child.is_widget()
                && Flow::of(element) == Flow::Stack
                && stretches(outer.align)
                && stretches(outer.justify)
        };
        if flowing.iter().all(fills) {
            flowing
                .into_iter()
                .for_each(|child| self.tree.elements[child].rect = room);
        } else if matches!(element.kind(), Kind::Canvas { .. }) {
            self.solve(index, room.size().x, Some(room.size().y));
            flowing.into_iter().for_each(|child| {
                self.tree.elements[child].rect = self.tree[child].rect.shift(room.min)
            });
        } else {
            self.solve(index, element.rect.size().x, Some(element.rect.size().y));
        }
    }

    /// Runs flexbox on the island under `index`, and gives the height that it took.
    fn solve(&mut self, index: usize, width: f32, height: Option<f32>) -> f32 {
        let size = Size {
            width: length(width),
            height: height.map_or(auto(), length),
        };
        let mut members = Vec::new();
        let root = self.build(
            self.tree[index].key,
            index,
            Style {
                size,
                ..style::container(&self.tree[index])
            },
            0,
            &mut members,
        );
        let room = Size {
            width: width.into(),
            height: height.map_or(AvailableSpace::MaxContent, Into::into),
        };
        let tree = &*self.tree;
        let setter = &mut *self.setter;
        let solved = self.flexboxes.taffy.compute_layout_with_measure(
            root,
            room,
            |input, _, index, style| {
                let size = |known, room| {
                    index.map_or(Vec2::ZERO, |index| {
                        measure(&tree[*index], setter, known, room)
                    })
                };
                taffy::compute_leaf_layout(
                    input,
                    style,
                    |_, _| 0.0,
                    |known, room| {
                        let size = size(known, room);
                        Size {
                            width: size.x.max(0.0),
                            height: size.y.max(0.0),
                        }
                    },
                )
            },
        );
        solved.expect("the root is in the tree");
        let rect = |node: NodeId| {
            let layout = self.flexboxes.taffy.unrounded_layout(node);
            Bounds::new(
                vec2(layout.location.x, layout.location.y),
                vec2(layout.size.width, layout.size.height),
            )
            .sane()
        };
        for (member, node) in members {
            self.tree.elements[member].rect = rect(node);
        }
        rect(root).size().y
    }

    fn build(
        &mut self,
        island: NodeKey,
        index: usize,
        style: Style,
        depth: usize,
        members: &mut Vec<(usize, NodeId)>,
    ) -> NodeId {
        if depth > 0 && (is_leaf(&self.tree[index]) || depth >= ISLAND_DEPTH) {
            return self.flexboxes.leaf(
                island,
                &self.tree[index],
                index,
                style,
                self.setter.line(),
            );
        }
        self.arranged[index] = true;
        let flowing: Vec<usize> = self.tree.flowing(index).collect();
        let mut children = Vec::with_capacity(flowing.len());
        for child in flowing {
            let mut style = style::item(&self.tree[child], &self.tree[index], self.elastic[child]);
            if self.page.gives_way {
                yielding::adjust(
                    &mut style,
                    self.tree,
                    child,
                    self.elastic[child],
                    self.page.size,
                );
            }
            let node = self.build(island, child, style, depth + 1, members);
            members.push((child, node));
            children.push(node);
        }
        self.flexboxes
            .container(island, &self.tree[index], style, &children)
    }

    fn fit_text(&mut self, index: usize) -> Option<crate::text::Block> {
        let element = &self.tree[index];
        let key = element.text?;
        let font = &element.props.font;
        let size = content(element).size();
        match element.kind() {
            Kind::Icon { .. } => self
                .setter
                .natural(key, icon_size(element).min(size.min_element())),
            Kind::Text => {
                let free = element.in_canvas || element.props.layout.at.is_some();
                let least = LEAST_TEXT / element.zoom;
                let least_em = if free {
                    least.min(element.em * 0.6)
                } else {
                    least.max(element.em * 0.75)
                };
                let align = share(font.align).unwrap_or(0.0);
                let em = match element.in_canvas && self.page.enlargement > 1.0 {
                    true => {
                        let natural = self.setter.measure(key, f32::INFINITY);
                        yielding::size_on_board(element.em, natural, size, self.page.enlargement)
                    }
                    false => element.em,
                };
                self.setter.fit(
                    key,
                    Room {
                        size,
                        em,
                        least_em,
                        single_line: element.is_single_line(),
                        align,
                    },
                )
            }
            Kind::Field { .. } if element.has_lines() => {
                let margins = 2.0 * vec2(FIELD_PADDING, FIELD_MARGIN) * element.em;
                let room = Room {
                    size: element.rect.size() - margins,
                    em: element.em,
                    least_em: element.em * 0.75,
                    single_line: false,
                    align: 0.0,
                };
                self.setter.fit(key, room)
            }
            _ => self.setter.natural(key, element.em),
        }
    }
}

/// A button's icon is a little larger than its text, to look as large.
fn icon_size(element: &Element) -> f32 {
    element.em * if element.is_part { 1.25 } else { 1.0 }
}

/// The size that a leaf would like, less its padding.
fn measure(
    element: &Element,
    setter: &mut Typesetter,
    known: Size<Option<f32>>,
    room: Size<AvailableSpace>,
) -> Vec2 {
    let em = element.em;
    let shaped = |aspect: f32, usual: f32| match (known.width, known.height) {
        (Some(width), _) => vec2(width, width / aspect),
        (None, Some(height)) => vec2(height * aspect, height),
        (None, None) => vec2(usual, usual / aspect),
    };
    let stretchy = |width: f32, height: f32| {
        vec2(
            if room.width == AvailableSpace::MinContent {
                4.0
            } else {
                width
            },
            height,
        ) * em
    };
    match element.kind() {
        Kind::Text => {
            let Some(key) = element.text else {
                return Vec2::ZERO;
            };
            let single_line = element.is_single_line();
            let width = match room.width {
                AvailableSpace::Definite(width) => width.max(0.0) / em,
                AvailableSpace::MaxContent => f32::INFINITY,
                AvailableSpace::MinContent if single_line => 2.0,
                // One endless word must not push its neighbours off the screen.
                AvailableSpace::MinContent => setter.longest_word(key).min(10.0),
            };
            let natural = setter.measure(key, f32::INFINITY);
            let height = if single_line {
                setter.line()
            } else {
                setter.measure(key, width).y
            };
            vec2(natural.x.min(width), height) * em
        }
        Kind::Icon { .. } => Vec2::splat(icon_size(element)),
        Kind::Field { .. } => stretchy(
            14.0,
            element.rows.max(1) as f32 * setter.line() + 2.0 * FIELD_MARGIN,
        ),
        Kind::Slider { .. } => stretchy(12.0, 2.0),
        Kind::Progress { done: Some(_) } => stretchy(12.0, 0.5),
        Kind::Progress { done: None } => Vec2::splat(1.75 * em),
        Kind::Image { frames, crop, .. } => match frames.first().and_then(inline::size) {
            // One that is wider than its line shrinks.
            Some(size) => {
                let most = known.width.unwrap_or(match room.width {
                    AvailableSpace::Definite(width) => width,
                    AvailableSpace::MinContent => 6.0 * em,
                    AvailableSpace::MaxContent => f32::INFINITY,
                });
                size * em.min(most / size.x)
            }
            None => shaped(picture_aspect(frames, *crop).unwrap_or(1.0), 3.0 * em),
        },
        Kind::Canvas { view, .. } => shaped((view.w / view.h).clamp(1e-3, 1e3), 3.0 * em),
        Kind::Space { .. } => shaped(1.5, 3.0 * em),
        _ => Vec2::ZERO,
    }
}
