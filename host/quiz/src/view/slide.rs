//! A question as a room sees it: with no controls, and then with its answer.

use super::arrangement::Arrangement;
use super::pen::{Page, Pen, sign};
use super::prompt::{Prompt, prompt};
use super::tiles::Tiles;
use super::{gaps, lines, pictures, text};
use crate::attempt::Attempt;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Task};

/// Choices of up to this many letters stand two to a row.
const SHORT: usize = 16;

pub(crate) fn slide(id: &str, asking: &Asking, page: Page) -> Node {
    let pen = &Pen::new(&asking.question, page);
    let is_revealed = asking.response.is_some();
    // Nothing moves when the answer is revealed.
    let mut open = asking.clone();
    open.response = None;
    let look = arrangement(&open, pen);
    let styles = (pen.style(TextSize::Heading, look.width), look.code(pen));
    let Prompt { words, code } = prompt(pen, styles, None, is_revealed);
    let words = words
        .id(if is_revealed { "asked" } else { "question" })
        .value(asking.question.plain_text());
    let answers = answers(pen, look, &Attempt::new(&open), is_revealed);
    let beside = look.beside.filter(|_| answers.is_some());
    let room = (beside.unwrap_or(look.width), picture_height(pen, look));
    let exhibits = pictures::picture(pen, room, false).into_iter().chain(code);
    let body = Node::list(format!("host-sheet-{id}"))
        .gap(look.gap())
        .child(words);
    let body = match beside {
        Some(width) => body.child(
            pen.row()
                .gap(12.0)
                .align(Align::Start)
                .child(Node::column().gap(8.0).width(width).children(exhibits))
                .children(answers.map(|answers| answers.grow(1.0))),
        ),
        None => body.children(exhibits).children(answers),
    };
    let why = asking.question.explanation.as_ref().filter(|_| is_revealed);
    let why = why.map(|why| {
        let style = pen.style(TextSize::Body, look.width);
        text::text(pen, why, style)
            .id("explanation")
            .label(why)
            .role(Role::Text)
    });
    body.children(why).children(pen.formula_note())
}

/// Parts stand close, so that the type can be large, and a picture stands beside the answers.
fn arrangement(asking: &Asking, pen: &Pen) -> Arrangement {
    let mut look = Arrangement::of(asking, pen);
    look.dense = true;
    look.crowded = false;
    look.beside = asking.question.picture.as_ref().map(|_| 0.55 * look.width);
    look
}

/// What the prompt, the code and the explanation leave.
fn picture_height(pen: &Pen, look: Arrangement) -> f32 {
    let question = pen.question;
    let height = |text: &String, em: f32| {
        let em = em * pen.page.scale;
        let wrapped = |line: &str| {
            (line.chars().count() as f32 * text::LETTER_WIDTH * em / look.width).ceil()
        };
        1.4 * em * text.lines().map(wrapped).sum::<f32>() + look.gap()
    };
    let others = question.code.iter().chain(&question.explanation);
    let taken = height(&question.prompt, 20.0) + others.map(|it| height(it, 16.0)).sum::<f32>();
    (look.height - taken - look.gap()).max(96.0)
}

fn answers(pen: &Pen, look: Arrangement, attempt: &Attempt, is_revealed: bool) -> Option<Node> {
    let tiles = Tiles { pen, look };
    let mut answers = match attempt {
        Attempt::Choices { order, ticked } => {
            let mut choices = tiles.choices(order, ticked);
            if is_revealed {
                reveal(pen, order, &mut choices);
            }
            let are_short = pen
                .question
                .choices
                .iter()
                .all(|it| it.chars().count() <= SHORT);
            match are_short && look.beside.is_none() && pen.question.figures.is_empty() {
                true => Node::grid(look.width / 2.5)
                    .gap(8.0)
                    .children(choices.children),
                false => choices,
            }
        }
        Attempt::Gaps(_) if is_revealed => return None,
        _ if is_revealed => key(pen, look),
        Attempt::Match(pairing) => tiles.pairs(pairing),
        Attempt::Order(ordering) => tiles.order(ordering),
        Attempt::Gaps(filling) => gaps::banks(pen, filling)?,
        Attempt::Typed { .. } | Attempt::Card { .. } => return None,
    };
    answers.visit_mut(&mut |props| {
        let behaviour = &mut props.behaviour;
        let was_control = std::mem::take(&mut behaviour.pressable);
        behaviour.draggable = false;
        behaviour.drop_target = false;
        if was_control {
            props.role = Some(Role::Text);
        }
    });
    Some(answers)
}

/// Marks the right choices, and lets the others fade.
fn reveal(pen: &Pen, order: &[usize], choices: &mut Node) {
    let question = pen.question;
    for (tile, at) in choices.children.iter_mut().zip(order) {
        let mut plain = std::mem::take(tile);
        if question.task == Task::Several {
            // Its empty tick box.
            plain.children.pop();
        }
        *tile = match question.correct.contains(&question.choices[*at]) {
            true => plain
                .fill(Color::GOOD.alpha(0.16))
                .border(2.0, Color::GOOD)
                .value(tr!("question-expected-title"))
                .child(sign(true)),
            false => plain.opacity(0.45),
        };
    }
}

fn key(pen: &Pen, look: Arrangement) -> Node {
    let is_list = matches!(pen.question.task, Task::Match { .. } | Task::Order { .. });
    let size = if is_list {
        TextSize::Body
    } else {
        TextSize::Heading
    };
    let style = pen.style(size, look.answers_width() - 56.0);
    Node::column()
        .id("expected")
        .label(tr!("question-expected", answer = pen.readable.key_line()))
        .role(Role::Alert)
        .motion(Motion::over(160).enter(Entrance::Fade))
        .gap(6.0)
        .padding_xy(16.0, 12.0)
        .radius(12.0)
        .fill(Color::GOOD.alpha(0.16))
        .border(2.0, Color::GOOD)
        .children(lines::key_lines(pen, style))
}
