//! A judged answer: what was given, what was right, and why.

use super::arrangement::Arrangement;
use super::lines::{corrected_pairs, given_lines, key_lines};
use super::pen::{Pen, Style, caption, sign};
use super::text;
use crate::marking;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Response, Task};

pub(super) fn verdict(pen: &Pen, asking: &Asking, response: &Response, look: Arrangement) -> Node {
    let question = pen.question;
    let width = look.width;
    let (usual, color) = match response.right {
        true => (tr!("question-right"), Color::GOOD),
        false => (tr!("question-wrong"), Color::DANGER),
    };
    let headline = Node::text(asking.headline.clone().unwrap_or(usual))
        .id("verdict")
        .heading()
        .role(Role::Alert)
        .color(color);
    let head = Node::row()
        .gap(8.0)
        .child(sign(response.right).text_size(TextSize::Heading))
        .child(headline);

    let style = Style {
        panels: true,
        ..pen.style(TextSize::Body, width - 32.0)
    };
    let reason = |id: String, words: &str| {
        text::text(pen, words, style)
            .id(id)
            .label(words)
            .role(Role::Text)
    };
    let remarks = marking::remarks(question, response).into_iter().zip(1..);
    let remarks = remarks.map(|(remark, number)| {
        let icon = Node::icon("message-square-text").color(color);
        let icon = Node::row().height(1.35 * style.em).child(icon);
        let words = reason(format!("feedback-{number}"), &remark.text);
        pen.row()
            .gap(8.0)
            .align(Align::Start)
            .child(icon)
            .child(words.grow(1.0))
    });
    let explanation = question.explanation.as_ref();
    Node::column()
        .gap(if look.dense { 8.0 } else { 12.0 })
        .padding_xy(16.0, if look.dense { 10.0 } else { 16.0 })
        .radius(12.0)
        .fill(color.alpha(0.08))
        .border(1.0, color.alpha(0.5))
        .child(head)
        .child(answers(pen, response, width - 32.0))
        .children(remarks)
        .children(explanation.map(|why| reason("explanation".into(), why)))
}

fn panel(pen: &Pen, title: Text, lines: Vec<Node>) -> Node {
    let title = caption(title).decorative();
    Node::column()
        .gap(4.0)
        .padding_xy(12.0, 8.0)
        .radius(10.0)
        .fill(Color::SURFACE)
        .role(Role::Text)
        .child(title.when(pen.right_to_left, |it| it.text_align(Align::End)))
        .children(lines)
}

/// What was given and, unless that was right, what is.
fn answers(pen: &Pen, response: &Response, width: f32) -> Node {
    let given = |lines| {
        let panel = panel(pen, tr!("question-given-title"), lines);
        panel.id("given").label(given_label(pen, response))
    };
    let expected = |lines| {
        let panel = panel(pen, tr!("question-expected-title"), lines);
        panel.id("expected").label(expected_label(pen))
    };
    let whole = pen.style(TextSize::Body, width - 56.0);
    let half = pen.style(TextSize::Body, width / 2.0 - 56.0);
    match &pen.question.task {
        Task::Card => expected(key_lines(pen, whole)),
        _ if response.right => given(given_lines(pen, response, whole)),
        // Two lists of pairs would be hard to compare, so one holds both.
        Task::Match { pairs, .. } if !response.parts.is_empty() => Node::column()
            .id("expected")
            .label(expected_label(pen))
            .child(given(corrected_pairs(pen, pairs, response, half))),
        Task::Match { .. } => Node::column()
            .gap(8.0)
            .child(given(given_lines(pen, response, whole)))
            .child(expected(key_lines(pen, half))),
        _ if width < 440.0 => Node::column()
            .gap(8.0)
            .child(given(given_lines(pen, response, whole)))
            .child(expected(key_lines(pen, whole))),
        _ => pen
            .row()
            .gap(8.0)
            .align(Align::Stretch)
            .child(given(given_lines(pen, response, half)).grow(1.0))
            .child(expected(key_lines(pen, half)).grow(1.0)),
    }
}

/// The two answers in small type, each on a line unless it has formulas or pictures.
pub(super) fn summary(pen: &Pen, response: &Response, style: Style) -> Vec<Node> {
    let question = &pen.readable;
    let small = |text: Text| Node::text(text).text_size(style.size).bold();
    let entry = |label: Text, title: Text, words: String, lines: &dyn Fn() -> Vec<Node>| {
        let body = match (question.figures.is_empty(), question.formulas.is_empty()) {
            (true, true) => return small(label),
            (true, false) => vec![text::text(pen, &words, style)],
            (false, _) => lines(),
        };
        Node::column()
            .gap(2.0)
            .label(label)
            .role(Role::Text)
            .child(small(title).decorative())
            .children(body)
    };
    let given = match response.parts.is_empty() {
        true => small(tr!("question-no-answer")),
        false => entry(
            given_label(pen, response),
            tr!("question-given-title"),
            question.line_of(&response.parts),
            &|| given_lines(pen, response, style),
        ),
    };
    let expected = (!response.right).then(|| {
        entry(
            expected_label(pen),
            tr!("question-expected-title"),
            question.key_line(),
            &|| key_lines(pen, style),
        )
    });
    [given].into_iter().chain(expected).collect()
}

fn given_label(pen: &Pen, response: &Response) -> Text {
    match response.parts.is_empty() {
        true => tr!("question-no-answer"),
        false => tr!(
            "question-given",
            answer = pen.wording(&pen.question.line_of(&response.parts))
        ),
    }
}

fn expected_label(pen: &Pen) -> Text {
    tr!(
        "question-expected",
        answer = pen.wording(&pen.readable.key_line())
    )
}
