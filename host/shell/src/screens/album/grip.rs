//! What a drag or a key does to a crop. Everything is in shares of the picture.

use parlour_protocol::{Key, Point, Rect};

/// No smaller crop can be made here, since its handles would lie on each other.
const LEAST: f32 = 0.05;
/// How far a key moves or resizes.
const STEP: f32 = 0.01;

/// What the pointer holds along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    Start,
    End,
    Both,
    Neither,
    /// A new span is being drawn from here.
    From(f32),
}

/// A drag under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    across: Hold,
    down: Hold,
    from: Point,
    part: Rect,
}

impl Grip {
    /// A press `at` a point takes an edge or a corner within `reach`, or else all of the crop.
    /// Outside it, and while nothing is cropped, it begins a new one.
    pub fn new(part: Rect, at: Point, reach: Point) -> Self {
        let hold = |at: f32, start: f32, length: f32, reach: f32| {
            // The middle of a small crop is left for moving it.
            let inward = reach.min(length / 3.0);
            match at - start {
                along if along < -reach || along > length + reach => None,
                along if along <= inward => Some(Hold::Start),
                along if along >= length - inward => Some(Hold::End),
                _ => Some(Hold::Neither),
            }
        };
        let across = hold(at.x, part.x, part.w, reach.x);
        let down = hold(at.y, part.y, part.h, reach.y);
        let anew = (Hold::From(at.x), Hold::From(at.y));
        let (across, down) = match across.zip(down) {
            Some((Hold::Neither, Hold::Neither)) if part.w.min(part.h) >= 1.0 => anew,
            Some((Hold::Neither, Hold::Neither)) => (Hold::Both, Hold::Both),
            holds => holds.unwrap_or(anew),
        };
        Self {
            across,
            down,
            from: at,
            part,
        }
    }

    /// The crop with the pointer at `to`. A click that has hardly moved draws no new one.
    pub fn dragged(&self, to: Point) -> Rect {
        let by = Point::new(to.x - self.from.x, to.y - self.from.y);
        if matches!(self.across, Hold::From(_)) && by.x.abs().max(by.y.abs()) < LEAST {
            return self.part;
        }
        let (x, w) = moved(self.across, self.part.x, self.part.w, by.x);
        let (y, h) = moved(self.down, self.part.y, self.part.h, by.y);
        Rect::new(x, y, w, h)
    }
}

/// The start and length of a span once what is held of it has moved.
fn moved(hold: Hold, start: f32, length: f32, by: f32) -> (f32, f32) {
    let end = start + length;
    let least = LEAST.min(length);
    match hold {
        Hold::Neither => (start, length),
        Hold::Both => within(start + by, length),
        Hold::Start => {
            let start = (start + by).min(end - least).max(0.0);
            (start, end - start)
        }
        Hold::End => (start, (length + by).max(least).min(1.0 - start)),
        Hold::From(anchor) => {
            let [a, b] = [anchor, anchor + by].map(|it| it.clamp(0.0, 1.0));
            within(a.min(b), (a - b).abs().max(LEAST))
        }
    }
}

fn within(start: f32, length: f32) -> (f32, f32) {
    (start.min(1.0 - length).max(0.0), length)
}

/// The crop after a key: the arrows move it, and the others resize it about its middle.
pub(super) fn keyed(part: Rect, key: Key) -> Option<Rect> {
    let longer = part.w.max(part.h);
    let (right, down, wider, taller) = match key {
        Key::Left => (-1.0, 0.0, 0.0, 0.0),
        Key::Right => (1.0, 0.0, 0.0, 0.0),
        Key::Up => (0.0, -1.0, 0.0, 0.0),
        Key::Down => (0.0, 1.0, 0.0, 0.0),
        Key::Char('a') => (0.0, 0.0, -1.0, 0.0),
        Key::Char('d') => (0.0, 0.0, 1.0, 0.0),
        Key::Char('s') => (0.0, 0.0, 0.0, -1.0),
        Key::Char('w') => (0.0, 0.0, 0.0, 1.0),
        Key::Char('-') => (0.0, 0.0, -part.w / longer, -part.h / longer),
        Key::Char('+' | '=') => (0.0, 0.0, part.w / longer, part.h / longer),
        _ => return None,
    };
    let span = |start: f32, length: f32, steps: f32, growth: f32| {
        let grown = (length + 2.0 * growth * STEP).clamp(LEAST.min(length), 1.0);
        within(start + steps * STEP - (grown - length) / 2.0, grown)
    };
    let (x, w) = span(part.x, part.w, right, wider);
    let (y, h) = span(part.y, part.h, down, taller);
    Some(Rect::new(x, y, w, h))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PART: Rect = Rect::new(0.2, 0.2, 0.4, 0.4);

    fn percent(part: Rect) -> [i32; 4] {
        <[f32; 4]>::from(part).map(|it| (it * 100.0).round() as i32)
    }

    fn drag(part: Rect, from: (f32, f32), to: (f32, f32)) -> [i32; 4] {
        let grip = Grip::new(part, from.into(), Point::new(0.02, 0.02));
        percent(grip.dragged(to.into()))
    }

    #[test]
    fn an_edge_a_corner_and_the_middle_each_move_what_they_hold_and_stop_at_the_pictures_edge() {
        assert_eq!(drag(PART, (0.61, 0.4), (0.71, 0.9)), [20, 20, 50, 40]);
        assert_eq!(drag(PART, (0.2, 0.2), (-1.0, 0.3)), [0, 30, 60, 30]);
        assert_eq!(drag(PART, (0.4, 0.4), (5.0, 0.3)), [60, 10, 40, 40]);
        assert_eq!(drag(PART, (0.2, 0.4), (0.9, 0.4)), [55, 20, 5, 40]);
    }

    #[test]
    fn a_drag_elsewhere_draws_a_new_crop_and_a_click_does_not() {
        assert_eq!(drag(PART, (0.9, 0.9), (0.7, 0.1)), [70, 10, 20, 80]);
        assert_eq!(drag(PART, (0.9, 0.9), (0.91, 0.9)), percent(PART));
        let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
        assert_eq!(drag(whole, (0.3, 0.3), (0.5, 2.0)), [30, 30, 20, 70]);
    }

    #[test]
    fn keys_move_and_resize_within_the_picture() {
        let after =
            |key, times| percent((0..times).fold(PART, |part, _| keyed(part, key).unwrap()));
        assert_eq!(after(Key::Left, 30), [0, 20, 40, 40]);
        assert_eq!(after(Key::Char('d'), 1), [19, 20, 42, 40]);
        assert_eq!(after(Key::Char('+'), 99), [0, 0, 100, 100]);
        assert_eq!(after(Key::Char('-'), 99)[2..], [5, 5]);
    }
}
