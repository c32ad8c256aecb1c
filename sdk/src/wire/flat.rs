//! A scene as it travels: a flat list, so that no depth of nesting can overflow the reader's stack.

use super::message;
use crate::scene::data::Props;
use crate::{Node, Scene, Text};
use serde::{Deserialize, Serialize};

pub const MAX_NODES: usize = 50_000;
pub const MAX_DEPTH: usize = 64;

/// Whether only the host may use this node id.
pub fn is_host_id(id: &str) -> bool {
    id.starts_with("host-") || id.starts_with("game-") || matches!(id, "undo" | "redo" | "hint" | "recover")
}

message! {
    pub struct FlatScene {
        /// Parents come before their children, and siblings in order.
        nodes: Vec<FlatNode>,
        announcement: Option<Text>,
        takes_keys: bool,
    }
}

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
        let roots = [(Slot::Summary, scene.summary), (Slot::Status, scene.status), (Slot::Board, vec![scene.board])];
        let mut waiting: Vec<_> = roots
            .into_iter()
            .flat_map(|(slot, nodes)| nodes.into_iter().rev().map(move |node| (None, slot, node)))
            .collect();
        let mut nodes = Vec::new();
        while let Some((parent, slot, node)) = waiting.pop() {
            let index = Some(nodes.len() as u32);
            waiting.extend(node.children.into_iter().rev().map(|child| (index, Slot::default(), child)));
            if nodes.len() <= MAX_NODES {
                nodes.push(FlatNode { parent, slot, props: node.props });
            }
        }
        Self { nodes, announcement: scene.announcement, takes_keys: scene.takes_keys }
    }
}

impl FlatScene {
    /// Rebuilds the tree, or says which limit the scene breaks.
    pub fn into_scene(self) -> Result<Scene, String> {
        self.check()?;
        let mut scene = Scene { announcement: self.announcement, takes_keys: self.takes_keys, ..Scene::default() };
        let mut children: Vec<Vec<Node>> = vec![Vec::new(); self.nodes.len()];
        for (index, flat) in self.nodes.into_iter().enumerate().rev() {
            let mut node = Node { props: flat.props, children: std::mem::take(&mut children[index]) };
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
    pub fn check(&self) -> Result<(), String> {
        if self.nodes.len() > MAX_NODES {
            return Err(format!("the scene has more than {MAX_NODES} nodes"));
        }
        let mut depths = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let depth = match node.parent {
                Some(parent) => 1 + *depths.get(parent as usize).ok_or("a node comes before its parent")?,
                None => 1,
            };
            if depth > MAX_DEPTH {
                return Err(format!("the scene is nested more than {MAX_DEPTH} deep"));
            }
            if !is_finite(&node.props) {
                let name = node.props.id.as_ref().map_or("a node".into(), |id| format!("the node `{id}`"));
                return Err(format!("{name} has a size or place that is not a finite number"));
            }
            depths.push(depth);
        }
        Ok(())
    }
}

fn is_finite(props: &Props) -> bool {
    use crate::scene::{Length, data::Kind};
    let finite = |numbers: &[f32]| numbers.iter().all(|number| number.is_finite());
    let length = |length| match length {
        Length::Fixed(number) | Length::Share(number) => number,
        Length::Auto => 0.0,
    };
    let layout = &props.layout;
    let kind = match &props.kind {
        Kind::Canvas { view, .. } => finite(&<[f32; 4]>::from(*view)),
        Kind::Solid { solid } => finite(&solid.center) && finite(&solid.size),
        Kind::Space { camera } => finite(&camera.target) && finite(&[camera.distance, camera.yaw, camera.pitch]),
        _ => true,
    };
    kind && finite(&<[f32; 4]>::from(layout.at.unwrap_or_default()))
        && finite(&layout.padding)
        && finite(&[length(layout.width), length(layout.height), layout.gap, layout.grow])
}
