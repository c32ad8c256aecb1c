//! Times a script game through `drive`: from `plugin new --script` to its first move, from a save to
//! the new scene, and a move on a 10×10 board. Each time includes `drive`'s own reply.

use crate::figures::{Targets, median, most, ms};
use crate::program::Program;
use anyhow::{Result, ensure};
use parlour_driver::Drive;
use std::time::{Duration, Instant};

const RUNS: usize = 9;

/// Five in a row, written plainly: `outcome` looks at the whole board.
const FIVE_IN_A_ROW: &str = r#"
const SIDE = 10;
const WAYS = [[1, 0], [0, 1], [1, 1], [-1, 1]];
fn start(setup) { #{ cells: filled(SIDE * SIDE, "") } }
fn turn(s) { moves(s).len() % 2 }
fn moves(s) { upto(SIDE * SIDE).filter(|i| s.cells[i] == "") }
fn play(s, i) { s.cells[i] = ["x", "o"][turn(s)]; s }
fn outcome(s) {
    for (mark, i) in s.cells {
        if mark == "" { continue; }
        for way in WAYS {
            let x = i % SIDE;
            let y = i / SIDE;
            let run = 0;
            while x >= 0 && x < SIDE && y < SIDE && s.cells[y * SIDE + x] == mark {
                run += 1;
                x += way[0];
                y += way[1];
            }
            if run >= 5 { return won(if mark == "x" { 0 } else { 1 }); }
        }
    }
    if !s.cells.contains("") { draw() }
}
fn view(s) { board(SIDE, SIDE, |i| cell(s.cells[i]).plays(i)) }
"#;

pub fn run() -> Result<()> {
    let program = Program::find()?;
    let mut targets = Targets::default();
    for (what, times, target) in [
        ("new to playing", first_moves()?, 5000.0),
        ("save to scene", reloads(&program)?, 200.0),
        ("a move on 10×10", moves(&program)?, 10.0),
    ] {
        let middle = median(times.clone());
        let count = times.len();
        let worst = most(times);
        println!("{what}: median {middle:.1} ms, worst {worst:.1} ms, of {count}");
        targets.check(format!("{what} in {target} ms"), middle < target);
    }
    targets.verdict()
}

fn develop(home: &parlour_driver::Home) -> Drive {
    let args = ["plugin", "dev", "mine", "--drive", "--set", "opponent=Bo"];
    Drive::start(home.command(&args))
}

/// Each with an empty cache, as on the day that Parlour is installed.
fn first_moves() -> Result<Vec<f64>> {
    let time = |_| {
        let program = Program::find()?;
        let home = program.home();
        let began = Instant::now();
        home.run(&["plugin", "new", "mine", "--script"], "").ok();
        let mut drive = develop(&home);
        ensure!(drive.click("cell-0").value("cell-0") == "x", "no move");
        Ok(ms(began.elapsed()))
    };
    (0..RUNS).map(time).collect()
}

fn reloads(program: &Program) -> Result<Vec<f64>> {
    let home = program.home();
    home.run(&["plugin", "new", "mine", "--script"], "").ok();
    let original = std::fs::read_to_string(home.path("mine/game.rhai"))?;
    let mut drive = develop(&home);
    drive.click("cell-0");
    let time = |number| {
        let value = format!("save {number}");
        let edited = original.replace("cell(\"\")", &format!("cell({value:?})"));
        let saved = Instant::now();
        home.write("mine/game.rhai", edited);
        let shown = |drive: &Drive| drive.find("cell-8")?.value.clone();
        while shown(drive.send("look")).as_ref() != Some(&value) {
            ensure!(saved.elapsed().as_secs() < 60, "the game was not reloaded");
            std::thread::sleep(Duration::from_millis(2));
        }
        ensure!(drive.value("cell-0") == "x", "the position was lost");
        Ok(ms(saved.elapsed()))
    };
    (0..RUNS).map(time).collect()
}

/// Forty moves between two people fill four rows, which makes no five.
fn moves(program: &Program) -> Result<Vec<f64>> {
    let home = program.home();
    home.run(&["plugin", "new", "mine", "--script"], "").ok();
    home.write("mine/game.rhai", FIVE_IN_A_ROW);
    let mut drive = develop(&home);
    let time = |cell| {
        let id = format!("cell-{cell}");
        let began = Instant::now();
        drive.click(&id);
        let taken = ms(began.elapsed());
        ensure!(drive.value(&id) != "empty", "{id} was not played");
        Ok(taken)
    };
    (0..40).map(time).collect()
}
