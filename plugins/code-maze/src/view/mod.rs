//! The scene: which board is shown, and the bar above it.

mod garden;
mod map;
mod overlay;
mod question;
mod review;

use crate::input::{Sight, Ui};
use crate::rules::{CodeMaze, Direction, Hint, Stage};
use parlour_sdk::prelude::*;

/// The last stretch of the game, in which the clock changes colour.
const HURRY: Duration = Duration::from_secs(30);

pub fn scene(game: &CodeMaze, ui: &Ui, view: &View) -> Scene {
    let garden = || Node::stack().child(garden::garden(game, view));
    let scene = match (game.stage, game.quiz.latest()) {
        _ if view.replay => Scene::new(map::map(game)),
        (Stage::Asking { .. } | Stage::Judged, Some(turn)) => {
            Scene::new(question::sheet(game, turn, view))
        }
        (Stage::Won { .. } | Stage::Lost, _) => {
            let board = match ui.looking_at {
                Sight::Map => Some(map::map(game)),
                Sight::Question(number) => game
                    .quiz
                    .turn(number)
                    .map(|turn| question::sheet(game, turn, view)),
                Sight::Garden => None,
            };
            Scene::new(board.unwrap_or_else(garden)).summary(review::review(game, ui))
        }
        _ => Scene::new(garden().children(overlay::overlay(game)))
            .takes_keys()
            .announce(surroundings(game)),
    };
    status(game, view).into_iter().fold(scene, Scene::status)
}

fn status(game: &CodeMaze, view: &View) -> [Node; 4] {
    let played = game.clock.played();
    let end = game.level.end();
    let name = view
        .players
        .first()
        .map(|player| player.name.clone())
        .unwrap_or_default();
    let hurry = !game.is_over() && end.saturating_sub(played) <= HURRY;
    [
        Node::stat("player", tr!("name"), name).width(if view.width < 960.0 {
            112.0
        } else {
            192.0
        }),
        Node::stat("clock", tr!("time-of", limit = clock(end)), clock(played))
            .when(hurry, |stat| stat.color(Color::DANGER)),
        Node::stat("right", tr!("right"), game.quiz.right().to_string()),
        Node::stat("wrong", tr!("wrong"), game.quiz.wrong().to_string()),
    ]
}

fn direction_word(direction: Direction) -> Text {
    tr!(format!("direction-{}", direction.key()))
}

/// The hint in words: direction, distance and the next turn.
fn advice(hint: &Hint) -> Option<Text> {
    let (leg, turn) = hint.advice()?;
    let words = turn.map_or(tr!("advice-exit"), |turn| {
        tr!("advice-turn", turn = direction_word(turn))
    });
    Some(
        words
            .arg("direction", direction_word(leg.direction))
            .arg("cells", leg.cells),
    )
}

/// For a screen reader: where she is, and which ways are open.
fn surroundings(game: &CodeMaze) -> Text {
    let at = game.walker.at;
    let open = Direction::ALL
        .into_iter()
        .filter(|side| !game.maze.has_hedge(at, *side))
        .map(direction_word);
    let ways = open
        .reduce(|first, second| tr!("list-of-ways", first = first, second = second))
        .unwrap_or_default();
    tr!(
        "surroundings",
        column = at.column + 1,
        row = at.row + 1,
        ways = ways
    )
}

/// Names `node` as the heroine, with her place as its value.
fn as_heroine(node: Node, game: &CodeMaze) -> Node {
    let at = game.walker.at;
    node.id("heroine")
        .label(tr!(format!("heroine-{}", game.heroine.key())))
        .value(format!("{},{}", at.column, at.row))
}
