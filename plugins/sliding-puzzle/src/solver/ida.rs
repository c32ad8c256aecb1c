//! Iterative-deepening A*: a shortest solution, given an estimate that is never too high.

use super::Stop;
use crate::rules::{Board, Size, Tile, neighbours, steps};

/// Positions between two looks at the stop signal.
const POLL: u32 = 1 << 14;

/// A lower bound on the moves left, kept up to date slide by slide. It is 0 only when solved.
pub(super) trait Estimate {
    /// What is remembered of a position.
    type Memo: Copy;
    fn start(&self, board: &Board) -> Self::Memo;
    fn after(&self, memo: &Self::Memo, tile: Tile, from: usize, to: usize) -> Self::Memo;
    fn moves(memo: &Self::Memo) -> usize;
}

/// The sum of the tiles' distances from home.
pub(super) struct Manhattan {
    /// Steps from a home to a cell.
    steps: Vec<[u8; 64]>,
}

impl Manhattan {
    pub fn new(size: Size) -> Self {
        let from = |home| std::array::from_fn(|cell| steps(size, home, cell) as u8);
        Self {
            steps: (0..size.cells()).map(from).collect(),
        }
    }
}

impl Estimate for Manhattan {
    type Memo = usize;

    fn start(&self, board: &Board) -> usize {
        board.manhattan()
    }

    fn after(&self, memo: &usize, tile: Tile, from: usize, to: usize) -> usize {
        let steps = &self.steps[tile.home()];
        memo + usize::from(steps[to]) - usize::from(steps[from])
    }

    fn moves(memo: &usize) -> usize {
        *memo
    }
}

/// None if the board has no solution, or when stopped.
pub(super) fn solve<E: Estimate>(board: &Board, estimate: &E, stop: Stop) -> Option<Vec<Tile>> {
    if !board.is_solvable() {
        return None;
    }
    let size = board.size();
    let mut search = Search {
        estimate,
        stop,
        board: *board,
        neighbours: (0..size.cells())
            .map(|cell| neighbours(size, cell).collect())
            .collect(),
        route: Vec::new(),
        visited: 0,
    };
    let memo = estimate.start(board);
    // Every solution has the parity of the Manhattan distance, so the bound rises by two.
    let mut bound = E::moves(&memo) + (E::moves(&memo) + board.manhattan()) % 2;
    loop {
        match search.descend(&memo, bound, usize::MAX) {
            Found::Solution => return Some(search.route.into_iter().rev().collect()),
            Found::Stopped => return None,
            Found::Nothing => bound += 2,
        }
    }
}

enum Found {
    Solution,
    Nothing,
    Stopped,
}

struct Search<'a, E> {
    estimate: &'a E,
    stop: Stop<'a>,
    board: Board,
    neighbours: Vec<Vec<usize>>,
    /// Filled last move first, on the way out of a search that succeeded.
    route: Vec<Tile>,
    visited: u32,
}

impl<E: Estimate> Search<'_, E> {
    /// Looks for a solution of at most `left` moves that does not begin by undoing the last one.
    fn descend(&mut self, memo: &E::Memo, left: usize, came_from: usize) -> Found {
        if E::moves(memo) == 0 {
            return Found::Solution;
        }
        self.visited = self.visited.wrapping_add(1);
        if self.visited.is_multiple_of(POLL) && (self.stop)() {
            return Found::Stopped;
        }
        let gap = self.board.gap();
        for index in 0..self.neighbours[gap].len() {
            let cell = self.neighbours[gap][index];
            if cell == came_from {
                continue;
            }
            let tile = Tile(self.board.numbers()[cell]);
            let next = self.estimate.after(memo, tile, cell, gap);
            if E::moves(&next) >= left {
                continue;
            }
            self.board.slide_from(cell);
            match self.descend(&next, left - 1, gap) {
                Found::Nothing => self.board.slide_from(gap),
                found => {
                    self.route.push(tile);
                    return found;
                }
            };
        }
        Found::Nothing
    }
}
