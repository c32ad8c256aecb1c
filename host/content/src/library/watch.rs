//! Tells when the user's content folder has changed and gone quiet again.

use notify::event::{AccessKind, ModifyKind};
use notify::{
    Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
};
use parlour_import::{Cause, Error, is_litter};
use parlour_protocol::phrase;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// How long the folder must be still. Only Linux says when a writer closes its file, so
/// elsewhere the wait also has to cover the gaps in a slow copy.
const QUIET: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 200 } else { 800 });
/// How long a file that is still open for writing may stall before it is taken as it is.
const STALLED: Duration = Duration::from_secs(5);

/// Watches until it is dropped. Its thread sleeps while nothing happens.
pub struct Watcher(Sender<Option<Event>>);

fn failed(error: notify::Error) -> Error {
    match error.kind {
        notify::ErrorKind::Io(error) => error.into(),
        notify::ErrorKind::PathNotFound => {
            std::io::Error::from(std::io::ErrorKind::NotFound).into()
        }
        _ => Error::worded(
            Cause::Unreadable,
            phrase!(
                "fault-not-watched",
                "the system will not watch it for changes"
            ),
        ),
    }
}

impl Watcher {
    /// Makes `folder` if need be, and calls `changed` on another thread after each burst of changes.
    pub fn start(folder: &Path, changed: impl Fn() + Send + 'static) -> Result<Self, Error> {
        std::fs::create_dir_all(folder).map_err(super::unwritable)?;
        let folder = parlour_platform::long_path(&parlour_platform::real_path(folder)?);
        let (sender, events) = channel();
        let forward = sender.clone();
        let forward = move |event: notify::Result<Event>| {
            // After an error anything may have changed.
            let _ = forward.send(Some(event.unwrap_or_default()));
        };
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let mut watcher =
            RecommendedWatcher::new(forward, Config::default().with_event_kinds(kinds))
                .map_err(failed)?;
        watcher
            .watch(&folder, RecursiveMode::Recursive)
            .map_err(failed)?;
        std::thread::Builder::new()
            .name("content watcher".into())
            .spawn(move || {
                while let Some(burst) = Burst::next(&events, &folder) {
                    // The watch dies with its folder, and a user may well replace the whole of it.
                    if burst.replaced
                        && std::fs::create_dir(&folder).map_or_else(|_| folder.is_dir(), |()| true)
                    {
                        let _ = watcher.unwatch(&folder);
                        let _ = watcher.watch(&folder, RecursiveMode::Recursive);
                    }
                    changed();
                }
            })?;
        Ok(Self(sender))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(None);
    }
}

/// Changes that came close together.
#[derive(Default)]
struct Burst {
    changed: bool,
    replaced: bool,
    being_written: HashSet<PathBuf>,
}

impl Burst {
    /// Waits for changes and then for their end. `None` once the watcher is dropped.
    fn next(events: &Receiver<Option<Event>>, folder: &Path) -> Option<Self> {
        let mut burst = Self::default();
        loop {
            let event = match burst.patience() {
                None => events.recv().ok()?,
                Some(patience) => match events.recv_timeout(patience) {
                    Err(RecvTimeoutError::Timeout) => return Some(burst),
                    event => event.ok()?,
                },
            };
            burst.note(event?, folder);
        }
    }

    /// How long to wait for more, or `None` if nothing has changed yet.
    fn patience(&self) -> Option<Duration> {
        self.changed.then_some(if self.being_written.is_empty() {
            QUIET
        } else {
            STALLED
        })
    }

    fn note(&mut self, event: Event, folder: &Path) {
        self.changed |= event.paths.is_empty();
        for path in event.paths {
            let within = path.strip_prefix(folder).unwrap_or(Path::new(""));
            if within.iter().any(|name| is_litter(&name.to_string_lossy())) {
                continue;
            }
            self.changed = true;
            match event.kind {
                EventKind::Modify(ModifyKind::Data(_)) if cfg!(target_os = "linux") => {
                    self.being_written.insert(path);
                }
                EventKind::Access(AccessKind::Close(_)) => {
                    self.being_written.remove(&path);
                }
                EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) => {
                    self.replaced |= path == folder;
                    self.being_written.remove(&path);
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use notify::event::{AccessMode, DataChange};

    const WRITE: EventKind = EventKind::Modify(ModifyKind::Data(DataChange::Any));
    const CLOSE: EventKind = EventKind::Access(AccessKind::Close(AccessMode::Write));

    fn patience_after(events: &[(EventKind, &str)]) -> Option<Duration> {
        let mut burst = Burst::default();
        for &(kind, name) in events {
            burst.note(
                Event::new(kind).add_path(Path::new("content").join(name)),
                Path::new("content"),
            );
        }
        burst.patience()
    }

    #[test]
    fn litter_starts_no_timer() {
        assert_eq!(
            patience_after(&[(WRITE, ".DS_Store"), (CLOSE, "__MACOSX/a.jpg")]),
            None
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_still_being_copied_is_waited_for() {
        assert_eq!(
            patience_after(&[(WRITE, "a.jpg"), (WRITE, "b.jpg"), (CLOSE, "a.jpg")]),
            Some(STALLED)
        );
        assert_eq!(
            patience_after(&[(WRITE, "a.jpg"), (CLOSE, "a.jpg")]),
            Some(QUIET)
        );
    }

    #[test]
    fn changes_are_noticed_even_after_the_folder_is_replaced() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("content");
        let (tell, told) = channel();
        let file = folder.join("quiz.txt");
        let seen = file.clone();
        let watcher = Watcher::start(&folder, move || {
            tell.send(seen.exists()).unwrap_or_default()
        })
        .unwrap();
        let wait_until_it_exists_is =
            |wanted| while told.recv_timeout(Duration::from_secs(60)).unwrap() != wanted {};
        for _ in 0..2 {
            std::fs::write(&file, "A? {T}").unwrap();
            wait_until_it_exists_is(true);
            std::fs::remove_dir_all(&folder).unwrap();
            wait_until_it_exists_is(false);
        }
        drop(watcher);
        told.iter().for_each(drop);
    }
}
