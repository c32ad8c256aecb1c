//! Beam search: a breadth-first search that keeps only the most promising boards of each depth.
//! It finds solutions close to the shortest on boards too large to search in full.

use std::collections::HashSet;

use super::Stop;
use crate::rules::{Board, Tile, neighbours, steps};

/// Boards kept at each depth.
const WIDTH: usize = 2_000;

struct Node {
    board: Board,
    /// The gap before the last slide.
    came_from: usize,
    cost: i32,
    hash: u64,
}

/// A slide that might be kept. The best sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: i32,
    hash: u64,
    parent: u16,
    cell: u8,
}

/// A solution of fewer than `limit` moves. None if it finds none, or when stopped.
pub(super) fn solve(board: &Board, limit: usize, stop: Stop) -> Option<Vec<Tile>> {
    // Costs and hashes are relative to the first board: only their differences matter.
    let mut beam = vec![Node {
        board: *board,
        came_from: usize::MAX,
        cost: 0,
        hash: 0,
    }];
    let mut seen = HashSet::from([0]);
    // For each depth and board: its parent, and the tile that was slid.
    let mut history: Vec<Vec<(u16, Tile)>> = Vec::new();
    while history.len() < limit && !stop() {
        if let Some(index) = beam.iter().position(|node| node.board.is_solved()) {
            return Some(trace(&history, index));
        }
        let mut candidates = expand(&beam);
        candidates.sort_unstable();
        let kept = candidates
            .iter()
            .filter(|candidate| seen.insert(candidate.hash))
            .take(WIDTH);
        let (next, links) = kept
            .map(
                |&Candidate {
                     cost,
                     hash,
                     parent,
                     cell,
                 }| {
                    let mut board = beam[usize::from(parent)].board;
                    let came_from = board.gap();
                    let tile = board.slide_from(cell.into());
                    (
                        Node {
                            board,
                            came_from,
                            cost,
                            hash,
                        },
                        (parent, tile),
                    )
                },
            )
            .unzip();
        beam = next;
        history.push(links);
    }
    None
}

fn expand(beam: &[Node]) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(3 * beam.len());
    for (
        parent,
        Node {
            board,
            came_from,
            cost,
            hash,
        },
    ) in beam.iter().enumerate()
    {
        let gap = board.gap();
        for cell in neighbours(board.size(), gap).filter(|cell| cell != came_from) {
            let tile = Tile(board.numbers()[cell]);
            candidates.push(Candidate {
                cost: cost + trouble(board, tile, gap) - trouble(board, tile, cell),
                hash: hash ^ key(tile, cell) ^ key(tile, gap),
                parent: parent as u16,
                cell: cell as u8,
            });
        }
    }
    candidates
}

/// What `tile` costs in `cell`: its distance from home, and a detour for each tile that it must
/// pass in the row or column where both belong.
fn trouble(board: &Board, tile: Tile, cell: usize) -> i32 {
    let size = board.size();
    let home = tile.home();
    let to_pass = |first: usize, step: usize, length: usize, belongs: &dyn Fn(usize) -> bool| {
        let in_the_way = |other: &usize| match Tile(board.numbers()[*other]) {
            Tile(0) => false,
            there => {
                there != tile && belongs(there.home()) && (*other < cell) != (there.home() < home)
            }
        };
        (0..length)
            .map(|i| first + i * step)
            .filter(in_the_way)
            .count()
    };
    let row = size.row_of(cell);
    let column = size.column_of(cell);
    let in_row = |home| size.row_of(home) == row;
    let in_column = |home| size.column_of(home) == column;
    let mut detours = 0;
    if in_row(home) {
        detours += to_pass(row * size.columns(), 1, size.columns(), &in_row);
    }
    if in_column(home) {
        detours += to_pass(column, size.columns(), size.rows(), &in_column);
    }
    (steps(size, cell, home) + 2 * detours) as i32
}

/// A tile's share of a board's hash (the SplitMix64 finaliser).
fn key(tile: Tile, cell: usize) -> u64 {
    let mut x = (u64::from(tile.0) << 8 | cell as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

fn trace(history: &[Vec<(u16, Tile)>], mut index: usize) -> Vec<Tile> {
    let mut route = Vec::new();
    for links in history.iter().rev() {
        let (parent, tile) = links[index];
        route.push(tile);
        index = parent.into();
    }
    route.reverse();
    route
}
