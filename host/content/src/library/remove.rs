//! Takes a pack or a category out of the user's content. What came with Parlour is never touched.

use super::unwritable;
use crate::{Category, Content, Origin, Pack};
use parlour_import::Error;
use parlour_import::quiz::editing::PICTURES;
use parlour_import::quiz::{Columns, WEB_PICTURES};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The user's own files and folders that make up a pack or a category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    paths: Vec<PathBuf>,
    /// Folders that go too if that leaves them with no files.
    tidy: Vec<PathBuf>,
    may_have_pictures: bool,
}

impl Content {
    /// What removing `pack` would delete: its file, and the pictures that no pack beside it shows.
    pub fn pack_removal(&self, pack: &Pack) -> Option<Removal> {
        if pack.origin != Origin::User {
            return None;
        }
        let own_folder = pack.path.parent().filter(|_| pack.id.contains('/'));
        // What lies behind a link is the user's original.
        if let Some(link) = own_folder.filter(|it| it.is_symlink() && pack.original.is_none()) {
            return Some(Removal {
                paths: vec![link.into()],
                tidy: Vec::new(),
                may_have_pictures: true,
            });
        }
        let mut paths = vec![pack.path.clone()];
        paths.extend(Some(Columns::file_beside(&pack.path)).filter(|file| file.is_file()));
        // Outside a folder of its own, only the pictures that Parlour has put there are its own.
        let folder = pack.path.parent()?;
        let mut within = match own_folder {
            Some(own) => vec![own.to_owned()],
            None => vec![folder.join(WEB_PICTURES), folder.join(PICTURES)],
        };
        within.retain(|folder| folder.is_dir() && !folder.is_symlink());
        if !within.is_empty() {
            let pictures = |path: &Path| {
                let read = self.decoder.pack(path, 0);
                read.map(|pack| pack.pictures).unwrap_or_default()
            };
            let others = self.packs().into_iter();
            let others = others
                .flat_map(|it| [Some(it.path), it.original.map(|it| it.path)])
                .flatten();
            let others = others.filter(|other| *other != pack.path && other.starts_with(folder));
            let shared: HashSet<_> = others.flat_map(|other| pictures(&other)).collect();
            let own = pictures(&pack.path).into_iter();
            let is_within = |file: &Path| within.iter().any(|folder| file.starts_with(folder));
            paths.extend(own.filter(|it| is_within(it) && !shared.contains(it)));
        }
        Some(Removal {
            paths,
            tidy: within,
            may_have_pictures: pack.is_illustrated,
        })
    }

    /// What removing `category` would delete, if any of it is the user's.
    pub fn category_removal(&self, category: &Category) -> Option<Removal> {
        let mut removal = Removal {
            paths: Vec::new(),
            tidy: Vec::new(),
            may_have_pictures: true,
        };
        let own = category.pictures.iter().filter(|it| it.is_deletable);
        let folders = category
            .folders
            .iter()
            .filter(|(origin, _)| *origin == Origin::User)
            .map(|(_, folder)| folder);
        // Only pictures go: the folder may hold the user's videos, or a quiz. A link goes as a link.
        let (links, mut folders): (Vec<_>, Vec<_>) =
            folders.partition(|folder| folder.is_symlink());
        folders.retain(|folder| !self.layers.is_behind_link(folder));
        removal.paths.extend(own.map(|it| it.path.clone()));
        removal.paths.extend(category.hidden_files.iter().cloned());
        removal.paths.extend(links.into_iter().cloned());
        let descriptions = folders
            .iter()
            .map(|folder| folder.join(parlour_import::category::FILE_NAME));
        removal
            .paths
            .extend(descriptions.filter(|file| file.is_file()));
        removal
            .tidy
            .extend(folders.first().map(|&folder| folder.clone()));
        Some(removal).filter(|removal| !removal.paths.is_empty() || !removal.tidy.is_empty())
    }
}

impl Removal {
    /// The files that would be deleted.
    pub fn files(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Whether games may have copies of pictures from them.
    pub fn may_have_pictures(&self) -> bool {
        self.may_have_pictures
    }

    /// Deletes them. The copies of their pictures go at the next [sweep](crate::PictureStore::sweep).
    pub fn carry_out(&self) -> Result<(), Error> {
        for path in &self.paths {
            // Windows removes a link to a folder as a folder.
            let removed =
                fs::remove_file(path).or_else(|error| fs::remove_dir(path).or(Err(error)));
            if let Some(error) = removed
                .err()
                .filter(|error| error.kind() != std::io::ErrorKind::NotFound)
            {
                return Err(unwritable(error));
            }
        }
        self.tidy.iter().for_each(|folder| prune(folder));
        Ok(())
    }
}

/// Removes the folders that hold nothing but what a file manager or an interrupted copy left there.
fn prune(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            prune(&entry.path());
        } else if is_leftover(&entry.file_name().to_string_lossy()) {
            let _ = fs::remove_file(entry.path());
        }
    }
    let _ = fs::remove_dir(folder);
}

fn is_leftover(name: &str) -> bool {
    [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
        || [".adding-", ".writing-"]
            .iter()
            .any(|it| name.starts_with(it))
}
