//! Ends a runner whose call or thought does not. While nothing is due, its thread sleeps.

use crate::process::{Handle, start};
use crate::{Death, lock};
use parlour_platform::process::is_debugged;
use parlour_protocol::wire::{Reply, Request};
use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub struct Watchdog {
    /// For a call, and for a thought beyond its budget. `None` turns the watchdog off.
    limit: Option<Duration>,
    due: Mutex<Due>,
    changed: Condvar,
}

#[derive(Default)]
struct Due {
    open_calls: usize,
    call: Option<Instant>,
    thought: Option<Instant>,
    /// Apart from `thought`, since loads and input go on meanwhile.
    annotation: Option<Instant>,
    /// When the thread will next look without being told to.
    next_look: Option<Instant>,
    /// Wakes that no poll has followed yet. The host may take its time: in a pause, say.
    wakes: usize,
    retired: bool,
}

impl Due {
    fn first(&self) -> Option<Instant> {
        self.call
            .into_iter()
            .chain(self.thought)
            .chain(self.annotation)
            .min()
    }
}

impl Watchdog {
    pub fn new(limit: Option<Duration>) -> Self {
        Self {
            limit,
            due: Mutex::default(),
            changed: Condvar::new(),
        }
    }

    pub fn guard(self: &Arc<Self>, process: Arc<Handle>) -> io::Result<()> {
        let watchdog = self.clone();
        start("watchdog", move || {
            if watchdog.wait_for_overrun(|| is_debugged(process.id)) {
                process.kill(Death::Timeout);
            }
        })
    }

    pub fn sent(&self, request: &Request) {
        self.change(|due| {
            due.open_calls += 1;
            due.call = due.call.or(self.deadline(Duration::ZERO));
            match request {
                Request::Start { .. } | Request::Load { .. } => due.thought = None,
                Request::Annotate { .. } => {
                    due.annotation = self.limit.and_then(|limit| self.deadline(limit * 5))
                }
                Request::Poll { .. } => due.wakes = due.wakes.saturating_sub(1),
                _ => {}
            }
        });
    }

    pub fn replied(&self, reply: &Reply) {
        self.change(|due| {
            due.open_calls = due.open_calls.saturating_sub(1);
            due.call = self.deadline(Duration::ZERO).filter(|_| due.open_calls > 0);
            due.annotation = due.annotation.filter(|_| reply.failure.is_none());
            let update = reply.update.as_ref();
            if let Some(status) = update
                .map(|update| &update.status)
                .or(reply.status.as_ref())
            {
                // A step cancels the thought in hand, so any that is announced with it is new.
                let running = due
                    .thought
                    .filter(|_| update.is_none_or(|update| update.step.is_none()));
                let budget = status.thinking.filter(|_| due.wakes == 0);
                due.thought =
                    budget.and_then(|ms| running.or(self.deadline(Duration::from_millis(ms))));
            }
        });
    }

    /// If it was other work that finished, the reply to the poll announces the thought again.
    pub fn woken(&self) {
        self.change(|due| (due.thought, due.annotation, due.wakes) = (None, None, due.wakes + 1));
    }

    pub fn allow(&self, time: Duration) {
        self.change(|due| {
            due.call = due.call.and_then(|at| at.checked_add(time));
            due.thought = due.thought.and_then(|at| at.checked_add(time));
        });
    }

    pub fn retire(&self) {
        self.change(|due| due.retired = true);
    }

    fn deadline(&self, budget: Duration) -> Option<Instant> {
        Instant::now().checked_add(budget.checked_add(self.limit?)?)
    }

    fn change(&self, change: impl FnOnce(&mut Due)) {
        let mut due = lock(&self.due);
        change(&mut due);
        if due.retired
            || due
                .first()
                .is_some_and(|first| due.next_look.is_none_or(|look| first < look))
        {
            self.changed.notify_one();
        }
    }

    /// False if the watchdog was retired first.
    fn wait_for_overrun(&self, is_excused: impl Fn() -> bool) -> bool {
        let mut due = lock(&self.due);
        while !due.retired {
            due.next_look = due.first();
            due = match due
                .next_look
                .map(|at| at.saturating_duration_since(Instant::now()))
            {
                None => self
                    .changed
                    .wait(due)
                    .unwrap_or_else(PoisonError::into_inner),
                Some(Duration::ZERO) => return !is_excused(),
                Some(time) => {
                    self.changed
                        .wait_timeout(due, time)
                        .unwrap_or_else(PoisonError::into_inner)
                        .0
                }
            };
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_protocol::wire::{Author, Status, Update};

    fn thinking(ms: u64, step: Option<Author>) -> Reply {
        let update = Update {
            step,
            status: Status {
                thinking: Some(ms),
                ..Status::default()
            },
            ..Update::default()
        };
        Reply {
            update: Some(update),
            ..Reply::default()
        }
    }

    #[test]
    fn an_unanswered_call_is_an_overrun_except_under_a_debugger() {
        let watchdog = Watchdog::new(Some(Duration::from_millis(1)));
        watchdog.sent(&Request::Choices);
        assert!(watchdog.wait_for_overrun(|| false));
        assert!(!watchdog.wait_for_overrun(|| true));
        watchdog.replied(&Reply::default());
        assert_eq!(lock(&watchdog.due).first(), None);
    }

    #[test]
    fn input_does_not_renew_a_thoughts_time_but_a_step_does() {
        let watchdog = Watchdog::new(Some(Duration::from_secs(1)));
        let due = || lock(&watchdog.due).first();
        watchdog.replied(&thinking(1000, None));
        let first = due();
        watchdog.replied(&thinking(9000, None));
        assert_eq!(due(), first);
        watchdog.replied(&thinking(9000, Some(Author::Person)));
        assert!(due() > first);
        watchdog.woken();
        watchdog.replied(&thinking(9000, None));
        assert_eq!(due(), None, "a finished thought may wait for its poll");
    }
}
