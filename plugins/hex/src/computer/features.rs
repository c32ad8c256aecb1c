//! What a script is told about a position. The names are a promise to users' scripts: only add to them.

use super::routes::{Routes, Through};
use hex_engine::{Board, Cell, Colour};
use parlour_sdk::prelude::*;

/// Column and row steps to the six neighbours, in order round the cell.
const AROUND: [(i8, i8); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

#[derive(Debug, Serialize)]
pub struct Position {
    pub size: u8,
    pub stones: usize,
    pub own: Side,
    pub theirs: Side,
    /// The empty cells, row by row.
    pub cells: Vec<Features>,
}

/// The best that a side can do anywhere.
#[derive(Debug, Serialize)]
pub struct Side {
    pub distance: u32,
    pub guarded: u32,
}

#[derive(Debug, Serialize)]
pub struct Features {
    pub name: Cell,
    pub column: u8,
    pub row: u8,
    pub own: Through,
    pub theirs: Through,
    pub centrality: f64,
    /// How many bridges a stone here would make, to the mover's stones and edges.
    pub bridges: usize,
    /// Whether the opponent holds the other cell of one of the mover's bridges.
    pub saves_bridge: bool,
}

impl Position {
    pub fn of(board: &Board, mover: Colour) -> Self {
        let [own, theirs] = [mover, mover.other()].map(|colour| Routes::of(board, colour));
        let cells = board.empty_cells().map(|cell| {
            let holder = |(across, down): (i8, i8)| {
                holder(board, cell.column as i8 + across, cell.row as i8 + down)
            };
            let pairs = || {
                (0..6).map(|side| (AROUND[side], AROUND[(side + 1) % 6], AROUND[(side + 2) % 6]))
            };
            let mine = Holder::Side(mover);
            let other = Holder::Side(mover.other());
            let bridges = pairs().filter(|&(left, right, _)| {
                [holder(left), holder(right)] == [Holder::Nobody; 2]
                    && holder((left.0 + right.0, left.1 + right.1)) == mine
            });
            Features {
                name: cell,
                column: cell.column,
                row: cell.row,
                own: own.through(cell),
                theirs: theirs.through(cell),
                centrality: centrality(board, cell),
                bridges: bridges.count(),
                saves_bridge: pairs().any(|(left, middle, right)| {
                    [left, middle, right].map(holder) == [mine, other, mine]
                }),
            }
        });
        let side = |routes: &Routes| Side {
            distance: routes.shortest,
            guarded: routes.shortest_guarded,
        };
        let size = board.size();
        let stones = board.stone_count();
        Self {
            size,
            stones,
            own: side(&own),
            theirs: side(&theirs),
            cells: cells.collect(),
        }
    }
}

/// From 1 in the middle to 0 in the two far corners.
pub fn centrality(board: &Board, cell: Cell) -> f64 {
    let middle = f64::from(board.size() - 1) / 2.0;
    let across = f64::from(cell.column) - middle;
    let down = f64::from(cell.row) - middle;
    1.0 - (across.abs() + down.abs() + (across + down).abs()) / (4.0 * middle)
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Nobody,
    Side(Colour),
    /// Past a corner, which is neither side's.
    Void,
}

/// An edge counts as a row of its side's stones.
fn holder(board: &Board, column: i8, row: i8) -> Holder {
    let inside = 0..board.size() as i8;
    match (inside.contains(&column), inside.contains(&row)) {
        (true, true) => board
            .get(Cell::new(column as u8, row as u8))
            .map_or(Holder::Nobody, Holder::Side),
        (false, true) => Holder::Side(Colour::Red),
        (true, false) => Holder::Side(Colour::Blue),
        (false, false) => Holder::Void,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::board;

    fn red_at(board: &Board, name: &str) -> Features {
        Position::of(board, Colour::Red)
            .cells
            .into_iter()
            .find(|cell| cell.name.to_string() == name)
            .unwrap()
    }

    #[test]
    fn distance_counts_the_stones_still_needed() {
        let board = board(5, "a3 b3", "c3");
        let position = Position::of(&board, Colour::Red);
        assert_eq!((position.own.distance, position.theirs.distance), (3, 4));
        assert_eq!(red_at(&board, "c2").own.distance, 3);
        // From b3 by b4, c4, d4 and e4.
        assert_eq!(red_at(&board, "c4").own.distance, 4);
    }

    #[test]
    fn routes_are_shared_between_the_cells_they_pass() {
        // Red's shortest routes: b2 then c1 or c2; a3 is not needed.
        let board = board(3, "a2", "b1");
        assert_eq!(
            ["b2", "c1", "c2", "a3"].map(|cell| red_at(&board, cell).own.routes),
            [1.0, 0.5, 0.5, 0.0]
        );
    }

    #[test]
    fn a_route_with_no_second_way_is_not_guarded() {
        // Two cells lead on from b2 to each edge, but only b2 leads to c2.
        let open = red_at(&board(3, "", ""), "b2").own;
        let narrow = red_at(&board(3, "", "a2"), "b2").own;
        assert_eq!((open.distance, open.guarded, narrow.distance), (3, 3, 3));
        assert!(narrow.guarded > 3);
    }

    #[test]
    fn bridges_reach_stones_and_edges_and_can_be_saved() {
        assert_eq!(red_at(&board(5, "b3", ""), "d2").bridges, 2);
        assert_eq!(red_at(&board(5, "b3", "c2"), "d2").bridges, 1);
        assert!(red_at(&board(5, "b3 d2", "c2"), "c3").saves_bridge);
        assert!(red_at(&board(5, "d2", "e2"), "e1").saves_bridge);
        assert!(!red_at(&board(5, "b3 d2", ""), "c3").saves_bridge);
    }

    #[test]
    fn centrality_runs_from_the_far_corners_to_the_middle() {
        let board = board(5, "", "");
        assert_eq!(
            ["a1", "e1", "c3", "e5"].map(|cell| red_at(&board, cell).centrality),
            [0.0, 0.5, 1.0, 0.0]
        );
    }
}
