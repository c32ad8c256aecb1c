//! The conversation with the runner: what to send next, and what to make of each reply.
//!
//! One request is in flight at a time, so input, timers and undo take effect in the order in which
//! they happened. A step is stored once its scene has arrived, and before anyone can see that scene.

use super::{Note, Session};
use crate::Crash;
use crate::clock::Clock;
use crate::record::Record;
use parlour_protocol::Event;
use parlour_protocol::wire::{Author, Reply, Request, State};
use parlour_store::{Journal, PackedState, Store};
use std::time::Duration;

/// Timers come at most 60 times a second.
const TIMER_GAP_MS: u64 = 16;

/// In real time, a timer that is later than this gives up on catching up.
const MAX_LAG_MS: u64 = 250;

/// A reply that came at once would look like part of the player's own move.
const COMPUTER_PAUSE: Duration = Duration::from_millis(400);

/// Something waiting to be sent.
pub(super) enum Job {
    /// Deal, or load the current state.
    Open,
    /// With the caller's time at which it happened.
    Input(Event, Duration),
    Show,
    Undo,
    Redo,
    Hint,
}

/// What a request in flight was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sent {
    Open,
    /// A move to this step of the journal.
    GoTo(usize),
    Hint,
    Timer,
    Other,
}

impl Session {
    /// Takes in replies and sends what is due. True if anything that is shown may have changed.
    pub fn update(&mut self, store: &Store, now: Duration) -> bool {
        let outcome = self.exchange(store, now);
        if let Some(link) = &mut self.link {
            self.notes
                .extend(link.problems.drain(..).map(Note::Problem));
        }
        let changed = outcome.unwrap_or_else(|crash| {
            self.link = None;
            self.crash = Some(crash.clone());
            self.crashes += 1;
            self.status.thinking = None;
            self.status.working = false;
            self.waiting.clear();
            self.notes.push(Note::Crashed(crash));
            true
        });
        self.run_clock(now);
        let due = self.record.as_ref().and_then(Record::due);
        if due.is_some_and(|due| self.clock.when(due).is_none_or(|when| when <= now)) {
            self.flush(store, now);
        }
        changed
    }

    /// The caller's time at which `update` next has something to do, if no reply comes first.
    pub fn deadline(&self) -> Option<Duration> {
        let link = self.link.as_ref().filter(|link| link.is_free())?;
        let save = self.record.as_ref().and_then(Record::due);
        let by_clock = [self.next_timer(), save]
            .into_iter()
            .flatten()
            .filter_map(|due| self.clock.when(due));
        by_clock
            .chain((link.wakes > 0 && !self.paused).then_some(self.reply_at))
            .min()
    }

    fn exchange(&mut self, store: &Store, now: Duration) -> Result<bool, Crash> {
        let mut changed = false;
        while let Some((sent, reply)) =
            self.link.as_mut().map_or(Ok(None), |link| link.receive())?
        {
            changed |= self.take(sent, reply, store, now)?;
            self.run_clock(now);
        }
        if self.link.as_ref().is_some_and(|link| link.is_free())
            && let Some((request, sent)) = self.next_request(now)?
            && let Some(link) = &mut self.link
        {
            link.send(&request, sent);
        }
        Ok(changed)
    }

    fn next_timer(&self) -> Option<u64> {
        Some(
            self.status
                .timer?
                .max(self.told)
                .max(self.last_timer.map_or(0, |last| last + TIMER_GAP_MS)),
        )
    }

    /// The running time to tell the game, which never goes back between loads.
    fn tell(&mut self, running: u64) -> u64 {
        self.told = self.told.max(running);
        self.told
    }

    fn next_request(&mut self, now: Duration) -> Result<Option<(Request, Sent)>, Crash> {
        loop {
            let next_at = match self.waiting.front() {
                Some(Job::Input(_, at)) => Some(self.clock.read(*at)),
                Some(Job::Open) => None,
                _ => Some(self.clock.read(now)),
            };
            if let Some(due) = self
                .next_timer()
                .filter(|due| !self.paused && next_at.is_some_and(|at| *due <= at))
            {
                let earliest = next_at
                    .filter(|_| self.paced)
                    .map_or(0, |at| at.saturating_sub(MAX_LAG_MS));
                let now = self.tell(due.max(earliest));
                self.last_timer = Some(now);
                return Ok(Some((
                    Request::Input {
                        event: Event::Timer,
                        now,
                    },
                    Sent::Timer,
                )));
            }
            let Some(job) = self.waiting.pop_front() else {
                return Ok(self.poll(now));
            };
            if let Some(request) = self.request_for(job, now)? {
                return Ok(Some(request));
            }
        }
    }

    fn poll(&mut self, now: Duration) -> Option<(Request, Sent)> {
        let link = self
            .link
            .as_mut()
            .filter(|link| link.wakes > 0 && !self.paused && now >= self.reply_at)?;
        link.wakes -= 1;
        Some((
            Request::Poll {
                now: self.tell(self.clock.read(now)),
            },
            Sent::Other,
        ))
    }

