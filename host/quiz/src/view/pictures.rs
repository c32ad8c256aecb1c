//! A question's pictures, in place and enlarged. Each lies on white, as it did on its author's page,
//! so that a black drawing with no background shows in the dark theme too.

use super::pen::{Pen, caption};
use crate::control::Control;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Question;

/// A small picture is shown at no more than this many times its size.
const MAX_GROWTH: f32 = 2.0;
const MARGIN: f32 = 6.0;
const BUTTON: f32 = 28.0;

fn description(written: &str) -> Text {
    match written {
        "" => tr!("question-picture"),
        written => written.into(),
    }
}

/// The picture within `width` and `height`, in the middle of its line, with a button beside it.
fn mounted(picture: &Picture, image: Node, room: (f32, f32), button: Option<Node>) -> Node {
    let natural = (picture.width.max(1) as f32, picture.height.max(1) as f32);
    let beside = button.as_ref().map_or(0.0, |_| 2.0 * (BUTTON + 4.0));
    let zoom = ((room.0 - beside - 2.0 * MARGIN) / natural.0)
        .min((room.1 - 2.0 * MARGIN) / natural.1)
        .clamp(0.001, MAX_GROWTH);
    let mount = Node::stack()
        .up_to((natural.0 * zoom + 2.0 * MARGIN).max(64.0))
        .height((natural.1 * zoom + 2.0 * MARGIN).max(48.0))
        .padding(MARGIN)
        .radius(10.0)
        .fill(Color::WHITE)
        .border(1.0, Color::LINE)
        .child(image.radius(4.0));
    // As wide as the button, so that the picture stays in the middle.
    let counterweight = button.as_ref().map(|_| Node::rect().width(BUTTON));
    Node::row()
        .gap(4.0)
        .align(Align::End)
        .justify(Align::Center)
        .children(counterweight)
        .child(mount)
        .children(button)
}

fn enlarge_button(control: Control) -> Node {
    Node::icon_button(control.id(), "zoom-in", tr!("question-enlarge"))
        .text_size(0.45 * BUTTON)
        .size(BUTTON, BUTTON)
        .color(Color::MUTED)
}

/// Stands for a picture that the pack names and does not have.
fn placeholder(is_live: bool) -> Node {
    let words = caption(tr!("question-picture-missing"));
    Node::row()
        .gap(8.0)
        .padding(12.0)
        .radius(10.0)
        .fill(Color::SUNKEN)
        .child(Node::icon("image-off").text_size(24.0).color(Color::MUTED))
        .child(words.when(is_live, |it| it.id("no-picture")).grow(1.0))
}

/// The question's own picture. Only one that `is_live` has an id and can be enlarged.
pub(super) fn picture(pen: &Pen, room: (f32, f32), is_live: bool) -> Option<Node> {
    let Some(picture) = &pen.question.picture else {
        return pen.question.lacks_picture.then(|| placeholder(is_live));
    };
    let label = description(&pen.question.picture_description);
    let image = Node::image(picture).label(&label).when(is_live, |image| {
        let image = image.pressable(Control::Picture.id(), label);
        image.role(Role::Image).unfocusable()
    });
    let button = is_live.then(|| enlarge_button(Control::EnlargePicture));
    Some(mounted(picture, image, room, button))
}

/// The picture that goes with a choice or an item.
pub(super) fn figure(pen: &Pen, beside: &str, room: (f32, f32), is_live: bool) -> Option<Node> {
    let mut figures = pen.question.figures.iter().enumerate();
    let (place, figure) = figures.find(|(_, figure)| figure.beside == beside)?;
    // A pack that is only being looked at has none of its pictures decoded.
    if figure.picture.hash.is_empty() {
        let words = caption(description(&figure.description));
        return Some(pen.row().gap(4.0).child(Node::icon("image")).child(words));
    }
    let image = Node::image(&figure.picture).decorative();
    let has_button = is_live && pen.enlargeable.borrow_mut().insert(place);
    let button = has_button.then(|| enlarge_button(Control::EnlargeFigure(place)));
    Some(mounted(&figure.picture, image, room, button))
}

/// The dialog that shows the picture of `control` as large as the board allows. Its description is
/// only spoken, since it may name the answer.
pub(crate) fn enlarged(question: &Question, control: Control) -> Option<Node> {
    let (picture, written) = match control {
        Control::EnlargeFigure(place) => {
            let figure = question.figures.get(place)?;
            (&figure.picture, &figure.description)
        }
        _ => (question.picture.as_ref()?, &question.picture_description),
    };
    let label = description(written);
    let image = Node::image(picture)
        .pressable(Control::Enlarged.id(), &label)
        .role(Role::Image)
        .unfocusable();
    let close = Node::button(Control::ClosePicture.id(), tr!("question-close-picture"));
    let foot = Node::row()
        .justify(Align::End)
        .child(close.with_icon("zoom-out").autofocus());
    let dialog = Node::dialog("host-picture", label)
        .width(Length::Share(1.0))
        .height(Length::Share(1.0))
        .padding(12.0)
        .gap(12.0);
    Some(
        dialog
            .child(image.grow(1.0).radius(12.0).fill(Color::WHITE))
            .child(foot),
    )
}
