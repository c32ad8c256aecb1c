//! How a runner ended.

use parlour_protocol::Text;
use serde::{Deserialize, Serialize};
use std::process::ExitStatus;

/// Why a runner is gone. It displays in English, as the end of a sentence about the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Death {
    /// The plugin panicked, with this message.
    #[error("panicked: {0}")]
    Panic(String),
    /// A signal or an exception, such as `SIGSEGV` or `SIGABRT`, ended it.
    #[error("crashed with {0}")]
    Signal(String),
    /// A call ran past its time, and the watchdog ended it.
    #[error("stopped answering")]
    Timeout,
    /// It asked for more memory than a runner may have.
    #[error("ran out of memory")]
    Memory,
    /// It sent something too large or unreadable.
    #[error("sent {0}")]
    BadMessage(String),
    /// It ended itself, with this status.
    #[error("quit with status {0}")]
    Exit(i32),
    /// The process or the library would not start.
    #[error("could not be started: {0}")]
    NotStarted(String),
}

impl Death {
    /// The end of a sentence about the game, for the screen.
    pub fn text(&self) -> Text {
        self.to_string().into()
    }

    pub(crate) fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self::BadMessage(format!("a message that cannot be read ({cause})"))
    }

    /// Rust's runtime says on stderr why it aborts, so `last_words` tell one abort from another.
    pub(crate) fn diagnose(status: Option<ExitStatus>, last_words: &str) -> Self {
        let signal = status.and_then(parlour_platform::process::fatal_signal);
        let code = status.and_then(|status| status.code()).unwrap_or(-1);
        Self::classify(signal, code, last_words)
    }

    fn classify(signal: Option<String>, code: i32, last_words: &str) -> Self {
        const PANIC_STATUS: i32 = 101;
        let aborted = signal
            .as_ref()
            .is_some_and(|name| name == "SIGABRT" || name.ends_with("C0000409"));
        if aborted && last_words.contains("memory allocation of ") {
            return Self::Memory;
        }
        if aborted && last_words.contains("has overflowed its stack") {
            return Self::Signal("a stack overflow".into());
        }
        match (signal, panic_message(last_words)) {
            (_, Some(message)) if aborted || code == PANIC_STATUS => Self::Panic(message),
            (Some(name), _) => Self::Signal(name),
            (None, _) => Self::Exit(code),
        }
    }
}

/// From `thread 'main' panicked at src/lib.rs:3:5:` and the line after it.
fn panic_message(last_words: &str) -> Option<String> {
    let mut lines = last_words.split_once(" panicked at ")?.1.lines();
    let place = lines.next()?.trim_end_matches(':');
    Some(format!("{} ({place})", lines.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abort_is_explained_by_what_was_printed_before_it() {
        let abort = |words| Death::classify(Some("SIGABRT".into()), -1, words);
        assert_eq!(abort("hello\n"), Death::Signal("SIGABRT".into()));
        assert_eq!(
            abort("memory allocation of 8 bytes failed\n"),
            Death::Memory
        );
        let panic =
            "\nthread '<unnamed>' (7) panicked at src/lib.rs:3:5:\nno moves\nnote: run with…\n";
        assert_eq!(
            abort(panic),
            Death::Panic("no moves (src/lib.rs:3:5)".into())
        );
        assert_eq!(
            Death::classify(Some("SIGSEGV".into()), -1, panic),
            Death::Signal("SIGSEGV".into())
        );
    }
}
