//! The board as players see it: cells, stones, the winner and the winning chain.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

/// Column and row steps to the six neighbours, clockwise from the one above.
pub(crate) const STEPS: [(i8, i8); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Joins top to bottom. GTP calls it black.
    Blue,
    /// Joins left to right. GTP calls it white.
    Red,
}

impl Colour {
    /// Both sides, blue first.
    pub const BOTH: [Colour; 2] = [Colour::Blue, Colour::Red];

    /// The opponent.
    pub fn other(self) -> Colour {
        match self {
            Colour::Blue => Colour::Red,
            Colour::Red => Colour::Blue,
        }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// A hexagon, written `a1` (top left) to `m13`. It serialises as that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell at `column` and `row`, both from 0.
    pub const fn new(column: u8, row: u8) -> Cell {
        Cell { row, column }
    }

    /// The mirror image in the long diagonal, where a swapped stone lands.
    pub const fn mirrored(self) -> Cell {
        Cell::new(self.row, self.column)
    }

    /// How far the cell is from `colour`'s first edge: its row for blue, its column for red.
    pub fn progress(self, colour: Colour) -> u8 {
        match colour {
            Colour::Blue => self.row,
            Colour::Red => self.column,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Cell, BoardError> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Some(Cell::new(letter.to_ascii_lowercase() - b'a', row))
        };
        parse().ok_or_else(|| BoardError::NotACell(text.chars().take(20).collect()))
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Cell, BoardError> {
        text.parse()
    }
}

/// Why a board, a cell's name or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// The size is not one of [`Board::SIZES`].
    Size(u8),
    /// The text names no cell.
    NotACell(String),
    /// The cell lies outside the board.
    Outside(Cell),
    /// The cell already holds a stone.
    Taken(Cell),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::Size(size) => write!(f, "the size must be 3 to 13, not {size}"),
            BoardError::NotACell(text) => write!(f, "`{text}` is not a cell such as a1"),
            BoardError::Outside(cell) => write!(f, "{cell} is outside the board"),
            BoardError::Taken(cell) => write!(f, "{cell} is taken"),
        }
    }
}

impl std::error::Error for BoardError {}

/// The stones on a rhombus. Whose turn it is, is the caller's business.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    stones: Vec<Option<Colour>>,
}

impl Board {
    /// The lengths that a side of the board may have.
    pub const SIZES: std::ops::RangeInclusive<u8> = 3..=13;

    /// An empty board.
    pub fn new(size: u8) -> Result<Board, BoardError> {
        if !Board::SIZES.contains(&size) {
            return Err(BoardError::Size(size));
        }
        let stones = vec![None; usize::from(size * size)];
        Ok(Board { size, stones })
    }

    /// The length of a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.size && cell.row < self.size
    }

    /// Where `cell` comes in [`Board::cells`].
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.size) + usize::from(cell.column)
    }

    /// The stone on `cell`; none if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        self.contains(cell).then(|| self.stones[self.index(cell)])?
    }

    /// Puts a stone on an empty cell.
    pub fn play(&mut self, cell: Cell, colour: Colour) -> Result<(), BoardError> {
        if !self.contains(cell) {
            return Err(BoardError::Outside(cell));
        }
        if self.get(cell).is_some() {
            return Err(BoardError::Taken(cell));
        }
        let index = self.index(cell);
        self.stones[index] = Some(colour);
        Ok(())
    }

    /// Takes the stone off `cell` and returns it.
    pub fn remove(&mut self, cell: Cell) -> Option<Colour> {
        let index = self.contains(cell).then(|| self.index(cell))?;
        self.stones[index].take()
    }

    /// The swap: every stone changes colour and moves to its mirror image.
    pub fn swap_pieces(&mut self) {
        let swapped = |cell: Cell| self.get(cell.mirrored()).map(Colour::other);
        self.stones = self.cells().map(swapped).collect();
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::new(index % size, index / size))
    }

    /// The cells without a stone, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// How many stones are on the board.
    pub fn stone_count(&self) -> usize {
        self.stones.iter().flatten().count()
    }

    /// The cells that touch `cell`, clockwise from the one above.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        STEPS.into_iter().filter_map(move |(across, down)| {
            let column = cell.column.checked_add_signed(across)?;
            let row = cell.row.checked_add_signed(down)?;
            (column < size && row < size).then_some(Cell::new(column, row))
        })
    }

    /// The side that has joined its edges.
    pub fn winner(&self) -> Option<Colour> {
        self.winning_chain().map(|(colour, _)| colour)
    }

    /// The winner and one shortest chain of its stones, from its top or left edge to the other.
    pub fn winning_chain(&self) -> Option<(Colour, Vec<Cell>)> {
        let chain = |colour| Some((colour, self.chain(colour)?));
        Colour::BOTH.into_iter().find_map(chain)
    }

    /// Whether a stone of `colour` on the empty `cell` would leave its edges joined.
    pub fn wins_at(&self, cell: Cell, colour: Colour) -> bool {
        let mut after = self.clone();
        after.play(cell, colour).is_ok() && after.chain(colour).is_some()
    }

    fn chain(&self, colour: Colour) -> Option<Vec<Cell>> {
        let owned = |cell: &Cell| self.get(*cell) == Some(colour);
        let starts = self.cells().filter(|cell| cell.progress(colour) == 0);
        let mut queue: VecDeque<Cell> = starts.filter(owned).collect();
        let mut came_from = vec![None; self.stones.len()];
        while let Some(cell) = queue.pop_front() {
            if cell.progress(colour) == self.size - 1 {
                let back = |cell: &Cell| came_from[self.index(*cell)];
                let mut chain: Vec<Cell> = std::iter::successors(Some(cell), back).collect();
                chain.reverse();
                return Some(chain);
            }
            for next in self.neighbours(cell).filter(owned) {
                if next.progress(colour) > 0 && came_from[self.index(next)].is_none() {
                    came_from[self.index(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

/// A text diagram: `B` is blue (black), `W` is red (white).
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "  ")?;
        for letter in ('a'..).take(self.size.into()) {
            write!(f, " {letter}")?;
        }
        for cell in self.cells() {
            if cell.column == 0 {
                write!(f, "\n{:>1$}", cell.row + 1, usize::from(cell.row) + 2)?;
            }
            f.write_str(match self.get(cell) {
                Some(Colour::Blue) => " B",
                Some(Colour::Red) => " W",
                None => " .",
            })?;
        }
        Ok(())
    }
}
