//! A scene as a flat list, parents first, with what each node inherits worked out.

mod key;
mod prepared;
mod sanitise;
mod widgets;

use crate::Bounds;
use crate::keyed::Keyed;
use crate::text::{Block, Face, Hinting, TextKey, Typesetter};
use crate::theme::Style;
use parlour_protocol::Node;
use parlour_protocol::scene::TextSize;
use parlour_protocol::wire::node::{Kind, Props};
use std::ops::Index;
use std::rc::Rc;

pub(crate) use key::NodeKey;
pub use prepared::{Graft, Prepared};
pub(crate) use widgets::{CHOICE_MARK, FIELD_MARGIN, FIELD_PADDING, SWITCH};

/// Room for the largest scene that a plugin may send, inside the shell's own.
const MAX_DEPTH: usize = 96;
const MAX_NODES: usize = 1 << 17;

/// The largest exact type size that follows the player's text size. Larger text is easy to read as it is.
const FOLLOWING_SIZE: f32 = 32.0;

/// How a node has given way to large text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mend {
    #[default]
    None,
    /// A row goes on in further lines.
    Wrapped,
    /// A row or column of panes, which was this high, scrolls as one column.
    Stacked(f32),
    /// A grid's columns are at least this wide.
    Columns(f32),
    /// A fixed width is only the least.
    Widened,
    /// Text of one line takes several.
    Broken,
}

pub(crate) struct Element {
    pub props: Rc<Props>,
    pub key: NodeKey,
    pub parent: Option<usize>,
    /// The index after its last descendant.
    pub end: usize,
    /// Shut off by a dialog.
    pub inert: bool,
    pub disabled: bool,
    pub decorative: bool,
    /// A widget's own label or icon.
    pub is_part: bool,
    pub in_canvas: bool,
    /// Its shaped text, icon, placeholder, inscription or tooltip.
    pub text: Option<TextKey>,
    /// The type size, which is also the measure of a widget. This and the rest are set by layout.
    pub em: f32,
    /// How many rows of text a field of several lines is tall.
    pub rows: usize,
    /// Its place in its parent, in the parent's units.
    pub rect: Bounds,
    /// Logical pixels for each of those units, at rest.
    pub zoom: f32,
    /// How far it can scroll.
    pub overflow: f32,
    pub block: Option<Block>,
    /// Whether it lays out its own children, rather than taking part in a flexbox from further up.
    pub is_island: bool,
    pub mend: Mend,
}

impl Element {
    pub fn id(&self) -> Option<&str> {
        self.props.id.as_deref()
    }

    pub fn kind(&self) -> &Kind {
        &self.props.kind
    }

    pub fn is_widget(&self) -> bool {
        matches!(
            self.kind(),
            Kind::Button { .. }
                | Kind::Choice
                | Kind::Toggle
                | Kind::Slider { .. }
                | Kind::Field { .. }
        )
    }

    /// Whether it is a button that shows only an icon.
    pub fn has_tooltip(&self) -> bool {
        matches!(self.kind(), Kind::Button { .. }) && self.block.is_some()
    }

    pub fn is_field(&self) -> bool {
        matches!(self.kind(), Kind::Field { .. })
    }

    /// Whether it is one of the host's fields for a PIN, whose text is masked. No game has such an id.
    pub fn is_secret(&self) -> bool {
        self.is_field() && self.id().is_some_and(|id| id.starts_with("host-pin"))
    }

    /// Whether it is a field of several lines.
    pub fn has_lines(&self) -> bool {
        self.is_field() && self.props.font.lines > 0
    }

    pub fn is_single_line(&self) -> bool {
        self.props.font.single_line && self.mend != Mend::Broken
    }

    /// Whether its parent's layout places it.
    pub fn flows(&self) -> bool {
        self.props.layout.at.is_none()
            && !matches!(
                self.kind(),
                Kind::Dialog | Kind::Confetti | Kind::Solid { .. }
            )
    }

    pub fn is_dialog(&self) -> bool {
        matches!(self.kind(), Kind::Dialog)
    }

