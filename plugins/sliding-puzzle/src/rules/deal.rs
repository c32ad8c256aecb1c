//! Shuffles that are far enough from solved, and come with proof that the budget is enough.

use super::board::{Board, Tile, neighbours, steps};
use super::size::Size;
use crate::solver;

/// Tries before settling for the farthest deal seen. Only a level that asks for more distance
/// than its board has gets that far.
const ATTEMPTS: usize = 2_000;
/// No walk needs to be longer to mix a board.
const LONGEST_WALK: usize = 5_000;

/// A shuffled board.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The tiles as dealt.
    pub board: Board,
    /// A solution within the budget; a shortest one for a small board.
    pub route: Vec<Tile>,
}

/// Deals a board that `budget` moves can solve and fewer than `distance` cannot. Where the two
/// disagree, the budget wins. `below(n)` gives a random number under `n`.
pub fn deal(
    size: Size,
    budget: usize,
    distance: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> Deal {
    let distance = distance.min(budget).max(1);
    let mut farthest = (
        0,
        Deal {
            board: Board::solved(size),
            route: Vec::new(),
        },
    );
    let mut tight = false;
    for _ in 0..ATTEMPTS {
        let (board, walked) = if tight {
            walk(size, budget, below)
        } else {
            (shuffle(size, below), None)
        };
        let small = solver::is_small(size);
        if !small && board.manhattan() <= farthest.0 {
            continue;
        }
        let route = walked.filter(|_| !small).or_else(|| solver::quick(&board));
        let Some(route) = route.filter(|route| route.len() <= budget) else {
            tight = true;
            continue;
        };
        let at_least = if small {
            route.len()
        } else {
            board.manhattan()
        };
        if at_least > farthest.0 {
            farthest = (at_least, Deal { board, route });
        }
        if at_least >= distance {
            break;
        }
    }
    farthest.1
}

/// Any solvable arrangement, each as likely as another.
fn shuffle(size: Size, below: &mut dyn FnMut(usize) -> usize) -> Board {
    let mut numbers = Board::solved(size).numbers().to_vec();
    loop {
        for last in (1..numbers.len()).rev() {
            numbers.swap(last, below(last + 1));
        }
        // Half of all arrangements have the wrong parity: see `Board::is_solvable`.
        if let Some(board) = Board::new(&numbers, Some(size.columns()))
            .ok()
            .filter(Board::is_solvable)
        {
            return board;
        }
    }
}

/// For a tight budget: that many slides, mostly away from home, and the way back.
fn walk(
    size: Size,
    budget: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> (Board, Option<Vec<Tile>>) {
    let mut board = Board::solved(size);
    let mut route = Vec::new();
    let mut came_from = None;
    for _ in 0..budget.min(LONGEST_WALK) {
        let gap = board.gap();
        let mut cells: Vec<usize> = neighbours(size, gap)
            .filter(|c| Some(*c) != came_from)
            .collect();
        let leads_away = |cell: &usize| {
            let home = Tile(board.numbers()[*cell]).home();
            steps(size, gap, home) > steps(size, *cell, home)
        };
        if cells.iter().any(leads_away) && below(8) > 0 {
            cells.retain(leads_away);
        }
        route.push(board.slide_from(cells[below(cells.len())]));
        came_from = Some(gap);
    }
    route.reverse();
    (board, Some(route))
}
