//! One lesson that is being marked: where its hand-ins are, and what the teacher has decided.

use super::collecting::{Collector, Found};
use super::corrections::Correction;
use super::report::Report;
use super::shelf::{Shelf, Shelved};
use crate::envelope::FileKind;
use crate::lesson::check_name;
use crate::{Lesson, Part, Result};
use parlour_platform::write_cache;
use parlour_protocol::quiz::Question;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// What reports are made from.
pub struct Markbook {
    lesson: Arc<Lesson>,
    /// Each game's questions, with their keys.
    keys: Vec<Vec<Question>>,
    shelf: Shelf,
    notes: Shelved,
    collector: Arc<Mutex<Collector>>,
    /// The folder beside the lesson's file, which is not there until somebody hands in.
    beside: Option<PathBuf>,
    /// Files that were given one by one.
    given: Vec<PathBuf>,
    found: Found,
}

impl Markbook {
    /// A sealed lesson needs its key on the `shelf`. If it was read from a `file`, a results folder
    /// beside that is watched too.
    pub fn open(lesson: Arc<Lesson>, file: Option<&Path>, shelf: &Shelf) -> Result<Self> {
        let key = lesson.is_sealed().then(|| shelf.key(&lesson.id));
        let key = key.transpose()?;
        let identity = key.as_ref().map(|key| key.identity_for(&lesson));
        let identity = identity.transpose()?;
        let mut sealed = key.map(|key| key.questions).unwrap_or_default();
        let keys = |(place, part): (usize, &Part)| {
            let open = part.kit.questions.iter().map(|it| it.question.clone());
            sealed.remove(&place).unwrap_or_else(|| open.collect())
        };
        let beside = file.map(|file| lesson.results.destination(file));
        Ok(Self {
            keys: lesson.parts.iter().enumerate().map(keys).collect(),
            notes: shelf.notes(&lesson)?,
            shelf: shelf.clone(),
            collector: Arc::new(Collector::new(lesson.clone(), identity).into()),
            beside: beside.filter(|it| !it.is_outside()).map(|it| it.folder),
            given: Vec::new(),
            found: Found::default(),
            lesson,
        })
    }

    /// The lesson.
    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// Takes in the hand-ins among these files and folders, and no others.
    pub fn look_at(&mut self, paths: &[PathBuf]) {
        let mut collector = self
            .collector
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let left_out = paths.iter().flat_map(|path| collector.look(path)).collect();
        let found = collector.found(left_out);
        drop(collector);
        self.take(found);
    }

    /// Takes in those that are kept here, are in the watched folders, or were given. True if there is news.
    pub fn look(&mut self) -> bool {
        self.take(self.looker()())
    }

    /// The first half of that. It needs no markbook, so a distant folder holds up no correction.
    pub fn looker(&self) -> impl FnOnce() -> Found + Send + use<> {
        let collector = self.collector.clone();
        let kept = self.shelf.hand_ins(&self.lesson.id);
        let mut paths = self.folders();
        let given = self.given.clone();
        move || {
            let mut collector = collector.lock().unwrap_or_else(PoisonError::into_inner);
            // A copy that has been harmed is made again from its original.
            collector.look(&kept);
            let is_awaited = |it: &Path| !it.exists() && it.parent().is_some_and(Path::is_dir);
            paths.retain(|folder| !is_awaited(folder));
            let paths = paths.iter().chain(&given);
            let left_out = paths.flat_map(|path| collector.look(path)).collect();
            collector.found(left_out)
        }
    }

    /// The second half.
    pub fn take(&mut self, mut found: Found) -> bool {
        let has_news = !found.fresh.is_empty() || found.left_out != self.found.left_out;
        found.fresh.append(&mut self.found.fresh);
        self.found = found;
        has_news
    }

    /// Has the next look take in a file, or watch a folder from now on.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path)?;
        if !path.is_dir() {
            self.given.push(path);
            return Ok(());
        }
        self.change_notes(|notes| {
            notes.folders.retain(|it| *it != path);
            notes.folders.push(path);
        })
    }

    /// Stops watching a folder. What it has given stays.
    pub fn forget(&mut self, folder: &Path) -> Result<()> {
        self.beside.take_if(|it| it == folder);
        self.change_notes(|notes| notes.folders.retain(|it| it != folder))
    }

    /// Keeps a decision.
    pub fn correct(&mut self, correction: Correction) -> Result<()> {
        if let Correction::Move(_, name) = &correction {
            check_name(name)?;
        }
        self.change_notes(|notes| notes.corrections.apply(correction))
    }

    /// Puts the lesson and a copy of each hand-in so far on the shelf.
    pub fn keep_copies(&mut self) -> Result<()> {
        let is_new_folder = |it: &PathBuf| !self.notes.folders.contains(it);
        let beside = self.beside.clone().filter(is_new_folder);
        if beside.is_some() || !self.shelf.has(&self.lesson.id) {
            self.change_notes(|notes| notes.folders.extend(beside))?;
        }
        let folder = self.shelf.hand_ins(&self.lesson.id);
        while let Some((hash, bytes)) = self.found.fresh.last() {
            let file = folder
                .join(hash)
                .with_extension(FileKind::HandIn.extension());
            if std::fs::read(&file).ok().as_ref() != Some(bytes) {
                write_cache(&file, bytes)?;
            }
            self.found.fresh.pop();
        }
        Ok(())
    }

    /// Marks what has been taken in.
    pub fn report(&self) -> Report {
        let works = self.found.works.clone();
        let corrections = &self.notes.corrections;
        Report {
            left_out: self.found.left_out.clone(),
            common_packs: self.notes.common_packs.clone(),
            folders: self.folders(),
            ..Report::new(self.lesson.clone(), &self.keys, works, corrections)
        }
    }

    fn folders(&self) -> Vec<PathBuf> {
        let mut folders = self.notes.folders.clone();
        let beside = self.beside.clone().filter(|it| !folders.contains(it));
        folders.extend(beside);
        folders
    }

    /// They are read first, since a command or another window may have changed them.
    fn change_notes(&mut self, change: impl FnOnce(&mut Shelved)) -> Result<()> {
        let mut notes = self.shelf.notes(&self.lesson)?;
        change(&mut notes);
        self.shelf.add(&self.lesson, None, &notes)?;
        self.notes = notes;
        Ok(())
    }
}
