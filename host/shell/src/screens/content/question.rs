//! One question of a pack, with its right answer, as a teacher checks it.

use super::declarations::Uses;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Question;

/// The width of a preview, and how much of that is margins and the question's number.
const WIDTH: f32 = 880.0;
const MARGINS: f32 = 128.0;

pub(super) fn question(number: usize, question: &Question, uses: &Uses) -> Node {
    let id = format!("host-question-{number}");
    let room = (
        uses.window.width().min(WIDTH) - MARGINS,
        uses.window.height(),
    );
    let body = uses
        .formulas
        .with_page(room, |page| parlour_quiz::answer_key(&id, question, page));
    let number = Node::text(number.to_string())
        .bold()
        .color(Color::ACCENT)
        .decorative();
    Node::row()
        .card()
        .padding(16.0)
        .gap(12.0)
        .align(Align::Start)
        .child(number)
        .child(body.grow(1.0))
}
