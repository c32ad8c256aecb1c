//! Prints games of the engine against itself, for `learn`: `self-play SIZE GAMES SIMULATIONS SEED`.
//! A line is the size, how many moves were random, and the moves from blue's first.

use hex_engine::{Board, Budget, Cell, Colour, Settings, choose};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::error::Error;
use std::time::Duration;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let [size, games, simulations, seed] = numbers?[..] else {
        return Err("usage: self-play SIZE GAMES SIMULATIONS SEED".into());
    };
    let settings = Settings {
        simulations,
        solver_share: 0.0,
        endgame_solver_share: 0.0,
        ..Settings::default()
    };
    let mut rng = SmallRng::seed_from_u64(seed);
    for _ in 0..games {
        let mut board = Board::new(size.try_into()?)?;
        let mut mover = Colour::Blue;
        let random_moves = rng.random_range(1..=4);
        print!("{size} {random_moves}");
        let budget = Budget {
            seed: rng.random(),
            ..Budget::of(Duration::MAX)
        };
        while board.winner().is_none() {
            let cell = if board.stone_count() < random_moves {
                let empty: Vec<Cell> = board.empty_cells().collect();
                empty.choose(&mut rng).copied()
            } else {
                choose(&board, mover, &settings, &budget).map(|choice| choice.cell)
            };
            let cell = cell.ok_or("no move")?;
            board.play(cell, mover)?;
            mover = mover.other();
            print!(" {cell}");
        }
        println!();
    }
    Ok(())
}
