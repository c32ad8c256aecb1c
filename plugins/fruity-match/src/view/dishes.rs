//! The middle of the table: a menu card that says what to do, the bowls, the open plates and the napkin.

use super::places::{CLEARED_WIDTH, DISHES_WIDTH, HEIGHT, MARGIN};
use super::{FAINT_INK, HEM, INK, LINEN, RED, Table, art, caption};
use crate::rules::{Objection, Stage, rival};
use codebreak::{Repeats, Value};
use parlour_sdk::prelude::*;

const INNER_WIDTH: f32 = DISHES_WIDTH - 2.0 * MARGIN;
/// The middle of the bowls, and their room from top to bottom.
const BOWLS: (f32, f32) = (212.0, 204.0);
const PLATES_Y: f32 = 366.0;
const NAPKIN_Y: f32 = 480.0;

pub fn laid(table: &Table) -> Vec<Node> {
    let middle = table.middle();
    let mut nodes = vec![
        menu(table),
        art("tray").around(middle, PLATES_Y + 1.0, INNER_WIDTH + 12.0, 96.0),
        art("flowers").around(middle - 110.0, NAPKIN_Y + 26.0, 68.0, 68.0),
        art("lemonade").around(middle + 110.0, NAPKIN_Y + 26.0, 64.0, 64.0),
    ];
    nodes.extend(
        table
            .duel
            .shape()
            .values()
            .flat_map(|fruit| bowl(table, fruit)),
    );
    nodes.extend((0..table.duel.shape().length()).flat_map(|place| plate(table, place)));
    nodes.push(if matches!(table.duel.stage(), Stage::Hiding(_)) {
        lock(table)
    } else {
        napkin(table)
    });
    nodes
}

/// Only the bowls, in a line.
pub fn cleared(table: &Table) -> Vec<Node> {
    table
        .duel
        .shape()
        .values()
        .flat_map(|fruit| bowl(table, fruit))
        .collect()
}

/// How many columns and rows the bowls stand in, and the room for each.
fn bowl_grid(table: &Table) -> (usize, usize, f32) {
    let count = table.duel.shape().values().len();
    if !table.laid {
        return (
            1,
            count,
            ((HEIGHT - 2.0 * MARGIN) / count as f32).min(CLEARED_WIDTH - 4.0),
        );
    }
    let columns = count.div_ceil(2).max(count.min(3));
    (
        columns,
        count.div_ceil(columns),
        (INNER_WIDTH / columns as f32).min(BOWLS.1 / 2.0),
    )
}

pub fn bowl_center(table: &Table, fruit: Value) -> Point {
    let (columns, rows, pitch) = bowl_grid(table);
    let offset = |index: usize, count: usize| (index as f32 + 0.5 - count as f32 / 2.0) * pitch;
    let middle_y = if table.laid { BOWLS.0 } else { HEIGHT / 2.0 };
    Point::new(
        table.middle() + offset(fruit.index() % columns, columns),
        middle_y + offset(fruit.index() / columns, rows),
    )
}

fn plate_size(table: &Table) -> f32 {
    ((INNER_WIDTH - 8.0) / table.duel.shape().length() as f32).min(84.0)
}

pub fn plate_center(table: &Table, place: usize) -> Point {
    let offset = place as f32 + 0.5 - table.duel.shape().length() as f32 / 2.0;
    Point::new(table.middle() + offset * plate_size(table), PLATES_Y)
}

/// The control is the top fruit alone, so that a drag lifts a fruit and not the bowl.
fn bowl(table: &Table, fruit: Value) -> Vec<Node> {
    let Point { x, y } = bowl_center(table, fruit);
    let size = bowl_grid(table).2;
    let held = table.laid && table.ui.held == Some(fruit);
    let heap = |side: f32| {
        table.picture(fruit).around(
            x + side * size * 0.15,
            y - size * 0.09,
            size * 0.44,
            size * 0.44,
        )
    };
    let reach = size * 0.92;
    let top = size * if held { 0.76 } else { 0.56 };
    let picture = table
        .picture(fruit)
        .id(format!("top-fruit-{fruit}"))
        .around(reach / 2.0, reach * 0.57, top, top);
    let control = Node::rect()
        .around(x, y, reach, reach)
        .radius(reach / 2.0)
        .pressable(format!("bowl-{fruit}"), table.name(fruit))
        .draggable()
        .selected(held)
        .enabled(table.laid)
        .motion(Motion::over(0))
        .when(held, |control| control.border(3.0, RED))
        .child(picture.motion(Motion::over(if table.laid { 140 } else { 0 })));
    let mut nodes = vec![
        art("bowl").around(x, y, size, size),
        heap(-1.0).rotate(-18.0),
        heap(1.0).rotate(20.0),
        control,
    ];
    if table.laid {
        let key = caption(fruit.to_string(), 12.0, INK)
            .bold()
            .at(0.0, 0.0, 20.0, 20.0);
        let tag = Node::circle(x + size * 0.34, y + size * 0.34, 10.0)
            .fill(LINEN)
            .border(1.0, HEM);
        nodes.push(tag.child(key).decorative());
    }
    nodes
}

