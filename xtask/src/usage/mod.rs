//! The time and memory that other processes use.

#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

pub use system::keep_to_one_core;

use anyhow::{Result, ensure};
use parlour_driver::process::{family, output};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// Stops a benchmark that can measure nothing here.
pub fn require_linux() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "this can be measured only on Linux"
    );
    Ok(())
}

/// The CPU milliseconds so far of a process and its descendants; not a number off Linux.
pub fn cpu_ms(pid: u32) -> f64 {
    family(pid).into_iter().filter_map(system::cpu_ms).sum()
}

/// Runs `command` with its output in a file. Gives its seconds, and the sum of its processes' peak megabytes.
///
/// A child's peak starts from its parent's, so a fresh, small copy of this program starts it.
pub fn weigh(command: &Command, output_file: &Path) -> Result<(f64, f64)> {
    let mut helper = Command::new(std::env::current_exe()?);
    helper.arg("weigh").arg(output_file).arg("--");
    helper.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => helper.env(name, value),
            None => helper.env_remove(name),
        };
    }
    Ok(serde_json::from_str(&output(&mut helper))?)
}

#[derive(clap::Args)]
pub struct WeighArgs {
    output: PathBuf,
    #[arg(required = true)]
    command: Vec<OsString>,
}

/// The other half of [`weigh`].
pub fn weigh_here(args: WeighArgs) -> Result<()> {
    // The process that reads a file is left to end by itself.
    system::adopt_orphans();
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]);
    command.stdout(std::fs::File::create(args.output)?);
    let began = Instant::now();
    let program = command.spawn()?.id();
    let mut seconds = 0.0;
    let mut megabytes = 0.0;
    while let Some((pid, peak_mb)) = system::wait_for_any() {
        if pid == program {
            seconds = began.elapsed().as_secs_f64();
        }
        megabytes += peak_mb;
    }
    println!("[{seconds}, {megabytes}]");
    Ok(())
}
