//! Finds tiles that a player could not tell apart, such as two pieces of a clear sky.

use crate::rules::Size;

/// Colours sampled along each side of a tile.
const DETAIL: usize = 8;

/// How many colours to sample along each side of the picture, whatever its shape.
pub fn sample_side(size: Size) -> usize {
    size.columns().max(size.rows()) * DETAIL
}

/// How much the two most alike tiles differ, from 0 to 255. `colours` is the picture, row by row,
/// at its [`sample_side`]. The root mean square lets one small, clear mark tell tiles apart.
pub fn closest_pair(colours: &[[u8; 3]], size: Size) -> u32 {
    let side = sample_side(size);
    // The samples within the tile at `index` of so many along one axis.
    let within = |index: usize, tiles: usize| {
        (0..DETAIL).map(move |step| (index * DETAIL + step) * side / (tiles * DETAIL))
    };
    let samples = |tile: usize| {
        let places = within(size.row_of(tile), size.rows()).flat_map(move |y| {
            within(size.column_of(tile), size.columns()).map(move |x| y * side + x)
        });
        places.filter_map(|place| colours.get(place)).flatten()
    };
    let difference = |a, b| {
        let squares: u32 = samples(a)
            .zip(samples(b))
            .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
            .sum();
        (squares / (3 * DETAIL * DETAIL) as u32).isqrt()
    };
    // The last square is the gap's, and no tile.
    let pairs = (0..size.cells() - 1).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs
        .map(|(a, b)| difference(a, b))
        .min()
        .unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 3×3 picture whose tiles are flat greys.
    fn greys(tiles: [u8; 9]) -> Vec<[u8; 3]> {
        let width = 3 * DETAIL;
        (0..width * width)
            .map(|at| [tiles[at / width / DETAIL * 3 + at % width / DETAIL]; 3])
            .collect()
    }

    #[test]
    fn the_two_nearest_tiles_decide_wherever_they_lie() {
        assert_eq!(
            closest_pair(
                &greys([0, 30, 60, 90, 120, 150, 180, 33, 240]),
                Size::square(3)
            ),
            3
        );
    }

    #[test]
    fn the_tiles_of_an_oblong_board_are_compared_whole() {
        let tiles = [[0, 30, 60, 90], [120, 35, 180, 0]];
        let grey = |at: usize| [tiles[at / 32 / 16][at % 32 / 8]; 3];
        let colours: Vec<_> = (0..32 * 32).map(grey).collect();
        assert_eq!(closest_pair(&colours, Size::new(4, 2).unwrap()), 5);
    }

    #[test]
    fn the_square_under_the_gap_is_no_tile() {
        assert_eq!(
            closest_pair(
                &greys([0, 30, 60, 90, 120, 150, 180, 210, 0]),
                Size::square(3)
            ),
            30
        );
    }
}
