//! A question as a room sees it: with no controls, as large as will fit, and then with its answer.

mod cells;
mod plan;

use super::pen::{Page, Pen, Style};
use super::prompt::{Prompt, prompt};
use super::{fit, gaps, lines, pictures, text, tiles};
use crate::attempt::Attempt;
use crate::names;
use cells::{GAP, KEY_PADDING};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Task};
use plan::Plan;

pub(crate) fn slide(id: &str, asking: &Asking, page: Page) -> Node {
    let pen = &Pen::new(&asking.question, page);
    let attempt = &Attempt::new(asking);
    let room = asking.room.unwrap_or(page.room);
    let room = (room.0.max(200.0), room.1.max(100.0));
    let plan_at = |zoom: f32| Plan::new(pen, attempt, (room.0 / zoom, room.1 / zoom));
    let (least, most) = plan::zooms(pen, attempt, room.1);
    let zoom = match asking.fills {
        true => fit::largest_zoom(least, most, |zoom| plan_at(zoom).fits),
        false => 1.0,
    };
    let body = Node::list(format!("host-sheet-{id}")).gap(GAP);
    let body = body.children(parts(
        pen,
        attempt,
        plan_at(zoom),
        asking.response.is_some(),
    ));
    match asking.fills {
        true => fit::zoomed(body, room, zoom),
        false => body,
    }
}

fn parts(pen: &Pen, attempt: &Attempt, plan: Plan, is_revealed: bool) -> Vec<Node> {
    let question = pen.question;
    let style = |size, width| Style {
        panels: true,
        ..pen.style(size, width)
    };
    let exhibit_width = plan.beside.unwrap_or(plan.width);
    let styles = (
        style(TextSize::Heading, plan.width),
        style(TextSize::Body, exhibit_width),
    );
    let Prompt { words, code } = prompt(pen, styles, None, is_revealed);
    let words = words
        .id(if is_revealed { "asked" } else { "question" })
        .value(question.plain_text())
        .when(plan.is_centred, |words| words.align(Align::Center));
    let answers = answers(pen, attempt, plan, is_revealed);
    let beside = plan.beside.filter(|_| answers.is_some());
    let room = (beside.unwrap_or(plan.width), plan.picture_height);
    let exhibits = pictures::picture(pen, room, false).into_iter().chain(code);

    let mut parts = Vec::from_iter((plan.top > GAP).then(|| Node::rect().height(plan.top - GAP)));
    parts.push(words);
    match beside {
        Some(width) => parts.push(
            pen.row()
                .gap(GAP)
                .child(Node::column().gap(GAP).width(width).children(exhibits))
                .children(answers.map(|answers| answers.grow(1.0))),
        ),
        None => parts.extend(exhibits.chain(answers)),
    }
    let why = question.explanation.as_ref().filter(|_| is_revealed);
    parts.extend(why.map(|why| {
        text::text(pen, why, pen.style(TextSize::Body, plan.width))
            .when(plan.is_centred, |words| words.align(Align::Center))
            .id("explanation")
            .label(why)
            .role(Role::Text)
    }));
    parts.extend(pen.formula_note());
    parts
}

fn answers(pen: &Pen, attempt: &Attempt, plan: Plan, is_revealed: bool) -> Option<Node> {
    let table = || {
        let rows = cells::rows(pen, attempt, plan.columns, is_revealed);
        cells::table(pen, &rows, plan.answers_width(), plan.figure_height)
    };
    let key = match attempt {
        Attempt::Choices { .. } => return Some(table()),
        Attempt::Gaps(filling) if !is_revealed => return gaps::banks(pen, filling).map(inert),
        Attempt::Gaps(_) => return None,
        Attempt::Match(_) | Attempt::Order(_) if !is_revealed => return Some(table()),
        Attempt::Match(_) | Attempt::Order(_) => table(),
        Attempt::Typed { .. } | Attempt::Card { .. } => is_revealed.then(|| key(pen, plan))?,
    };
    let key = key
        .id("expected")
        .label(tr!("question-expected", answer = pen.readable.key_line()))
        .role(Role::Alert);
    Some(key.motion(Motion::over(160).enter(Entrance::Fade)))
}

/// The same, with nothing to press or drag.
fn inert(mut node: Node) -> Node {
    node.visit_mut(&mut |props| {
        props.behaviour.draggable = false;
        if std::mem::take(&mut props.behaviour.pressable) {
            props.role = Some(Role::Text);
        }
    });
    node
}

/// What was to be typed, or the back of a card.
fn key(pen: &Pen, plan: Plan) -> Node {
    let style = pen.style(TextSize::Heading, plan.answers_width() - 2.0 * KEY_PADDING);
    let words = match pen.question.task {
        Task::Card => names::back(pen.question).text,
        _ => pen.readable.key_line(),
    };
    let words = match pen.question.task {
        Task::Card => tiles::answer(pen, &words, style, plan.figure_height, false),
        _ => lines::part(pen, &words, style),
    };
    cells::as_right(Node::column().padding(KEY_PADDING).radius(10.0))
        .when(plan.is_centred, |key| key.align(Align::Center))
        .child(words.decorative())
}
