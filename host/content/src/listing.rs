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
        if place == self.entries.len() {
            self.entries.push(Entry {
                source: source.into(),
                listed: Listed {
                    file: listed.file,
                    by_name: listed.by_name,
                    ..Listed::default()
                },
                lower: None,
            });
        }
        let Entry {
            listed: known,
            lower,
            ..
        } = &mut self.entries[place];
        let below = lower.take();
        // Elsewhere an empty text is dealt as it is, since challenge codes hold a hash of that.
        let clears = |has: fn(&Listed) -> bool| listed.by_name || below.as_ref().is_some_and(has);
        let clears_title = clears(|it| it.title.is_some());
        let clears_credit = clears(|it| it.credit.is_some());
        let clears_licence = clears(|it| it.licence.is_some());
        lay(&mut known.title, listed.title, |it| {
            clears_title && localised(it).is_empty()
        });
        lay(&mut known.credit, listed.credit, |it| {
            clears_credit && it.is_empty()
        });
        lay(&mut known.licence, listed.licence, |it| {
            clears_licence && it.is_empty()
        });
        known.remote = listed.remote.or(known.remote.take());
        known.crop = listed.crop.or(known.crop);
        known.hidden = listed.hidden.or(known.hidden);
        *lower = is_inherited.then(|| known.clone()).or(below);
    }
}

fn lay<T>(known: &mut Option<T>, said: Option<T>, means_none: impl Fn(&T) -> bool) {
    if let Some(said) = said {
        *known = Some(said).filter(|it| !means_none(it));
    }
}

impl Entry {
    /// The picture with what is said of it.
    pub fn describe(self, file: PictureFile) -> PictureFile {
        let title = self.listed.title.as_ref().map(localised);
        PictureFile {
            title: title.unwrap_or(file.title),
            credit: self.listed.credit,
            licence: self.listed.licence,
            crop: self.listed.crop.unwrap_or(Crop::WHOLE),
            is_listed: true,
            is_inherited: self.lower.is_some(),
            lower_title: self.lower.and_then(|it| it.title).as_ref().map(localised),
            ..file
        }
    }
}
