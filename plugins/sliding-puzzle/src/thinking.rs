//! Work for the thinking thread: hints, the optimum of a deal, and the tables behind both.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Instant;

use parlour_sdk::prelude::*;

use crate::rules::{Board, Tile};
use crate::solver::{self, Stop, Tables};

static TABLES: OnceLock<Tables> = OnceLock::new();

/// The 4×4 tables if they are in memory or in the cache. This never waits for a build.
fn ready_tables(host: &Host) -> Option<&'static Tables> {
    static READING: Mutex<()> = Mutex::new(());
    let _alone = READING.lock().unwrap_or_else(PoisonError::into_inner);
    TABLES.get().or_else(|| {
        let tables = Tables::from_bytes(host.cached(Tables::NAME)?)?;
        Some(TABLES.get_or_init(|| tables))
    })
}

/// The 4×4 tables, built and cached if need be. None when stopped.
pub fn tables(host: &Host, stop: Stop) -> Option<&'static Tables> {
    static BUILDING: Mutex<()> = Mutex::new(());
    let _alone = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    ready_tables(host).or_else(|| {
        let built = Tables::build(stop)?;
        let tables = TABLES.get_or_init(|| built);
        // Without a cache they are only built again next time.
        let _ = host.cache(Tables::NAME, tables.bytes());
        Some(tables)
    })
}

/// The length of a board's shortest solution, where [that is to be had](solver::has_optimum). None
/// when cancelled.
pub fn optimum(board: &Board, cx: &Thinking) -> Option<u32> {
    let stop = || cx.is_cancelled();
    let route = match board.size() {
        Tables::SIZE => tables(&cx.host, &stop)?.solve(board, &stop),
        _ => solver::plain(board, &stop),
    };
    Some(route?.len() as u32)
}

/// The best solution that can be had within the budget of a hint.
pub fn hint(board: &Board, cx: &Thinking) -> Option<Vec<Tile>> {
    // A few boards take longer than anyone would wait; keep time for a short solution of those.
    let deadline = Instant::now() + cx.budget.mul_f32(0.8);
    let stop = || cx.is_cancelled() || Instant::now() >= deadline;
    let shortest = match board.size() {
        Tables::SIZE => ready_tables(&cx.host).and_then(|tables| tables.solve(board, &stop)),
        size if solver::is_modest(size) => solver::plain(board, &stop),
        _ => None,
    };
    shortest.or_else(|| solver::short(board, &|| cx.should_stop()))
}
