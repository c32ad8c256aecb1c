//! A session with a test in the place of its runner and its store. Nothing answers until it is told to.

use parlour_play::{Beginning, Channel, Connect, Deal, Pace, Saver, Session};
use parlour_plugin::{Death, Message};
use parlour_sdk::prelude::*;
use parlour_sdk::wire::{
    Answer as HostAnswer, Ask, Failure, Reply, Request, Runtime, Surroundings,
};
use parlour_store::{Ending, Journal, Options, PlayId, Saving};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, mpsc};

/// Seats take turns to add one, and the first to reach five wins. The seed chooses a variant.
#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    total: u8,
    seats: u8,
    seed: u64,
}

/// A timer comes 60 times a second.
pub const TICKING: u64 = 1;
/// The seat to move has a secret.
pub const PRIVATE: u64 = 2;
/// The computer finds no move.
pub const STUMPED: u64 = 3;

impl Game for Race {
    type Action = ();
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("race", "1")
    }

    fn start(setup: &Setup, _: &Host) -> Result<Self> {
        Ok(Self {
            total: 0,
            seats: setup.players.len() as u8,
            seed: setup.seed,
        })
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<()>> {
        Ok(event.clicked().map(drop))
    }

    fn apply(&mut self, _: ()) -> Change {
        self.total += 1;
        Change::Step
    }

    fn turn(&self) -> Seat {
        Seat(self.total % self.seats)
    }

    fn is_private(&self) -> bool {
        self.seed == PRIVATE
    }

    fn timer(&self, _: &()) -> Option<Duration> {
        (self.seed == TICKING).then_some(Duration::ZERO)
    }

    fn think(&self, _: &Thinking) -> Result<Option<()>> {
        Ok((self.seed != STUMPED).then_some(()))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.total >= 5).then(Outcome::won)
    }

    fn view(&self, _: &(), view: &View) -> Scene {
        Node::text(format!(
            "{} for {} in {}",
            self.total, view.seat.0, view.width
        ))
        .into()
    }
}

#[derive(Default)]
pub struct Wire {
    unanswered: VecDeque<Request>,
    inbox: VecDeque<Message>,
    /// All that has been sent, without its direction.
    pub requests: Vec<Request>,
}

struct FakeRunner(Rc<RefCell<Wire>>);

impl Channel for FakeRunner {
    fn send(&mut self, request: &Request) {
        let mut wire = self.0.borrow_mut();
        wire.requests.push(request.undirected().clone());
        wire.unanswered.push_back(request.clone());
    }

    fn try_recv(&mut self) -> Option<Message> {
        self.0.borrow_mut().inbox.pop_front()
    }
}

pub struct Disk {
    /// What every save is told.
    pub saving: Saving,
    pub saves: Vec<(Journal, Option<Outcome>)>,
}

struct FakeSaver(Rc<RefCell<Disk>>);

impl Saver for FakeSaver {
    fn save(&mut self, journal: &Journal, outcome: Option<Outcome>) {
        self.0.borrow_mut().saves.push((journal.clone(), outcome));
    }

    fn saving(&self) -> Saving {
        self.0.borrow().saving.clone()
    }

    fn ending(&self) -> Option<Ending> {
        None
    }
}

pub struct Desk {
    pub session: Session,
    pub now: Duration,
    pub wire: Rc<RefCell<Wire>>,
    pub disk: Rc<RefCell<Disk>>,
    pub surroundings: Surroundings,
    runtime: Runtime<Race>,
    wakes: mpsc::Receiver<()>,
}

impl Desk {
    /// A dealt game. Each seat has a computer's level, or none for a person.
    pub fn new(seed: u64, levels: &[Option<&str>], pace: Pace) -> Self {
        let wire = Rc::<RefCell<Wire>>::default();
        let disk = Rc::new(RefCell::new(Disk {
            saving: Saving::Done,
            saves: Vec::new(),
        }));
        let player = |level: &Option<&str>| {
            let mut player = Player::default();
            player.level = level.map(String::from);
            player
        };
        let surroundings = Surroundings {
            players: levels.iter().map(player).collect(),
            ..Surroundings::default()
        };
        let deal = Deal {
            seed,
            options: Options::new(),
            terms: Options::new(),
            seats: Vec::new(),
            tutorial: false,
            source: Default::default(),
            is_seated: true,
            is_sealed: false,
            practice: Vec::new(),
        };
        let beginning = Beginning::New(
            PlayId::random(),
            deal,
            Some(Box::new(FakeSaver(disk.clone()))),
        );
        let shared = wire.clone();
        let connect: Connect = Box::new(move || Box::new(FakeRunner(shared.clone())));
        let (wake, wakes) = mpsc::channel();
        let host = Host::new(Arc::new(move |ask| {
            if ask == Ask::Wake {
                let _ = wake.send(());
            }
            HostAnswer::default()
        }));
        let mut desk = Self {
            session: Session::new(
                &Race::manifest(),
                connect,
                beginning,
                surroundings.clone(),
                pace,
            ),
            now: Duration::ZERO,
            wire,
            disk,
            surroundings,
            runtime: Runtime::new(host),
            wakes,
        };
        desk.answer();
        desk
    }

    /// Has the game answer one request. False if there was none.
    pub fn answer(&mut self) -> bool {
        self.session.update(self.now);
        let Some(request) = self.wire.borrow_mut().unanswered.pop_front() else {
            return false;
        };
        let reply = Box::new(self.runtime.call(request));
        self.wire
            .borrow_mut()
            .inbox
            .push_back(Message::Reply(reply));
        self.session.update(self.now);
        true
    }

    pub fn answer_all(&mut self) {
        for _ in 0..1000 {
            if !self.answer() {
                return;
            }
        }
        panic!("the requests have no end");
    }

    pub fn click(&mut self) {
        self.session
            .input(Event::Click { id: "add".into() }, self.now);
    }

    pub fn play(&mut self) {
        self.click();
        self.answer_all();
    }

    /// Waits for the game's thought, and tells the session of it.
    pub fn finish_thought(&mut self) {
        self.wakes.recv().unwrap();
        self.wire.borrow_mut().inbox.push_back(Message::Wake);
        self.answer_all();
    }

    /// Answers one request with a refusal.
    pub fn refuse(&mut self, words: &str) {
        let failure = Failure {
            text: words.into(),
            ..Failure::default()
        };
        let reply = Reply {
            failure: Some(failure),
            ..Reply::default()
        };
        let mut wire = self.wire.borrow_mut();
        wire.unanswered.pop_front().expect("a request");
        wire.inbox.push_back(Message::Reply(Box::new(reply)));
        drop(wire);
        self.session.update(self.now);
    }

    pub fn kill_runner(&mut self) {
        self.session.update(self.now);
        let mut wire = self.wire.borrow_mut();
        wire.unanswered.clear();
        wire.inbox.push_back(Message::Died(Death::Timeout));
        drop(wire);
        self.session.update(self.now);
    }

    /// The one text of the scene.
    pub fn shown(&self) -> String {
        let scene = self.session.scene().expect("a scene");
        scene.nodes()[0].props.text.as_ref().unwrap().to_string()
    }

    /// How many steps the latest save has, the deal included.
    pub fn saved_steps(&self) -> usize {
        self.disk.borrow().saves.last().unwrap().0.steps().len()
    }

    pub fn count(&self, is_wanted: impl Fn(&Request) -> bool) -> usize {
        self.wire
            .borrow()
            .requests
            .iter()
            .filter(|it| is_wanted(it))
            .count()
    }
}
