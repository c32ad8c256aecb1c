//! The square of tiles, and what a slide does to it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How many tiles a side may have.
pub const SIDES: RangeInclusive<usize> = 2..=8;
const MOST_CELLS: usize = 64;

/// A tile, by its number. Tile 1 belongs top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tile(pub u8);

impl Tile {
    /// The cell where it belongs. Cells count row by row from 0.
    pub fn home(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The way a tile travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// The cells that share an edge with `cell`.
pub fn neighbours(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| behind(side, cell, way))
}

/// The cell from which a tile travelling `way` arrives in `cell`.
fn behind(side: usize, cell: usize, way: Direction) -> Option<usize> {
    let row = cell / side;
    let column = cell % side;
    match way {
        Direction::Up => (row + 1 < side).then(|| cell + side),
        Direction::Down => (row > 0).then(|| cell - side),
        Direction::Left => (column + 1 < side).then(|| cell + 1),
        Direction::Right => (column > 0).then(|| cell - 1),
    }
}

/// Steps between two cells, along rows and columns.
pub fn steps(side: usize, a: usize, b: usize) -> usize {
    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)
}

/// An arrangement of the tiles and the gap. Stored as its numbers, row by row, 0 for the gap.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Board {
    numbers: [u8; MOST_CELLS],
    side: u8,
    gap: u8,
}

impl Board {
    /// Every tile at home and the gap bottom right. `side` is one of [`SIDES`].
    pub fn solved(side: usize) -> Self {
        assert!(SIDES.contains(&side), "no board has {side} tiles a side");
        let gap = side * side - 1;
        let numbers = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { 0 });
        Self {
            numbers,
            side: side as u8,
            gap: gap as u8,
        }
    }

    /// Tiles along one side.
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The empty cell.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// The number in each cell, 0 for the gap.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..self.side() * self.side()]
    }

    /// Each tile with its cell, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> {
        let numbered = self.numbers().iter().enumerate();
        numbered
            .filter(|(_, n)| **n != 0)
            .map(|(cell, n)| (cell, Tile(*n)))
    }

    /// Where `tile` is, if the board has such a tile.
    pub fn cell_of(&self, tile: Tile) -> Option<usize> {
        self.tiles().find(|(_, t)| *t == tile).map(|(cell, _)| cell)
    }

    /// The tile that could travel `way` into the gap.
    pub fn tile_going(&self, way: Direction) -> Option<Tile> {
        behind(self.side(), self.gap(), way).map(|cell| Tile(self.numbers[cell]))
    }

    /// The way `tile` would slide, if it is next to the gap.
    pub fn way_of(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|way| self.tile_going(*way) == Some(tile))
    }

    /// Slides `tile` into the gap. False, with nothing changed, if it is not next to it.
    pub fn slide(&mut self, tile: Tile) -> bool {
        let from = neighbours(self.side(), self.gap()).find(|cell| self.numbers[*cell] == tile.0);
        from.map(|cell| self.slide_from(cell)).is_some()
    }

    /// Slides the tile in `cell`, which the caller knows to be next to the gap.
    pub(crate) fn slide_from(&mut self, cell: usize) -> Tile {
        let tile = Tile(self.numbers[cell]);
        self.numbers.swap(cell, self.gap.into());
        self.gap = cell as u8;
        tile
    }

    /// Whether every tile is at home.
    pub fn is_solved(&self) -> bool {
        self.tiles().all(|(cell, tile)| tile.home() == cell)
    }

    /// Whether slides can solve it.
    ///
    /// A slide swaps the gap with a tile, which flips the parity of the permutation, and moves the
    /// gap one step, which flips the parity of its distance from home. Both are even when solved,
    /// so they must agree; and every arrangement in which they agree can be reached.
    pub fn is_solvable(&self) -> bool {
        let last = self.numbers().len() - 1;
        let home = |number: &u8| {
            if *number == 0 {
                last
            } else {
                Tile(*number).home()
            }
        };
        let homes: Vec<usize> = self.numbers().iter().map(home).collect();
        let inversions: usize = (0..=last)
            .map(|i| homes[..i].iter().filter(|h| **h > homes[i]).count())
            .sum();
        inversions % 2 == steps(self.side(), self.gap(), last) % 2
    }

    /// The tiles' distances from home, added up. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        self.tiles()
            .map(|(cell, tile)| steps(self.side(), cell, tile.home()))
            .sum()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbers().fmt(f)
    }
}

impl From<Board> for Vec<u8> {
    fn from(board: Board) -> Self {
        board.numbers().to_vec()
    }
}

impl TryFrom<Vec<u8>> for Board {
    type Error = String;

    fn try_from(numbers: Vec<u8>) -> Result<Self, String> {
        let count = numbers.len();
        let side = numbers.len().isqrt();
        if side * side != count || !SIDES.contains(&side) {
            return Err(format!(
                "a board is a square of 4 to {MOST_CELLS} numbers, not {count}"
            ));
        }
        if let Some(missing) = (0..count as u8).find(|n| !numbers.contains(n)) {
            let last = count - 1;
            return Err(format!(
                "{missing} is missing: a board has each of 0 to {last} once"
            ));
        }
        let mut board = Self::solved(side);
        board.numbers[..count].copy_from_slice(&numbers);
        board.gap = numbers.iter().take_while(|n| **n != 0).count() as u8;
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = String;

    /// Numbers row by row, apart by spaces or commas.
    fn from_str(text: &str) -> Result<Self, String> {
        let words = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|w| !w.is_empty());
        let numbers = words.map(|w| {
            w.parse()
                .map_err(|_| format!("`{w:.20}` is not a tile's number"))
        });
        numbers.collect::<Result<Vec<u8>, _>>()?.try_into()
    }
}
