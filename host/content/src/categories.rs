//! The index of picture categories. It reads names and `category.toml`, and opens no picture.

use crate::layers::{EDITS, Entry, Layers, Origin, entries};
use crate::listing::Listing;
use crate::packs::READERS;
use crate::picture_file::PictureFile;
use crate::{Content, asides, localised, title_from_name};
use parlour_import::category::{self, Listed};
use parlour_import::picture::{Crop, is_picture_name};
use parlour_import::{Cause, Error, paths};
use parlour_platform::{FileId, content_hash, read_checked, write_checked};
use parlour_protocol::{Text, phrase};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The id of the category made of the pictures that lie directly in `pictures/`.
pub const LOOSE_PICTURES: &str = "my-pictures";

/// How many folders deep files are looked for: in a category, and in whatever is checked or added.
pub(crate) const MAX_DEPTH: usize = 16;

/// The folders of one name, in any case, in all layers.
#[derive(Clone, Debug, Default)]
pub struct Category {
    /// The folder's name in the lowest layer that has it.
    pub id: String,
    /// From `category.toml`, or else the folder's name.
    pub title: Text,
    /// A sentence about it, or nothing.
    pub description: Text,
    /// Its folders, lowest layer first.
    pub folders: Vec<(Origin, PathBuf)>,
    /// The pictures that exist: those listed, in order, then the rest by name.
    pub pictures: Vec<PictureFile>,
    /// Pictures listed by address that have not been downloaded.
    pub downloads: Vec<Listed>,
    /// What is wrong, and in which file.
    pub problems: Vec<(PathBuf, Error)>,
    /// The one among those, if any, that costs a whole `category.toml`.
    pub unreadable: Option<(PathBuf, Error)>,
    /// Whether it has no pictures for now, since such a file may hide or crop some of them.
    pub is_withheld: bool,
    /// The names that have an entry, and neither a file nor an address.
    pub(crate) orphans: Vec<String>,
    /// Its title in the layers under the user's own.
    pub(crate) lower_title: Option<Text>,
    /// The names of the pictures and downloads that are marked as left out.
    pub hidden: Vec<String>,
    /// Those of their files, and of the withheld ones, that are the user's to delete.
    pub(crate) hidden_files: Vec<PathBuf>,
    /// Each `category.toml`, as it was just before it was read.
    pub(crate) versions: Vec<(PathBuf, FileId)>,
}

/// A category's folders, and the loose files that belong to it.
#[derive(Default)]
struct Found {
    id: String,
    folders: Vec<(Origin, PathBuf)>,
    loose: Vec<(Origin, Entry)>,
}

impl Content {
    /// Every category, empty ones too: the bundled first, then by name. It blocks while a new or
    /// changed `category.toml` is read.
    pub fn categories(&self) -> Vec<Category> {
        let found = self.layers.found_categories().into_iter();
        found.map(|found| found.read(self)).collect()
    }

    /// The category called `id`, in any case. No other is read.
    pub fn category(&self, id: &str) -> Option<Category> {
        let id = id.to_lowercase();
        self.layers
            .found_categories()
            .into_iter()
            .find(|found| found.id.to_lowercase() == id)
            .map(|found| found.read(self))
    }

    /// What a `category.toml` says. The decoder reads all but our own, once for each version of it.
    fn description(&self, origin: Origin, path: &Path) -> Result<category::Category, Error> {
        if origin == Origin::Bundled {
            return category::read(path);
        }
        let name = content_hash(path.as_os_str().as_encoded_bytes());
        let note = self.cache.join("categories").join(name);
        let reader = format!("{} {READERS}", env!("CARGO_PKG_VERSION"));
        let identity = (reader, FileId::of(path)?);
        let noted = read_checked(&note)
            .and_then(|bytes| rmp_serde::from_slice::<((String, FileId), _)>(&bytes).ok());
        if let Some((_, said)) = noted.filter(|(known, _)| *known == identity) {
            return said;
        }
        let said = self.decoder.category(path);
        // These may pass, with no change to the file.
        let may_pass = |error: &Error| matches!(error.cause, Cause::Other | Cause::Unreadable);
        if !said.as_ref().is_err_and(may_pass)
            && let Ok(bytes) = rmp_serde::to_vec_named(&(&identity, &said))
        {
            let _ = write_checked(&note, &bytes);
        }
        said
    }
}

