//! A level whose script scores the cells. Forced moves are made here, so no edit can lose them.

use super::features::{Position, centrality};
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
    let args = Args {
        position: &position,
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
    let run = |script| host.script_checked(script, "scores", &args, seed, one_each);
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

/// Whether the first stone is central enough to take over.
fn swaps(level: &Level, board: &Board) -> bool {
    let stone = board.cells().find(|cell| board.get(*cell).is_some());
    stone
        .zip(level.weights.get("swap"))
        .is_some_and(|(stone, least)| centrality(board, stone) >= *least)
}
