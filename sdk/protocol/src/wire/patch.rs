//! A scene as its difference from the last: a game leaves out what has not changed, and the host
//! shares those nodes between the two scenes.

use super::flat::{FlatNode, FlatScene, Kept, MAX_DEPTH, MAX_NODES, SceneFault, Slot, check_node};
use crate::Text;
use crate::scene::data::Props;
use std::collections::HashMap;
use std::sync::Arc;

/// How many nodes without ids may have gone from one place, with those after them still recognised.
const LOOK_AHEAD: usize = 4;

impl FlatScene {
    /// This scene without the nodes that `last` has too. Neither may be a patch itself.
    pub fn patch(&self, last: &Self) -> Self {
        let old_depths = depths(&last.nodes);
        let mut by_id = None;
        let mut nodes = Vec::new();
        let mut kept: Vec<Kept> = Vec::new();
        // Where in the last scene the next node is likely to be.
        let mut next = 0;
        for (at, (node, depth)) in (0..).zip(self.nodes.iter().zip(depths(&self.nodes))) {
            let is_same = |&place: &usize| {
                last.nodes.get(place).is_some_and(|old| {
                    old_depths[place] == depth && old.slot == node.slot && old.props == node.props
                })
            };
            let found = match &node.props.id {
                Some(id) => {
                    let has_id = |old: &FlatNode| old.props.id.as_ref() == Some(id);
                    if !last.nodes.get(next).is_some_and(has_id) {
                        let places = by_id.get_or_insert_with(|| places_by_id(&last.nodes));
                        next = places.get(id.as_str()).copied().unwrap_or(next);
                    }
                    Some(next).filter(is_same)
                }
                None => (next..next + LOOK_AHEAD).find(is_same),
            };
            let Some(from) = found else {
                nodes.push(node.clone());
                // It is a changed node if it stands where its like stood, and otherwise a new one.
                let is_like =
                    |old: &FlatNode| old_depths[next] == depth && old.props.id == node.props.id;
                next += usize::from(last.nodes.get(next).is_some_and(is_like));
                continue;
            };
            next = from + 1;
            let from = from as u32;
            match kept.last_mut() {
                Some(run) if run.at + run.count == at && run.from + run.count == from => {
                    run.count += 1
                }
                _ => kept.push(Kept { at, from, count: 1 }),
            }
        }
        Self {
            nodes,
            kept,
            announcement: self.announcement.clone(),
            takes_keys: self.takes_keys,
        }
    }
}

fn depths(nodes: &[FlatNode]) -> Vec<usize> {
    let mut depths: Vec<usize> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let above = node.parent.and_then(|parent| depths.get(parent as usize));
        depths.push(above.map_or(0, |depth| depth + 1));
    }
    depths
}

fn places_by_id(nodes: &[FlatNode]) -> HashMap<&str, usize> {
    let places = nodes.iter().enumerate();
    places
        .filter_map(|(place, node)| Some((node.props.id.as_deref()?, place)))
        .collect()
}

/// A whole scene as the host holds it, within the limits. Each node is followed by all that is under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedScene {
    nodes: Vec<SharedNode>,
    pub announcement: Option<Text>,
    pub takes_keys: bool,
}

/// A node that is the same allocation in every scene that has kept it.
#[derive(Clone, Debug)]
pub struct SharedNode {
    /// How many nodes are above it.
    pub depth: usize,
    /// That of its topmost ancestor.
    pub slot: Slot,
    pub props: Arc<Props>,
}

impl PartialEq for SharedNode {
    fn eq(&self, other: &Self) -> bool {
        let same_props = || Arc::ptr_eq(&self.props, &other.props) || self.props == other.props;
        self.depth == other.depth && self.slot == other.slot && same_props()
    }
}

impl SharedScene {
    pub fn nodes(&self) -> &[SharedNode] {
        &self.nodes
    }

    /// The scene that `patch` makes of this one. A whole scene is a patch that keeps nothing.
    pub fn patched(&self, patch: FlatScene) -> Result<Self, SceneFault> {
        let mut building = Building::default();
        building.nodes.reserve(self.nodes.len());
        let mut fresh = patch.nodes.into_iter();
        for run in patch.kept {
            while building.nodes.len() < run.at as usize {
                building.add_fresh(fresh.next().ok_or(SceneFault::OutOfOrder)?)?;
            }
            let from = run.from as usize;
            let old = self
                .nodes
                .get(from..from.saturating_add(run.count as usize));
            for node in old.ok_or(SceneFault::OutOfOrder)? {
                building.add(node.clone())?;
            }
        }
        fresh.try_for_each(|node| building.add_fresh(node))?;
        Ok(Self {
            nodes: building.nodes,
            announcement: patch.announcement,
            takes_keys: patch.takes_keys,
        })
    }
}

