//! A node as a script builds it.

use crate::slip::{Thrown, mismatch, throw};
use crate::value::Value;
use parlour_protocol::{Node, Text, phrase};
use rhai::{Array, Dynamic};
use std::sync::Arc;

/// Rhai copies a value at each method, so what lies under one is shared.
#[derive(Clone, Default)]
pub(crate) struct Part {
    /// Without its children.
    pub node: Node,
    pub children: Vec<Arc<Part>>,
    /// The move that pressing it makes.
    pub plays: Option<Value>,
    /// These three belong to the whole scene.
    pub status: Vec<Arc<Part>>,
    pub announcement: Option<Text>,
    pub takes_keys: bool,
}

impl From<Node> for Part {
    fn from(node: Node) -> Self {
        Self {
            node,
            children: Vec::new(),
            plays: None,
            status: Vec::new(),
            announcement: None,
            takes_keys: false,
        }
    }
}

impl Part {
    pub fn with(mut self, change: impl FnOnce(Node) -> Node) -> Self {
        self.node = change(self.node);
        self
    }

    /// Adds a node, or lists of them. `()` adds nothing, so an `if` needs no `else`.
    pub fn holding(mut self, children: Dynamic) -> Thrown<Self> {
        let children = children.flatten();
        if children.is_array() {
            let mut children = children.cast::<Array>().into_iter();
            return children.try_fold(self, Self::holding);
        }
        if !children.is_unit() {
            self.children.push(Arc::new(Self::of(children)?));
        }
        Ok(self)
    }

    pub fn of(value: Dynamic) -> Thrown<Self> {
        let wanted = || phrase!("script-kind-node", "a node");
        let part = value.flatten().try_cast_result();
        part.map_err(|other| throw(mismatch(wanted(), &other)))
    }
}
