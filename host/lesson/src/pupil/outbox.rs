//! The hand-ins that have yet to reach their folders. They wait on disk, and outlast the program.

use super::shared::lock;
use crate::envelope::Envelope;
use crate::ids::now;
use crate::results_folder::holds;
use crate::{Destination, Error, FileKind, LessonId, Result, SittingId};
use parlour_content::io_text;
use parlour_platform::{Folders, write_atomic};
use parlour_protocol::{Text, tr};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once};

const ENVELOPE: Envelope = Envelope::new(b"PARLOUR-OUTBOX\0\0", 1, 9);
/// One that has waited for so many milliseconds is tried only when its lesson is opened.
const STALE: i64 = 30 * 24 * 60 * 60 * 1000;

/// How a hand-in stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    /// It has not been tried yet.
    Sending,
    /// It is in its folder.
    Delivered,
    /// Why the last try failed.
    Failed(Text),
}

/// A hand-in with its address.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parcel {
    /// Whose it is.
    pub pupil: String,
    /// Where it is to go. The pupil has agreed to that.
    pub destination: Destination,
    /// A later hand-in of the same try takes its place.
    pub sitting: SittingId,
    pub(super) lesson: LessonId,
    pub(super) posted: i64,
    /// Where it was first meant to go, if the lesson has since been opened somewhere else.
    pub(super) first: Option<Destination>,
    /// It has arrived at that other place, and now only tries the first too.
    pub(super) is_spare: bool,
    /// The hand-in file.
    #[serde(skip)]
    pub bytes: Arc<[u8]>,
}

/// Clones share what they hold. The methods that only look never wait for a disk.
#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    loading: Once,
    /// Held while the folder is changed.
    filing: Mutex<()>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    parcels: BTreeMap<SittingId, (Parcel, Delivery)>,
    has_news: bool,
}

impl Outbox {
    /// It reads nothing yet.
    pub fn new(folders: &Folders) -> Self {
        Self(Arc::new(Shared {
            folder: folders.sittings().join("outbox"),
            loading: Once::new(),
            filing: Mutex::default(),
            state: Mutex::default(),
        }))
    }

    /// Whether anything has been posted or addressed anew since the last call.
    pub fn take_news(&self) -> bool {
        std::mem::take(&mut lock(&self.0.state).has_news)
    }

    /// The hand-in of this try, if it has passed through since the program began.
    pub fn find(&self, sitting: &SittingId) -> Option<(Parcel, Delivery)> {
        lock(&self.0.state).parcels.get(sitting).cloned()
    }

    /// Those of a lesson that are not in their folder, the oldest first.
    pub fn waiting(&self, lesson: &LessonId) -> Vec<(Parcel, Delivery)> {
        let mut waiting = self.undelivered();
        waiting.retain(|(parcel, _)| parcel.lesson == *lesson && !parcel.is_spare);
        waiting
    }

    /// Tries each that waits, the latest first, for as long as its folder takes to answer. True if any fails.
    pub fn deliver(&self) -> bool {
        self.load();
        let mut has_failed = false;
        for (parcel, _) in self.undelivered().into_iter().rev() {
            if now().saturating_sub(parcel.posted) > STALE {
                continue;
            }
            let delivery = match parcel.destination.deliver(&parcel.bytes) {
                Ok(()) => Delivery::Delivered,
                Err(error) => Delivery::Failed(io_text(&error)),
            };
            has_failed |= delivery != Delivery::Delivered;
            match parcel
                .first
                .clone()
                .filter(|_| delivery == Delivery::Delivered)
            {
                Some(destination) if self.is_current(&parcel) => self.post(Parcel {
                    destination,
                    first: None,
                    is_spare: true,
                    ..parcel
                }),
                _ => self.settle(&parcel, delivery),
            }
        }
        has_failed
    }

    /// Where the home cannot be written, it waits in memory alone.
    pub(super) fn post(&self, parcel: Parcel) {
        self.load();
        let _filing = lock(&self.0.filing);
        if let Ok(file) = ENVELOPE.pack(&parcel, &[&parcel.bytes]) {
            let _ = write_atomic(&self.0.folder.join(parcel.sitting.as_str()), &file);
        }
        let mut state = lock(&self.0.state);
        let sitting = parcel.sitting.clone();
        state.parcels.insert(sitting, (parcel, Delivery::Sending));
        state.has_news = true;
    }

    /// The lesson has been opened again: under another drive letter, or from somebody's own copy.
    pub(super) fn reopen(&self, lesson: &LessonId, destination: &Destination) {
        self.load();
        for (mut parcel, _) in self.waiting(lesson) {
            if !destination.is_outside() {
                let earlier = std::mem::replace(&mut parcel.destination, destination.clone());
                parcel.first = parcel
                    .first
                    .or(Some(earlier))
                    .filter(|it| it != destination);
            }
            parcel.posted = now();
            self.post(parcel);
        }
    }

    fn undelivered(&self) -> Vec<(Parcel, Delivery)> {
        let state = lock(&self.0.state);
        let all = state.parcels.values();
        let mut waiting: Vec<_> = all
            .filter(|it| it.1 != Delivery::Delivered)
            .cloned()
            .collect();
        waiting.sort_by_key(|(parcel, _)| parcel.posted);
        waiting
    }

    /// False if a later hand-in of its try has taken its place.
    fn is_current(&self, parcel: &Parcel) -> bool {
        let known = self.find(&parcel.sitting);
        known.is_some_and(|(known, _)| Arc::ptr_eq(&known.bytes, &parcel.bytes))
    }

    fn settle(&self, parcel: &Parcel, delivery: Delivery) {
        let _filing = lock(&self.0.filing);
        if !self.is_current(parcel) {
            return;
        }
        if delivery == Delivery::Delivered {
            let _ = fs::remove_file(self.0.folder.join(parcel.sitting.as_str()));
        }
        if let Some(entry) = lock(&self.0.state).parcels.get_mut(&parcel.sitting) {
            entry.1 = delivery;
        }
    }

    fn load(&self) {
        let read = |entry: fs::DirEntry| {
            let file = ENVELOPE.read(&entry.path()).ok()?;
            let opened = ENVELOPE.open::<Parcel>(&file).ok()?;
            let parcel = Parcel {
                bytes: opened.attached.into(),
                ..opened.fields
            };
            // Any other is a write that was cut short.
            let is_filed = entry.file_name() == parcel.sitting.as_str();
            is_filed.then(|| (parcel.sitting.clone(), (parcel, Delivery::Sending)))
        };
        self.0.loading.call_once(|| {
            let entries = fs::read_dir(&self.0.folder).into_iter().flatten().flatten();
            let parcels: Vec<_> = entries.filter_map(read).collect();
            lock(&self.0.state).parcels.extend(parcels);
        });
    }
}

/// Writes a hand-in where a pupil says, under a hand-in's ending and over nothing. Gives its path.
pub fn save_hand_in(hand_in: &[u8], path: &Path) -> Result<PathBuf> {
    let path = match FileKind::named(path) {
        Some(FileKind::HandIn) => path.to_owned(),
        _ => path.with_added_extension(FileKind::HandIn.extension()),
    };
    match path.symlink_metadata() {
        Ok(_) if holds(&path, hand_in) => {}
        Ok(_) => return Err(Error(tr!("lesson-cause-exists"))),
        Err(_) => write_atomic(&path, hand_in)?,
    }
    Ok(path)
}
