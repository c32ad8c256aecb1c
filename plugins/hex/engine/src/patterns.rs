//! How good a move looks from the six cells around it.

use crate::board::Colour;

/// A ring is a number in base 3, a digit for each neighbour: empty, blue or red.
pub const RINGS: usize = 729;
pub const PLACES: [u16; 6] = [1, 3, 9, 27, 81, 243];

/// The ring's digits as `mover` sees them: 1 its own stone, 2 the opponent's.
fn digits(ring: usize, mover: Colour) -> [usize; 6] {
    PLACES.map(|place| match (ring / usize::from(place) % 3, mover) {
        (0, _) => 0,
        (digit, Colour::Blue) => digit,
        (digit, Colour::Red) => 3 - digit,
    })
}

/// The logarithm of a move's weight.
pub fn shape(ring: usize, mover: Colour) -> f32 {
    let d = digits(ring, mover);
    let any = |pattern: [usize; 6]| {
        (0..6).any(|i| (0..6).all(|j| pattern[j] == 9 || d[(i + j) % 6] == pattern[j]))
    };
    if any([1, 1, 1, 9, 9, 9]) || any([2, 2, 2, 9, 9, 9]) && any([2, 2, 2, 2, 9, 9]) {
        -1.5
    } else if any([1, 2, 1, 9, 9, 9]) || any([2, 1, 2, 9, 9, 9]) {
        0.7
    } else {
        0.0
    }
}

/// What is added to [`shape`] when the opponent has just played the neighbour at `side`.
pub fn reply(ring: usize, mover: Colour, side: usize) -> f32 {
    let d = digits(ring, mover);
    if d[(side + 1) % 6] == 1 && d[(side + 5) % 6] == 1 {
        6.0
    } else {
        0.7
    }
}
