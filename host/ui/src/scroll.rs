//! How far each list and dialog is scrolled.

use crate::keyed::Keyed;
use crate::motion::{progress, settle};
use crate::tree::{Element, NodeKey, Tree};
use std::time::Duration;

const GLIDE: Duration = Duration::from_millis(140);
/// How long a list runs on after a flick, and for how many seconds of the finger's speed that counts.
const FLING: Duration = Duration::from_millis(700);
const FLING_REACH: f32 = 0.25;

#[derive(Clone, Copy)]
struct Scroll {
    from: f32,
    to: f32,
    start: Duration,
    length: Duration,
}

impl Scroll {
    fn is_moving(&self, now: Duration) -> bool {
        self.from != self.to && now < self.start + self.length
    }
}

#[derive(Default)]
pub(crate) struct Scrolls(Keyed<NodeKey, Scroll>);

impl Scrolls {
    /// Forgets the nodes that have gone.
    pub fn retain(&mut self, tree: &Tree) {
        self.0.retain(|key, _| tree.find(*key).is_some());
    }

    /// The offset now, in the node's units.
    pub fn offset(&self, element: &Element, now: Duration) -> f32 {
        let scroll = (element.overflow > 0.0)
            .then(|| self.0.get(&element.key))
            .flatten();
        scroll.map_or(0.0, |it| {
            (it.from + (it.to - it.from) * settle(progress(it.start, it.length, now)))
                .min(element.overflow)
        })
    }

    /// The offset that it is gliding to.
    pub fn goal(&self, element: &Element) -> f32 {
        self.0
            .get(&element.key)
            .map_or(0.0, |scroll| scroll.to.min(element.overflow))
    }

    /// Glides to `offset`, or as near as it can. False if it is going there already.
    pub fn glide(&mut self, element: &Element, offset: f32, now: Duration) -> bool {
        self.go(element, offset, GLIDE, now)
    }

    /// Runs on from a finger that left it at `speed`, in the node's units a second.
    pub fn fling(&mut self, element: &Element, speed: f32, now: Duration) {
        self.go(
            element,
            self.goal(element) + speed * FLING_REACH,
            FLING,
            now,
        );
    }

    /// Stops it where it is, if it is running on. False if it was not.
    pub fn catch(&mut self, element: &Element, now: Duration) -> bool {
        let here = self.offset(element, now);
        let scroll = self.0.get_mut(&element.key);
        // The last of a fling is too slow to be seen.
        let running = scroll.filter(|it| it.length == FLING && (it.to - here).abs() > 4.0);
        running.map(|it| (it.from, it.to) = (here, here)).is_some()
    }

    fn go(&mut self, element: &Element, offset: f32, length: Duration, now: Duration) -> bool {
        let to = offset.min(element.overflow).max(0.0);
        let changed = to != self.goal(element);
        if changed {
            self.0.insert(
                element.key,
                Scroll {
                    from: self.offset(element, now),
                    to,
                    start: now,
                    length,
                },
            );
        }
        changed
    }

    pub fn is_gliding(&self, now: Duration) -> bool {
        self.0.values().any(|scroll| scroll.is_moving(now))
    }

    pub fn finish(&mut self) {
        self.0
            .values_mut()
            .for_each(|scroll| scroll.from = scroll.to);
    }
}
