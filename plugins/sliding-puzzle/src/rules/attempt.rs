//! One try at a deal, against a budget of moves.

use serde::{Deserialize, Serialize};

use super::{Board, Deal, Tile};
use crate::solver;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Tiles may slide.
    Playing,
    /// Every tile is at home.
    Solved,
    /// The budget is spent.
    OutOfMoves,
}

/// A deal and what has been made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    dealt: Board,
    board: Board,
    budget: u32,
    moves: u32,
    /// The length of the deal's shortest solution, once it is known.
    optimum: Option<u32>,
    /// Play goes on past the budget.
    overtime: bool,
    /// The shortest way home that is known, last move first. A fresh short solution need not
    /// continue the one before it; hints follow this, so they never lead in a circle.
    way_home: Vec<Tile>,
}

impl Attempt {
    /// No move made yet.
    pub fn new(Deal { board, mut route }: Deal, budget: u32) -> Self {
        let optimum = solver::is_small(board.size()).then_some(route.len() as u32);
        route.reverse();
        Self {
            dealt: board,
            board,
            budget,
            moves: 0,
            optimum,
            overtime: false,
            way_home: route,
        }
    }

    /// The tiles as they were dealt.
    pub fn dealt(&self) -> &Board {
        &self.dealt
    }

    /// The tiles as they are.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves allowed.
    pub fn budget(&self) -> u32 {
        self.budget
    }

    /// Moves made.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// What is left of the budget.
    pub fn moves_left(&self) -> u32 {
        self.budget.saturating_sub(self.moves)
    }

    /// The fewest moves that solve the deal, if that is known.
    pub fn optimum(&self) -> Option<u32> {
        self.optimum
    }

    /// Records the fewest moves that solve the deal.
    pub fn set_optimum(&mut self, moves: u32) {
        self.optimum = Some(moves);
    }

    /// Whether play went on after the budget was spent.
    pub fn is_overtime(&self) -> bool {
        self.overtime
    }

    /// Lifts the budget.
    pub fn keep_going(&mut self) {
        self.overtime = true;
    }

    /// How it stands. Solving on the last move counts as solved.
    pub fn standing(&self) -> Standing {
        if self.board.is_solved() {
            Standing::Solved
        } else if self.moves_left() == 0 && !self.overtime {
            Standing::OutOfMoves
        } else {
            Standing::Playing
        }
    }

    /// Whether `tile` may slide now.
    pub fn allows(&self, tile: Tile) -> bool {
        self.standing() == Standing::Playing && self.board.way_of(tile).is_some()
    }

    /// Slides `tile`, for one move. A slide that is not allowed costs nothing.
    pub fn slide(&mut self, tile: Tile) {
        if self.allows(tile) && self.board.slide(tile) {
            self.moves = self.moves.saturating_add(1);
            // Either that was the next step home, or sliding it back now is.
            if self.way_home.pop_if(|next| *next == tile).is_none() {
                self.way_home.push(tile);
            }
        }
    }

    /// Takes `route`, a solution of the board as it is, as the way home if it is shorter.
    pub fn learn(&mut self, mut route: Vec<Tile>) {
        if route.len() < self.way_home.len() {
            route.reverse();
            self.way_home = route;
        }
    }

    /// The next move of the way home.
    pub fn advice(&self) -> Option<Tile> {
        self.way_home.last().copied()
    }

    /// False for what only a damaged save could hold.
    pub fn is_consistent(&self) -> bool {
        let mut board = self.board;
        let leads_home =
            self.way_home.iter().rev().all(|tile| board.slide(*tile)) && board.is_solved();
        leads_home
            && self.budget > 0
            && self.dealt.size() == board.size()
            && self.dealt.is_solvable()
    }
}
