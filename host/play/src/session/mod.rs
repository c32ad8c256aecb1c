//! A game being played: what it shows, and what the player can ask of it.

mod exchange;

pub(crate) use exchange::unpack;

use crate::clock::Clock;
use crate::record::Record;
use crate::{Crash, Deal, Link, Waker};
use exchange::{Job, Sent};
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::wire::{Problem, Status, Surroundings};
use parlour_protocol::{Command, Event, Key, Phase, Scene, Seat, Text};
use parlour_store::{Ending, Journal, PlayLock, Store};
use std::collections::VecDeque;
use std::time::Duration;

/// Input beyond this, while a game hangs, is dropped.
const MAX_WAITING: usize = 256;

/// Something that the shell should act on.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// A new game has been dealt and stored.
    Dealt,
    /// The game has ended just now.
    Ended,
    /// The game asks for something.
    Command(Command),
    /// The game refused something, and goes on.
    Refusal(Text),
    /// A content file is at fault.
    Problem(Problem),
    /// The game cannot go on.
    Crashed(Crash),
}

/// A game in a runner, with its journal and clock.
pub struct Session {
    runners: Runners,
    plugin: Plugin,
    waker: Waker,
    /// Whether the computer takes a moment over its moves, as it should in a window.
    paced: bool,
    deal: Deal,
    surroundings: Surroundings,
    link: Option<Link<Sent>>,
    waiting: VecDeque<Job>,
    /// None until a new game has been dealt.
    record: Option<Record>,
    scene: Option<Scene>,
    status: Status,
    clock: Clock,
    /// The latest running time that the game has been told.
    told: u64,
    last_timer: Option<u64>,
    /// When the computer may show its move.
    reply_at: Duration,
    held: Vec<Key>,
    paused: bool,
    /// The seat that is known to have the screen to itself.
    seated: Option<Seat>,
    crash: Option<Crash>,
    /// How many crashes there have been since the last step.
    crashes: u32,
    notes: Vec<Note>,
}

impl Session {
    /// Deals a new game.
    pub fn start(
        runners: &Runners,
        plugin: &Plugin,
        waker: &Waker,
        deal: Deal,
        surroundings: Surroundings,
    ) -> Self {
        let mut session = Self {
            runners: runners.clone(),
            plugin: plugin.clone(),
            waker: waker.clone(),
            paced: false,
            deal,
            surroundings,
            link: None,
            waiting: VecDeque::new(),
            record: None,
            scene: None,
            status: Status::default(),
            clock: Clock::default(),
            told: 0,
            last_timer: None,
            reply_at: Duration::ZERO,
            held: Vec::new(),
            paused: false,
            seated: Some(Seat(0)),
            crash: None,
            crashes: 0,
            notes: Vec::new(),
        };
        session.recover();
        session
    }

    /// Goes on with `journal` instead of dealing. Call it before the first update.
    pub fn continuing(self, journal: Journal, lock: PlayLock) -> Self {
        let clock = Clock::stopped_at(journal.running);
        Self {
            record: Some(Record::new(journal, Some(lock))),
            clock,
            seated: None,
            ..self
        }
    }

    /// Sets whether the computer takes a moment over its moves, and timers skip ahead when late.
    pub fn paced(self, paced: bool) -> Self {
        Self { paced, ..self }
    }

    /// The game's plugin.
    pub fn plugin(&self) -> &Plugin {
        &self.plugin
    }

    /// What was chosen for it.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Its history, once it has been dealt.
    pub fn journal(&self) -> Option<&Journal> {
        self.record.as_ref().map(|record| &record.journal)
    }

