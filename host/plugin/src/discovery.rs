//! Finds the installed games.

use crate::inspect::HUNG;
use crate::mending::mend_bundle;
use crate::queue::{Work, work_through};
use crate::{Plugin, Reason, Refusal, Runners, is_reserved_id};
use parlour_platform::is_content_hash;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

/// What was found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Installed {
    /// The bundled games, then the user's by file name. No two share an id.
    pub plugins: Vec<Plugin>,
    /// The libraries that were left out.
    pub refused: Vec<Refusal>,
}

impl Installed {
    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Plugin> {
        self.plugins.iter().find(|plugin| plugin.manifest.id == id)
    }
}

/// Whether a file is named as a library is on some operating system.
pub fn is_library_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["so", "dll", "dylib"]
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    })
}

/// A file that may be a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    /// Where it is.
    pub path: PathBuf,
    /// Whether it came with Parlour.
    pub bundled: bool,
}

/// The libraries that are there, each with its verdict once that is known.
#[derive(Clone, Debug, Default)]
pub struct Discovery {
    entries: Vec<(Library, Option<Result<Plugin, Reason>>)>,
    /// Those that have been [put last](Self::put_last).
    late: Vec<Library>,
}

impl Discovery {
    /// The libraries that have yet to be [examined](Runners::examine_each).
    pub fn unknown(&self) -> impl Iterator<Item = &Library> {
        let unknown = self.entries.iter().filter(|(_, verdict)| verdict.is_none());
        unknown.map(|(library, _)| library)
    }

    /// The libraries that are remembered to have hung.
    pub fn hung(&self) -> impl Iterator<Item = &Library> {
        let hung = self
            .entries
            .iter()
            .filter(|(_, verdict)| *verdict == Some(Err(HUNG)));
        hung.map(|(library, _)| library)
    }

    /// Records the verdict on a library.
    pub fn settle(&mut self, library: &Library, verdict: Result<Plugin, Reason>) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == *library) {
            entry.1 = Some(verdict);
        }
    }

    /// Puts a library behind all others, so that it takes no id from any of them.
    pub fn put_last(&mut self, library: &Library) {
        self.entries.sort_by_key(|entry| entry.0 == *library);
        self.late.push(library.clone());
    }

    /// The libraries that would have a better claim to `plugin`'s id: those before it, or for a bundled
    /// game whose id is not [reserved](is_reserved_id), the user's.
    pub fn rivals<'a>(&'a self, plugin: &'a Plugin) -> impl Iterator<Item = &'a Library> {
        let gives_way = plugin.bundled && !is_reserved_id(&plugin.manifest.id);
        let libraries = self.entries.iter().map(|(library, _)| library);
        let is_users = |library: &&Library| !library.bundled && !self.late.contains(library);
        let users = libraries
            .clone()
            .filter(move |it| gives_way && is_users(it));
        let earlier = libraries.take_while(|library| library.path != plugin.path);
        earlier.chain(users)
    }

    /// Whether a bundled game is left out for a user's with its id.
    fn is_displaced(&self, plugin: &Plugin) -> bool {
        let namesakes = self.entries.iter().filter(|(_, verdict)| {
            matches!(verdict, Some(Ok(other)) if other.manifest.id == plugin.manifest.id)
        });
        let mut namesakes = namesakes.map(|(library, _)| library);
        plugin.bundled && namesakes.any(|library| self.rivals(plugin).any(|it| it == library))
    }

    /// The games and refusals so far.
    pub fn installed(&self) -> Installed {
        let mut installed = Installed::default();
        for (library, verdict) in &self.entries {
            let reason = match verdict {
                None => continue,
                Some(Ok(plugin)) if self.is_displaced(plugin) => continue,
                Some(Ok(plugin)) if installed.get(&plugin.manifest.id).is_none() => {
                    installed.plugins.push(plugin.clone());
                    continue;
                }
                Some(Ok(plugin)) => Reason::Duplicate(plugin.manifest.id.clone()),
                Some(Err(reason)) => reason.clone(),
            };
            installed.refused.push(Refusal {
                path: library.path.clone(),
                reason,
            });
        }
        installed
    }
}

