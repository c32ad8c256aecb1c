//! A scene as it travels: a flat list, so that no depth of nesting can overflow the reader's stack.

use super::message;
use crate::phrase;
use crate::quiz::{Asking, Task};
use crate::scene::data::{Kind, Props, Segment};
use crate::scene::{Length, TextSize};
use crate::{Node, Rect, Scene, Text};
use serde::{Deserialize, Serialize};

pub const MAX_NODES: usize = 50_000;
pub const MAX_DEPTH: usize = 64;
/// A question is one node until the host makes more of each of its parts.
const MAX_PARTS: usize = 10_000;

/// Whether only the host may use this node id.
pub fn is_host_id(id: &str) -> bool {
    id.starts_with("host-")
        || id.starts_with("game-")
        || matches!(id, "undo" | "redo" | "hint" | "recover")
}

message! {
    pub struct FlatScene {
        /// Parents come before their children, and siblings in order.
        nodes: Vec<FlatNode>,
        announcement: Option<Text>,
        takes_keys: bool,
        /// In a patch, the nodes that are as they were in the last scene, in order. `nodes` fills the
        /// places between them, and each `parent` counts in the whole.
        kept: Vec<Kept>,
    }
}

/// Nodes of the last scene that come again, each at the same depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// The place of the first in the new scene.
    pub at: u32,
    /// Its place in the last one.
    pub from: u32,
    pub count: u32,
}

/// The limit that a scene breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SceneFault {
    TooManyNodes,
    TooDeep,
    OutOfOrder,
    /// With the node's id, if it has one.
    NotFinite(Option<String>),
    TooManyParts,
}

impl SceneFault {
    /// The limit that is broken, for the screen.
    pub fn text(&self) -> Text {
        match self {
            Self::TooManyNodes => phrase!(
                "fault-scene-too-large",
                "the scene has more than {limit} nodes",
                limit = MAX_NODES
            ),
            Self::TooDeep => phrase!(
                "fault-scene-too-deep",
                "the scene is nested more than {limit} deep",
                limit = MAX_DEPTH
            ),
            Self::OutOfOrder => {
                phrase!("fault-scene-out-of-order", "a node comes before its parent")
            }
            Self::NotFinite(Some(id)) => phrase!(
                "fault-scene-node-not-finite",
                "the node `{id}` has a size or place that is not a finite number",
                id = id
            ),
            Self::NotFinite(None) => phrase!(
                "fault-scene-not-finite",
                "a node has a size or place that is not a finite number"
            ),
            Self::TooManyParts => phrase!(
                "fault-scene-question",
                "a question has more than {limit} parts",
                limit = MAX_PARTS
            ),
        }
    }
}

impl std::fmt::Display for SceneFault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for SceneFault {}

message! {
    pub struct FlatNode {
        parent: Option<u32>,
        /// Where a node without a parent goes.
        slot: Slot,
        props: Box<Props>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    #[default]
    Board,
    Status,
    Summary,
    /// From a newer SDK: left out.
    #[serde(other)]
    Unknown,
}

impl From<Scene> for FlatScene {
    /// One node past the limit is kept, so that the host can say what is wrong.
    fn from(scene: Scene) -> Self {
        let roots = [
            (Slot::Summary, scene.summary),
            (Slot::Status, scene.status),
            (Slot::Board, vec![scene.board]),
        ];
        let mut waiting: Vec<_> = roots
            .into_iter()
            .flat_map(|(slot, nodes)| nodes.into_iter().rev().map(move |node| (None, slot, node)))
            .collect();
        let mut nodes = Vec::new();
        while let Some((parent, slot, node)) = waiting.pop() {
            let index = Some(nodes.len() as u32);
            waiting.extend(
                node.children
                    .into_iter()
                    .rev()
                    .map(|child| (index, Slot::default(), child)),
            );
            if nodes.len() <= MAX_NODES {
                nodes.push(FlatNode {
                    parent,
                    slot,
                    props: node.props,
                });
            }
        }
        Self {
            nodes,
            announcement: scene.announcement,
            takes_keys: scene.takes_keys,
            kept: Vec::new(),
        }
    }
}

impl FlatScene {
    /// Rebuilds the tree, or says which limit the scene breaks.
    pub fn into_scene(self) -> Result<Scene, SceneFault> {
        self.check()?;
        let mut scene = Scene {
            announcement: self.announcement,
            takes_keys: self.takes_keys,
            ..Scene::default()
        };
        let mut children: Vec<Vec<Node>> = vec![Vec::new(); self.nodes.len()];
        for (index, flat) in self.nodes.into_iter().enumerate().rev() {
            let mut node = Node {
                props: flat.props,
                children: std::mem::take(&mut children[index]),
            };
            node.children.reverse();
            match (flat.parent, flat.slot) {
                (Some(parent), _) => children[parent as usize].push(node),
                (None, Slot::Board) => scene.board = node,
                (None, Slot::Status) => scene.status.push(node),
                (None, Slot::Summary) => scene.summary.push(node),
                (None, Slot::Unknown) => {}
            }
        }
        scene.status.reverse();
        scene.summary.reverse();
        Ok(scene)
    }

    /// Says which limit the scene breaks, if any.
    pub fn check(&self) -> Result<(), SceneFault> {
        if self.nodes.len() > MAX_NODES {
            return Err(SceneFault::TooManyNodes);
        }
        let mut depths = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let depth = match node.parent {
                Some(parent) => 1 + *depths.get(parent as usize).ok_or(SceneFault::OutOfOrder)?,
                None => 1,
            };
            if depth > MAX_DEPTH {
                return Err(SceneFault::TooDeep);
            }
            check_node(&node.props)?;
            depths.push(depth);
        }
        Ok(())
    }
}

