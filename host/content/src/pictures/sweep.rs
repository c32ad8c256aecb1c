//! Deletes the copies of pictures whose originals are gone. They are often of children.
//!
//! A copy stays only if its original is unchanged, a stored game shows it, or a running game holds it.

use super::notes::{Standing, hashed_files};
use super::store::PictureStore;
use crate::unpacking;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Beyond so many kept pictures, those go too that no game shows and none has asked for in a day.
const MANY: usize = 100;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A half-written file of this age has no writer any more.
const ABANDONED: Duration = Duration::from_secs(60);

/// The hashes of the copies that stay for a game's sake alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spared {
    /// Their originals have been removed from the user's content.
    pub removed: HashSet<String>,
    /// Nothing says where they came from: a save file, a backup or an earlier release.
    pub untraced: HashSet<String>,
    /// Whether every copy was left, because it could not be told what running games hold.
    pub is_unsure: bool,
}

/// What the notes say, by each copy's hash.
#[derive(Default)]
struct Origins {
    unchanged: HashSet<String>,
    /// The notes whose originals are changed, cropped anew or gone, and whether the user removed that.
    outdated: Vec<(String, PathBuf, bool)>,
}

impl PictureStore {
    /// Deletes every copy that has no reason to stay. `in_use` gives the hashes in stored games, or
    /// `None` if it cannot tell, and is asked only if that matters: once before running games are
    /// made to wait, so that it can do any slow work then, and again for its answer. It blocks.
    pub fn sweep(&self, mut in_use: impl FnMut() -> Option<HashSet<String>>) -> Spared {
        self.clear_litter();
        // Listed before the notes are read, each of which is written before its copy.
        let kept = hashed_files(&self.kept);
        let cached = hashed_files(&self.cache);
        let origins = self.origins();
        let is_crowded = kept.len() > MANY;
        let is_orphan = |hash: &String| !origins.unchanged.contains(hash);
        let mut doubtful = kept;
        doubtful.retain(|(hash, file)| is_orphan(hash) || (is_crowded && is_older(file, DAY)));
        doubtful.extend(cached.into_iter().filter(|(hash, _)| is_orphan(hash)));

        if !doubtful.is_empty() {
            in_use();
        }
        // A game is stored before it lets go, so the holds are read first.
        let gate = (!doubtful.is_empty() || self.holds.any()).then(|| self.holds.shut());
        let held = gate.iter().flatten().map(|(_, held)| held).next();
        let mut spared = Spared {
            is_unsure: matches!(gate, Some(Err(_))),
            ..Spared::default()
        };
        let stored = (!doubtful.is_empty()).then(in_use).flatten();
        for (hash, file) in doubtful {
            let is_shown = match &stored {
                Some(stored) => stored.contains(&hash),
                None => file.starts_with(&self.kept),
            };
            if !is_shown && held.is_some_and(|held| !held.contains(&hash)) {
                let _ = fs::remove_file(file);
            } else if is_orphan(&hash) {
                let mut notes = origins.outdated.iter().filter(|note| note.0 == hash);
                if notes.clone().next().is_none() {
                    spared.untraced.insert(hash);
                } else if notes.any(|note| note.2) {
                    spared.removed.insert(hash);
                }
            }
        }
        for (hash, note, _) in &origins.outdated {
            if self.path(hash).is_none() || !is_orphan(hash) {
                let _ = fs::remove_file(note);
            }
        }
        self.drawn_copies.retain(|hash| self.path(hash).is_some());
        spared
    }

    fn origins(&self) -> Origins {
        let content = std::path::absolute(self.folders.content()).unwrap_or_default();
        let mut origins = Origins::default();
        for (file, note) in self.kept_notes.all().chain(self.cache_notes.all()) {
            match note {
                Some(note) if note.standing == Standing::Wanted && note.original.is_unchanged() => {
                    origins.unchanged.insert(note.picture.hash);
                }
                Some(note) => {
                    let original = note.original.path();
                    let is_deleted = original.starts_with(&content) && !original.exists();
                    let is_removed = is_deleted || note.standing == Standing::Removed;
                    origins.outdated.push((note.picture.hash, file, is_removed));
                }
                None => drop(fs::remove_file(file)),
            }
        }
        origins
    }

    /// Deletes what may hold a photo, and cannot be traced to one.
    fn clear_litter(&self) {
        let cache = self.folders.cache();
        // Earlier releases drew photos and art into this one folder.
        let _ = fs::remove_dir_all(cache.join("drawn"));
        unpacking::clear_abandoned(cache);
        for folder in [&self.kept, &self.cache, self.drawn_copies.folder()] {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let is_draft = entry
                    .file_name()
                    .as_encoded_bytes()
                    .starts_with(b".writing-");
                if is_draft && is_older(&entry.path(), ABANDONED) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        }
    }
}

fn is_older(file: &Path, age: Duration) -> bool {
    let modified = fs::metadata(file).and_then(|file| file.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}
