//! A question in full: a part that scrolls, and under it the controls that stay in sight.

use super::arrangement::Arrangement;
use super::pen::{Page, Pen, caption};
use super::prompt::{Prompt, prompt};
use super::tiles::{self, Tiles};
use super::{gaps, lines, pictures, verdict};
use crate::attempt::{Attempt, Filling};
use crate::control::Control;
use crate::{marking, names};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Task};

/// On a lower page, at the usual text size, the controls scroll with the rest.
const LEAST_ROOM: f32 = 260.0;

pub(super) fn sheet(id: &str, asking: &Asking, attempt: &Attempt, page: Page) -> Node {
    let pen = &Pen::new(&asking.question, page);
    let look = Arrangement::of(asking, pen);
    let is_open = asking.response.is_none();
    let filling = match attempt {
        Attempt::Gaps(filling) if is_open => Some(filling),
        _ => None,
    };
    let styles = (look.prompt(pen), look.code(pen));
    let Prompt { words, code } = prompt(pen, styles, filling, !is_open);
    // Scripts take the id `question` to mean that an answer is wanted.
    let words = words
        .id(if is_open { "question" } else { "asked" })
        .value(asking.question.plain_text());
    let exhibits = pictures::picture(pen, look.picture(), true)
        .into_iter()
        .chain(code);

    let mut parts = vec![words];
    match (&asking.response, look.beside) {
        (Some(response), _) => {
            parts.extend(exhibits.chain(choices_referred_to(pen, look)));
            let place = if look.verdict_first { 0 } else { parts.len() };
            parts.insert(place, verdict::verdict(pen, asking, response, look));
        }
        (None, Some(width)) => parts.push(
            pen.row()
                .gap(12.0)
                .align(Align::Start)
                .child(Node::column().gap(8.0).width(width).children(exhibits))
                .children(answers(pen, look, attempt).map(|answers| answers.grow(1.0))),
        ),
        (None, None) => parts.extend(exhibits.chain(answers(pen, look, attempt))),
    }
    if let Some(note) = pen.formula_note() {
        let is_verdict_first = !is_open && look.verdict_first;
        parts.insert(1 + usize::from(is_verdict_first), note);
    }
    let mut controls = is_open.then(|| controls(pen, asking, attempt)).flatten();
    // Kept in sight, they would leave room for one choice, which would look like the only one.
    if page.room.1 < LEAST_ROOM * page.scale {
        parts.extend(controls.take());
    }
    // Each asking, and its verdict, starts at the top.
    let body = Node::list(format!("host-sheet-{id}-{is_open}"))
        .gap(look.gap())
        .children(parts);
    Node::column()
        .gap(look.gap())
        .child(body)
        .children(controls)
}

fn answers(pen: &Pen, look: Arrangement, attempt: &Attempt) -> Option<Node> {
    let tiles = Tiles { pen, look };
    match attempt {
        Attempt::Choices { order, ticked } => Some(tiles.choices(order, ticked)),
        Attempt::Match(pairing) => Some(tiles.pairs(pairing)),
        Attempt::Order(ordering) => Some(tiles.order(ordering)),
        Attempt::Gaps(filling) => gaps::banks(pen, filling),
        Attempt::Card { turned: true } => Some(back(pen, look)),
        Attempt::Card { .. } | Attempt::Typed { .. } => None,
    }
}

/// "Both A and C" means nothing in a verdict unless the others are there too.
fn choices_referred_to(pen: &Pen, look: Arrangement) -> Option<Node> {
    let question = pen.question;
    let style = pen.style(TextSize::Small, look.width - 32.0);
    let listed = question.choices.iter().map(|choice| {
        let line = lines::line(pen, 0, choice, style);
        line.label(choice).role(Role::Text)
    });
    (question.keeps_order() && !question.is_true_false())
        .then(|| Node::column().gap(4.0).color(Color::MUTED).children(listed))
}

fn back(pen: &Pen, look: Arrangement) -> Node {
    let back = names::back(pen.question);
    let style = pen.style(TextSize::Body, look.width - 32.0);
    Node::column()
        .id("back")
        .label(back.name)
        .role(Role::Text)
        .motion(Motion::over(160).enter(Entrance::Fade))
        .padding(16.0)
        .radius(12.0)
        .fill(Color::ACCENT.alpha(0.08))
        .border(1.0, Color::ACCENT.alpha(0.5))
        .child(tiles::answer(pen, &back.text, style, 200.0, true))
}

fn controls(pen: &Pen, asking: &Asking, attempt: &Attempt) -> Option<Node> {
    let question = pen.question;
    let button = |control: Control, text: Text| Node::button(control.id(), text);
    let bar = |instruction: Text| {
        let instruction = caption(instruction).id("instruction").grow(1.0);
        Node::row().gap(8.0).child(instruction)
    };
    let submit = button(Control::Submit, tr!("question-submit"))
        .primary()
        .enabled(attempt.is_begun(question));
    let pass = asking
        .passable
        .then(|| button(Control::Pass, tr!("question-pass")));
    let instruction = match attempt {
        Attempt::Choices { .. } if question.task != Task::Several => return None,
        Attempt::Choices { .. } => tr!("question-how-several"),
        Attempt::Match(_) => tr!("question-how-match"),
        Attempt::Order(ordering) if ordering.carried.is_some() => tr!("question-how-carry"),
        Attempt::Order(_) => tr!("question-how-order"),
        Attempt::Gaps(Filling {
            refused: Some(gap), ..
        }) => {
            let warning = warning(tr!("question-gap-not-a-number", number = gap + 1));
            return Some(
                Node::row()
                    .gap(8.0)
                    .child(warning.grow(1.0))
                    .child(submit)
                    .children(pass),
            );
        }
        Attempt::Gaps(filling) if filling.banks.is_empty() => tr!("question-how-gaps"),
        Attempt::Gaps(_) => tr!("question-how-words"),
        Attempt::Card { turned: false } => {
            let turn = button(Control::Turn, tr!("question-turn")).with_icon("rotate-cw");
            return Some(bar(tr!("question-how-card")).child(turn.primary().autofocus()));
        }
        Attempt::Card { turned: true } => {
            let knew = button(Control::Knew, tr!("question-knew")).with_icon("check");
            let missed = button(Control::Missed, tr!("question-missed")).with_icon("x");
            let buttons = [knew.primary().autofocus(), missed];
            return Some(bar(tr!("question-how-back")).children(buttons));
        }
        Attempt::Typed { text, is_refused } => {
            let buttons = [submit].into_iter().chain(pass);
            return Some(entry(pen, text, *is_refused, buttons));
        }
    };
    Some(bar(instruction).child(submit).children(pass))
}

/// The field for a typed answer or a number, with its buttons.
fn entry(pen: &Pen, text: &str, is_refused: bool, buttons: impl Iterator<Item = Node>) -> Node {
    let wants_number = matches!(pen.question.task, Task::Number { .. });
    let label = match wants_number {
        true => tr!("question-type-number"),
        false => tr!("question-type-answer"),
    };
    let field = Node::field(Control::Answer.id(), label, text).autofocus();
    let is_astray = wants_number
        && text.contains(char::is_alphabetic)
        && marking::needs_retyping(pen.question, 0, text);
    let warning = (is_astray || is_refused).then(|| warning(tr!("question-not-a-number")));
    Node::column()
        .gap(8.0)
        .child(
            Node::row()
                .gap(8.0)
                .child(field.grow(1.0))
                .children(buttons),
        )
        .children(warning)
}

fn warning(text: Text) -> Node {
    let warning = caption(text).color(Color::WARNING);
    warning.id("instruction").role(Role::Alert)
}
