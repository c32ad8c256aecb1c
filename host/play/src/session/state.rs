//! What a session holds, and what it shows.

use crate::board::Given;
use crate::clock::Clock;
use crate::link::{Link, Shown};
use crate::queue::{Job, Queue};
use crate::record::Record;
use crate::{Connect, Crash, Deal, Saver, Unsaved};
use parlour_protocol::wire::{Problem, SharedScene, Status, Surroundings};
use parlour_protocol::{Command, Manifest, Seat, Text};
use parlour_store::{Ending, Journal, PlayId};
use std::rc::Rc;
use std::time::Duration;

/// Something that the screen should act on.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionEvent {
    /// A new game has been dealt and sent to the store.
    Dealt,
    /// The game has ended just now.
    Ended,
    /// An ending, a dialog or a hand-over has come up that no input led to.
    Interrupted,
    /// The game was left during a timed question, which has now counted as missed.
    Missed,
    /// The game asks for something.
    Command(Command),
    /// The game refused something, and goes on.
    Refusal(Text),
    /// A content file is at fault.
    Problem(Problem),
    /// The game cannot go on.
    Crashed(Crash),
}

/// Where a session starts.
pub enum Beginning {
    /// With a deal. Without a saver, the game is not stored.
    New(PlayId, Deal, Option<Box<dyn Saver>>),
    /// Where a journal left off.
    Continued(Box<Journal>, Box<dyn Saver>),
}

/// Whose time a session runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// A person's: the computer takes a moment over its moves, and timers that are late give way.
    Real,
    /// A script's: every timer comes, however long that takes.
    Virtual,
}

/// What a request in flight is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sent {
    Open,
    /// A move to this step of the journal.
    GoTo(usize),
    Hint,
    /// Starting a move or background work.
    Thought,
    Timer,
    /// Fetching a finished thought.
    Poll,
    /// The empty answer to a timed question that was left.
    Miss,
    /// The right-click that a long press is tried as.
    LongPress,
    Other,
}

/// An answer that is in the journal, and is shown once that is committed.
pub(super) struct Staged {
    pub shown: Box<Shown>,
    pub has_ended: bool,
    pub is_commit: bool,
    /// Whether it comes of a timer or a thought, and not of input.
    pub is_unasked: bool,
}

/// A game in a runner, with its journal and clock.
pub struct Session {
    pub(super) manifest: Manifest,
    pub(super) connect: Connect,
    pub(super) pace: Pace,
    pub(super) deal: Deal,
    pub(super) surroundings: Surroundings,
    /// None after a crash.
    pub(super) link: Option<Link<Sent>>,
    pub(super) queue: Queue,
    /// The identity and saver of a game that has yet to be dealt.
    pub(super) undealt: Option<(PlayId, Option<Box<dyn Saver>>)>,
    pub(super) record: Option<Record>,
    pub(super) staged: Option<Staged>,
    /// The answer to a question that the request in flight carries.
    pub(super) answering: Option<Given>,
    /// The node and the time of the long press that was sent last.
    pub(super) long_pressed: Option<(String, Duration)>,
    pub(super) scene: Option<Rc<SharedScene>>,
    pub(super) status: Status,
    pub(super) clock: Clock,
    /// The latest running time that the game has been told.
    pub(super) told: u64,
    /// The running time that the last timer was for, and the caller's time at which it was sent.
    pub(super) last_timer: Option<(u64, Duration)>,
    /// When the computer may show its move.
    pub(super) reply_at: Duration,
    pub(super) paused: bool,
    /// The seat that is known to have the screen to itself.
    pub(super) seated: Option<Seat>,
    pub(super) crash: Option<Crash>,
    /// How many crashes there have been since the last step.
    pub(super) crashes: u32,
    pub(super) events: Vec<SessionEvent>,
}