    /// Whether it gives clicks when it is enabled.
    pub fn is_pressable(&self) -> bool {
        self.props.behaviour.pressable
            || matches!(
                self.kind(),
                Kind::Button { .. } | Kind::Choice | Kind::Toggle
            )
    }

    /// Whether it can give events now.
    pub fn is_live(&self) -> bool {
        !self.inert && !self.disabled && self.props.id.is_some()
    }

    pub fn is_focusable(&self) -> bool {
        self.is_live()
            && !self.props.behaviour.unfocusable
            && (self.is_pressable() || self.is_widget())
    }
}

#[derive(Default)]
pub(crate) struct Tree {
    pub elements: Vec<Element>,
    by_key: Keyed<NodeKey, usize>,
    /// The dialog in front.
    pub dialog: Option<usize>,
}

impl Index<usize> for Tree {
    type Output = Element;

    fn index(&self, index: usize) -> &Element {
        &self.elements[index]
    }
}

impl Tree {
    /// `expected` is a guess at the number of nodes.
    pub fn new(root: Node, grafts: Vec<Graft>, expected: usize, setter: &mut Typesetter) -> Self {
        let mut tree = Self::default();
        tree.elements.reserve(expected + expected / 8);
        tree.by_key.reserve(expected + expected / 8);
        setter.begin_scene();
        let mut growing = Growing {
            tree,
            path: Vec::new(),
            grafts,
            setter,
        };
        growing.add_node(root, 0);
        growing.close_below(0);
        let mut tree = growing.tree;
        for index in tree.indices() {
            if let Some(parent) = tree[index].parent.filter(|_| tree[index].is_dialog()) {
                let last = tree
                    .children(parent)
                    .skip_while(|&child| child <= index)
                    .all(|child| !tree[child].is_dialog());
                if last && !tree[index].inert {
                    (parent + 1..index)
                        .chain(tree[index].end..tree[parent].end)
                        .for_each(|other| tree.elements[other].inert = true);
                    tree.dialog = Some(index);
                }
            }
        }
        tree
    }

    /// Whether the two came from equal scenes.
    pub fn same_as(&self, other: &Self) -> bool {
        self.elements.len() == other.elements.len()
            && self.elements.iter().zip(&other.elements).all(|(a, b)| {
                a.end == b.end && (Rc::ptr_eq(&a.props, &b.props) || a.props == b.props)
            })
    }

    pub fn set_type_sizes(&mut self, style: &Style) {
        for element in &mut self.elements {
            // Code is given the exact size at which its columns fit.
            let may_follow = !element.in_canvas && !element.props.font.mono;
            element.em = match element.props.font.size {
                TextSize::Exact(size) if may_follow && size <= FOLLOWING_SIZE => {
                    size * style.text_scale
                }
                size => style.text_size(size),
            };
        }
    }

    /// Shapes every text afresh.
    pub fn reshape(&mut self, setter: &mut Typesetter) {
        setter.begin_scene();
        for element in &mut self.elements {
            element.text = shape(&element.props, element.is_part, element.in_canvas, setter);
        }
    }

    /// The children that the node lays out.
    pub fn flowing(&self, index: usize) -> impl Iterator<Item = usize> {
        self.children(index).filter(|&child| self[child].flows())
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.elements.len()
    }

    pub fn find(&self, key: NodeKey) -> Option<usize> {
        self.by_key.get(&key).copied()
    }

    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| (child < self[index].end).then_some(child);
        std::iter::successors(within(index + 1), move |&child| within(self[child].end))
    }

    /// The node itself, then its parent, and so on.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self[index].parent)
    }

    /// Whether `index` is `ancestor` or under it.
    pub fn holds(&self, ancestor: usize, index: usize) -> bool {
        (ancestor..self[ancestor].end).contains(&index)
    }
}

/// A tree that is being given its nodes, parents first.
struct Growing<'a> {
    tree: Tree,
    /// The latest node and those above it, from the top, each with its number of children so far.
    path: Vec<(usize, usize)>,
    grafts: Vec<Graft>,
    setter: &'a mut Typesetter,
}

