//! What a node is known by from scene to scene.

use crate::keyed::digest;
use std::hash::Hash;

/// Follows a node from scene to scene: by its id, or else by its place under its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeKey(pub u64);

impl NodeKey {
    pub fn of(name: impl Hash) -> Self {
        Self(digest(name))
    }
}