struct Examining<'a, S, D> {
    runners: &'a Runners,
    slow: S,
    done: D,
}

impl<T, S, D> Work<(Library, T)> for Examining<'_, S, D>
where
    S: Fn(&mut T) + Sync,
    D: Fn(T, Result<Plugin, Reason>) + Sync,
{
    fn run(&self, (library, mut tag): (Library, T), on_slow: &dyn Fn()) {
        let verdict = self
            .runners
            .examine(&library.path, library.bundled, &mut || {
                (self.slow)(&mut tag);
                on_slow();
            });
        (self.done)(tag, verdict);
    }

    fn put_off(&self, (_, tag): &mut (Library, T)) {
        (self.slow)(tag);
    }
}

impl Runners {
    /// The games among the `bundled` libraries and in the user's `plugins/` folder. It blocks while
    /// new ones load.
    pub fn discover(&self, bundled: &[PathBuf]) -> Installed {
        let mut discovery = self.remembered(bundled);
        let unknown: Vec<_> = discovery.unknown().cloned().collect();
        let any_new = !unknown.is_empty();
        self.examine_all(unknown, &mut discovery);
        let installed = discovery.installed();
        if any_new {
            self.prune(&installed);
        }
        installed
    }

    /// The same libraries, with only the verdicts that are cached. No library's code runs.
    pub fn remembered(&self, bundled: &[PathBuf]) -> Discovery {
        let entries = fs::read_dir(self.folders.plugins())
            .into_iter()
            .flatten()
            .flatten();
        let visible =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut users: Vec<_> = visible
            .map(|entry| entry.path())
            .filter(|path| is_library_name(path) || parlour_script::folder::is_game(path))
            .collect();
        users.sort();
        let is_known = |path: &PathBuf| self.recall(path, true).is_some();
        if !bundled.iter().all(is_known) {
            mend_bundle(self.folders.cache());
        }
        let bundled = bundled.iter().map(|path| (path.clone(), true));
        let users = users.into_iter().map(|path| (path, false));
        let entry = |(path, bundled): (PathBuf, bool)| {
            let verdict = self.recall(&path, bundled);
            (Library { path, bundled }, verdict)
        };
        Discovery {
            entries: bundled.chain(users).map(entry).collect(),
            late: Vec::new(),
        }
    }

    /// Loads `libraries`, and blocks until `discovery` has their verdicts.
    pub fn examine_all(&self, libraries: Vec<Library>, discovery: &mut Discovery) {
        let discovery = Mutex::new(discovery);
        let jobs = libraries
            .into_iter()
            .map(|library| (library.clone(), library));
        let done = |library: Library, verdict| crate::lock(&discovery).settle(&library, verdict);
        self.examine_each(jobs.collect(), |_| {}, done);
    }

    /// Loads each library in a runner, several at once. Its `T` is shown to `slow` if that is taking
    /// long, or did the last time, or stands behind many that do. It is given to `done` with the verdict.
    pub fn examine_each<T: Send>(
        &self,
        jobs: Vec<(Library, T)>,
        slow: impl Fn(&mut T) + Sync,
        done: impl Fn(T, Result<Plugin, Reason>) + Sync,
    ) {
        let (mut last, mut jobs): (Vec<_>, Vec<_>) = jobs
            .into_iter()
            .partition(|(library, _)| self.was_slow(&library.path));
        last.iter_mut().for_each(|(_, tag)| slow(tag));
        jobs.append(&mut last);
        let examining = Examining {
            runners: self,
            slow,
            done,
        };
        work_through(jobs, examining);
    }

    /// Deletes old copies of libraries that are not installed. Another window may be using a recent one.
    pub fn prune(&self, installed: &Installed) {
        const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
        for entry in fs::read_dir(self.home_of(""))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if is_content_hash(&name)
                && installed.plugins.iter().all(|plugin| plugin.hash != name)
                && age() > Some(GRACE)
            {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}
