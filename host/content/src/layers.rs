//! Content is read in layers: bundled, a plugin's own, the system folder's, then the user's. A later
//! layer wins.

use crate::problem;
use parlour_import::{is_litter, text};
use parlour_protocol::Table;
use parlour_protocol::wire::{Layer, Problem, read_table};
use std::fs;
use std::path::{Path, PathBuf};

/// The most that a table, a script or a translation file may hold.
pub(crate) const TEXT_LIMIT: u64 = 1 << 20;

/// The user's folder for changes to the categories whose own folders lie behind a link.
pub(crate) const EDITS: &str = "picture-edits";

/// Whose a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// It came with Parlour.
    Bundled,
    /// A plugin carries it.
    Plugin,
    /// An administrator has put it in the system folder. Parlour never changes it.
    System,
    /// It is in the user's `content/` folder.
    User,
}

impl Origin {
    /// Whether somebody added it to this computer, so that another may well not have it.
    pub fn is_added(self) -> bool {
        self >= Self::System
    }
}

/// The content folders, lowest first. Paths within them are relative, with `/` between folders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    bundled: PathBuf,
    plugin: Option<PathBuf>,
    system: Option<PathBuf>,
    user: PathBuf,
    lesson: Option<PathBuf>,
    /// A folder of the bundled layer that is passed over.
    hidden: Option<PathBuf>,
}

/// A file or folder in one layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl Layers {
    /// The layers that every game and the shell see. Neither folder need exist.
    pub fn new(bundled: impl Into<PathBuf>, user: impl Into<PathBuf>) -> Self {
        Self {
            bundled: bundled.into(),
            plugin: None,
            system: None,
            user: user.into(),
            lesson: None,
            hidden: None,
        }
    }

    /// The same layers with the system folder's under the user's.
    #[must_use]
    pub fn with_system(self, folder: Option<PathBuf>) -> Self {
        Self {
            system: folder,
            ..self
        }
    }

    /// The same layers with a plugin's own between them.
    pub fn with_plugin(&self, folder: Option<PathBuf>) -> Self {
        Self {
            plugin: folder,
            ..self.clone()
        }
    }

    /// The same without the bundled files of the game `id`, for another game that has its id.
    #[must_use]
    pub fn without_bundled_game(self, id: &str) -> Self {
        Self {
            hidden: Some(self.bundled.join("games").join(id)),
            ..self
        }
    }

    /// The same with `folder` in the place of all that is this computer's own.
    pub(crate) fn with_only_user(&self, folder: PathBuf) -> Self {
        Self {
            plugin: self.plugin.clone(),
            hidden: self.hidden.clone(),
            ..Self::new(&self.bundled, folder)
        }
    }

    /// The same with a lesson's files over all the others.
    pub(crate) fn with_lesson(self, folder: PathBuf) -> Self {
        Self {
            lesson: Some(folder),
            ..self
        }
    }

    /// The user's folder.
    pub fn user(&self) -> &Path {
        &self.user
    }

    /// Each layer's folder, lowest first.
    pub fn roots(&self) -> impl DoubleEndedIterator<Item = (Origin, &Path)> {
        let plugin = self
            .plugin
            .as_deref()
            .map(|folder| (Origin::Plugin, folder));
        [
            Some((Origin::Bundled, &*self.bundled)),
            plugin,
            self.system.as_deref().map(|it| (Origin::System, it)),
            Some((Origin::User, &*self.user)),
            self.lesson.as_deref().map(|it| (Origin::User, it)),
        ]
        .into_iter()
        .flatten()
    }

    /// Each layer's file at `path`, lowest first. A path that would leave its layer has none.
    pub fn files(&self, path: &str) -> impl DoubleEndedIterator<Item = PathBuf> {
        self.places(path)
            .map(|(_, path)| path)
            .filter(|path| path.is_file())
    }

    /// The file at `path` that wins.
    pub fn find(&self, path: &str) -> Option<PathBuf> {
        self.files(path).next_back()
    }

    /// The image called `name`, such as `/avatars/fox` or `/games/<id>/art/cover`: an SVG or a PNG.
    pub fn art(&self, name: &str) -> Option<PathBuf> {
        self.places(name.trim_start_matches('/'))
            .rev()
            .find_map(|(_, stem)| {
                let with = |ending| stem.with_added_extension(ending);
                [with("svg"), with("png"), stem.clone()]
                    .into_iter()
                    .find(|file| file.is_file())
            })
    }

    /// The names, without the extension, of the files in `folder` of any layer that have it. Sorted.
    pub fn stems(&self, folder: &str, extension: &str) -> Vec<String> {
        let entries = self.places(folder).flat_map(|(_, folder)| entries(&folder));
        let mut stems: Vec<_> = entries
            .filter_map(|entry| Some(entry.stem_if(extension)?.to_owned()))
            .collect();
        stems.sort();
        stems.dedup();
        stems
    }

    /// The decoded text of each layer's file at `path`, lowest first, and why any was left out.
    pub fn texts(&self, path: &str) -> (Vec<Layer>, Vec<Problem>) {
        texts_in(self.files(path))
    }

    /// One of the host's own tables, such as `theme.toml`, merged key by key.
    pub fn table<T: Table>(&self, path: &str) -> (Option<T>, Vec<Problem>) {
        table_in(self.files(path))
    }

    /// What is in each layer's `folder`, whose name may be in any case in the user's.
    pub(crate) fn shelved(&self, folder: &str) -> Vec<(Origin, Entry)> {
        let mut found = Vec::new();
        for (origin, root) in self.roots() {
            for shelf in entries(root)
                .iter()
                .filter(|entry| entry.name.eq_ignore_ascii_case(folder))
                .filter(|entry| origin.is_added() || entry.name == folder)
            {
                found.extend(
                    entries(&shelf.path)
                        .into_iter()
                        .map(|entry| (origin, entry)),
                );
            }
        }
        found
    }

    /// What the user put straight into `content/`, where a folder for its kind was meant.
    pub(crate) fn strays(&self) -> impl Iterator<Item = Entry> {
        const KNOWN: [&str; 9] = [
            "avatars",
            EDITS,
            "games",
            "icon.svg",
            "lang",
            "pictures",
            parlour_import::quiz::editing::PICTURES,
            "quizzes",
            "theme.toml",
        ];
        entries(&self.user)
            .into_iter()
            .filter(|entry| !KNOWN.contains(&&*entry.name.to_lowercase()))
    }

    /// Whether a folder in the user's is a link or is reached through one, and so is really elsewhere.
    pub(crate) fn is_behind_link(&self, folder: &Path) -> bool {
        let mut within = folder.ancestors().take_while(|up| *up != self.user);
        within.any(Path::is_symlink)
    }

    /// Where `path` would be in each layer.
    pub(crate) fn places(&self, path: &str) -> impl DoubleEndedIterator<Item = (Origin, PathBuf)> {
        let inside = path
            .split('/')
            .all(|part| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']));
        self.roots()
            .filter(move |_| inside)
            .map(move |(origin, root)| (origin, root.join(path)))
            .filter(|(_, place)| self.hidden.as_ref().is_none_or(|it| !place.starts_with(it)))
    }
}

