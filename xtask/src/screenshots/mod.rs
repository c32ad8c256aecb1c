//! Renders every screen of every game, as `<size>-<theme>-<language>/<game>-<screen>.png`.

mod difference;
mod tour;

use crate::program::{Program, target};
use anyhow::{Result, ensure};
use parlour_driver::GAMES;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Args {
    /// [default: screenshots, in the target folder]
    folder: Option<PathBuf>,
    #[arg(long, num_args = 1.., default_values = ["800x600", "1280x800"])]
    sizes: Vec<String>,
    #[arg(long, num_args = 1.., default_values = ["light", "dark"])]
    themes: Vec<String>,
    #[arg(long, num_args = 1.., default_values = ["en", "mk"])]
    languages: Vec<String>,
    #[arg(long, num_args = 0.., default_values = GAMES, value_parser = GAMES)]
    games: Vec<String>,
    /// Ids to click in Settings first, such as host-text-size-200 and host-high-contrast
    #[arg(long, num_args = 1.., value_name = "ID")]
    settings: Vec<String>,
    /// Render another build's screens too, in `against` inside the folder, and exit with 1 if any differs
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let folder = std::path::absolute(args.folder.clone().unwrap_or(target().join("screenshots")))?;
    let program = Program::find()?;
    let other = args.against.as_deref().map(Program::at).transpose()?;
    let scratch = TempDir::new()?;
    let mut compared = 0;
    let mut different = 0;
    for size in &args.sizes {
        for theme in &args.themes {
            for language in &args.languages {
                let name = format!("{size}-{theme}-{language}");
                let look = ["--size", size, "--theme", theme, "--lang", language];
                let render = |program, to: &Path| render(program, &look, &args, scratch.path(), to);
                let ours = folder.join(&name);
                let our_shots = render(&program, &ours)?;
                println!("{}", ours.display());
                let Some(other) = &other else { continue };
                let theirs = folder.join("against").join(&name);
                let their_shots = render(other, &theirs)?;
                for shot in BTreeSet::from_iter(our_shots.keys().chain(their_shots.keys())) {
                    let how = match our_shots.get(shot).zip(their_shots.get(shot)) {
                        Some((dates, more_dates)) => {
                            let ignored = [&dates[..], more_dates].concat();
                            difference::between(&ours.join(shot), &theirs.join(shot), &ignored)?
                        }
                        None => Some("only one program has this screen".into()),
                    };
                    compared += 1;
                    if let Some(how) = how {
                        different += 1;
                        println!("  {shot}: {how}");
                    }
                }
            }
        }
    }
    ensure!(
        different == 0,
        "{different} of {compared} screenshots differ"
    );
    if other.is_some() {
        println!("all {compared} screenshots agree");
    }
    Ok(())
}

/// Takes the tour with one program.
fn render(
    program: &Program,
    look: &[&str],
    args: &Args,
    scratch: &Path,
    folder: &Path,
) -> Result<tour::Shots> {
    // Some screens show the home's path, so it is the same for both programs.
    let fixed = tempfile::Builder::new()
        .prefix("home")
        .rand_bytes(0)
        .tempdir_in(scratch)?;
    let home = program.home().in_folder(fixed).with_cold_cache();
    std::fs::create_dir_all(folder)?;
    let drive = home.drive(&[look, &["--seed", "3"]].concat());
    Ok(tour::take(drive, &args.settings, &args.games, folder))
}
