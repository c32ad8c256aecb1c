//! What the player, and the screen round the game, can ask of a session.

use super::state::Session;
use crate::Connect;
use crate::clock::Clock;
use crate::queue::Job;
use parlour_protocol::wire::Surroundings;
use parlour_protocol::{Event, Manifest};
use std::time::Duration;

impl Session {
    /// Passes input on to the game.
    pub fn input(&mut self, event: Event, now: Duration) {
        if self.takes_input() && self.hand_over().is_none() {
            self.queue.input(event, now);
        }
    }

    /// Passes on a finger's long press: as a right-click, and as a click if that changes nothing.
    pub fn long_press(&mut self, id: String, now: Duration) {
        if self.hand_over().is_none() {
            self.offer(Job::LongPress(id), now);
        }
    }

    /// Returns to before the last move by a person.
    pub fn undo(&mut self, now: Duration) {
        self.offer(Job::Undo, now);
    }

    /// Makes the last undone move again, with its replies.
    pub fn redo(&mut self, now: Duration) {
        self.offer(Job::Redo, now);
    }

    /// Asks for a hint.
    pub fn hint(&mut self, now: Duration) {
        self.offer(Job::Hint, now);
    }

    /// Says that the right person has the screen.
    pub fn handed_over(&mut self) {
        self.seated = Some(self.status.viewer);
    }

    /// Stops or starts the clock, the timers and the computer's moves.
    pub fn set_paused(&mut self, paused: bool, now: Duration) {
        if paused {
            self.release_keys(now);
        }
        self.paused = paused;
        self.run_clock(now);
    }

    /// Tells the game that every key has come up.
    pub fn release_keys(&mut self, now: Duration) {
        self.queue.release_keys(now);
    }

    /// Tells the game of new players' names or a new board size.
    pub fn surround(&mut self, surroundings: Surroundings, now: Duration) {
        if surroundings != self.surroundings {
            self.surroundings = surroundings;
            if self.link.is_some() && !self.queue.holds(&Job::Show) && !self.queue.holds(&Job::Open)
            {
                self.queue.push(Job::Show, now);
            }
        }
    }

    /// After a crash, goes on from the state before the last one. The result will not rank.
    pub fn step_back(&mut self) {
        if let Some(record) = &mut self.record
            && let Some(step) = record.journal.previous()
        {
            let journal = record.edit();
            journal.go_to(step);
            self.clock = Clock::stopped_at(journal.running);
        }
        self.recover();
    }

    /// Goes on at the same position with another build of the game.
    pub fn reload(&mut self, manifest: &Manifest, connect: Connect) {
        self.manifest = manifest.clone();
        self.connect = connect;
        self.crashes = 0;
        self.recover();
    }

    /// Sends the store all that it lacks, such as the time since the last move.
    pub fn flush(&mut self, now: Duration) {
        // A game that has not loaded yet may turn out to be unreadable, and must not replace a good one.
        if let Some(record) = self.record.as_mut().filter(|_| self.scene.is_some()) {
            record.advance(self.clock.read(now));
            record.save();
        }
    }

    fn offer(&mut self, job: Job, now: Duration) {
        if self.takes_input() {
            self.queue.offer(job, now);
        }
    }

    fn takes_input(&self) -> bool {
        self.link.is_some() && !self.paused
    }
}
