//! Where the mats and the dishes lie: side by side, or for large text, as many abreast as fit.

use parlour_sdk::prelude::*;

/// The height of each, and the margin within it, in canvas units: about pixels in the smallest window.
pub const HEIGHT: f32 = 548.0;
pub const MARGIN: f32 = 12.0;
pub const MAT_WIDTH: f32 = 260.0;
/// The room between the mats during play, and after it.
pub const DISHES_WIDTH: f32 = 324.0;
pub const CLEARED_WIDTH: f32 = 76.0;

/// The whole table stays in view while its text has this share of the size asked for.
const LARGE_ENOUGH: f32 = 0.9;

/// The board's pixels, and what the player wants of them.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub width: f32,
    pub height: f32,
    pub text_scale: Option<f32>,
    /// Whose mat stays beside the dishes.
    pub viewer: Seat,
}

pub struct Places {
    pub width: f32,
    pub height: f32,
    /// The middle of the dishes, unless they are left out.
    pub dishes: Option<f32>,
    /// Each seat's top left corner.
    pub mats: [Point; 2],
    /// The pixels to a unit, if the table is to scroll.
    pub zoom: Option<f32>,
}

impl Places {
    pub fn new(room: Room, is_laid: bool) -> Self {
        let between = if is_laid { DISHES_WIDTH } else { CLEARED_WIDTH };
        let width = 2.0 * (MARGIN + MAT_WIDTH) + between;
        let whole = (room.width / width).min(room.height / HEIGHT);
        match room.text_scale.filter(|scale| whole < LARGE_ENOUGH * scale) {
            Some(scale) => Self::scrolling(room, scale, is_laid),
            None => Self {
                width,
                height: HEIGHT,
                dishes: Some(width / 2.0),
                mats: [MARGIN, width - MARGIN - MAT_WIDTH].map(|x| Point::new(x, MARGIN)),
                zoom: None,
            },
        }
    }

    fn scrolling(room: Room, scale: f32, is_laid: bool) -> Self {
        let mat = MAT_WIDTH + 2.0 * MARGIN;
        let neighbour = if is_laid { DISHES_WIDTH } else { mat };
        let pair = mat + neighbour - MARGIN;
        let is_paired = pair * scale * LARGE_ENOUGH <= room.width;
        let width = if is_paired { pair } else { neighbour };
        let in_row = |x, row: f32| Point::new(x, row * HEIGHT + MARGIN);
        let centred = |row| in_row((width - MAT_WIDTH) / 2.0, row);
        let mut mats = match (is_paired, is_laid) {
            (true, true) => [in_row(MARGIN, 0.0), in_row(MARGIN, 1.0)],
            (true, false) => [in_row(MARGIN, 0.0), in_row(mat, 0.0)],
            (false, true) => [centred(1.0), centred(2.0)],
            (false, false) => [centred(0.0), centred(1.0)],
        };
        let height = mats[1].y - MARGIN + HEIGHT;
        if is_laid && room.viewer != Seat(0) {
            mats.reverse();
        }
        Self {
            width,
            height,
            dishes: is_laid.then_some(width - DISHES_WIDTH / 2.0),
            mats,
            zoom: Some(scale.min(room.width / width)),
        }
    }
}
