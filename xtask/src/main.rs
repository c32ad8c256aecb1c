//! Benchmarks and tools for working on Parlour. `cargo xtask --help` lists them.

mod bench;
mod credits;
mod figures;
mod files;
mod fixtures;
mod manual;
mod package;
mod program;
mod screenshots;
mod usage;
mod windows;

use anyhow::{Result, ensure};
use clap::Parser;
use parlour_driver::checks::snippets;
use std::path::PathBuf;
use std::process::ExitCode;

/// Parlour's benchmarks and tools. They use the program in $PARLOUR, or else the release build.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run a benchmark; it exits with 1 if a target is missed
    #[command(subcommand)]
    Bench(bench::Bench),
    /// Build a Debian package, and print its path; needs dpkg-dev, and is checked by lintian if that is there
    Package {
        #[command(subcommand)]
        system: Option<OtherSystem>,
    },
    /// Test a debug build for Windows under Wine: its packages, and then the end-to-end tests
    TestWindows(windows::TestArgs),
    /// Render every screen of every game, or compare two programs' screens
    Screenshots(screenshots::Args),
    /// Run the code in TOML quiz packs, with your rights, and compare it with the answers
    QuizSnippets {
        /// Only packs that you trust [default: the bundled ones]
        packs: Vec<PathBuf>,
    },
    /// Make tests/fixtures/NAME: a database, and a save of each game in mid-play
    RecordFixtures { name: String },
    #[command(hide = true)]
    Weigh(usage::WeighArgs),
}

#[derive(clap::Subcommand)]
enum OtherSystem {
    /// Build an installer and a portable zip instead; needs MinGW-w64 and NSIS
    Windows(windows::PackageArgs),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Bench(bench) => bench.run(),
        Task::Package { system: None } => package::run(),
        Task::Package {
            system: Some(OtherSystem::Windows(args)),
        } => windows::package(args),
        Task::TestWindows(args) => windows::test(args),
        Task::Screenshots(args) => screenshots::run(args),
        Task::QuizSnippets { packs } if packs.is_empty() => {
            check_snippets(&snippets::bundled_packs())
        }
        Task::QuizSnippets { packs } => check_snippets(&packs),
        Task::RecordFixtures { name } => fixtures::record(&name),
        Task::Weigh(args) => usage::weigh_here(args),
    }
}

fn check_snippets(packs: &[PathBuf]) -> Result<()> {
    let report = snippets::check(packs);
    println!("ran {} snippets", report.ran);
    ensure!(report.faults.is_empty(), report.faults.join("\n"));
    Ok(())
}
