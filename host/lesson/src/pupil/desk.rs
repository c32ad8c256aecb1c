//! One lesson at one computer: who has done what here, and the next game for a pupil.

use super::keeper::{Keeper, Writer};
use super::outbox::Outbox;
use super::record::Record;
use super::shared::lock;
use crate::envelope::Envelope;
use crate::ids::{now, seed_of};
use crate::lesson::check_name;
use crate::{Destination, Error, Lesson, Result, Seal, SittingId};
use parlour_platform::{Folders, Tasks, content_hash, write_atomic, write_cache};
use parlour_play::{Beginning, Deal};
use parlour_plugin::Runners;
use parlour_protocol::tr;
use parlour_store::{AVATARS, Occupant, Options, PlayId, Source, fold_name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const ENVELOPE: Envelope = Envelope::new(b"PARLOUR-OPENED\0\0", 1, 1);
const ABOUT: &str = "about";
/// The lesson itself, while a try is under way.
const COPY: &str = "lesson";

/// A lesson that is open for pupils.
pub struct Desk {
    /// The lesson.
    pub lesson: Arc<Lesson>,
    /// Its file.
    pub file: PathBuf,
    /// Where its hand-ins go.
    pub destination: Destination,
    /// Whether it was read from this computer's copy, since its file was not there.
    is_copy: bool,
    folder: PathBuf,
    outbox: Outbox,
    /// By folded name, in case the home cannot be written.
    remembered: Arc<Mutex<BTreeMap<String, Record>>>,
}

/// What one pupil has done at this computer.
#[derive(Clone, Debug)]
pub struct Attendance {
    /// The name.
    pub pupil: String,
    /// How many tries they have finished.
    pub tries: u32,
    /// The place of the game that they are at, if a try is under way.
    pub game: Option<usize>,
    /// Their latest hand-in, and the try that it is of.
    pub hand_in: Option<(SittingId, Arc<[u8]>)>,
}

/// A pupil's next game, ready to be played.
pub struct Turn {
    /// Whose it is.
    pub pupil: String,
    /// The try.
    pub sitting: SittingId,
    /// The game's place in the lesson.
    pub part: usize,
    /// They serve it the lesson's content.
    pub runners: Runners,
    /// It keeps the game and hands it in.
    pub keeper: Arc<Keeper>,
    deal: Deal,
    journal: Option<parlour_store::Journal>,
}

/// A lesson that pupils have played here.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recent {
    /// Its title.
    pub title: String,
    /// Where its file was.
    pub file: PathBuf,
    opened: i64,
}

impl Recent {
    /// The latest first.
    pub fn all(folders: &Folders) -> Vec<Self> {
        Self::with_folders(folders)
            .into_iter()
            .map(|it| it.0)
            .collect()
    }

    fn with_folders(folders: &Folders) -> Vec<(Self, PathBuf)> {
        let entries = fs::read_dir(folders.sittings()).into_iter().flatten();
        let read =
            |folder: PathBuf| Some((ENVELOPE.load::<Self>(&folder.join(ABOUT)).ok()?, folder));
        let mut all: Vec<_> = entries
            .flatten()
            .map(|it| it.path())
            .filter_map(read)
            .collect();
        all.sort_by_key(|it| std::cmp::Reverse(it.0.opened));
        all
    }

    /// The copy of the lesson that was last in `file`, if that cannot be reached.
    fn copy_of(file: &Path, folders: &Folders) -> Option<Lesson> {
        let file = std::path::absolute(file).ok().filter(|it| !it.exists())?;
        let mut all = Self::with_folders(folders).into_iter();
        let (_, folder) = all.find(|it| it.0.file == file)?;
        Lesson::read(&folder.join(COPY)).ok()
    }
}

impl Turn {
    /// Where a session starts.
    pub fn beginning(&self) -> Beginning {
        let saver = self.keeper.saver();
        match self.journal.clone() {
            Some(journal) => Beginning::Continued(Box::new(journal), saver),
            None => Beginning::New(PlayId::random(), self.deal.clone(), Some(saver)),
        }
    }
}

impl Desk {
    /// Reads the lesson in `file`, which work that is under way can do without. Its results folder is not touched.
    pub fn open(file: &Path, folders: &Folders, outbox: &Outbox) -> Result<Self> {
        let original = Lesson::read(file);
        let is_copy = original.is_err();
        let lesson = original.or_else(|error| Recent::copy_of(file, folders).ok_or(error));
        let lesson = Arc::new(lesson?);
        let destination = lesson.results.destination(file);
        outbox.reopen(&lesson.id, &destination);
        Ok(Self {
            folder: folders.sittings().join(lesson.id.as_str()),
            file: std::path::absolute(file)?,
            outbox: outbox.clone(),
            remembered: Arc::default(),
            is_copy,
            destination,
            lesson,
        })
    }

