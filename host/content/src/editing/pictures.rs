//! The pictures that the editor keeps beside packs, named by their contents.

use crate::layers::entries;
use parlour_import::quiz::editing::{Attachment, PICTURES};
use parlour_import::{Error, paths, quiz, text};
use parlour_platform::{is_content_hash, write_atomic};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

pub(super) fn write(folder: &Path, picture: &Attachment) -> Result<(), Error> {
    let file = folder.join(paths::relative(&picture.name)?);
    match file.is_file() {
        true => Ok(()),
        false => write_atomic(&file, &picture.bytes).map_err(Error::unwritable),
    }
}

/// Deletes those that no file in `folder` names. They are often of children. In doubt, all stay.
pub(super) fn prune(folder: &Path) {
    let own = folder.join(PICTURES);
    let pictures = entries(&own);
    let mut packs = entries(folder);
    packs.retain(|it| !it.is_folder && !parlour_import::picture::is_picture_name(&it.name));
    if pictures.is_empty() || packs.is_empty() && fs::read_dir(folder).is_err() {
        return;
    }
    let mut named = HashSet::new();
    for pack in packs.iter().filter(|it| {
        it.path
            .metadata()
            .is_ok_and(|it| it.len() <= quiz::MAX_BYTES)
    }) {
        let Ok(bytes) = fs::read(&pack.path) else {
            return;
        };
        let text = match pack.stem_if("toml") {
            Some(_) => text::decode(&bytes).into(),
            None => String::from_utf8_lossy(&bytes),
        };
        let names = text
            .split(PICTURES)
            .skip(1)
            .filter_map(|rest| rest.split('.').next());
        named.extend(names.map(|it| it.trim_start_matches(['/', '\\']).to_owned()));
    }
    for picture in pictures {
        let stem = picture.name.split('.').next().unwrap_or_default();
        if is_content_hash(stem) && !named.contains(stem) {
            let _ = fs::remove_file(&picture.path);
        }
    }
    let _ = fs::remove_dir(own);
}
