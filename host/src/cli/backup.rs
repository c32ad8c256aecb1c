//! `backup` and `restore`.

use super::{Outcome, confirm, database, print};
use parlour_platform::{Cancel, Folders, termination};
use parlour_store::{Backup, Renamed, rolling_backups};
use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

pub fn back_up(file: &Path, yes: bool) -> Outcome {
    let name = file.display();
    if file.is_dir() {
        return Err(format!("{name} is a folder; name the file to write"));
    }
    if file.exists() {
        confirm(&format!("{name} exists already. Replace it?"), yes)?;
    }
    let cancel = begin("Backing up…");
    let folders = Folders::from_env();
    let _store = database::open(&folders)?;
    parlour_store::back_up(&folders, file, &cancel)
        .map_err(|error| format!("{name} could not be written: {error}"))?;
    print(format!("Backed up to {name}\n"))
}

pub fn restore(file: &Path, yes: bool) -> Outcome {
    let refusal = |error| {
        let name = file.display();
        format!("{name} cannot be restored: {error}. Nothing was changed.")
    };
    let backup = Backup::open(file, &Folders::from_env()).map_err(refusal)?;
    let question = question(&backup);
    confirm(&question, yes)?;
    let staged = backup.stage(&begin("Restoring…")).map_err(refusal)?;
    let renamed = staged.renamed().to_vec();
    let kept_in = staged.install().map_err(refusal)?;
    for Renamed { from, to } in renamed {
        eprintln!("parlour: {from:?} cannot have that name here, and is now {to:?}");
    }
    print(format!(
        "Restored {}\nWhat it replaced is kept in {}\n",
        file.display(),
        kept_in.display()
    ))
}

fn question(backup: &Backup) -> String {
    let Some(contents) = backup.contents() else {
        return "It has no database that can be read there. Put back all that it has, as it was?"
            .into();
    };
    let replaced = match contents.has_content {
        true => "profiles, results, games, settings and content",
        false => "profiles, results, games and settings",
    };
    format!(
        "Replace all {replaced} with the backup of {} (profiles: {}; results: {})?",
        contents.made, contents.profiles, contents.results
    )
}

pub fn list() -> Outcome {
    let backups = rolling_backups(&Folders::from_env().database());
    if backups.is_empty() {
        return Err("there is no daily backup yet; name a file to restore".into());
    }
    let lines = backups.iter().map(|it| format!("{}\n", it.path.display()));
    print(lines.collect::<String>())
}

/// Tells a person that long work has begun. A signal then cancels it, and leaves no half-made file.
fn begin(work: &str) -> Cancel {
    if std::io::stderr().is_terminal() {
        eprintln!("{work}");
    }
    let cancel = Cancel::default();
    let requesting = cancel.clone();
    termination::watch(Arc::new(move || requesting.request()));
    cancel
}
