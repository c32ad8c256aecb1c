//! Back up and Restore.

use crate::dialogs::{Confirm, FilePrompt, Working};
use crate::later::Later;
use crate::route::Route;
use crate::screen::Go;
use crate::services::{ContentWatch, Notices, Preferences, Profiles, Storage, Window, uses};
use parlour_games::{Roster, store_error_text};
use parlour_platform::{Cancel, Folders, Tasks};
use parlour_protocol::{Text, tr};
use parlour_store::{BACKUP_EXTENSION, Backup, Error, Renamed, Staged};
use std::path::{Path, PathBuf};

uses! {
    content_watch: ContentWatch,
    folders: Folders,
    notices: Notices,
    preferences: Preferences,
    profiles: Profiles,
    storage: Storage,
    tasks: Tasks,
    window: Window,
}

#[derive(Clone)]
pub(crate) struct Backups(Uses);

/// Whether a dropped file is meant as a backup, or as a copy of the database.
pub(crate) fn is_backup_name(path: &Path) -> bool {
    let name = crate::wording::name_of(path);
    name.ends_with(&format!(".{BACKUP_EXTENSION}"))
        || (name.starts_with("parlour") && name.ends_with(".db"))
}

fn refusal(path: &Path, error: &Error) -> Text {
    let file = path.display().to_string();
    tr!(
        "restore-failed",
        file = file,
        cause = store_error_text(error)
    )
}

fn about(backup: &Backup) -> Text {
    let Some(contents) = backup.contents() else {
        return tr!("restore-as-it-was");
    };
    tr!(
        "restore-about",
        made = &contents.made,
        profiles = contents.profiles,
        results = contents.results,
        replaces = match contents.has_content {
            true => tr!("restore-replaces-all"),
            false => tr!("restore-replaces-database"),
        }
    )
}

/// Cancels the work when the dialog that holds it goes.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.request();
    }
}

impl Backups {
    pub fn new(uses: Uses) -> Self {
        Self(uses)
    }

    pub fn ask_where_to_back_up(self) -> Go {
        let uses = self.0.clone();
        let guard = CancelOnDrop(Cancel::default());
        let write = move |path: PathBuf| {
            let CancelOnDrop(cancel) = &guard;
            let cancel = cancel.clone();
            let folders = uses.folders.clone();
            // The store's thread first writes all that it has been given.
            let written = uses.storage.ask(|_| ());
            uses.tasks.spawn(move || {
                written.wait();
                Ok(parlour_store::back_up(&folders, &path, &cancel)?)
            })
        };
        Go::push(FilePrompt::to_write(
            tr!("back-up"),
            ("parlour", BACKUP_EXTENSION),
            &self.0.folders,
            &self.0.window,
            &self.0.notices,
            write,
        ))
    }

    pub fn ask_for_file(self) -> Go {
        let uses = self.0.clone();
        Go::push(FilePrompt::to_read(
            tr!("restore-from-file"),
            tr!("open"),
            &uses.folders,
            &uses.window,
            move |path| self.clone().look_at(path.into()),
        ))
    }

    pub fn open(self, path: PathBuf) -> Go {
        let notices = self.0.notices.clone();
        Go::When(self.look_at(path).and_then(move |question| {
            let question = question.map_err(|text| notices.complain(text));
            Later::now(question.unwrap_or(Go::Stay))
        }))
    }

    /// The question whether to restore it.
    fn look_at(self, path: PathBuf) -> Later<Result<Go, Text>> {
        let folders = self.0.folders.clone();
        let file = path.clone();
        let looking = self.0.tasks.spawn(move || Backup::open(&file, &folders));
        Later::after(looking, move |backup| {
            let backup = backup.map_err(|error| refusal(&path, &error))?;
            let mut about = about(&backup);
            if let Some(arrears) = self.0.storage.arrears() {
                let cause = store_error_text(&arrears.cause);
                about = tr!("restore-unsaved", about = about, cause = cause);
            }
            let restore = move || self.stage(path, backup);
            Ok(Confirm::ask(
                tr!("restore-title"),
                about,
                tr!("restore"),
                restore,
            ))
        })
    }

    fn stage(self, path: PathBuf, backup: Backup) -> Go {
        let cancel = Cancel::default();
        let heeded = cancel.clone();
        let staging = self.0.tasks.spawn(move || backup.stage(&heeded));
        let next = Later::after(staging, move |staged| match staged {
            Ok(staged) => Go::HomeThen(Box::new(self.install(path, staged))),
            Err(error) => self.fail(&path, &error),
        });
        Working::show(tr!("restoring"), next, Some(cancel))
    }

    /// It begins at the next update, by when any game has been left.
    fn install(self, path: PathBuf, staged: Staged) -> Go {
        let renamed = staged.renamed().to_vec();
        let installed = Later::now(staged).and_then(move |staged| {
            // Windows renames no folder that has a watched one inside it.
            self.0.content_watch.stop();
            let installing = self.0.storage.ask(move |store| {
                let (installed, trouble) = store.restore(staged);
                let roster = Roster::read(store).unwrap_or_default();
                (installed, trouble, roster, Preferences::read(store))
            });
            Later::after(installing, move |(installed, trouble, roster, settings)| {
                self.0.content_watch.start();
                let go = match installed {
                    Ok(kept_in) => {
                        self.0.preferences.change(|now| now.restore(settings));
                        self.show_restored(&kept_in, &renamed, roster)
                    }
                    Err(error) => self.fail(&path, &error),
                };
                trouble.iter().for_each(|it| self.0.storage.report(it));
                go
            })
        });
        Working::show(tr!("restoring"), installed, None)
    }

    fn show_restored(&self, kept_in: &Path, renamed: &[Renamed], roster: Roster) -> Go {
        let route = match roster.all.is_empty() {
            true => Route::FirstProfile,
            false => Route::Profiles,
        };
        self.0.profiles.replace(roster);
        self.0.window.reload_content();
        // What was said of the old database is no longer true.
        self.0.notices.dismiss_all();
        let folder = kept_in.display().to_string();
        self.0.notices.inform(tr!("restored", folder = folder));
        if let Some(Renamed { from, to }) = renamed.first() {
            let to = to.display().to_string();
            let text = tr!(
                "restored-renamed",
                count = renamed.len(),
                from = from,
                to = to
            );
            self.0.notices.complain(text);
        }
        Go::open(route)
    }

    fn fail(&self, path: &Path, error: &Error) -> Go {
        self.0.notices.complain(refusal(path, error));
        Go::Stay
    }
}
