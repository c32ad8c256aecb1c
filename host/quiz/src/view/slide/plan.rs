//! Shares a slide's room out, by a guess at how its texts will wrap. It leaves space for the answer from
//! the start, so that nothing changes size when that is revealed. Where it is wrong, the slide scrolls.

use super::cells::{self, GAP, KEY_PADDING, PADDING, Row};
use crate::attempt::Attempt;
use crate::names;
use crate::view::pen::Pen;
use crate::view::text::columns;
use parlour_protocol::scene::TextSize;

/// The slide's height in pixels before it is enlarged: with the smallest type, and with the largest.
const MOST_HEIGHT: f32 = 620.0;
const LEAST_HEIGHT: f32 = 165.0;
/// Type may be larger for a prompt that stands alone, and must be smaller beside pictures.
const LEAST_LONE_HEIGHT: f32 = 96.0;
const LEAST_PICTURED_HEIGHT: f32 = 240.0;
/// The share of the height that words must leave to pictures.
const PICTURES_SHARE: f32 = 0.58;
/// The share of the width that a picture takes beside the answers.
const BESIDE_SHARE: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub width: f32,
    /// The space above the prompt.
    pub top: f32,
    /// Whether it is a short prompt that stands alone, as on a flash card.
    pub is_centred: bool,
    /// The width of the picture and code, when they stand beside the answers.
    pub beside: Option<f32>,
    pub picture_height: f32,
    pub columns: usize,
    pub figure_height: f32,
    pub fits: bool,
}

/// The least and the most by which a slide of this `height` is enlarged.
pub(super) fn zooms(pen: &Pen, attempt: &Attempt, height: f32) -> (f32, f32) {
    let has_pictures = pen.question.picture.is_some() || !pen.question.figures.is_empty();
    let least_height = match is_lone(pen, attempt) {
        _ if has_pictures => LEAST_PICTURED_HEIGHT,
        true => LEAST_LONE_HEIGHT,
        false => LEAST_HEIGHT,
    };
    let height = height / pen.page.scale;
    (height / MOST_HEIGHT, height / least_height)
}

fn is_lone(pen: &Pen, attempt: &Attempt) -> bool {
    matches!(attempt, Attempt::Typed { .. } | Attempt::Card { .. }) && pen.question.code.is_none()
}

/// The answers in one arrangement.
#[derive(Clone, Copy, Default)]
struct Answers {
    columns: usize,
    /// Without their pictures.
    height: f32,
    /// How many rows have pictures, and how wide each may be.
    figure_rows: usize,
    figure_width: f32,
}

impl Plan {
    pub fn new(pen: &Pen, attempt: &Attempt, (width, height): (f32, f32)) -> Self {
        let question = pen.question;
        let guess = Guess { pen };
        let beside = question.picture.as_ref().map(|_| BESIDE_SHARE * width);
        let prompt = match attempt {
            Attempt::Gaps(_) => format!("{} {}", question.prompt, question.solution().join(" ")),
            _ => question.prompt.clone(),
        };
        let prompt_height = guess.text(&prompt, TextSize::Heading, width);
        let why = question.explanation.as_ref();
        let why = why.map_or(0.0, |it| GAP + guess.text(it, TextSize::Body, width));
        let missing = if question.lacks_picture { 56.0 } else { 0.0 };
        let code = guess.code(beside.unwrap_or(width));
        let left = height - prompt_height - GAP - why - missing;
        let for_answers = beside.map_or(left - code, |_| left);

        let mut plan = Self {
            width,
            top: 0.0,
            is_centred: is_lone(pen, attempt) && prompt.lines().count() == 1,
            beside,
            picture_height: (left - code).max(0.25 * height),
            columns: 1,
            figure_height: 0.0,
            fits: false,
        };
        let answers = guess.answers(attempt, plan.answers_width(), for_answers);
        let spare = for_answers - answers.height;
        plan.columns = answers.columns;
        plan.figure_height = (spare / answers.figure_rows.max(1) as f32).max(48.0);
        let for_figures = answers.figure_rows as f32 * guess.figure(answers.figure_width);
        let least = PICTURES_SHARE * height;
        plan.fits = spare >= for_figures.min(least) && (beside.is_none() || left - code >= least);
        if beside.is_none() && spare > for_figures {
            plan.top = (spare - for_figures) / if plan.is_centred { 2.0 } else { 4.0 };
        }
        plan
    }

    pub fn answers_width(self) -> f32 {
        self.width - self.beside.map_or(0.0, |width| width + GAP)
    }
}

struct Guess<'a> {
    pen: &'a Pen<'a>,
}

