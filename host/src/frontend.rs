//! The loop that the window and `drive` share. They differ only in where input and the time come from,
//! and in what the desktop can do, so a test through one covers the other.

use parlour_protocol::Text;
use parlour_shell::{Browse, Config, Opening, Shell, WindowCommand};
use std::time::Duration;

/// What the shell can ask of whatever shows it.
pub trait Desktop {
    fn quit(&mut self);
    fn reload_pictures(&mut self);
    fn set_full_screen(&mut self, _on: bool) {}
    fn browse(&mut self, _request: Browse) {}
    fn copy(&mut self, _text: &str) {}
}

/// A shell on its way to its first screen.
pub fn start(
    config: Config,
    opening: Opening,
    prepare: impl FnOnce(&mut Shell),
) -> Result<Shell, String> {
    let mut shell = Shell::new(config).map_err(|error| error.to_string())?;
    prepare(&mut shell);
    match shell.open(opening) {
        Ok(()) => Ok(shell),
        Err(refusal) => Err(refuse(&mut shell, &refusal)),
    }
}

/// One turn: call it after input, after a wake, and at the shell's deadline. It fails if the game that
/// the program was started with has refused to start.
pub fn turn(shell: &mut Shell, now: Duration, desktop: &mut impl Desktop) -> Result<(), String> {
    shell.update(now);
    for command in shell.take_commands() {
        match command {
            WindowCommand::Quit => desktop.quit(),
            WindowCommand::FullScreen(on) => desktop.set_full_screen(on),
            WindowCommand::Browse(request) => desktop.browse(request),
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
    if let Err(failure) = shell.close(now) {
        let words = shell.say(&failure);
        eprintln!("parlour: {words}");
        tracing::warn!("{words}");
    }
}

fn refuse(shell: &mut Shell, refusal: &Text) -> String {
    finish(shell, Duration::ZERO);
    shell.say(refusal)
}
