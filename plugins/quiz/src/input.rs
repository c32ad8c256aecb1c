//! Turns keys, clicks and timers into actions.

use crate::rules::{Action, Page, Paper, PaperAction, Quiz, Show, ShowAction, Sitting, Stage};
use parlour_sdk::prelude::*;

/// What is not worth saving.
#[derive(Debug, Default)]
pub struct Ui {
    /// The running time of the latest input.
    pub now: Duration,
    /// The question that is being looked at again after the end.
    pub reviewing: Option<usize>,
}

/// The id of a question's node.
pub fn asking_id(number: usize) -> String {
    format!("asking-{}", number + 1)
}

/// The place, from 0, that a clicked id such as `team-1` names.
fn clicked_place(event: &Event, prefix: &str) -> Option<usize> {
    parse_id::<usize>(event.clicked()?, prefix)?.checked_sub(1)
}

fn is_continue(event: &Event) -> bool {
    event.clicked() == Some("continue") || matches!(event.pressed(), Some(Key::Enter | Key::Space))
}

impl Ui {
    pub fn handle(&mut self, quiz: &Quiz, event: &Event, now: Duration) -> Option<Action> {
        self.now = now;
        match &quiz.sitting {
            Sitting::Show(show) => presenting(show, event).map(Action::Show),
            Sitting::Paper(paper) if paper.ended.is_some() => {
                self.review(paper, event);
                None
            }
            Sitting::Paper(paper) => Some(Action::Paper(sitting(paper, event, now)?, now)),
        }
    }

    fn review(&mut self, paper: &Paper, event: &Event) {
        let wanted = clicked_place(event, "review-").or(clicked_place(event, "go-to-"));
        if event.clicked() == Some("close") || (wanted.is_some() && wanted == self.reviewing) {
            self.reviewing = None;
        } else {
            self.reviewing = wanted.filter(|it| *it < paper.count()).or(self.reviewing);
        }
    }
}

fn sitting(paper: &Paper, event: &Event, now: Duration) -> Option<PaperAction> {
    if paper.limit.is_some_and(|limit| now >= limit) {
        return Some(PaperAction::RunOut);
    }
    match (event, paper.page) {
        (Event::Answered { id, response }, Page::Question(number)) if *id == asking_id(number) => {
            Some(PaperAction::Answer(response.clone()))
        }
        (_, Page::Verdict(_)) if is_continue(event) => Some(PaperAction::Continue),
        // Not by a stray Enter, which may have been meant for the last answer.
        (_, Page::Overview) if event.clicked() == Some("continue") => Some(PaperAction::Continue),
        _ if paper.shows_marks() => None,
        _ => turning(paper, event).map(PaperAction::TurnTo),
    }
}

fn turning(paper: &Paper, event: &Event) -> Option<Page> {
    let is = |id, key| event.clicked() == Some(id) || event.pressed() == Some(key);
    match paper.page {
        Page::Question(number) if is("next", Key::PageDown) => Some(paper.after(number)),
        Page::Question(number) if is("previous", Key::PageUp) => {
            number.checked_sub(1).map(Page::Question)
        }
        Page::Overview if is("previous", Key::PageUp) => Some(Page::Question(paper.count() - 1)),
        _ if event.clicked() == Some("overview") => Some(Page::Overview),
        _ => clicked_place(event, "go-to-").map(Page::Question),
    }
}

fn presenting(show: &Show, event: &Event) -> Option<ShowAction> {
    let digit = event.pressed().and_then(Key::digit);
    let team = digit.and_then(|digit| usize::from(digit).checked_sub(1));
    match (event.pressed(), show.stage) {
        (_, Stage::Podium) => None,
        (Some(Key::PageDown), _) => Some(ShowAction::Forward),
        (Some(Key::PageUp), Stage::Revealed(team)) => Some(ShowAction::Toggle(team)),
        (Some(Key::PageUp | Key::Left | Key::Backspace), _) => Some(ShowAction::Back),
        (Some(Key::Right), _) => Some(ShowAction::Continue),
        _ if is_continue(event) => Some(ShowAction::Continue),
        _ if event.clicked() == Some("previous") => Some(ShowAction::Back),
        (_, Stage::Revealed(_)) => team
            .or(clicked_place(event, "team-"))
            .map(ShowAction::Toggle),
        _ => None,
    }
}
