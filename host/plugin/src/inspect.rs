//! Asks a library what game it is. The answer is cached by file identity, so a warm start runs no runner.

use crate::channel::FromRunner;
use crate::confinement::{Confinement, Marks};
use crate::mending::unpack_carried;
use crate::mode::{CONFINED, Mode};
use crate::process::Exchange;
use crate::{Death, Plugin, Reason, Runners, packing};
use parlour_platform::confinement::{Strength, strength};
use parlour_platform::process::this_program;
use parlour_platform::{
    FileId, content_hash, folder_stamp, read_checked, restore_file, write_checked,
};
use parlour_protocol::Manifest;
use parlour_protocol::wire::{Capabilities, Description, PROTOCOL, decode, encode};
use parlour_script::folder;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

/// A library that takes longer than this to load is not worth waiting for.
const SLOW: Duration = Duration::from_secs(1);

/// The verdict on a library that was given up on while it loaded.
pub(crate) const HUNG: Reason = Reason::Died(Death::Timeout);

/// The cached verdict on one library.
#[derive(Serialize, Deserialize)]
struct Note {
    /// Another release may read the same library differently.
    host: Option<FileId>,
    /// A library may load only where it is not confined.
    could_confine: bool,
    file: FileId,
    /// Of the files in a script game's folder.
    parts: String,
    /// None from when the library proves slow until it answers, which the program may not live to see.
    verdict: Option<Result<Facts, Reason>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Facts {
    manifest: Manifest,
    sdk: String,
    capabilities: Capabilities,
    hash: String,
    carries: bool,
    /// Of the library's copy and the files that it carries, when they were last known to be whole.
    stamp: String,
}

static HOST: LazyLock<Option<FileId>> =
    LazyLock::new(|| this_program().and_then(|path| FileId::of(&path)).ok());

fn unreadable(error: io::Error) -> Reason {
    Reason::Unreadable(error.to_string())
}

impl Runners {
    /// The game in any one library. This runs the library's code, in a runner.
    pub fn inspect(&self, path: &Path) -> Result<Plugin, Reason> {
        self.inspect_as(path, false)
    }

    /// The same for a library that may be a `bundled` one, which alone gets its bundled words and art.
    pub fn inspect_as(&self, path: &Path, bundled: bool) -> Result<Plugin, Reason> {
        let path = std::path::absolute(path).map_err(unreadable)?;
        self.recall(&path, bundled)
            .filter(|verdict| verdict.as_ref().err() != Some(&HUNG))
            .unwrap_or_else(|| self.examine(&path, bundled, &mut || {}))
    }

    /// Deletes the cached copy of a library that has been replaced or removed.
    pub fn forget(&self, plugin: &Plugin) {
        let _ = fs::remove_dir_all(self.home_of(&plugin.hash));
    }

    pub(crate) fn home_of(&self, hash: &str) -> PathBuf {
        self.folders.cache().join("plugins").join(hash)
    }

    /// A bundled library already lies in a content-hashed folder.
    fn library_of(&self, path: &Path, bundled: bool, hash: &str) -> PathBuf {
        if bundled {
            path.into()
        } else {
            self.home_of(hash)
                .join("game")
                .with_extension(packing::ending(path))
        }
    }

    fn note_of(&self, path: &Path) -> PathBuf {
        self.home_of("seen")
            .join(content_hash(path.as_os_str().as_encoded_bytes()))
    }

    fn plugin(&self, path: &Path, bundled: bool, facts: Facts) -> Plugin {
        let Facts {
            manifest,
            sdk,
            capabilities,
            hash,
            carries,
            ..
        } = facts;
        let library = self.library_of(path, bundled, &hash);
        let carried = carries.then(|| self.home_of(&hash).join("content"));
        let confinement = match bundled || manifest.confined {
            true => Confinement::Always,
            false => Marks(&self.folders).read(path, &hash),
        };
        Plugin {
            confinement,
            manifest,
            path: path.into(),
            bundled,
            sdk,
            capabilities,
            hash,
            library,
            carried,
        }
    }

    fn read_note(&self, path: &Path) -> Option<Note> {
        let note: Note = decode(&read_checked(&self.note_of(path))?).ok()?;
        let is_same = note.file == FileId::of(path).ok()? && note.parts == folder::stamp(path);
        let is_same_host =
            note.host == *HOST && note.could_confine == (strength() == Strength::Full);
        (is_same_host && is_same).then_some(note)
    }

    fn write_note(&self, path: &Path, note: &Note) {
        if let Ok(bytes) = encode(note) {
            let _ = write_checked(&self.note_of(path), &bytes);
        }
    }

    /// Whether the last try at a library was slow, and was never seen to its end.
    pub(crate) fn was_slow(&self, path: &Path) -> bool {
        self.read_note(path)
            .is_some_and(|note| note.verdict.is_none())
    }

    pub(crate) fn recall(&self, path: &Path, bundled: bool) -> Option<Result<Plugin, Reason>> {
        let verdict = self.read_note(path)?.verdict?;
        // A library that is known only as a bundled one has no copy yet.
        let is_harmed = |facts: &Facts| {
            facts.stamp != folder_stamp(&self.home_of(&facts.hash))
                || !bundled && !self.library_of(path, bundled, &facts.hash).is_file()
        };
        if verdict.as_ref().is_ok_and(is_harmed) {
            return None;
        }
        Some(verdict.map(|facts| self.plugin(path, bundled, facts)))
    }

