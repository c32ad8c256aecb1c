//! A warm launch, beside two small Debian games and with fifty more plugins.
//!
//! The other games' clock stops when the X server maps their window, which is before they have drawn.

use super::launch::{Launch, launch};
use crate::figures::{Targets, compare, in_turn, median, medians, ms, warm_in_turn};
use crate::program::{Against, Program};
use anyhow::{Context, Result, ensure};
use parlour_driver::{Desktop, Home};
use parlour_skips::root;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const TARGET_RATIO: f64 = 0.7;
const PLUGINS: usize = 50;
const PLUGINS_TARGET_MS: f64 = 20.0;
/// The launcher is to be no slower than the first.
const RIVALS: [&str; 2] = ["gnome-taquin", "sgt-fifteen"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    against: Against,
    /// Launches of each; the figures are their medians
    #[arg(long, default_value_t = 41)]
    runs: usize,
    /// Leave out the other games and the fifty plugins
    #[arg(long)]
    alone: bool,
}

/// One turn of everything.
struct Round {
    programs: Vec<Launch>,
    /// Milliseconds that the plugins added.
    plugins: Option<f64>,
    rivals: Vec<f64>,
}

pub fn run(args: Args) -> Result<()> {
    let programs = args.against.programs()?;
    let homes: Vec<_> = programs.iter().map(Program::home_with_profile).collect();
    let crowded = (!args.alone)
        .then(|| crowded_home(&programs[0]))
        .transpose()?;
    let rivals = RIVALS.into_iter().filter(|_| !args.alone);
    let rivals: Vec<_> = rivals.filter_map(find_rival).collect();
    let desktop = Desktop::start().with_session_bus();

    let rounds = warm_in_turn(&[()], args.runs, |()| {
        let programs: Vec<_> = homes.iter().map(|home| launch(&desktop, home)).collect();
        let crowded = crowded.as_ref().map(|home| launch(&desktop, home));
        Round {
            plugins: crowded.map(|crowded| crowded.first_pixels - programs[0].first_pixels),
            rivals: in_turn(&rivals, 1, |(_, rival)| time_rival(&desktop, rival)).concat(),
            programs,
        }
    });
    let rounds = &rounds[0];
    let series = |index: usize| rounds.iter().map(|round| &round.programs[index]).collect();
    let launches: Vec<Vec<&Launch>> = (0..programs.len()).map(series).collect();
    let first_pixels = medians(&launches, |launch| launch.first_pixels);
    let last_cover = medians(&launches, |launch| launch.last_cover);
    let mut targets = Targets::default();
    targets.compare("launch to first pixels", "ms", &first_pixels, TARGET_RATIO);
    targets.compare("launch to the last cover", "ms", &last_cover, TARGET_RATIO);
    compare(
        "opening the graphics device",
        "ms",
        &medians(&launches, |launch| launch.device),
    );

    for (index, (name, _)) in rivals.iter().enumerate() {
        let shown = median(rounds.iter().map(|round| round.rivals[index]));
        let ratio = first_pixels[0] / shown;
        let with_covers = last_cover[0] / shown;
        println!(
            "{name} shows its window: {shown:.0} ms; ratio {ratio:.2}, with every cover {with_covers:.2}"
        );
        targets.check(
            format!("no slower than {name}"),
            *name != RIVALS[0] || ratio <= 1.0,
        );
    }
    if crowded.is_some() {
        let added = median(rounds.iter().filter_map(|round| round.plugins));
        println!("{PLUGINS} more plugins: {added:+.1} ms");
        let target = format!("{PLUGINS} plugins in {PLUGINS_TARGET_MS} ms");
        targets.check(target, added < PLUGINS_TARGET_MS);
    }
    targets.verdict()
}

fn find_rival(name: &str) -> Option<(&str, Program)> {
    let found =
        Program::at(name.as_ref()).or_else(|_| Program::at(&Path::new("/usr/games").join(name)));
    if found.is_err() {
        println!("skipped: {name} is not installed");
    }
    Some((name, found.ok()?))
}

fn time_rival(desktop: &Desktop, rival: &Program) -> f64 {
    let home = rival.home();
    let mut command = home.command(&[]);
    command.env("XDG_CONFIG_HOME", home.path(""));
    ms(desktop.time_to_window(command))
}

#[derive(Deserialize)]
struct Listed {
    id: String,
    path: PathBuf,
}

fn list(home: &Home) -> Result<Vec<Listed>> {
    Ok(serde_json::from_str(
        &home.run(&["list", "--json"], "").ok(),
    )?)
}

/// Fifty more games: Mastermind with its id overwritten, each with its own cover and translations.
fn crowded_home(program: &Program) -> Result<Home> {
    // Optimised code holds the id in pieces of eight bytes.
    const PIECE: &[u8] = b"mastermi";
    let home = program.home_with_profile();
    let games = list(&home)?;
    let original = games.iter().find(|game| game.id == "mastermind");
    let mut library = std::fs::read(&original.context("Mastermind is missing")?.path)?;
    let places = (0..library.len()).filter(|at| library[*at..].starts_with(PIECE));
    let places: Vec<_> = places.collect();
    let content = root().join("content/games/mastermind");
    for number in 0..PLUGINS {
        let piece = format!("copy{number:02}mi");
        for at in &places {
            library[*at..][..PIECE.len()].copy_from_slice(piece.as_bytes());
        }
        home.write(
            &format!("plugins/{piece}nd{}", std::env::consts::DLL_SUFFIX),
            &library,
        );
        for file in crate::files::under(&content)? {
            let name = file.strip_prefix(&content)?.display();
            home.write(
                &format!("content/games/{piece}nd/{name}"),
                std::fs::read(&file)?,
            );
        }
    }
    ensure!(
        list(&home)?.len() == games.len() + PLUGINS,
        "some copies were refused"
    );
    Ok(home)
}