pub(super) fn check_node(props: &Props) -> Result<(), SceneFault> {
    match &props.kind {
        _ if !is_finite(props) => Err(SceneFault::NotFinite(props.id.clone())),
        Kind::Question { asking } if parts(asking) > MAX_PARTS => Err(SceneFault::TooManyParts),
        _ => Ok(()),
    }
}

/// The length of all the lists in a question.
fn parts(asking: &Asking) -> usize {
    let question = &asking.question;
    let of_task = match &question.task {
        Task::Match { pairs, spare } => pairs.len() + spare.len(),
        Task::Order { items } => items.len(),
        Task::Gaps { gaps } => {
            let words = gaps
                .iter()
                .map(|gap| gap.accepted.len() + gap.choices.len());
            gaps.len() + words.sum::<usize>()
        }
        _ => 0,
    };
    let lists = [
        question.choices.len(),
        question.correct.len(),
        question.feedback.len(),
        question.figures.len(),
        question.code_blocks.len(),
        question.formulas.len(),
        asking.response.as_ref().map_or(0, |it| it.parts.len()),
        asking.start.len(),
    ];
    of_task + lists.iter().sum::<usize>()
}

fn task_is_finite(task: &Task) -> bool {
    match task {
        Task::Number { value, tolerance } => value.is_finite() && tolerance.is_finite(),
        Task::Gaps { gaps } => gaps
            .iter()
            .filter_map(|gap| gap.tolerance)
            .all(f64::is_finite),
        _ => true,
    }
}

fn is_finite(props: &Props) -> bool {
    let length = |length| match length {
        Length::Fixed(number) | Length::Share(number) => number,
        Length::Auto => 0.0,
    };
    let Props {
        kind,
        layout,
        look,
        font,
        motion,
        ..
    } = props;
    let text_size = if let TextSize::Exact(size) = font.size {
        size
    } else {
        0.0
    };
    let optional = [
        layout.max_width,
        layout.min_height,
        layout.aspect,
        look.border.map(|border| border.0),
    ];
    kind_is_finite(kind)
        && layout.at.is_none_or(rect_is_finite)
        && finite(&layout.padding)
        && finite(&[
            length(layout.width),
            length(layout.height),
            layout.gap,
            layout.grow,
            text_size,
        ])
        && finite(&[look.radius, look.shadow, look.fade, look.rotation])
        && finite(&optional.map(Option::unwrap_or_default))
        && motion
            .and_then(|motion| motion.entrance_offset)
            .is_none_or(|by| finite(&[by.x, by.y]))
}

fn kind_is_finite(kind: &Kind) -> bool {
    match kind {
        Kind::Grid {
            column_width: number,
        }
        | Kind::Slider { position: number } => number.is_finite(),
        Kind::Canvas { view: rect, .. }
        | Kind::Image {
            crop: Some(rect), ..
        } => rect_is_finite(*rect),
        Kind::Path { segments } => segments.iter().all(|segment| match segment {
            Segment::Move(to) | Segment::Line(to) => finite(&[to.x, to.y]),
            Segment::Curve(first, second, end) => {
                finite(&[first.x, first.y, second.x, second.y, end.x, end.y])
            }
            Segment::Close => true,
        }),
        Kind::Question { asking } => {
            asking.room.is_none_or(|room| finite(&[room.0, room.1]))
                && task_is_finite(&asking.question.task)
        }
        Kind::Solid { solid } => finite(&solid.center) && finite(&solid.size),
        Kind::Space { camera } => {
            finite(&camera.target)
                && finite(&[
                    camera.distance,
                    camera.yaw,
                    camera.pitch,
                    camera.field_of_view,
                ])
        }
        _ => true,
    }
}

fn rect_is_finite(rect: Rect) -> bool {
    finite(&<[f32; 4]>::from(rect))
}

fn finite(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}
