//! The maze around the heroine, on a canvas where a cell is one unit. Only cells in view are drawn.

use crate::input::middle;
use crate::rules::{Cell, CodeMaze, Direction, Maze, Stage};
use parlour_sdk::prelude::*;

pub const GRAVEL: Color = Color::themed(0xe8d5a4, 0xcdb88a);
const LAWN: Color = Color::themed(0x7fbb57, 0x4c8542);

/// How much lawn the camera may show around the maze.
const VERGE: f32 = 1.1;
/// The camera trails by up to a cell, and hedges and trees reach over their own.
const OVERDRAW: f32 = 1.9;
/// A step is drawn a little longer than it takes, so that the next one joins it before it stops.
const OVERLAP_MS: u32 = 30;
/// The side of the heroine's picture.
const FIGURE: f32 = 0.92;

pub fn garden(game: &CodeMaze, view: &View) -> Node {
    let maze = &game.maze;
    let camera = camera(game, view);
    let span = |from: f32, length: f32| {
        (from - OVERDRAW).round() as i32..(from + length + OVERDRAW).round() as i32
    };
    let cells: Vec<_> = span(camera.y, camera.h)
        .flat_map(|row| span(camera.x, camera.w).map(move |column| Cell::new(column, row)))
        .collect();
    let hedges = || {
        let sides = cells
            .iter()
            .flat_map(|cell| [(*cell, Direction::Up), (*cell, Direction::Left)]);
        sides.filter(|(cell, side)| maze.has_hedge(*cell, *side))
    };
    let step =
        Motion::over(game.pace.stride().as_millis() as u32 + OVERLAP_MS).easing(Easing::Linear);

    // All sides go under all tops, so that the pieces grow together into one hedge.
    Node::canvas(camera)
        .id("garden")
        .label(tr!("garden"))
        .motion(step)
        .fit(Fit::Cover)
        .fill(LAWN)
        .clip()
        .when(!game.is_over(), Node::tracks_pointer)
        .child(wardrobe(game))
        .child(gravel(maze, camera))
        .children(cells.iter().filter_map(|cell| ground(maze, *cell)))
        .children(hedges().map(|(cell, side)| hedge(cell, side, "side")))
        .children(hedges().map(|(cell, side)| hedge(cell, side, foliage(cell, side))))
        .children(cells.contains(&maze.exit()).then(|| gate(maze.exit())))
        .children(if game.is_over() {
            Vec::new()
        } else {
            trail(game, &cells)
        })
        .children(if game.is_over() {
            Vec::new()
        } else {
            destinations(game, camera)
        })
        .child(heroine(game).motion(step))
}

/// Centred on the heroine but kept near the maze. Whatever the window's shape, it covers the same area.
fn camera(game: &CodeMaze, view: &View) -> Rect {
    let stretch = (view.width.max(1.0) / view.height.max(1.0))
        .clamp(0.25, 4.0)
        .sqrt();
    let w = f32::from(game.pace.view) * stretch;
    let h = f32::from(game.pace.view) / stretch;
    let follow = |centre: f32, seen: f32, cells: u16| match f32::from(cells) + VERGE - seen {
        furthest if furthest > -VERGE => (centre - seen / 2.0).clamp(-VERGE, furthest),
        _ => (f32::from(cells) - seen) / 2.0,
    };
    let at = middle(game.walker.at);
    Rect::new(
        follow(at.x, w, game.maze.columns),
        follow(at.y, h, game.maze.rows),
        w,
        h,
    )
}

fn gravel(maze: &Maze, camera: Rect) -> Node {
    let left = (camera.x - OVERDRAW).max(0.0);
    let top = (camera.y - OVERDRAW).max(0.0);
    let right = (camera.x + camera.w + OVERDRAW).min(maze.columns.into());
    let bottom = (camera.y + camera.h + OVERDRAW).min(maze.rows.into());
    Node::rect()
        .at(left, top, right - left, bottom - top)
        .fill(GRAVEL)
}

/// A number that looks random but is always the same for a cell, so that the scenery stays put.
fn scatter(cell: Cell, salt: u32) -> usize {
    let mixed = (cell.column as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.row as u32).wrapping_mul(0x85eb_ca6b)
        ^ salt;
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}

fn art(name: impl Into<String>) -> Node {
    Node::image(Image::art(name))
}

