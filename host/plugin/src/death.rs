//! How a runner ended.

use parlour_protocol::checker::Stopped;
use parlour_protocol::wire::MAX_MESSAGE;
use parlour_protocol::wording::system;
use parlour_protocol::{Text, phrase};
use serde::{Deserialize, Serialize};
use std::process::ExitStatus;

/// Why a runner is gone. It displays in English, as the end of a sentence about the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.text())]
pub enum Death {
    /// The plugin panicked, with this message.
    Panic(String),
    /// A signal or an exception, such as `SIGSEGV` or `SIGABRT`, ended it.
    Signal(String),
    /// Its calls went too deep.
    StackOverflow,
    /// A call ran past its time, and the watchdog ended it.
    Timeout,
    /// It asked for more memory than a runner may have.
    Memory,
    /// It sent something unreadable. What the decoder said is for the game's author.
    BadMessage(String),
    /// It sent a message over the limit.
    Oversized,
    /// It ended itself, with this status.
    Exit(i32),
    /// The process would not start. This is the system's message.
    NotStarted(String),
    /// The runner would not load the library, for this reason.
    NotLoaded(Box<Text>),
    /// Its script made this slip, which names the file and the line.
    Slip(Box<Text>),
}

impl Eq for Death {}

impl From<Death> for Stopped {
    fn from(death: Death) -> Self {
        Self(death.for_author().into())
    }
}

impl Death {
    /// The end of a sentence about the game, for the screen.
    pub fn text(&self) -> Text {
        match self {
            Self::Panic(message) => {
                phrase!("fault-died-panic", "panicked: {message}", message = message)
            }
            Self::Signal(signal) => {
                phrase!(
                    "fault-died-signal",
                    "crashed with {signal}",
                    signal = signal
                )
            }
            Self::StackOverflow => phrase!("fault-died-stack", "crashed with a stack overflow"),
            Self::Timeout => phrase!("fault-died-timeout", "stopped answering"),
            Self::Memory => phrase!("fault-died-memory", "ran out of memory"),
            Self::BadMessage(_) => {
                phrase!("fault-died-garbled", "sent a message that cannot be read")
            }
            Self::Oversized => phrase!(
                "fault-died-oversized",
                "sent a message over the limit of {limit} MB",
                limit = MAX_MESSAGE >> 20
            ),
            Self::Exit(status) => {
                phrase!(
                    "fault-died-exit",
                    "quit with status {status}",
                    status = *status
                )
            }
            Self::NotStarted(message) => {
                let cause = system::reword_message(message);
                phrase!(
                    "fault-died-unstarted",
                    "could not be started: {cause}",
                    cause = cause
                )
            }
            Self::NotLoaded(reason) => phrase!(
                "fault-died-unloaded",
                "could not be loaded ({reason})",
                reason = &**reason
            ),
            Self::Slip(slip) => phrase!("script-died", "stopped at {slip}", slip = &**slip),
        }
    }

    /// The same in English, with what only the game's author has a use for.
    pub fn for_author(&self) -> String {
        match self {
            Self::BadMessage(detail) => format!("{self} ({detail})"),
            _ => self.to_string(),
        }
    }

    pub(crate) fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self::BadMessage(cause.to_string())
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
            .is_some_and(|name| name == "SIGABRT" || name == "FAIL_FAST");
        if aborted && last_words.contains("memory allocation of ") {
            return Self::Memory;
        }
        // Wine ends only the thread that overflows, and the runner then panics.
        let is_fatal = aborted || cfg!(windows) && code == PANIC_STATUS;
        if signal.as_deref() == Some("STACK_OVERFLOW")
            || is_fatal && last_words.contains("has overflowed its stack")
        {
            return Self::StackOverflow;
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
