//! Chooses sizes and places from a guess at a question's height. Where that is wrong, it scrolls.

use super::lines::FIGURE_HEIGHT;
use super::pen::{Pen, Spacing, Style};
use super::text::columns;
use crate::marking;
use parlour_protocol::quiz::{Asking, Task};
use parlour_protocol::scene::TextSize;

/// With one line of answer, and no reasons.
const VERDICT_HEIGHT: f32 = 130.0;
const PICTURE_HEIGHT: f32 = 200.0;
/// A picture that has been answered shrinks no further than this to make room for the verdict.
const LEAST_PICTURE_HEIGHT: f32 = 96.0;

#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub width: f32,
    pub height: f32,
    /// The question is long for its room, so type is smaller and parts are closer.
    pub dense: bool,
    /// Even so its answers would not fit, so they are in small type too.
    pub crowded: bool,
    /// The verdict might be out of sight under the question, so it goes above.
    pub verdict_first: bool,
    /// The width of the code and picture, when they stand beside the answers.
    pub beside: Option<f32>,
    picture_height: f32,
}

impl Arrangement {
    pub fn of(asking: &Asking, pen: &Pen) -> Self {
        let question = pen.question;
        let scale = pen.page.scale;
        let Spacing {
            letter,
            mono,
            line: line_height,
            ..
        } = pen.spacing;
        let (width, height) = asking.room.unwrap_or(pen.page.room);
        let width = width.max(200.0);
        let text_height = |text: &str, em: f32, width: f32| {
            let height = |line: &str| {
                let wrapped = (line.chars().count() as f32 * letter * em / width).ceil();
                let is_tall = line.contains(" | ") || line.contains('\\') && line.contains('$');
                line_height * em * (wrapped.max(1.0) + if is_tall { 0.8 } else { 0.0 })
            };
            text.lines().map(height).sum::<f32>()
        };
        let code = question.code.as_deref().unwrap_or_default();
        let asked = text_height(&question.prompt, 20.0 * scale, width)
            + code.lines().count() as f32 * line_height * 16.0 * scale
            + question.code.as_ref().map_or(0.0, |_| 40.0)
            + question
                .picture
                .as_ref()
                .map_or(0.0, |_| PICTURE_HEIGHT + 16.0)
            + if question.lacks_picture { 64.0 } else { 0.0 };

        let (answers, share): (Vec<&String>, f32) = match &question.task {
            Task::Order { items } => (items.iter().collect(), 1.0),
            Task::Match { pairs, spare } => {
                let rights = pairs.iter().map(|pair| &pair.1);
                (rights.chain(spare).collect(), 0.5)
            }
            _ => (question.choices.iter().collect(), 1.0),
        };
        let words = answers.iter();
        let words: f32 = words
            .map(|text| text_height(text, 16.0 * scale, (share * width - 72.0).max(48.0)))
            .sum();
        let count = answers.len() as f32;
        let is_one_click = question.task == Task::One && !answers.is_empty();
        let rest = if is_one_click { 16.0 } else { 72.0 * scale }
            + question.figures.len().div_ceil(2) as f32 * 120.0;
        // Choices with pictures stand side by side.
        let is_gallery = !question.figures.is_empty() && !question.choices.is_empty();
        let rows = if is_gallery {
            (count / 2.0).ceil()
        } else {
            count
        };
        let verdict = asking.response.as_ref().map(|response| {
            let remarks = marking::remarks(question, response)
                .into_iter()
                .map(|it| &it.text);
            let reasons = remarks.chain(&question.explanation);
            let reasons = reasons.map(|text| 12.0 + text_height(text, 16.0 * scale, width - 32.0));
            let parts = match &question.task {
                Task::Gaps { gaps } => 28.0 * gaps.len() as f32,
                Task::Match { .. } if !response.right => 2.0 * words,
                _ if is_one_click => 0.0,
                _ => words,
            };
            let figures = question.figures.first().map_or(0.0, |_| FIGURE_HEIGHT);
            // Choices that name each other stay on show.
            let is_listed = question.keeps_order() && !question.is_true_false();
            let listed = if is_listed { words + 6.0 * count } else { 0.0 };
            VERDICT_HEIGHT * scale + reasons.sum::<f32>() + parts + figures + listed
        });
        let below = verdict.map_or(words * rows / count.max(1.0) + 30.0 * rows + rest, |it| {
            it + 32.0
        });
        let dense = asked + below > height;

        let has_exhibit = question.code.is_some() || question.picture.is_some();
        let is_list = share == 1.0 && !answers.is_empty() && asking.response.is_none();
        let beside = (dense && has_exhibit && is_list && width > 600.0 * scale).then(|| {
            (columns(code) * mono * 13.0 * scale + 28.0).clamp(width * 0.36, width * 0.56)
        });
        let least = match beside {
            Some(_) => text_height(&question.prompt, 16.0 * scale, width) + 2.0 * words,
            None => 0.8 * asked + words,
        };
        let excess = verdict.map_or(0.0, |verdict| asked + verdict - height);
        let slack = question
            .picture
            .as_ref()
            .map_or(0.0, |_| PICTURE_HEIGHT - LEAST_PICTURE_HEIGHT);
        Self {
            width,
            height,
            dense,
            crowded: dense && count > 4.0 && least + 20.0 * count + rest > height,
            verdict_first: excess > slack,
            beside,
            picture_height: (PICTURE_HEIGHT - excess.clamp(0.0, slack)) * scale,
        }
    }

    pub fn gap(self) -> f32 {
        if self.dense { 8.0 } else { 16.0 }
    }

    pub fn prompt(self, pen: &Pen) -> Style {
        let prompt = &pen.question.prompt;
        let most = if self.dense { 60 } else { 240 };
        let is_short = prompt.chars().count() < most && prompt.lines().count() <= 3;
        let size = if is_short {
            TextSize::Heading
        } else {
            TextSize::Body
        };
        Style {
            panels: true,
            ..pen.style(size, self.width)
        }
    }

    pub fn code(self, pen: &Pen) -> Style {
        let is_tight = self.dense && self.height < 600.0;
        let size = if is_tight {
            TextSize::Small
        } else {
            TextSize::Body
        };
        Style {
            panels: true,
            ..pen.style(size, self.beside.unwrap_or(self.width))
        }
    }

    pub fn picture(self) -> (f32, f32) {
        match self.beside {
            Some(width) => (width, 280.0),
            None => (self.width, self.picture_height),
        }
    }

    /// The width that the answers have.
    pub fn answers_width(self) -> f32 {
        self.width - self.beside.map_or(0.0, |width| width + 12.0)
    }
}
