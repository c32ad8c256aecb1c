//! The index of quiz packs. Titles and counts come from the decoder, and are cached by file identity.

use crate::copies::{self, Original};
use crate::layers::{Entry, Layers, Origin, entries};
use crate::{Content, PackContents, asides, localised, title_from_name};
use parlour_import::picture::is_picture_name;
use parlour_import::quiz::{Columns, Format, READING_ENDING, downloaded_picture};
use parlour_import::{Cause, Error, category, paths};
use parlour_platform::{FileId, content_hash, read_checked, write_checked};
use parlour_protocol::quiz::Kind;
use parlour_protocol::{PackId, Text};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// A file with one of these endings is expected to be a quiz, wherever it lies.
const ENDINGS: [&str; 12] = [
    "aiken", "csv", "gift", "json", "markdown", "md", "rhai", "toml", "tsv", "txt", "xlsx", "xml",
];

/// Changes whenever the same file may read differently, so that no cached summary outlives its reader.
pub(crate) const READERS: u32 = 6;

/// How many faults of each kind the index keeps for one pack.
const MAX_FAULTS: usize = 50;

/// A quiz pack as set-up and the Content screen list it.
#[derive(Clone, Debug)]
pub struct Pack {
    /// The file's name without its ending, after `folder/` if it is in one. It holds no comma.
    pub id: PackId,
    /// The file.
    pub path: PathBuf,
    /// Whose it is.
    pub origin: Origin,
    /// The imported file whose place it has taken, if it is an edited copy.
    pub original: Option<Original>,
    /// From the file, or else its name.
    pub title: Text,
    /// A sentence about it, or nothing.
    pub description: Text,
    /// Subjects, such as `programming`.
    pub tags: Vec<String>,
    /// How many questions it has; `None` for a script.
    pub count: Option<usize>,
    /// How many of them are of each kind.
    pub kinds: BTreeMap<Kind, usize>,
    /// How many a game can ask if it names no kinds.
    pub basic_count: usize,
    /// Whether any of them has a picture.
    pub is_illustrated: bool,
    /// The first faults that cost a question each.
    pub skipped: Vec<Error>,
    /// The first faults that cost none.
    pub warnings: Vec<Error>,
    /// The addresses of its pictures that are on the web and not downloaded.
    pub web_pictures: Vec<String>,
    /// Why it cannot be played, if it cannot.
    pub unusable: Option<Error>,
}

/// The files that share an id, the one that wins first.
pub(crate) struct PackFiles {
    pub id: PackId,
    pub files: Vec<(Origin, PathBuf)>,
}

/// A file that may be a pack.
struct Candidate {
    /// Its id, and the one for when that is taken.
    ids: [String; 2],
    origin: Origin,
    file: Entry,
    /// Whether its place or its ending says that it is a quiz, so that any fault is worth showing.
    is_expected: bool,
    is_aside: bool,
}

impl Content {
    /// Every pack, the bundled first. A broken one is listed too, followed by any that it would have
    /// replaced. It blocks while new or changed files are read.
    pub fn packs(&self) -> Vec<Pack> {
        let mut packs = Vec::new();
        for PackFiles { id, files } in self.pack_files() {
            for (origin, path) in files {
                let summary = self.summary(&path);
                let usable = summary.why_empty.is_none();
                packs.push(Pack {
                    id: id.clone(),
                    title: summary.title.as_ref().map_or_else(
                        || title_from_name(&copies::known_as(&path)).into(),
                        localised,
                    ),
                    original: Original::of(&path),
                    description: summary
                        .description
                        .as_ref()
                        .map(localised)
                        .unwrap_or_default(),
                    tags: summary.tags,
                    count: summary.count,
                    kinds: summary.kinds,
                    basic_count: summary.basic_count,
                    is_illustrated: summary.is_illustrated,
                    skipped: summary.skipped,
                    warnings: summary.warnings,
                    web_pictures: summary.web_pictures,
                    unusable: summary.why_empty,
                    origin,
                    path,
                });
                if usable {
                    break;
                }
            }
        }
        packs
    }

    /// The ids of the packs that other computers have too, if perhaps not as they are edited here.
    pub fn common_packs(&self) -> HashSet<PackId> {
        let is_common = |pack: &PackFiles| pack.files.iter().any(|it| it.0 != Origin::User);
        let common = self.pack_files().into_iter().filter(is_common);
        common.map(|pack| pack.id).collect()
    }

    /// Each id's files. It blocks while those that may be something else are read.
    pub(crate) fn pack_files(&self) -> Vec<PackFiles> {
        let mut candidates = self.layers.candidates();
        // No other file takes an id that a save or a challenge code may hold.
        candidates.sort_by_key(|candidate| !candidate.is_expected);
        let mut packs = Vec::new();
        let mut passed_over = HashSet::new();
        for candidate in candidates {
            if !self.is_pack(&candidate) {
                if !candidate.is_expected {
                    continue;
                }
                passed_over.insert(candidate.file.path.clone());
            }
            add(
                &mut packs,
                candidate.ids,
                candidate.origin,
                candidate.file.path,
            );
        }
        packs.retain_mut(|pack| {
            pack.files.retain(|(_, path)| !passed_over.contains(path));
            !pack.files.is_empty()
        });
        packs
    }

    fn is_pack(&self, candidate: &Candidate) -> bool {
        let Entry { name, path, .. } = &candidate.file;
        if candidate.is_expected && !candidate.is_aside {
            return true;
        }
        if !paths::head(path).is_ok_and(|head| asides::may_be_a_quiz(&head)) {
            return false;
        }
        let summary = self.summary(path);
        match candidate.is_aside && !Columns::file_beside(path).is_file() {
            true => asides::is_convincing(&summary),
            false => asides::is_meant_as_a_quiz(name, &summary),
        }
    }

