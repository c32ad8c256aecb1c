//! Small copies of the pictures that are on show, with their crops.

use super::declarations::Uses;
use parlour_content::library::Error;
use parlour_content::{PictureFile, PictureStore};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

type Thumbnail = Result<Picture, Error>;

#[derive(Default)]
pub(super) struct Thumbnails {
    /// Only of what is on show, so that memory does not grow with the category.
    made: HashMap<PathBuf, Thumbnail>,
    /// Those that are known to be of the file and the crop as they are now.
    checked: HashSet<PathBuf>,
    making: Option<Task<Vec<(PathBuf, Thumbnail)>>>,
    /// Whether the category has been read again since that began.
    is_overtaken: bool,
}

/// All that need no decoding, or else the first, so that each shows as soon as it can.
fn make(store: &PictureStore, files: &[PictureFile]) -> Vec<(PathBuf, Thumbnail)> {
    let known = |file: &PictureFile| Some((file.path.clone(), Ok(store.known_thumbnail(file)?)));
    let mut made: Vec<_> = files.iter().filter_map(known).collect();
    if let Some(first) = files.first().filter(|_| made.is_empty()) {
        made.push((first.path.clone(), store.thumbnail(first)));
    }
    made
}

impl Thumbnails {
    /// Files or crops may have changed. The old copies show meanwhile.
    pub fn doubt(&mut self) {
        self.checked.clear();
        self.is_overtaken = true;
    }

    pub fn update(&mut self, shown: &[&PictureFile], uses: &Uses) {
        for (path, thumbnail) in Task::finished(&mut self.making).unwrap_or_default() {
            if self.made.get(&path) != Some(&thumbnail) {
                uses.window.redraw();
            }
            self.checked
                .extend((!self.is_overtaken).then(|| path.clone()));
            self.made.insert(path, thumbnail);
        }
        if self.making.is_some() {
            return;
        }
        let is_shown = |path: &PathBuf| {
            shown
                .iter()
                .any(|it| it.path.as_os_str() == path.as_os_str())
        };
        self.made.retain(|path, _| is_shown(path));
        self.checked.retain(is_shown);
        let wanted = shown.iter().filter(|it| !self.checked.contains(&it.path));
        let wanted: Vec<PictureFile> = wanted.copied().cloned().collect();
        if !wanted.is_empty() {
            let store = uses.content.pictures.clone();
            self.making = Some(uses.tasks.spawn(move || make(&store, &wanted)));
            self.is_overtaken = false;
        }
    }

    /// Why a picture cannot be shown.
    pub fn fault(&self, file: &PictureFile) -> Option<&Error> {
        self.made.get(&file.path)?.as_ref().err()
    }

    /// The picture in a box of the usual photo's shape, with nothing more cut off.
    pub fn view(&self, file: &PictureFile) -> Node {
        let sign = |icon| {
            let icon = Node::icon(icon).text_size(28.0).color(Color::MUTED);
            Node::stack().centered().child(icon)
        };
        let content = match self.made.get(&file.path) {
            Some(Ok(picture)) => Node::image(picture),
            Some(Err(_)) => sign("image-off"),
            None => sign("image"),
        };
        content
            .width(Length::Share(1.0))
            .aspect(4.0 / 3.0)
            .radius(8.0)
            .fill(Color::SUNKEN)
            .decorative()
    }
}
