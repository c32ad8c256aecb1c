//! Times `parlour content check --json` on a small bank and a large one in every format.
//!
//! Each time is the best of several, from starting the program to its end, and the memory is the sum
//! of its processes' peaks.

use super::banks::{self, FORMATS, Format, Question};
use crate::figures::Targets;
use crate::program::Program;
use crate::usage::{require_linux, weigh};
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use parlour_driver::Home;
use serde::Deserialize;

/// How much more time or memory ten times the questions may take.
const MAX_GROWTH: f64 = 15.0;

#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    #[arg(value_parser = PossibleValuesParser::new(FORMATS.map(|format| format.name)))]
    formats: Vec<String>,
    /// The questions in the larger bank; XLS holds at most 65,535
    #[arg(long, default_value_t = 50_000)]
    count: usize,
    #[arg(long, default_value = "5")]
    runs: std::num::NonZeroUsize,
}

struct Cost {
    seconds: f64,
    megabytes: f64,
    fault: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    require_linux()?;
    let program = Program::find()?;
    let home = program.home();
    let mut targets = Targets::default();
    println!(
        "{:14}{:>18}{:>18}{:>8}",
        "format",
        args.count / 10,
        args.count,
        "ratio"
    );
    for format in &FORMATS {
        let name = format.name;
        if !args.formats.is_empty() && !args.formats.iter().any(|wanted| wanted == name) {
            continue;
        }
        let small = measure(&home, format, args.count / 10, args.runs.get())?;
        let large = measure(&home, format, args.count, args.runs.get())?;
        let ratio = large.seconds / small.seconds;
        let mut notes: Vec<_> = small.fault.iter().chain(&large.fault).cloned().collect();
        if large.seconds >= format.target_seconds() {
            notes.push(format!("over {} s", format.target_seconds()));
        }
        if ratio.max(large.megabytes / small.megabytes) > MAX_GROWTH {
            notes.push("not linear".into());
        }
        let figures = [small, large]
            .map(|it| format!("{:7.0} ms{:5.0} MB", it.seconds * 1000.0, it.megabytes));
        let line = format!(
            "{name:14}{}{ratio:8.1}  {}",
            figures.concat(),
            notes.join("; ")
        );
        println!("{}", line.trim_end());
        targets.check(name, notes.is_empty());
    }
    targets.verdict()
}

fn measure(home: &Home, format: &Format, count: usize, runs: usize) -> Result<Cost> {
    let bank = banks::questions(count);
    let mut command = home.command(&["content", "check", "--json"]);
    command.arg(home.write("bank", format.write(&bank)?));
    let report = home.path("report");
    let mut best = f64::INFINITY;
    let mut peak = 0.0;
    for _ in 0..runs {
        let (seconds, megabytes) = weigh(&command, &report)?;
        best = seconds.min(best);
        peak = megabytes.max(peak);
    }
    let fault = check(&std::fs::read(report)?, &bank).err();
    Ok(Cost {
        seconds: best,
        megabytes: peak,
        fault: fault.map(|fault| fault.to_string()),
    })
}

#[derive(Deserialize)]
struct Report {
    #[serde(default)]
    questions: Vec<Read>,
}

#[derive(Debug, Deserialize)]
struct Read {
    prompt: String,
    choices: Vec<String>,
    correct: Vec<String>,
}

fn check(report: &[u8], bank: &[Question]) -> Result<()> {
    let Report { questions } = serde_json::from_slice(report)?;
    let found = questions.len();
    ensure!(
        found == bank.len(),
        "{found} of {} questions were read",
        bank.len()
    );
    for (read, written) in questions.iter().zip(bank) {
        // A card has no choices, and Open Trivia DB gives them no order.
        let has_all = written
            .choices
            .iter()
            .all(|choice| read.choices.contains(choice));
        let has_choices = read.choices.is_empty() || read.choices.len() == 4 && has_all;
        let is_right = read.prompt == written.prompt && read.correct == [written.answer()];
        ensure!(is_right && has_choices, "misread: {read:?}");
    }
    Ok(())
}
