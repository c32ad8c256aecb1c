//! The gilt frame round a picture of any shape.
//!
//! `art/frame.svg` is square, and stretching it would squash its carving. So an oblong frame is made
//! of its two ends and its middle, with lengths of plain moulding between them.

use parlour_sdk::prelude::*;

use super::place;

/// The shorter side of a frame in canvas units, and the side of `art/frame.svg`.
pub const SHORT: f32 = 1000.0;
/// The width of the moulding.
pub const MOULDING: f32 = 58.0;
/// Each end reaches this far along the art; the middle is what lies between them.
const END: f32 = 400.0;
/// So much of an end, before the middle, has no carving.
const PLAIN: f32 = 260.0;

/// Width over height of the frame round a picture with this `aspect`.
pub fn aspect_round(aspect: f32) -> f32 {
    let opening = SHORT - 2.0 * MOULDING;
    let outer = |share: f32| opening * share.max(1.0) + 2.0 * MOULDING;
    outer(aspect) / outer(1.0 / aspect)
}

/// The canvas of a frame that takes these pixels.
pub fn canvas(at: Rect) -> Rect {
    let shorter = at.w.min(at.h);
    Rect::new(0.0, 0.0, at.w / shorter * SHORT, at.h / shorter * SHORT)
}

/// The art that fills `canvas`.
pub fn moulding(canvas: Rect) -> Vec<Node> {
    let art = || Node::image(Image::art("frame")).decorative();
    if canvas.w == canvas.h {
        return vec![place(art(), canvas)];
    }
    let is_wide = canvas.w > canvas.h;
    let band = |start: f32, length: f32, across: f32| match is_wide {
        true => Rect::new(start, 0.0, length, across),
        false => Rect::new(0.0, start, across, length),
    };
    let mut reached = 0.0;
    let piece = |(start, length): (f32, f32)| {
        let at = band(reached, length, SHORT);
        reached += length;
        let part = band(start / SHORT, length / SHORT, 1.0);
        place(art().crop(part).fit(Fit::Cover), at)
    };
    let pieces = pieces(canvas.w.max(canvas.h));
    pieces.into_iter().map(piece).collect()
}

/// Where each piece starts in the art, and its length, for a frame of this `length`.
fn pieces(length: f32) -> Vec<(f32, f32)> {
    let gap = (length - SHORT) / 2.0;
    let whole = std::iter::repeat_n(PLAIN, (gap / PLAIN) as usize);
    let lengths = [gap % PLAIN].into_iter().chain(whole);
    let plain = lengths.filter(|&it| it > 0.0).map(|it| (END - it, it));
    let mut pieces = vec![(0.0, END)];
    pieces.extend(plain.clone());
    pieces.push((END, SHORT - 2.0 * END));
    pieces.extend(plain);
    pieces.push((SHORT - END, END));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_make_up_the_length_and_repeat_no_carving() {
        for length in [1001.0, 1295.0, 1520.0, 5420.0] {
            let pieces = pieces(length);
            let total: f32 = pieces.iter().map(|piece| piece.1).sum();
            assert!((total - length).abs() < 0.01, "{length}");
            // The art's leaves end at 125, and begin again at 425.
            let carved = pieces
                .iter()
                .filter(|it| it.0 < 125.0 || it.0 + it.1 > 425.0);
            assert_eq!(carved.count(), 3, "{length}");
        }
    }
}
