//! How well one question is remembered.

use fsrs::{FSRS, MemoryState};
use jiff::civil::Date;
use parlour_store::Review;

/// A question is due when the chance of recalling it has fallen to this.
const RETENTION: f32 = 0.9;

/// It is mastered once it need not be asked for this many days.
const MASTERED_DAYS: i32 = 7;

/// The longest wait, in days.
const MAX_DAYS: f32 = 3650.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    state: MemoryState,
    last: Date,
    /// Days from the last answer until it is due.
    interval: i32,
    pub is_missed: bool,
}

impl Memory {
    /// What is left of `earlier` after one more answer.
    pub fn after(earlier: Option<Self>, review: &Review, fsrs: &FSRS) -> Option<Self> {
        let elapsed = earlier.map_or(0, |it| (review.day - it.last).get_days().max(0));
        let state = earlier.map(|it| it.state);
        let next = fsrs.next_states(state, RETENTION, elapsed as u32).ok()?;
        let next = if review.is_right {
            next.good
        } else {
            next.again
        };
        Some(Self {
            state: next.memory,
            last: review.day,
            interval: next.interval.round().clamp(1.0, MAX_DAYS) as i32,
            is_missed: !review.is_right,
        })
    }

    /// Days until it is due; below zero once it is overdue.
    pub fn days_left(&self, today: Date) -> i32 {
        self.interval - (today - self.last).get_days().max(0)
    }

    pub fn wants_practice(&self, today: Date) -> bool {
        self.is_missed || self.days_left(today) <= 0
    }

    pub fn is_mastered(&self) -> bool {
        !self.is_missed && self.interval >= MASTERED_DAYS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::ToSpan;

    const START: Date = jiff::civil::date(2030, 1, 1);

    fn after(answers: &[(i32, bool)]) -> Memory {
        let fsrs = FSRS::default();
        let step = |memory, &(day, is_right): &(i32, bool)| {
            let review = Review {
                question: String::new(),
                expected: String::new(),
                provenance: None,
                is_right,
                day: START + day.days(),
            };
            Memory::after(memory, &review, &fsrs)
        };
        answers.iter().fold(None, step).unwrap()
    }

    #[test]
    fn a_miss_wants_practice_at_once_and_again_the_day_after_it_is_put_right() {
        assert!(after(&[(0, false)]).wants_practice(START));
        let mended = after(&[(0, false), (0, true)]);
        assert!(!mended.wants_practice(START));
        assert!(mended.wants_practice(START + 1.day()));
    }

    #[test]
    fn spaced_right_answers_master_a_question_but_cramming_does_not_and_a_miss_undoes_it() {
        assert!(after(&[(0, true), (3, true)]).is_mastered());
        assert!(!after(&[(0, true); 5]).is_mastered());
        assert!(!after(&[(0, true), (3, true), (20, false)]).is_mastered());
    }
}
