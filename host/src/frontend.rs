//! The loop that the window and `drive` share. They differ only in where input and the time come from,
//! and in what the desktop can do, so a test through one covers the other.

use parlour_platform::termination;
use parlour_protocol::{Text, tr};
use parlour_shell::{Browse, Config, Opening, Shell, WindowCommand};
use std::io::Write;
use std::time::Duration;

/// What the shell can ask of whatever shows it.
pub trait Desktop {
    fn quit(&mut self);
    fn reload_pictures(&mut self);
    fn set_full_screen(&mut self, _on: bool) {}
    /// False if it is known at once that there is no file chooser.
    fn browse(&mut self, _request: &Browse) -> bool {
        false
    }
    fn copy(&mut self, _text: &str) {}
}

/// Why the program cannot go on.
pub struct Failure {
    /// For standard error.
    pub line: String,
    /// For a dialog, where that line is not in the player's language.
    pub text: Option<Box<Text>>,
}

impl Failure {
    pub fn new(line: impl ToString, text: Text) -> Self {
        Self {
            line: line.to_string(),
            text: Some(Box::new(text)),
        }
    }
}

impl From<String> for Failure {
    fn from(line: String) -> Self {
        Self { line, text: None }
    }
}

impl From<Failure> for String {
    fn from(failure: Failure) -> Self {
        failure.line
    }
}

/// A shell on its way to its first screen.
pub fn start(
    config: Config,
    opening: Opening,
    prepare: impl FnOnce(&mut Shell),
) -> Result<Shell, Failure> {
    termination::watch(config.waker.clone());
    let mut shell = Shell::new(config).map_err(|error| {
        let cause = parlour_games::store_error_text(&error);
        Failure::new(error, tr!("stopped-store", cause = cause))
    })?;
    termination::set_last_resort(Some(shell.store_closer()));
    prepare(&mut shell);
    match shell.open(opening) {
        Ok(()) => Ok(shell),
        Err(refusal) => Err(refuse(&mut shell, &refusal).into()),
    }
}

/// One turn: call it after input, after a wake, and at the shell's deadline. It fails if the game that
/// the program was started with has refused to start.
pub fn turn(shell: &mut Shell, now: Duration, desktop: &mut impl Desktop) -> Result<(), String> {
    // Nobody is there to be asked, and a game whose runner had the same signal has not refused to start.
    if termination::is_requested() {
        desktop.quit();
        return Ok(());
    }
    shell.update(now);
    for command in shell.take_commands() {
        match command {
            WindowCommand::Quit => desktop.quit(),
            WindowCommand::FullScreen(on) => desktop.set_full_screen(on),
            WindowCommand::Browse(request) => {
                if !desktop.browse(&request) {
                    shell.list_files(&request);
                }
            }
            WindowCommand::Copy(text) => desktop.copy(&text),
            WindowCommand::ReloadPictures => desktop.reload_pictures(),
        }
    }
    if shell.is_busy() {
        return Ok(());
    }
    shell
        .finish_opening()
        .map_err(|refusal| refuse(shell, &refusal))
}

/// Writes what is unsaved, or says that it could not.
pub fn finish(shell: &mut Shell, now: Duration) {
    let closed = shell.close(now);
    termination::set_last_resort(None);
    if let Err(failure) = closed {
        let words = shell.say(&failure);
        tracing::warn!("{words}");
        // After a hang-up there is no terminal to write to.
        let _ = writeln!(std::io::stderr(), "parlour: {words}");
    }
}

fn refuse(shell: &mut Shell, refusal: &Text) -> String {
    finish(shell, Duration::ZERO);
    shell.say(refusal)
}
