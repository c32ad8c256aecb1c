//! A question's pictures in the editor: taking one in, and showing those that it has.

use super::declarations::{Control, Place, Uses};
use crate::wording::in_file;
use crate::{Pasted, parts};
use parlour_content::editing::{Form, Item, PackFile, Written};
use parlour_content::{PictureSource, error_text};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;

/// A picture on its way to a question. Its task gives the address.
struct Arriving {
    question: Arc<Written>,
    place: Place,
    task: Option<Task<Result<String, Text>>>,
}

#[derive(Default)]
pub(super) struct Pictures {
    arriving: Option<Arriving>,
    /// Of the open question, by address. `None` for one that cannot be shown.
    thumbnails: HashMap<String, Option<Picture>>,
    making: Option<Task<(String, Option<Picture>)>>,
}

impl Pictures {
    /// Copies in what `fetch` gives, for this place in a question.
    pub fn take_in(
        &mut self,
        (question, place): (Arc<Written>, Place),
        fetch: impl FnOnce() -> Pasted + Send + 'static,
        file: &PackFile,
        uses: &Uses,
    ) {
        let file = file.clone();
        let task = uses.tasks.spawn(move || match fetch() {
            Pasted::Png(bytes) => {
                let added = file.add_picture(PictureSource::Bytes(bytes));
                added.map_err(|error| error_text(&error))
            }
            Pasted::Files(ref paths) if let Some(path) = paths.first() => {
                let added = file.add_picture(PictureSource::File(path.clone()));
                added.map_err(|error| in_file(path, &error))
            }
            _ => Err(tr!("editor-nothing-to-paste")),
        });
        self.arriving = Some(Arriving {
            question,
            place,
            task: Some(task),
        });
    }

    pub fn is_arriving(&self) -> bool {
        self.arriving.is_some()
    }

    /// The question, place and address of a picture that has just been copied in.
    pub fn arrived(&mut self, uses: &Uses) -> Option<(Arc<Written>, Place, String)> {
        let result = Task::finished(&mut self.arriving.as_mut()?.task);
        let arrived = self.arriving.take_if(|it| it.task.is_none())?;
        uses.window.redraw();
        let address = result?.map_err(|reason| uses.notices.complain(reason));
        Some((arrived.question, arrived.place, address.ok()?))
    }

    /// Makes the thumbnails that `form` lacks, one at a time, and forgets all others.
    pub fn update(&mut self, form: Option<&Form>, file: &PackFile, uses: &Uses) {
        if let Some((address, thumbnail)) = Task::finished(&mut self.making) {
            self.thumbnails.insert(address, thumbnail);
            uses.window.redraw();
        }
        let items = form.into_iter().flat_map(Form::items);
        let wanted: Vec<_> = items
            .map(|it| &it.picture)
            .filter(|it| !it.is_empty())
            .collect();
        self.thumbnails
            .retain(|address, _| wanted.contains(&address));
        let lacking = wanted.iter().find(|it| !self.thumbnails.contains_key(**it));
        if let Some(&address) = lacking.filter(|_| self.making.is_none()) {
            let address = address.clone();
            let file = file.clone();
            self.making = Some(uses.tasks.spawn(move || {
                let thumbnail = file.thumbnail(&address).ok();
                (address, thumbnail)
            }));
        }
    }

    /// The buttons that give an item a picture, while it has none.
    pub fn offers(&self, place: Place, item: &Item) -> Vec<Node> {
        let choose = Node::button(Control::ChoosePicture(place), tr!("editor-choose-picture"));
        let label = tr!("editor-paste-picture");
        let paste = Node::icon_button(Control::PastePicture(place), "clipboard-paste", label);
        let buttons = [choose.with_icon("image-plus"), paste];
        let buttons = buttons.into_iter().filter(|_| item.picture.is_empty());
        buttons
            .map(|it| it.quiet().enabled(!self.is_arriving()))
            .collect()
    }

    /// An item's picture with its description.
    pub fn shown(&self, place: Place, item: &Item) -> Option<Node> {
        if self.arriving.as_ref().is_some_and(|it| it.place == place) {
            return Some(parts::spinner());
        }
        let picture = match self.thumbnails.get(&item.picture) {
            _ if item.picture.is_empty() => return None,
            Some(Some(picture)) => Node::image(picture).fit(Fit::Contain),
            Some(None) => Node::icon("image-off").text_size(28.0).color(Color::MUTED),
            None => Node::stack(),
        };
        let description = Node::field(
            Control::Describe(place),
            tr!("editor-describe"),
            &item.description,
        );
        let remove = Node::icon_button(
            Control::RemovePicture(place),
            "x",
            tr!("editor-remove-picture"),
        );
        let picture = picture
            .id(format!("host-edit-picture-{place}"))
            .label(tr!("editor-picture"));
        Some(Node::row().gap(8.0).children([
            picture.size(88.0, 66.0).radius(8.0),
            description.lines(2).width(0.0).grow(1.0),
            remove,
        ]))
    }
}
