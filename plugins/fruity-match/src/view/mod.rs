//! The scene: a laid table, with a place mat for each player and the dishes between them.

mod dishes;
mod mat;
mod places;

pub use places::Room;

use crate::input::Ui;
use crate::rules::{Duel, SEATS, Stage};
use codebreak::{Code, Value};
use parlour_sdk::prelude::*;
use places::Places;

const CLOTH: Color = Color::themed(0xfbf3e1, 0x161d2b);
const LINEN: Color = Color::themed(0xfffdf7, 0x343039);
const STRAW: Color = Color::themed(0xf8e9c6, 0x343039);
const HEM: Color = Color::themed(0xdcc596, 0x57505c);
const INK: Color = Color::themed(0x33281c, 0xf4efe4);
const FAINT_INK: Color = Color::themed(0x64553f, 0xc9c2c8);
const RED: Color = Color::themed(0xb81c25, 0xff8d85);

/// What every part of the scene is drawn from.
struct Table<'a> {
    duel: &'a Duel,
    ui: &'a Ui,
    players: &'a [Player],
    /// Whether the dishes are laid out to play with, and not cleared to the side.
    laid: bool,
    places: Places,
}

impl Table<'_> {
    /// Of the dishes.
    fn middle(&self) -> f32 {
        self.places.dishes.unwrap_or(self.places.width / 2.0)
    }

    fn player(&self, seat: Seat) -> Player {
        self.players.get(seat.index()).cloned().unwrap_or_default()
    }

    fn picture(&self, fruit: Value) -> Node {
        art(self.duel.fruit(fruit))
    }

    fn name(&self, fruit: Value) -> Text {
        let name = self.duel.fruit(fruit);
        Text::message(format!("fruit-{name}")).or(name)
    }

    /// The fruits of a row by name, for a screen reader.
    fn names(&self, code: Code) -> Text {
        let names = code.values().map(|fruit| self.name(fruit));
        names
            .reduce(|list, next| tr!("fruit-list", list = list, next = next))
            .unwrap_or_default()
    }
}

fn art(name: &str) -> Node {
    Node::image(Image::art(name)).decorative()
}

fn caption(text: impl Into<Text>, size: f32, ink: Color) -> Node {
    Node::text(text).text_size(size).color(ink).centered()
}

pub fn scene(duel: &Duel, ui: &Ui, players: &[Player], replay: bool, room: Room) -> Scene {
    let stage = duel.stage();
    let laid = !replay && !matches!(stage, Stage::Over(_));
    let table = Table {
        duel,
        ui,
        players,
        laid,
        places: Places::new(room, laid),
    };
    let Places { width, height, .. } = table.places;
    let mut canvas = Node::canvas(Rect::new(0.0, 0.0, width, height))
        .children(match table.places.dishes {
            Some(_) if laid => dishes::laid(&table),
            Some(_) => dishes::cleared(&table),
            None => Vec::new(),
        })
        .children(SEATS.map(|seat| mat::mat(&table, seat)));
    if let Some(zoom) = table.places.zoom {
        let large = canvas.size(width * zoom, height * zoom);
        canvas = Node::list("table").align(Align::Center).child(large);
    }
    let cloth = Node::stack()
        .fill(CLOTH)
        .child(art("cloth").fit(Fit::Cover));

    let rows = duel.guesses(SEATS[1]).len() + usize::from(stage.seat().is_some());
    let mut scene = Scene::new(cloth.child(canvas)).status(Node::stat(
        "row",
        tr!("row"),
        format!("{rows} / {}", duel.row_limit()),
    ));
    let latest = SEATS
        .into_iter()
        .max_by_key(|&seat| duel.guesses(seat).len())
        .unwrap_or_default();
    if let Some(row) = duel.guesses(latest).len().checked_sub(1) {
        scene = scene.announce(mat::row_label(&table, latest, row));
    }
    if table.laid {
        scene.takes_keys()
    } else {
        scene
    }
}
