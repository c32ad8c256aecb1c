//! What the tests check against, written without the rules or the solver.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use crate::rules::{Board, Tile};

/// A seeded source of numbers under a limit.
pub fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    move |limit| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % limit
    }
}

fn goal(cells: usize) -> Vec<u8> {
    (1..cells as u8).chain([0]).collect()
}

fn apart(width: usize, a: usize, b: usize) -> usize {
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width)
}

fn find(numbers: &[u8], number: u8) -> usize {
    numbers
        .iter()
        .position(|n| *n == number)
        .expect("a number of this board")
}

/// Whether every move of `route` is legal and the last leaves the board solved.
pub fn solves(board: &Board, route: &[Tile]) -> bool {
    let mut numbers = board.numbers().to_vec();
    let legal = route.iter().all(|tile| {
        let from = find(&numbers, tile.0);
        let gap = find(&numbers, 0);
        numbers.swap(from, gap);
        apart(board.size().columns(), from, gap) == 1
    });
    legal && numbers == goal(numbers.len())
}

/// A number of moves that no solution is under: exact on 8 or 9 cells, else each tile's walk home.
pub fn at_least(board: &Board) -> usize {
    let numbers = board.numbers();
    if board.numbers().len() == 9 {
        return DEPTHS[numbers];
    }
    if numbers.len() == 8 {
        return EIGHTS[usize::from(board.size().columns() == 4)][numbers];
    }
    let walk = |n: u8| apart(board.size().columns(), find(numbers, n), usize::from(n) - 1);
    (1..numbers.len() as u8).map(walk).sum()
}

type Depths = HashMap<Vec<u8>, usize>;

/// Of 3×3.
pub static DEPTHS: LazyLock<Depths> = LazyLock::new(|| depths(3, 9));
/// Of 2×4 and 4×2.
static EIGHTS: LazyLock<[Depths; 2]> = LazyLock::new(|| [depths(2, 8), depths(4, 8)]);

/// Every board that slides can reach, with its distance, by breadth-first search.
pub fn depths(width: usize, cells: usize) -> Depths {
    let mut depths = HashMap::from([(goal(cells), 0)]);
    let mut queue = VecDeque::from([(goal(cells), 0)]);
    while let Some((numbers, depth)) = queue.pop_front() {
        let gap = find(&numbers, 0);
        for cell in (0..cells).filter(|cell| apart(width, *cell, gap) == 1) {
            let mut next = numbers.clone();
            next.swap(cell, gap);
            depths.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), depth + 1));
                depth + 1
            });
        }
    }
    depths
}

/// The boards and optimal lengths in a reference file. None, and says so, without the folder.
pub fn reference(name: &str) -> Option<Vec<(Board, Option<usize>)>> {
    let path = parlour_skips::reference("reference")?.join(name);
    let text = std::fs::read_to_string(&path).expect("the reference file");
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    let row = |line: &str| {
        let (board, optimal) = line.split_once('\t').expect("two columns");
        (
            Board::read(board, None).expect("a board"),
            optimal.parse().ok(),
        )
    };
    Some(rows.map(row).collect())
}
