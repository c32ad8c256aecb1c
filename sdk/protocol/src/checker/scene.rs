//! What every scene must satisfy.

use super::Finding;
use crate::wire::{FlatScene, is_host_id};
use std::collections::HashSet;

pub(super) fn check(scene: &FlatScene) -> Result<(), Finding> {
    scene.check().map_err(|cause| {
        Finding::new(
            "scene",
            cause.to_string(),
            "Draw only what is in view, and check each division.",
        )
    })?;
    let mut ids = HashSet::new();
    for props in scene.nodes.iter().map(|node| &node.props) {
        let Some(id) = &props.id else {
            if props.is_control() || props.behaviour.drop_target || props.behaviour.tracks_pointer {
                return Err(Finding::new(
                    "node ids",
                    "a node takes input but has no id",
                    "Give it one with `Node::id`.",
                ));
            }
            continue;
        };
        if !ids.insert(id) {
            return Err(Finding::new(
                "node ids",
                format!("two nodes have the id `{id}`"),
                "Give each its own id.",
            ));
        }
        if is_host_id(id) {
            return Err(Finding::new(
                "node ids",
                format!("the id `{id}` is the host's"),
                "Choose another.",
            ));
        }
        if props.is_control() && props.name().is_none_or(|name| name.is_empty()) {
            let remedy = "Say what it is with `Node::label`, for screen readers.";
            return Err(Finding::new(
                "labels",
                format!("the control `{id}` has no label"),
                remedy,
            ));
        }
    }
    Ok(())
}
