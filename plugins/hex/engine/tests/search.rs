//! Choosing a move: budgets, cancelling, settings and the order of the bundled levels.

use hex_engine::{Board, Budget, Cell, Colour, Settings, balanced_opening, choose, solve};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const EASY: &str = include_str!("../../../../content/games/hex/levels/easy.toml");
const STRONG: &str = include_str!("../../../../content/games/hex/levels/strong.toml");
const MASTER: &str = include_str!("../../../../content/games/hex/levels/master.toml");

fn level(file: &str) -> Settings {
    let level: toml::Table = file.parse().unwrap();
    let settings: Settings = level["engine"].clone().try_into().unwrap();
    settings.check().unwrap();
    settings
}

fn endless(seed: u64) -> Budget<'static> {
    Budget {
        seed,
        ..Budget::of(Duration::MAX)
    }
}

#[test]
fn master_is_the_default_settings() {
    assert_eq!(level(MASTER), Settings::default());
}

#[test]
fn strong_beats_easy_even_moving_second() {
    let strong = level(STRONG);
    let easy = level(EASY);
    for seed in 0..4 {
        let mut board = Board::new(7).unwrap();
        let mut mover = Colour::Blue;
        let settings = |mover| if mover == Colour::Red { &strong } else { &easy };
        while let Some(choice) = choose(&board, mover, settings(mover), &endless(seed)) {
            board.play(choice.cell, mover).unwrap();
            mover = mover.other();
        }
        assert_eq!(board.winner(), Some(Colour::Red), "\n{board}");
    }
}

#[test]
fn master_stops_at_its_proof_and_never_lets_a_won_game_go() {
    for seed in 0..6 {
        let mut board = Board::new(6).unwrap();
        let mut mover = Colour::Blue;
        let settings = |mover| {
            level(if mover == Colour::Blue {
                MASTER
            } else {
                STRONG
            })
        };
        while let Some(choice) = choose(&board, mover, &settings(mover), &endless(seed)) {
            board.play(choice.cell, mover).unwrap();
            mover = mover.other();
        }
        assert_eq!(board.winner(), Some(Colour::Blue), "\n{board}");
    }
}

#[test]
fn cancelling_ends_an_endless_search_on_every_thread() {
    let board = Board::new(13).unwrap();
    let asked = AtomicUsize::new(0);
    let cancelled = || asked.fetch_add(1, Relaxed) >= 100;
    let budget = Budget {
        threads: 3,
        cancelled: &cancelled,
        ..endless(0)
    };
    assert_eq!(
        choose(&board, Colour::Red, &Settings::default(), &budget),
        None
    );
    asked.store(0, Relaxed);
    assert_eq!(solve(&board, Colour::Red, &budget), None);
    assert_eq!(asked.load(Relaxed), 101);
}

#[test]
fn without_time_every_size_still_gets_a_legal_move() {
    for size in Board::SIZES {
        for (seed, mover) in (0..12).zip(Colour::BOTH.into_iter().cycle()) {
            let mut board = Board::new(size).unwrap();
            board
                .play(balanced_opening(&board, mover, seed), mover)
                .unwrap();
            let choice = choose(
                &board,
                mover.other(),
                &Settings::default(),
                &Budget::of(Duration::ZERO),
            );
            board.play(choice.unwrap().cell, mover.other()).unwrap();
        }
    }
}

#[test]
fn a_seed_repeats_a_search_of_fixed_length() {
    let board = Board::new(9).unwrap();
    let search = |seed| choose(&board, Colour::Blue, &level(STRONG), &endless(seed)).unwrap();
    assert_eq!(search(1), search(1));
    assert_ne!(search(1).value, search(2).value);
    assert_eq!(search(1).simulations, level(STRONG).simulations);
}

#[test]
fn even_a_blunderer_takes_a_win_in_one_and_a_loser_still_blocks() {
    let mut board = Board::new(5).unwrap();
    for row in 0..4 {
        board.play(Cell::new(0, row), Colour::Blue).unwrap();
    }
    let blunderer = Settings {
        blunder: 1.0,
        ..level(EASY)
    };
    for (mover, settings) in [(Colour::Blue, blunderer), (Colour::Red, level(MASTER))] {
        let choice = choose(&board, mover, &settings, &endless(0)).unwrap();
        assert_eq!(choice.cell.to_string(), "a5");
    }
}

#[test]
fn impossible_settings_are_refused_by_name() {
    for line in [
        "blunder = 1.5",
        "time_ms = 0",
        "rave = nan",
        "prior = -1.0",
        "expand_after = 0",
    ] {
        let message = toml::from_str::<Settings>(line)
            .unwrap()
            .check()
            .unwrap_err()
            .to_string();
        assert_eq!(message.split(' ').next(), line.split(' ').next());
    }
    assert!(toml::from_str::<Settings>("simulatons = 5").is_err());
}