impl Growing<'_> {
    fn add_node(&mut self, node: Node, depth: usize) {
        let id = node.props.id.as_deref();
        if let Some(place) = self.grafts.iter().position(|graft| Some(graft.id) == id) {
            for (below, prepared) in self.grafts.swap_remove(place).nodes {
                self.add(prepared, depth + below, false);
            }
        } else if depth <= MAX_DEPTH {
            self.add(Prepared::new(node.props), depth, false);
            for child in node.children {
                self.add_node(child, depth + 1);
            }
        }
    }

    fn add(&mut self, node: Prepared, depth: usize, is_part: bool) {
        let index = self.tree.elements.len();
        if depth > MAX_DEPTH.min(self.path.len()) || index >= MAX_NODES {
            return;
        }
        self.close_below(depth);
        let (parent, position) = match self.path.last_mut() {
            Some((parent, children)) => (Some(*parent), std::mem::replace(children, *children + 1)),
            None => (None, 0),
        };
        let above = parent.map(|parent| &self.tree.elements[parent]);
        let by_place = || NodeKey::of((above.map(|above| above.key), position));
        let key = node
            .id_key
            .filter(|key| !self.tree.by_key.contains_key(key))
            .unwrap_or_else(by_place);
        let in_canvas = above
            .is_some_and(|above| above.in_canvas || matches!(above.kind(), Kind::Canvas { .. }));
        let props = node.props;
        let element = Element {
            key,
            parent,
            end: index + 1,
            inert: false,
            disabled: props.behaviour.disabled
                || above.is_some_and(|above| above.disabled && !above.props.is_control()),
            decorative: props.behaviour.decorative
                || is_part
                || above.is_some_and(|above| above.decorative),
            is_part,
            in_canvas,
            text: shape(&props, is_part, in_canvas, self.setter),
            em: 0.0,
            rows: 0,
            rect: Bounds::default(),
            zoom: 1.0,
            overflow: 0.0,
            block: None,
            is_island: false,
            mend: Mend::None,
            props,
        };
        self.tree.by_key.insert(key, index);
        self.tree.elements.push(element);
        self.path.push((index, 0));
        for part in node.parts.iter().flat_map(|parts| parts.iter()) {
            self.add(part.clone(), depth + 1, true);
        }
    }

    /// Ends every open node that has at least `depth` above it.
    fn close_below(&mut self, depth: usize) {
        let end = self.tree.elements.len();
        for (index, _) in self.path.drain(depth..) {
            self.tree.elements[index].end = end;
        }
    }
}

pub(crate) fn face(props: &Props, is_part: bool) -> Face {
    match (props.font.mono, props.font.bold) {
        (true, true) => Face::MonoBold,
        (true, false) => Face::Mono,
        (false, true) => Face::Bold,
        (false, false) if is_part => Face::Medium,
        (false, false) => Face::Regular,
    }
}

fn shape(
    props: &Props,
    is_part: bool,
    in_canvas: bool,
    setter: &mut Typesetter,
) -> Option<TextKey> {
    let hinting = if in_canvas || props.font.size == TextSize::Title {
        Hinting::Off
    } else {
        Hinting::On
    };
    match &props.kind {
        Kind::Icon { name } => {
            let icon = lucide_icons::Icon::try_from(name.as_str())
                .unwrap_or(lucide_icons::Icon::CircleDashed);
            setter.shape(
                char::from(icon).encode_utf8(&mut [0; 4]),
                Face::Icons,
                Hinting::Off,
            )
        }
        Kind::Text | Kind::Field { .. } => {
            setter.shape(&props.text.as_ref()?.plain, face(props, is_part), hinting)
        }
        Kind::Solid { .. } => setter.shape(&props.text.as_ref()?.plain, Face::Bold, Hinting::Off),
        Kind::Button { .. } if props.text.is_none() => {
            let parts = [props.label.as_ref()?].into_iter().chain(&props.value);
            let tooltip: Vec<_> = parts.map(|part| part.plain.as_str()).collect();
            setter.shape(&tooltip.join(" · "), Face::Medium, Hinting::On)
        }
        _ => None,
    }
}
