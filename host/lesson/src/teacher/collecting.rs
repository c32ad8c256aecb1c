//! Finds a lesson's hand-ins among files and folders.
//!
//! It is asked again and again, since a shared drive tells nobody of changes. A file is read only when
//! it is new or has changed.

use crate::envelope::{FileKind, claims_checksum};
use crate::{Error, Lesson, Result, Work};
use age::pq::Identity;
use parlour_import::is_litter;
use parlour_platform::{FileId, content_hash};
use parlour_protocol::tr;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// How many folders down, and among how many files, hand-ins are looked for.
const MAX_DEPTH: usize = 5;
const MAX_FILES: usize = 20_000;

pub(crate) struct Collector {
    lesson: Arc<Lesson>,
    identity: Option<Identity>,
    /// What came of reading each.
    files: HashMap<PathBuf, (FileId, Result<()>)>,
    /// By the hash of the file. One stays when its file goes.
    works: BTreeMap<String, Arc<Work>>,
    /// The files of those that have come since they were last taken.
    fresh: Vec<(String, Vec<u8>)>,
}

/// What a look has found.
#[derive(Default)]
pub struct Found {
    /// Each try once.
    pub(crate) works: Vec<Arc<Work>>,
    pub(crate) left_out: Vec<(PathBuf, Error)>,
    /// The files of the hand-ins that are new, by their hashes.
    pub(crate) fresh: Vec<(String, Vec<u8>)>,
}

impl Collector {
    pub fn new(lesson: Arc<Lesson>, identity: Option<Identity>) -> Self {
        Self {
            lesson,
            identity,
            files: HashMap::new(),
            works: BTreeMap::new(),
            fresh: Vec::new(),
        }
    }

    /// Takes in a file or a folder, and gives what it leaves out.
    pub fn look(&mut self, root: &Path) -> Vec<(PathBuf, Error)> {
        let mut left_out = Vec::new();
        let is_wanted = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(is_litter(&name) || name.starts_with('.'))
        };
        let walk = WalkDir::new(root).max_depth(MAX_DEPTH).sort_by_file_name();
        for (count, entry) in walk.into_iter().filter_entry(is_wanted).enumerate() {
            match entry {
                _ if count == MAX_FILES => {
                    let cause = tr!("lesson-cause-files", most = MAX_FILES);
                    left_out.push((root.into(), Error(cause)));
                    break;
                }
                Ok(entry) if entry.path().is_dir() => {}
                Ok(entry) => {
                    let refusal = self.take(entry.path()).err();
                    left_out.extend(refusal.map(|error| (entry.into_path(), error)));
                }
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    left_out.push((path, std::io::Error::from(error).into()));
                }
            }
        }
        left_out
    }

    /// What it has, with what its latest looks have `left_out`.
    pub fn found(&mut self, mut left_out: Vec<(PathBuf, Error)>) -> Found {
        left_out.sort_by(|a, b| a.0.cmp(&b.0));
        left_out.dedup();
        // Of one try, the hand-in with the most games stands. After a kill a game can end twice, and
        // the first ending counts.
        let mut works: Vec<_> = self.works.values().cloned().collect();
        works.sort_by_cached_key(|work| {
            let ended = work.results.last().map(|it| it.ended);
            (
                work.id.clone(),
                std::cmp::Reverse(work.results.len()),
                ended,
            )
        });
        works.dedup_by(|later, first| later.id == first.id);
        Found {
            works,
            left_out,
            fresh: std::mem::take(&mut self.fresh),
        }
    }

    fn take(&mut self, path: &Path) -> Result<()> {
        let identity = FileId::of(path)?;
        if let Some((_, known)) = self.files.get(path).filter(|it| it.0 == identity) {
            return known.clone();
        }
        let read = match FileKind::HandIn.envelope().read(path) {
            Ok(file) => self.read(file),
            Err(_) if claims_checksum(path, self.lesson.id.as_str()) => Ok(()),
            Err(_) if FileKind::of(path) == Some(FileKind::Lesson) => {
                Err(Error(tr!("lesson-cause-other-lesson")))
            }
            // It may only be locked for now, and to try again costs a few bytes.
            Err(error) => return Err(error),
        };
        self.files.insert(path.into(), (identity, read.clone()));
        read
    }

    fn read(&mut self, file: Vec<u8>) -> Result<()> {
        let hash = content_hash(&file);
        if !self.works.contains_key(&hash) {
            let work = Work::read(&file, &self.lesson, self.identity.as_ref())?;
            self.works.insert(hash.clone(), Arc::new(work));
            self.fresh.push((hash, file));
        }
        Ok(())
    }
}
