//! The whole maze from above, for after the game and for the replay.

use super::garden::GRAVEL;
use crate::input::middle;
use crate::rules::{Cell, CodeMaze, Direction, Maze};
use parlour_sdk::prelude::*;

const HEDGE: Color = Color::rgb(0x2b6d39);
const WALKED: Color = Color::rgb(0xfffaf0);
const SHORTEST: Color = Color::rgb(0xc8402f);

type Line = [(f32, f32); 2];

pub fn map(game: &CodeMaze) -> Node {
    let maze = &game.maze;
    let w = f32::from(maze.columns);
    let h = f32::from(maze.rows);
    let marker = (w.max(h) / 14.0).max(0.8);
    let at = middle(game.walker.at);
    let heroine = Node::image(Image::art(game.heroine.key())).around(at.x, at.y, marker, marker);
    let canvas = Node::canvas(Rect::new(
        -marker / 2.0,
        -marker / 2.0,
        w + marker,
        h + marker,
    ))
    .id("map")
    .label(tr!("map"))
    .grow(1.0)
    .child(Node::rect().at(0.0, 0.0, w, h).fill(GRAVEL))
    .children(strokes(&walked(game), 0.62, WALKED))
    .children(strokes(&hedges(maze), 0.34, HEDGE))
    .children(
        game.is_over()
            .then(|| Node::path(shortest(maze)).border((marker / 14.0).max(0.16), SHORTEST)),
    )
    .child(super::as_heroine(heroine, game));
    let key = |thickness: f32, color, text| {
        let swatch = Node::rect().size(24.0, thickness).radius(2.0).fill(color);
        let swatch = Node::stack()
            .size(32.0, 20.0)
            .radius(4.0)
            .fill(GRAVEL)
            .centered()
            .child(swatch);
        Node::row()
            .gap(8.0)
            .child(swatch)
            .child(Node::text(text).text_size(TextSize::Small))
    };
    let legend = Node::row()
        .gap(24.0)
        .justify(Align::Center)
        .child(key(12.0, WALKED, tr!("map-walked")))
        .children(
            game.is_over()
                .then(|| key(3.0, SHORTEST, tr!("map-shortest"))),
        );
    Node::column()
        .padding(16.0)
        .gap(8.0)
        .child(canvas)
        .child(legend)
}

/// A line for each straight run of cells that are `joined` to their neighbour on the right or below.
/// The lines go through the point that is `inset` from the cells' top left corners.
fn runs(maze: &Maze, inset: f32, joined: impl Fn(Cell, Direction) -> bool) -> Vec<Line> {
    let point = |cell: Cell| (cell.column as f32 + inset, cell.row as f32 + inset);
    let last = maze.exit();
    let rim = [
        (Cell::new(0, last.row + 1), Direction::Right),
        (Cell::new(last.column + 1, 0), Direction::Down),
    ];
    let starts = maze
        .cells()
        .flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)])
        .chain(rim);
    let starts = starts
        .filter(|(cell, way)| joined(*cell, *way) && !joined(cell.neighbour(way.opposite()), *way));
    let line = |(start, way)| {
        let mut end = start;
        while joined(end, way) {
            end = end.neighbour(way);
        }
        [point(start), point(end)]
    };
    starts.map(line).collect()
}

/// In several paths, because the host cuts a very long one short.
fn strokes(lines: &[Line], width: f32, color: Color) -> Vec<Node> {
    let path = |lines: &[Line]| {
        lines.iter().fold(Path::default(), |path, [from, to]| {
            path.move_to(*from).line_to(*to)
        })
    };
    lines
        .chunks(2000)
        .map(|lines| Node::path(path(lines)).border(width, color))
        .collect()
}

fn hedges(maze: &Maze) -> Vec<Line> {
    runs(maze, 0.0, |cell, way| {
        maze.has_hedge(
            cell,
            if way == Direction::Right {
                Direction::Up
            } else {
                Direction::Left
            },
        )
    })
}

fn walked(game: &CodeMaze) -> Vec<Line> {
    runs(&game.maze, 0.5, |cell, way| {
        game.visited.contains(cell)
            && game.visited.contains(cell.neighbour(way))
            && !game.maze.has_hedge(cell, way)
    })
}

fn shortest(maze: &Maze) -> Path {
    let cells = maze
        .way_out(Maze::START)
        .into_iter()
        .scan(Maze::START, |cell, step| {
            *cell = cell.neighbour(step);
            Some(*cell)
        });
    Path::through(
        [Maze::START]
            .into_iter()
            .chain(cells)
            .map(middle)
            .map(|point| (point.x, point.y)),
    )
}
