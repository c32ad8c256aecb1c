//! The part of a picture that is to be used.

use parlour_protocol::Rect;
use serde::{Deserialize, Serialize};

/// A rectangle within an upright picture, in thousandths of its width and height, so that it holds
/// at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    left: u16,
    top: u16,
    width: u16,
    height: u16,
}

const ALL: u16 = 1000;
const LEAST: u16 = 10;

impl Crop {
    /// All of the picture.
    pub const WHOLE: Self = Self {
        left: 0,
        top: 0,
        width: ALL,
        height: ALL,
    };

    /// From left, top, width and height in per cent. None unless that is a hundredth or more each
    /// way, and lies within the picture.
    pub fn from_percent(percent: [f64; 4]) -> Option<Self> {
        let [left, top, width, height] = percent.map(|it| (it * 10.0).round() as u16);
        let fits = |start: u16, length: u16| length >= LEAST && start + length <= ALL;
        let is_valid = percent.iter().all(|it| (0.0..=100.0).contains(it))
            && fits(left, width)
            && fits(top, height);
        is_valid.then_some(Self {
            left,
            top,
            width,
            height,
        })
    }

    /// Left, top, width and height in per cent.
    pub fn percent(self) -> [f64; 4] {
        [self.left, self.top, self.width, self.height].map(|it| f64::from(it) / 10.0)
    }

    /// The crop nearest to `part`, which is in shares of the picture.
    pub fn nearest(part: Rect) -> Self {
        let span = |start: f32, length: f32| {
            let thousandths = |share: f32| (share * f32::from(ALL)).round() as u16;
            let length = thousandths(length).clamp(LEAST, ALL);
            (thousandths(start).min(ALL - length), length)
        };
        let (left, width) = span(part.x, part.w);
        let (top, height) = span(part.y, part.h);
        Self {
            left,
            top,
            width,
            height,
        }
    }

    /// In shares of the picture.
    pub fn shares(self) -> Rect {
        self.percent().map(|it| (it / 100.0) as f32).into()
    }

    /// Left, top, width and height in a picture of this size: at least one pixel each way.
    pub(super) fn pixels(self, width: u32, height: u32) -> [u32; 4] {
        let span = |start: u16, length: u16, all: u32| {
            let edge = |at: u16| (f64::from(at) / f64::from(ALL) * f64::from(all)).round() as u32;
            let first = edge(start).min(all - 1);
            (first, edge(start + length).max(first + 1) - first)
        };
        let (left, across) = span(self.left, self.width, width);
        let (top, down) = span(self.top, self.height, height);
        [left, top, across, down]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_lies_within_its_picture_and_is_never_empty() {
        for wrong in [
            [-1.0, 0.0, 50.0, 50.0],
            [60.0, 0.0, 50.0, 50.0],
            [0.0, 0.0, 50.0, 0.5],
            [0.0, 1e9, 50.0, 1e9],
            [f64::NAN, 0.0, 50.0, 50.0],
        ] {
            assert_eq!(Crop::from_percent(wrong), None, "{wrong:?}");
        }
        let corner = Crop::nearest(Rect::new(7.0, 7.0, 0.0, -1.0));
        assert_eq!(corner.percent(), [99.0, 99.0, 1.0, 1.0]);
        assert_eq!(corner.pixels(1, 400), [0, 396, 1, 4]);
    }
}
