//! A node that is ready for the tree. Preparing is done once, however many scenes the node is in.

use super::key::NodeKey;
use super::{sanitise, widgets};
use parlour_protocol::wire::node::Props;
use std::rc::Rc;

/// One node without its children, with sane numbers and a widget's colours and parts. Clones share it,
/// which is how the interface knows that it has not changed.
#[derive(Clone)]
pub struct Prepared {
    pub(super) props: Rc<Props>,
    pub(super) id_key: Option<NodeKey>,
    /// A widget's own icon and label.
    pub(super) parts: Option<Rc<[Prepared]>>,
}

impl Prepared {
    /// Prepares a node whose texts are all plain strings.
    pub fn new(mut props: Box<Props>) -> Self {
        sanitise::clean(&mut props);
        let parts = widgets::dress(&mut props);
        let prepare = |part: parlour_protocol::Node| Self::new(part.props);
        Self {
            id_key: props.id.as_deref().map(NodeKey::of),
            parts: (!parts.is_empty()).then(|| parts.into_iter().map(prepare).collect()),
            props: props.into(),
        }
    }
}

/// Nodes that take the place of one in a scene, without having to be made into a tree.
pub struct Graft {
    /// The id of the node that they replace.
    pub id: &'static str,
    /// Each with the number of these nodes that are above it, and followed by all that is under it.
    pub nodes: Vec<(usize, Prepared)>,
}
