//! The parts of an answer or of a key, a line each.

use super::pen::{Pen, Style, sign};
use super::{text, tiles};
use crate::{marking, prose};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Gap, Kind, Question, Response, Task};

pub(super) const FIGURE_HEIGHT: f32 = 88.0;

pub(super) fn given_lines(pen: &Pen, response: &Response, style: Style) -> Vec<Node> {
    if response.parts.is_empty() {
        return vec![Node::text(tr!("question-no-answer")).decorative()];
    }
    let has_parts = !matches!(pen.question.task, Task::One | Task::Number { .. });
    let lines = response.parts.iter().enumerate().map(|(place, part)| {
        // A game may have its own reasons for a verdict, which no part should contradict.
        let is_right = response.right || marking::is_right(pen.question, place, part);
        line(pen, place, part, style).children(has_parts.then(|| sign(is_right)))
    });
    lines.collect()
}

/// The texts of all that is right, a line each.
pub(super) fn key_texts(question: &Question) -> Vec<String> {
    match &question.task {
        Task::One => question.correct.clone(),
        Task::Number { .. } => vec![question.key_line()],
        Task::Gaps { gaps } => gaps.iter().map(Gap::key_line).collect(),
        _ => question.solution(),
    }
}

pub(super) fn key_lines(pen: &Pen, style: Style) -> Vec<Node> {
    let texts = match pen.question.task == Task::One && pen.question.choices.is_empty() {
        true => vec![pen.readable.key_line()],
        false => key_texts(&pen.readable),
    };
    let lines = texts.iter().enumerate();
    lines
        .map(|(place, words)| line(pen, place, words, style))
        .collect()
}

/// One part of an answer, with what it belongs to: its letter, its number or its left-hand text.
pub(super) fn line(pen: &Pen, place: usize, words: &str, style: Style) -> Node {
    let question = pen.question;
    let lead = match &question.task {
        Task::Match { pairs, .. } => {
            let arrow = if pen.right_to_left {
                "arrow-left"
            } else {
                "arrow-right"
            };
            let left = pairs
                .get(place)
                .map(|pair| part(pen, &pair.0, style).grow(left_share(pairs)));
            left.into_iter()
                .chain([Node::icon(arrow).color(Color::MUTED)])
                .collect()
        }
        Task::Order { .. } | Task::Gaps { .. } => vec![pen.keycap((place + 1).to_string())],
        _ => {
            let at = question.choices.iter().position(|choice| choice == words);
            let letter = at.and_then(|at| question.labels.get(at));
            Vec::from_iter(letter.map(|letter| pen.keycap(letter).radius(99.0)))
        }
    };
    pen.row()
        .gap(8.0)
        .children(lead)
        .child(part(pen, words, style).grow(1.0))
}

/// Each left-hand text with the partner that it was given and, under a wrong one, its own.
pub(super) fn corrected_pairs(
    pen: &Pen,
    pairs: &[(String, String)],
    response: &Response,
    style: Style,
) -> Vec<Node> {
    let partner = |words: &str, is_right: bool| {
        let words = part(pen, words, style).grow(1.0);
        pen.row().gap(8.0).child(sign(is_right)).child(words)
    };
    let rows = pairs
        .iter()
        .zip(&response.parts)
        .map(|((left, right), given)| {
            let wrong = (given != right).then(|| partner(given, false).color(Color::DANGER));
            let right = partner(right, true).when(wrong.is_some(), |it| it.color(Color::GOOD));
            let partners = Node::column().gap(2.0).children(wrong).child(right);
            pen.row()
                .gap(12.0)
                .child(part(pen, left, style).grow(left_share(pairs)))
                .child(partners.grow(1.0))
        });
    let rule = || Node::rect().height(1.0).fill(Color::LINE);
    rows.flat_map(|row| [rule(), row]).collect()
}

/// The width of the left-hand texts, where the right-hand ones have 1.
fn left_share(pairs: &[(String, String)]) -> f32 {
    let lefts = pairs.iter().map(|pair| pair.0.len()).max().unwrap_or(0);
    let rights = pairs.iter().map(|pair| pair.1.len()).max().unwrap_or(0);
    ((lefts + 4) as f32 / (rights + 8) as f32).clamp(0.4, 2.0)
}

pub(super) fn part(pen: &Pen, words: &str, style: Style) -> Node {
    let words = if words.is_empty() { "…" } else { words };
    let is_typed = matches!(pen.question.kind(), Kind::Typed | Kind::Gaps);
    if is_typed && prose::lone_formula(words, pen.question).is_some() {
        return pen.row().child(text::word(pen, words, style));
    }
    tiles::answer(pen, words, style, FIGURE_HEIGHT, false).decorative()
}
