//! The computer's moves, hints and remarks, from the engine or from a level's script.

mod features;
mod level;
mod routes;
mod scripted;

pub use level::Level;
pub use routes::Routes;
pub use scripted::try_script;

use crate::rules::{Duel, Move};
use hex_engine::{Board, Budget, Cell, Colour, balanced_opening, choose, solve};
use level::Style;
use parlour_sdk::prelude::*;

/// The largest board that is solved quickly enough to judge every move of a game.
const LARGEST_JUDGED: u8 = 6;

/// What a level made of a position.
pub struct Decision {
    pub cell: Cell,
    /// Whether it would rather take over the first stone, where the rules allow that.
    pub prefers_swap: bool,
    /// What is wrong with the level's own script, if the bundled one had to stand in.
    pub fault: Option<Text>,
}

/// None if the game is over or the thought was cancelled.
pub fn decide(
    level: &Level,
    board: &Board,
    mover: Colour,
    host: &Host,
    budget: &Budget,
) -> Result<Option<Decision>> {
    match level.style() {
        Style::Script(script) => scripted::decide(level, script, board, mover, host, budget.seed),
        // Swapping hands the opponent this very position, mirrored, so one search answers both questions.
        Style::Engine(settings) => {
            Ok(
                choose(board, mover, settings, budget).map(|choice| Decision {
                    cell: choice.cell,
                    prefers_swap: choice.value < 0.5,
                    fault: None,
                }),
            )
        }
    }
}

/// The move that `level` makes in `duel`, minding the swap rule, and its script's fault.
pub fn reply(
    duel: &Duel,
    level: &Level,
    seed: u64,
    cx: &Thinking,
) -> Result<Option<(Move, Option<Text>)>> {
    let board = duel.board();
    let mover = duel.mover();
    let budget = Budget {
        time: level.time().min(cx.budget),
        threads: level.threads(),
        seed: Rng::new(seed.wrapping_add((duel.moves().len() as u64) << 32)).seed(),
        cancelled: &|| cx.is_cancelled(),
    };
    if duel.offers_swap() {
        return Ok(Some((
            Move::Take(balanced_opening(&board, mover, budget.seed)),
            None,
        )));
    }
    Ok(decide(level, &board, mover, &cx.host, &budget)?.map(
        |Decision {
             cell,
             prefers_swap,
             fault,
         }| {
            (
                if prefers_swap && duel.can_swap() {
                    Move::Swap
                } else {
                    Move::Take(cell)
                },
                fault,
            )
        },
    ))
}

/// The strongest level's move.
pub fn hint(duel: &Duel, seed: u64, cx: &Thinking) -> Result<Option<Move>> {
    Ok(reply(duel, &Level::load(&cx.host, Level::MASTER)?, seed, cx)?.map(|(advised, _)| advised))
}

/// If the move between the two positions turned a won game into a lost one, a move that kept the win.
pub fn missed_win(before: &Duel, after: &Duel, cx: &Thinking) -> Option<Move> {
    if before.board().size() > LARGEST_JUDGED || after.moves().len() != before.moves().len() + 1 {
        return None;
    }
    let budget = Budget {
        cancelled: &|| cx.should_stop(),
        ..Budget::of(cx.budget)
    };
    let better = winning_move(before, &budget)?;
    winning_move(after, &budget).map(|_| better)
}

/// A move that is proven to win for the side to move.
fn winning_move(duel: &Duel, budget: &Budget) -> Option<Move> {
    // Under the swap rule the second player picks the winning side of any first stone.
    if duel.offers_swap() {
        return None;
    }
    let solution = solve(&duel.board(), duel.mover(), budget)?;
    solution
        .winning_move
        .map(Move::Take)
        .or(duel.can_swap().then_some(Move::Swap))
}
