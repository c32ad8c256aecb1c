//! The index of picture categories. It reads names and `category.toml`, and opens no picture.

use crate::layers::{Entry, Layers, Origin, entries};
use crate::packs::READERS;
use crate::{Content, asides, localised, title_from_name};
use parlour_import::category::{self, Listed};
use parlour_import::picture::is_picture_name;
use parlour_import::{Cause, Error, paths};
use parlour_platform::{FileId, content_hash, read_checked, write_checked};
use parlour_protocol::Text;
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
}

/// A picture of a category, not yet decoded.
#[derive(Clone, Debug)]
pub struct PictureFile {
    /// Its path within the category's folder.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// Whose it is.
    pub origin: Origin,
    /// From `category.toml`, or else the file's name.
    pub title: Text,
    /// Who made it.
    pub credit: Option<String>,
    /// The terms that it is used under.
    pub licence: Option<String>,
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
        let mut listed = Vec::new();
        for (origin, folder) in &self.folders {
            let inside = entries(folder);
            if let Some(entry) = inside
                .iter()
                .find(|entry| entry.name.eq_ignore_ascii_case(category::FILE_NAME))
            {
                let said = content.description(*origin, &entry.path);
                category.describe(&entry.path, said, &mut listed);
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

        for (source, entry) in listed {
            match files.remove(&entry.file.to_lowercase()) {
                Some(file) => category.pictures.push(PictureFile {
                    title: entry.title.as_ref().map_or(file.title, localised),
                    credit: entry.credit,
                    licence: entry.licence,
                    ..file
                }),
                None if entry.remote.is_some() => category.downloads.push(entry),
                None => category
                    .problems
                    .push((source, Error::new(Cause::Missing, entry.file))),
            }
        }
        category.pictures.extend(files.into_values());
        category.folders = self.folders;
        category
    }
}

impl Category {
    /// Lays one `category.toml` over what the lower layers said.
    fn describe(
        &mut self,
        path: &Path,
        said: Result<category::Category, Error>,
        listed: &mut Vec<(PathBuf, Listed)>,
    ) {
        let said = match said {
            Ok(said) => said,
            Err(error) => return self.problems.push((path.to_owned(), error)),
        };
        self.problems.extend(
            said.skipped
                .into_iter()
                .map(|error| (path.to_owned(), error)),
        );
        if let Some(title) = &said.title {
            self.title = localised(title);
        }
        if let Some(description) = &said.description {
            self.description = localised(description);
        }
        for entry in said.pictures {
            match listed
                .iter_mut()
                .find(|(_, known)| known.file.eq_ignore_ascii_case(&entry.file))
            {
                Some((_, known)) => {
                    known.remote = entry.remote.or(known.remote.take());
                    known.title = entry.title.or(known.title.take());
                    known.credit = entry.credit.or(known.credit.take());
                    known.licence = entry.licence.or(known.licence.take());
                }
                None => listed.push((path.to_owned(), entry)),
            }
        }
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
        let target = folder.is_symlink().then(|| folder.canonicalize().ok());
        target.flatten().is_some_and(|target| {
            let mut open = self.open.iter().filter_map(|it| it.canonicalize().ok());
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
        };
        files.insert(file.name.to_lowercase(), file);
    }
}
