//! `list`, `tool` and `results`.

use super::{Installation, Outcome, database, print};
use parlour_content::Translations;
use parlour_games::export;
use parlour_games::school::{HiddenGames, SystemSettings};
use parlour_platform::confinement::Strength;
use parlour_platform::termination;
use parlour_plugin::Plugin;
use parlour_protocol::GameId;
use serde_json::json;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

pub fn list(as_json: bool) -> Outcome {
    let installation = Installation::find()?;
    let runners = installation.runners();
    let installed = installation.games(&runners);
    installed
        .refused
        .iter()
        .for_each(|refusal| eprintln!("parlour: {refusal}"));
    let words = Translations::new(&runners.content().layers, "en");
    let title = |plugin: &Plugin| {
        words
            .for_game(&plugin.manifest.id, &runners.layers(plugin))
            .text(&plugin.manifest.title)
    };
    if as_json {
        let entry = |plugin: &Plugin| {
            json!({
                "id": plugin.manifest.id,
                "title": title(plugin),
                "version": plugin.manifest.version,
                "path": plugin.path.to_string_lossy(),
                "bundled": plugin.bundled,
                "confined": plugin.confinement.in_force() == Strength::Full,
                "sdk": plugin.sdk,
                "options": plugin.manifest.options.iter().map(|option| &option.key).collect::<Vec<_>>(),
            })
        };
        return print(format!(
            "{}\n",
            json!(installed.plugins.iter().map(entry).collect::<Vec<_>>())
        ));
    }
    let width = installed
        .plugins
        .iter()
        .map(|plugin| plugin.manifest.id.len())
        .max()
        .unwrap_or(0);
    let line = |plugin: &Plugin| {
        format!(
            "{:width$}  {:8}  {}\n",
            plugin.manifest.id,
            plugin.manifest.version,
            title(plugin)
        )
    };
    print(installed.plugins.iter().map(line).collect::<String>())
}

pub fn tool(game: &GameId, args: &[String]) -> Outcome {
    let installation = Installation::find()?;
    let (system, _) = SystemSettings::read(&installation.folders);
    let hidden = HiddenGames::read(&installation.folders, &system);
    hidden.admit(game).map_err(|error| error.to_string())?;
    let runners = installation.runners();
    let installed = installation.games(&runners);
    let plugin = installed
        .get(game)
        .ok_or_else(|| parlour_games::Error::NoGame(game.clone()).to_string())?;
    runners
        .tool(plugin, args)
        .map(Into::into)
        .map_err(|death| format!("{game} {death}"))
}

pub fn results(game: Option<&GameId>, file: Option<&Path>) -> Outcome {
    let folders = parlour_platform::Folders::from_env();
    let failed = |error| format!("{}: {error}", folders.database().display());
    // A signal lets it close the database first.
    termination::watch(Arc::new(|| {}));
    let store = database::open(&folders)?;
    let sheet = store.sheet(game).map_err(failed)?;
    drop(store);
    termination::comply();
    for number in &sheet.damaged {
        eprintln!("parlour: result {number} is damaged; what could be read of it is given");
    }
    let Some(file) = file else {
        return print(sheet.csv().map_err(failed)?);
    };
    export::write(&sheet, file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(ExitCode::SUCCESS)
}
