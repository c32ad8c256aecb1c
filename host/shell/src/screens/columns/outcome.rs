//! What the reading gives. The first rows are tried at each change, and a long file is read whole
//! only once the changes pause.

use super::declarations::Uses;
use super::draft::Draft;
use crate::wording::cards_in;
use parlour_content::Trial;
use parlour_content::library::{Cause, Error};
use parlour_platform::Task;
use std::path::Path;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(600);

/// How many questions some rows give, and why the others give none.
#[derive(Clone, Default)]
pub(super) struct Count {
    pub questions: usize,
    /// How many of those are cards.
    pub cards: usize,
    pub left_out: usize,
    /// The first fault of each kind with how many there are, the commonest first.
    pub reasons: Vec<(Error, usize)>,
}

impl Count {
    fn new(questions: usize, cards: usize, skipped: &[Error]) -> Self {
        let mut reasons: Vec<(Error, usize)> = Vec::new();
        for fault in skipped {
            match reasons.iter_mut().find(|(it, _)| it.cause == fault.cause) {
                Some((_, count)) => *count += 1,
                None => reasons.push((fault.clone(), 1)),
            }
        }
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        Self {
            questions,
            cards,
            left_out: skipped.len(),
            reasons,
        }
    }

    pub fn of(trial: &Trial) -> Self {
        Self::new(trial.count, trial.cards, &trial.skipped)
    }
}

/// The latest answer to a question that keeps changing. Only one is worked out at a time.
pub(super) struct Latest<T> {
    /// It may be to an earlier question.
    pub value: Option<Result<T, Error>>,
    task: Option<Task<Result<T, Error>>>,
    /// When to set out on the question as it now stands.
    due: Option<Duration>,
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self {
            value: None,
            task: None,
            due: Some(Duration::ZERO),
        }
    }
}

impl<T> Latest<T> {
    pub fn is_fresh(&self) -> bool {
        self.due.is_none() && self.task.is_none()
    }

    /// True if a fresh value has come.
    fn update(&mut self, now: Duration, start: impl FnOnce() -> Task<Result<T, Error>>) -> bool {
        let fresh = Task::finished(&mut self.task).filter(|_| self.due.is_none());
        if self.task.is_none() && self.due.take_if(|due| *due <= now).is_some() {
            self.task = Some(start());
        }
        fresh.map(|fresh| self.value = Some(fresh)).is_some()
    }
}

#[derive(Default)]
pub(super) struct Outcome {
    /// Of the tab on show.
    pub trial: Latest<Trial>,
    /// Of the whole file.
    pub count: Latest<Count>,
}

impl Outcome {
    /// Says that the draft has changed, or only which of its tabs is on show.
    pub fn outdate(&mut self, draft: &Draft, has_changed: bool, now: Duration) {
        self.trial.due = Some(now);
        if has_changed && draft.excerpt.is_whole() {
            self.count.due = Some(now);
        } else if has_changed {
            self.count.due = Some(now + PAUSE);
            self.count.value = None;
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.count.due.filter(|_| self.count.task.is_none())
    }

    /// Whether the reading is known to give questions.
    pub fn has_questions(&self) -> bool {
        match (&self.count.value, &self.trial.value) {
            (Some(count), _) => count.as_ref().is_ok_and(|it| it.questions > 0),
            (None, Some(Ok(trial))) => trial.count > 0,
            _ => false,
        }
    }

    /// True if something new has come.
    pub fn update(&mut self, draft: &Draft, path: &Path, uses: &Uses) -> bool {
        let now = uses.window.now();
        let is_tried = self.trial.update(now, || {
            let decoder = uses.content.decoder.clone();
            let path = path.to_owned();
            let tab = draft.tab().clone();
            uses.tasks.spawn(move || decoder.trial(&path, tab))
        });
        let is_counted = self.count.update(now, || {
            let decoder = uses.content.decoder.clone();
            let path = path.to_owned();
            let columns = draft.excerpt.columns();
            uses.tasks.spawn(move || {
                let pack = decoder.pack_with(&path, 0, Some(&columns?))?;
                let cards = cards_in(&pack.kinds);
                let mut count = Count::new(pack.count.unwrap_or(0), cards, &pack.skipped);
                let sheets = pack.warnings.into_iter();
                let sheets = sheets.filter(|it| it.cause == Cause::SheetUnused);
                count.reasons.splice(..0, sheets.map(|it| (it, 1)));
                Ok(count)
            })
        });
        is_tried || is_counted
    }
}
