use std::sync::LazyLock;

use super::*;
use crate::rules::deal;
use crate::testing::{DEPTHS, depths, dice, reference, solves};

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::build(&never).unwrap());

fn never() -> bool {
    false
}

fn length(board: &Board, route: Option<Vec<Tile>>) -> Option<usize> {
    route
        .inspect(|route| assert!(solves(board, route), "{board:?}"))
        .map(|route| route.len())
}

#[test]
fn small_solutions_are_as_short_as_breadth_first_search_finds() {
    let mut all: Vec<_> = DEPTHS.iter().collect();
    all.sort_by_key(|(numbers, depth)| (std::cmp::Reverse(**depth), *numbers));
    for (numbers, depth) in all.into_iter().step_by(97) {
        let board = Board::new(numbers, None).unwrap();
        assert_eq!(length(&board, quick(&board)), Some(*depth));
    }
}

#[test]
fn the_reference_3x3_boards_get_their_optimal_length() {
    for (board, optimal) in reference("puzzle-3x3.tsv").into_iter().flatten() {
        assert_eq!(length(&board, quick(&board)), optimal, "{board:?}");
    }
}

#[test]
fn korfs_hundred_get_their_optimal_length() {
    for (board, optimal) in reference("puzzle-korf100.tsv").into_iter().flatten() {
        assert_eq!(
            length(&board, TABLES.solve(&board, &never)),
            optimal,
            "{board:?}"
        );
    }
}

#[test]
fn tables_read_back_agree_with_a_search_that_uses_none() {
    let tables = Tables::from_bytes(TABLES.bytes().to_vec()).unwrap();
    for seed in 0..200 {
        let board = deal(Tables::SIZE, 1 + seed as usize % 38, 1, &mut dice(seed)).board;
        let expected = length(&board, plain(&board, &never));
        assert_eq!(
            length(&board, tables.solve(&board, &never)),
            expected,
            "{board:?}"
        );
    }
    assert_eq!(
        tables.solve(&Board::solved(Tables::SIZE), &never),
        Some(Vec::new())
    );
}

#[test]
fn tables_of_the_wrong_length_are_refused() {
    assert!(Tables::from_bytes(vec![0; 1000]).is_none());
}

#[test]
fn long_work_ends_when_told_to() {
    assert!(Tables::build(&|| true).is_none());
    let far = Board::read("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1", None).unwrap();
    assert_eq!(TABLES.solve(&far, &|| true), None);
    assert!(solves(&far, &short(&far, &|| true).unwrap()));
}

#[test]
fn a_short_5x5_solution_is_under_the_proven_worst_case_of_a_perfect_one() {
    for seed in 0..10 {
        let board = deal(Size::square(5), 1200, 18, &mut dice(seed)).board;
        assert!(
            length(&board, short(&board, &never)).unwrap() <= 205,
            "{board:?}"
        );
    }
}

#[test]
fn a_board_with_two_tiles_swapped_has_no_solution() {
    for side in crate::rules::SIDES {
        let mut numbers = Board::solved(Size::square(side)).numbers().to_vec();
        numbers.swap(0, 1);
        let board = Board::new(&numbers, None).unwrap();
        assert_eq!(short(&board, &never), None);
        assert_eq!(TABLES.solve(&board, &never), None);
    }
}

#[test]
fn oblong_solutions_are_as_short_as_breadth_first_search_finds() {
    for (columns, cells, stride) in [(4, 8, 101), (2, 8, 101), (3, 6, 1)] {
        let mut all: Vec<_> = depths(columns, cells).into_iter().collect();
        all.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
        for (numbers, depth) in all.into_iter().step_by(stride) {
            let board = Board::new(&numbers, Some(columns)).unwrap();
            assert_eq!(length(&board, plain(&board, &never)), Some(depth));
        }
    }
}

#[test]
fn no_win_waits_for_a_search_that_may_take_minutes() {
    let has = |(columns, rows)| has_optimum(Size::new(columns, rows).unwrap());
    assert_eq!([(5, 2), (3, 4), (4, 4)].map(has), [true; 3]);
    assert_eq!([(6, 2), (2, 6), (5, 3), (8, 2)].map(has), [false; 4]);
}

#[test]
fn a_short_solution_of_an_oblong_board_is_near_the_shortest() {
    for (columns, rows) in [(4, 3), (3, 4), (5, 2), (2, 5)] {
        let size = Size::new(columns, rows).unwrap();
        for seed in 0..10 {
            let board = deal(size, 500, 18, &mut dice(seed)).board;
            let shortest = length(&board, plain(&board, &never)).unwrap();
            let short = length(&board, short(&board, &never)).unwrap();
            assert!((shortest..=shortest * 3 / 2).contains(&short), "{board:?}");
        }
    }
}