fn plate(table: &Table, place: usize) -> Vec<Node> {
    let Point { x, y } = plate_center(table, place);
    let size = plate_size(table);
    let reach = size * 0.92;
    let control = Node::rect()
        .around(x, y, reach, reach)
        .radius(reach / 2.0)
        .pressable(
            format!("plate-{}", place + 1),
            tr!("plate", number = place + 1),
        )
        .drop_target();
    let control = match table.duel.plates().get(place) {
        Some(fruit) => {
            let bowl = bowl_center(table, fruit);
            let arrival = match table.ui.dragged {
                true => Motion::over(140)
                    .enter(Entrance::Pop)
                    .easing(Easing::Overshoot),
                false => Motion::over(180).enter_from(bowl.x - x, bowl.y - y),
            };
            let picture = table
                .picture(fruit)
                .id(format!("served-{place}-{fruit}"))
                .motion(arrival);
            control
                .value(table.name(fruit))
                .draggable()
                .child(picture.around(reach / 2.0, reach / 2.0, reach * 0.86, reach * 0.86))
        }
        None => {
            // The plate is white in both themes.
            let red = Color::rgb(0xd5262e);
            let plus = Node::icon("plus").text_size(size * 0.3).color(red).around(
                reach / 2.0,
                reach / 2.0,
                size * 0.3,
                size * 0.3,
            );
            control
                .value(tr!("plate-empty"))
                .border(3.5, red)
                .child(plus.decorative())
        }
    };
    vec![art("plate").around(x, y, size, size), control]
}

fn menu(table: &Table) -> Node {
    let duel = table.duel;
    let stage = table.duel.stage();
    let seat = stage.seat().unwrap_or_default();
    let name = table.player(seat).name;
    let count = duel.shape().length();
    let hiding = matches!(stage, Stage::Hiding(_));
    let title = match () {
        _ if hiding => tr!("menu-hide", name = name),
        _ if duel.is_computer(seat) => tr!("menu-computer", name = name),
        _ => tr!("menu-guess", name = name),
    };
    let (advice, alarming) = match duel.objection() {
        Some(Objection::Repeat) => (tr!("objection-repeat"), true),
        Some(Objection::EmptyPlate) if table.ui.refused => (tr!("objection-empty"), true),
        _ if duel.has_solved(rival(seat)) => (
            tr!("last-chance", name = table.player(rival(seat)).name),
            true,
        ),
        _ if table.ui.held.is_some() => (tr!("advice-held"), false),
        None => (
            tr!(if hiding {
                "advice-lock"
            } else {
                "advice-napkin"
            }),
            false,
        ),
        _ if hiding && duel.shape().repeats() == Repeats::Forbidden => {
            (tr!("advice-different", count = count), false)
        }
        _ => (tr!("advice-fill"), false),
    };
    let advice = match alarming {
        true => caption(advice, 13.5, RED)
            .bold()
            .id("message")
            .role(Role::Alert),
        false => caption(advice, 13.5, FAINT_INK).id("advice"),
    };
    let width = INNER_WIDTH - 20.0;
    Node::rect()
        .at(
            table.middle() - INNER_WIDTH / 2.0,
            MARGIN,
            INNER_WIDTH,
            88.0,
        )
        .fill(LINEN)
        .radius(14.0)
        .border(1.0, HEM)
        .shadow(8.0)
        .child(
            caption(title, 17.0, INK)
                .id("prompt")
                .bold()
                .single_line()
                .role(Role::Heading)
                .at(10.0, 10.0, width, 24.0),
        )
        .child(advice.at(10.0, 36.0, width, 44.0))
}

fn lock(table: &Table) -> Node {
    let ready = table.duel.objection().is_none();
    let button = Node::button("lock", tr!("lock"))
        .with_icon("lock")
        .text_size(16.0)
        .radius(12.0)
        .shadow(6.0);
    button
        .when(ready, Node::primary)
        .around(table.middle(), NAPKIN_Y - 38.0, 248.0, 44.0)
}

fn napkin(table: &Table) -> Node {
    let ready = table.duel.objection().is_none();
    let size = 108.0;
    let (paper, ink) = if ready {
        (Color::rgb(0xffd45e), Color::rgb(0x33281c))
    } else {
        (LINEN, INK)
    };
    let words = caption(tr!("napkin-tag"), 13.0, ink)
        .bold()
        .single_line()
        .at(4.0, 0.0, size - 16.0, 24.0);
    let tag = Node::rect()
        .around(size / 2.0, size - 20.0, size - 8.0, 24.0)
        .radius(12.0)
        .fill(paper)
        .shadow(3.0);
    Node::rect()
        .around(table.middle(), NAPKIN_Y, size, size)
        .radius(14.0)
        .pressable("napkin", tr!("napkin"))
        .motion(Motion::default().looping(if ready { Looping::Pulse } else { Looping::None }, 900))
        .child(art("napkin").at(0.0, 0.0, size, size))
        .child(tag.child(words).decorative())
}
