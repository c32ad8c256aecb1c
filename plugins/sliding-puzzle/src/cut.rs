//! Which part of a picture is cut up, and into how many tiles.

use parlour_sdk::prelude::*;

use crate::level::Level;
use crate::rules::Size;

/// A picture that is more than so many times as long as it is broad loses its ends after all, or its
/// tiles would be slivers.
const LONGEST: f32 = 6.0;

pub struct Cut {
    /// In shares of the picture's width and height.
    pub part: Rect,
    pub size: Size,
    /// Moves allowed.
    pub budget: u32,
}

impl Cut {
    /// The level's own board, over the square that the player chose.
    pub fn square(part: Rect, level: &Level) -> Self {
        Self {
            part,
            size: Size::square(level.size),
            budget: level.moves,
        }
    }

    /// A board of the picture's shape that is about as hard.
    pub fn whole(picture: &Picture, level: &Level) -> Self {
        let all = picture.width.max(1) as f32 / picture.height.max(1) as f32;
        let w = (LONGEST / all).min(1.0);
        let h = (LONGEST * all).min(1.0);
        let part = Rect::new((1.0 - w) / 2.0, (1.0 - h) / 2.0, w, h);
        let size = Size::fitting(aspect(picture, part).into(), level.size);
        Self {
            part,
            size,
            budget: size.budget_like(Size::square(level.size), level.moves),
        }
    }
}

/// Width over height of `part` of a picture. A square's is exactly 1, however its shares were rounded.
/// Whatever a damaged save says, it is one that a frame can be built round.
pub fn aspect(picture: &Picture, part: Rect) -> f32 {
    let aspect = picture.width as f32 * part.w / (picture.height as f32 * part.h);
    match aspect.is_normal() && (aspect - 1.0).abs() > 0.001 {
        true => aspect.clamp(1.0 / LONGEST, LONGEST),
        false => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole(width: u32, height: u32, size: usize, moves: u32) -> Cut {
        let level = Level {
            size,
            moves,
            distance: 18,
        };
        Cut::whole(&Picture::new("0", width, height), &level)
    }

    #[test]
    fn the_usual_photos_get_boards_of_their_shape_and_budgets_to_match() {
        for (width, height, expected) in [
            (400, 300, ["4×3 206", "5×4 704", "6×4 1152"]),
            (300, 400, ["3×4 206", "4×5 704", "4×6 1152"]),
            (600, 400, ["4×3 206", "5×3 469", "6×4 1152"]),
            (1600, 900, ["4×2 118", "5×3 469", "7×4 1479"]),
            (500, 500, ["3×3 132", "4×4 500", "5×5 1200"]),
        ] {
            let cuts = [(3, 132), (4, 500), (5, 1200)].map(|(size, moves)| {
                let cut = whole(width, height, size, moves);
                assert_eq!(cut.part, Rect::new(0.0, 0.0, 1.0, 1.0));
                format!("{} {}", cut.size, cut.budget)
            });
            assert_eq!(cuts, expected, "{width} by {height}");
        }
    }

    #[test]
    fn no_tile_of_a_bundled_level_is_half_as_long_again_as_it_is_broad() {
        for (size, width) in (3..=5).flat_map(|size| (100..=900).map(move |width| (size, width))) {
            let board = whole(width, 300, size, 100).size;
            let tile = (width as f32 / board.columns() as f32) / (300.0 / board.rows() as f32);
            assert!(tile.max(1.0 / tile) < 1.5, "{width}: {board}");
        }
    }

    #[test]
    fn a_damaged_crop_still_has_a_shape_that_can_be_framed() {
        let picture = Picture::new("0", 400, 300);
        for height in [1e-30, 1e30, -1.0, 0.0, f32::NAN, f32::INFINITY] {
            let aspect = aspect(&picture, Rect::new(0.0, 0.0, 1.0, height));
            assert!((0.16..=6.0).contains(&aspect), "{height}");
        }
    }

    #[test]
    fn only_a_strip_loses_its_ends() {
        assert_eq!(whole(1200, 100, 3, 1).part, Rect::new(0.25, 0.0, 0.5, 1.0));
        let tall = whole(1, 2048, 3, 1);
        assert_eq!(tall.size.to_string(), "2×6");
        assert!((tall.part.h * 2048.0 - 6.0).abs() < 0.01);
    }
}
