//! The time that `cargo build` takes after an edit to one screen.

use crate::figures::{Targets, median, warm_in_turn};
use anyhow::{Context, Result, ensure};
use parlour_driver::process::cargo;
use parlour_skips::root;
use std::path::{Path, PathBuf};
use std::time::Instant;

const TARGET_RATIO: f64 = 1.0;

#[derive(clap::Args)]
pub struct Args {
    /// Another checkout, to build in turn with this one, in its own `target`
    #[arg(long, value_name = "FOLDER")]
    against: Option<PathBuf>,
    /// The file that is edited, and put back after each build
    #[arg(long, default_value = "host/shell/src/screens/settings.rs")]
    screen: PathBuf,
    /// The same in the other checkout, if it differs
    #[arg(long, value_name = "SCREEN")]
    other_screen: Option<PathBuf>,
    /// Builds of each; the figure is their median
    #[arg(long, default_value_t = 5)]
    runs: usize,
    /// More arguments for `cargo build`
    #[arg(last = true)]
    cargo: Vec<String>,
}

/// Puts a file back as it was.
struct Restore<'a> {
    file: &'a Path,
    text: &'a str,
}

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        std::fs::write(self.file, self.text).expect("the screen can be put back");
    }
}

pub fn run(args: Args) -> Result<()> {
    let mut checkouts = vec![(root(), &args.screen)];
    let other_screen = args.other_screen.as_ref().unwrap_or(&args.screen);
    checkouts.extend(args.against.as_deref().map(|other| (other, other_screen)));
    let mut edits = 0;
    let series = warm_in_turn(&checkouts, args.runs, |(checkout, screen)| {
        edits += 1;
        rebuild(checkout, screen, edits, &args.cargo)
    });
    let mut figures = Vec::new();
    for runs in series {
        figures.push(median(runs.into_iter().collect::<Result<Vec<_>>>()?));
    }
    let mut targets = Targets::default();
    let what = "rebuild after editing one screen";
    targets.compare(what, "s", &figures, TARGET_RATIO);
    targets.verdict()
}

/// Seconds. Each `edit` gives different code.
fn rebuild(checkout: &Path, screen: &Path, edit: usize, more: &[String]) -> Result<f64> {
    let file = checkout.join(screen);
    let text = std::fs::read_to_string(&file).with_context(|| file.display().to_string())?;
    let opens_a_function =
        |line: &&str| line.contains("fn ") && !line.contains("const ") && line.ends_with('{');
    let line = text
        .lines()
        .find(opens_a_function)
        .context("the screen has no function")?;
    let _restore = Restore {
        file: &file,
        text: &text,
    };
    let edited = format!("{line} std::hint::black_box({edit});");
    std::fs::write(&file, text.replacen(line, &edited, 1))?;
    let mut build = cargo();
    build
        .args(["build", "--quiet"])
        .args(more)
        .current_dir(checkout);
    if checkout != root() {
        build.env_remove("CARGO_TARGET_DIR");
    }
    let began = Instant::now();
    ensure!(
        build.status()?.success(),
        "{} does not build",
        checkout.display()
    );
    Ok(began.elapsed().as_secs_f64())
}
