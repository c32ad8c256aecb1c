//! What the `category.toml` files of all layers together say about a category's pictures.

use crate::localised;
use crate::picture_file::PictureFile;
use parlour_import::category::Listed;
use parlour_import::picture::Crop;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(crate) struct Listing {
    /// One for each picture, in the order in which they were first named.
    pub entries: Vec<Entry>,
    /// By the name in lower case.
    places: HashMap<String, usize>,
}

pub(crate) struct Entry {
    /// The file that first named it.
    pub source: PathBuf,
    pub listed: Listed,
    /// What the layers under the user's own say, if anything.
    lower: Option<Listed>,
}

impl Listing {
    /// Lays an entry over any earlier one for its picture, key by key.
    pub fn add(&mut self, source: &Path, listed: Listed, is_inherited: bool) {
        let name = listed.file.to_lowercase();
        let place = *self.places.entry(name).or_insert(self.entries.len());
        let Some(Entry {
            listed: known,
            lower,
            ..
        }) = self.entries.get_mut(place)
        else {
            return self.entries.push(Entry {
                source: source.into(),
                lower: is_inherited.then(|| listed.clone()),
                listed,
            });
        };
        known.remote = listed.remote.or(known.remote.take());
        known.title = listed.title.or(known.title.take());
        known.credit = listed.credit.or(known.credit.take());
        known.licence = listed.licence.or(known.licence.take());
        known.crop = listed.crop.or(known.crop);
        known.hidden = listed.hidden.or(known.hidden);
        if is_inherited {
            *lower = Some(known.clone());
        }
    }
}

impl Entry {
    /// The picture with what is said of it. An empty text is none.
    pub fn describe(self, file: PictureFile) -> PictureFile {
        let title = self.listed.title.as_ref().map(localised);
        PictureFile {
            title: title.filter(|it| !it.is_empty()).unwrap_or(file.title),
            credit: self.listed.credit.filter(|it| !it.is_empty()),
            licence: self.listed.licence.filter(|it| !it.is_empty()),
            crop: self.listed.crop.unwrap_or(Crop::WHOLE),
            is_listed: true,
            is_inherited: self.lower.is_some(),
            lower_title: self.lower.and_then(|it| it.title).as_ref().map(localised),
            ..file
        }
    }
}
