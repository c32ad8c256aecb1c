//! Copies pictures into one category, wherever they would have gone by themselves.

use super::layer::Fault;
use crate::library::Progress;
use crate::library::add::{OnConflict, same};
use crate::library::numbering::numbered;
use crate::library::survey::{Scope, Survey};
use crate::unpacking::Unpacking;
use crate::{Category, Content, PictureSource};
use parlour_import::category::Listed;
use parlour_import::category::patch::{Key, Patch};
use parlour_import::paths::safe_name;
use parlour_import::{Cause, Error};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Something to add to a category.
#[derive(Clone, Debug)]
pub enum Newcomer {
    /// A picture, or a folder or zip of them.
    Path(PathBuf),
    /// A picture that has no file.
    Png {
        /// What to call its file, without the ending.
        name: String,
        /// The file's contents.
        bytes: Vec<u8>,
    },
}

/// What came of adding.
#[derive(Clone, Debug, Default)]
pub struct Welcomed {
    /// The names that the new pictures have in the category.
    pub added: Vec<String>,
    /// The names of those that it had already, byte for byte.
    pub known: Vec<String>,
    /// What was left out, and why.
    pub faults: Vec<Fault>,
}

/// The names that a category has used, in lower case, each with the file that it shows under it.
type Taken = HashMap<String, Option<PathBuf>>;

impl Content {
    /// Copies the pictures among `newcomers` into the category, with the titles, credits and crops that
    /// a `category.toml` beside them gives. Nothing is replaced: a name that is taken gets a number.
    pub fn add_pictures(&self, id: &str, newcomers: &[Newcomer], progress: &Progress) -> Welcomed {
        let mut welcomed = Welcomed::default();
        let category = match self.readable(id) {
            Ok(category) => category,
            Err(fault) => {
                welcomed.faults.push(fault);
                return welcomed;
            }
        };
        let mut addition = Addition {
            content: self,
            id,
            folder: self.own_folder(&category),
            taken: taken(&category),
            welcomed,
            progress,
        };
        for newcomer in newcomers.iter().take_while(|_| !progress.is_cancelled()) {
            let (source, result) = match newcomer {
                Newcomer::Path(path) => (path.clone(), addition.take(path)),
                Newcomer::Png { name, bytes } => (name.into(), addition.take_png(name, bytes)),
            };
            let error = result.err().filter(|it| it.cause != Cause::Cancelled);
            addition
                .welcomed
                .faults
                .extend(error.map(|it| (source, it)));
        }
        addition.welcomed
    }
}

fn taken(category: &Category) -> Taken {
    let downloads = category.downloads.iter().map(|it| &it.file);
    let absent = category
        .hidden
        .iter()
        .chain(&category.orphans)
        .chain(downloads);
    let absent = absent.map(|name| (name.to_lowercase(), None));
    let shown = category.pictures.iter();
    let shown = shown.map(|it| (it.name.to_lowercase(), Some(it.path.clone())));
    absent.chain(shown).collect()
}

struct Addition<'a> {
    content: &'a Content,
    id: &'a str,
    folder: PathBuf,
    taken: Taken,
    welcomed: Welcomed,
    progress: &'a Progress,
}

impl Addition<'_> {
    fn take_png(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let scratch = Unpacking::new(&self.content.cache).map_err(Error::unwritable)?;
        let file = scratch.path().join(format!("{}.png", safe_name(name)));
        std::fs::write(&file, bytes).map_err(Error::unwritable)?;
        self.take(&file)
    }

    fn take(&mut self, path: &Path) -> Result<(), Error> {
        let content = self.content;
        let mut survey = content.survey(path, Scope::default(), self.progress)?;
        let described = self.descriptions(&survey);
        let quizzes = survey.quizzes.drain(..).map(|quiz| quiz.placed);
        let others = quizzes.chain(survey.settings.drain(..));
        let faults = &mut self.welcomed.faults;
        faults.extend(others.map(|it| (it.file, Cause::NotAPicture.into())));
        faults.append(&mut survey.skipped);
        survey.categories.clear();
        // Of a folder only the headers are read, since decoding it all would take minutes.
        if let [only] = &survey.pictures[..] {
            let source = PictureSource::File(survey.path(&only.file));
            content.decoder.png(source, 1)?;
        } else if survey.pictures.is_empty() && faults.is_empty() {
            return Err(Cause::NothingUsable.into());
        }

        let mut wanted = Vec::new();
        for mut placed in std::mem::take(&mut survey.pictures) {
            let from = survey.path(&placed.file);
            let name = placed.to.file_name().unwrap_or_default();
            if let Some(name) = self.free_name(&from, name.as_ref()) {
                placed.to = self.folder.join(&name);
                wanted.push((name, described.get(&lower(&placed.file))));
                survey.pictures.push(placed);
            }
        }
        // The entries come first, so that no picture is ever there without its crop.
        let patches = wanted.iter().flat_map(|(name, listed)| {
            let keys = listed.iter().copied().flat_map(keys);
            keys.map(move |key| Patch::Picture(name.clone(), key))
        });
        let copied = match self.patch(patches.collect()) {
            true => content
                .add(&survey, OnConflict::KeepBoth, self.progress)
                .map(drop),
            false => Ok(()),
        };
        // If it was cancelled or the disk is full, some are there all the same.
        let mut unused = Vec::new();
        for (name, listed) in wanted {
            let path = self.folder.join(&name);
            if path.is_file() {
                self.taken.insert(name.to_lowercase(), Some(path));
                self.welcomed.added.push(name);
            } else {
                self.taken.insert(name.to_lowercase(), None);
                unused.extend(listed.map(|_| Patch::Forget(name)));
            }
        }
        self.patch(unused);
        copied
    }

    /// False if that has failed.
    fn patch(&mut self, patches: Vec<Patch>) -> bool {
        if patches.is_empty() {
            return true;
        }
        let Err(fault) = self.content.patch_category(self.id, |_| patches.clone()) else {
            return true;
        };
        if !self.welcomed.faults.contains(&fault) {
            self.welcomed.faults.push(fault);
        }
        false
    }

    /// A name for the file `from`, unless the category has that very picture.
    fn free_name(&mut self, from: &Path, name: &Path) -> Option<String> {
        for name in numbered(name).map(|it| it.to_string_lossy().into_owned()) {
            match self.taken.get(&name.to_lowercase()) {
                Some(Some(path)) if same(from, path).unwrap_or(false) => {
                    self.welcomed.known.push(name);
                    break;
                }
                None if self.folder.join(&name).symlink_metadata().is_err() => {
                    self.taken.insert(name.to_lowercase(), Some(from.into()));
                    return Some(name);
                }
                _ => {}
            }
        }
        None
    }

    /// The entries of each `category.toml` in the survey, by their pictures' paths in it.
    fn descriptions(&self, survey: &Survey) -> HashMap<String, Listed> {
        let mut described = HashMap::new();
        for placed in &survey.categories {
            let said = self.content.decoder.category(&survey.path(&placed.file));
            for listed in said.unwrap_or_default().pictures {
                described.insert(lower(&placed.file.with_file_name(&listed.file)), listed);
            }
        }
        described
    }
}

fn lower(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").to_lowercase()
}

fn keys(listed: &Listed) -> [Key; 5] {
    [
        Key::Title(listed.title.clone()),
        Key::Credit(listed.credit.clone()),
        Key::Licence(listed.licence.clone()),
        Key::Crop(listed.crop),
        Key::Hidden(listed.hidden),
    ]
}
