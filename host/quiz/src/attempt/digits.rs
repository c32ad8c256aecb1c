//! Row numbers of two digits. The first digit acts at once, and the second takes that back.

use super::{Action, Attempt, Effect};
use parlour_protocol::Key;
use parlour_protocol::quiz::Question;
use std::time::Duration;

/// How long a digit that has moved or joined something waits for a second one.
const PATIENCE: Duration = Duration::from_secs(1);

/// The last key, if it was a digit that may be the start of a longer number.
#[derive(Default)]
pub(crate) struct Digits(Option<First>);

struct First {
    digit: usize,
    before: Attempt,
    at: Duration,
}

impl Digits {
    /// Does as [`Attempt::act`], but reads two digits in a row as one number where a row has it.
    pub fn act(
        &mut self,
        attempt: &mut Attempt,
        action: Action,
        question: &Question,
        now: Duration,
    ) -> Option<Effect> {
        let first = self.0.take();
        let rows = attempt.rows();
        let digit = match action {
            Action::Key(key) if rows >= 10 => Key::digit(key).map(usize::from),
            _ => None,
        };
        let Some(digit) = digit else {
            return attempt.act(action, question);
        };
        if let Some(first) = first
            && (attempt.held().is_some() || now <= first.at + PATIENCE)
            && let number = 10 * first.digit + digit
            && (1..=rows).contains(&number)
        {
            *attempt = first.before;
            return attempt.act(Action::Row(number - 1), question);
        }
        self.0 = Some(First {
            digit,
            before: attempt.clone(),
            at: now,
        });
        attempt.act(action, question)
    }
}
