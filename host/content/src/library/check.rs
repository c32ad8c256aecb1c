//! Finds the faults in the user's own files that can be seen without a game.

use super::source::Source;
use crate::script::{Finding, Sample};
use crate::{Category, Content, Layers, Origin, Translations, problem};
use parlour_import::{Cause, Error, picture, text};
use parlour_protocol::phrase;
use parlour_protocol::wire::{Problem, ScriptCall, decode};
use std::path::{Path, PathBuf};

impl Category {
    /// What is wrong in its `category.toml`, and each file whose header is not a usable picture's.
    pub fn faults(&self) -> Vec<(PathBuf, Error)> {
        let own = self.pictures.iter().filter(|file| file.origin.is_added());
        let unusable =
            own.filter_map(|file| Some((file.path.clone(), picture::glance(&file.path).err()?)));
        self.problems.iter().cloned().chain(unusable).collect()
    }
}

impl Content {
    /// The ids of the games that the user has files for.
    pub fn changed_games(&self) -> Vec<String> {
        crate::layers::entries(&self.layers.user().join("games"))
            .into_iter()
            .map(|entry| entry.name)
            .collect()
    }

    /// What is wrong in the user's translations of the shell.
    pub fn translation_problems(&self) -> Vec<Problem> {
        let files = files_under(&self.layers.user().join("lang"));
        files
            .iter()
            .filter(|file| has_ending(file, "ftl"))
            .flat_map(|file| translation(file))
            .collect()
    }

    /// What is wrong in the user's scripts and translations for `game`, whose `layers` these are,
    /// and which of the user's files it never reads. Only the game itself can judge its tables.
    pub fn game_problems(&self, game: &str, layers: &Layers) -> Vec<Problem> {
        let mut problems = Vec::new();
        for file in files_under(&layers.user().join("games").join(game)) {
            let within = file.strip_prefix(layers.user()).unwrap_or(&file);
            let lower = layers
                .roots()
                .filter(|(origin, _)| *origin != Origin::User)
                .map(|(_, root)| root.join(within));
            let lower: Vec<PathBuf> = lower.collect();
            let original = lower.iter().rfind(|path| path.is_file());
            if has_ending(&file, "ftl") {
                problems.extend(translation(&file));
            } else if has_ending(&file, "rhai") {
                problems.extend(self.script(&file, original));
            }
            if original.is_none() && within.iter().count() == 3 {
                problems.extend(misnamed(&file, &lower));
            }
        }
        problems
    }

    /// The user's scripts for `game`, each with the name that the game calls it by.
    pub fn own_scripts(&self, game: &str) -> Vec<(String, PathBuf)> {
        let folder = self.layers.user().join("games").join(game);
        let named = |file: PathBuf| {
            let within = file.strip_prefix(&folder).ok()?.to_str()?;
            Some((within.strip_suffix(".rhai")?.replace('\\', "/"), file))
        };
        files_under(&folder).into_iter().filter_map(named).collect()
    }

    /// What goes wrong when a game's sample `calls` are made of the script in `file`, with `rand` as
    /// it comes and at its bounds.
    pub fn trial_problem(&self, file: &Path, calls: Vec<ScriptCall>) -> Option<Problem> {
        let sample = |call: ScriptCall| {
            Some(Sample {
                args: decode(&call.args).ok()?,
                function: call.function,
                seed: call.seed,
                is_rare: false,
            })
        };
        let samples = calls.into_iter().filter_map(sample).collect();
        match self.decoder.try_script(file, samples) {
            Ok(Finding::Sound) => None,
            Ok(Finding::Rare(error)) => Some(Problem {
                warning: true,
                ..problem(file, &error)
            }),
            Ok(Finding::Fault(error)) | Err(error) => Some(problem(file, &error)),
        }
    }

    fn script(&self, file: &Path, original: Option<&PathBuf>) -> Option<Problem> {
        let defined = match self.decoder.script_functions(file) {
            Ok(defined) => defined,
            Err(error) => return Some(problem(file, &error)),
        };
        // The original's helpers need not be there, so only a script with none of its functions is suspect.
        let usual = self.decoder.script_functions(original?).ok()?;
        let names = format!("`{}`", usual.join("`, `"));
        let cause = phrase!(
            "fault-no-usual-function",
            "it defines none of the functions of the game's own script: {names}",
            names = names
        );
        (!usual.iter().any(|name| defined.contains(name)))
            .then(|| problem(file, &Error::worded(Cause::Other, cause)))
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let files = Source::folder(folder.into())
        .map(|source| source.files)
        .unwrap_or_default();
    files.into_iter().map(|file| folder.join(file)).collect()
}

fn has_ending(file: &Path, ending: &str) -> bool {
    file.extension().is_some_and(|found| found == ending)
}

fn translation(file: &Path) -> Vec<Problem> {
    Translations::check_file(file)
        .iter()
        .map(|error| problem(file, error))
        .collect()
}

/// A table that the game has none of, or any file whose name is nearly one of the game's.
fn misnamed(file: &Path, lower: &[PathBuf]) -> Option<Problem> {
    let beside = lower
        .iter()
        .filter_map(|path| path.parent())
        .flat_map(crate::layers::entries);
    let names: Vec<String> = beside.map(|entry| entry.name).collect();
    let name = file.file_name()?.to_string_lossy();
    let cause = match text::nearest(
        name.trim_end_matches(".txt"),
        names.iter().map(String::as_str),
    ) {
        Some(meant) => phrase!(
            "fault-misnamed",
            "the game has no file of this name; was “{meant}” meant?",
            meant = meant
        ),
        None if has_ending(file, "toml") => {
            phrase!("fault-no-such-table", "the game has no table of this name")
        }
        None => return None,
    };
    Some(Problem {
        warning: true,
        ..problem(file, &Error::worded(Cause::Other, cause))
    })
}
