//! What waits to be sent to a game, in the order in which it happened.

use parlour_protocol::{Event, Key, Phase};
use std::collections::VecDeque;
use std::time::Duration;

/// Input beyond this, while a game hangs, is dropped.
const MAX_WAITING: usize = 256;

#[derive(PartialEq)]
pub(crate) enum Job {
    /// Deal, or load the current state.
    Open,
    Input(Event),
    /// A right-click on this node, and then a click if the game ignores that.
    LongPress(String),
    Show,
    Undo,
    Redo,
    Hint,
    /// Answer a timed question, which was left open, with nothing.
    Miss,
    /// Fetch a finished thought.
    Poll,
}

#[derive(Default)]
pub(crate) struct Queue {
    /// Each with the caller's time at which it happened.
    jobs: VecDeque<(Job, Duration)>,
    /// The keys that the game will have been told are down.
    held: Vec<Key>,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn holds(&self, job: &Job) -> bool {
        self.jobs.iter().any(|(waiting, _)| waiting == job)
    }

    pub fn first(&self) -> Option<&(Job, Duration)> {
        self.jobs.front()
    }

    pub fn pop(&mut self) -> Option<(Job, Duration)> {
        self.jobs.pop_front()
    }

    /// Adds something that must not be lost.
    pub fn push(&mut self, job: Job, now: Duration) {
        self.jobs.push_back((job, now));
    }

    /// Adds something that goes before all that waits.
    pub fn push_first(&mut self, job: Job, at: Duration) {
        self.jobs.push_front((job, at));
    }

    /// Adds something that the player did, if there is room.
    pub fn offer(&mut self, job: Job, now: Duration) {
        if self.jobs.len() < MAX_WAITING {
            self.push(job, now);
        }
    }

    /// Adds input, if there is room. A key comes up only if it went down.
    pub fn input(&mut self, mut event: Event, now: Duration) {
        match &mut event {
            Event::KeyUp { key } if self.held.contains(key) => self.held.retain(|held| held != key),
            Event::KeyUp { .. } => return,
            _ if self.jobs.len() >= MAX_WAITING => return,
            Event::KeyDown { key, .. } if !self.held.contains(key) => self.held.push(*key),
            // The game needs only the latest place of a pointer that moves faster than it draws.
            Event::Pointer {
                id,
                phase: phase @ (Phase::Move | Phase::Drag),
                by,
                ..
            } => {
                if let Some((
                    Job::Input(Event::Pointer {
                        id: last_id,
                        phase: last_phase,
                        by: last_by,
                        ..
                    }),
                    _,
                )) = self.jobs.back()
                    && id == last_id
                    && phase == last_phase
                {
                    by.x += last_by.x;
                    by.y += last_by.y;
                    self.jobs.pop_back();
                }
            }
            _ => {}
        }
        self.push(Job::Input(event), now);
    }

    /// Lets every key come up.
    pub fn release_keys(&mut self, now: Duration) {
        let released = self
            .held
            .drain(..)
            .map(|key| (Job::Input(Event::KeyUp { key }), now));
        self.jobs.extend(released);
    }
}
