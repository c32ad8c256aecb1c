//! A scene as a flat list, parents first, with what each node inherits worked out.

mod sanitise;
mod widgets;

use crate::Bounds;
use crate::keyed::{Keyed, digest};
use crate::text::{Block, Face, Hinting, TextKey, Typesetter};
use crate::theme::Style;
use parlour_protocol::Node;
use parlour_protocol::scene::TextSize;
use parlour_protocol::wire::node::{Kind, Props};
use std::hash::Hash;
use std::ops::Index;

pub(crate) use widgets::{CHOICE_MARK, FIELD_PADDING, SWITCH};

/// Room for the largest scene that a plugin may send, inside the shell's own.
const MAX_DEPTH: usize = 96;
const MAX_NODES: usize = 1 << 17;

/// Follows a node from scene to scene: by its id, or else by its place under its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeKey(pub u64);

impl NodeKey {
    pub fn of(name: impl Hash) -> Self {
        Self(digest(name))
    }
}

pub(crate) struct Element {
    pub props: Box<Props>,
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
    /// Its place in its parent, in the parent's units.
    pub rect: Bounds,
    /// Logical pixels for each of those units, at rest.
    pub zoom: f32,
    /// How far it can scroll.
    pub overflow: f32,
    pub block: Option<Block>,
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

    pub fn is_field(&self) -> bool {
        matches!(self.kind(), Kind::Field { .. })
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
    pub fn new(root: Node, setter: &mut Typesetter) -> Self {
        let mut count = 0;
        root.visit(&mut |_| count += 1);
        let mut tree = Self::default();
        tree.elements.reserve(count + count / 4);
        tree.by_key.reserve(count + count / 4);
        setter.begin_scene();
        tree.add(root, None, Lineage::default(), setter);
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

    fn add(
        &mut self,
        mut node: Node,
        parent: Option<usize>,
        lineage: Lineage,
        setter: &mut Typesetter,
    ) {
        let index = self.elements.len();
        if lineage.depth > MAX_DEPTH || index >= MAX_NODES {
            return;
        }
        sanitise::clean(&mut node.props);
        let parts = widgets::dress(&mut node.props);
        let props = node.props;
        let children = node.children;
        let above = parent.map(|parent| &self.elements[parent]);
        let by_place = || NodeKey::of((above.map(|above| above.key), lineage.position));
        let key = props
            .id
            .as_deref()
            .map(NodeKey::of)
            .filter(|key| !self.by_key.contains_key(key))
            .unwrap_or_else(by_place);
        let in_canvas = above
            .is_some_and(|above| above.in_canvas || matches!(above.kind(), Kind::Canvas { .. }));
        let element = Element {
            key,
            parent,
            end: index + 1,
            inert: false,
            disabled: props.behaviour.disabled
                || above.is_some_and(|above| above.disabled && !above.props.is_control()),
            decorative: props.behaviour.decorative
                || lineage.is_part
                || above.is_some_and(|above| above.decorative),
            is_part: lineage.is_part,
            in_canvas,
            text: shape(&props, lineage.is_part, in_canvas, setter),
            em: 0.0,
            rect: Bounds::default(),
            zoom: 1.0,
            overflow: 0.0,
            block: None,
            props,
        };
        self.by_key.insert(key, index);
        self.elements.push(element);

        let part_count = parts.len();
        for (position, child) in parts.into_iter().chain(children).enumerate() {
            let lineage = Lineage {
                depth: lineage.depth + 1,
                position,
                is_part: position < part_count,
            };
            self.add(child, Some(index), lineage, setter);
        }
        self.elements[index].end = self.elements.len();
    }

    /// Whether the two came from equal scenes.
    pub fn same_as(&self, other: &Self) -> bool {
        self.elements.len() == other.elements.len()
            && self
                .elements
                .iter()
                .zip(&other.elements)
                .all(|(a, b)| a.end == b.end && a.props == b.props)
    }

    pub fn set_type_sizes(&mut self, style: &Style) {
        self.elements
            .iter_mut()
            .for_each(|element| element.em = style.text_size(element.props.font.size));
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

#[derive(Clone, Copy, Default)]
struct Lineage {
    depth: usize,
    position: usize,
    is_part: bool,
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
            setter.shape(&props.label.as_ref()?.plain, Face::Medium, Hinting::On)
        }
        _ => None,
    }
}
