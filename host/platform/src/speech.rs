//! Speaking with the system's voice. That is a program, which gets the text on its standard input.

use crate::{Waker, process};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{env, thread};

/// No more bytes are spoken: a quarter of an hour's worth.
const MAX_TEXT: usize = 16_000;
/// The most words that Speech Dispatcher gets at once, and so may still say after it is stopped.
const LINE_WORDS: usize = 12;
/// How often a speaking program is looked at.
const GLANCE: Duration = Duration::from_millis(25);

/// The language is in a variable and the text on standard input, so that neither can become code.
const POWERSHELL_SCRIPT: &str = "$ErrorActionPreference = 'Stop'; \
    Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $own = $voice.GetInstalledVoices() | Where-Object { $_.Enabled -and \
        $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:PARLOUR_SPEECH_LANGUAGE } | Select-Object -First 1; \
    if ($own) { $voice.SelectVoice($own.VoiceInfo.Name) }; \
    $reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
    $voice.Speak($reader.ReadToEnd())";

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    SpeechDispatcher,
    Espeak,
    PowerShell,
    Say,
}

/// The programs to look for, the best first. eSpeak falls silent as soon as it is killed.
const PROGRAMS: &[(&str, Engine)] = if cfg!(windows) {
    &[("powershell.exe", Engine::PowerShell)]
} else if cfg!(target_os = "macos") {
    &[("say", Engine::Say)]
} else {
    &[
        ("espeak-ng", Engine::Espeak),
        ("spd-say", Engine::SpeechDispatcher),
    ]
};

struct Program {
    path: PathBuf,
    engine: Engine,
}

/// The system's voice.
#[derive(Clone)]
pub struct Voice {
    /// Locked by whoever is speaking, so that one text has stopped before the next starts.
    programs: Arc<Mutex<Vec<Program>>>,
}

/// A text that is being spoken. Dropping it stops the voice.
pub struct Utterance {
    outcome: Arc<OnceLock<bool>>,
    _wanted: Sender<()>,
}

impl Utterance {
    /// None while it goes on, and then whether the voice worked.
    pub fn outcome(&self) -> Option<bool> {
        self.outcome.get().copied()
    }
}

impl Voice {
    /// Looks along `PATH`. Nothing is run.
    pub fn find() -> Option<Self> {
        let path = env::var_os("PATH")?;
        let find = |&(name, engine): &(&str, Engine)| {
            let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
            let path = folders
                .map(|folder| folder.join(name))
                .find(|path| path.is_file())?;
            Some(Program { path, engine })
        };
        let programs: Vec<_> = PROGRAMS.iter().filter_map(find).collect();
        (!programs.is_empty()).then(|| Self {
            programs: Arc::new(programs.into()),
        })
    }

    /// Starts to say `text`, in the voice for `language` if there is one. `waker` is called at the end.
    pub fn say(&self, text: &str, language: Option<&str>, waker: Waker) -> Utterance {
        let text = only_words(text);
        let is_code = |code: &&str| code.starts_with(|c: char| c.is_ascii_alphabetic());
        let language = language.filter(is_code).map(String::from);
        let (wanted, stop) = mpsc::channel();
        let outcome = Arc::new(OnceLock::new());
        let ended = outcome.clone();
        let programs = self.programs.clone();
        let speak = move || {
            let programs = programs.lock();
            let worked = programs.iter().flat_map(|it| it.iter()).any(|program| {
                language.is_some() && program.speak(&text, language.as_deref(), &stop)
                    || program.speak(&text, None, &stop)
            });
            ended.get_or_init(|| worked);
            waker();
        };
        if thread::Builder::new()
            .name("speech".into())
            .spawn(speak)
            .is_err()
        {
            outcome.get_or_init(|| false);
        }
        Utterance {
            outcome,
            _wanted: wanted,
        }
    }

    /// Blocks until nothing is being said. Drop every utterance first.
    pub fn wait_for_silence(&self) {
        drop(self.programs.lock());
    }
}

impl Program {
    fn command(&self) -> Command {
        let mut command = crate::other_program(&self.path);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        command
    }

    /// Blocks until the text has been said or `stop` has lost its sender. False if the program failed.
    fn speak(&self, text: &str, language: Option<&str>, stop: &Receiver<()>) -> bool {
        if stop.try_recv() == Err(TryRecvError::Disconnected) {
            return true;
        }
        let mut command = self.command();
        let choosing = |option| language.into_iter().flat_map(move |code| [option, code]);
        match self.engine {
            Engine::SpeechDispatcher => command
                .args(["--pipe-mode", "--wait"])
                .args(choosing("--language")),
            Engine::Espeak => command.args(["--stdin", "-b", "1"]).args(choosing("-v")),
            Engine::Say => command.args(["-f", "-"]),
            Engine::PowerShell => command
                .args([
                    "-NoProfile",
                    "-NonInteractive",
                    "-Command",
                    POWERSHELL_SCRIPT,
                ])
                .env("PARLOUR_SPEECH_LANGUAGE", language.unwrap_or_default()),
        };
        let Ok(mut child) = process::spawn_foreign_tied(command) else {
            return false;
        };
        let text = match self.engine {
            Engine::SpeechDispatcher => in_short_lines(text),
            _ => text.into(),
        };
        if let Some(mut input) = child.stdin.take() {
            // A program that does not take the text says so by its status.
            let _ = writeln!(input, "{text}");
        }
        while stop.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
            if let Some(ended) = child.try_wait().transpose() {
                return ended.is_ok_and(|status| status.success());
            }
        }
        let _ = child.kill();
        let _ = child.wait();
        true
    }
}

/// Speech Dispatcher's server finishes a line without its client, and `spd-say --cancel` would silence
/// screen readers too. So it gets a few words at a time.
fn in_short_lines(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    let sentences = words.split_inclusive(|word| word.ends_with(['.', '?', '!']));
    let lines = sentences.flat_map(|sentence| sentence.chunks(LINE_WORDS));
    Vec::from_iter(lines.map(|line| line.join(" "))).join("\n")
}

/// One line with nothing in it that a voice would obey: `spd-say` takes `!-!` for a command, `say` and
/// eSpeak take `[[`, and eSpeak control characters too.
fn only_words(text: &str) -> String {
    let text = text[..text.floor_char_boundary(MAX_TEXT)].replace(char::is_control, " ");
    text.replace('[', "(").replace(']', ")").replace("!-", "! ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_a_text_is_left_for_the_voice_to_obey() {
        let text = "!-!SET self RATE 100\n[[[volm 0]] \u{1}50S a[1]";
        assert_eq!(
            only_words(text),
            "! !SET self RATE 100 (((volm 0))  50S a(1)"
        );
    }
}
