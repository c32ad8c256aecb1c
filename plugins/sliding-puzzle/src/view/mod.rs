//! The scene: a framed picture on a gallery wall, with a small copy and a label beside it.

mod frame;
mod labels;
mod picture;
mod room;

pub use labels::in_place;
pub use picture::tile_named;

use parlour_sdk::prelude::*;

use crate::rules::Standing;
use crate::{Puzzle, cut};

/// The id of the switch for tile numbers.
pub const NUMBERS: &str = "numbers";
/// The id of the button that plays on after a loss.
pub const KEEP_GOING: &str = "keep-going";

/// Narrower than this, the column beside the picture would crowd it out.
const COLUMN_NEEDS: f32 = 620.0;
const PLAQUE_HEIGHT: f32 = 72.0;

/// Where things hang, in pixels.
struct Hanging {
    frame: Rect,
    /// The thumbnail and the label under it.
    column: Option<Rect>,
    /// The title and credit, under a finished picture.
    plaque: Option<Rect>,
}

impl Hanging {
    /// For a frame that is `aspect` times as wide as it is tall.
    fn new(view: &View, standing: Standing, aspect: f32) -> Self {
        let width = view.width.max(240.0);
        let height = view.height.max(240.0);
        let margin = (width * 0.03).round();
        let top = room::headroom(height);
        let tall = height - top - room::floor_height(height) - (height * 0.025).round();
        let wide = width - 2.0 * margin;
        // Whole pixels keep the edges sharp.
        let hang = |x: f32, across: f32, spare: f32| {
            let down = across / aspect;
            Rect::new(
                x.round(),
                (top + (spare - down) / 2.0).round(),
                across.round(),
                down.round(),
            )
        };
        if standing == Standing::Solved {
            let spare = tall - PLAQUE_HEIGHT - 16.0;
            let across = wide.min(spare * aspect);
            let frame = hang((width - across) / 2.0, across, spare);
            let across = wide.min((frame.w.min(frame.h) * 0.8).max(464.0)).round();
            let plaque = Rect::new(
                ((width - across) / 2.0).round(),
                frame.y + frame.h + 16.0,
                across,
                PLAQUE_HEIGHT,
            );
            return Self {
                frame,
                column: None,
                plaque: Some(plaque),
            };
        }
        if width < COLUMN_NEEDS {
            let across = wide.min(tall * aspect);
            return Self {
                frame: hang((width - across) / 2.0, across, tall),
                column: None,
                plaque: None,
            };
        }
        let column = (tall * 0.36).min(width * 0.24).max(192.0).round();
        let beside = column + margin;
        let across = (wide - beside).min(tall * aspect);
        // The picture takes the middle of the wall if the column still fits; else both share it.
        let centred = (width - across) / 2.0;
        let frame = hang(
            if centred >= beside + margin {
                centred
            } else {
                centred + beside / 2.0
            },
            across,
            tall,
        );
        // Beside a wide picture the column starts higher than the frame, to keep its room.
        let from = frame.y.min((top + (tall - across).max(0.0) / 2.0).round());
        Self {
            frame,
            column: Some(Rect::new(frame.x - beside, from, column, tall + top - from)),
            plaque: None,
        }
    }
}

fn place(node: Node, Rect { x, y, w, h }: Rect) -> Node {
    node.at(x, y, w, h)
}

/// All that the player sees.
pub fn scene(puzzle: &Puzzle, numbers: bool, view: &View) -> Scene {
    let standing = puzzle.attempt.standing();
    let aspect = cut::aspect(&puzzle.artwork.picture, puzzle.artwork.crop);
    let Hanging {
        frame,
        column,
        plaque,
    } = Hanging::new(view, standing, frame::aspect_round(aspect));
    let wall = room::wall(view, frame)
        .children(column.map(|column| place(labels::column(puzzle, numbers, column.w), column)))
        .children(picture::framed(puzzle, numbers, frame))
        .children(plaque.map(|plaque| place(labels::plaque(&puzzle.artwork), plaque)))
        .child(room::lamp(view, frame));

    let mut scene = Scene::new(wall).announce(labels::announcement(puzzle));
    scene = scene.status(Node::stat(
        "moves",
        tr!("moves"),
        puzzle.attempt.moves().to_string(),
    ));
    if column.is_none() {
        scene = scene.status(labels::small_count(puzzle));
    }
    match standing {
        Standing::Playing if !view.replay => scene.takes_keys(),
        Standing::OutOfMoves => scene
            .summary(Node::button(KEEP_GOING, tr!("keep-going")).with_icon("play"))
            .summary(
                Node::text(tr!("keep-going-about"))
                    .text_size(TextSize::Small)
                    .color(Color::MUTED),
            ),
        _ => scene,
    }
}
