//! The user's layer of a category: where it is, and making, rewriting and thinning it.

use crate::album_jobs::Rewrite;
use crate::layers::{EDITS, entries};
use crate::{Category, Content, LOOSE_PICTURES, Origin};
use parlour_import::category::FILE_NAME;
use parlour_import::category::patch::{Key, Patch};
use parlour_import::paths::{is_device_name, safe_name};
use parlour_import::{Cause, Error, Localised, is_litter};
use parlour_platform::{FileId, write_atomic};
use parlour_protocol::phrase;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// How often a change is worked out afresh while another program keeps writing the file.
const TRIES: usize = 3;
/// The most bytes of a new category's name that go into its folder's.
const LONGEST_ID: usize = 80;

/// Why a category could not be changed, and the file that is to blame.
pub type Fault = (PathBuf, Error);

impl Content {
    /// Makes an empty category called `name`, and gives it as it is then.
    pub fn new_category(&self, name: &str) -> Result<Category, Fault> {
        let name = name.trim();
        let categories = self.categories();
        let is_free = |id: &String| {
            let mut taken = categories.iter().map(|it| &*it.id).chain([LOOSE_PICTURES]);
            !taken.any(|it| it.to_lowercase() == id.to_lowercase()) && !is_litter(id)
        };
        // A name that starts with `~$` would be passed over as litter.
        let stem = safe_name(&name[..name.floor_char_boundary(LONGEST_ID)]).replace('$', "_");
        let stem = if is_device_name(&stem) {
            format!("_{stem}")
        } else {
            stem
        };
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let id = [stem.clone()].into_iter().chain(numbered).find(is_free);
        let empty = Category {
            id: id.unwrap_or_default(),
            ..Category::default()
        };
        let file = self.own_folder(&empty).join(FILE_NAME);
        let title = Patch::Name(Some(Localised::Plain(name.into())));
        let text = self.rewritten(&file, vec![title])?;
        write(&file, &text)?;
        self.existing(&empty.id)
    }

    /// Deletes a picture and its entry. One that came with Parlour, or lies behind a link, is only
    /// hidden. Its copies go at the next [sweep](crate::PictureStore::sweep).
    pub fn remove_picture(&self, id: &str, name: &str) -> Result<(), Fault> {
        let category = self.readable(id)?;
        let Some(picture) = category.picture(name) else {
            return Ok(());
        };
        if picture.is_deletable {
            let removed = fs::remove_file(&picture.path);
            removed.map_err(|error| (picture.path.clone(), Error::unwritable(error)))?;
        } else if picture.origin == Origin::User {
            self.pictures.disown(&picture.path);
        }
        // The category may have gone with its last picture.
        if self.category(id).is_none() {
            return Ok(());
        }
        self.patch_category(id, |now| {
            let forget = Patch::Forget(name.into());
            let hide = Patch::Picture(name.into(), Key::Hidden(Some(true)));
            match picture.is_deletable {
                false => vec![hide],
                true if picture.is_inherited || now.picture(name).is_some() => vec![forget, hide],
                true if picture.is_listed => vec![forget],
                true => Vec::new(),
            }
        })
    }

    /// Shows again the pictures that removing has only hidden.
    pub fn restore_pictures(&self, id: &str) -> Result<(), Fault> {
        let were_hidden = self.readable(id)?.hidden;
        let show = |hidden| move |name: &String| Patch::Picture(name.clone(), Key::Hidden(hidden));
        self.patch_category(id, |it| it.hidden.iter().map(show(None)).collect())?;
        // These are hidden by a layer below.
        self.patch_category(id, |it| it.hidden.iter().map(show(Some(false))).collect())?;
        let pictures = self.existing(id)?.pictures;
        let were_hidden: HashSet<_> = were_hidden.iter().map(|it| it.to_lowercase()).collect();
        let restored = pictures
            .iter()
            .filter(|it| were_hidden.contains(&it.name.to_lowercase()));
        self.pictures.want_only_crops(restored);
        Ok(())
    }

    /// Changes the user's `category.toml` as it is on disk now, by what `patches` makes of the category
    /// as that is now. So what another program has written meanwhile stays.
    pub(super) fn patch_category(
        &self,
        id: &str,
        mut patches: impl FnMut(&Category) -> Vec<Patch>,
    ) -> Result<(), Fault> {
        static WRITING: Mutex<()> = Mutex::new(());
        let _alone = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = PathBuf::new();
        for _ in 0..TRIES {
            let category = self.readable(id)?;
            let patches = patches(&category);
            if patches.is_empty() {
                return Ok(());
            }
            file = description_in(&self.own_folder(&category));
            let text = self.rewritten(&file, patches)?;
            let read = category.versions.iter().find(|(path, _)| *path == file);
            if FileId::of(&file).ok() == read.map(|(_, version)| *version) {
                return write(&file, &text);
            }
        }
        let reason = phrase!("album-file-busy", "another program keeps changing it");
        Err((file, Error::worded(Cause::Unwritable, reason)))
    }

    fn rewritten(&self, file: &Path, patches: Vec<Patch>) -> Result<String, Fault> {
        let path = file.into();
        let text = self.decoder.rewrite(Rewrite { path, patches });
        text.map_err(|error| (file.to_owned(), error))
    }

    pub(super) fn existing(&self, id: &str) -> Result<Category, Fault> {
        let missing = || (id.into(), Error::new(Cause::Missing, id));
        self.category(id).ok_or_else(missing)
    }

    /// The category, unless a `category.toml` of it cannot be understood.
    pub(super) fn readable(&self, id: &str) -> Result<Category, Fault> {
        let mut category = self.existing(id)?;
        category.unreadable.take().map_or(Ok(category), Err)
    }

    /// Where changes to `category` go: the folder whose word is the last, which may not exist yet.
    pub(crate) fn own_folder(&self, category: &Category) -> PathBuf {
        let user = self.layers.user();
        let folder = match category.folders.last() {
            Some((Origin::User, folder)) => folder.clone(),
            _ => user.join("pictures").join(&category.id),
        };
        match self.layers.is_behind_link(&folder) {
            true => user.join(EDITS).join(&category.id),
            false => folder,
        }
    }
}

fn description_in(folder: &Path) -> PathBuf {
    let mut inside = entries(folder).into_iter();
    let found = inside.find(|entry| entry.name.eq_ignore_ascii_case(FILE_NAME));
    found.map_or_else(|| folder.join(FILE_NAME), |entry| entry.path)
}

/// If the file is a link, the link is replaced.
fn write(file: &Path, text: &str) -> Result<(), Fault> {
    write_atomic(file, text.as_bytes()).map_err(|error| (file.into(), Error::unwritable(error)))
}