impl Guess<'_> {
    /// A word that is too long for its line counts as several lines, so that a smaller size wins.
    fn text(&self, text: &str, size: TextSize, width: f32) -> f32 {
        let em = self.pen.style(size, width).em;
        let room = (width / (self.pen.spacing.letter * em)).max(1.0);
        let has_formulas = !self.pen.readable.formulas.is_empty();
        let lines = |line: &str| {
            let has_formula = has_formulas && line.contains(['$', '\\']);
            let is_tall = line.contains(" | ") || has_formula && line.contains('\\');
            let mut lines = if is_tall { 2.0 } else { 1.0 };
            let mut taken = 0.0;
            for word in line.split(' ') {
                let length = letters(word, has_formula);
                if taken + length > room {
                    lines += (length / room).ceil();
                    taken = 0.0;
                }
                taken += length % room + 0.6;
            }
            lines
        };
        self.pen.spacing.line * em * text.lines().map(lines).sum::<f32>()
    }

    fn code(&self, width: f32) -> f32 {
        let em = self.pen.style(TextSize::Body, width).em;
        let spacing = self.pen.spacing;
        let code = self.pen.question.code.as_deref();
        code.map_or(0.0, |code| {
            let wraps = (columns(code) * spacing.mono * 0.75 * em / (width - 28.0)).ceil();
            spacing.line * em * code.lines().count() as f32 * wraps.max(1.0) + 24.0 + GAP
        })
    }

    /// The most height that an answer's picture can use in this `width`.
    fn figure(&self, width: f32) -> f32 {
        let pictures = self.pen.question.figures.iter().map(|it| &it.picture);
        let heights = pictures.map(|it| width * it.height as f32 / it.width.max(1) as f32);
        heights.fold(0.0, f32::max)
    }

    /// The arrangement with the largest pictures, or else the lowest.
    fn answers(&self, attempt: &Attempt, width: f32, room: f32) -> Answers {
        let question = self.pen.question;
        let has_figures = !question.figures.is_empty();
        let most = match attempt {
            Attempt::Choices { order, .. } if has_figures => order.len(),
            Attempt::Order(ordering) if has_figures => ordering.items.len(),
            Attempt::Choices { .. } => 2,
            Attempt::Order(_) | Attempt::Match(_) => 1,
            Attempt::Gaps(filling) => {
                let banks = filling.banks.iter().map(|bank| {
                    let words = filling.words[bank.words.clone()].join("_____ ");
                    1.9 * self.text(&words, TextSize::Body, width - 72.0)
                });
                return Answers {
                    columns: 1,
                    height: banks.sum(),
                    ..Answers::default()
                };
            }
            Attempt::Typed { .. } | Attempt::Card { .. } => {
                let key = match attempt {
                    Attempt::Card { .. } => names::back(question).text,
                    _ => self.pen.readable.key_line(),
                };
                let inner = width - 2.0 * KEY_PADDING;
                return Answers {
                    columns: 1,
                    height: self.text(&key, TextSize::Heading, inner) + 2.0 * KEY_PADDING + GAP,
                    figure_rows: has_figures.into(),
                    figure_width: inner,
                };
            }
        };
        let tables = (1..=most).map(|columns| {
            let [open, revealed] = [false, true].map(|is_revealed| {
                self.table(&cells::rows(self.pen, attempt, columns, is_revealed), width)
            });
            Answers {
                columns,
                height: open.height.max(revealed.height),
                ..open
            }
        });
        let merit = |it: &Answers| match it.figure_rows {
            0 => -it.height,
            rows => ((room - it.height) / rows as f32).min(self.figure(it.figure_width)),
        };
        // Of equals, the last is taken: the one with the fewest columns.
        let best = tables.rev().max_by(|a, b| merit(a).total_cmp(&merit(b)));
        best.unwrap_or(Answers {
            columns: 1,
            ..Answers::default()
        })
    }

    fn table(&self, rows: &[Row], width: f32) -> Answers {
        let figures = &self.pen.question.figures;
        let mut table = Answers::default();
        for row in rows {
            let width = cells::width(width, row.len());
            let words = || row.iter().flatten().map(|cell| &cell.words);
            let heights =
                words().map(|it| self.text(it, TextSize::Body, width - cells::margin(self.pen)));
            table.height +=
                heights.fold(24.0 * self.pen.page.scale, f32::max) + 2.0 * PADDING + GAP;
            if words().any(|words| figures.iter().any(|it| it.beside == *words)) {
                table.height += PADDING;
                table.figure_rows += 1;
                table.figure_width = width - 2.0 * PADDING;
            }
        }
        table.height -= GAP;
        table
    }
}

/// About how many letters wide a word is. A command of LaTeX is one, and so is an ideograph nearly two.
fn letters(word: &str, is_latex: bool) -> f32 {
    let mut is_in_command = false;
    let width = |letter: char| {
        let was_in_command = is_in_command;
        is_in_command =
            is_latex && (letter == '\\' || was_in_command && letter.is_ascii_alphabetic());
        match letter {
            '$' | '{' | '}' | '^' | '_' if is_latex => 0.0,
            '\\' => 1.0,
            _ if is_in_command => 0.0,
            '\u{2e80}'.. => 1.9,
            _ if letter.is_uppercase() || !letter.is_ascii() => 1.15,
            _ => 1.0,
        }
    };
    word.chars().map(width).sum()
}
