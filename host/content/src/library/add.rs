//! Copies what was surveyed into the user's content. The originals are only read.

use super::numbering::numbered;
use super::survey::{Placed, Quiz, Survey};
use super::{Progress, unwritable};
use crate::{Content, copies};
use parlour_import::paths::safe_name;
use parlour_import::quiz::Columns;
use parlour_import::{Cause, Error};
use parlour_protocol::phrase;
use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

/// What to do with a file whose place is taken by a different one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    /// The new one replaces it.
    Replace,
    /// A quiz or picture gets a numbered name. A file whose name is its meaning is left out.
    KeepBoth,
}

/// What is now in the content folder because of an addition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// The packs.
    pub quizzes: Vec<PathBuf>,
    /// The pictures, and each `category.toml`.
    pub pictures: Vec<PathBuf>,
    /// Tables, scripts, art, translations and the theme.
    pub settings: Vec<PathBuf>,
    /// Those of the above that were there already, byte for byte.
    pub unchanged: HashSet<PathBuf>,
    /// The files that were not copied, since a different one has the only name that they can have.
    pub left_out: Vec<(PathBuf, Error)>,
}

impl Content {
    /// The files, within the content folder, that adding `survey` would change. Ask before replacing them.
    pub fn conflicts(&self, survey: &Survey) -> Vec<PathBuf> {
        let differs = |placed: &&Placed| {
            conflicts(
                &survey.path(&placed.file),
                &self.layers.user().join(&placed.to),
            )
        };
        survey
            .placed()
            .filter(differs)
            .map(|placed| placed.to.clone())
            .collect()
    }

    /// The reading of the user's pack that is `file` byte for byte, if that has been added before.
    pub(super) fn reading_of_same(&self, file: &Path) -> Option<Columns> {
        let name = safe_name(&file.file_name()?.to_string_lossy());
        let plain = self.layers.user().join("quizzes").join(&name);
        // A pack with pictures has a folder of its own.
        let folders = numbered(&plain.with_extension("")).take_while(|it| it.exists());
        let places = numbered(&plain).take_while(|it| it.exists());
        places
            .chain(folders.map(|folder| folder.join(&name)))
            .filter(|place| same(file, place).unwrap_or(false))
            .find_map(|place| Columns::kept_beside(&place).ok()?)
    }

