//! A question in place of the maze: open, just judged, or looked at again after the game.

use crate::rules::{CodeMaze, Turn};
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Task;

const CARD_WIDTH: f32 = 720.0;
const WIDE_CARD_WIDTH: f32 = 1120.0;
const MARGIN: f32 = 8.0;
const FOOTER_HEIGHT: f32 = 40.0;
/// How many lines of text a verdict with no reasons is as tall as, with the footer.
const VERDICT_LINES: usize = 8;

/// Whether the question or its verdict is long for the window, so that the card should take all the room.
fn is_long(turn: Turn, view: &View) -> bool {
    let question = turn.question;
    let lines = |text: &str| {
        let wrapped = text.lines().map(|line| 1 + line.chars().count() / 64);
        wrapped.sum::<usize>()
    };
    let answers: usize = match &question.task {
        Task::Match { pairs, spare } => 2 * (pairs.len() + spare.len() + 1),
        Task::Order { items } => items.iter().map(|item| 1 + lines(item)).sum::<usize>() + 2,
        _ => question.choices.iter().map(|it| 1 + lines(it)).sum(),
    };
    let reasons = question
        .explanation
        .iter()
        .chain(question.feedback.first().map(|it| &it.text));
    let verdict = VERDICT_LINES + reasons.map(|text| lines(text)).sum::<usize>();
    let answers = answers.max(if turn.is_answered() { verdict } else { 0 });
    let pictures = 8 * usize::from(question.picture.is_some()) + question.figures.len();
    let all =
        lines(&question.plain_text()) + answers.max(3) + pictures + question.formulas.len().min(4);
    200.0 + 26.0 * all as f32 > view.height
}

pub fn sheet(game: &CodeMaze, turn: Turn, view: &View) -> Node {
    let is_long = is_long(turn, view);
    let (widest, padding, gap, portrait) = match is_long {
        true => (WIDE_CARD_WIDTH, 14.0, 8.0, 24.0),
        false => (CARD_WIDTH, 24.0, 16.0, 56.0),
    };
    let width = widest.min(view.width - 2.0 * MARGIN);
    let footer = turn.is_answered().then(|| footer(game, turn));
    let taken = 2.0 * (MARGIN + padding) + portrait + gap;
    let taken = taken + footer.as_ref().map_or(0.0, |_| FOOTER_HEIGHT + gap);
    let asking = turn
        .asking()
        .room(width - 2.0 * padding, view.height - taken);
    let asking = match turn {
        _ if turn.is_right() => asking.headline(tr!("verdict-right")),
        _ if turn.is_too_late() => asking.headline(tr!("verdict-late")),
        _ if game.seconds_to_answer().is_some() => asking.timed(),
        _ => asking,
    };
    let card = Node::column()
        .id("sheet")
        .motion(Motion::over(160).enter(Entrance::Fade))
        .card()
        .up_to(width)
        .gap(gap)
        .padding(padding)
        .child(header(game, turn, portrait))
        .child(Node::question(turn.id(), asking))
        .children(footer);
    let meadow = Paint::vertical(
        Color::themed(0x5aa54b, 0x1c3a26),
        Color::themed(0x2b6d39, 0x0e2016),
    );
    Node::stack()
        .fill(meadow)
        .child(Node::image(Image::art("bower")).fit(Fit::Cover))
        .child(
            Node::column()
                .padding(MARGIN)
                .align(Align::Center)
                .justify(Align::Center)
                .child(card),
        )
}

fn header(game: &CodeMaze, turn: Turn, side: f32) -> Node {
    let title = tr!(
        "question-of",
        number = turn.number,
        count = game.level.questions_in_time()
    );
    let countdown = game.seconds_to_answer().map(|seconds| {
        let figure = Node::text(tr!("seconds-left", seconds = seconds))
            .id("answer-clock")
            .value(seconds.to_string());
        let color = if seconds <= 5 {
            Color::DANGER
        } else {
            Color::TEXT
        };
        Node::row()
            .gap(4.0)
            .color(color)
            .child(Node::icon("timer"))
            .child(figure.bold())
    });
    Node::row()
        .gap(12.0)
        .child(super::as_heroine(
            Node::image(Image::art(game.heroine.key())).size(side, side),
            game,
        ))
        .child(
            Node::text(title)
                .bold()
                .color(Color::MUTED)
                .role(Role::Heading)
                .grow(1.0),
        )
        .children(countdown)
}

fn footer(game: &CodeMaze, turn: Turn) -> Node {
    let footer = Node::row().gap(12.0).justify(Align::End);
    if game.is_over() {
        return footer.child(Node::button("close", tr!("hide-map")));
    }
    let earned = game
        .hint
        .as_ref()
        .filter(|_| turn.is_right())
        .and_then(super::advice);
    let bulb = Node::icon("lightbulb")
        .color(Color::WARNING)
        .text_size(TextSize::Heading);
    footer
        .children(earned.into_iter().flat_map(|words| {
            [
                bulb.clone(),
                Node::text(words).id("advice").bold().grow(1.0),
            ]
        }))
        .child(
            Node::button("continue", tr!("walk-on"))
                .primary()
                .autofocus(),
        )
}
