//! The board as the searches see it: cells numbered row by row, and stones as bitboards.

use crate::bits::Bits;
use crate::board::{Board, Cell, Colour};

/// The geometry of one size of board.
pub struct Grid<const W: usize> {
    pub size: usize,
    /// The number of cells. The two numbers after the last cell stand for a colour's edges.
    pub count: usize,
    pub all: Bits<W>,
    /// For each colour, the cells along each of its two edges.
    pub sides: [[Bits<W>; 2]; 2],
    pub neighbours: Vec<Bits<W>>,
}

impl<const W: usize> Grid<W> {
    pub fn new(board: &Board) -> Self {
        let side = |colour, progress| {
            let cells = board.cells().filter(|c| c.progress(colour) == progress);
            cells.map(|cell| board.index(cell)).collect()
        };
        let around = |cell| board.neighbours(cell).map(|c| board.index(c)).collect();
        let size = usize::from(board.size());
        Grid {
            size,
            count: size * size,
            all: (0..size * size).collect(),
            sides: Colour::BOTH.map(|colour| [side(colour, 0), side(colour, board.size() - 1)]),
            neighbours: board.cells().map(around).collect(),
        }
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.size) as u8, (index / self.size) as u8)
    }

    /// `cells` and all their neighbours.
    #[inline]
    pub fn grown(&self, cells: Bits<W>) -> Bits<W> {
        let [left, right] = self.sides[Colour::Red.index()];
        let eastward = cells | (cells - right).raised(1);
        let westward = cells | (cells - left).lowered(1);
        (eastward | westward | eastward.lowered(self.size) | westward.raised(self.size)) & self.all
    }

    /// The members of `stones` that are joined to one of `seeds`.
    pub fn flood(&self, seeds: Bits<W>, stones: Bits<W>) -> Bits<W> {
        let mut reached = seeds & stones;
        loop {
            let next = self.grown(reached) & stones;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// Whether `stones` join the edges of `colour`.
    pub fn joins(&self, stones: Bits<W>, colour: Colour) -> bool {
        let [start, end] = self.sides[colour.index()];
        self.flood(start, stones).meets(end)
    }
}

/// The stones of both colours, and who moves next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<const W: usize> {
    pub stones: [Bits<W>; 2],
    pub mover: Colour,
}

impl<const W: usize> Position<W> {
    pub fn new(board: &Board, mover: Colour) -> Self {
        let stones = Colour::BOTH.map(|colour| {
            let owned = board.cells().filter(|&c| board.get(c) == Some(colour));
            owned.map(|cell| board.index(cell)).collect()
        });
        Position { stones, mover }
    }

    pub fn empty(&self, grid: &Grid<W>) -> Bits<W> {
        grid.all - self.stones[0] - self.stones[1]
    }

    pub fn after(mut self, cell: usize) -> Self {
        self.stones[self.mover.index()] |= Bits::one(cell);
        self.mover = self.mover.other();
        self
    }
}
