//! The scene: the board, under the two players or over the tutorial's card.

mod board;
mod geometry;
mod marks;

use crate::input::Ui;
use crate::rules::{Duel, Move, seat_of};
use crate::tutorial::{LESSONS, Tutorial};
use crate::{Hex, Mode};
use board::Table;
use hex_engine::{Board, Cell, Colour};
use parlour_sdk::prelude::*;

const CLOTH_MIDDLE: Color = Color::themed(0x4b8c82, 0x24504b);
const CLOTH_RIM: Color = Color::themed(0x2a5f59, 0x0f2626);

/// Below this width the players' cards lose their second line.
const NARROW: f32 = 720.0;

/// A side's name in node values, message ids and art.
pub fn name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Blue => "blue",
    }
}

/// Red is light and blue dark, so they differ in greyscale too.
fn tint(colour: Colour) -> Color {
    match colour {
        Colour::Red => Color::themed(0xf0705a, 0xe86a55),
        Colour::Blue => Color::themed(0x23488c, 0x2a529b),
    }
}

pub fn scene(game: &Hex, ui: &Ui, view: &View) -> Scene {
    let board = game.board();
    let live = game.outcome().is_none() && !view.replay;
    let cursor = ui.cursor(&board).filter(|_| live);
    let table = Table {
        board: &board,
        open: live,
        cursor,
        delayed: None,
        marks: Vec::new(),
    };
    let scene = match &game.mode {
        Mode::Duel(duel) => duel_scene(game, duel, ui, view, table),
        Mode::Tutorial(tutorial) => tutorial_scene(tutorial, game.hint, ui, table),
    };
    if live { scene.takes_keys() } else { scene }
}

fn cloth() -> Node {
    Node::column()
        .fill(Paint::radial(CLOTH_MIDDLE, CLOTH_RIM, (0.5, 0.5)))
        .padding(16.0)
        .gap(8.0)
}

fn duel_scene(game: &Hex, duel: &Duel, ui: &Ui, view: &View, mut table: Table) -> Scene {
    let is_computer = |colour| {
        view.players
            .get(seat_of(colour).index())
            .is_some_and(|player| player.level.is_some())
    };
    let mover = duel.mover();
    let winner = table.board.winner();
    table.open &= !is_computer(mover);
    let hint = game.hint.filter(|_| table.open);

    let followed = if is_computer(Colour::Blue) && !view.replay {
        Colour::Blue
    } else {
        mover.other()
    };
    if let Some(cell) = duel.latest(followed) {
        if view.annotation.is_some() {
            table.marks.push(marks::mistake(cell));
        } else if ui.show_last || view.replay {
            table.marks.push(marks::last_move(cell));
        }
    }
    if let Some(Move::Take(cell)) = hint {
        table.marks.push(marks::suggestion(
            "suggestion",
            tr!("suggestion"),
            cell,
            mover,
        ));
    }

    let middle = if duel.can_swap() && table.open {
        let advised = hint == Some(Move::Swap);
        let swap = Node::button("swap", tr!(if advised { "swap-advised" } else { "swap" }));
        swap.with_icon("arrow-left-right")
            .when(advised, Node::primary)
    } else {
        let news = match winner {
            Some(winner) => tr!(format!("{}-wins", name(winner))),
            None if duel.moves().last() == Some(&Move::Swap) => {
                tr!(format!("{}-swapped", name(mover.other())))
            }
            None => tr!(format!("{}-to-move", name(mover))),
        };
        Node::text(news)
            .id("turn")
            .role(Role::Status)
            .bold()
            .color(Color::WHITE)
            .centered()
    };
    let card = |colour| player_card(colour, colour == winner.unwrap_or(mover), view);
    let middle = Node::row().grow(1.0).justify(Align::Center).child(middle);
    let players = Node::row()
        .gap(8.0)
        .child(card(Colour::Red))
        .child(middle)
        .child(card(Colour::Blue));

    let fault = game.fault.as_ref().map(|fault| {
        let words = Node::text(tr!("stand-in", fault = fault))
            .id("fault")
            .role(Role::Alert);
        Node::column()
            .card()
            .padding_xy(16.0, 8.0)
            .child(words.text_size(TextSize::Small).color(Color::DANGER))
    });
    let told = announcement(duel, table.board, table.cursor);
    let mut scene = Scene::new(
        cloth()
            .child(players)
            .child(table.draw().grow(1.0))
            .children(fault),
    )
    .announce(told);
    if !view.replay {
        scene = scene.status(Node::toggle("show-last", tr!("show-last"), ui.show_last));
    }
    scene
}

