//! Finds what is as it was in the last scene, so that it need not be laid out again.

use crate::tree::Tree;
use std::rc::Rc;

/// For each node, its place in `old` if it and all under it are the very same nodes there.
pub(super) fn twins(tree: &Tree, old: &Tree) -> Vec<Option<usize>> {
    let mut twins = vec![None; tree.elements.len()];
    for index in tree.indices().rev() {
        let element = &tree[index];
        let is_twin = |&place: &usize| {
            let other = &old[place];
            let is_in_step = |child: usize| twins[child] == Some(place + (child - index));
            Rc::ptr_eq(&element.props, &other.props)
                && element.end - index == other.end - place
                && element.text == other.text
                && element.mend == other.mend
                && element.rows == other.rows
                && element.in_canvas == other.in_canvas
                && tree.children(index).all(is_in_step)
        };
        // A node that only this tree holds is new.
        if Rc::strong_count(&element.props) > 1 {
            twins[index] = old.find(element.key).filter(is_twin);
        }
    }
    twins
}

/// Gives all under `index` the layout that is under `place` in `old`, if the node has the same room.
/// Both must lay out their own children: inside another's flexbox, more than the room matters.
pub(super) fn copy(tree: &mut Tree, index: usize, old: &Tree, place: usize) -> bool {
    let element = &tree[index];
    let twin = &old[place];
    if !twin.is_island || twin.rect.size() != element.rect.size() || twin.zoom != element.zoom {
        return false;
    }
    let rect = element.rect;
    let end = element.end;
    for (element, twin) in tree.elements[index..end]
        .iter_mut()
        .zip(&old.elements[place..])
    {
        element.rect = twin.rect;
        element.zoom = twin.zoom;
        element.overflow = twin.overflow;
        element.is_island = twin.is_island;
        element.block.clone_from(&twin.block);
    }
    tree.elements[index].rect = rect;
    true
}
