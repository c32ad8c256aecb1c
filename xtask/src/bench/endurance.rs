//! The long forms of the soak and the kills, which the tests run briefly.

use crate::figures::{Targets, median};
use crate::program::Program;
use crate::usage::require_linux;
use anyhow::Result;
use parlour_driver::Desktop;
use parlour_driver::checks::kills::{Tally, kill_drive, kill_window};
use parlour_driver::checks::soak;
use std::time::Duration;

/// A shorter soak says nothing about memory.
const LONG_SOAK: usize = 20_000;
/// From the end of the first fifth to the end.
const TARGET_GROWTH_PERCENT: f64 = 5.0;

#[derive(clap::Args)]
pub struct SoakArgs {
    /// From 20,000 on, the host's memory is judged too
    #[arg(long, default_value_t = 100_000)]
    inputs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn soak(SoakArgs { inputs, seed }: SoakArgs) -> Result<()> {
    let program = Program::find()?;
    let report = soak::soak(&program.home(), inputs, seed);
    println!(
        "{inputs} inputs, no panic and no hang; by screen: {:?}",
        report.screens
    );
    let mut targets = Targets::default();
    if inputs >= LONG_SOAK {
        require_linux()?;
        let megabytes_at = |end: usize| {
            let readings = report.memory.iter();
            let near = readings.filter(|(count, _)| (end - inputs / 20..=end).contains(count));
            median(near.map(|(_, megabytes)| *megabytes))
        };
        let early = megabytes_at(inputs / 5);
        let late = megabytes_at(inputs);
        let percent = (late / early - 1.0) * 100.0;
        println!(
            "host memory: {early:.1} MB after a fifth, {late:.1} MB at the end ({percent:+.1}%)"
        );
        let target = format!("memory grows by under {TARGET_GROWTH_PERCENT}%");
        targets.check(target, percent < TARGET_GROWTH_PERCENT);
    }
    targets.verdict()
}

#[derive(clap::Args)]
pub struct KillsArgs {
    /// Kills of `drive`
    #[arg(long, default_value_t = 200)]
    kills: usize,
    /// Kills of the window
    #[arg(long, default_value_t = 60)]
    window_kills: usize,
}

pub fn kills(args: KillsArgs) -> Result<()> {
    require_linux()?;
    let program = Program::find()?;
    let report = |kills: usize, victim: &str, Tally { moves, endings }: Tally| {
        println!(
            "{kills} kills of {victim} over {moves} moves and {endings} results: \
             nothing lost, nothing doubled, no runner left"
        );
    };
    if args.kills > 0 {
        let tally = kill_drive(&program.home(), args.kills, Duration::from_millis(250));
        report(args.kills, "drive", tally);
    }
    if args.window_kills > 0 {
        let tally = kill_window(&Desktop::start(), &program.home(), args.window_kills);
        report(args.window_kills, "the window", tally);
    }
    Ok(())
}
