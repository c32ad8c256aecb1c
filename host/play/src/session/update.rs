//! One turn of a session: take in an answer, show it once it is committed, and send what is next.
//!
//! One request is in flight at a time, and none while a move waits for its commit, so input, timers
//! and undo take effect in the order in which they happened.

use super::state::{Session, SessionEvent};
use crate::Crash;
use crate::record::Record;
use std::time::Duration;

impl Session {
    /// Takes in replies and sends what is due. True if anything that is shown may have changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let exchanged = self.exchange(now);
        if let Some(link) = &mut self.link {
            self.events
                .extend(link.problems.drain(..).map(SessionEvent::Problem));
        }
        let is_changed = exchanged.unwrap_or_else(|crash| {
            self.crashed(crash);
            true
        });
        self.run_clock(now);
        let due = self.record.as_ref().and_then(Record::due);
        if due.is_some_and(|due| self.clock.when(due).is_none_or(|when| when <= now)) {
            self.flush(now);
        }
        is_changed | self.record.as_mut().is_some_and(Record::follow_store)
    }

    /// The caller's time at which `update` next has something to do, if nothing wakes it first.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        if self.staged.is_some() {
            return Some(
                now + self
                    .record
                    .as_ref()
                    .and_then(Record::patience)
                    .unwrap_or_default(),
            );
        }
        let link = self.link.as_ref().filter(|link| link.is_free())?;
        let save = self.record.as_ref().and_then(Record::due);
        let by_clock = [self.next_timer(), save].into_iter().flatten();
        by_clock
            .filter_map(|due| self.clock.when(due))
            .chain((link.wakes > 0 && !self.paused).then_some(self.reply_at))
            .min()
    }

    fn exchange(&mut self, now: Duration) -> Result<bool, Crash> {
        let mut is_changed = false;
        loop {
            if let Some(staged) = &self.staged
                && staged.is_commit
                && self.record.as_ref().and_then(Record::patience).is_some()
            {
                return Ok(is_changed);
            }
            if let Some(staged) = self.staged.take() {
                is_changed |= self.show(staged, now);
            }
            let Some(link) = &mut self.link else {
                return Ok(is_changed);
            };
            match link.receive()? {
                Some((sent, answer)) => is_changed |= self.take(sent, answer)?,
                None => break,
            }
        }
        self.send_next(now)?;
        Ok(is_changed)
    }

    fn crashed(&mut self, crash: Crash) {
        self.link = None;
        self.queue = Default::default();
        self.answering = None;
        self.status.thinking = None;
        self.status.working = false;
        self.crashes += 1;
        self.crash = Some(crash.clone());
        self.events.push(SessionEvent::Crashed(crash));
    }
}