    fn summary(&self, path: &Path) -> PackContents {
        self.noted_summary(path).unwrap_or_else(refused)
    }

    fn noted_summary(&self, path: &Path) -> Result<PackContents, Error> {
        let note = self
            .cache
            .join("packs")
            .join(content_hash(path.as_os_str().as_encoded_bytes()));
        let reader = format!("{} {READERS}", env!("CARGO_PKG_VERSION"));
        let identity = (
            reader,
            FileId::of(path)?,
            FileId::of(&Columns::file_beside(path)).ok(),
        );
        let noted = read_checked(&note).and_then(|bytes| {
            rmp_serde::from_slice::<((String, FileId, Option<FileId>), _)>(&bytes).ok()
        });
        if let Some((_, summary)) = noted.filter(|(known, _)| *known == identity)
            && !has_new_download(path, &summary)
        {
            return Ok(summary);
        }
        let mut summary = match self.decoder.pack(path, 0) {
            // These may pass, with no change to the file.
            Err(error) if matches!(error.cause, Cause::Other | Cause::Unreadable) => {
                return Err(error);
            }
            read => read.unwrap_or_else(refused),
        };
        let may_heal = may_heal(path, &summary);
        // One is enough to tell that it has any.
        summary.pictures.truncate(1);
        summary.skipped.truncate(MAX_FAULTS);
        summary.warnings.truncate(MAX_FAULTS);
        if let (false, Ok(bytes)) = (may_heal, rmp_serde::to_vec_named(&(&identity, &summary))) {
            let _ = write_checked(&note, &bytes);
        }
        Ok(summary)
    }
}

/// Whether a missing picture may yet arrive, with no change to the pack itself.
fn may_heal(path: &Path, summary: &PackContents) -> bool {
    let packaged = [Format::Anki, Format::H5p, Format::Qti];
    let holds_its_own = packaged.iter().any(|it| it.name() == summary.format)
        && paths::head(path).is_ok_and(|head| head.starts_with(b"PK"));
    let faults = summary.skipped.iter().chain(&summary.warnings);
    let mut faults = faults.chain(&summary.why_empty);
    !holds_its_own && faults.any(|fault| matches!(fault.cause, Cause::Missing | Cause::Media))
}

fn has_new_download(path: &Path, summary: &PackContents) -> bool {
    let mut addresses = summary.web_pictures.iter();
    addresses.any(|address| path.with_file_name(downloaded_picture(address)).exists())
}

fn refused(error: Error) -> PackContents {
    PackContents {
        why_empty: Some(error),
        ..PackContents::default()
    }
}

impl Layers {
    fn candidates(&self) -> Vec<Candidate> {
        let shelved = self.shelved("quizzes").into_iter();
        let shelved = shelved.map(|(origin, entry)| (origin, entry, true));
        let strays = self.strays().map(|entry| (Origin::User, entry, false));
        let mut candidates = Vec::new();
        for (origin, entry, is_shelved) in shelved.chain(strays) {
            let is_on_the_shelf = is_shelved && !entry.is_folder;
            let may_be_an_album = !is_shelved && entry.is_folder;
            let (prefix, mut files) = match entry.is_folder {
                true => (format!("{}/", entry.name), entries(&entry.path)),
                false => (String::new(), vec![entry]),
            };
            files.retain(|file| !file.is_folder);
            let in_album = may_be_an_album && asides::is_album(files.iter().map(|it| &*it.name));
            for file in files.into_iter().filter(|file| !has_another_use(file)) {
                let name = copies::name_known_as(&file.name);
                let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
                let has_ending = ENDINGS.iter().any(|ending| file.stem_if(ending).is_some());
                candidates.push(Candidate {
                    ids: [stem, name].map(|name| format!("{prefix}{name}").replace(',', "_")),
                    origin,
                    is_expected: is_on_the_shelf || has_ending,
                    is_aside: !is_on_the_shelf && asides::is_aside(&file.name, in_album),
                    file,
                });
            }
        }
        let paths = candidates.iter().map(|it| &it.file.path);
        let replaced: HashSet<_> = paths
            .filter_map(|it| Some(Original::of(it)?.path))
            .collect();
        candidates.retain(|it| !replaced.contains(&it.file.path));
        candidates
    }
}

fn has_another_use(file: &Entry) -> bool {
    file.stem_if(READING_ENDING).is_some()
        || is_picture_name(&file.name)
        || file.name.eq_ignore_ascii_case(category::FILE_NAME)
}

/// A file replaces a lower layer's of the same name. Beside any other with its stem, it keeps its ending.
fn add(packs: &mut Vec<PackFiles>, ids: [String; 2], origin: Origin, path: PathBuf) {
    let [stem, name] = ids;
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    for id in [stem, name.clone()].into_iter().chain(numbered) {
        let folded = id.to_lowercase();
        match packs
            .iter_mut()
            .find(|pack| pack.id.to_lowercase() == folded)
        {
            None => {
                return packs.push(PackFiles {
                    id: id.into(),
                    files: vec![(origin, path)],
                });
            }
            Some(pack)
                if pack.files[0].0 < origin
                    && pack.files[0].1.extension() == copies::known_as(&path).extension() =>
            {
                return pack.files.insert(0, (origin, path));
            }
            Some(_) => {}
        }
    }
}
