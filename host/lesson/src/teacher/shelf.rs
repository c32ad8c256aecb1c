//! The teacher's folder of lessons, which a backup holds.
//!
//! Each has a folder with a copy of its file, any key, notes, and copies of its hand-ins. So the marks
//! outlast whatever pupils do to a shared drive.

use super::corrections::Corrections;
use super::key::Key;
use crate::envelope::{Envelope, FileKind};
use crate::ids::now;
use crate::{Error, Lesson, LessonId, Result};
use parlour_platform::{Folders, write_atomic};
use parlour_protocol::{Text, tr};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const NOTES: Envelope = Envelope::new(b"PARLOUR-NOTES\0\0\0", 1, 8);

/// The lessons that were made or marked here.
#[derive(Clone, Debug)]
pub struct Shelf(PathBuf);

/// What is noted of one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    /// Its identity.
    pub id: LessonId,
    /// Its title.
    pub title: String,
    /// Its class list, which the next lesson starts from.
    pub class: Vec<String>,
    /// Whether it has a key.
    pub is_sealed: bool,
    added: i64,
    /// For each game, the titles of the packs that every computer has.
    pub(crate) common_packs: Vec<Vec<Text>>,
    /// Where its report looks for hand-ins.
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) corrections: Corrections,
}

/// The fields of a key's file. One for a colleague has the lesson attached.
#[derive(Serialize, Deserialize)]
struct KeyFields {
    key: Key,
    corrections: Corrections,
}

impl Shelved {
    pub(crate) fn new(lesson: &Lesson) -> Self {
        Self {
            id: lesson.id.clone(),
            title: lesson.title.clone(),
            class: lesson.class.clone(),
            is_sealed: lesson.is_sealed(),
            added: now(),
            common_packs: Vec::new(),
            folders: Vec::new(),
            corrections: Corrections::default(),
        }
    }

    /// The local day on which it came here.
    pub fn day(&self) -> jiff::civil::Date {
        let time = jiff::Timestamp::from_millisecond(self.added).unwrap_or_default();
        jiff::tz::TimeZone::system().to_datetime(time).date()
    }
}

impl Shelf {
    /// That of a home.
    pub fn new(folders: &Folders) -> Self {
        Self(folders.lessons())
    }

    /// The latest first.
    pub fn list(&self) -> Vec<Shelved> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let read = |entry: fs::DirEntry| NOTES.load::<Shelved>(&entry.path().join("notes")).ok();
        let mut all: Vec<_> = entries.filter_map(read).collect();
        all.sort_by_key(|it| std::cmp::Reverse(it.added));
        all
    }

    /// Whether the lesson is here.
    pub fn has(&self, id: &LessonId) -> bool {
        self.file(id, "lesson").is_file()
    }

    /// The copy of a lesson.
    pub fn lesson(&self, id: &LessonId) -> Result<Lesson> {
        match self.has(id) {
            true => Lesson::read(&self.file(id, "lesson")),
            false => Err(Error(tr!("lesson-cause-not-here"))),
        }
    }

    /// Deletes all that is kept of a lesson.
    pub fn remove(&self, id: &LessonId) -> Result<()> {
        Ok(fs::remove_dir_all(self.0.join(id.as_str()))?)
    }

    /// Writes what a colleague needs to mark a sealed lesson, with the corrections so far.
    pub fn export_key(&self, lesson: &Lesson, to: &Path) -> Result<()> {
        if !lesson.is_sealed() {
            return Err(Error(tr!("lesson-cause-not-sealed")));
        }
        let fields = KeyFields {
            key: self.key(&lesson.id)?,
            corrections: self.notes(lesson)?.corrections,
        };
        let bytes = FileKind::Key.envelope().pack(&fields, &[lesson.bytes()])?;
        Ok(write_atomic(to, &bytes)?)
    }

    /// Takes in such a file, and gives its lesson.
    pub fn import_key(&self, file: &Path) -> Result<Lesson> {
        let bytes = FileKind::Key.envelope().read(file)?;
        let opened = FileKind::Key.envelope().open::<KeyFields>(&bytes)?;
        let KeyFields { key, corrections } = opened.fields;
        let lesson = Lesson::from_bytes(opened.attached.into())?;
        key.identity_for(&lesson)?;
        // Anyone who has the lesson's secret could send other answers with it.
        let key = self.key(&lesson.id).unwrap_or(key);
        let mut notes = self.notes(&lesson)?;
        notes.corrections.merge(corrections);
        self.add(&lesson, Some(key), &notes)?;
        Ok(lesson)
    }

    pub(crate) fn add(&self, lesson: &Lesson, key: Option<Key>, notes: &Shelved) -> Result<()> {
        if let Some(key) = key {
            let fields = KeyFields {
                key,
                corrections: Corrections::default(),
            };
            let bytes = FileKind::Key.envelope().pack(&fields, &[])?;
            write_atomic(&self.file(&lesson.id, "key"), &bytes)?;
        }
        if !self.has(&lesson.id) {
            write_atomic(&self.file(&lesson.id, "lesson"), lesson.bytes())?;
        }
        let bytes = NOTES.pack(notes, &[])?;
        Ok(write_atomic(&self.file(&lesson.id, "notes"), &bytes)?)
    }

    pub(crate) fn key(&self, id: &LessonId) -> Result<Key> {
        let file = self.file(id, "key");
        match file.exists() {
            true => Ok(FileKind::Key.envelope().load::<KeyFields>(&file)?.key),
            false => Err(Error(tr!("lesson-cause-no-key"))),
        }
    }

    /// Blank ones, if there are none.
    pub(crate) fn notes(&self, lesson: &Lesson) -> Result<Shelved> {
        let file = self.file(&lesson.id, "notes");
        let named = |Error(cause)| {
            let file = file.display().to_string();
            Error(tr!("problem-in-file", file = file, cause = cause))
        };
        match file.exists() {
            true => NOTES.load(&file).map_err(named),
            false => Ok(Shelved::new(lesson)),
        }
    }

    pub(crate) fn hand_ins(&self, id: &LessonId) -> PathBuf {
        self.file(id, "hand-ins")
    }

    fn file(&self, id: &LessonId, name: &str) -> PathBuf {
        self.0.join(id.as_str()).join(name)
    }
}