    /// `on_slow` is called if the library is long in loading.
    pub(crate) fn examine(
        &self,
        path: &Path,
        bundled: bool,
        on_slow: &mut dyn FnMut(),
    ) -> Result<Plugin, Reason> {
        let file = FileId::of(path).map_err(unreadable)?;
        let mut note = Note {
            host: *HOST,
            could_confine: strength() == Strength::Full,
            file,
            parts: folder::stamp(path),
            verdict: None,
        };
        let verdict = self.learn(path, bundled, &mut || {
            if !bundled && self.recall(path, bundled).is_none() {
                self.write_note(path, &note);
            }
            on_slow();
        });
        // A bundled game that was too slow met a busy computer, and is tried again.
        let is_lasting = |reason: &Reason| reason.is_lasting() || (*reason == HUNG && !bundled);
        if verdict.as_ref().err().is_none_or(is_lasting) {
            note.verdict = Some(verdict.clone());
            self.write_note(path, &note);
        } else if self.was_slow(path) {
            let _ = fs::remove_file(self.note_of(path));
        }
        Ok(self.plugin(path, bundled, verdict?))
    }

    /// The game in a user's library, of which no note is kept.
    pub(crate) fn look_at(&self, path: &Path) -> Result<Plugin, Reason> {
        Ok(self.plugin(path, false, self.learn(path, false, &mut || {})?))
    }

    fn learn(
        &self,
        path: &Path,
        bundled: bool,
        on_slow: &mut dyn FnMut(),
    ) -> Result<Facts, Reason> {
        let bytes = packing::read(path)?;
        let hash = content_hash(&bytes);
        let library = self.library_of(path, bundled, &hash);
        if !bundled {
            restore_file(&library, &bytes).map_err(unreadable)?;
        }
        let marks = Marks(&self.folders);
        let is_held = bundled
            || self.is_wary
            || folder::is_script(path)
            || marks.read(path, &hash) != Confinement::Off;
        let description = match is_held {
            true => self.describe(&library, true, on_slow)?,
            false => self.describe_stranger(&library, on_slow)?,
        };
        if description.manifest.confined
            && marks.is_installed(path)
            && let Err(error) = marks.hold(&hash)
        {
            tracing::warn!("cannot note that {} is confined: {error}", path.display());
        }
        let home = self.home_of(&hash);
        // A bundled script game's folder is in the bundled content already.
        let carries = !(description.files.is_empty() || bundled && path.is_dir());
        if carries {
            let unpacked = unpack_carried(&description, &home.join("content"));
            unpacked.map_err(|error| match error.kind() {
                io::ErrorKind::InvalidInput => Reason::carries_outside(),
                _ => unreadable(error),
            })?;
        }
        Ok(Facts {
            manifest: description.manifest,
            sdk: description.sdk,
            capabilities: description.capabilities,
            hash,
            carries,
            stamp: folder_stamp(&home),
        })
    }

    /// Asks under confinement first. A library that does not declare it is asked again with the user's
    /// rights, since its manifest may depend on them.
    fn describe_stranger(
        &self,
        library: &Path,
        on_slow: &mut dyn FnMut(),
    ) -> Result<Description, Reason> {
        let mut is_slow = false;
        let mut once = || {
            if !std::mem::replace(&mut is_slow, true) {
                on_slow();
            }
        };
        let first = self.describe(library, true, &mut once);
        let may_differ = match &first {
            Ok(description) => !description.manifest.confined,
            Err(reason) => {
                use Reason::{Died, Manifest, Unloadable};
                matches!(reason, Died(_) | Manifest(_) | Unloadable(_))
            }
        };
        if !may_differ || strength() == Strength::Nothing {
            return first;
        }
        match self.describe(library, false, &mut once)? {
            // It would fail like that in every game.
            second if second.manifest.confined => first,
            second => Ok(second),
        }
    }

    pub(crate) fn describe(
        &self,
        library: &Path,
        is_confined: bool,
        on_slow: &mut dyn FnMut(),
    ) -> Result<Description, Reason> {
        /// All that is sure to be readable in a description from a later protocol.
        #[derive(Deserialize)]
        struct Needs {
            #[serde(default)]
            protocol: u32,
        }

        let mut command = Mode::Describe.command();
        command.arg(library).args(is_confined.then_some(CONFINED));
        // A first load may wait for a cold disk or a virus scanner.
        let limit = self.call_limit.map(|limit| limit * 2);
        let exchange = Exchange::start(command, self.loading_log(library)).map_err(Reason::Died)?;
        let frame = match exchange.receive(Some(SLOW), || {}) {
            Err(Death::Timeout) => {
                on_slow();
                exchange.receive(limit.map(|limit| limit.saturating_sub(SLOW)), || {})
            }
            frame => frame,
        };
        let frame = frame.map_err(Reason::Died)?;
        let garbled = |cause: String| Reason::Died(Death::unreadable(cause));
        let bytes =
            match rmp_serde::from_slice(&frame).map_err(|error| garbled(error.to_string()))? {
                FromRunner::Reply(bytes) => bytes,
                FromRunner::Refused(reason) => return Err(reason),
                _ => return Err(garbled("no description".into())),
            };
        if decode::<Needs>(bytes)
            .map_err(|error| garbled(error.to_string()))?
            .protocol
            > PROTOCOL
        {
            return Err(Reason::TooNew);
        }
        let description: Description = decode(bytes).map_err(|error| garbled(error.to_string()))?;
        if let Some(failure) = description.failure {
            return Err(Reason::Died(Death::Panic(failure.text.to_string())));
        }
        match description.manifest.faults().into_iter().next() {
            Some(fault) => Err(Reason::Manifest(fault)),
            None => Ok(description),
        }
    }
}
