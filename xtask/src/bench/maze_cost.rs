//! Code Maze through `drive`: its CPU time against the maze's size, and a full hard game's journal.

use crate::figures::{Targets, most};
use crate::program::Program;
use crate::usage::{cpu_ms, require_linux};
use anyhow::{Result, ensure};
use parlour_driver::{Drive, Home};
use std::collections::HashSet;

const STEPS: usize = 600;
const FRAMES: usize = 20;
const GROWTH_LIMIT: f64 = 1.25;
const JOURNAL_LIMIT: i64 = 1_000_000;
/// Each key, the key that undoes it, and its step.
const WAYS: [(&str, &str, (i32, i32)); 4] = [
    ("Right", "Left", (1, 0)),
    ("Down", "Up", (0, 1)),
    ("Left", "Right", (-1, 0)),
    ("Up", "Down", (0, -1)),
];

/// An endless depth-first walk.
struct Walk {
    drive: Drive,
    /// The last column and row that it enters, which keeps it from the way out.
    limit: i32,
    seen: HashSet<(i32, i32)>,
    way_back: Vec<&'static str>,
}

impl Walk {
    fn start(home: &Home, difficulty: &str, limit: i32) -> Self {
        let difficulty = format!("difficulty={difficulty}");
        Self {
            drive: home.drive(&[
                "code-maze",
                "--size",
                "1280x800",
                "--seed",
                "1",
                "--set",
                &difficulty,
            ]),
            limit,
            seen: HashSet::new(),
            way_back: Vec::new(),
        }
    }

    fn step(&mut self) -> Result<()> {
        let (x, y): (i32, i32) =
            serde_json::from_str(&format!("[{}]", self.drive.value("heroine")))?;
        self.seen.insert((x, y));
        let is_new = |x: i32, y: i32| {
            x.max(y) <= self.limit
                && !self.seen.contains(&(x, y))
                && self.drive.has(&format!("cell-{x}-{y}"))
        };
        let onward = WAYS
            .into_iter()
            .find(|(_, _, (across, down))| is_new(x + across, y + down));
        let key = match onward {
            Some((key, back, _)) => {
                self.way_back.push(back);
                Some(key)
            }
            None => self.way_back.pop(),
        };
        match key {
            Some(key) => _ = self.drive.key(key).send("wait 334"),
            None => self.seen.clear(),
        }
        Ok(())
    }
}

/// CPU milliseconds.
struct Cost {
    /// Input, state, scene and layout.
    step: f64,
    /// Drawing, and saving as a PNG.
    frame: f64,
}

pub fn run() -> Result<()> {
    require_linux()?;
    let program = Program::find()?;
    let small = work(&program.home(), 20)?;
    let large = work(&program.home(), 200)?;
    let growth = most([large.step / small.step, large.frame / small.frame]);
    println!("growth: {growth:.2} times (limit {GROWTH_LIMIT})");
    let mut targets = Targets::default();
    targets.check("the growth", growth <= GROWTH_LIMIT);
    targets.check(
        "the journal's size",
        journal(&program.home())? <= JOURNAL_LIMIT,
    );
    targets.verdict()
}

fn work(home: &Home, side: i32) -> Result<Cost> {
    let level =
        format!("[sized]\ncolumns = {side}\nrows = {side}\nquestions = 26\ninterval = 3600\n");
    home.write("content/games/code-maze/difficulty.toml", level);
    let mut walk = Walk::start(home, "sized", side - 2);
    let pid = walk.drive.send("screenshot frame.png").pid();
    let start = cpu_ms(pid);
    let mut drawing = 0.0;
    for step in 0..STEPS {
        walk.step()?;
        if step % (STEPS / FRAMES) == 0 {
            let before = cpu_ms(pid);
            walk.drive.send("screenshot frame.png");
            drawing += cpu_ms(pid) - before;
        }
    }
    let step = (cpu_ms(pid) - start - drawing) / STEPS as f64;
    let frame = drawing / FRAMES as f64;
    println!("{side}×{side}: {step:.2} ms of CPU a step, {frame:.0} ms a frame saved as PNG");
    Ok(Cost { step, frame })
}

/// Walks without rest until a hard game is lost, and gives the journal's bytes.
fn journal(home: &Home) -> Result<i64> {
    let mut walk = Walk::start(home, "hard", 38);
    while walk.drive.status() == "playing" {
        if !walk.drive.has("question") {
            walk.step()?;
        } else if walk.drive.has("answer") {
            walk.drive.send("type 1").key("Enter").click("continue");
        } else {
            walk.drive.key("1").click("continue");
        }
    }
    let clock = walk.drive.value("clock");
    ensure!(clock == "13:30", "the game ended at {clock}");
    walk.drive.close();
    let file = home.path("parlour.db");
    let (steps, bytes): (i64, i64) = rusqlite::Connection::open(&file)?.query_row(
        "SELECT count(*), sum(length(state)) FROM steps",
        [],
        |row| row.try_into(),
    )?;
    println!(
        "journal of a full hard game: {steps} steps, {bytes} bytes (limit {JOURNAL_LIMIT}); database {}",
        file.metadata()?.len()
    );
    Ok(bytes)
}
