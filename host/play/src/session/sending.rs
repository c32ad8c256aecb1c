//! What to ask of the game next.

use super::state::{Pace, Sent, Session, SessionEvent};
use crate::queue::Job;
use crate::record::unpack;
use crate::{Crash, board};
use parlour_protocol::Event;
use parlour_protocol::quiz::Response;
use parlour_protocol::wire::{Request, Thought};
use parlour_store::{Journal, PackedState};
use std::time::Duration;

/// Timers come at most 60 times a second.
const TIMER_GAP_MS: u64 = 16;

/// In real time, a timer that is later than this gives up on catching up.
const MAX_LAG_MS: u64 = 250;

type Next = Option<(Request, Sent)>;

impl Session {
    pub(super) fn send_next(&mut self, now: Duration) -> Result<(), Crash> {
        if self.link.as_ref().is_some_and(|link| link.is_free())
            && let Some((request, sent)) = self.next_request(now)?
            && let Some(link) = &mut self.link
        {
            link.send(request, &self.surroundings, sent);
        }
        Ok(())
    }

    /// The running time at which the game gets its next timer.
    pub(super) fn next_timer(&self) -> Option<u64> {
        let earliest = self.last_timer.map_or(0, |(last, _)| last + TIMER_GAP_MS);
        Some(self.status.timer?.max(self.told).max(earliest))
    }

    fn next_request(&mut self, now: Duration) -> Result<Next, Crash> {
        if self.queue.holds(&Job::Open) {
            self.queue.pop();
            return self.open(now).map(Some);
        }
        if let Some(thought) = self
            .link
            .as_ref()
            .and_then(|link| link.director().due(&self.surroundings))
        {
            return Ok(Some((self.think(thought, now), Sent::Thought)));
        }
        loop {
            if self.queue.is_empty() && self.may_poll(now) {
                self.queue.push(Job::Poll, now);
            }
            if let Some(timer) = self.timer(now) {
                return Ok(Some((timer, Sent::Timer)));
            }
            let Some((job, at)) = self.queue.pop() else {
                return Ok(None);
            };
            if let Some(request) = self.request_for(job, at)? {
                return Ok(Some(request));
            }
        }
    }

    /// The timer, if one fell due before the next job happened.
    fn timer(&mut self, now: Duration) -> Option<Request> {
        let job_at = self.queue.first().map(|(_, at)| *at);
        let until = self.clock.read(job_at.unwrap_or(now));
        let mut due = self
            .next_timer()
            .filter(|due| !self.paused && *due <= until)?;
        if self.pace == Pace::Real {
            // A game that is slower than its own timer would otherwise never get to the job.
            if job_at
                .zip(self.last_timer)
                .is_some_and(|(at, (_, sent))| at <= sent)
            {
                return None;
            }
            due = due.max(until.saturating_sub(MAX_LAG_MS));
        }
        let told = self.tell(due);
        self.last_timer = Some((told, now));
        Some(Request::Input {
            event: Event::Timer,
            now: told,
        })
    }

    fn may_poll(&self, now: Duration) -> bool {
        !self.paused
            && now >= self.reply_at
            && self.link.as_ref().is_some_and(|link| link.wakes > 0)
    }

    /// Nothing comes of a job that no longer applies.
    fn request_for(&mut self, job: Job, at: Duration) -> Result<Next, Crash> {
        let running = self.clock.read(at);
        let request = match job {
            Job::Open => return Ok(None),
            Job::Undo => return self.go_to(Journal::undo_target),
            Job::Redo => return self.go_to(Journal::redo_target),
            Job::Hint => {
                return Ok(self
                    .can_hint()
                    .then(|| (self.think(Thought::Hint, at), Sent::Hint)));
            }
            Job::Show => Request::Show {
                surroundings: self.surroundings.clone(),
                now: self.tell(running),
            },
            Job::Poll => match self.link.as_mut().filter(|_| !self.paused) {
                Some(link) => {
                    link.wakes -= 1;
                    let now = self.tell(running);
                    return Ok(Some((Request::Poll { now }, Sent::Poll)));
                }
                None => return Ok(None),
            },
            // What the last player pressed must not act for the next one.
            Job::Input(event)
                if self.hand_over().is_some() && !matches!(event, Event::KeyUp { .. }) =>
            {
                return Ok(None);
            }
            Job::Input(event) => self.input_request(event, running),
            Job::LongPress(_) if self.hand_over().is_some() => return Ok(None),
            Job::LongPress(id) => {
                self.long_pressed = Some((id.clone(), at));
                let request = self.input_request(Event::RightClick { id }, running);
                return Ok(Some((request, Sent::LongPress)));
            }
            Job::Miss => {
                let Some((id, _)) = self.scene.as_deref().and_then(board::open_question) else {
                    return Ok(None);
                };
                let nothing = Event::Answered {
                    id: id.into(),
                    response: Response::default(),
                };
                self.events.push(SessionEvent::Missed);
                return Ok(Some((self.input_request(nothing, running), Sent::Miss)));
            }
        };
        Ok(Some((request, Sent::Other)))
    }

    fn input_request(&mut self, event: Event, running: u64) -> Request {
        if let (Event::Answered { id, response }, Some(scene)) = (&event, &self.scene) {
            self.answering = board::answer(scene, id, response);
        }
        Request::Input {
            event,
            now: self.tell(running),
        }
    }

    fn open(&mut self, now: Duration) -> Result<(Request, Sent), Crash> {
        self.told = self.clock.read(now);
        self.last_timer = None;
        let request = match self.journal() {
            Some(journal) => self.load(journal.state(), self.told)?,
            None => Request::Start {
                setup: self.deal.setup(&self.surroundings.players),
                surroundings: self.surroundings.clone(),
            },
        };
        Ok((request, Sent::Open))
    }

    fn go_to(&self, target: fn(&Journal) -> Option<usize>) -> Result<Next, Crash> {
        let journal = self.journal().filter(|_| self.manifest.undo);
        let number = journal.and_then(target);
        let Some((number, step)) = number.and_then(|number| Some((number, journal?.step(number)?)))
        else {
            return Ok(None);
        };
        Ok(Some((
            self.load(&step.state, step.running)?,
            Sent::GoTo(number),
        )))
    }

    fn load(&self, state: &PackedState, now: u64) -> Result<Request, Crash> {
        Ok(Request::Load {
            state: unpack(state)?,
            surroundings: self.surroundings.clone(),
            now,
        })
    }

    fn think(&mut self, thought: Thought, at: Duration) -> Request {
        let level = self
            .link
            .as_ref()
            .and_then(|link| link.director().level(&self.surroundings));
        let level = level.map(String::from);
        // A thought that starts by itself must not carry the time past input that is waiting.
        let running = if thought == Thought::Hint {
            self.clock.read(at)
        } else {
            self.told
        };
        Request::Think {
            thought,
            level,
            now: self.tell(running),
        }
    }

    /// The running time to tell the game, which never goes back between loads.
    fn tell(&mut self, running: u64) -> u64 {
        self.told = self.told.max(running);
        self.told
    }
}
