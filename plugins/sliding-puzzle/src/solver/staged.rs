//! The way a person solves it, which cannot fail: row by row, then the last two rows column by
//! column, never touching again what is in place.

use std::collections::VecDeque;

use crate::rules::{Board, Size, Tile, neighbours};

/// None if the board has no solution.
pub(super) fn solve(board: &Board) -> Option<Vec<Tile>> {
    let mut board = *board;
    let mut free = vec![true; board.numbers().len()];
    let mut route = Vec::new();
    for homes in stages(board.size()) {
        for cell in bring_home(&board, homes, &free)? {
            route.push(board.slide_from(cell));
        }
        homes.into_iter().for_each(|home| free[home] = false);
    }
    board.is_solved().then_some(route)
}

/// The cells to fill together; one named twice is filled alone. The last two of a line go in as a
/// pair, because neither could get past the other afterwards.
fn stages(size: Size) -> Vec<[usize; 2]> {
    let width = size.columns();
    let mut stages = Vec::new();
    for row in (0..size.rows() - 2).map(|row| row * width) {
        stages.extend((row..row + width - 2).map(|cell| [cell, cell]));
        stages.push([row + width - 2, row + width - 1]);
    }
    let row = (size.rows() - 2) * width;
    stages.extend((row..row + width - 1).map(|cell| [cell, cell + width]));
    stages.push([row + width - 1; 2]);
    stages
}

/// The gap's shortest path through free cells that brings two tiles home, by breadth-first search
/// over where the gap and those two are.
fn bring_home(board: &Board, homes: [usize; 2], free: &[bool]) -> Option<Vec<usize>> {
    const UNSEEN: u8 = u8::MAX;
    let cells = free.len();
    let index = |gap: usize, [a, b]: [usize; 2]| (gap * cells + a) * cells + b;
    let slid = |tiles: [usize; 2], from, to| tiles.map(|cell| if cell == from { to } else { cell });
    let [a, b] = homes.map(|home| board.cell_of(Tile(home as u8 + 1)));
    let start = (board.gap(), [a?, b?]);

    let mut gap_before = vec![UNSEEN; cells.pow(3)];
    gap_before[index(start.0, start.1)] = start.0 as u8;
    let mut queue = VecDeque::from([start]);
    let (mut gap, mut tiles) = loop {
        let (gap, tiles) = queue.pop_front()?;
        if tiles == homes {
            break (gap, tiles);
        }
        for cell in neighbours(board.size(), gap).filter(|cell| free[*cell]) {
            let tiles = slid(tiles, cell, gap);
            if gap_before[index(cell, tiles)] == UNSEEN {
                gap_before[index(cell, tiles)] = gap as u8;
                queue.push_back((cell, tiles));
            }
        }
    };
    let mut path = Vec::new();
    while (gap, tiles) != start {
        path.push(gap);
        let before = usize::from(gap_before[index(gap, tiles)]);
        (gap, tiles) = (before, slid(tiles, before, gap));
    }
    path.reverse();
    Some(path)
}