impl Layers {
    fn found_categories(&self) -> Vec<Found> {
        let mut all = Vec::<Found>::new();
        let strays = self
            .strays()
            .filter(|entry| !entry.is_folder || is_album(&entry.path));
        for (origin, entry) in self
            .shelved("pictures")
            .into_iter()
            .chain(strays.map(|entry| (Origin::User, entry)))
            .chain(self.shelved(EDITS))
        {
            if !entry.is_folder && !is_picture_name(&entry.name) {
                continue;
            }
            let id = if entry.is_folder {
                &entry.name
            } else {
                LOOSE_PICTURES
            };
            let folded = id.to_lowercase();
            let index = all
                .iter()
                .position(|found| found.id.to_lowercase() == folded)
                .unwrap_or_else(|| {
                    all.push(Found {
                        id: id.to_owned(),
                        ..Found::default()
                    });
                    all.len() - 1
                });
            if entry.is_folder {
                all[index].folders.push((origin, entry.path));
            } else {
                all[index].loose.push((origin, entry));
            }
        }
        all
    }
}

/// Pictures by their lower-case name, so that a later layer's replaces an earlier one's.
type Files = BTreeMap<String, PictureFile>;

impl Found {
    fn read(self, content: &Content) -> Category {
        let title = match self.id.as_str() {
            LOOSE_PICTURES => Text::message("content-loose-pictures").or("My pictures"),
            id => id.into(),
        };
        let mut category = Category {
            id: self.id,
            title,
            ..Category::default()
        };
        let mut files = Files::new();
        let mut listing = Listing::default();
        for (origin, folder) in &self.folders {
            let inside = entries(folder);
            if let Some(entry) = inside
                .iter()
                .find(|entry| entry.name.eq_ignore_ascii_case(category::FILE_NAME))
            {
                let version = FileId::of(&entry.path).ok();
                category
                    .versions
                    .extend(version.map(|it| (entry.path.clone(), it)));
                let said = content.description(*origin, &entry.path);
                let is_own = *origin == Origin::User
                    && self.folders.last().is_some_and(|last| last.1 == *folder)
                    && !content.layers.is_behind_link(folder);
                for listed in category.describe(&entry.path, said) {
                    listing.add(&entry.path, listed, !is_own);
                }
                if !is_own {
                    category.lower_title = Some(category.title.clone());
                }
            }
            let is_stray = folder.parent() == Some(content.layers.user());
            let spares_quizzes = is_stray && !has_pictures(&inside);
            let mut walk = Walk::new(*origin, folder, spares_quizzes, &mut files);
            walk.collect(inside, "");
            category.problems.append(&mut walk.too_deep);
        }
        for (origin, entry) in self.loose {
            add(origin, entry, "", &mut files);
        }

        mark_deletable(&mut files, &content.layers);
        category.arrange(files, listing);
        if category.is_withheld {
            category.withhold();
        }
        category.folders = self.folders;
        category
    }
}

fn mark_deletable(files: &mut Files, layers: &Layers) {
    let mut linked = BTreeMap::new();
    for file in files.values_mut().filter(|it| it.origin == Origin::User) {
        let folder = file.path.parent().unwrap_or(&file.path);
        let is_linked = linked.entry(folder.as_os_str().to_owned());
        file.is_deletable = !*is_linked.or_insert_with(|| layers.is_behind_link(folder));
    }
}

impl Category {
    /// The lowest layer that has any of it.
    pub fn origin(&self) -> Origin {
        let folders = self.folders.iter().map(|folder| folder.0);
        let pictures = self.pictures.iter().map(|picture| picture.origin);
        folders.chain(pictures).min().unwrap_or(Origin::User)
    }

    /// The picture whose path within the category is `name`.
    pub fn picture(&self, name: &str) -> Option<&PictureFile> {
        self.pictures.iter().find(|picture| picture.name == name)
    }

    /// Lays one `category.toml` over what the lower layers said, and gives its entries.
    fn describe(&mut self, path: &Path, said: Result<category::Category, Error>) -> Vec<Listed> {
        let said = said.unwrap_or_else(|error| {
            if !self.is_withheld {
                self.unreadable = Some((path.to_owned(), error.clone()));
                self.is_withheld = category::may_conceal(path);
            }
            category::Category {
                skipped: vec![error],
                ..Default::default()
            }
        });
        let skipped = said.skipped.into_iter();
        self.problems
            .extend(skipped.map(|error| (path.to_owned(), error)));
        if let Some(title) = said
            .title
            .as_ref()
            .map(localised)
            .filter(|it| !it.is_empty())
        {
            self.title = title;
        }
        if let Some(description) = &said.description {
            self.description = localised(description);
        }
        said.pictures
    }

