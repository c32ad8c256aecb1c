//! What hangs beside the picture: its small copy, the count of moves, and at the end its title.

use parlour_sdk::prelude::*;

use super::NUMBERS;
use crate::rules::{Board, Direction, Tile};
use crate::{Puzzle, cut};

const MOVES_LEFT: &str = "moves-left";
const WALNUT: Color = Color::themed(0x4a3122, 0x6b4a30);
const MOUNT: Color = Color::themed(0xfbf7ee, 0xe4dccb);

/// How the count of moves looks. The icon says what the colour says.
struct Mood {
    color: Color,
    sign: Option<(&'static str, Text)>,
}

impl Mood {
    fn of(puzzle: &Puzzle) -> Self {
        let attempt = &puzzle.attempt;
        let within = |percent: u32| {
            u64::from(attempt.moves_left()) * 100
                <= u64::from(attempt.budget()) * u64::from(percent)
        };
        let (color, sign) = if attempt.is_overtime() {
            (Color::MUTED, Some(("infinity", tr!("overtime"))))
        } else if within(puzzle.display.urgent) {
            (Color::DANGER, Some(("triangle-alert", tr!("urgent"))))
        } else if within(puzzle.display.warning) {
            (Color::WARNING, Some(("hourglass", tr!("warning"))))
        } else {
            (Color::GOOD, None)
        };
        Self { color, sign }
    }
}

/// How many tiles are at home.
pub fn in_place(board: &Board) -> Text {
    let home = board
        .tiles()
        .filter(|(cell, tile)| tile.home() == *cell)
        .count();
    tr!("in-place", count = home, total = board.tiles().count())
}

/// The move to point at, while a hint is showing.
pub fn hint(puzzle: &Puzzle) -> Option<(Tile, Direction)> {
    let tile = puzzle.attempt.advice().filter(|_| puzzle.hinted)?;
    Some((tile, puzzle.attempt.board().way_of(tile)?))
}

fn advice((tile, way): (Tile, Direction)) -> Text {
    let message = match way {
        Direction::Up => "slide-up",
        Direction::Down => "slide-down",
        Direction::Left => "slide-left",
        Direction::Right => "slide-right",
    };
    tr!(message, number = tile.0)
}

/// For a screen reader: the hint, or where the gap now is.
pub fn announcement(puzzle: &Puzzle) -> Text {
    let board = puzzle.attempt.board();
    let row = board.size().row_of(board.gap()) + 1;
    let column = board.size().column_of(board.gap()) + 1;
    hint(puzzle).map_or_else(|| tr!("gap-at", row = row, column = column), advice)
}

/// The thumbnail over the label, in a column `width` wide.
pub fn column(puzzle: &Puzzle, numbers: bool, width: f32) -> Node {
    let note = match hint(puzzle) {
        Some(hint) => Node::text(advice(hint))
            .id("advice")
            .value(hint.0.to_string())
            .bold()
            .color(Color::ACCENT),
        None => Node::text(in_place(puzzle.attempt.board()))
            .id("in-place")
            .color(Color::MUTED),
    };
    let why =
        (numbers && puzzle.look_alikes).then(|| Node::text(tr!("look-alikes")).color(Color::MUTED));
    let label = label()
        .padding(16.0)
        .gap(8.0)
        .child(count(puzzle, width - 34.0))
        .child(note.text_size(TextSize::Small).single_line())
        .child(Node::rect().height(1.0).fill(Color::LINE))
        .child(Node::toggle(NUMBERS, tr!("numbers"), numbers))
        .children(why.map(|why| why.text_size(TextSize::Small)));
    Node::column()
        .gap(16.0)
        .child(thumbnail(&puzzle.artwork, width))
        .child(label)
}

/// A museum's card.
fn label() -> Node {
    Node::column().card().radius(6.0)
}

fn thumbnail(artwork: &Artwork, width: f32) -> Node {
    let frame = (width / 36.0).round();
    let inset = (width / 14.0).round();
    let longer = width - 2.0 * inset;
    let aspect = cut::aspect(&artwork.picture, artwork.crop);
    let across = (longer * aspect.min(1.0)).round();
    let down = (longer / aspect.max(1.0)).round();
    let image = Node::image(&artwork.picture)
        .crop(artwork.crop)
        .fit(Fit::Cover);
    let mount = Node::rect()
        .size(across + 2.0 * inset, down + 2.0 * inset)
        .fill(MOUNT)
        .border(frame, WALNUT)
        .radius(2.0)
        .shadow(12.0)
        .child(
            Node::rect()
                .at(inset - 1.0, inset - 1.0, across + 2.0, down + 2.0)
                .fill(Color::BLACK.alpha(0.3)),
        )
        .child(
            image
                .id("thumbnail")
                .label(tr!("thumbnail"))
                .at(inset, inset, across, down),
        );
    Node::row().justify(Align::Center).child(mount)
}

/// The moves left, as a figure over a gauge `width` wide.
fn count(puzzle: &Puzzle, width: f32) -> Node {
    let Mood { color, sign } = Mood::of(puzzle);
    let left = puzzle.attempt.moves_left();
    let figure = Node::text(left.to_string())
        .text_size(TextSize::Title)
        .bold()
        .color(color)
        .single_line();
    let figure = Node::column()
        .id(MOVES_LEFT)
        .role(Role::Status)
        .label(tr!("moves-left"))
        .value(left.to_string())
        .grow(1.0)
        .child(
            Node::text(tr!("moves-left"))
                .text_size(TextSize::Small)
                .color(Color::MUTED)
                .single_line()
                .decorative(),
        )
        .child(figure.decorative());
    let sign = sign.filter(|_| left > 0).map(|(icon, meaning)| {
        let icon = Node::icon(icon).text_size(TextSize::Heading).color(color);
        icon.id("budget-sign").role(Role::Alert).label(meaning)
    });
    let filled = width * left as f32 / puzzle.attempt.budget() as f32;
    let gauge = Node::rect()
        .height(8.0)
        .radius(4.0)
        .fill(Color::SUNKEN)
        .decorative();
    let gauge = gauge.child(
        Node::rect()
            .id("gauge")
            .at(0.0, 0.0, filled, 8.0)
            .radius(4.0)
            .fill(color),
    );
    Node::column()
        .gap(4.0)
        .child(Node::row().child(figure).children(sign))
        .child(gauge)
}

/// The moves left for the host's bar, when the label is not on the wall.
pub fn small_count(puzzle: &Puzzle) -> Node {
    Node::stat(
        MOVES_LEFT,
        tr!("moves-left"),
        puzzle.attempt.moves_left().to_string(),
    )
    .color(Mood::of(puzzle).color)
}

/// The title and credit of a finished picture.
pub fn plaque(artwork: &Artwork) -> Node {
    let credit =
        (!artwork.credit.is_empty()).then(|| Node::text(&artwork.credit).id("picture-credit"));
    label()
        .id("plaque")
        .motion(Motion::over(400).after(300).enter(Entrance::Fade))
        .padding_xy(16.0, 4.0)
        .justify(Align::Center)
        .child(
            Node::text(&artwork.title)
                .id("picture-title")
                .bold()
                .text_align(Align::Center)
                .single_line(),
        )
        .children(credit.map(|text| {
            text.text_size(TextSize::Small)
                .color(Color::MUTED)
                .text_align(Align::Center)
        }))
}
