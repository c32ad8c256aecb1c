//! What is wrong in the files by which a user has changed the games.

use crate::ranking;
use parlour_content::library::{Cause, Error};
use parlour_content::{problem, translate_ahead};
use parlour_play::{Crash, inquiry};
use parlour_plugin::{Death, Plugin, Runners};
use parlour_protocol::wire::{FailureKind, Problem, Request};
use parlour_protocol::{Table, Text, phrase};
use std::path::{Path, PathBuf};

/// The faults in the user's tables, scripts, translations and `Theme`. It blocks: each game that the
/// user has files for is started, and reads its tables and tries the user's scripts.
pub fn settings_problems<Theme: Table>(runners: &Runners, plugins: &[Plugin]) -> Vec<Problem> {
    let content = runners.content();
    let mut problems = content.layers.table::<Theme>("theme.toml").1;
    problems.extend(content.translation_problems());
    for game in content.changed_games() {
        let folder = content.layers.user().join("games").join(&*game);
        let whole = |cause| problem(&folder, &Error::worded(Cause::Other, cause));
        let Some(plugin) = plugins.iter().find(|plugin| plugin.manifest.id == *game) else {
            problems.push(whole(phrase!(
                "fault-no-game",
                "no game called “{game}” is installed",
                game = &*game
            )));
            continue;
        };
        match inquiry::table_problems(runners, plugin) {
            Ok(mut found) => {
                translate_ahead(&mut found, &plugin.manifest.id, &runners.layers(plugin));
                problems.extend(found);
            }
            Err(Crash::Died(death)) => problems.push(whole(died(&death))),
            Err(_) => {}
        }
        problems.extend(ranking::points(plugin, runners).1);
        problems.extend(content.game_problems(&game, &runners.layers(plugin)));
        let mut scripts = content.own_scripts(&game);
        scripts.retain(|(_, file)| problems.iter().all(|it| Path::new(&it.file) != file));
        let tried = |(name, file): (String, PathBuf)| script_problem(runners, plugin, name, &file);
        let mut found: Vec<_> = scripts.into_iter().filter_map(tried).collect();
        translate_ahead(&mut found, &plugin.manifest.id, &runners.layers(plugin));
        problems.extend(found);
    }
    let mut seen = std::collections::HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}

/// Those of the [`settings_problems`] that concern `files`, which are in the user's content.
pub fn problems_in<Theme: Table>(
    files: &[PathBuf],
    runners: &Runners,
    plugins: &[Plugin],
) -> Vec<Problem> {
    if files.is_empty() {
        return Vec::new();
    }
    let mut problems = settings_problems::<Theme>(runners, plugins);
    problems.retain(|problem| files.iter().any(|file| file.starts_with(&problem.file)));
    problems
}

/// The first fault of the script `name`, which is in `file`, on the game's sample arguments.
fn script_problem(
    runners: &Runners,
    plugin: &Plugin,
    name: String,
    file: &Path,
) -> Option<Problem> {
    let whole = |cause| problem(file, &Error::worded(Cause::Other, cause));
    let layers = runners.layers(plugin);
    let path = format!("games/{}/{name}.rhai", plugin.manifest.id);
    let is_new = layers.files(&path).count() == 1;
    let request = Request::TryScript { name };
    let reply = match runners.start(plugin, || {}).call(&request) {
        Ok(reply) => reply,
        Err(death) => return Some(whole(died(&death))),
    };
    let objection = match reply.failure {
        // The game was built before there were trials.
        Some(failure) if failure.kind == FailureKind::Unsupported => return None,
        failure => failure.map(|failure| whole(failure.text)),
    };
    if reply.script_calls.is_empty() {
        let cause = phrase!(
            "fault-script-untried",
            "it was not tried, because no table of the game names it"
        );
        return is_new.then(|| Problem {
            warning: true,
            ..whole(cause)
        });
    }
    match runners.content().trial_problem(file, reply.script_calls) {
        Some(fault) if !fault.warning => Some(fault),
        rare => objection.or(rare),
    }
}

fn died(death: &Death) -> Text {
    phrase!("fault-game-died", "the game {cause}", cause = death.text())
}
