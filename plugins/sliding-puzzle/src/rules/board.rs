//! The tiles on their board, and what a slide does to it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::size::{MOST_CELLS, Size};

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
pub fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| behind(size, cell, way))
}

/// The cell from which a tile travelling `way` arrives in `cell`.
fn behind(size: Size, cell: usize, way: Direction) -> Option<usize> {
    let row = size.row_of(cell);
    let column = size.column_of(cell);
    match way {
        Direction::Up => (row + 1 < size.rows()).then(|| cell + size.columns()),
        Direction::Down => (row > 0).then(|| cell - size.columns()),
        Direction::Left => (column + 1 < size.columns()).then(|| cell + 1),
        Direction::Right => (column > 0).then(|| cell - 1),
    }
}

/// Steps between two cells, along rows and columns.
pub fn steps(size: Size, a: usize, b: usize) -> usize {
    size.row_of(a).abs_diff(size.row_of(b)) + size.column_of(a).abs_diff(size.column_of(b))
}

/// An arrangement of the tiles and the gap.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Board {
    numbers: [u8; MOST_CELLS],
    size: Size,
    gap: u8,
}

/// A board in a save: its numbers, row by row, 0 for the gap. Challenge codes hold a hash of these
/// bytes, so a square one must never gain a field.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Square(Vec<u8>),
    Oblong { columns: usize, numbers: Vec<u8> },
}

impl Board {
    /// Every tile at home and the gap bottom right.
    pub fn solved(size: Size) -> Self {
        let gap = size.cells() - 1;
        let numbers = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { 0 });
        Self {
            numbers,
            size,
            gap: gap as u8,
        }
    }

    /// The board with these numbers in rows of `columns`, or else in a square.
    pub fn new(numbers: &[u8], columns: Option<usize>) -> Result<Self, String> {
        let count = numbers.len();
        let across = columns.unwrap_or(count.isqrt());
        let down = columns.map_or(across, |columns| count / columns.max(1));
        let size = Size::new(across, down).filter(|size| size.cells() == count);
        let size = size.ok_or_else(|| match columns {
            Some(columns) => format!(
                "a board has 2 to 12 rows and columns and up to {MOST_CELLS} numbers, \
                 not {count} in rows of {columns}"
            ),
            None => format!("a board is a square of 4 to {MOST_CELLS} numbers, not {count}"),
        })?;
        if let Some(missing) = (0..count as u8).find(|n| !numbers.contains(n)) {
            let last = count - 1;
            return Err(format!(
                "{missing} is missing: a board has each of 0 to {last} once"
            ));
        }
        let mut board = Self::solved(size);
        board.numbers[..count].copy_from_slice(numbers);
        board.gap = numbers.iter().take_while(|n| **n != 0).count() as u8;
        Ok(board)
    }

    /// The same from text: numbers apart by spaces or commas.
    pub fn read(text: &str, columns: Option<usize>) -> Result<Self, String> {
        let words = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|w| !w.is_empty());
        let numbers = words.map(|w| {
            w.parse()
                .map_err(|_| format!("`{w:.20}` is not a tile's number"))
        });
        Self::new(&numbers.collect::<Result<Vec<u8>, _>>()?, columns)
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The empty cell.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// The number in each cell, 0 for the gap.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..self.size.cells()]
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
        behind(self.size, self.gap(), way).map(|cell| Tile(self.numbers[cell]))
    }

    /// The way `tile` would slide, if it is next to the gap.
    pub fn way_of(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|way| self.tile_going(*way) == Some(tile))
    }

    /// Slides `tile` into the gap. False, with nothing changed, if it is not next to it.
    pub fn slide(&mut self, tile: Tile) -> bool {
        let from = neighbours(self.size, self.gap()).find(|cell| self.numbers[*cell] == tile.0);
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
        inversions % 2 == steps(self.size, self.gap(), last) % 2
    }

    /// The tiles' distances from home, added up. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        self.tiles()
            .map(|(cell, tile)| steps(self.size, cell, tile.home()))
            .sum()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbers().fmt(f)
    }
}

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        let numbers = board.numbers().to_vec();
        match board.size.columns() {
            side if side == board.size.rows() => Self::Square(numbers),
            columns => Self::Oblong { columns, numbers },
        }
    }
}

impl TryFrom<Stored> for Board {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        match stored {
            Stored::Square(numbers) => Self::new(&numbers, None),
            Stored::Oblong { columns, numbers } => Self::new(&numbers, Some(columns)),
        }
    }
}
