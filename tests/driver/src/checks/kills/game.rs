//! The game that is played, and what is left of it after a kill.

use crate::drive::Drive;
use crate::home::Home;
use crate::process::pss_mb;
use crate::wait::eventually;
use std::collections::BTreeSet;

pub const GAME: [&str; 5] = ["hex", "--set", "size=4", "--set", "opponent=Bo"];

/// How much was at stake.
#[derive(Debug, Default)]
pub struct Tally {
    /// The moves that had been shown.
    pub moves: usize,
    /// The results that had to be there once.
    pub endings: usize,
}

/// Each stone's cell and colour.
pub type Stones = BTreeSet<(String, String)>;

pub fn stones(drive: &Drive) -> Stones {
    let cells = drive.with_prefix("cell-");
    let cells = cells.map(|cell| (cell.id.clone(), cell.value.clone().unwrap()));
    cells.filter(|(_, colour)| colour != "empty").collect()
}

pub fn empty_cells(drive: &Drive) -> Vec<String> {
    let cells = drive.with_prefix("cell-");
    let empty = cells.filter(|cell| cell.value.as_deref() == Some("empty"));
    empty.map(|cell| cell.id.clone()).collect()
}

/// The unfinished game, if there is one.
pub fn resume(home: &Home) -> Option<Drive> {
    match Drive::try_start(home.command(&["drive", "hex", "--resume"])) {
        Ok(drive) => Some(drive),
        Err(ended) if ended.to_string().contains("no unfinished game") => None,
        Err(ended) => panic!("Continue failed: {ended}"),
    }
}

/// How many games have a stored result.
pub fn results(home: &Home) -> usize {
    let rows = home.run(&["results"], "").ok();
    rows.lines().filter(|row| row.contains(",Player,")).count()
}

pub fn await_end_of(family: &[u32]) {
    eventually("the runners to end with their host", || {
        family.iter().all(|pid| pss_mb(*pid) == 0.0)
    });
}
