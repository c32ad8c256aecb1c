//! The marked paper: the score, and each question with the answer given and the right one.

use super::marks;
use crate::input::Ui;
use crate::rules::{Paper, Quiz};
use parlour_sdk::prelude::*;

const ENTRY_WIDTH: f32 = 236.0;
const MAX_ENTRIES: usize = 60;

/// The score in a ring of the teacher's pen, over a button for each question.
pub fn score(paper: &Paper) -> Node {
    let score = format!("{}/{}", paper.right(), paper.count());
    let ink = match 2 * paper.right() >= paper.count() {
        true => Color::GOOD,
        false => Color::DANGER,
    };
    let figure = Node::text(&score)
        .id("score")
        .label(tr!("score"))
        .value(&score);
    let figure = figure
        .text_size(if score.len() > 5 { 40.0 } else { 56.0 })
        .bold();
    let ring = Node::stack()
        .id("ring")
        .size(244.0, 132.0)
        .centered()
        .motion(
            Motion::over(320)
                .enter(Entrance::Pop)
                .easing(Easing::Overshoot),
        )
        .child(
            Node::ellipse()
                .size(236.0, 116.0)
                .rotate(-7.0)
                .border(4.0, ink),
        )
        .child(figure.color(ink).single_line().centered());
    Node::list("marked")
        .grow(1.0)
        .gap(16.0)
        .child(Node::row().justify(Align::Center).child(ring))
        .child(
            Node::text(tr!("review-about"))
                .color(Color::MUTED)
                .centered(),
        )
        .child(marks::grid(paper))
}

pub fn review(quiz: &Quiz, paper: &Paper, ui: &Ui) -> Node {
    let entry = |number: usize| {
        let response = paper.response(number);
        let sign = match response.right {
            true => Node::icon("circle-check").color(Color::GOOD),
            false => Node::icon("circle-x").color(Color::DANGER),
        };
        let title = tr!("question-number", number = number + 1);
        let caption = Node::text(&title)
            .text_size(TextSize::Small)
            .bold()
            .decorative();
        let asking = quiz
            .asking(number)
            .judged(&response)
            .brief()
            .room(ENTRY_WIDTH, 0.0);
        let is_open = ui.reviewing == Some(number);
        Node::column()
            .pressable(format!("review-{}", number + 1), title)
            .selected(is_open)
            .gap(4.0)
            .padding(12.0)
            .radius(12.0)
            .fill(Color::SUNKEN)
            .when(is_open, |entry| entry.border(2.0, Color::ACCENT))
            .child(Node::row().gap(8.0).children([sign, caption]))
            .child(Node::question(format!("brief-{}", number + 1), asking))
    };
    Node::column()
        .gap(8.0)
        .child(Node::text(tr!("review")).bold().role(Role::Heading))
        .children(marks::notable(paper, MAX_ENTRIES).into_iter().map(entry))
}
