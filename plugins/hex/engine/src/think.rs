//! The engine's entry points: they share a budget out between the solver and the tree search.

use crate::analysis::Analyser;
use crate::board::{Board, Cell, Colour};
use crate::grid::{Grid, Position};
use crate::playout::Policy;
use crate::settings::Settings;
use crate::solver::Solver;
use crate::tree::{Outlook, Tree};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The share of the time that is searched; the rest is for freeing memory.
const SEARCHED: f32 = 0.98;
const FORCED_POSITIONS: usize = 1000;
const MOST_THREADS: usize = 64;

/// What one call may spend.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Wall time. The call returns sooner when it has a proof.
    pub time: Duration,
    /// Threads to search on, the caller's included.
    pub threads: usize,
    /// With one thread, no solver share and a simulation limit, the same seed gives the same move.
    pub seed: u64,
    /// Asked very often, from every thread; once it says yes the call returns nothing.
    pub cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Budget<'static> {
    /// `time` on one thread, with seed 0, never cancelled.
    pub fn of(time: Duration) -> Self {
        Budget {
            time,
            threads: 1,
            seed: 0,
            cancelled: &|| false,
        }
    }
}

/// A chosen move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Where to play.
    pub cell: Cell,
    /// The mover's chance of winning, 0 to 1, as the search sees it. Facing the first stone
    /// under the swap rule, swap if it is below a half: the opponent then gets this position.
    pub value: f32,
    /// Who wins with perfect play, if that was proven.
    pub proven: Option<Colour>,
    /// How many games were simulated.
    pub simulations: u64,
}

/// The result of a position under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Who wins.
    pub winner: Colour,
    /// A winning move, if the mover wins and the game is not over.
    pub winning_move: Option<Cell>,
    /// How many positions the proof took.
    pub positions: usize,
}

/// Calls a function with the narrowest bitboards that hold the board's cells and two edges.
macro_rules! sized {
    ($board:expr, $function:ident $arguments:tt) => {
        match $board.size() {
            ..=7 => $function::<1> $arguments,
            8..=11 => $function::<2> $arguments,
            _ => $function::<3> $arguments,
        }
    };
}

/// Chooses a move for `mover`. None if the game is over or the call was cancelled.
pub fn choose(
    board: &Board,
    mover: Colour,
    settings: &Settings,
    budget: &Budget,
) -> Option<Choice> {
    let started = Instant::now();
    if board.winner().is_some() {
        return None;
    }
    let unsearched = |cell, value, proven| Choice {
        cell,
        value,
        proven,
        simulations: 0,
    };
    let empty: Vec<Cell> = board.empty_cells().collect();
    let mut rng = SmallRng::seed_from_u64(budget.seed ^ empty.len() as u64);
    let choice = if let Some(&cell) = empty.iter().find(|&&cell| board.wins_at(cell, mover)) {
        unsearched(cell, 1.0, Some(mover))
    } else if rng.random::<f32>() < settings.blunder {
        unsearched(*empty.choose(&mut rng)?, 0.5, None)
    } else {
        sized!(
            board,
            search(board, mover, settings, budget, started, &mut rng)
        )?
    };
    (!(budget.cancelled)()).then_some(choice)
}

/// A first move for a game with the swap rule: near the mover's own edge and a corner, where a
/// stone is worth about half a move, so that the opponent gains little either way.
pub fn balanced_opening(board: &Board, mover: Colour, seed: u64) -> Cell {
    let last = board.size() - 1;
    let for_blue = [Cell::new(0, 2), Cell::new(2, 1), Cell::new(0, last)];
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut cell = for_blue[rng.random_range(0..for_blue.len())];
    if rng.random() {
        cell = Cell::new(last - cell.column, last - cell.row);
    }
    match mover {
        Colour::Blue => cell,
        Colour::Red => cell.mirrored(),
    }
}

/// Proves who wins with `mover` to move, on one thread. None if time or the solver's memory ran
/// out, or the call was cancelled.
pub fn solve(board: &Board, mover: Colour, budget: &Budget) -> Option<Solution> {
    match board.winner() {
        Some(winner) => Some(Solution {
            winner,
            winning_move: None,
            positions: 0,
        }),
        None => sized!(board, prove(board, mover, budget)),
    }
}

fn prove<const W: usize>(board: &Board, mover: Colour, budget: &Budget) -> Option<Solution> {
    let started = Instant::now();
    let grid = Grid::<W>::new(board);
    let position = Position::new(board, mover);
    let mut solver = Solver::new(&grid, position);
    let proof = solver.run(&|_| started.elapsed() >= budget.time || (budget.cancelled)())?;
    let any_move = || Analyser::new(&grid).natural_move(&position, mover);
    let key = (proof.winner == mover).then(|| proof.key.or_else(any_move));
    Some(Solution {
        winner: proof.winner,
        winning_move: key.flatten().map(|cell| grid.cell(cell)),
        positions: solver.positions(),
    })
}

fn search<const W: usize>(
    board: &Board,
    mover: Colour,
    settings: &Settings,
    budget: &Budget,
    started: Instant,
    rng: &mut SmallRng,
) -> Option<Choice> {
    let grid = Grid::<W>::new(board);
    let position = Position::new(board, mover);
    let policy = Policy::new(&grid, settings.playout_patterns);
    let tree = Tree::new(&grid, &policy, settings, &position);
    let mut analyser = Analyser::new(&grid);
    let mut filled = position;
    analyser.fill_in(&mut filled);
    let solver_share = match filled.empty(&grid).len() <= settings.endgame_cells as usize {
        true => settings.endgame_solver_share,
        false => settings.solver_share,
    };

    let finished = AtomicBool::new(false);
    let spent = |share: f32| {
        started.elapsed().as_secs_f32() >= budget.time.as_secs_f32() * share * SEARCHED
            || finished.load(Relaxed)
            || (budget.cancelled)()
    };
    let solved = std::thread::scope(|scope| {
        for _ in 1..budget.threads.min(MOST_THREADS) {
            let tree = &tree;
            let spent = &spent;
            let mut rng = SmallRng::from_rng(rng);
            // If the system has no thread to give, the others do the work.
            let helper = move || tree.grow(&mut rng, &|| spent(1.0));
            let _ = std::thread::Builder::new().spawn_scoped(scope, helper);
        }
        let mut solved = None;
        if solver_share > 0.0 {
            let mut solver = Solver::new(&grid, position);
            // The last unrefuted move is the one to play, so its proof gets only a moment.
            let forced = |solver: &Solver<W>| {
                !solver.open_moves().several() && solver.positions() > FORCED_POSITIONS
            };
            match solver.run(&|solver| spent(solver_share) || forced(solver) || tree.is_settled()) {
                Some(proof) => {
                    let best = proof.key.or_else(|| solver.hardest_move());
                    solved = Some(Outlook {
                        best,
                        value: 0.5,
                        winner: Some(proof.winner),
                    });
                }
                None => tree.keep_only(solver.open_moves()),
            }
        }
        if solved.is_none() {
            tree.grow(rng, &|| spent(1.0));
        }
        finished.store(true, Relaxed);
        solved
    });

    let Outlook {
        best,
        value,
        winner,
    } = solved.unwrap_or_else(|| tree.outlook());
    let cell = best.or_else(|| analyser.natural_move(&position, winner?))?;
    Some(Choice {
        cell: grid.cell(cell),
        value: winner.map_or(value, |winner| f32::from(winner == mover)),
        proven: winner,
        simulations: tree.simulations(),
    })
}