impl Session {
    /// Starts the game's runner. The first scene comes with a later [`update`](Self::update).
    pub fn new(
        manifest: &Manifest,
        connect: Connect,
        beginning: Beginning,
        surroundings: Surroundings,
        pace: Pace,
    ) -> Self {
        let (deal, undealt, record) = match beginning {
            Beginning::New(id, deal, saver) => (deal, Some((id, saver)), None),
            Beginning::Continued(journal, saver) => (
                Deal::of(&journal.header),
                None,
                Some(Record::new(*journal, Some(saver))),
            ),
        };
        let mut session = Self {
            manifest: manifest.clone(),
            connect,
            pace,
            seated: deal.is_seated.then_some(Seat(0)),
            deal,
            surroundings,
            link: None,
            queue: Queue::default(),
            undealt,
            clock: Clock::stopped_at(record.as_ref().map_or(0, |it| it.journal.running)),
            record,
            staged: None,
            answering: None,
            long_pressed: None,
            scene: None,
            status: Status::default(),
            told: 0,
            last_timer: None,
            reply_at: Duration::ZERO,
            paused: false,
            crash: None,
            crashes: 0,
            events: Vec::new(),
        };
        session.recover();
        session
    }

    /// Goes on from the last move in a new runner.
    pub fn recover(&mut self) {
        self.link = Some(Link::open(&self.connect));
        self.queue = Queue::default();
        self.queue.push(Job::Open, Duration::ZERO);
        self.crash = None;
    }

    /// What was chosen for the game.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Its history, once it has been dealt.
    pub fn journal(&self) -> Option<&Journal> {
        self.record.as_ref().map(|record| &record.journal)
    }

    /// The latest scene, unless it must be kept from whoever has the screen.
    pub fn scene(&self) -> Option<&Rc<SharedScene>> {
        self.scene.as_ref().filter(|_| self.hand_over().is_none())
    }

    /// The status that came with the latest scene.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// What became of the ending, if the game has ended in this session and that is stored.
    pub fn ending(&self) -> Option<Ending> {
        self.record.as_ref()?.ending
    }

    /// Why what is shown has not been saved, if it has not.
    pub fn unsaved(&self) -> Option<&Unsaved> {
        self.record.as_ref()?.unsaved.as_ref()
    }

    /// Why the game cannot go on, and whether that has happened here before.
    pub fn crash(&self) -> Option<(&Crash, bool)> {
        self.crash.as_ref().map(|crash| (crash, self.crashes > 1))
    }

    /// The seat that must be given the screen before the scene can be shown.
    pub fn hand_over(&self) -> Option<Seat> {
        let players = self.surroundings.players.iter();
        let people = players.filter(|player| player.level.is_none()).count();
        Some(self.status.viewer)
            .filter(|viewer| self.status.private && people > 1 && self.seated != Some(*viewer))
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the player is waiting for a move, a hint or other work.
    pub fn is_thinking(&self) -> bool {
        self.is_thinking_of_a_move() || self.status.working
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.manifest.undo && self.journal().and_then(Journal::undo_target).is_some()
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.manifest.undo && self.journal().and_then(Journal::redo_target).is_some()
    }

    /// Whether a hint can be asked for now.
    pub fn can_hint(&self) -> bool {
        self.manifest.hints
            && self.scene.is_some()
            && self.status.outcome.is_none()
            && !self.is_thinking_of_a_move()
    }

    /// Whether the game is loading, answering, thinking or being committed.
    pub fn is_busy(&self) -> bool {
        let is_talking = |link: &Link<Sent>| {
            !link.is_free() || !self.queue.is_empty() || (!self.paused && self.is_thinking())
        };
        self.link.as_ref().is_some_and(is_talking)
            || self.staged.is_some()
            || self.record.as_ref().is_some_and(Record::is_busy)
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Or of a hint, which takes its place.
    pub(super) fn is_thinking_of_a_move(&self) -> bool {
        let is_about_to =
            |link: &Link<Sent>| self.scene.is_some() && link.is_about_to_think(&self.surroundings);
        self.status.thinking.is_some() || self.link.as_ref().is_some_and(is_about_to)
    }

    pub(super) fn run_clock(&mut self, now: Duration) {
        let is_live = self.scene.is_some() && self.link.is_some() && self.status.outcome.is_none();
        self.clock.set_running(is_live && !self.paused, now);
    }
}
