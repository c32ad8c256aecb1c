//! Shows a question as large as lets it fit, by a guess at its height. Where that is wrong, it scrolls.

use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Asking, Question, Task};

const ZOOM_STEP: f32 = 0.1;
/// The widget's type sizes.
const PROMPT: f32 = 20.0;
const BODY: f32 = 16.0;
/// On the projector, it sets choices of up to this many letters two to a row.
const SHORT: usize = 16;

/// The largest of `least` to `most` at which something of `height`, given its width, fits `room`.
pub fn zoom(room: (f32, f32), (least, most): (f32, f32), height: impl Fn(f32) -> f32) -> f32 {
    let steps = (0..).map(|step| most - ZOOM_STEP * step as f32);
    let mut zooms = steps.take_while(|zoom| *zoom > least);
    zooms
        .find(|zoom| height(room.0 / zoom) <= room.1 / zoom)
        .unwrap_or(least)
}

/// The question, `zoom` times as large as usual, in a node that fills `room`.
pub fn zoomed(id: String, asking: Asking, room: (f32, f32), zoom: f32) -> Node {
    let width = room.0 / zoom;
    let height = room.1 / zoom;
    let question = Node::column().child(Node::question(id, asking.room(width, height)));
    if zoom == 1.0 {
        return question.grow(1.0);
    }
    Node::canvas(Rect::new(0.0, 0.0, width, height))
        .size(room.0, room.1)
        .child(question.at(0.0, 0.0, width, height))
}

/// On the projector, with its answer revealed.
pub fn slide_height(question: &Question, width: f32) -> f32 {
    let guess = Guess {
        question,
        tile_margin: 22.0,
    };
    let are_short = question
        .choices
        .iter()
        .all(|it| it.chars().count() <= SHORT);
    let body = match question.picture {
        Some(_) => guess.answers(0.42 * width).max(guess.code() + 170.0),
        None if are_short && !question.choices.is_empty() && question.figures.is_empty() => {
            let rows = question.choices.len().div_ceil(2) as f32 / question.choices.len() as f32;
            guess.code() + rows * guess.answers(width / 2.0)
        }
        None => guess.code() + guess.answers(width),
    };
    guess.prompt(width) + body + guess.explanation(width)
}

/// In a test: the taller of the open question and its verdict.
pub fn page_height(question: &Question, width: f32) -> f32 {
    let guess = Guess {
        question,
        tile_margin: 32.0,
    };
    let picture = question.picture.as_ref().map_or(0.0, |_| 216.0);
    let controls = if question.task == Task::One {
        24.0
    } else {
        72.0
    };
    let verdict = 170.0 + guess.explanation(width);
    let below = match question.task {
        Task::One | Task::Number { .. } | Task::Card => {
            verdict.max(guess.answers(width) + controls)
        }
        _ => verdict + guess.answers(width),
    };
    guess.prompt(width) + guess.code() + picture + below
}

struct Guess<'a> {
    question: &'a Question,
    /// What an answer's tile adds to its text.
    tile_margin: f32,
}

impl Guess<'_> {
    fn text(&self, text: &str, em: f32, width: f32) -> f32 {
        let wrapped = |line: &str| {
            (line.chars().count() as f32 * 0.56 * em / width.max(em))
                .ceil()
                .max(1.0)
        };
        let has_formula = self.question.formulas.iter().any(|it| text.contains(it));
        1.4 * em * (text.lines().map(wrapped).sum::<f32>() + f32::from(has_formula))
    }

    fn prompt(&self, width: f32) -> f32 {
        self.text(&self.question.prompt, PROMPT, width) + 12.0
    }

    fn code(&self) -> f32 {
        let code = self.question.code.as_ref();
        code.map_or(0.0, |it| 22.0 * it.lines().count() as f32 + 36.0)
    }

    fn explanation(&self, width: f32) -> f32 {
        let why = self.question.explanation.as_ref();
        why.map_or(0.0, |it| self.text(it, BODY, width) + 12.0)
    }

    fn answers(&self, width: f32) -> f32 {
        let question = self.question;
        let tile =
            |text: &String, width: f32| self.text(text, BODY, width - 96.0) + self.tile_margin;
        let tiles: f32 = match &question.task {
            Task::Order { items } => items.iter().map(|it| tile(it, width)).sum(),
            Task::Match { pairs, spare } => {
                let rows = pairs
                    .iter()
                    .map(|(left, right)| tile(left, width / 2.0).max(tile(right, width / 2.0)));
                rows.chain(spare.iter().map(|it| tile(it, width / 2.0)))
                    .sum()
            }
            _ if question.choices.is_empty() => {
                self.text(&question.correct.join(" / "), PROMPT, width - 56.0)
                    .max(28.0)
                    + 36.0
            }
            _ => question.choices.iter().map(|it| tile(it, width)).sum(),
        };
        tiles + question.figures.len().div_ceil(2) as f32 * 120.0
    }
}
