//! Tells a pupil how a hand-in stands, and saves it to a file. A game's end and the names both do.

use crate::controls::controls;
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::parts;
use crate::screen::Go;
use crate::services::{HandIns, Notices, TeachersPin, Window, uses};
use parlour_lesson::pupil::{Delivery, Parcel, save_hand_in};
use parlour_lesson::{FileKind, Lesson};
use parlour_platform::{Folders, Tasks, content_hash};
use parlour_protocol::prelude::*;
use std::path::Path;
use std::sync::Arc;

uses! {
    folders: Folders,
    hand_ins: HandIns,
    notices: Notices,
    pin: TeachersPin,
    tasks: Tasks,
    window: Window,
}

controls! {
    enum Control {
        Save = "host-save-hand-in",
        Retry = "host-send-again",
        ;
        SaveOther(usize) = "host-save-hand-in-",
    }
}

/// A card for the first of `parcels`, and a line for each of the others.
pub(crate) fn view(parcels: &[(Parcel, Delivery)]) -> Option<Node> {
    let ((parcel, delivery), others) = parcels.split_first()?;
    let name = &parcel.pupil;
    let folder = parcel.destination.folder.display().to_string();
    let (color, icon, id, title, about) = match delivery {
        Delivery::Sending => (
            Color::MUTED,
            "send",
            "host-handing-in",
            tr!("lesson-sending"),
            tr!("lesson-sending-about", name = name, folder = folder),
        ),
        Delivery::Delivered => (
            Color::GOOD,
            "circle-check",
            "host-handed-in",
            tr!("lesson-handed-in"),
            tr!("lesson-handed-in-about", name = name, folder = folder),
        ),
        Delivery::Failed(cause) => (
            Color::WARNING,
            "triangle-alert",
            "host-not-handed-in",
            tr!("lesson-waiting"),
            tr!(
                "lesson-waiting-about",
                name = name,
                folder = folder,
                cause = cause
            ),
        ),
    };
    let heading = Node::row()
        .gap(8.0)
        .child(Node::icon(icon).text_size(24.0).color(color))
        .child(
            Node::text(title)
                .id(id)
                .heading()
                .role(Role::Alert)
                .grow(1.0),
        );
    let save = |id: Control| Node::button(id, tr!("lesson-save-hand-in")).with_icon("save");
    let has_failed = parcels.iter().any(|it| matches!(it.1, Delivery::Failed(_)));
    let retry = Node::button(Control::Retry, tr!("lesson-send-again")).with_icon("refresh-cw");
    let buttons = [save(Control::Save)].into_iter();
    let buttons = buttons.chain(has_failed.then_some(retry));
    let other = |(number, (parcel, _)): (usize, &(Parcel, Delivery))| {
        let words = Node::text(tr!("lesson-also-waiting", name = &parcel.pupil));
        let save = save(Control::SaveOther(number)).quiet();
        Node::row().gap(8.0).child(words.grow(1.0)).child(save)
    };
    let card = Node::column()
        .padding(16.0)
        .gap(8.0)
        .radius(12.0)
        .fill(color.alpha(0.14))
        .child(heading)
        .child(
            parts::caption(about)
                .color(Color::TEXT)
                .id("host-hand-in-about"),
        )
        .child(Node::row().gap(8.0).wrap().children(buttons));
    Some(card.children((2..).zip(others).map(other)))
}

/// What a click on that [`view`] leads to.
pub(crate) fn event(
    event: &Event,
    parcels: &[(Parcel, Delivery)],
    lesson: &Lesson,
    uses: &Uses,
) -> Option<Go> {
    let place = match Control::clicked(event)? {
        Control::Retry => {
            uses.hand_ins.hurry();
            return Some(Go::Stay);
        }
        Control::Save => 0,
        Control::SaveOther(number) => number.checked_sub(1)?,
    };
    let (parcel, _) = parcels.get(place)?;
    Some(ask_where_to_save(
        &parcel.pupil,
        parcel.bytes.clone(),
        lesson,
        uses,
    ))
}

pub(crate) fn ask_where_to_save(
    pupil: &str,
    hand_in: Arc<[u8]>,
    lesson: &Lesson,
    uses: &Uses,
) -> Go {
    // Each hand-in has a name of its own, since it may replace no other.
    let title: String = lesson.title.chars().take(30).collect();
    let pupil: String = pupil.chars().take(40).collect();
    let name = format!("{pupil} - {title} {}", &content_hash(&hand_in)[..4]);
    let tasks = uses.tasks.clone();
    let notices = uses.notices.clone();
    let pin = uses.pin.files();
    let write = move |path: &Path| {
        let file = path.display().to_string();
        let path = path.to_owned();
        let hand_in = hand_in.clone();
        let notices = notices.clone();
        let pin = pin.clone();
        let save = move || match pin.guards(&path) {
            true => Err(parlour_games::Error::Reserved.text()),
            false => save_hand_in(&hand_in, &path).map_err(|error| error.0),
        };
        Later::after(tasks.spawn(save), move |saved| {
            let path = saved.map_err(|cause| tr!("file-unwritten", file = file, cause = cause))?;
            notices.inform(tr!("file-written", file = path.display().to_string()));
            Ok(Go::Stay)
        })
    };
    let title = tr!("lesson-save-hand-in");
    let prompt = FilePrompt::to_read(title, tr!("save"), &uses.folders, &uses.window, write);
    Go::push(prompt.suggesting(&FileKind::HandIn.file_name(&name)))
}
