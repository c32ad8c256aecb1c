//! Finds the part of the screen that differs between two frames.

use parlour_ui::{Bounds, Frame, Item};

/// How many items in a row may have come or gone before the lists count as out of step.
const LOOKAHEAD: usize = 6;

/// Whole pixels outside of which `new` looks like `old`; empty when they look the same.
///
/// The items that both have in the same order draw the same pixels, so only the others count.
pub(crate) fn between(old: &Frame, new: &Frame) -> Bounds {
    if old.size != new.size || old.backdrop != new.backdrop {
        return everything(new);
    }
    let tail = old
        .items
        .iter()
        .rev()
        .zip(new.items.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let mut before = &old.items[..old.items.len() - tail];
    let mut after = &new.items[..new.items.len() - tail];
    let mut damage: Option<Bounds> = None;
    while !(before.is_empty() && after.is_empty()
        || damage.is_some_and(|damage| damage.covers(everything(new))))
    {
        let mut skips =
            (0..=LOOKAHEAD).flat_map(|total| (0..=total).map(move |gone| (gone, total - gone)));
        let (gone, come) = match skips.find(|&(gone, come)| {
            before
                .get(gone)
                .is_some_and(|it| after.get(come) == Some(it))
        }) {
            Some((0, 0)) => {
                before = &before[1..];
                after = &after[1..];
                continue;
            }
            Some(skip) => skip,
            None => (before.len().min(1), after.len().min(1)),
        };
        let extents = before[..gone]
            .iter()
            .chain(&after[..come])
            .map(Item::extent);
        damage = extents
            .filter(|extent| !extent.is_empty())
            .chain(damage)
            .reduce(Bounds::union);
        before = &before[gone..];
        after = &after[come..];
    }
    damage.unwrap_or_default()
}

pub(crate) fn everything(frame: &Frame) -> Bounds {
    Bounds::new(glam::Vec2::ZERO, frame.size.as_vec2())
}
