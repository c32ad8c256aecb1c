//! The panel of the chosen picture, and the question whether to remove it.

use super::declarations::{Control, Uses};
use super::draft::Draft;
use super::thumbnails::Thumbnails;
use crate::dialogs::Confirm;
use crate::later::Later;
use crate::parts;
use crate::screen::Go;
use crate::wording::in_file;
use parlour_content::library::album::{Fault, Field};
use parlour_content::{Content, PictureFile};
use parlour_protocol::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

/// The field that a control edits.
pub(super) fn field(control: &Control, picture: &PictureFile) -> Option<Field> {
    let name = picture.name.clone();
    match control {
        Control::Title => Some(Field::Title(name)),
        Control::Credit => Some(Field::Credit(name)),
        Control::Licence => Some(Field::Licence(name)),
        _ => None,
    }
}

/// A field under its label, which the field itself shows only while it is empty.
pub(super) fn labelled(label: Text, field: Node) -> Node {
    let label = parts::caption(label).decorative().single_line();
    Node::column().gap(4.0).children([label, field])
}

pub(super) fn view(
    picture: &PictureFile,
    draft: &Draft,
    thumbnails: &Thumbnails,
    is_editable: bool,
    uses: &Uses,
) -> Node {
    let entry = |(control, label): (Control, Text)| {
        let text = field(&control, picture).map(|it| draft.text(&it));
        let field = Node::field(control, &label, text.unwrap_or_default());
        labelled(label, field.enabled(is_editable))
    };
    let entries = [
        (Control::Title, tr!("album-title")),
        (Control::Credit, tr!("album-credit")),
        (Control::Licence, tr!("album-licence")),
    ];
    let fault = thumbnails.fault(picture);
    let crop = Node::button(Control::Crop, tr!("album-crop")).with_icon("crop");
    let remove = Node::button(Control::Remove, tr!("content-remove")).with_icon("trash-2");
    let buttons = Node::row().gap(8.0).wrap().children([
        crop.enabled(is_editable && fault.is_none()).grow(1.0),
        remove.enabled(is_editable).grow(1.0),
    ]);
    let width =
        (uses.window.width() * 0.3).clamp(296.0, 416.0) * uses.window.text_scale().max(1.0).sqrt();
    // In a low window the fields matter more than the picture's size.
    let across = (uses.window.height() - 340.0).min(width - 32.0).max(160.0);
    let preview = thumbnails.view(picture).width(across);
    let name = parts::caption(&picture.name)
        .id("host-album-file")
        .single_line();
    Node::list("host-album-details")
        .width(width)
        .fill(Color::SURFACE)
        .padding(16.0)
        .gap(10.0)
        .child(Node::column().align(Align::Center).child(preview))
        .child(match fault {
            Some(error) => parts::objection(&in_file(&picture.path, error)),
            None => name.centered(),
        })
        .child(buttons)
        .children(entries.map(entry))
}

pub(super) fn ask_to_remove(
    id: &str,
    picture: &PictureFile,
    has_removed: Rc<Cell<bool>>,
    uses: &Uses,
) -> Go {
    let title = tr!("content-remove-title", name = &picture.title);
    let body = match picture.is_deletable {
        true => tr!("album-delete-body", file = &picture.name),
        false => tr!("album-hide-body"),
    };
    let done = tr!("content-removed", name = &picture.title);
    let id = id.to_owned();
    let name = picture.name.clone();
    let uses = uses.clone();
    let remove = move |content: &Content| content.remove_picture(&id, &name);
    Confirm::ask(title, body, tr!("content-remove"), move || {
        has_removed.set(true);
        change(remove, done, uses)
    })
}

/// Changes which pictures the category has, and says how that went.
pub(super) fn change(
    work: impl FnOnce(&Content) -> Result<(), Fault> + Send + 'static,
    done: Text,
    uses: Uses,
) -> Go {
    let content = uses.content.clone();
    let task = uses.tasks.spawn(move || work(&content));
    Go::When(Later::after(task, move |outcome| {
        match outcome {
            Ok(()) => uses.notices.inform(done),
            Err((file, error)) => uses.notices.complain(in_file(&file, &error)),
        }
        uses.upkeep.sweep();
        uses.window.refresh();
        Go::Stay
    }))
}