    /// The latest scene, unless it must be kept from whoever has the screen.
    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref().filter(|_| self.hand_over().is_none())
    }

    /// The status that came with the latest scene.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// What became of the ending, if the game has ended in this session and was stored.
    pub fn ending(&self) -> Option<Ending> {
        self.record.as_ref()?.ending
    }

    /// Why the game is not being saved, if it is not.
    pub fn save_failure(&self) -> Option<&str> {
        self.record.as_ref()?.failure.as_deref()
    }

    /// Why the game cannot go on, and whether that has happened here before.
    pub fn crash(&self) -> Option<(&Crash, bool)> {
        self.crash.as_ref().map(|crash| (crash, self.crashes > 1))
    }

    /// The seat that must be given the screen before the scene can be shown.
    pub fn hand_over(&self) -> Option<Seat> {
        let people = self
            .surroundings
            .players
            .iter()
            .filter(|player| player.level.is_none())
            .count();
        Some(self.status.viewer)
            .filter(|viewer| self.status.private && people > 1 && self.seated != Some(*viewer))
    }

    /// Says that the right person has the screen.
    pub fn handed_over(&mut self) {
        self.seated = Some(self.status.viewer);
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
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
        let released = self
            .held
            .drain(..)
            .map(|key| Job::Input(Event::KeyUp { key }, now));
        self.waiting.extend(released);
    }

    /// Passes input on to the game.
    pub fn input(&mut self, mut event: Event, now: Duration) {
        if self.paused
            || self.link.is_none()
            || self.hand_over().is_some()
            || self.waiting.len() >= MAX_WAITING
        {
            return;
        }
        match (&mut event, self.waiting.back()) {
            (Event::KeyDown { key, .. }, _) if !self.held.contains(key) => self.held.push(*key),
            (Event::KeyUp { key }, _) if !self.held.contains(key) => return,
            (Event::KeyUp { key }, _) => self.held.retain(|held| held != key),
            // The game needs only the latest place of a pointer that moves faster than it draws.
            (
                Event::Pointer {
                    id,
                    phase: phase @ (Phase::Move | Phase::Drag),
                    by,
                    ..
                },
                Some(Job::Input(
                    Event::Pointer {
                        id: last_id,
                        phase: last_phase,
                        by: last_by,
                        ..
                    },
                    _,
                )),
            ) if id == last_id && phase == last_phase => {
                by.x += last_by.x;
                by.y += last_by.y;
                self.waiting.pop_back();
            }
            _ => {}
        }
        self.waiting.push_back(Job::Input(event, now));
    }

    /// Tells the game of new players' names or a new board size.
    pub fn surround(&mut self, surroundings: Surroundings) {
        if surroundings != self.surroundings {
            self.surroundings = surroundings;
            if self.link.is_some()
                && !self
                    .waiting
                    .iter()
                    .any(|job| matches!(job, Job::Show | Job::Open))
            {
                self.waiting.push_back(Job::Show);
            }
        }
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.plugin.manifest.undo
            && self
                .journal()
                .is_some_and(|journal| journal.undo_target().is_some())
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.plugin.manifest.undo
            && self
                .journal()
                .is_some_and(|journal| journal.redo_target().is_some())
    }

    /// Whether a hint can be asked for now.
    pub fn can_hint(&self) -> bool {
        self.plugin.manifest.hints
            && self.scene.is_some()
            && self.status.outcome.is_none()
            && self.status.thinking.is_none()
    }

    /// Returns to before the last move by a person.
    pub fn undo(&mut self) {
        self.queue(Job::Undo);
    }

    /// Makes the last undone move again, with its replies.
    pub fn redo(&mut self) {
        self.queue(Job::Redo);
    }

    /// Asks for a hint.
    pub fn hint(&mut self) {
        self.queue(Job::Hint);
    }

    fn queue(&mut self, job: Job) {
        if self.link.is_some() && !self.paused && self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(job);
        }
    }

    /// Goes on from the last move in a new runner.
    pub fn recover(&mut self) {
        self.link = Some(Link::open(&self.runners, &self.plugin, &self.waker));
        self.waiting = VecDeque::from([Job::Open]);
        self.held.clear();
        self.crash = None;
    }

    /// After a crash, goes on from the state before the last one. The result will not rank.
    pub fn step_back(&mut self) {
        if let Some(record) = &mut self.record
            && let Some(step) = record.journal.previous()
        {
            let journal = record.edit();
            journal.go_to(step);
            journal.assisted = true;
            self.clock = Clock::stopped_at(journal.running);
        }
        self.recover();
    }

    /// Goes on at the same position with another build of the game.
    pub fn reload(&mut self, plugin: &Plugin) {
        self.plugin = plugin.clone();
        self.crashes = 0;
        self.recover();
    }

    /// Writes all that is unsaved.
    pub fn flush(&mut self, store: &Store, now: Duration) {
        // A game that has not loaded yet may turn out to be unreadable, and must not replace a good one.
        if let Some(record) = self.record.as_mut().filter(|_| self.scene.is_some()) {
            record.advance(self.clock.read(now));
            record.save(store);
        }
    }

    /// Whether the game is loading, answering or thinking.
    pub fn is_busy(&self) -> bool {
        let thinking = !self.paused && (self.status.thinking.is_some() || self.status.working);
        self.link
            .as_ref()
            .is_some_and(|link| !link.is_free() || !self.waiting.is_empty() || thinking)
    }

    /// What has happened since this was last called.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    fn run_clock(&mut self, now: Duration) {
        let live = self.scene.is_some() && self.link.is_some() && self.status.outcome.is_none();
        self.clock.set_running(live && !self.paused, now);
    }
}
