//! The pictures of the chosen category, a page at a time, and the crop of the chosen one.

use super::declarations::{Control, Uses};
use crate::parts;
use parlour_content::PictureFile;
use parlour_games::form::{CROP, Form, PICTURE};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::collections::HashMap;
use std::path::PathBuf;

/// With "Surprise me" these fill rows of three, four or six.
const PAGE: usize = 11;

/// A thumbnail, or why there is none.
type Thumbnail = Result<Picture, Text>;

#[derive(Default)]
pub(super) struct Gallery {
    category: String,
    page: usize,
    /// Of this page and the chosen picture only, so that memory does not grow with the category.
    thumbnails: HashMap<PathBuf, Thumbnail>,
    making: Option<Task<(PathBuf, Thumbnail)>>,
}

fn chosen(form: &Form) -> Option<&PictureFile> {
    form.category()?
        .pictures
        .iter()
        .find(|file| file.name == form.value(PICTURE))
}

impl Gallery {
    /// The files may have changed.
    pub fn forget(&mut self) {
        self.thumbnails.clear();
    }

    fn shown<'a>(&self, form: &'a Form) -> &'a [PictureFile] {
        form.category()
            .and_then(|category| category.pictures.chunks(PAGE).nth(self.page))
            .unwrap_or_default()
    }

    pub fn update(&mut self, form: &Form, uses: &Uses) {
        let Some(category) = form.category() else {
            return;
        };
        if category.id != self.category {
            let index = category
                .pictures
                .iter()
                .position(|file| file.name == form.value(PICTURE));
            self.category = category.id.clone();
            self.page = index.unwrap_or(0) / PAGE;
        }
        self.page = self
            .page
            .min(category.pictures.len().saturating_sub(1) / PAGE);
        if let Some((path, thumbnail)) = Task::finished(&mut self.making) {
            self.thumbnails.insert(path, thumbnail);
            uses.window.redraw();
        }
        let wanted: Vec<_> = chosen(form).into_iter().chain(self.shown(form)).collect();
        self.thumbnails
            .retain(|path, _| wanted.iter().any(|file| file.path == *path));
        for file in wanted {
            let path = &file.path;
            if self.thumbnails.contains_key(path) {
                continue;
            }
            let pictures = &uses.content.pictures;
            if let Some(known) = pictures.known_thumbnail(file) {
                self.thumbnails.insert(path.clone(), Ok(known));
                uses.window.redraw();
            } else if self.making.is_none() {
                let pictures = pictures.clone();
                let file = file.clone();
                self.making = Some(uses.tasks.spawn(move || {
                    (
                        file.path.clone(),
                        pictures
                            .thumbnail(&file)
                            .map_err(|error| parlour_content::error_text(&error)),
                    )
                }));
            }
        }
    }

    pub fn event(&mut self, event: &Event) {
        match Control::clicked(event) {
            Some(Control::PreviousPictures) => self.page = self.page.saturating_sub(1),
            Some(Control::NextPictures) => self.page += 1,
            _ => {}
        }
    }

    pub fn view(&self, form: &Form) -> Node {
        let tile = |name: &str, label: Text, content: Node| {
            let chosen = form.value(PICTURE) == name;
            let frame = Node::stack()
                .pressable(Control::choice(PICTURE, name), label)
                .selected(chosen)
                .aspect(1.0);
            frame
                .radius(12.0)
                .padding(5.0)
                .when(chosen, |frame| frame.border(3.0, Color::ACCENT))
                .child(content.radius(8.0))
        };
        let sign = |icon: &str| {
            Node::column()
                .fill(Color::SUNKEN)
                .centered()
                .gap(2.0)
                .child(Node::icon(icon).text_size(24.0).color(Color::MUTED))
        };
        let random = sign("shuffle").child(
            parts::caption(tr!("picture-random"))
                .centered()
                .decorative(),
        );
        let pictures = self
            .shown(form)
            .iter()
            .map(|file| match self.thumbnails.get(&file.path) {
                Some(Ok(picture)) => tile(
                    &file.name,
                    file.title.clone(),
                    Node::image(picture).fit(Fit::Cover),
                ),
                Some(Err(cause)) => tile(&file.name, file.title.clone(), sign("image-off"))
                    .value(cause)
                    .enabled(false),
                None => tile(&file.name, file.title.clone(), sign("image")),
            });
        let grid = Node::grid(92.0)
            .gap(4.0)
            .child(tile("", tr!("picture-random"), random))
            .children(pictures);
        Node::column()
            .gap(8.0)
            .child(grid)
            .children(self.pager(form))
            .children(self.crop(form))
    }

    fn pager(&self, form: &Form) -> Option<Node> {
        let pages =
            Some(form.category()?.pictures.len().div_ceil(PAGE)).filter(|pages| *pages > 1)?;
        Some(
            Node::row().justify(Align::Center).gap(8.0).children([
                Node::icon_button(
                    Control::PreviousPictures,
                    "chevron-left",
                    tr!("page-previous"),
                )
                .enabled(self.page > 0),
                parts::caption(format!("{} / {pages}", self.page + 1)),
                Node::icon_button(Control::NextPictures, "chevron-right", tr!("page-next"))
                    .enabled(self.page + 1 < pages),
            ]),
        )
    }

    /// The chosen picture with the part outside its square dimmed, if it is no square itself.
    fn crop(&self, form: &Form) -> Option<Node> {
        let file = chosen(form)?;
        let picture = self.thumbnails.get(&file.path)?.as_ref().ok()?;
        let title = Node::text(&file.title).id("host-picture-title");
        if picture.width == picture.height {
            return Some(title);
        }
        if form.is_picture_whole() {
            let whole = Node::image(picture).size(192.0, 128.0).decorative();
            return Some(Node::row().gap(16.0).child(whole).child(title.grow(1.0)));
        }
        let position = form.value(CROP).parse().unwrap_or(50.0) / 100.0;
        let part = picture.square(position);
        let w = picture.width as f32;
        let h = picture.height as f32;
        let square =
            Node::image(picture)
                .crop(part)
                .at(part.x * w, part.y * h, part.w * w, part.h * h);
        let canvas = Node::canvas(Rect::new(0.0, 0.0, w, h))
            .size(192.0, 128.0)
            .child(Node::image(picture).at(0.0, 0.0, w, h).opacity(0.3))
            .child(square.border(w.max(h) / 64.0, Color::ACCENT));
        let slider = Node::slider(Control::option(CROP), tr!("picture-crop"), position)
            .value(form.value(CROP));
        let beside = Node::column()
            .grow(1.0)
            .gap(4.0)
            .child(title)
            .child(parts::caption(tr!("picture-crop")).decorative());
        Some(
            Node::row()
                .gap(16.0)
                .child(canvas)
                .child(beside.child(slider)),
        )
    }
}
