//! What is wrong with content, and how that is put to the user.

use parlour_content::library::{Cause, Error};
use parlour_content::problem;
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::{Problem, Request};
use std::path::Path;

/// What is wrong in the user's tables, scripts, translations and theme. It blocks: each game that
/// the user has files for is started, and reads its tables.
pub fn settings_problems(runners: &Runners, plugins: &[Plugin]) -> Vec<Problem> {
    let content = runners.content();
    let mut problems = content.layers.table::<parlour_ui::Theme>("theme.toml").1;
    problems.extend(content.translation_problems());
    for game in content.changed_games() {
        let folder = content.layers.user().join("games").join(&game);
        let whole = |cause| problem(&folder, &Error::new(Cause::Other, cause));
        let Some(plugin) = plugins.iter().find(|plugin| plugin.manifest.id == *game) else {
            problems.push(whole(format!("no game called “{game}” is installed")));
            continue;
        };
        let mut runner = runners.start(plugin, || {});
        match runner.call(&Request::CheckContent) {
            Ok(reply) => problems.extend(reply.problems),
            Err(death) => problems.push(whole(format!("the game {death}"))),
        }
        while let Some(message) = runner.try_recv() {
            if let parlour_plugin::Message::Problem(problem) = message {
                problems.push(problem);
            }
        }
        problems.extend(crate::screens::ranking_table::points(plugin, runners).1);
        problems.extend(content.game_problems(&game, &runners.layers(plugin)));
    }
    let mut seen = std::collections::HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}

/// A fault, with its line if it has one.
pub(super) fn describe(error: &Error) -> Text {
    let reason = tr!(
        format!("content-cause-{}", error.cause.key()),
        detail = &error.detail
    );
    at_line(error.line, reason)
}

pub(super) fn at_line(line: Option<usize>, reason: Text) -> Text {
    match line {
        Some(line) => tr!("content-at-line", line = line.to_string(), reason = reason),
        None => reason,
    }
}

pub(super) fn in_file(file: &Path, error: &Error) -> Text {
    tr!(
        "content-in-file",
        file = name_of(file),
        reason = describe(error)
    )
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_content::{Layers, Translations};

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
            assert_eq!(english.text(&describe(&error)), error.reason());
            for words in others.iter().map(|words| words.text(&describe(&error))) {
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
