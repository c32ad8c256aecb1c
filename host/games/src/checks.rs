//! What is wrong in the files by which a user has changed the games.

use crate::ranking;
use parlour_content::library::{Cause, Error};
use parlour_content::{problem, translate_ahead};
use parlour_play::{Crash, inquiry};
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::wire::Problem;
use parlour_protocol::{Table, phrase};

/// The faults in the user's tables, scripts, translations and `Theme`. It blocks: each game that the
/// user has files for is started, and reads its tables.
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
            Err(Crash::Died(death)) => problems.push(whole(phrase!(
                "fault-game-died",
                "the game {cause}",
                cause = death.text()
            ))),
            Err(_) => {}
        }
        problems.extend(ranking::points(plugin, runners).1);
        problems.extend(content.game_problems(&game, &runners.layers(plugin)));
    }
    let mut seen = std::collections::HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}