#[derive(Default)]
struct Building {
    nodes: Vec<SharedNode>,
    /// The places of the latest node's ancestors and of itself, from the top.
    path: Vec<usize>,
}

impl Building {
    fn add_fresh(&mut self, node: FlatNode) -> Result<(), SceneFault> {
        check_node(&node.props)?;
        let depth = match node.parent {
            Some(parent) => {
                let above = self
                    .path
                    .iter()
                    .rposition(|place| *place == parent as usize);
                1 + above.ok_or(SceneFault::OutOfOrder)?
            }
            None => 0,
        };
        self.add(SharedNode {
            depth,
            slot: node.slot,
            props: node.props.into(),
        })
    }

    fn add(&mut self, mut node: SharedNode) -> Result<(), SceneFault> {
        if self.nodes.len() >= MAX_NODES {
            return Err(SceneFault::TooManyNodes);
        } else if node.depth >= MAX_DEPTH {
            return Err(SceneFault::TooDeep);
        } else if node.depth > self.path.len() {
            return Err(SceneFault::OutOfOrder);
        }
        self.path.truncate(node.depth);
        if let Some(&top) = self.path.first() {
            node.slot = self.nodes[top].slot;
        }
        self.path.push(self.nodes.len());
        self.nodes.push(node);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Node, Rng, Scene};

    fn whole(scene: &FlatScene) -> SharedScene {
        SharedScene::default().patched(scene.clone()).unwrap()
    }

    /// Few texts and ids, so that two such trees have much in common, and some ids twice.
    fn random_node(rng: &mut Rng, depth: usize) -> Node {
        let mut node = Node::text(rng.below(3).to_string());
        if rng.chance(0.4) {
            node = node.id(rng.below(8).to_string());
        }
        let children = if depth < 3 { rng.below(4) } else { 0 };
        node.children((0..children).map(|_| random_node(rng, depth + 1)))
    }

    #[test]
    fn a_run_of_patches_gives_the_scenes_that_were_meant() {
        let mut rng = Rng::new(1);
        let mut last = FlatScene::default();
        let mut shared = SharedScene::default();
        let mut kept = 0;
        for _ in 0..2000 {
            let scene = Scene::new(random_node(&mut rng, 0)).status(random_node(&mut rng, 2));
            let scene = FlatScene::from(scene);
            let patch = scene.patch(&last);
            kept += patch.kept.len();
            shared = shared.patched(patch).unwrap();
            assert_eq!(shared, whole(&scene));
            last = scene;
        }
        assert!(
            kept > 1000,
            "too little was shared to test anything: {kept}"
        );
    }

    #[test]
    fn a_move_on_a_large_board_sends_only_its_cell_and_its_stone() {
        let board = |taken: &[usize]| {
            let cell = |cell: usize| {
                let is_taken = taken.contains(&cell);
                Node::rect()
                    .id(format!("cell-{cell}"))
                    .value(is_taken.to_string())
                    .children(is_taken.then(Node::ellipse))
            };
            let edges = (0..20).map(|edge| Node::text(edge.to_string()));
            FlatScene::from(Scene::new(
                Node::stack().children((0..100).map(cell)).children(edges),
            ))
        };
        let before = board(&[7]);
        let patch = board(&[7, 50]).patch(&before);
        assert_eq!(patch.nodes.len(), 2);
        let old = whole(&before);
        let new = old.patched(patch).unwrap();
        assert!(Arc::ptr_eq(&old.nodes[121].props, &new.nodes[122].props));
    }

    #[test]
    fn a_patch_that_does_not_fit_is_refused() {
        let old = whole(&Scene::new(Node::stack().child(Node::rect())).into());
        let patch = |kept| FlatScene {
            kept,
            ..FlatScene::default()
        };
        let run = |at, from, count| Kept { at, from, count };
        for wrong in [
            run(0, 0, 3),
            run(0, u32::MAX, u32::MAX),
            run(1, 0, 1),
            run(0, 1, 1),
        ] {
            assert_eq!(old.patched(patch(vec![wrong])), Err(SceneFault::OutOfOrder));
        }
        let endless = patch(vec![run(0, 0, 2); MAX_NODES]);
        assert_eq!(old.patched(endless), Err(SceneFault::TooManyNodes));
    }
}
