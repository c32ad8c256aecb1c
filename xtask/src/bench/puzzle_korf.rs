//! Times `parlour tool sliding-puzzle solve` on Korf's 100 boards, and against plain Manhattan IDA*.

use super::tool::Tool;
use crate::figures::{Targets, most};
use crate::program::Program;
use crate::usage::{cpu_ms, keep_to_one_core};
use anyhow::{Context, Result, ensure};
use parlour_driver::Home;
use parlour_driver::process::{family, peak_mb};
use std::time::Instant;

const ONE_MOVE: Case = Case {
    board: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15",
    optimal: 1,
};
const TARGET_SECONDS: f64 = 10.0;
const TARGET_MB: f64 = 150.0;

#[derive(Clone, Copy)]
struct Case<'a> {
    board: &'a str,
    optimal: usize,
}

struct Run {
    seconds: f64,
    /// The part of them after the tables were ready.
    solving: f64,
    cpu_seconds: f64,
    /// Of the largest process.
    peak_mb: f64,
}

impl std::fmt::Display for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{:.2} s ({:.2} s CPU), {:.0} MB",
            self.seconds, self.cpu_seconds, self.peak_mb
        )
    }
}

pub fn run() -> Result<()> {
    let Some(table) = parlour_skips::reference("reference/puzzle-korf100.tsv") else {
        return Ok(());
    };
    let table = std::fs::read_to_string(table)?;
    let mut cases = Vec::new();
    for row in table
        .lines()
        .filter(|row| row.starts_with(|first: char| first.is_ascii_digit()))
    {
        let (board, optimal) = row.split_once('\t').context("a row has two columns")?;
        let optimal = optimal.trim().parse()?;
        cases.push(Case { board, optimal });
    }
    keep_to_one_core();
    let program = Program::find()?;
    let home = program.home();
    // This unpacks the games, and builds no tables.
    solve(&home, &[], &["--plain"])?;
    println!("building the tables:     {}", solve(&home, &[], &[])?);
    let all = solve(&home, &cases, &[])?;
    println!(
        "{} boards, all optimal: {all}, start-up included",
        cases.len()
    );
    cases.sort_by_key(|case| case.optimal);
    cases.truncate(10);
    let fast = solve(&home, &cases, &[])?.solving;
    let plain = solve(&home, &cases, &["--plain"])?.solving;
    println!(
        "the ten shortest:        {fast:.4} s, plain Manhattan IDA* {plain:.2} s, ratio {:.0}",
        plain / fast
    );
    let mut targets = Targets::default();
    targets.check(format!("{TARGET_SECONDS} s"), all.seconds <= TARGET_SECONDS);
    targets.check(format!("{TARGET_MB} MB"), all.peak_mb < TARGET_MB);
    targets.verdict()
}

fn solve(home: &Home, cases: &[Case], flags: &[&str]) -> Result<Run> {
    let began = Instant::now();
    let mut tool = Tool::start(home, &[&["sliding-puzzle", "solve"], flags].concat());
    // The tables are ready once this is answered.
    ask(&mut tool, ONE_MOVE)?;
    let ready = Instant::now();
    for case in cases {
        ask(&mut tool, *case)?;
    }
    let solving = ready.elapsed().as_secs_f64();
    let cpu_seconds = cpu_ms(tool.pid()) / 1000.0;
    let peak_mb = most(family(tool.pid()).into_iter().map(peak_mb));
    tool.close()?;
    Ok(Run {
        seconds: began.elapsed().as_secs_f64(),
        solving,
        cpu_seconds,
        peak_mb,
    })
}

fn ask(tool: &mut Tool, Case { board, optimal }: Case) -> Result<()> {
    let tiles = tool.ask(board)?;
    ensure!(
        tiles.len() == optimal && solves(board, &tiles),
        "wrong: {board} takes {optimal} moves, and the answer was {tiles:?}"
    );
    Ok(())
}

fn solves(board: &str, tiles: &[String]) -> bool {
    let mut cells: Vec<_> = board.split(' ').collect();
    for tile in tiles {
        let place = |name: &str| cells.iter().position(|cell| *cell == name);
        match place(tile).zip(place("0")) {
            Some((at, gap)) if (at / 4).abs_diff(gap / 4) + (at % 4).abs_diff(gap % 4) == 1 => {
                cells.swap(at, gap);
            }
            _ => return false,
        }
    }
    cells.join(" ") == "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0"
}
