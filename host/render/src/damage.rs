//! Finds the part of the screen that differs between two frames.

use parlour_ui::{Bounds, Frame, Item};

/// Whole pixels outside of which `new` looks like `old`; empty when they look the same.
pub(crate) fn between(old: &Frame, new: &Frame) -> Bounds {
    if old.size != new.size || old.backdrop != new.backdrop {
        return everything(new);
    }
    let same = |(a, b): &(&Item, &Item)| a == b;
    let head = old.items.iter().zip(&new.items).take_while(same).count();
    let (old, new) = (&old.items[head..], &new.items[head..]);
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
    let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);

    let changed: Vec<&Item> = if old.len() == new.len() {
        old.iter().zip(new).filter(|pair| !same(pair)).flat_map(|(a, b)| [a, b]).collect()
    } else {
        old.iter().chain(new).collect()
    };
    let extents = changed.into_iter().map(Item::extent).filter(|extent| !extent.is_empty());
    extents.reduce(Bounds::union).unwrap_or_default()
}

pub(crate) fn everything(frame: &Frame) -> Bounds {
    Bounds::new(glam::Vec2::ZERO, frame.size.as_vec2())
}
