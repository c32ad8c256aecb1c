//! Replaces the database and folders of the home, all or none, and keeps what they replace.
//!
//! The new things are gathered in a hidden folder. One rename commits to them, and then each is moved
//! into place. A failure moves everything back; after a kill, the next launch moves the rest.

use crate::home_lock::HomeLock;
use crate::{Result, layout};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const GATHERING: &str = ".gathering-";
const COMMITTED: &str = ".replacing";
const NEW: &str = "new";
const OLD: &str = "old";

/// What a kill left half gathered is cleared away at this age.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

/// Dropping it throws away what was gathered.
#[derive(Debug)]
pub(crate) struct Swap {
    folder: TempDir,
    database: PathBuf,
}

impl Swap {
    pub fn begin(database: &Path) -> Result<Self> {
        let home = layout::folder_of(database);
        let folder = scratch(home)?;
        fs::create_dir(folder.path().join(NEW))?;
        fs::create_dir(folder.path().join(OLD))?;
        Ok(Self {
            folder,
            database: database.into(),
        })
    }

    /// Where to put what is to replace the home's file or folder of this name.
    pub fn place_for(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(NEW).join(name)
    }

    pub fn place_for_database(&self) -> PathBuf {
        self.place_for(self.database.file_name().unwrap_or_default())
    }

    /// Gives the folder that then holds what was replaced.
    pub fn commit(self, _alone: &HomeLock) -> Result<PathBuf> {
        let committed = self.database.with_file_name(COMMITTED);
        let mut moves = Moves::default();
        let moved = finish_interrupted(&self.database)
            .and_then(|()| moves.make(self.folder.path(), &committed))
            .and_then(|()| move_in(&self.database, &mut moves));
        Ok(moved.inspect_err(|_| moves.undo())?)
    }
}

/// A hidden folder in `parent` that goes when it is dropped.
pub(crate) fn scratch(parent: &Path) -> io::Result<TempDir> {
    fs::create_dir_all(parent)?;
    for entry in fs::read_dir(parent)?.flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_ours = entry.file_name().to_string_lossy().starts_with(GATHERING);
        if is_ours && age().is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    tempfile::Builder::new()
        .prefix(GATHERING)
        .tempdir_in(parent)
}

/// Takes the lock that a store holds, after finishing a swap that was cut short.
pub(crate) fn enter_home(database: &Path) -> Result<HomeLock> {
    let lock = HomeLock::shared(database)?;
    if !database.with_file_name(COMMITTED).exists() {
        return Ok(lock);
    }
    drop(lock);
    let alone = HomeLock::sole(database)?;
    finish_interrupted(database)?;
    drop(alone);
    HomeLock::shared(database)
}

fn finish_interrupted(database: &Path) -> io::Result<()> {
    if database.with_file_name(COMMITTED).exists() {
        move_in(database, &mut Moves::default())?;
    }
    Ok(())
}

/// It can be taken up again after any of its steps.
fn move_in(database: &Path, moves: &mut Moves) -> io::Result<PathBuf> {
    let committed = database.with_file_name(COMMITTED);
    let old = committed.join(OLD);
    let entries = fs::read_dir(committed.join(NEW)).into_iter().flatten();
    for entry in entries.collect::<io::Result<Vec<_>>>()? {
        let place = database.with_file_name(entry.file_name());
        let mut leaving = vec![place.clone()];
        if place == database {
            leaving.extend(layout::companions(database));
        }
        for path in leaving.iter().filter(|it| it.symlink_metadata().is_ok()) {
            moves.make(path, &old.join(path.file_name().unwrap_or_default()))?;
        }
        moves.make(&entry.path(), &place)?;
    }
    let kept = free_place(&layout::set_aside(database))?;
    if old.exists() {
        moves.make(&old, &kept)?;
    }
    let _ = fs::remove_dir_all(committed);
    Ok(kept)
}

fn free_place(folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let time = layout::time_for_name();
    let mut place = folder.join(&time);
    let mut number = 1;
    while place.exists() {
        number += 1;
        place = folder.join(format!("{time}-{number}"));
    }
    Ok(place)
}

/// Renames that can be taken back.
#[derive(Default)]
struct Moves(Vec<(PathBuf, PathBuf)>);

impl Moves {
    fn make(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.0.push((from.into(), to.into()));
        Ok(())
    }

    /// It stops at one that fails. The swap is then still committed, and what it replaced is safe.
    fn undo(&self) {
        let mut latest_first = self.0.iter().rev();
        let _ = latest_first.try_for_each(|(from, to)| fs::rename(to, from));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 3] = ["db", "db-wal", "content"];

    fn gathered() -> (TempDir, PathBuf, Swap) {
        let home = TempDir::new().unwrap();
        for name in NAMES {
            fs::write(home.path().join(name), "old").unwrap();
        }
        let database = home.path().join("db");
        let swap = Swap::begin(&database).unwrap();
        fs::write(swap.place_for_database(), "new").unwrap();
        fs::write(swap.place_for("content"), "new").unwrap();
        (home, database, swap)
    }

    fn contents(folder: &Path) -> [String; 3] {
        NAMES.map(|name| fs::read_to_string(folder.join(name)).unwrap_or_default())
    }

    #[test]
    fn a_swap_that_is_killed_after_any_step_is_finished_by_the_next_launch() {
        for steps in 0..=6 {
            let (home, database, swap) = gathered();
            let committed = home.path().join(COMMITTED);
            fs::rename(swap.folder.path(), &committed).unwrap();
            let mut moves = Moves::default();
            move_in(&database, &mut moves).unwrap();
            // Going back over the later steps leaves what a kill would have.
            fs::create_dir_all(committed.join(NEW)).unwrap();
            Moves(moves.0.split_off(steps)).undo();

            enter_home(&database).unwrap();
            assert_eq!(contents(home.path()), ["new", "", "new"], "{steps}");
            let mut kept = fs::read_dir(layout::set_aside(&database)).unwrap();
            assert_eq!(contents(&kept.next().unwrap().unwrap().path()), ["old"; 3]);
            assert!(!committed.exists());
        }
    }

    #[test]
    fn a_swap_that_fails_at_its_last_step_changes_nothing() {
        let (home, database, swap) = gathered();
        fs::write(layout::set_aside(&database), "in the way").unwrap();
        assert!(swap.commit(&HomeLock::shared(&database).unwrap()).is_err());
        assert_eq!(contents(home.path()), ["old"; 3]);
        assert!(!home.path().join(COMMITTED).exists());
    }
}