    /// Nothing comes of a job that no longer applies.
    fn request_for(&mut self, job: Job, now: Duration) -> Result<Option<(Request, Sent)>, Crash> {
        let running = self.clock.read(now);
        let surroundings = || self.surroundings.clone();
        let load = |state: &PackedState, now| {
            Ok(Request::Load {
                state: unpack(state)?,
                surroundings: surroundings(),
                now,
            })
        };
        let go_to = |target: fn(&Journal) -> Option<usize>| {
            let journal = self.journal().filter(|_| self.plugin.manifest.undo)?;
            let number = target(journal)?;
            let step = journal.step(number)?;
            Some(load(&step.state, step.running).map(|request| (request, Sent::GoTo(number))))
        };
        Ok(Some(match job {
            Job::Open => {
                let request = match self.journal() {
                    Some(journal) => load(journal.state(), running)?,
                    None => Request::Start {
                        setup: self.deal.setup(&self.surroundings.players),
                        surroundings: surroundings(),
                    },
                };
                self.told = running;
                self.last_timer = None;
                (request, Sent::Open)
            }
            Job::Undo => return go_to(Journal::undo_target).transpose(),
            Job::Redo => return go_to(Journal::redo_target).transpose(),
            Job::Show => (
                Request::Show {
                    surroundings: surroundings(),
                    now: self.tell(running),
                },
                Sent::Other,
            ),
            Job::Hint if self.can_hint() => (
                Request::Hint {
                    now: self.tell(running),
                },
                Sent::Hint,
            ),
            Job::Hint => return Ok(None),
            // What the last player pressed must not act for the next one.
            Job::Input(event, _)
                if self.hand_over().is_some() && !matches!(event, Event::KeyUp { .. }) =>
            {
                return Ok(None);
            }
            Job::Input(event, at) => (
                Request::Input {
                    event,
                    now: self.tell(self.clock.read(at)),
                },
                Sent::Other,
            ),
        }))
    }

    fn take(
        &mut self,
        sent: Sent,
        reply: Reply,
        store: &Store,
        now: Duration,
    ) -> Result<bool, Crash> {
        let refusal = reply.failure.map(|failure| failure.text);
        let Some(update) = reply.update else {
            if sent == Sent::Open {
                return Err(Crash::Refused(refusal.unwrap_or_default()));
            }
            self.notes.extend(refusal.map(Note::Refusal));
            return Ok(false);
        };
        let scene = update
            .scene
            .into_scene()
            .map_err(|fault| Crash::BadScene(fault.to_string()))?;
        self.notes.extend(
            refusal
                .map(Note::Refusal)
                .into_iter()
                .chain(update.command.map(Note::Command)),
        );

        let record = match (&mut self.record, &update.state) {
            (Some(record), state) => {
                record.advance(self.told);
                match (sent, state, update.step) {
                    (Sent::GoTo(number), ..) => {
                        record.edit().go_to(number);
                        record.edit().assisted = true;
                        self.told = record.journal.running;
                        self.last_timer = None;
                        self.clock = Clock::stopped_at(self.told);
                    }
                    (Sent::Hint, ..) => record.edit().assisted = true,
                    (_, Some(state), Some(author)) => {
                        record.edit().push(
                            (author == Author::Person).then_some(self.status.viewer),
                            state,
                        );
                        self.crashes = 0;
                    }
                    (_, Some(state), None) => record.edit().amend(state),
                    _ => {}
                }
                record
            }
            (empty, Some(deal)) => {
                self.notes.push(Note::Dealt);
                empty.insert(Record::begin(
                    &self.deal,
                    &self.plugin.manifest,
                    reply.rules,
                    update.status.dealt,
                    deal,
                    store,
                ))
            }
            (None, None) => return Err(Crash::BadScene("the game has no state".into())),
        };
        let ended = record.conclude(update.status.outcome.as_ref());
        // Timers between steps, and input that changed nothing, can wait for the next write.
        let lasting = if sent == Sent::Timer {
            update.step.is_some()
        } else {
            sent != Sent::Other || update.state.is_some()
        };
        if lasting || ended {
            record.save(store);
        }
        if ended {
            self.notes.push(Note::Ended);
            self.clock = Clock::stopped_at(self.told);
        }
        if self.paced && update.step.is_some() && update.status.thinking.is_some() {
            self.reply_at = now + COMPUTER_PAUSE;
        }
        // While the scene is public, anyone may have come to look.
        self.seated = self.seated.filter(|_| update.status.private);
        let changed =
            self.status != update.status || self.scene.as_ref() != Some(&scene) || lasting;
        self.scene = Some(scene);
        self.status = update.status;
        if self.hand_over().is_some() {
            self.release_keys(now);
        }
        Ok(changed)
    }
}

pub(crate) fn unpack(state: &PackedState) -> Result<State, Crash> {
    state
        .unpack()
        .map_err(|_| Crash::Refused(parlour_protocol::tr!("save-damaged")))
}
