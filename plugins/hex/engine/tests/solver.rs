//! The solver and the searches against brute force, and against the solved openings.

use hex_engine::{Board, Budget, Cell, Colour, Settings, choose, solve};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::collections::HashMap;
use std::time::Duration;

fn ample() -> Budget<'static> {
    Budget::of(Duration::from_secs(600))
}

/// Minimax that knows only the rules: it fills the board and looks at who has won.
#[derive(Default)]
struct BruteForce(HashMap<(Board, Colour), Colour>);

impl BruteForce {
    fn winner(&mut self, board: &Board, mover: Colour) -> Colour {
        if let Some(&winner) = self.0.get(&(board.clone(), mover)) {
            return winner;
        }
        let winner = board.winner().unwrap_or_else(|| {
            let wins = board
                .empty_cells()
                .any(|cell| self.wins_with(board, mover, cell));
            if wins { mover } else { mover.other() }
        });
        self.0.insert((board.clone(), mover), winner);
        winner
    }

    fn wins_with(&mut self, board: &Board, mover: Colour, cell: Cell) -> bool {
        self.winner(&after(board, cell, mover), mover.other()) == mover
    }
}

fn after(board: &Board, cell: Cell, colour: Colour) -> Board {
    let mut board = board.clone();
    board.play(cell, colour).unwrap();
    board
}

/// A position with `empty` empty cells that nobody has won, nor wins in one move.
fn random_position(rng: &mut SmallRng, size: u8, empty: usize) -> (Board, Colour) {
    'again: loop {
        let mut board = Board::new(size).unwrap();
        let mut cells: Vec<Cell> = board.cells().collect();
        cells.shuffle(rng);
        let mut mover = Colour::BOTH[rng.random_range(0..2)];
        for &cell in &cells[empty..] {
            board.play(cell, mover).unwrap();
            mover = mover.other();
        }
        if board.winner().is_some() {
            continue;
        }
        for &cell in &cells[..empty] {
            if board.wins_at(cell, mover) {
                continue 'again;
            }
        }
        return (board, mover);
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_random_positions() {
    let mut rng = SmallRng::seed_from_u64(1);
    for round in 0..300 {
        // The last two sizes use the wider bitboards.
        let (size, empty) = [(3, 7), (4, 9), (4, 11), (5, 10), (6, 10), (8, 9), (12, 8)][round % 7];
        let (board, mover) = random_position(&mut rng, size, empty);
        let mut brute = BruteForce::default();
        let solution = solve(&board, mover, &ample()).unwrap();
        assert_eq!(
            solution.winner,
            brute.winner(&board, mover),
            "{mover:?}\n{board}"
        );
        assert_eq!(solution.winning_move.is_some(), solution.winner == mover);
        if let Some(cell) = solution.winning_move {
            assert!(
                brute.wins_with(&board, mover, cell),
                "{cell} for {mover:?}\n{board}"
            );
        }
    }
}

/// Beyond brute force, an unsound shortcut shows as a result that its own moves contradict.
#[test]
fn a_position_is_won_exactly_when_one_of_its_moves_wins() {
    let mut rng = SmallRng::seed_from_u64(2);
    for round in 0..120 {
        let (size, empty) = [(5, 20), (6, 26), (7, 28), (9, 34)][round % 4];
        let (board, mover) = random_position(&mut rng, size, empty);
        let wins = |&cell: &Cell| {
            let reply = solve(&after(&board, cell, mover), mover.other(), &ample());
            reply.unwrap().winner == mover
        };
        match solve(&board, mover, &ample()).unwrap().winning_move {
            Some(cell) => assert!(wins(&cell), "{cell} for {mover:?}\n{board}"),
            None => assert_eq!(board.empty_cells().find(wins), None, "{mover:?}\n{board}"),
        }
    }
}

#[test]
fn the_tree_search_alone_proves_what_the_solver_proves() {
    let mut rng = SmallRng::seed_from_u64(3);
    let settings = Settings {
        solver_share: 0.0,
        endgame_solver_share: 0.0,
        ..Settings::default()
    };
    for round in 0..40 {
        let (board, mover) = random_position(&mut rng, 5, 22);
        let budget = Budget {
            threads: 1 + round % 3,
            ..ample()
        };
        let choice = choose(&board, mover, &settings, &budget).unwrap();
        let winner = solve(&board, mover, &ample()).unwrap().winner;
        let next = solve(&after(&board, choice.cell, mover), mover.other(), &ample());
        assert_eq!(
            next.unwrap().winner,
            winner,
            "{choice:?} for {mover:?}\n{board}"
        );
        assert!(choice.proven.is_none_or(|proven| proven == winner));
    }
}

#[test]
fn the_value_advises_swapping_exactly_the_openings_that_win() {
    let empty = Board::new(3).unwrap();
    let mut brute = BruteForce::default();
    for cell in empty.cells() {
        let board = after(&empty, cell, Colour::Blue);
        let swaps = choose(&board, Colour::Red, &Settings::default(), &ample())
            .map(|choice| choice.value < 0.5);
        assert_eq!(
            swaps,
            Some(brute.wins_with(&empty, Colour::Blue, cell)),
            "{cell}"
        );
    }
}

#[test]
fn the_solver_agrees_with_the_reference_openings_up_to_six_by_six() {
    let Some(path) = parlour_skips::reference("reference/hex-openings.tsv") else {
        return;
    };
    let mut checked = 0;
    for line in std::fs::read_to_string(path).unwrap().lines() {
        if let [size, cell, result] = line.split('\t').collect::<Vec<_>>()[..]
            && let Ok(size @ ..=6) = size.parse()
        {
            let board = after(
                &Board::new(size).unwrap(),
                cell.parse().unwrap(),
                Colour::Blue,
            );
            let winner = solve(&board, Colour::Red, &ample()).unwrap().winner;
            assert_eq!(winner == Colour::Blue, result == "win", "{line}");
            checked += 1;
        }
    }
    assert_eq!(checked, 9 + 16 + 25 + 36);
}
