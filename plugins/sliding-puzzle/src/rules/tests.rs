use super::*;
use crate::testing::{DEPTHS, at_least, depths, dice, solves};

fn board(text: &str) -> Board {
    Board::read(text, None).unwrap()
}

#[test]
fn only_a_tile_next_to_the_gap_slides() {
    let start = board("1 2 3 0 4 5 6 7 8");
    for far in [0, 2, 3, 5, 7, 8, 9, 200] {
        let mut tried = start;
        assert!(!tried.slide(Tile(far)), "tile {far}");
        assert_eq!(tried, start);
    }
    let mut moved = start;
    assert!(moved.slide(Tile(4)));
    assert_eq!(moved, board("1 2 3 4 0 5 6 7 8"));
}

#[test]
fn a_direction_names_the_tile_that_would_travel_that_way() {
    let going = Direction::ALL.map(|way| board("1 2 3 0 4 5 6 7 8").tile_going(way));
    assert_eq!(going, [Some(Tile(6)), Some(Tile(1)), Some(Tile(4)), None]);
}

#[test]
fn text_that_is_no_board_is_refused_with_its_cause() {
    let error = |text: &str| Board::read(text, None).unwrap_err();
    assert!(error("1 2 3 4 0").contains("not 5"));
    assert!(error("1 1 3 0").contains("2 is missing"));
    assert!(error("1 2 x 0").contains("`x`"));
    assert!(error("1 2 300 0").contains("`300`"));
}

#[test]
fn solvable_means_reachable_by_slides() {
    for numbers in DEPTHS.keys() {
        assert!(Board::new(numbers, None).unwrap().is_solvable());
        let swap = |n: &u8| if matches!(n, 1 | 2) { 3 - n } else { *n };
        let swapped: Vec<u8> = numbers.iter().map(swap).collect();
        assert!(!DEPTHS.contains_key(&swapped));
        assert!(!Board::new(&swapped, None).unwrap().is_solvable());
    }
    // Sam Loyd's 14-15 puzzle.
    assert!(!board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0").is_solvable());
}

fn check_deals(size: Size, budget: usize, distance: usize, seeds: u64) {
    for seed in 0..seeds {
        let Deal { board, route } = deal(size, budget, 18, &mut dice(seed));
        let case = format!("{size}, budget {budget}, seed {seed}: {board:?}");
        assert!(route.len() <= budget && solves(&board, &route), "{case}");
        assert!(at_least(&board) >= distance, "{case}");
    }
}

#[test]
fn ten_thousand_deals_of_each_size_are_solvable_in_budget_and_far_from_solved() {
    for (side, budget) in [(3, 132), (4, 500), (5, 1200)] {
        check_deals(Size::square(side), budget, 18, 10_000);
    }
}

#[test]
fn a_lowered_budget_is_still_enough() {
    for side in 3..=5 {
        for budget in [18, 19, 25, 40, 100] {
            check_deals(Size::square(side), budget, 18, 200);
        }
    }
}

#[test]
fn a_budget_under_the_least_distance_wins() {
    for side in 3..=5 {
        for budget in [1, 2, 5, 17] {
            check_deals(Size::square(side), budget, budget, 100);
        }
    }
}

#[test]
fn every_size_that_a_level_may_name_can_be_dealt() {
    for side in SIDES {
        // No 2×2 board is more than six moves from solved.
        check_deals(Size::square(side), 5000, if side == 2 { 1 } else { 18 }, 5);
    }
}

/// Every board that some picture gets at a level of this side.
fn boards_of(side: usize) -> Vec<Size> {
    let aspects = (-180..=180).map(|step| (f64::from(step) / 100.0).exp());
    let mut sizes: Vec<_> = aspects.map(|it| Size::fitting(it, side)).collect();
    sizes.dedup();
    sizes
}

#[test]
fn on_an_oblong_board_too_solvable_means_reachable_by_slides() {
    for (columns, cells) in [(3, 6), (2, 6), (4, 8), (2, 8)] {
        let reachable = depths(columns, cells);
        assert_eq!(reachable.len(), (1..=cells).product::<usize>() / 2);
        for numbers in reachable.keys() {
            assert!(Board::new(numbers, Some(columns)).unwrap().is_solvable());
            let swap = |n: &u8| if matches!(n, 1 | 2) { 3 - n } else { *n };
            let swapped: Vec<u8> = numbers.iter().map(swap).collect();
            assert!(!Board::new(&swapped, Some(columns)).unwrap().is_solvable());
        }
    }
}

#[test]
fn ten_thousand_deals_of_each_oblong_board_are_solvable_in_budget_and_far_from_solved() {
    for (side, moves) in [(3, 132), (4, 500), (5, 1200)] {
        let square = Size::square(side);
        for size in boards_of(side).into_iter().filter(|size| *size != square) {
            check_deals(size, size.budget_like(square, moves) as usize, 18, 10_000);
        }
    }
}

#[test]
fn every_picture_can_be_dealt_at_any_level_and_budget() {
    for size in SIDES.flat_map(boards_of) {
        check_deals(size, 5000, if size.cells() < 8 { 1 } else { 18 }, 3);
        check_deals(size, 5, 5, 3);
    }
}

#[test]
fn a_row_of_an_oblong_board_ends_at_its_edge() {
    let board = Board::read("1 2 3 0 4 5 6 7", Some(4)).unwrap();
    let going = Direction::ALL.map(|way| board.tile_going(way));
    assert_eq!(going, [Some(Tile(7)), None, None, Some(Tile(3))]);
}
