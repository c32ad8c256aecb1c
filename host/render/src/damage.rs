//! Finds the parts of the screen that differ between two frames.

use crate::align::differing;
use parlour_ui::{Bounds, Draw, Frame, Item};

/// Each area costs a walk over the frame and draw calls of its own.
const MAX_AREAS: usize = 6;
/// Two areas are drawn as one if that adds fewer pixels than this.
const WORTH_PARTING: f32 = 96.0 * 96.0;

/// A few rectangles of whole pixels, none overlapping, that must be drawn again.
pub(crate) struct Damage {
    screen: Bounds,
    areas: Vec<Bounds>,
}

impl Damage {
    pub fn everything(frame: &Frame) -> Self {
        let screen = everything(frame);
        Self {
            screen,
            areas: vec![screen],
        }
    }

    /// Where `new` looks unlike `old`, apart from changes within their pictures, and among the
    /// solids of a frame's only 3D view: those are for the caller to add.
    pub fn between(old: &Frame, new: &Frame) -> Self {
        let mut damage = Self::everything(new);
        if old.size != new.size || old.backdrop != new.backdrop {
            return damage;
        }
        damage.areas.clear();
        // With several views, there is no telling which one's solids were compared with which.
        let has_one_view = views(old) == 1 && views(new) == 1;
        let same = |a: &Item, b: &Item| match (&a.draw, &b.draw) {
            (Draw::Space(before), Draw::Space(after)) if has_one_view => {
                a.clip == b.clip && before.lens == after.lens && before.opacity == after.opacity
            }
            _ => a == b,
        };
        for item in differing(&old.items, &new.items, same) {
            damage.add(item.extent());
        }
        damage
    }

    pub fn areas(&self) -> &[Bounds] {
        &self.areas
    }

    pub fn add(&mut self, area: Bounds) {
        let mut area = area.intersect(self.screen);
        if area.is_empty() {
            return;
        }
        while let Some(index) = self.joinable(area) {
            area = area.union(self.areas.swap_remove(index));
        }
        self.areas.push(area);
    }

    /// The area that `area` should be drawn together with.
    fn joinable(&self, area: Bounds) -> Option<usize> {
        let wastes = self.areas.iter().map(|&other| match other.overlaps(area) {
            true => 0.0,
            false => other.union(area).area() - other.area() - area.area(),
        });
        let (index, waste) = wastes.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        (waste < WORTH_PARTING || self.areas.len() >= MAX_AREAS).then_some(index)
    }
}

fn views(frame: &Frame) -> usize {
    let is_view = |item: &&Item| matches!(item.draw, Draw::Space(_));
    frame.items.iter().filter(is_view).count()
}

pub(crate) fn everything(frame: &Frame) -> Bounds {
    Bounds::new(glam::Vec2::ZERO, frame.size.as_vec2())
}
