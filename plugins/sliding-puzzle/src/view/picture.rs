//! The gilt frame and the tiles in it.

use parlour_sdk::prelude::*;

use super::frame::{self, MOULDING, SHORT};
use super::{labels, place};
use crate::Puzzle;
use crate::rules::{Direction, Size, Standing, Tile};

/// Room on each side of a tile.
const SEAM: f32 = 2.5;

const FELT: Color = Color::rgb(0x2a1c17);
const INK: Color = Color::rgb(0x1d1512);
const GOLD: Color = Color::rgb(0xffd766);

/// The tile that a node's id names.
pub fn tile_named(id: &str) -> Option<Tile> {
    parse_id(id, "tile-").map(Tile)
}

/// The picture in its frame at `at`, and its shadow.
pub fn framed(puzzle: &Puzzle, numbers: bool, at: Rect) -> [Node; 2] {
    let board = puzzle.attempt.board();
    let artwork = &puzzle.artwork;
    let view = frame::canvas(at);
    let opening = Rect::new(
        MOULDING,
        MOULDING,
        view.w - 2.0 * MOULDING,
        view.h - 2.0 * MOULDING,
    );
    let grid = Grid::new(board.size(), view, at.w);
    // At a win the whole picture fades in over the tiles, which closes the gap and the seams.
    let whole = board.is_solved().then(|| {
        let whole = Node::image(&artwork.picture)
            .crop(artwork.crop)
            .fit(Fit::Cover)
            .id("picture");
        place(whole, grid.whole())
            .label(&artwork.title)
            .motion(Motion::over(600).after(160).enter(Entrance::Fade))
    });
    let canvas = Node::canvas(view)
        .id("frame")
        .children(frame::moulding(view))
        .child(place(Node::rect().fill(FELT), opening))
        .children(
            board
                .tiles()
                .map(|(cell, number)| tile(puzzle, grid, number, cell, numbers)),
        )
        .children(
            labels::hint(puzzle)
                .and_then(|(tile, way)| Some(pointer(grid, board.cell_of(tile)?, way))),
        )
        .children(whole);
    let shadow = Node::rect()
        .id("frame-shadow")
        .fill(FELT)
        .shadow(at.w.min(at.h) / 24.0);
    [place(shadow, at), place(canvas, at)]
}

/// Where the cells lie on the canvas. Their edges fall on whole pixels, or the picture would blur.
#[derive(Clone, Copy)]
struct Grid {
    size: Size,
    start: Point,
    pitch: Point,
    seam: f32,
    /// A long frame is drawn smaller, so what must be read in it is made so much larger.
    marks: f32,
}

impl Grid {
    /// For a frame whose canvas `view` is `pixels` wide.
    fn new(size: Size, view: Rect, pixels: f32) -> Self {
        let pixel = view.w / pixels;
        let along = |length: f32, tiles: usize| {
            let pitch = ((length - 2.0 * MOULDING) / tiles as f32 / pixel).floor() * pixel;
            let start = ((length - pitch * tiles as f32) / 2.0 / pixel).round() * pixel;
            (start, pitch)
        };
        let (left, across) = along(view.w, size.columns());
        let (top, down) = along(view.h, size.rows());
        Self {
            size,
            start: Point::new(left, top),
            pitch: Point::new(across, down),
            seam: (SEAM / pixel).round().max(1.0) * pixel,
            marks: view.w.max(view.h) / SHORT,
        }
    }

    /// All the cells together.
    fn whole(self) -> Rect {
        let width = self.pitch.x * self.size.columns() as f32;
        let height = self.pitch.y * self.size.rows() as f32;
        Rect::new(self.start.x, self.start.y, width, height)
    }

    /// The place of `cell`, less the seam.
    fn cell(self, cell: usize) -> Rect {
        Rect::new(
            self.start.x + self.size.column_of(cell) as f32 * self.pitch.x + self.seam,
            self.start.y + self.size.row_of(cell) as f32 * self.pitch.y + self.seam,
            self.pitch.x - 2.0 * self.seam,
            self.pitch.y - 2.0 * self.seam,
        )
    }

    /// The shorter side of a tile.
    fn breadth(self) -> f32 {
        self.pitch.x.min(self.pitch.y) - 2.0 * self.seam
    }
}

fn tile(puzzle: &Puzzle, grid: Grid, tile: Tile, cell: usize, numbers: bool) -> Node {
    let whole = grid.whole();
    let crop = puzzle.artwork.crop;
    let home = grid.cell(tile.home());
    let part = Rect::new(
        crop.x + (home.x - whole.x) / whole.w * crop.w,
        crop.y + (home.y - whole.y) / whole.h * crop.h,
        home.w / whole.w * crop.w,
        home.h / whole.h * crop.h,
    );
    let radius = 8.0;
    let face = Node::image(&puzzle.artwork.picture)
        .crop(part)
        .fit(Fit::Cover)
        .radius(radius)
        .decorative();
    let bevel = Node::rect()
        .radius(radius)
        .border(2.0, Color::WHITE.alpha(0.22));
    place(Node::rect(), grid.cell(cell))
        .pressable(format!("tile-{tile}"), tr!("tile", number = tile.0))
        .enabled(puzzle.attempt.standing() == Standing::Playing)
        .unfocusable()
        .radius(radius)
        .motion(Motion::over(140))
        .child(face)
        .child(bevel)
        .children(numbers.then(|| badge(tile, grid)))
}

fn badge(tile: Tile, grid: Grid) -> Node {
    let size = (grid.breadth() * 0.3).clamp(44.0 * grid.marks, 62.0 * grid.marks);
    let size = size.min(grid.breadth() * 0.6);
    let number = Node::text(tile.to_string())
        .text_size(size * 0.54)
        .bold()
        .color(Color::WHITE)
        .single_line();
    Node::rect()
        .at(size / 6.0, size / 6.0, size, size)
        .radius(size / 2.0)
        .fill(INK.alpha(0.8))
        .border(2.0, Color::WHITE.alpha(0.55))
        .decorative()
        .child(number.at(0.0, 0.0, size, size).centered())
}

/// The hint: a ring round the tile in `cell`, and an arrow that shows its way.
fn pointer(grid: Grid, cell: usize, way: Direction) -> Node {
    let at = grid.cell(cell);
    let (x, y) = match way {
        Direction::Up => (0.0, -1.0),
        Direction::Down => (0.0, 1.0),
        Direction::Left => (-1.0, 0.0),
        Direction::Right => (1.0, 0.0),
    };
    let middle = Point::new(at.w / 2.0, at.h / 2.0);
    let radius = (grid.breadth() * 0.24).min(54.0 * grid.marks);
    let point = |along: f32, across: f32| {
        (
            middle.x + (x * along - y * across) * radius,
            middle.y + (y * along + x * across) * radius,
        )
    };
    let arrow = Path::through([point(0.05, -0.42), point(0.48, 0.0), point(0.05, 0.42)])
        .move_to(point(0.48, 0.0))
        .line_to(point(-0.48, 0.0));
    place(Node::rect(), at)
        .id(format!("pointer-{cell}"))
        .motion(Motion::default().enter(Entrance::Fade))
        .decorative()
        .child(Node::rect().radius(8.0).border(13.0, INK.alpha(0.7)))
        .child(Node::rect().radius(8.0).border(9.0, GOLD))
        .child(
            Node::circle(middle.x, middle.y, radius)
                .fill(GOLD)
                .border(3.0, INK)
                .shadow(10.0),
        )
        .child(Node::path(arrow).border(radius * 0.17, INK))
}
