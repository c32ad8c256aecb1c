//! Arguments to commands. The exit status is 0 when done, 1 when the input was refused, 2 for wrong usage.

mod arguments;
mod backup;
mod content;
mod database;
mod games;
mod installation;
mod lesson;
mod plugin;
mod school;

pub use arguments::{DriveArgs, parse_size};
pub use installation::Installation;
pub use school::require_pin;

use crate::{drive, window};
use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use parlour_shell::{FirstScreen, Opening};
use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

/// The exit status, or the one message that says why the input was refused.
pub type Outcome = Result<ExitCode, String>;

/// Runs the command that `args` name.
pub fn run(args: Vec<OsString>) -> ExitCode {
    dispatch(Arguments::parse_from(args)).unwrap_or_else(|message| {
        eprintln!("parlour: {message}");
        ExitCode::FAILURE
    })
}

fn dispatch(Arguments { command, yes }: Arguments) -> Outcome {
    if command.as_ref().is_some_and(Command::needs_pin) {
        require_pin()?;
    }
    match command {
        None => window::run(Opening::default(), None),
        Some(Command::Play { game, deal }) => window::run(deal.opening(game), None),
        Some(Command::Open { file }) => {
            let screen = FirstScreen::File(file);
            window::run(
                Opening {
                    screen,
                    ..Opening::default()
                },
                None,
            )
        }
        Some(Command::Drive(args)) => drive::run(&args, None),
        Some(Command::List { json }) => games::list(json),
        Some(Command::Tool { game, args }) => games::tool(&game, &args),
        Some(Command::Results { game, to }) => games::results(game.as_ref(), to.as_deref()),
        Some(Command::Backup { file }) => backup::back_up(&file, yes),
        Some(Command::Restore { file: Some(file) }) => backup::restore(&file, yes),
        Some(Command::Restore { file: None }) => backup::list(),
        Some(Command::Content(command)) => content::run(command, yes),
        Some(Command::Lesson(command)) => lesson::run(command, yes),
        Some(Command::Plugin(command)) => plugin::run(command, yes),
        Some(Command::Pin(command)) => school::pin(command),
        Some(Command::Hide { games }) => school::hide(&games, true),
        Some(Command::Unhide { games }) => school::hide(&games, false),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "parlour", &mut script);
            print(script)
        }
    }
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    let mut output = std::io::stdout().lock();
    match output
        .write_all(bytes.as_ref())
        .and_then(|()| output.flush())
    {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Asks a question on the terminal, unless `--yes` has answered it. Any answer but yes is an error.
pub fn confirm(question: &str, yes: bool) -> Result<(), String> {
    if yes {
        return Ok(());
    }
    let interactive = std::io::stdin().is_terminal();
    if interactive {
        eprint!("{question} [y/N] ");
    }
    let mut answer = String::new();
    let _ = std::io::stdin().read_line(&mut answer);
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ if interactive => Err("nothing was changed".into()),
        _ => Err(format!(
            "{question} Nothing was changed; add --yes to agree."
        )),
    }
}
