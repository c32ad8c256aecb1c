//! Turns keys, clicks and timers into actions.

use crate::rules::{Action, Cell, CodeMaze, Deed, Direction, Leg, Stage};
use crate::score;
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Kind;

/// A click this soon after a question came up was meant for the garden, if that is where the last one went.
const REACTION: Duration = Duration::from_millis(350);
/// How long after a click in the garden the player still counts as steering by mouse.
const STEERING: Duration = Duration::from_millis(1500);
/// How far, in cells, a click may be from the middle of a corridor: the hedges beside it count.
const AIM: f32 = 0.75;

/// What is not worth saving.
#[derive(Debug, Default)]
pub struct Ui {
    /// What the board shows once the game has ended.
    pub looking_at: Sight,
    /// When the garden was last clicked, in running time.
    steered: Option<Duration>,
    /// Until when one click on a choice is taken for a stray one.
    startled_until: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Garden,
    Map,
    /// The question with this number.
    Question(usize),
}

pub fn action(game: &CodeMaze, ui: &mut Ui, event: &Event, cx: &Context) -> Result<Option<Action>> {
    let deed = match game.stage {
        Stage::Walking => walking(game, ui, event, cx)?,
        Stage::Asking {
            deadline: Some(deadline),
        } if cx.now >= deadline => Some(Deed::Answer(None)),
        Stage::Asking { .. } => asking(game, ui, event, cx.now),
        Stage::Judged => {
            let dismissed = event.clicked() == Some("continue")
                || matches!(event.pressed(), Some(Key::Enter | Key::Space));
            dismissed.then_some(Deed::Resume)
        }
        Stage::Won { .. } | Stage::Lost => {
            ui.looking_at = event
                .clicked()
                .and_then(|id| sight(id, ui.looking_at))
                .unwrap_or(ui.looking_at);
            None
        }
    };
    Ok(deed.map(|deed| Action { now: cx.now, deed }))
}

fn walking(game: &CodeMaze, ui: &mut Ui, event: &Event, cx: &Context) -> Result<Option<Deed>> {
    let walker = game.walker;
    let played = game.clock_at(cx.now).played();
    if played >= game.next_stop() {
        let steering = ui
            .steered
            .is_some_and(|then| cx.now.saturating_sub(then) < STEERING);
        ui.startled_until = steering.then(|| cx.now + REACTION);
        return Ok(Some(Deed::Wait));
    }
    let wish = match event {
        Event::Pointer {
            phase: Phase::Press,
            at,
            ..
        } => {
            ui.steered = Some(cx.now);
            leg_towards(walker.at, *at)
        }
        Event::Click { id } => named_cell(id).and_then(|cell| leg_towards(walker.at, middle(cell))),
        _ => event.pressed().and_then(direction_of).map(one_step),
    };
    if wish.is_none() && *event != Event::Timer {
        return Ok(None);
    }
    if walker.arrives.is_some_and(|arrives| played < arrives) {
        return Ok(Some(wish.map_or(Deed::Wait, Deed::Plan)));
    }

    // With two keys down she takes the newer one's turn as soon as it opens, and until then keeps going.
    let held: Vec<_> = cx
        .held
        .iter()
        .rev()
        .filter_map(|key| direction_of(*key))
        .collect();
    let held = held
        .iter()
        .filter(|direction| **direction != held[0].opposite())
        .map(|direction| one_step(*direction));
    let wishes: Vec<_> = wish.or(walker.plan).into_iter().chain(held).collect();
    let Some(leg) = wishes
        .iter()
        .find(|leg| !game.maze.has_hedge(walker.at, leg.direction))
    else {
        return Ok(Some(Deed::Stand(
            wishes.first().map_or(walker.facing, |leg| leg.direction),
        )));
    };
    let wins = walker.at.neighbour(leg.direction) == game.maze.exit();
    Ok(Some(Deed::Walk(
        *leg,
        wins.then(|| score::of(game, played, cx.host)).transpose()?,
    )))
}

fn asking(game: &CodeMaze, ui: &mut Ui, event: &Event, now: Duration) -> Option<Deed> {
    let turn = game.quiz.latest()?;
    match event {
        Event::Timer => Some(Deed::Wait),
        Event::Answered { id, response } if *id == turn.id() => {
            let is_choice = matches!(turn.question.kind(), Kind::Choice | Kind::TrueFalse);
            let is_early = ui.startled_until.take().is_some_and(|until| now < until);
            let is_stray = is_early && (is_choice || response.parts.is_empty());
            (!is_stray).then(|| Deed::Answer(Some(response.clone())))
        }
        // A key comes before the answer that it gives, which is then no stray click.
        Event::KeyDown { .. } => {
            ui.startled_until = None;
            None
        }
        _ => None,
    }
}

/// What a click on the end screen turns to. A second click on the same thing goes back to the garden.
fn sight(id: &str, current: Sight) -> Option<Sight> {
    let wanted = match id {
        "close" => Sight::Garden,
        "show-map" => Sight::Map,
        _ => Sight::Question(parse_id(id, "review-")?),
    };
    Some(if wanted == current {
        Sight::Garden
    } else {
        wanted
    })
}

fn direction_of(key: Key) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|direction| Some(direction.offset()) == key.direction())
}

fn one_step(direction: Direction) -> Leg {
    Leg {
        direction,
        cells: 1,
    }
}

fn named_cell(id: &str) -> Option<Cell> {
    let (column, row) = id.strip_prefix("cell-")?.split_once('-')?;
    Some(Cell::new(column.parse().ok()?, row.parse().ok()?))
}

/// The middle of a cell on the canvas, where a cell is one unit.
pub fn middle(cell: Cell) -> Point {
    Point::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// The straight walk to `point`, if that is in the row or column of `from`. A hedge may cut it short.
fn leg_towards(from: Cell, point: Point) -> Option<Leg> {
    let x = point.x - middle(from).x;
    let y = point.y - middle(from).y;
    Direction::ALL.into_iter().find_map(|direction| {
        let (across, down) = direction.offset();
        let ahead = x * across as f32 + y * down as f32;
        let aside = (x * down as f32 + y * across as f32).abs();
        (ahead >= 0.5 && aside <= AIM.min(ahead)).then(|| Leg {
            direction,
            cells: ahead.round() as u16,
        })
    })
}
