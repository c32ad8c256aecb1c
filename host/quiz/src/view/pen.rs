//! What every part of the widget is drawn with, and the small pieces that they share.

use crate::prose;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Question;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;

/// What has become of a formula.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    /// It is still being typeset.
    Pending,
    /// A drawing that takes the size and colour of its node's text.
    Set(Image),
    /// It is not LaTeX that can be set.
    Failed,
}

/// What the widget needs to know of the screen that it is on.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    /// The room in logical pixels, unless a game says that the widget has less.
    pub room: (f32, f32),
    /// The player's text size, where 1 is the usual.
    pub scale: f32,
    /// Whether the player has letters and lines stand further apart.
    pub wide_spacing: bool,
    /// What the player's language writes before a fraction.
    pub decimal_sign: char,
    /// Looks a formula up by its LaTeX.
    pub formulas: &'a dyn Fn(&str) -> Formula,
}

/// What text takes, in ems.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The width of a letter on average, of a monospace one, and of a space.
    pub letter: f32,
    pub mono: f32,
    pub space: f32,
    /// The height of a line, with a little to spare.
    pub line: f32,
}

impl Spacing {
    pub const USUAL: Self = Self {
        letter: 0.54,
        mono: 0.61,
        space: 0.27,
        line: 1.4,
    };
    const WIDE: Self = Self {
        letter: 0.66,
        mono: 0.73,
        space: 0.39,
        line: 1.7,
    };
}

/// How one text is set.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: TextSize,
    /// About how many pixels that is, and how many a line may take.
    pub em: f32,
    pub width: f32,
    pub spacing: Spacing,
    /// Whether code gets a dark panel of its own.
    pub panels: bool,
}

pub(super) struct Pen<'a> {
    pub question: &'a Question,
    /// The same, with its key as a player should read it.
    pub readable: Question,
    pub page: Page<'a>,
    pub spacing: Spacing,
    pub right_to_left: bool,
    /// Whether a formula has been shown as its source.
    pub has_failed: Cell<bool>,
    /// The figures that have their button. One that stands twice gets it once, as ids must differ.
    pub enlargeable: RefCell<HashSet<usize>>,
}

impl<'a> Pen<'a> {
    pub fn new(question: &'a Question, page: Page<'a>) -> Self {
        Self {
            question,
            readable: super::key::readable(question, page.decimal_sign),
            page,
            spacing: match page.wide_spacing {
                true => Spacing::WIDE,
                false => Spacing::USUAL,
            },
            right_to_left: prose::is_right_to_left(&question.prompt).unwrap_or(false),
            has_failed: Cell::new(false),
            enlargeable: RefCell::default(),
        }
    }

    pub fn style(&self, size: TextSize, width: f32) -> Style {
        let em = match size {
            TextSize::Small => 13.0,
            TextSize::Heading => 20.0,
            _ => 16.0,
        };
        Style {
            size,
            em: em * self.page.scale,
            width,
            spacing: self.spacing,
            panels: false,
        }
    }

    /// A row that starts where the question's lines do.
    pub fn row(&self) -> Node {
        row(self.right_to_left)
    }

    /// A choice as the player reads it: true and false are translated.
    pub fn wording(&self, text: &str) -> Text {
        match text {
            "True" if self.question.is_true_false() => tr!("question-true"),
            "False" if self.question.is_true_false() => tr!("question-false"),
            _ => text.into(),
        }
    }

    /// A number or letter, drawn as a key so that it is not read as part of the answer beside it.
    pub fn keycap(&self, sign: impl Into<Text>) -> Node {
        self.badge(sign, Color::MUTED)
            .fill(Color::SURFACE)
            .border(1.0, Color::LINE)
    }

    pub fn badge(&self, sign: impl Into<Text>, ink: Color) -> Node {
        let side = 24.0 * self.page.scale;
        let sign = Node::text(sign).text_size(TextSize::Small).single_line();
        Node::stack()
            .size(side, side)
            .radius(6.0)
            .centered()
            .decorative()
            .child(sign.color(ink))
    }

    /// Says why there is LaTeX on the screen. Ask for it after all else is drawn.
    pub fn formula_note(&self) -> Option<Node> {
        self.has_failed.get().then(|| {
            let icon = Node::icon("triangle-alert").color(Color::WARNING);
            let note = caption(tr!("question-formula-failed")).grow(1.0);
            Node::row().gap(8.0).child(icon).child(note)
        })
    }
}

pub(super) fn row(right_to_left: bool) -> Node {
    let mut row = Node::row();
    row.props.layout.right_to_left = right_to_left;
    row
}

pub(super) fn caption(text: impl Into<Text>) -> Node {
    Node::text(text)
        .text_size(TextSize::Small)
        .color(Color::MUTED)
}

/// A tick or a cross.
pub(super) fn sign(right: bool) -> Node {
    match right {
        true => Node::icon("circle-check").color(Color::GOOD),
        false => Node::icon("circle-x").color(Color::DANGER),
    }
}
