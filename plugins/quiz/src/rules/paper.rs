//! A test or a practice: one player, and an answer to each question.

use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Response;

/// When the player learns whether an answer was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    AtOnce,
    /// Until then, any answer can be changed.
    AtEnd,
}

/// What is in front of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    Question(usize),
    Verdict(usize),
    /// The last look before handing in.
    Overview,
}

#[derive(Debug)]
pub enum PaperAction {
    Answer(Response),
    /// Dismisses a verdict, or hands in.
    Continue,
    TurnTo(Page),
    RunOut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    pub is_practice: bool,
    /// The questions have no key, so no mark means anything.
    #[serde(default)]
    pub is_sealed: bool,
    pub feedback: Feedback,
    pub limit: Option<Duration>,
    /// One for each question.
    pub responses: Vec<Option<Response>>,
    pub page: Page,
    /// The running time at which it was handed in.
    pub ended: Option<Duration>,
}

impl Paper {
    pub fn test(count: usize, feedback: Feedback, limit: Option<Duration>) -> Self {
        Self {
            is_practice: false,
            is_sealed: false,
            feedback,
            limit,
            responses: vec![None; count],
            page: Page::Question(0),
            ended: None,
        }
    }

    pub fn practice(count: usize) -> Self {
        Self {
            is_practice: true,
            ..Self::test(count, Feedback::AtOnce, None)
        }
    }

    pub fn sealed(count: usize, limit: Option<Duration>) -> Self {
        Self {
            is_sealed: true,
            ..Self::test(count, Feedback::AtEnd, limit)
        }
    }

    pub fn count(&self) -> usize {
        self.responses.len()
    }

    pub fn answered(&self) -> usize {
        self.responses.iter().flatten().count()
    }

    pub fn right(&self) -> usize {
        self.responses
            .iter()
            .flatten()
            .filter(|it| it.right)
            .count()
    }

    /// No answer is a wrong one.
    pub fn response(&self, number: usize) -> Response {
        self.responses[number].clone().unwrap_or_default()
    }

    /// Whether the player may see which answers were right.
    pub fn shows_marks(&self) -> bool {
        !self.is_sealed && (self.feedback == Feedback::AtOnce || self.ended.is_some())
    }

    /// The page after that of this question.
    pub fn after(&self, number: usize) -> Page {
        match number + 1 < self.count() {
            true => Page::Question(number + 1),
            false => Page::Overview,
        }
    }

    pub fn act(&mut self, action: PaperAction, now: Duration) -> Change {
        match (action, self.page) {
            (PaperAction::RunOut, _) => self.ended = self.limit,
            (PaperAction::Answer(response), Page::Question(number)) => {
                self.responses[number] = Some(response);
                let open = (number..self.count()).find(|it| self.responses[*it].is_none());
                self.page = match self.feedback {
                    Feedback::AtOnce => Page::Verdict(number),
                    Feedback::AtEnd => open.map_or(Page::Overview, Page::Question),
                };
            }
            (PaperAction::Continue, Page::Verdict(number)) if number + 1 < self.count() => {
                self.page = self.after(number);
                return Change::Minor;
            }
            (PaperAction::Continue, Page::Verdict(_) | Page::Overview) => self.ended = Some(now),
            (PaperAction::TurnTo(page), _) if !self.shows_marks() && self.has(page) => {
                self.page = page;
                return Change::Minor;
            }
            _ => return Change::Minor,
        }
        Change::Step
    }

    fn has(&self, page: Page) -> bool {
        match page {
            Page::Question(number) | Page::Verdict(number) => number < self.count(),
            Page::Overview => true,
        }
    }

    pub fn is_sound(&self, questions: usize) -> bool {
        questions > 0 && self.count() == questions && self.has(self.page)
    }
}
