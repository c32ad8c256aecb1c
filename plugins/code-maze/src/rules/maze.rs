//! The maze: growing it by recursive division, and finding the way out with A*.

use super::grid::{Cell, CellSet, Direction};
use parlour_sdk::Rng;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// A grid of cells with hedges between them and all around.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    pub columns: u16,
    pub rows: u16,
    hedge_right: CellSet,
    hedge_below: CellSet,
}

impl Maze {
    pub const START: Cell = Cell::new(0, 0);

    /// Splits the field by a hedge with one gap, then each half likewise. Two trees joined by one
    /// gap are a tree, so there is exactly one way between any two cells.
    pub fn grow(columns: u16, rows: u16, rng: &mut Rng) -> Self {
        let none = CellSet::new(columns, rows);
        let mut maze = Self {
            columns,
            rows,
            hedge_right: none.clone(),
            hedge_below: none,
        };
        let mut chambers = vec![(0..i32::from(columns), 0..i32::from(rows))];
        while let Some((across, down)) = chambers.pop() {
            if across.len() < 2 || down.len() < 2 {
                continue;
            }
            if across.len() > down.len() || (across.len() == down.len() && rng.chance(0.5)) {
                let column = any(across.start..across.end - 1, rng);
                let gap = any(down.clone(), rng);
                for row in down.clone().filter(|row| *row != gap) {
                    maze.hedge_right.insert(Cell::new(column, row));
                }
                chambers.extend([
                    (across.start..column + 1, down.clone()),
                    (column + 1..across.end, down),
                ]);
            } else {
                let row = any(down.start..down.end - 1, rng);
                let gap = any(across.clone(), rng);
                for column in across.clone().filter(|column| *column != gap) {
                    maze.hedge_below.insert(Cell::new(column, row));
                }
                chambers.extend([
                    (across.clone(), down.start..row + 1),
                    (across, row + 1..down.end),
                ]);
            }
        }
        maze
    }

    pub fn exit(&self) -> Cell {
        Cell::new(i32::from(self.columns) - 1, i32::from(self.rows) - 1)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns.into()).contains(&cell.column) && (0..self.rows.into()).contains(&cell.row)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows.into())
            .flat_map(|row| (0..self.columns.into()).map(move |column| Cell::new(column, row)))
    }

    /// Whether a hedge stands on that side of `cell`, which may be outside the maze.
    pub fn has_hedge(&self, cell: Cell, side: Direction) -> bool {
        let beyond = cell.neighbour(side);
        match (self.contains(cell), self.contains(beyond), side) {
            (true, true, Direction::Left | Direction::Right) => {
                self.hedge_right.contains(cell.min(beyond))
            }
            (true, true, Direction::Up | Direction::Down) => {
                self.hedge_below.contains(cell.min(beyond))
            }
            (here, there, _) => here != there,
        }
    }

    /// The cells in a straight line from `from`, up to the first hedge.
    pub fn corridor(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| {
            (!self.has_hedge(*cell, direction)).then(|| cell.neighbour(direction))
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    /// The steps of the shortest path from `from` to the exit, by A*. The distance without hedges
    /// never overestimates, so the first path to reach the exit is a shortest one.
    pub fn way_out(&self, from: Cell) -> Vec<Direction> {
        let index =
            |cell: Cell| cell.row as usize * usize::from(self.columns) + cell.column as usize;
        let mut reached_by = vec![None; usize::from(self.columns) * usize::from(self.rows)];
        let mut costs = vec![u32::MAX; reached_by.len()];
        let mut open = BinaryHeap::from([Reverse((0, from))]);
        costs[index(from)] = 0;
        while let Some(Reverse((_, cell))) = open.pop()
            && cell != self.exit()
        {
            for direction in Direction::ALL
                .into_iter()
                .filter(|side| !self.has_hedge(cell, *side))
            {
                let next = cell.neighbour(direction);
                let cost = costs[index(cell)] + 1;
                if cost < costs[index(next)] {
                    costs[index(next)] = cost;
                    reached_by[index(next)] = Some(direction);
                    open.push(Reverse((cost + next.distance(self.exit()), next)));
                }
            }
        }
        let mut steps = Vec::new();
        let mut cell = self.exit();
        while let Some(direction) = reached_by[index(cell)] {
            steps.push(direction);
            cell = cell.neighbour(direction.opposite());
        }
        steps.reverse();
        steps
    }
}

fn any(range: Range<i32>, rng: &mut Rng) -> i32 {
    range.start + rng.below(range.len()) as i32
}
