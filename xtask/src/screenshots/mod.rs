//! Renders every screen of every game, as `<size>-<theme>-<language>/<game>-<screen>.png`.

mod difference;
mod tour;

use crate::files;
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
                let render =
                    |program, to: &Path| render(program, &look, &args.games, scratch.path(), to);
                let ours = folder.join(&name);
                let mut shots = render(&program, &ours)?;
                println!("{}", ours.display());
                let Some(other) = &other else { continue };
                let theirs = folder.join("against").join(&name);
                shots.extend(render(other, &theirs)?);
                for shot in shots {
                    compared += 1;
                    if let Some(how) = difference::between(&ours.join(&shot), &theirs.join(&shot))?
                    {
                        different += 1;
                        println!("  {}: {how}", shot.display());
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

/// Takes the tour, and gives the names of the files that it put in `folder`.
fn render(
    program: &Program,
    look: &[&str],
    games: &[String],
    scratch: &Path,
    folder: &Path,
) -> Result<BTreeSet<PathBuf>> {
    // Some screens show the home's path, so it is the same for both programs.
    let fixed = tempfile::Builder::new()
        .prefix("home")
        .rand_bytes(0)
        .tempdir_in(scratch)?;
    let home = program.home().in_folder(fixed).with_cold_cache();
    let taken = TempDir::new()?;
    tour::take(
        home.drive(&[look, &["--seed", "3"]].concat()),
        games,
        taken.path(),
    );
    std::fs::create_dir_all(folder)?;
    let mut names = BTreeSet::new();
    for file in files::under(taken.path())? {
        let name = file.strip_prefix(taken.path())?;
        std::fs::copy(&file, folder.join(name))?;
        names.insert(name.to_owned());
    }
    Ok(names)
}
