//! A slide's choices, items and pairs. Each keeps its number or letter when the answer is revealed,
//! since that is what the teams have written down.

use crate::attempt::{Attempt, Ordering, Pairing};
use crate::control::Control;
use crate::names::{self, Named, letter};
use crate::view::pen::{Pen, sign};
use crate::view::{pictures, text, tiles};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Task;

pub(super) const GAP: f32 = 6.0;
pub(super) const PADDING: f32 = 5.0;
pub(super) const KEY_PADDING: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Open,
    Right,
    Wrong,
}

#[derive(Clone)]
pub(super) struct Cell {
    pub words: String,
    name: Text,
    control: Control,
    tag: String,
    mood: Mood,
}

/// All of a slide's rows are as long as each other.
pub(super) type Row = Vec<Option<Cell>>;

impl Cell {
    fn of(named: &Named, control: Control, tag: String, is_revealed: bool) -> Self {
        Self {
            words: named.text.clone(),
            name: named.name.clone(),
            control,
            tag,
            mood: if is_revealed { Mood::Right } else { Mood::Open },
        }
    }
}

/// How much of a cell's width is not for its words.
pub(super) fn margin(pen: &Pen) -> f32 {
    let has_tick = matches!(pen.question.task, Task::One | Task::Several);
    let tick = if has_tick { 18.0 } else { 0.0 };
    2.0 * PADDING + 2.0 * GAP + (24.0 + tick) * pen.page.scale
}

pub(super) fn width(table: f32, columns: usize) -> f32 {
    (table + GAP) / columns as f32 - GAP
}

/// Pairs take as many columns as they need, and the others as many as are given.
pub(super) fn rows(pen: &Pen, attempt: &Attempt, columns: usize, is_revealed: bool) -> Vec<Row> {
    let cells = match attempt {
        Attempt::Choices { order, .. } => choices(pen, order, is_revealed),
        Attempt::Order(ordering) => items(pen, ordering, is_revealed),
        Attempt::Match(pairing) => return pairs(pen, pairing, is_revealed),
        _ => Vec::new(),
    };
    let rows = cells.chunks(columns);
    rows.map(|row| padded(row, columns)).collect()
}

fn padded(cells: &[Cell], length: usize) -> Row {
    (0..length).map(|place| cells.get(place).cloned()).collect()
}

fn choices(pen: &Pen, order: &[usize], is_revealed: bool) -> Vec<Cell> {
    let question = pen.question;
    let cell = |(place, at): (usize, &usize)| {
        let choice = &question.choices[*at];
        let letter = question.labels.get(*at);
        Cell {
            words: choice.clone(),
            name: tiles::name(pen, letter, choice),
            control: Control::Choice(place),
            tag: letter.cloned().unwrap_or_else(|| (place + 1).to_string()),
            mood: match (is_revealed, question.correct.contains(choice)) {
                (false, _) => Mood::Open,
                (true, true) => Mood::Right,
                (true, false) => Mood::Wrong,
            },
        }
    };
    order.iter().enumerate().map(cell).collect()
}

fn items(pen: &Pen, ordering: &Ordering, is_revealed: bool) -> Vec<Cell> {
    let mut ordering = ordering.clone();
    if is_revealed {
        ordering.arrange(&pen.question.solution());
    }
    let cell = |(dealt, item): &(usize, Named)| {
        let tag = (dealt + 1).to_string();
        Cell::of(item, Control::Item(*dealt), tag, is_revealed)
    };
    ordering.items.iter().map(cell).collect()
}

/// Two columns, or two rows for pictures. Once revealed, each faces its partner.
fn pairs(pen: &Pen, pairing: &Pairing, is_revealed: bool) -> Vec<Row> {
    let lefts = pairing.lefts.iter().enumerate().map(|(place, left)| {
        let tag = (place + 1).to_string();
        Cell::of(left, Control::Left(place), tag, is_revealed)
    });
    let lefts: Vec<_> = lefts.collect();
    let place_of = |text: &String| pairing.rights.iter().position(|it| it.text == *text);
    let places: Vec<_> = match is_revealed {
        true => pen.question.solution().iter().flat_map(place_of).collect(),
        false => (0..pairing.rights.len()).collect(),
    };
    let rights = places.into_iter().map(|place| {
        let right = &pairing.rights[place];
        Cell::of(right, Control::Right(place), letter(place), is_revealed)
    });
    let rights: Vec<_> = rights.collect();
    let length = lefts.len().max(rights.len()).max(1);
    if !pen.question.figures.is_empty() {
        return vec![padded(&lefts, length), padded(&rights, length)];
    }
    let row = |place: usize| vec![lefts.get(place).cloned(), rights.get(place).cloned()];
    (0..length).map(row).collect()
}

pub(super) fn table(pen: &Pen, rows: &[Row], table_width: f32, figure_height: f32) -> Node {
    let rows = rows.iter().map(|row| {
        let width = width(table_width, row.len());
        let cells = row.iter().map(|cell| match cell {
            Some(cell) => tile(pen, cell, width, figure_height).grow(1.0),
            None => Node::column().padding(PADDING).grow(1.0),
        });
        pen.row().gap(GAP).align(Align::Stretch).children(cells)
    });
    Node::column().gap(GAP).children(rows)
}

pub(super) fn as_right(node: Node) -> Node {
    node.fill(Color::GOOD.alpha(0.16)).border(1.5, Color::GOOD)
}

fn tile(pen: &Pen, cell: &Cell, width: f32, figure_height: f32) -> Node {
    let style = pen.style(TextSize::Body, width - margin(pen));
    let words = match pen.question.is_true_false() {
        true => Node::text(pen.wording(&cell.words)).decorative(),
        false if names::is_only_a_picture(pen.question, &cell.words) => Node::row(),
        false => text::text(pen, &cell.words, style),
    };
    let is_choice = matches!(cell.control, Control::Choice(_));
    let is_ticked = is_choice && cell.mood == Mood::Right;
    let tag = pen
        .badge(&cell.tag, Color::SURFACE)
        .fill(Color::MUTED)
        .bold();
    let caption = pen
        .row()
        .gap(GAP)
        .child(tag)
        .child(words.grow(1.0))
        // Its place is kept from the start, or the words would wrap anew.
        .children(is_choice.then(|| match is_ticked {
            true => sign(true),
            false => Node::rect().width(style.em),
        }));
    let room = (width - 2.0 * PADDING, figure_height);
    let figure = pictures::figure(pen, &cell.words, room, false);
    let justify = figure.as_ref().map_or(Align::Center, |_| Align::End);
    let tile = Node::column()
        .gap(PADDING)
        .padding(PADDING)
        .justify(justify)
        .radius(10.0)
        .fill(Color::SUNKEN)
        .border(1.0, Color::LINE)
        .label(&cell.name)
        .role(Role::Text)
        .children(figure)
        .child(caption);
    // Several on the left may share a partner, which would then have its id twice.
    let is_repeatable = matches!(cell.control, Control::Right(_)) && cell.mood == Mood::Right;
    let tile = tile.when(!is_repeatable, |tile| tile.id(cell.control.id()));
    match cell.mood {
        Mood::Open => tile,
        Mood::Right if is_ticked => as_right(tile).value(tr!("question-expected-title")),
        Mood::Right => as_right(tile),
        Mood::Wrong => tile.opacity(0.45),
    }
}
