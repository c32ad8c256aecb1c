//! How near one side is to joining its edges, by way of each empty cell.

use hex_engine::{Board, Cell, Colour};
use parlour_sdk::prelude::*;
use std::collections::VecDeque;

/// One side's prospects through one empty cell.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Through {
    /// The stones still needed for a chain through the cell, its own included.
    pub distance: u32,
    /// The same if the opponent always takes away the best next step (Van Rijswijck's two-distance).
    pub guarded: u32,
    /// The share of all shortest routes that pass through the cell.
    pub routes: f64,
}

pub struct Routes {
    board: Board,
    /// By [`Board::index`]; meaningless where there is a stone.
    cells: Vec<Through>,
    /// The least `distance` anywhere.
    pub shortest: u32,
    /// The least `guarded` anywhere.
    pub shortest_guarded: u32,
}

/// What the search from one edge knows of a cell.
#[derive(Clone, Copy)]
struct Reach {
    steps: u32,
    ways: f64,
}

impl Routes {
    pub fn of(board: &Board, colour: Colour) -> Self {
        // Longer than any chain worth playing for; stands for "no route".
        let far = 2 * u32::from(board.size());
        let links = Links::of(board, colour);
        let [plain, guarded] = [1, 2].map(|needed| [0, 1].map(|edge| links.spread(edge, needed)));
        let length = |from: &[Vec<Option<Reach>>; 2], index: usize| {
            from[0][index]
                .zip(from[1][index])
                .map(|(near, other)| near.steps + other.steps - 1)
        };
        let indices = 0..links.beside.len();
        let shortest = indices
            .clone()
            .filter_map(|index| length(&plain, index))
            .min()
            .unwrap_or(far);
        let ways = |index: usize| match (plain[0][index], plain[1][index]) {
            (Some(near), Some(other)) if near.steps + other.steps - 1 == shortest => {
                near.ways * other.ways
            }
            _ => 0.0,
        };
        // Each shortest route is counted once at each of its cells.
        let all_ways = (indices.clone().map(ways).sum::<f64>() / f64::from(shortest)).max(1.0);
        let through = |index| Through {
            distance: length(&plain, index).unwrap_or(far.max(shortest)),
            guarded: length(&guarded, index).map_or(far, |length| length.min(far)),
            routes: ways(index) / all_ways,
        };
        let cells: Vec<Through> = indices.map(through).collect();
        let shortest_guarded = cells.iter().map(|cell| cell.guarded).min().unwrap_or(far);
        Self {
            board: board.clone(),
            cells,
            shortest,
            shortest_guarded,
        }
    }

    pub fn through(&self, cell: Cell) -> Through {
        self.cells[self.board.index(cell)]
    }
}

/// The empty cells as one side sees them: its own stones join all the cells around them.
struct Links {
    beside: Vec<Vec<usize>>,
    /// Whether a cell touches the side's first and second edge.
    on_edge: Vec<[bool; 2]>,
}

impl Links {
    fn of(board: &Board, colour: Colour) -> Self {
        let (beside, on_edge) = board
            .cells()
            .map(|cell| Self::around(board, colour, cell))
            .unzip();
        Self { beside, on_edge }
    }

    fn around(board: &Board, colour: Colour, start: Cell) -> (Vec<usize>, [bool; 2]) {
        let mut beside = Vec::new();
        let mut on_edge = [false; 2];
        let mut seen = vec![false; usize::from(board.size()).pow(2)];
        seen[board.index(start)] = true;
        let mut group = Vec::from_iter(board.get(start).is_none().then_some(start));
        while let Some(cell) = group.pop() {
            on_edge[0] |= cell.progress(colour) == 0;
            on_edge[1] |= cell.progress(colour) == board.size() - 1;
            for next in board
                .neighbours(cell)
                .filter(|next| !std::mem::replace(&mut seen[board.index(*next)], true))
            {
                match board.get(next) {
                    None => beside.push(board.index(next)),
                    Some(stone) if stone == colour => group.push(next),
                    Some(_) => {}
                }
            }
        }
        (beside, on_edge)
    }

    /// Breadth first from an edge. A cell is reached once `needed` of its neighbours have been.
    fn spread(&self, edge: usize, needed: u8) -> Vec<Option<Reach>> {
        let start = Reach {
            steps: 1,
            ways: 1.0,
        };
        let mut reach: Vec<_> = self
            .on_edge
            .iter()
            .map(|touches| touches[edge].then_some(start))
            .collect();
        let mut queue: VecDeque<usize> = (0..reach.len())
            .filter(|index| reach[*index].is_some())
            .collect();
        let mut approaches = vec![0; reach.len()];
        while let Some(index) = queue.pop_front() {
            let Some(Reach { steps, ways }) = reach[index] else {
                continue;
            };
            for &next in &self.beside[index] {
                approaches[next] += 1;
                match &mut reach[next] {
                    Some(known) if known.steps == steps + 1 => known.ways += ways,
                    unknown @ None if approaches[next] == needed => {
                        *unknown = Some(Reach {
                            steps: steps + 1,
                            ways,
                        });
                        queue.push_back(next);
                    }
                    _ => {}
                }
            }
        }
        reach
    }
}