    /// Everyone who has begun here, by folded name.
    pub fn attendance(&self) -> BTreeMap<String, Attendance> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut records: Vec<_> = entries.filter_map(|it| Record::read(&it.path())).collect();
        records.extend(lock(&self.remembered).values().cloned());
        records.sort_by_key(|record| record.edition);
        let attendance = records.into_iter().map(|record| Attendance {
            game: record.sitting.map(|_| record.pieces.len()),
            hand_in: (record.hand_in).map(|(id, bytes)| (id, bytes[..].into())),
            pupil: record.pupil,
            tries: record.tries,
        });
        attendance.map(|it| (fold_name(&it.pupil), it)).collect()
    }

    /// Deletes this computer's copy of the lesson, if nobody in its `attendance` has a try under way.
    pub fn tidy(&self, attendance: &BTreeMap<String, Attendance>) {
        if attendance.values().all(|it| it.game.is_none()) {
            let _ = fs::remove_file(self.folder.join(COPY));
        }
    }

    /// Takes up the try that `pupil` has under way, or begins one. Past the lesson's limit, that
    /// needs `is_extra`.
    pub fn sit(
        &self,
        pupil: &str,
        is_extra: bool,
        runners: &Runners,
        tasks: &Tasks,
    ) -> Result<Turn> {
        check_name(pupil)?;
        let folded = fold_name(pupil);
        let folder = self.folder.join(content_hash(folded.as_bytes()));
        let locked = lock_folder(&folder)?;
        let known = Record::read(&folder).into_iter();
        let known = known.chain(lock(&self.remembered).get(&folded).cloned());
        let known = known.max_by_key(|record| record.edition);
        let mut record = known.unwrap_or_else(|| Record::new(pupil.trim()));
        if record.sitting.is_none() && record.tries >= self.lesson.tries && !is_extra {
            return Err(Error(tr!("lesson-cause-no-tries")));
        }
        // The copy must not reopen a test whose file has been taken away. A desk that read the file
        // itself goes on, since the share may only be down.
        if record.sitting.is_none() && self.is_copy && !self.file.exists() {
            return Err(Error(tr!("lesson-cause-gone")));
        }
        let sitting = record.begin().id.clone();
        let part = record.pieces.len();
        let order = seed_of(sitting.as_str()) + part as u64;
        let runners = self.lesson.runners(part, order, runners)?;
        self.note_use();

        let remembered = self.remembered.clone();
        let writer = Writer {
            lesson: self.lesson.clone(),
            destination: self.destination.clone(),
            outbox: self.outbox.clone(),
            remember: Box::new(move |record| drop(lock(&remembered).insert(folded, record))),
            record: record.clone(),
            lock: locked,
            part,
            folder,
        };
        Ok(Turn {
            keeper: Arc::new(Keeper::start(writer, tasks)?),
            deal: self.deal(part, &record),
            pupil: record.pupil,
            journal: record.journal,
            sitting,
            part,
            runners,
        })
    }

    /// Everyone's first try is one deal, and their second another, since the first has shown its secrets.
    fn deal(&self, part: usize, record: &Record) -> Deal {
        let part = &self.lesson.parts[part];
        let face = seed_of(&content_hash(record.pupil.as_bytes())) as usize;
        let pupil = Occupant::Person {
            profile: None,
            name: record.pupil.clone(),
            avatar: AVATARS[face % AVATARS.len()].into(),
        };
        Deal {
            seed: part.seed.wrapping_add(record.tries.into()),
            source: Source::Shared(self.lesson.title.clone()),
            options: part.options.clone(),
            terms: Options::new(),
            seats: [pupil].into_iter().chain(part.others.clone()).collect(),
            tutorial: false,
            is_seated: true,
            is_sealed: part.seal == Seal::Sealed,
            practice: Vec::new(),
        }
    }

    fn note_use(&self) {
        let recent = Recent {
            title: self.lesson.title.clone(),
            file: self.file.clone(),
            opened: now(),
        };
        if let Ok(bytes) = ENVELOPE.pack(&recent, &[]) {
            let _ = write_cache(&self.folder.join(ABOUT), &bytes);
        }
        let copy = self.folder.join(COPY);
        if !copy.exists() {
            let _ = write_atomic(&copy, self.lesson.bytes());
        }
    }
}

/// Where no lock can be made, nothing can be kept either, and play goes on without one.
fn lock_folder(folder: &Path) -> Result<Option<File>> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    match file.as_ref().map(File::try_lock) {
        Ok(Err(TryLockError::WouldBlock)) => Err(Error(tr!("cause-in-use"))),
        _ => Ok(file.ok()),
    }
}
