//! The 4×4 solver's tables: three patterns that share no tile, so that their distances add up.
//! The board mirrored in its diagonal is as far from solved, which gives a second opinion.

use super::Stop;
use super::ida::{self, Estimate};
use super::pattern::{CELLS, Position, SIDE, SIZE, Space};
use crate::rules::{Board, Size, Tile};

/// The two large patterns. Changing them changes [`Tables::NAME`].
const LARGE: [[u8; 7]; 2] = [[1, 2, 3, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15]];
/// The tile in neither, which counts by its distance from home.
const ODD_ONE: Tile = Tile(4);

/// A cell mirrored in the diagonal through the gap's home.
fn mirror(cell: usize) -> usize {
    cell % SIDE * SIDE + cell / SIDE
}

fn mirror_tile(tile: Tile) -> Tile {
    Tile(mirror(tile.home()) as u8 + 1)
}

/// What makes shortest 4×4 solutions quick to find.
pub struct Tables {
    space: Space,
    /// One table after the other.
    bytes: Vec<u8>,
    /// The pattern of each tile, by its home.
    pattern_of: [Option<u8>; CELLS],
}

impl Tables {
    /// The size of the boards that they solve.
    pub const SIZE: Size = SIZE;
    /// What to keep them under: it changes whenever their layout does.
    pub const NAME: &str = "patterns-7-7-1-v1";

    /// Computes them, in a few seconds. None when stopped.
    pub fn build(stop: Stop) -> Option<Self> {
        let space = Space::new(LARGE[0].len());
        let mut bytes = vec![0; LARGE.len() * space.bytes()];
        let mut tables = LARGE.iter().zip(bytes.chunks_mut(space.bytes()));
        let whole = tables.all(|(pattern, table)| space.fill(pattern, table, stop));
        whole.then(|| Self::new(space, bytes))
    }

    /// The tables that gave these [`bytes`](Self::bytes). None if the length is wrong.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let space = Space::new(LARGE[0].len());
        (bytes.len() == LARGE.len() * space.bytes()).then(|| Self::new(space, bytes))
    }

    fn new(space: Space, bytes: Vec<u8>) -> Self {
        let pattern_of = |home| {
            LARGE
                .iter()
                .position(|p| p.contains(&(home as u8 + 1)))
                .map(|p| p as u8)
        };
        Self {
            space,
            bytes,
            pattern_of: std::array::from_fn(pattern_of),
        }
    }

    /// All that needs keeping.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A shortest solution. None if there is none, if the board is not 4×4, or when stopped.
    pub fn solve(&self, board: &Board, stop: Stop) -> Option<Vec<Tile>> {
        if board.size() == SIZE {
            ida::solve(board, self, stop)
        } else {
            None
        }
    }

    fn table(&self, pattern: usize) -> &[u8] {
        &self.bytes[pattern * self.space.bytes()..]
    }

    fn opinion(&self, board: &Board) -> Opinion {
        let positions = [0, 1].map(|p| self.space.locate(self.table(p), &LARGE[p], board));
        Opinion {
            positions,
            odd_one: board.cell_of(ODD_ONE).map_or(0, odd_steps),
        }
    }

    #[inline]
    fn revise(&self, opinion: &mut Opinion, tile: Tile, from: usize, to: usize) {
        match self.pattern_of[tile.home()].map(usize::from) {
            Some(p) => {
                let position = &mut opinion.positions[p];
                *position = self.space.after(self.table(p), *position, from, to);
            }
            None => opinion.odd_one = odd_steps(to),
        }
    }
}

fn odd_steps(cell: usize) -> u8 {
    crate::rules::steps(SIZE, cell, ODD_ONE.home()) as u8
}

/// The patterns' distances on one board.
#[derive(Clone, Copy)]
pub(super) struct Opinion {
    positions: [Position; 2],
    odd_one: u8,
}

impl Opinion {
    fn moves(&self) -> usize {
        let [a, b] = self
            .positions
            .map(|position| usize::from(position.distance));
        a + b + usize::from(self.odd_one)
    }
}

impl Estimate for Tables {
    /// Of the board, and of its mirror image.
    type Memo = [Opinion; 2];

    fn start(&self, board: &Board) -> Self::Memo {
        let mut numbers = [0; CELLS];
        for (cell, tile) in board.tiles() {
            numbers[mirror(cell)] = mirror_tile(tile).0;
        }
        let mirrored = Board::new(&numbers, None).expect("a board's mirror image is a board");
        [self.opinion(board), self.opinion(&mirrored)]
    }

    #[inline]
    fn after(&self, memo: &Self::Memo, tile: Tile, from: usize, to: usize) -> Self::Memo {
        let mut next = *memo;
        self.revise(&mut next[0], tile, from, to);
        self.revise(&mut next[1], mirror_tile(tile), mirror(from), mirror(to));
        next
    }

    fn moves(memo: &Self::Memo) -> usize {
        memo[0].moves().max(memo[1].moves())
    }
}