fn texts_in(files: impl IntoIterator<Item = PathBuf>) -> (Vec<Layer>, Vec<Problem>) {
    let mut texts = Vec::new();
    let mut problems = Vec::new();
    for file in files {
        match text::read(&file, TEXT_LIMIT) {
            Ok(text) => texts.push(Layer {
                file: file.display().to_string(),
                text,
            }),
            Err(error) => problems.push(problem(&file, &error)),
        }
    }
    (texts, problems)
}

/// One of the host's own tables, merged key by key from `files`, the lowest first.
pub fn table_in<T: Table>(files: impl IntoIterator<Item = PathBuf>) -> (Option<T>, Vec<Problem>) {
    let (texts, mut problems) = texts_in(files);
    let (table, faults) = read_table(&texts);
    problems.extend(faults);
    (table, problems)
}

impl Entry {
    /// A file's name without its extension, if that is `extension` in any case.
    pub fn stem_if(&self, extension: &str) -> Option<&str> {
        let (stem, found) = self.name.rsplit_once('.')?;
        (!self.is_folder && found.eq_ignore_ascii_case(extension)).then_some(stem)
    }
}

/// What a folder holds, by name and without litter. No file is opened, and only links are looked at.
pub(crate) fn entries(folder: &Path) -> Vec<Entry> {
    let entry = |found: fs::DirEntry| {
        let name = found.file_name().to_string_lossy().into_owned();
        let path = found.path();
        let mut kind = found.file_type().ok()?;
        if kind.is_symlink() {
            kind = fs::metadata(&path).ok()?.file_type();
        }
        let wanted = !is_litter(&name) && (kind.is_dir() || kind.is_file());
        wanted.then(|| Entry {
            name,
            path,
            is_folder: kind.is_dir(),
        })
    };
    let mut entries: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(entry)
        .collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