    /// Copies the files of `survey`. Each appears whole or not at all; if cancelled, those copied stay.
    pub fn add(
        &self,
        survey: &Survey,
        on_conflict: OnConflict,
        progress: &Progress,
    ) -> Result<Added, Error> {
        let root = self.layers.user();
        let keep = on_conflict == OnConflict::KeepBoth;
        let clashes =
            |placed: &Placed, to: &Path| keep && conflicts(&survey.path(&placed.file), to);
        let unchanged = RefCell::new(HashSet::new());
        let put = |placed: &Placed, to: PathBuf| {
            progress.go_on()?;
            let from = survey.path(&placed.file);
            if same(&from, &to).map_err(unwritable)? {
                unchanged.borrow_mut().insert(to.clone());
            } else {
                copy(&from, &to).map_err(unwritable)?;
            }
            progress.advance();
            Ok::<_, Error>(to)
        };
        let free_place = |placed: &Placed| {
            let to = root.join(&placed.to);
            numbered(&to).find(|to| !clashes(placed, to)).unwrap_or(to)
        };
        let is_coming = |path: &Path| survey.placed().any(|it| root.join(&it.to) == path);
        // The reading comes first, so that the pack is never seen without it.
        let put_quiz = |quiz: &Quiz, to: PathBuf| {
            progress.go_on()?;
            let from = survey.path(&quiz.placed.file);
            let edited = copies::copy_of(&to);
            let is_hidden =
                edited.is_file() && !is_coming(&edited) && !same(&from, &to).map_err(unwritable)?;
            let is_read_anew = keep_reading(quiz, &from, &to).map_err(unwritable)?;
            let to = put(&quiz.placed, to)?;
            // The edits are of the file that has gone, and would play in the new one's place.
            if is_hidden {
                let is_free = |it: &PathBuf| it.symlink_metadata().is_err() && !is_coming(it);
                let apart = numbered(&copies::set_apart(&to)).find(is_free);
                fs::rename(edited, apart.unwrap_or_default()).map_err(unwritable)?;
            }
            if is_read_anew {
                unchanged.borrow_mut().remove(&to);
            }
            Ok::<_, Error>(to)
        };
        progress.expect(survey.placed().count());
        let mut added = Added::default();
        for quiz in &survey.quizzes {
            let Some(own) = quiz
                .placed
                .to
                .parent()
                .filter(|_| !quiz.pictures.is_empty())
            else {
                added
                    .quizzes
                    .push(put_quiz(quiz, free_place(&quiz.placed))?);
                continue;
            };
            // A pack names its pictures, so they move to another folder together.
            let within = |folder: &Path, placed: &Placed| {
                folder.join(placed.to.strip_prefix(own).unwrap_or(&placed.to))
            };
            let is_free = |folder: &PathBuf| {
                !folder.is_file()
                    && !quiz
                        .pictures
                        .iter()
                        .chain([&quiz.placed])
                        .any(|it| clashes(it, &within(folder, it)))
            };
            let folder = numbered(&root.join(own)).find(is_free).unwrap_or_default();
            let mut has_new_picture = false;
            for picture in &quiz.pictures {
                let to = put(picture, within(&folder, picture))?;
                has_new_picture |= !unchanged.borrow().contains(&to);
            }
            let to = put_quiz(quiz, within(&folder, &quiz.placed))?;
            if has_new_picture {
                unchanged.borrow_mut().remove(&to);
            }
            added.quizzes.push(to);
        }
        for picture in &survey.pictures {
            added.pictures.push(put(picture, free_place(picture))?);
        }
        for (files, list) in [
            (&survey.categories, &mut added.pictures),
            (&survey.settings, &mut added.settings),
        ] {
            for placed in files {
                let to = root.join(&placed.to);
                if clashes(placed, &to) {
                    added.left_out.push((placed.to.clone(), name_is_taken()));
                    progress.advance();
                } else {
                    list.push(put(placed, to)?);
                }
            }
        }
        added.unchanged = unchanged.into_inner();
        Ok(added)
    }
}

fn name_is_taken() -> Error {
    let reason = phrase!(
        "fault-name-taken",
        "it works only under this name, which a different file of yours has; add it again, and replace that one"
    );
    Error::worded(Cause::Other, reason)
}

/// True if the pack's reading has changed. One that was stated for a file does not hold for another
/// that replaces it.
fn keep_reading(quiz: &Quiz, from: &Path, to: &Path) -> io::Result<bool> {
    let file = Columns::file_beside(to);
    match quiz.columns.as_ref().map(Columns::to_file) {
        Some(text) if fs::read(&file).is_ok_and(|kept| kept == text.as_bytes()) => Ok(false),
        Some(text) => parlour_platform::write_atomic(&file, text.as_bytes()).map(|()| true),
        None if file.is_file() && !same(from, to)? => fs::remove_file(file).map(|()| true),
        None => Ok(false),
    }
}

fn conflicts(from: &Path, to: &Path) -> bool {
    to.symlink_metadata().is_ok() && !same(from, to).unwrap_or(false)
}

pub(super) fn same(a: &Path, b: &Path) -> io::Result<bool> {
    if !b.is_file() || a.metadata()?.len() != b.metadata()?.len() {
        return Ok(false);
    }
    let mut a = BufReader::new(File::open(a)?);
    let mut b = BufReader::new(File::open(b)?);
    loop {
        let left = a.fill_buf()?;
        let right = b.fill_buf()?;
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        a.consume(length);
        b.consume(length);
    }
}

/// Writes under a hidden name and then renames, so a link at `to` is replaced and not followed.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let folder = to.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut part = tempfile::Builder::new()
        .prefix(".adding-")
        .make_in(folder, |path| File::create_new(path))?;
    io::copy(&mut File::open(from)?, part.as_file_mut())?;
    parlour_platform::rename(&part.into_temp_path(), to)
}