fn player_card(colour: Colour, lit: bool, view: &View) -> Node {
    let player = view
        .players
        .get(seat_of(colour).index())
        .cloned()
        .unwrap_or_default();
    let goal = tr!(format!("{}-goal", name(colour)));
    let narrow = view.width < NARROW;
    let words = Node::column()
        .grow(1.0)
        .child(Node::text(&player.name).bold().single_line())
        .children((!narrow).then(|| {
            Node::text(&goal)
                .text_size(TextSize::Small)
                .color(Color::MUTED)
                .single_line()
        }));
    Node::row()
        .id(format!("player-{}", name(colour)))
        .label(tr!("player", name = player.name, goal = goal))
        .card()
        .when(lit, |card| card.border(3.0, marks::GOLD))
        .when(!lit, |card| card.shadow(0.0))
        .width((view.width * 0.3).clamp(120.0, 280.0))
        .padding_xy(12.0, 8.0)
        .gap(8.0)
        .children((!narrow).then(|| Node::image(player.avatar).size(40.0, 40.0).decorative()))
        .child(words.decorative())
        .child(
            Node::image(Image::art(name(colour)))
                .size(36.0, 36.0)
                .decorative(),
        )
}

/// The last move and then the cursor's cell, so that a change to either is read out.
fn announcement(duel: &Duel, board: &Board, cursor: Option<Cell>) -> Text {
    let side = name(duel.mover().other());
    let last = match duel.moves().last() {
        Some(Move::Take(cell)) => tr!(format!("{side}-took"), cell = cell.to_string()),
        Some(Move::Swap) => tr!(format!("{side}-swapped")),
        None => tr!(format!("{}-to-move", name(duel.mover()))),
    };
    with_cursor(last, board, cursor)
}

fn with_cursor(news: Text, board: &Board, cursor: Option<Cell>) -> Text {
    match cursor {
        Some(cell) => tr!(
            "cursor-at",
            cell = board::describe(board, cell),
            news = news
        ),
        None => news,
    }
}

fn tutorial_scene(tutorial: &Tutorial, hint: Option<Move>, ui: &Ui, mut table: Table) -> Scene {
    let slipped = ui.slip == Some(tutorial.step_number());
    table.open &= !tutorial.awaits_next();
    table.cursor = table.cursor.filter(|_| table.open);
    table.delayed = tutorial.reply();
    table.marks.extend(tutorial.reply().map(marks::last_move));
    if let Some(cell) = tutorial
        .answer()
        .filter(|_| tutorial.shows_answer() || slipped || hint.is_some())
    {
        table.marks.push(marks::suggestion(
            "target",
            tr!("target"),
            cell,
            Colour::Red,
        ));
    }

    let lesson = tutorial.lesson();
    let title = tr!(
        "lesson",
        number = lesson,
        count = LESSONS,
        title = tr!(format!("lesson-{lesson}"))
    );
    let words = Node::column()
        .grow(1.0)
        .gap(4.0)
        .child(
            Node::text(title)
                .id("lesson")
                .bold()
                .role(Role::Heading)
                .color(Color::ACCENT),
        )
        .child(Node::text(tutorial.message()).id("lesson-text"))
        .children(slipped.then(|| {
            Node::text(tr!("slip"))
                .id("slip")
                .role(Role::Alert)
                .bold()
                .color(Color::DANGER)
        }));
    let next = tutorial.awaits_next().then(|| {
        Node::button("next", tr!("next"))
            .with_icon("arrow-right")
            .primary()
    });
    let card = Node::row()
        .card()
        .up_to(760.0)
        .min_height(128.0)
        .padding_xy(24.0, 12.0)
        .gap(16.0);
    let card = Node::row()
        .justify(Align::Center)
        .child(card.child(words).children(next));

    let told = with_cursor(tutorial.message(), table.board, table.cursor);
    Scene::new(cloth().child(table.draw().grow(1.0)).child(card)).announce(told)
}