fn ground(maze: &Maze, cell: Cell) -> Option<Node> {
    let name = match (maze.contains(cell), scatter(cell, 0) % 20) {
        _ if cell == Maze::START => "start".into(),
        _ if cell == maze.exit() => return None,
        (true, detail @ 0..9) => format!("path-{detail}"),
        (true, plain) => format!("path-{}", [0, 0, 3][plain % 3]),
        (false, plant) => format!("lawn-{}", [0, 1, 2, 1, 0, 1, 3, 0, 1, 2][plant % 10]),
    };
    // The outer hedge takes some of the lawn's first row, so what grows there stands back.
    let away = |place: i32, cells: u16| {
        if place < 0 {
            -0.2
        } else {
            f32::from(place >= cells.into()) * 0.2
        }
    };
    let x = cell.column as f32 + away(cell.column, maze.columns);
    let y = cell.row as f32 + away(cell.row, maze.rows);
    Some(art(name).at(x, y, 1.0, 1.0))
}

fn foliage(cell: Cell, side: Direction) -> &'static str {
    ["0", "1", "0", "1", "2", "0", "1", "0", "1", "3"][scatter(cell, 0x51ed + side as u32) % 10]
}

/// A piece of hedge above or to the left of `cell`. The boxes are those of the art, which overhangs its line.
fn hedge(cell: Cell, side: Direction, part: &str) -> Node {
    let (run, w, h) = if side == Direction::Up {
        ("across", 1.5, 0.7)
    } else {
        ("down", 0.5, 1.7)
    };
    art(format!("hedge-{run}-{part}")).at(cell.column as f32 - 0.25, cell.row as f32 - 0.35, w, h)
}

fn gate(exit: Cell) -> Node {
    art("exit")
        .at(exit.column as f32, exit.row as f32 - 0.32, 1.0, 1.2)
        .id("exit")
        .label(tr!("exit"))
}

/// An arrow on each cell of the hint, which points the way on from there.
fn trail(game: &CodeMaze, in_view: &[Cell]) -> Vec<Node> {
    let Some(hint) = &game.hint else {
        return Vec::new();
    };
    let mut cell = game.walker.at;
    let steps = hint
        .steps()
        .zip(hint.steps().skip(1).chain(hint.last_turn()));
    let arrows = steps
        .take(game.pace.trail.into())
        .filter_map(|(step, onwards)| {
            cell = cell.neighbour(step);
            let arrow = art(format!("trail-{}", onwards.key()))
                .around(middle(cell).x, middle(cell).y, 0.42, 0.42)
                .id(format!("trail-{}-{}", cell.column, cell.row))
                .label(tr!("trail", direction = super::direction_word(onwards)))
                .motion(Motion::over(160).enter(Entrance::Pop));
            in_view.contains(&cell).then_some(arrow)
        });
    arrows.collect()
}

/// The cells in view that a click can walk to.
fn destinations(game: &CodeMaze, camera: Rect) -> Vec<Node> {
    let in_view = |cell: &Cell| {
        let Point { x, y } = middle(*cell);
        (camera.x..camera.x + camera.w).contains(&x) && (camera.y..camera.y + camera.h).contains(&y)
    };
    let corridors = Direction::ALL.into_iter().flat_map(|direction| {
        game.maze
            .corridor(game.walker.at, direction)
            .take_while(in_view)
            .enumerate()
            .map(move |(index, cell)| {
                let label = tr!(
                    "walk",
                    direction = super::direction_word(direction),
                    cells = index + 1
                );
                Node::ellipse()
                    .around(middle(cell).x, middle(cell).y, 0.6, 0.56)
                    .pressable(format!("cell-{}-{}", cell.column, cell.row), label)
                    .unfocusable()
            })
    });
    corridors.collect()
}

/// Pose 0 stands; 1 and 2 have either foot forward.
fn pose(game: &CodeMaze, facing: Direction, number: u8) -> Image {
    Image::art(format!("{}-{}-{number}", game.heroine.key(), facing.key()))
}

/// All her poses, to lie under the gravel. The host loads a picture when it is first in a scene,
/// so without this she would vanish for a moment at her first turn each way.
fn wardrobe(game: &CodeMaze) -> Node {
    let poses = Direction::ALL
        .into_iter()
        .flat_map(|facing| (0..3).map(move |number| pose(game, facing, number)));
    let at = middle(game.walker.at);
    Node::frames(poses, 0).around(at.x, at.y, FIGURE, FIGURE)
}

fn heroine(game: &CodeMaze) -> Node {
    let walker = game.walker;
    let facing = if game.is_over() {
        Direction::Down
    } else {
        walker.facing
    };
    let frame = |number| pose(game, facing, number);
    let figure = match walker.arrives {
        Some(_) if game.stage == Stage::Walking => Node::frames(
            [1, 0, 2, 0].map(frame),
            game.pace.stride().as_millis() as u32 / 3,
        ),
        _ => Node::image(frame(0)),
    };
    super::as_heroine(
        figure.around(
            middle(walker.at).x,
            middle(walker.at).y - 0.2,
            FIGURE,
            FIGURE,
        ),
        game,
    )
}
