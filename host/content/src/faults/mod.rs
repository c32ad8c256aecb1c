//! Faults as text that takes the user's language when it is shown.

mod sdk_1_0;

pub(crate) use sdk_1_0::objection;

use parlour_import::Error;
use parlour_protocol::wire::Problem;
use parlour_protocol::wording::system;
use parlour_protocol::{Text, tr};
use std::path::Path;

/// A fault in `file`, as it is reported to a player or a plugin.
pub fn problem(file: &Path, error: &Error) -> Problem {
    let line = error.line.and_then(|line| line.try_into().ok());
    let line = line.filter(|&line| line > 0);
    Problem::new(file.display().to_string(), line, error.reason_text())
}

/// Logs what another crate said of a damaged file, which the user is not shown.
pub(crate) fn log_detail(file: Option<&Path>, error: &Error) {
    if let Some(detail) = error.unshown_detail() {
        let file = file.unwrap_or("a picture".as_ref());
        tracing::info!("{} is damaged: {detail}", file.display());
    }
}

/// The cause of `problem`, without its file and line. It may hold messages of the game that
/// reported it, and displays in English.
pub fn problem_text(problem: &Problem) -> Text {
    let wording = problem.wording.as_deref().cloned();
    wording.unwrap_or_else(|| sdk_1_0::cause(&problem.cause))
}

/// What a game said when it refused a request. It changes only where SDK 1.0 wrote the words.
pub fn failure_text(text: &Text) -> Text {
    let is_english = text.message.is_none() && text.languages.is_empty();
    let reworded = is_english.then(|| sdk_1_0::failure(&text.plain));
    reworded.flatten().unwrap_or_else(|| text.clone())
}

/// A fault in a file, with its line if it has one.
pub fn error_text(error: &Error) -> Text {
    let reason = error.reason_text();
    match error.line {
        Some(line) => {
            tr!("content-at-line", line = line.to_string(), reason = reason).or(error.to_string())
        }
        None => reason,
    }
}

/// Why a file could not be read or written, as the end of a sentence.
pub fn io_text(error: &std::io::Error) -> Text {
    system::reword(error)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layers, Translations};
    use parlour_import::Cause;
    use std::fs;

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

    /// The id and the English of each use of the macro `phrase` under `path`.
    fn phrases(path: &Path, found: &mut Vec<(String, String)>) {
        if let Ok(entries) = fs::read_dir(path) {
            return entries.for_each(|entry| phrases(&entry.unwrap().path(), found));
        }
        if path.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(path).unwrap().replace("\\\"", "\0");
            for call in source.split(concat!("phrase", "!(")).skip(1) {
                let mut literals = call.split('"').skip(1).step_by(2);
                let mut next = || literals.next().unwrap().replace('\0', "\"");
                found.push((next(), next()));
            }
        }
    }

    #[test]
    fn the_command_lines_english_is_the_screens_and_every_message_is_used() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut found = Vec::new();
        phrases(&root.join("host"), &mut found);
        phrases(&root.join("sdk"), &mut found);
        let layers = Layers::new(root.join("content"), "no user's content");
        let translations = Translations::new(&layers, "en");
        for (id, english) in &found {
            // Each variable stands for itself.
            let names = english.split(['{', '}']).skip(1).step_by(2);
            let text = names.fold(Text::message(id), |text, name| {
                text.arg(name, format!("{{{name}}}"))
            });
            assert_eq!(translations.text(&text), *english);
        }
        let messages = fs::read_to_string(root.join("content/lang/en/faults.ftl")).unwrap();
        for (id, _) in messages.lines().filter_map(|line| line.split_once(" = ")) {
            assert!(found.iter().any(|phrase| phrase.0 == id), "{id} is unused");
        }
    }
}
