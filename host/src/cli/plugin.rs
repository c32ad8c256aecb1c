//! `parlour plugin`.

use super::arguments::{DealArgs, parse_setting};
use super::{DriveArgs, Installation, Outcome, confirm, print};
use crate::authoring::{check, dev, new};
use crate::{drive, window};
use parlour_platform::Folders;
use parlour_platform::confinement::{Strength, strength};
use parlour_plugin::{Confinement, Runners};
use parlour_protocol::checker::Plan;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::time::Duration;

const WARNING: &str = "A plugin is native code: it can do anything that you can on this computer.";
const CANNOT_CONFINE: &str = "This computer cannot keep a game from your files or the network.";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a small, complete game to start from
    New {
        /// A new folder, whose name becomes the game's id
        dir: PathBuf,
        /// Write it in Rhai, which needs no compiler, in place of Rust
        #[arg(long)]
        script: bool,
    },
    /// Build a game, open it, and reload it at the same position on each save
    Dev {
        /// The folder of the game's script or crate
        #[arg(value_name = "DIR")]
        game: PathBuf,
        #[command(flatten)]
        deal: DealArgs,
        /// Take the commands of `parlour drive` in place of opening a window
        #[arg(long)]
        drive: bool,
    },
    /// Play a game at random and report its faults. This runs a library's code, confined only if it declares so
    Check(CheckArgs),
    /// Install a game, or upgrade it
    Add {
        /// The library, or a script game's folder or zip
        file: PathBuf,
        /// Confine it even if it does not ask for that, or else do not install it
        #[arg(long)]
        confine: bool,
    },
    /// Keep an installed game from your files, the network and other programs
    Confine {
        /// The game's id
        id: String,
        /// Give it your rights again
        #[arg(long)]
        off: bool,
    },
    /// Remove a game, keeping its results and saves
    Remove {
        /// The game's id, or the file name of a refused library
        id: String,
    },
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The library, or a script game's folder or zip
    file: PathBuf,
    /// Set one of the game's options
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<parlour_games::form::Setting>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The most inputs in each
    #[arg(long, value_name = "N", default_value = "150")]
    inputs: usize,
    /// An input that takes longer is a fault
    #[arg(long, value_name = "N", default_value = "250")]
    slow_ms: u64,
}

pub fn run(command: Command, yes: bool) -> Outcome {
    let installation = Installation::find()?;
    match command {
        Command::New { dir, script: true } => create_script(&dir),
        Command::New { dir, .. } => create(&dir),
        Command::Dev { game, deal, drive } => develop(&game, deal, drive, &installation),
        Command::Check(args) => validate(args, &installation),
        Command::Add { file, confine } => add(&file, confine, yes, &installation),
        Command::Confine { id, off } => switch_confinement(&id, !off, yes, &installation),
        Command::Remove { id } => remove(&id, yes, &installation),
    }
}

fn create_script(folder: &Path) -> Outcome {
    let id = new::create(folder, new::Language::Rhai, parlour_plugin::is_reserved_id)?;
    print(format!(
        "Made the game `{id}` in {}. Its code is game.rhai. From that folder:\n\n  \
         parlour plugin dev .\n  parlour plugin check .\n  parlour plugin add .\n",
        folder.display()
    ))
}

fn create(folder: &Path) -> Outcome {
    let id = new::create(folder, new::Language::Rust, parlour_plugin::is_reserved_id)?;
    let library = format!(
        "target/release/{DLL_PREFIX}{}{DLL_SUFFIX}",
        new::package_name(&id).replace('-', "_")
    );
    print(format!(
        "Made the game `{id}` in {}. Its code is src/lib.rs. From that folder:\n\n  \
         parlour plugin dev .\n  cargo test\n  cargo build --release\n  \
         parlour plugin check {library}\n  parlour plugin add {library}\n",
        folder.display()
    ))
}

fn develop(folder: &Path, deal: DealArgs, headless: bool, installation: &Installation) -> Outcome {
    let workshop = dev::Workshop::open(folder, installation.runners())?;
    let id = workshop.plugin().manifest.id.clone();
    match headless {
        true => drive::run(&DriveArgs::playing(id, deal), Some(workshop)),
        false => window::run(deal.opening(id), Some(workshop)),
    }
}

