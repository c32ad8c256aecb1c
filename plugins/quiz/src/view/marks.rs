//! How each question stands, at a glance.

use crate::rules::Paper;
use parlour_sdk::prelude::*;

/// Beyond these, a strip becomes a bar, and a grid leaves out what needs no attention.
const MAX_IN_STRIP: usize = 30;
const MAX_IN_GRID: usize = 120;

/// For an answer that has no mark yet. The theme's accent is too like the red of a wrong one.
pub const INK: Color = Color::themed(0x1b4f9c, 0x9cc3ff);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    Answered,
    Right,
    Wrong,
}

impl Mark {
    fn of(paper: &Paper, number: usize) -> Self {
        match &paper.responses[number] {
            None if paper.ended.is_none() => Self::Open,
            Some(_) if !paper.shows_marks() => Self::Answered,
            Some(response) if response.right => Self::Right,
            _ => Self::Wrong,
        }
    }

    fn look(self) -> (Color, &'static str, Text) {
        match self {
            Self::Open => (Color::MUTED, "circle-dashed", tr!("mark-open")),
            Self::Answered => (INK, "pencil", tr!("mark-answered")),
            Self::Right => (Color::GOOD, "check", tr!("mark-right")),
            Self::Wrong => (Color::DANGER, "x", tr!("mark-wrong")),
        }
    }
}

/// A dash for each question. Open and wrong ones are hollow, so that colour is not all that tells.
pub fn strip(paper: &Paper, current: usize) -> Node {
    if paper.count() > MAX_IN_STRIP {
        return Node::progress(Some(paper.answered() as f32 / paper.count() as f32)).decorative();
    }
    let dash = |number| {
        let mark = Mark::of(paper, number);
        let dash = Node::rect().grow(1.0).radius(5.0);
        let dash = dash.height(if number == current { 12.0 } else { 7.0 });
        match mark {
            Mark::Open => dash.border(1.0, Color::LINE),
            Mark::Wrong => dash.border(2.0, Color::DANGER),
            _ => dash.fill(mark.look().0),
        }
    };
    Node::row()
        .gap(4.0)
        .decorative()
        .children((0..paper.count()).map(dash))
}

/// The places of at most `most` questions, in order. Those that are open or wrong are kept first.
pub fn notable(paper: &Paper, most: usize) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..paper.count()).collect();
    numbers.sort_by_key(|it| matches!(Mark::of(paper, *it), Mark::Answered | Mark::Right));
    numbers.truncate(most);
    numbers.sort_unstable();
    numbers
}

/// A button for each question, which turns to it.
pub fn grid(paper: &Paper) -> Node {
    let tile = |number: usize| {
        let mark = Mark::of(paper, number);
        let (color, icon, state) = mark.look();
        Node::row()
            .pressable(
                format!("go-to-{}", number + 1),
                tr!("question-number", number = number + 1),
            )
            .value(state)
            .padding_xy(8.0, 10.0)
            .gap(6.0)
            .justify(Align::Center)
            .radius(10.0)
            .fill(color.alpha(if mark == Mark::Open { 0.0 } else { 0.1 }))
            .border(1.0, color.alpha(0.6))
            .child(Node::text((number + 1).to_string()).bold().decorative())
            .child(Node::icon(icon).color(color).decorative())
    };
    Node::grid(68.0)
        .gap(8.0)
        .padding(2.0)
        .children(notable(paper, MAX_IN_GRID).into_iter().map(tile))
}
