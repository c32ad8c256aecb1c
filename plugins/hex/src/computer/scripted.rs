//! A level whose script scores the cells. Forced moves are made here, so no edit can lose them.

use super::features::{Position, centrality};
use super::level::Style;
use super::{Decision, Level};
use hex_engine::{Board, Colour};
use parlour_sdk::prelude::*;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Args<'a> {
    #[serde(flatten)]
    position: &'a Position,
    weights: &'a BTreeMap<String, f64>,
    custom: &'a BTreeMap<String, f64>,
}

pub fn decide(
    level: &Level,
    script: &str,
    board: &Board,
    mover: Colour,
    host: &Host,
    seed: u64,
) -> Result<Option<Decision>> {
    if board.winner().is_some() {
        return Ok(None);
    }
    let wins = |colour| {
        board
            .empty_cells()
            .find(|cell| board.wins_at(*cell, colour))
    };
    if let Some(forced) = wins(mover).or_else(|| wins(mover.other())) {
        return Ok(Some(Decision {
            cell: forced,
            prefers_swap: false,
            fault: None,
        }));
    }
    let position = Position::of(board, mover);
    let run = |script| scores(level, script, &position, host, seed);
    // The host has no bundled script to fall back on when the name is a user's own.
    let (scores, fault) = match run(script) {
        Ok(scores) => (scores, None),
        Err(fault) => (run(Level::CLASSIC)?, Some(fault.text().clone())),
    };
    let best = position
        .cells
        .iter()
        .zip(scores)
        .rev()
        .max_by(|one, other| one.1.total_cmp(&other.1));
    Ok(best.map(|(cell, _)| Decision {
        cell: cell.name,
        prefers_swap: swaps(level, board),
        fault,
    }))
}

/// What `script` makes of each empty cell.
fn scores(
    level: &Level,
    script: &str,
    position: &Position,
    host: &Host,
    seed: u64,
) -> Result<Vec<f64>> {
    let args = Args {
        position,
        weights: &level.weights,
        custom: &level.custom,
    };
    let one_each = |scores: &Vec<f64>| match (scores.len(), position.cells.len()) {
        (given, wanted) if given == wanted => Ok(()),
        (given, wanted) => {
            let english = format!("`scores` returned {given} numbers for {wanted} cells");
            Err(tr!("wrong-score-count", given = given, wanted = wanted)
                .or(english)
                .into())
        }
    };
    host.script_checked(script, "scores", &args, seed, one_each)
}

/// Has each level that names `script` score an opening, a middle game and an ending, on the usual
/// board and the smallest. A script that is too slow for a larger one still plays these.
pub fn try_script(script: &str, host: &Host) -> Result<()> {
    let samples = [(6, 0), (6, 9), (6, 36), (3, 1), (3, 9)];
    let positions = samples.map(|(size, stones)| sample(size, stones));
    for name in host.level_files(Level::FOLDER)? {
        // The check of the tables reports a level that cannot be read.
        let Ok(level) = Level::load(host, &name) else {
            continue;
        };
        if matches!(level.style(), Style::Script(its) if its == script) {
            for (seed, position) in (0..).zip(positions.iter().flatten()) {
                scores(&level, script, position, host, seed)?;
            }
        }
    }
    Ok(())
}

/// Blue's view of a board with up to `stones` on it, at random, where no move is forced.
fn sample(size: u8, stones: usize) -> Option<Position> {
    let mut board = Board::new(size).ok()?;
    let mut cells: Vec<_> = board.cells().collect();
    Rng::new(0).shuffle(&mut cells);
    let mut mover = Colour::Red;
    for cell in cells.into_iter().take(stones) {
        board.play(cell, mover).ok()?;
        let decides = |cell| Colour::BOTH.iter().any(|side| board.wins_at(cell, *side));
        if board.empty_cells().any(decides) {
            board.remove(cell);
        } else {
            mover = mover.other();
        }
    }
    Some(Position::of(&board, Colour::Blue))
}

/// Whether the first stone is central enough to take over.
fn swaps(level: &Level, board: &Board) -> bool {
    let stone = board.cells().find(|cell| board.get(*cell).is_some());
    stone
        .zip(level.weights.get("swap"))
        .is_some_and(|(stone, least)| centrality(board, stone) >= *least)
}
