//! The loop that the window and `drive` share. They differ only in where input and the time come from,
//! and in what the desktop can do, so a test through one covers the other.

use parlour_platform::termination;
use parlour_protocol::Text;
use parlour_shell::{Browse, Config, Opening, Shell, WindowCommand};
use std::io::Write;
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
    termination::watch(config.waker.clone());
    let mut shell = Shell::new(config).map_err(|error| error.to_string())?;
    termination::set_last_resort(Some(shell.store_closer()));
    prepare(&mut shell);
    match shell.open(opening) {
        Ok(()) => Ok(shell),
        Err(refusal) => Err(refuse(&mut shell, &refusal)),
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
