//! Shows a question larger than usual, so that it fills the room that a game has given it.

use super::arrangement::Arrangement;
use super::pen::{Page, Pen};
use super::sheet::sheet;
use crate::attempt::Attempt;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Response};

/// Each zoom that is tried is this share of the last.
const STEP: f32 = 0.96;
/// The most that a question to be answered is enlarged by.
const SHEET_ZOOM: f32 = 1.6;
/// Nor is it left with less width than this, at the usual text size.
const NARROWEST: f32 = 600.0;

/// The largest zoom from `least` to `most` that `fits`, or else the least.
pub(super) fn largest_zoom(least: f32, most: f32, mut fits: impl FnMut(f32) -> bool) -> f32 {
    let zooms = std::iter::successors(Some(most), |zoom| Some(zoom * STEP));
    let mut zooms = zooms.take_while(|zoom| *zoom > least);
    zooms.find(|zoom| fits(*zoom)).unwrap_or(least)
}

/// A node as large as `room`, with `body` in it `zoom` times as large as usual. The body is laid out
/// apart from the game's nodes, which together with its own can lie deeper than flexbox goes.
pub(super) fn zoomed(body: Node, room: (f32, f32), zoom: f32) -> Node {
    let width = room.0 / zoom;
    let height = room.1 / zoom;
    // Text on a canvas is not hinted.
    let frame = match zoom == 1.0 {
        true => Node::stack(),
        false => Node::canvas(Rect::new(0.0, 0.0, width, height)),
    };
    frame
        .size(room.0, room.1)
        .child(Node::column().at(0.0, 0.0, width, height).child(body))
}

/// The question in full. One that fills its room is as large as lets both it and its verdict fit, so
/// that answering does not change its size.
pub(crate) fn fitted_sheet(id: &str, asking: &Asking, attempt: &Attempt, page: Page) -> Node {
    let Some(room) = asking.room.filter(|_| asking.fills) else {
        return sheet(id, asking, attempt, page);
    };
    let pen = &Pen::new(&asking.question, page);
    let within = |zoom: f32| asking.clone().room(room.0 / zoom, room.1 / zoom);
    let most = SHEET_ZOOM.min(room.0 / (NARROWEST * page.scale));
    let zoom = largest_zoom(1.0, most, |zoom| {
        let mut trial = within(zoom);
        [None, Some(Response::default())]
            .into_iter()
            .all(|response| {
                trial.response = response;
                !Arrangement::of(&trial, pen).dense
            })
    });
    zoomed(sheet(id, &within(zoom), attempt, page), room, zoom)
}
