//! Plays each FruityMatch level against every secret, through `parlour tool fruity-match solve`.
//!
//! A game's time is that of all its replies together, so it bounds any one of them.

use super::tool::Tool;
use crate::figures::{Targets, median, most, ms};
use crate::program::Program;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::time::Instant;

const TARGET_MS: f64 = 50.0;

struct Level {
    name: &'static str,
    repeats: bool,
    /// Judges the guesses of all games, and those of the longest.
    is_as_strong_as_promised: fn(usize, usize) -> bool,
}

const LEVELS: [Level; 3] = [
    Level {
        name: "casual",
        repeats: false,
        is_as_strong_as_promised: |total, _| total >= 7 * 360,
    },
    Level {
        name: "knuth",
        repeats: true,
        is_as_strong_as_promised: |total, worst| total == 5801 && worst == 5,
    },
    Level {
        name: "optimal",
        repeats: false,
        is_as_strong_as_promised: |total, _| total <= 1435,
    },
];

fn secrets(repeats: bool) -> Vec<String> {
    let codes = (1111..=6666).map(|code: u32| code.to_string());
    let codes = codes.filter(|code| code.chars().all(|digit| ('1'..='6').contains(&digit)));
    codes
        .filter(|code| repeats || code.chars().collect::<HashSet<_>>().len() == 4)
        .collect()
}

pub fn run() -> Result<()> {
    let program = Program::find()?;
    let home = program.home();
    let mut targets = Targets::default();
    println!("level    secrets  total   mean  worst  median game  slowest game");
    for level in LEVELS {
        let name = level.name;
        let secrets = secrets(level.repeats);
        let mut tool = Tool::start(&home, &["fruity-match", "solve", "--level", name]);
        // This one includes starting the program.
        tool.ask(&secrets[0])?;
        let mut total = 0;
        let mut worst = 0;
        let mut times = Vec::new();
        for secret in &secrets {
            let began = Instant::now();
            let guesses = tool.ask(secret)?;
            times.push(ms(began.elapsed()));
            ensure!(
                guesses.last() == Some(secret),
                "{name} did not solve {secret}"
            );
            total += guesses.len();
            worst = guesses.len().max(worst);
        }
        tool.close()?;
        let count = secrets.len();
        let mean = total as f64 / count as f64;
        let slowest = most(times.clone());
        let middle = median(times);
        println!(
            "{name:8} {count:7} {total:6} {mean:6.3} {worst:6} {middle:9.2} ms {slowest:10.2} ms"
        );
        targets.check(
            format!("{name}'s guesses"),
            (level.is_as_strong_as_promised)(total, worst),
        );
        targets.check(format!("{name} in {TARGET_MS} ms"), slowest < TARGET_MS);
    }
    targets.verdict()
}
