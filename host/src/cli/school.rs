//! The teacher's PIN on the command line, and `pin`, `hide` and `unhide`.

use super::{Installation, Outcome, print};
use parlour_games::school::{HiddenGames, Pin, Scope, SystemSettings};
use parlour_platform::Folders;
use parlour_protocol::GameId;
use std::io::IsTerminal;
use std::time::SystemTime;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Set or change it. The new one is asked for, or taken from PARLOUR_NEW_PIN
    Set {
        /// For all users of this computer, in the system folder
        #[arg(long)]
        system: bool,
    },
    /// Remove it
    Remove {
        /// The one for all users of this computer
        #[arg(long)]
        system: bool,
    },
    /// Say whether one is set, and in which file
    Status,
}

/// Passes if no PIN is set, or it is in `PARLOUR_PIN` or typed now. `--yes` has no say in it.
pub fn require_pin() -> Result<(), String> {
    let pin = Pin::of(&Folders::from_env());
    if !pin.is_set() {
        return Ok(());
    }
    let typed = match variable("PARLOUR_PIN") {
        Some(given) => given,
        None if std::io::stdin().is_terminal() => ask("Teacher's PIN: ")?,
        None => String::new(),
    };
    if typed.trim().is_empty() {
        return Err(
            "this needs the teacher's PIN; type it in a terminal, or give it in PARLOUR_PIN".into(),
        );
    }
    pin.check(&typed, SystemTime::now())
        .map_err(|error| error.to_string())
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into())
}

fn ask(prompt: &str) -> Result<String, String> {
    rpassword::prompt_password(prompt).map_err(|error| format!("cannot ask for the PIN: {error}"))
}

fn new_pin() -> Result<String, String> {
    if let Some(given) = variable("PARLOUR_NEW_PIN") {
        return Ok(given);
    }
    if !std::io::stdin().is_terminal() {
        return Err("type the new PIN in a terminal, or give it in PARLOUR_NEW_PIN".into());
    }
    let typed = ask("New PIN: ")?;
    match ask("The same again: ")? == typed {
        true => Ok(typed),
        false => Err("the two PINs differ; nothing was changed".into()),
    }
}

pub fn pin(command: Command) -> Outcome {
    let pin = Pin::of(&Folders::from_env());
    let scope = match command {
        Command::Status => return status(&pin),
        Command::Set { system: true } | Command::Remove { system: true } => Scope::System,
        _ => Scope::Home,
    };
    let file = pin.file(scope).map_err(|error| error.to_string())?;
    require_pin()?;
    if matches!(command, Command::Remove { .. }) {
        pin.remove(scope).map_err(|error| error.to_string())?;
        return status(&pin);
    }
    pin.set(scope, &new_pin()?)
        .map_err(|error| error.to_string())?;
    print(format!(
        "The PIN is set. If it is forgotten, delete {}\n",
        file.display()
    ))
}

fn status(pin: &Pin) -> Outcome {
    print(match pin.in_force() {
        None => "No PIN is set.\n".into(),
        Some((Scope::Home, file)) => format!("A PIN is set, in {}\n", file.display()),
        Some((Scope::System, file)) => {
            format!("A PIN is set for all users, in {}\n", file.display())
        }
    })
}

/// Hides `games` or shows them again, and lists those that are hidden then.
pub fn hide(games: &[GameId], is_hidden: bool) -> Outcome {
    let installation = Installation::find()?;
    let (system, problems) = SystemSettings::read(&installation.folders);
    for problem in problems {
        eprintln!("parlour: {problem}");
    }
    let mut hidden = HiddenGames::read(&installation.folders, &system);
    if !games.is_empty() {
        require_pin()?;
        let installed = installation.games(&installation.runners());
        for game in games {
            if installed.get(game).is_none() && !hidden.contains(game) {
                return Err(parlour_games::Error::NoGame(game.clone()).to_string());
            }
            if !is_hidden && hidden.is_for_all(game) {
                return Err(format!(
                    "`{game}` is hidden for all users, by settings.toml in the system folder"
                ));
            }
            hidden.set(game, is_hidden);
        }
        let written = hidden.write();
        written.map_err(|error| format!("{}: {error}", hidden.file().display()))?;
    }
    print(hidden.ids().map(|id| format!("{id}\n")).collect::<String>())
}
