//! What is asked: the prompt and its code, with any gaps in them.

use super::gaps;
use super::pen::{Pen, Style};
use super::text::Setter;
use crate::attempt::Filling;
use crate::prose::GAP;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Task;

pub(super) struct Prompt {
    /// Its label is the whole text, code and all.
    pub words: Node,
    pub code: Option<Node>,
}

/// Gaps are fields while there is a `filling`, and otherwise hold their answers if `is_solved`.
pub(super) fn prompt(
    pen: &Pen,
    (style, code_style): (Style, Style),
    filling: Option<&Filling>,
    is_solved: bool,
) -> Prompt {
    let question = pen.question;
    let task = if filling.is_some() {
        &question.task
    } else {
        &pen.readable.task
    };
    let all = match task {
        Task::Gaps { gaps } if filling.is_some() || is_solved => &gaps[..],
        _ => &[],
    };
    let gap_at = |place: usize, style: Style| match filling {
        Some(filling) => gaps::field(all, filling, place, style),
        None => all.get(place).map(|gap| gaps::solved(pen, gap, style)),
    };
    let mut count = 0;
    let mut next_gap = |style: Style| {
        count += 1;
        gap_at(count - 1, style).unwrap_or_else(|| Node::text(GAP).decorative())
    };
    let mut setter = Setter::new(pen, (!all.is_empty()).then_some(&mut next_gap));
    let words = setter.text(&question.prompt, style);
    let code = question
        .code
        .as_ref()
        .map(|code| setter.code(code, code_style));
    // A game's own question may have more gaps than its text shows.
    let unplaced = (count..all.len()).filter_map(|place| gap_at(place, style));
    let words = words
        .children(unplaced)
        .label(question.plain_text())
        .role(if filling.is_some() {
            Role::Group
        } else {
            Role::Text
        });
    Prompt { words, code }
}
