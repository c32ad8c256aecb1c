//! Replaces the database and folders of the home, all or none, and keeps what they replace.
//!
//! The new things are gathered in a hidden folder. One rename commits to them, and then each is moved
//! into place. A failure moves everything back; after a kill, the next launch moves the rest.

use crate::home_lock::HomeLock;
use crate::layout::is_free;
use crate::scratch::Scratch;
use crate::{Result, aside, layout};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

const COMMITTED: &str = ".replacing";
const NEW: &str = "new";
const OLD: &str = "old";

/// Dropping it throws away what was gathered.
#[derive(Debug)]
pub(crate) struct Swap {
    folder: Scratch,
    database: PathBuf,
    /// A folder that was set aside, and the names in it that come back in place of anything gathered.
    returning: Option<(PathBuf, Vec<OsString>)>,
}

impl Swap {
    pub fn begin(database: &Path) -> Result<Self> {
        let folder = Scratch::new(database, layout::folder_of(database))?;
        fs::create_dir(folder.path().join(NEW))?;
        fs::create_dir(folder.path().join(OLD))?;
        Ok(Self {
            folder,
            database: database.into(),
            returning: None,
        })
    }

    /// One that moves back the database and these `folders` from where they were set aside. Unlike
    /// a copy, that keeps links, and a database that cannot be read, as they were.
    pub fn back_from(database: &Path, kept_in: &Path, folders: &[String]) -> Result<Self> {
        let mut names: Vec<OsString> = folders.iter().map(Into::into).collect();
        if !is_free(&kept_in.join(name_of(database))) {
            names.push(name_of(database));
            names.extend(layout::companions(database).map(|file| name_of(&file)));
        }
        let mut swap = Self::begin(database)?;
        fs::remove_dir(swap.folder.path().join(NEW))?;
        swap.returning = Some((kept_in.into(), names));
        Ok(swap)
    }

    /// Where to put what is to replace the home's file or folder of this name.
    pub fn place_for(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(NEW).join(name)
    }

    pub fn place_for_database(&self) -> PathBuf {
        self.place_for(name_of(&self.database))
    }

    /// Gives the folder that then holds what was replaced.
    pub fn commit(self, _alone: &HomeLock) -> Result<PathBuf> {
        let mut moves = Moves::default();
        Ok(self.carry_out(&mut moves).inspect_err(|_| moves.undo())?)
    }

    fn carry_out(&self, moves: &mut Moves) -> io::Result<PathBuf> {
        finish_interrupted(&self.database)?;
        let pictures = name_of(&layout::kept_pictures(&self.database));
        let new_pictures = match &self.returning {
            Some((kept_in, _)) => kept_in.join(pictures),
            None => self.place_for(pictures),
        };
        if is_free(&new_pictures) {
            aside::keep_pictures(&self.database, &self.folder.path().join(OLD))?;
        }
        let committed = self.database.with_file_name(COMMITTED);
        moves.make(self.folder.path(), &committed)?;
        let mut kept = None;
        if let Some((kept_in, wanted)) = &self.returning {
            // Chosen now, or an undo within the second would get the name of the folder that it undoes.
            kept = Some(aside::free_place(&self.database)?);
            for name in names_in(kept_in)?.iter().filter(|it| !wanted.contains(it)) {
                moves.set_aside(&kept_in.join(name), &committed)?;
            }
            moves.make(kept_in, &committed.join(NEW))?;
        }
        move_in(&self.database, kept, moves)
    }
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
        move_in(database, None, &mut Moves::default())?;
    }
    Ok(())
}

/// It can be taken up again after any of its steps. What leaves ends in `kept`, or else in a new folder.
fn move_in(database: &Path, kept: Option<PathBuf>, moves: &mut Moves) -> io::Result<PathBuf> {
    let committed = database.with_file_name(COMMITTED);
    let old = committed.join(OLD);
    let mut names = names_in(&committed.join(NEW))?;
    // The old database's companions leave before the new one's arrive.
    names.sort_by_key(|name| *name != name_of(database));
    for name in names {
        let place = database.with_file_name(&name);
        let mut leaving = vec![place.clone()];
        if place == database {
            leaving.extend(layout::companions(database));
        }
        for path in leaving.iter().filter(|path| !is_free(path)) {
            moves.set_aside(path, &committed)?;
        }
        moves.make(&committed.join(NEW).join(name), &place)?;
    }
    let kept = kept.map_or_else(|| aside::free_place(database), Ok)?;
    if !is_free(&old) {
        moves.make(&old, &kept)?;
    }
    let _ = fs::remove_dir_all(committed);
    Ok(kept)
}

/// A folder that is not there has none.
fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.file_name())).collect(),
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().into()
}

/// Renames that can be taken back.
#[derive(Default)]
struct Moves(Vec<(PathBuf, PathBuf)>);

impl Moves {
    fn make(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        parlour_platform::rename(from, to)?;
        self.0.push((from.into(), to.into()));
        Ok(())
    }

    /// Its name may be taken: after a kill, a command can make again a folder that had left.
    fn set_aside(&mut self, path: &Path, committed: &Path) -> io::Result<()> {
        let place = committed.join(OLD).join(name_of(path));
        self.make(path, &layout::numbered(&place, is_free))
    }

    /// It stops at one that fails. The swap is then still committed, and what it replaced is safe.
    fn undo(&self) {
        let mut latest_first = self.0.iter().rev();
        let _ = latest_first.try_for_each(|(from, to)| parlour_platform::rename(to, from));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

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
            move_in(&database, None, &mut moves).unwrap();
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
