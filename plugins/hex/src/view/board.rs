//! The wooden rhombus with its coloured edges, coordinates, hexagons and stones.

use super::geometry::{ACROSS, RADIUS, hexagon, middle, outline, place, sides};
use super::{marks, name, tint};
use hex_engine::{Board, Cell, Colour};
use parlour_sdk::prelude::*;

const WOOD: Color = Color::themed(0xc99a62, 0x8d6640);
const WOOD_SHADE: Color = Color::themed(0xad7b46, 0x6f4d2e);
const WOOD_SIDE: Color = Color::themed(0x7d542d, 0x45301c);
const TILE: Color = Color::themed(0xfff8e8, 0xeadcbf);
const TILE_SHADE: Color = Color::themed(0xf3e3c3, 0xd9c7a2);
const GROOVE: Color = Color::themed(0xb8935f, 0x97774b);

/// From the outer cells' middles to the outside of the coloured edges, and of the wood.
const EDGE: f32 = 104.0;
const RIM: f32 = 118.0;
const THICKNESS: f32 = 16.0;

/// The stones' pictures have room for a shadow.
pub const STONE: f32 = 100.0;

pub struct Table<'a> {
    pub board: &'a Board,
    /// Whether empty cells can be taken.
    pub open: bool,
    pub cursor: Option<Cell>,
    /// A stone that lands a moment after the one that it answers.
    pub delayed: Option<Cell>,
    /// Drawn over the stones.
    pub marks: Vec<Node>,
}

/// A cell and what is on it, for a screen reader.
pub fn describe(board: &Board, cell: Cell) -> Text {
    tr!(
        format!("{}-cell", board.get(cell).map_or("empty", name)),
        cell = cell.to_string()
    )
}

impl Table<'_> {
    pub fn draw(self) -> Node {
        let board = self.board;
        let size = self.board.size();
        let (width, height) = place(f32::from(size - 1), f32::from(size - 1));
        // A small board is not blown up to fill the window.
        let margin = RIM + 8.0 + 16.0 * f32::from(6u8.saturating_sub(size));
        let view = Rect::new(
            -margin,
            -margin,
            width + 2.0 * margin,
            height + 2.0 * margin + 2.0 * THICKNESS,
        );
        let chain = board.winning_chain();
        let stones = board
            .cells()
            .filter_map(|cell| Some(self.stone(cell, board.get(cell)?)));
        Node::canvas(view)
            .children(slab(size))
            .children(edges(size))
            .children(coordinates(size))
            .children(board.cells().map(|cell| self.tile(cell)))
            .children(
                chain
                    .iter()
                    .flat_map(|(_, chain)| chain)
                    .map(|cell| marks::lit_tile(*cell)),
            )
            .children(stones)
            .children(
                chain
                    .iter()
                    .flat_map(|(winner, chain)| marks::chain(chain, *winner)),
            )
            .children(self.cursor.map(|cell| marks::cursor(board, cell)))
            .children(self.marks)
    }

    fn tile(&self, cell: Cell) -> Node {
        let stone = self.board.get(cell);
        Node::polygon(hexagon(middle(cell), RADIUS))
            .fill(Paint::vertical(TILE_SHADE, TILE))
            .border(4.0, GROOVE)
            .pressable(format!("cell-{cell}"), describe(self.board, cell))
            .value(stone.map_or("empty", name))
            .role(Role::Cell)
            .enabled(self.open && stone.is_none())
            .unfocusable()
    }

    fn stone(&self, cell: Cell, colour: Colour) -> Node {
        let (x, y) = middle(cell);
        let delay = if self.delayed == Some(cell) { 450 } else { 0 };
        Node::image(Image::art(name(colour)))
            .around(x, y, STONE, STONE)
            .id(format!("stone-{}-{cell}", name(colour)))
            .motion(
                Motion::over(200)
                    .after(delay)
                    .easing(Easing::Overshoot)
                    .enter(Entrance::Pop),
            )
            .decorative()
    }
}

fn slab(size: u8) -> impl Iterator<Item = Node> {
    let layer = move |margin: f32, down: f32| {
        Node::polygon(outline(size, margin).map(|(x, y)| (x, y + down)))
    };
    let shade = move |step: u8| {
        layer(RIM + 2.5 * f32::from(step), THICKNESS + 6.0).fill(Color::BLACK.alpha(0.04))
    };
    (0..7).map(shade).chain([
        layer(RIM, THICKNESS).fill(WOOD_SIDE),
        layer(RIM, 0.0)
            .fill(Paint::vertical(WOOD, WOOD_SHADE))
            .border(2.0, Color::WHITE.alpha(0.25)),
    ])
}

/// Each edge reaches in under the hexagons, which cut it to their zigzag.
fn edges(size: u8) -> impl Iterator<Item = Node> {
    let last = f32::from(size - 1);
    let corners = [
        place(0.0, 0.0),
        place(last, 0.0),
        place(last, last),
        place(0.0, last),
    ];
    let bands = sides(size, EDGE)
        .into_iter()
        .enumerate()
        .map(move |(index, side)| {
            let colour = if index % 2 == 0 {
                Colour::Blue
            } else {
                Colour::Red
            };
            Node::polygon(
                side.into_iter()
                    .chain([corners[(index + 1) % 4], corners[index]]),
            )
            .fill(tint(colour))
        });
    bands.chain([Node::polygon(outline(size, EDGE)).border(3.0, WOOD_SIDE.alpha(0.7))])
}

/// Letters on blue's edges and numbers on red's, in line with their columns and rows.
fn coordinates(size: u8) -> impl Iterator<Item = Node> {
    let last = f32::from(size - 1);
    let height = 22.0 + f32::from(size);
    let write = move |text: String, (x, y), ink| {
        let text = Node::text(text).around(x, y, 0.6 * ACROSS, 0.56 * ACROSS);
        text.text_size(height)
            .bold()
            .color(ink)
            .centered()
            .single_line()
            .decorative()
    };
    (0..size).flat_map(move |index| {
        let letter = char::from(b'a' + index);
        let number = index + 1;
        let along = f32::from(index);
        [(0.0, -1.0), (last, 1.0)]
            .into_iter()
            .flat_map(move |(edge, outwards)| {
                [
                    write(
                        letter.to_string(),
                        place(along, edge + 0.88 * outwards),
                        Color::WHITE,
                    ),
                    write(
                        number.to_string(),
                        place(edge + 0.79 * outwards, along),
                        Color::rgb(0x3a0d06),
                    ),
                ]
            })
    })
}
