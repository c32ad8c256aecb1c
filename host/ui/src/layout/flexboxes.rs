//! The flexbox tree, kept from scene to scene so that its caches spare whatever has not changed.

use crate::keyed::Keyed;
use crate::text::TextKey;
use crate::tree::{Element, NodeKey};
use parlour_protocol::wire::node::Props;
use std::rc::Rc;
use taffy::TraversePartialTree;
use taffy::prelude::{NodeId, Style, TaffyTree};

const KNOWN: &str = "a member's node is in the tree";

pub(crate) struct Flexboxes {
    /// A leaf's context is its index in the scene.
    pub(super) taffy: TaffyTree<usize>,
    /// By island and node, since a leaf of one island is the root of the next.
    members: Keyed<NodeKey, Member>,
}

struct Member {
    node: NodeId,
    content: Option<Content>,
    is_used: bool,
}

/// All that a leaf's own size depends on.
struct Content {
    props: Rc<Props>,
    text: Option<TextKey>,
    em: f32,
    rows: usize,
    line: f32,
    is_single_line: bool,
    is_part: bool,
}

impl Content {
    fn of(element: &Element, line: f32) -> Self {
        Self {
            props: element.props.clone(),
            text: element.text,
            em: element.em,
            rows: element.rows,
            line,
            is_single_line: element.is_single_line(),
            is_part: element.is_part,
        }
    }

    fn is_that_of(&self, element: &Element, line: f32) -> bool {
        self.text == element.text
            && self.em == element.em
            && self.rows == element.rows
            && self.line == line
            && self.is_single_line == element.is_single_line()
            && self.is_part == element.is_part
            && (Rc::ptr_eq(&self.props, &element.props)
                || self.props.kind == element.props.kind && self.props.font == element.props.font)
    }
}

impl Default for Flexboxes {
    fn default() -> Self {
        let mut taffy = TaffyTree::new();
        taffy.disable_rounding();
        Self {
            taffy,
            members: Keyed::default(),
        }
    }
}

impl Flexboxes {
    /// The node for an element that is measured, and is at `index` in the scene.
    pub(super) fn leaf(
        &mut self,
        island: NodeKey,
        element: &Element,
        index: usize,
        style: Style,
        line: f32,
    ) -> NodeId {
        let member = Self::member(
            &mut self.taffy,
            &mut self.members,
            island,
            element,
            style,
            &[],
        );
        match self.taffy.get_node_context_mut(member.node) {
            Some(place)
                if member
                    .content
                    .as_ref()
                    .is_some_and(|content| content.is_that_of(element, line)) =>
            {
                *place = index
            }
            _ => {
                member.content = Some(Content::of(element, line));
                self.taffy
                    .set_node_context(member.node, Some(index))
                    .expect(KNOWN);
            }
        }
        member.node
    }

    /// The node for an element that is as large as its children make it.
    pub(super) fn container(
        &mut self,
        island: NodeKey,
        element: &Element,
        style: Style,
        children: &[NodeId],
    ) -> NodeId {
        let member = Self::member(
            &mut self.taffy,
            &mut self.members,
            island,
            element,
            style,
            children,
        );
        if member.content.take().is_some() {
            self.taffy.set_node_context(member.node, None).expect(KNOWN);
        }
        member.node
    }

    /// Drops the nodes that have not been asked for since this was last called.
    pub(super) fn sweep(&mut self) {
        self.members.retain(|_, member| {
            if !member.is_used {
                self.taffy.remove(member.node).expect(KNOWN);
            }
            std::mem::take(&mut member.is_used)
        });
    }

    /// Setting anything empties the caches from there up, so only what differs is set.
    fn member<'a>(
        taffy: &mut TaffyTree<usize>,
        members: &'a mut Keyed<NodeKey, Member>,
        island: NodeKey,
        element: &Element,
        style: Style,
        children: &[NodeId],
    ) -> &'a mut Member {
        let new = || Member {
            node: taffy
                .new_leaf(Style::DEFAULT)
                .expect("adding a node cannot fail"),
            content: None,
            is_used: true,
        };
        let member = members
            .entry(NodeKey::of((island, element.key)))
            .or_insert_with(new);
        member.is_used = true;
        if *taffy.style(member.node).expect(KNOWN) != style {
            taffy.set_style(member.node, style).expect(KNOWN);
        }
        if !taffy.child_ids(member.node).eq(children.iter().copied()) {
            taffy.set_children(member.node, children).expect(KNOWN);
        }
        member
    }
}
