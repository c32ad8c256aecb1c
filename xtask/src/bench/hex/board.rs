//! Enough of Hex's rules to referee, written apart from the engine that is being judged.

use std::collections::HashSet;

/// Black moves first, and joins top to bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    /// Whose turn it is after so many moves.
    pub fn after(moves: usize) -> Self {
        [Self::Black, Self::White][moves % 2]
    }

    pub fn other(self) -> Self {
        Self::after(self as usize + 1)
    }

    pub fn name(self) -> &'static str {
        ["black", "white"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Black, Self::White]
            .into_iter()
            .find(|colour| colour.name() == name)
    }
}

/// A column and a row, from 0.
type Cell = (i8, i8);

fn name((column, row): Cell) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

/// The cell of this name, if the board has one.
pub fn cell(size: i8, named: &str) -> Option<Cell> {
    let mut cells = (0..size).flat_map(|column| (0..size).map(move |row| (column, row)));
    cells.find(|cell| name(*cell) == named)
}

/// The first move of a game, counted from 0. There are ten near the rim, where a stone leaves the game
/// about even. Each serves twice, and then all are turned by 180 degrees.
pub fn opening(size: i8, game: usize) -> String {
    let last = size - 1;
    let middle = size / 2;
    let cells = [
        (0, 1),
        (0, 2),
        (0, middle),
        (0, last - 1),
        (0, last),
        (1, 1),
        (2, 1),
        (middle, 1),
        (last - 2, 1),
        (last - 1, 0),
    ];
    let (column, row) = cells[game / 2 % cells.len()];
    let is_turned = game / (2 * cells.len()) % 2 == 1;
    name(if is_turned {
        (last - column, last - row)
    } else {
        (column, row)
    })
}

pub fn has_won(size: i8, moves: &[String], colour: Colour) -> bool {
    let own = moves.iter().skip(colour as usize).step_by(2);
    let mut stones: HashSet<_> = own.filter_map(|named| cell(size, named)).collect();
    let progress = |(column, row): Cell| if colour == Colour::Black { row } else { column };
    let mut front: Vec<_> = stones
        .iter()
        .copied()
        .filter(|cell| progress(*cell) == 0)
        .collect();
    while let Some((column, row)) = front.pop() {
        if progress((column, row)) == size - 1 {
            return true;
        }
        for (across, down) in [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)] {
            front.extend(stones.take(&(column + across, row + down)));
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winner(moves: &str) -> Option<Colour> {
        let moves: Vec<_> = moves.split(' ').map(String::from).collect();
        [Colour::Black, Colour::White]
            .into_iter()
            .find(|colour| has_won(3, &moves, *colour))
    }

    #[test]
    fn only_the_short_diagonal_is_a_chain_and_each_colour_has_its_own_edges() {
        assert_eq!(winner("c1 a1 b2 a2 a3"), Some(Colour::Black));
        assert_eq!(winner("a1 c1 b2 a3 c3"), None);
        assert_eq!(winner("a1 a2 b1 b2 c1"), None);
        assert_eq!(winner("a1 a2 b1 b2 c1 c2"), Some(Colour::White));
    }

    #[test]
    fn each_opening_serves_twice_and_is_then_turned() {
        let openings = [0, 1, 2, 19, 20, 40].map(|game| opening(11, game));
        assert_eq!(openings, ["a2", "a2", "a3", "j1", "k10", "a2"]);
    }
}