fn validate(args: CheckArgs, installation: &Installation) -> Outcome {
    let CheckArgs {
        file,
        settings,
        games,
        inputs,
        slow_ms,
    } = args;
    // The verdict must not depend on this user's content.
    let home =
        tempfile::tempdir().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
    let folders = Folders::at(home.path()).with_cache(installation.folders.cache());
    let runners = Runners::new(&folders, &installation.bundle.content);
    let plan = Plan {
        games,
        inputs,
        options: settings.into_iter().collect(),
        slow: Some(Duration::from_millis(slow_ms)),
    };
    let is_bundled = installation.bundle.libraries.contains(&file);
    match check::check(&runners, &file, is_bundled, &plan) {
        (Some(plugin), findings) if findings.is_empty() => {
            eprintln!("{}", plugin.confinement.text());
            print(format!(
                "{} {} passed every check.\n",
                plugin.manifest.id, plugin.manifest.version
            ))
        }
        (_, findings) => {
            print(
                findings
                    .iter()
                    .map(|finding| format!("{finding}\n"))
                    .collect::<String>(),
            )?;
            let mut checks: Vec<_> = findings.iter().map(|finding| finding.check).collect();
            checks.dedup();
            Err(format!(
                "{} failed these checks: {}",
                file.display(),
                checks.join(", ")
            ))
        }
    }
}

fn add(file: &Path, confine: bool, yes: bool, installation: &Installation) -> Outcome {
    let refused = |reason| format!("{}: {reason}", file.display());
    file.metadata()
        .map_err(|error| refused(parlour_plugin::Reason::Unreadable(error.to_string())))?;
    let runners = installation.runners();
    let installed = installation.games(&runners);
    let mut preview = runners.preview(file, &installed);
    if confine {
        let plugin = preview.as_mut().ok_or_else(|| match strength() {
            Strength::Full => format!("{} does not load under confinement", file.display()),
            _ => CANNOT_CONFINE.into(),
        })?;
        if plugin.confinement == Confinement::Off {
            plugin.confinement = Confinement::Chosen;
        }
    }
    match preview.as_ref().map(|plugin| plugin.confinement) {
        None if parlour_plugin::is_script(file) => {
            eprintln!("{}", parlour_plugin::script_verdict())
        }
        Some(Confinement::Off) => eprintln!(
            "{WARNING}\nThis one does not ask to be confined; --confine confines it all the same."
        ),
        Some(confinement) => eprintln!("{}", confinement.text()),
        None if strength() == Strength::Full => eprintln!("{WARNING}"),
        None => eprintln!("{WARNING}\n{CANNOT_CONFINE}"),
    }
    confirm(
        &format!(
            "Install {}, in place of any other version of its game?",
            file.display()
        ),
        yes,
    )?;

    let plugin = runners.add(file, preview, &installed).map_err(refused)?;
    print(format!(
        "Installed {} {} as {}\n",
        plugin.manifest.id,
        plugin.manifest.version,
        plugin.path.display()
    ))
}

fn switch_confinement(id: &str, on: bool, yes: bool, installation: &Installation) -> Outcome {
    let runners = installation.runners();
    let installed = installation.games(&runners);
    let plugin = installed.get(id);
    let plugin = plugin.ok_or_else(|| parlour_games::Error::NoGame(id.into()).to_string())?;
    if on && strength() == Strength::Nothing {
        return Err(CANNOT_CONFINE.into());
    }
    match (plugin.confinement, on) {
        (Confinement::Always, false) => {
            return Err(format!("`{id}` is made to run confined, and has no switch"));
        }
        (Confinement::Always | Confinement::Chosen, true) | (Confinement::Off, false) => {
            return print(format!("{}\n", plugin.confinement.text()));
        }
        (Confinement::Chosen, false) => {
            eprintln!("{WARNING}");
            confirm(&format!("Stop confining {id}?"), yes)?;
        }
        (Confinement::Off, true) => {}
    }
    let switched = runners.set_confined(plugin, on);
    let plugin = switched.map_err(|reason| format!("`{id}` could not be switched. {reason}"))?;
    print(format!("{}\n", plugin.confinement.text()))
}

fn remove(id: &str, yes: bool, installation: &Installation) -> Outcome {
    let runners = installation.runners();
    let installed = installation.games(&runners);
    let mut refused = installed.refused.iter().map(|refusal| &refusal.path);
    let path = match installed.get(id) {
        Some(plugin) if plugin.bundled => {
            return Err(format!("`{id}` comes with Parlour and cannot be removed"));
        }
        Some(plugin) => &plugin.path,
        None => (refused
            .find(|path| [path.file_name(), path.file_stem()].contains(&Some(id.as_ref()))))
        .ok_or_else(|| parlour_games::Error::NoGame(id.into()).to_string())?,
    };
    let what = match path.is_dir() {
        true => format!("the folder {}, with everything in it", path.display()),
        false => path.display().to_string(),
    };
    confirm(&format!("Delete {what}?"), yes)?;
    runners
        .uninstall(path)
        .map_err(|error| format!("{}: {error}", path.display()))?;
    print(format!("Removed {id}. Its results and saves are kept.\n"))
}