    fn withhold(&mut self) {
        let own = self.pictures.drain(..).filter(|it| it.is_deletable);
        self.hidden_files.extend(own.map(|it| it.path));
        self.downloads.clear();
        let reason = phrase!(
            "album-withheld",
            "this file hides or crops pictures, so games get none from its category until it is mended"
        );
        let file = self.unreadable.as_ref().map(|it| it.0.clone());
        self.problems
            .extend(file.map(|it| (it, Error::worded(Cause::Other, reason))));
    }

    /// Puts the listed pictures first, and gives each what is said of it.
    fn arrange(&mut self, mut files: Files, listing: Listing) {
        for entry in listing.entries {
            let key = entry.listed.file.to_lowercase();
            let listed = &entry.listed;
            match files.remove(&key) {
                None if listed.remote.is_none() && listed.by_name => {
                    self.orphans.push(entry.listed.file);
                }
                file if listed.hidden == Some(true) => {
                    self.hidden.push(entry.listed.file);
                    let own = file.filter(|file| file.is_deletable);
                    self.hidden_files.extend(own.map(|file| file.path));
                }
                Some(file) if listed.by_name => drop(files.insert(key, entry.describe(file))),
                Some(file) => self.pictures.push(entry.describe(file)),
                None if listed.remote.is_some() => self.downloads.push(entry.listed),
                None => {
                    self.orphans.push(entry.listed.file.clone());
                    let missing = Error::new(Cause::Missing, entry.listed.file);
                    self.problems.push((entry.source, missing));
                }
            }
        }
        self.pictures.extend(files.into_values());
    }
}

/// Whether a folder at the top of the content is one of pictures.
fn is_album(folder: &Path) -> bool {
    let inside = entries(folder);
    if has_pictures(&inside) {
        return true;
    }
    let mut files = Files::new();
    Walk::new(Origin::User, folder, true, &mut files).collect(inside, "");
    !files.is_empty()
}

fn has_pictures(inside: &[Entry]) -> bool {
    let mut files = inside.iter().filter(|it| !it.is_folder);
    files.any(|it| is_picture_name(&it.name))
}

fn is_no_quiz(entry: &Entry) -> bool {
    entry.is_folder
        || is_picture_name(&entry.name)
        || entry.name.eq_ignore_ascii_case(category::FILE_NAME)
        || asides::is_aside(&entry.name, false)
        || paths::head(&entry.path).is_ok_and(|head| !asides::may_be_a_quiz(&head))
}

/// Finds the pictures in a category's folder and below it.
struct Walk<'a> {
    origin: Origin,
    /// Whether to pass over each folder that may hold a quiz, since its pictures may be that quiz's.
    spares_quizzes: bool,
    files: &'a mut Files,
    /// The folders that are being read, outermost first. A link may lead back to one.
    open: Vec<PathBuf>,
    too_deep: Vec<(PathBuf, Error)>,
}

impl<'a> Walk<'a> {
    fn new(origin: Origin, folder: &Path, spares_quizzes: bool, files: &'a mut Files) -> Self {
        Self {
            origin,
            spares_quizzes,
            files,
            open: vec![folder.into()],
            too_deep: Vec::new(),
        }
    }

    fn collect(&mut self, inside: Vec<Entry>, prefix: &str) {
        if self.spares_quizzes && !inside.iter().all(is_no_quiz) {
            return;
        }
        for entry in inside {
            if !entry.is_folder {
                add(self.origin, entry, prefix, self.files);
            } else if self.open.len() > MAX_DEPTH {
                let error = Error::new(Cause::TooDeep, MAX_DEPTH);
                self.too_deep.push((entry.path, error));
            } else if !self.leads_back(&entry.path) {
                let below = entries(&entry.path);
                self.open.push(entry.path);
                self.collect(below, &format!("{prefix}{}/", entry.name));
                self.open.pop();
            }
        }
    }

    /// Whether `folder` is a link to one that is being read, or to any above those.
    fn leads_back(&self, folder: &Path) -> bool {
        let target = folder
            .is_symlink()
            .then(|| parlour_platform::real_path(folder).ok());
        target.flatten().is_some_and(|target| {
            let mut open = self
                .open
                .iter()
                .filter_map(|it| parlour_platform::real_path(it).ok());
            open.any(|it| it.starts_with(&target))
        })
    }
}

fn add(origin: Origin, entry: Entry, prefix: &str, files: &mut Files) {
    if is_picture_name(&entry.name) {
        let file = PictureFile {
            name: format!("{prefix}{}", entry.name),
            title: title_from_name(&entry.path).into(),
            path: entry.path,
            origin,
            credit: None,
            licence: None,
            crop: Crop::WHOLE,
            is_deletable: false,
            is_listed: false,
            is_inherited: false,
            lower_title: None,
        };
        files.insert(file.name.to_lowercase(), file);
    }
}
