//! Faults as text that takes the user's language when it is shown.

use parlour_import::Error;
use parlour_protocol::wire::Problem;
use parlour_protocol::{Text, tr};

/// The cause of `problem`, without its file and line. It may hold messages of the game that
/// reported it.
pub fn problem_text(problem: &Problem) -> Text {
    problem.cause.clone().into()
}

/// A fault in a file, with its line if it has one.
pub fn error_text(error: &Error) -> Text {
    let id = format!("content-cause-{}", error.cause.key());
    let reason = tr!(id, detail = &error.detail).or(error.reason());
    match error.line {
        Some(line) => {
            tr!("content-at-line", line = line.to_string(), reason = reason).or(error.to_string())
        }
        None => reason,
    }
}

/// Why a file could not be read or written, as the end of a sentence.
pub fn io_text(error: &std::io::Error) -> Text {
    error.to_string().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layers, Translations};
    use parlour_import::Cause;

    #[test]
    fn every_cause_reads_as_on_the_command_line_and_is_translated() {
        let layers = Layers::new(
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../content"),
            "no user's content",
        );
        let [english, others @ ..] =
            ["en", "mk", "pl", "sk"].map(|language| Translations::new(&layers, language));
        for &cause in Cause::ALL.iter().filter(|&&cause| cause != Cause::Other) {
            let error = Error::new(cause, "DETAIL");
            assert_eq!(english.text(&error_text(&error)), error.reason());
            for words in others.iter().map(|words| words.text(&error_text(&error))) {
                assert_ne!(words, error.reason());
                assert_eq!(
                    words.contains("DETAIL"),
                    error.reason().contains("DETAIL"),
                    "{words}"
                );
            }
        }
    }
}
