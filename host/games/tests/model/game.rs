//! A game against a computer that never gets a turn, in this process.

use parlour_play::Channel;
use parlour_plugin::Message;
use parlour_sdk::prelude::*;
use parlour_sdk::wire::{Request, Runtime};
use std::sync::Arc;

pub const WINNING: u8 = 9;
pub const LOSING: u8 = 0;

/// The digits that have been played.
#[derive(Clone, Serialize, Deserialize)]
pub struct Digits(pub Vec<u8>);

impl Game for Digits {
    type Action = u8;
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("digits", "1")
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self(Vec::new()))
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<u8>> {
        Ok(event.clicked().and_then(|id| id.parse().ok()))
    }

    fn apply(&mut self, digit: u8) -> Change {
        self.0.push(digit);
        Change::Step
    }

    fn outcome(&self) -> Option<Outcome> {
        match *self.0.last()? {
            WINNING => Some(Outcome::won()),
            LOSING => Some(Outcome::won_by([Seat(1)])),
            _ => None,
        }
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        Node::text(format!("{:?}", self.0)).into()
    }
}

/// Answers each request at once.
pub struct Runner {
    runtime: Runtime<Digits>,
    reply: Option<Message>,
}

impl Runner {
    pub fn start() -> Box<dyn Channel> {
        Box::new(Self {
            runtime: Runtime::new(Host::new(Arc::new(|_| Default::default()))),
            reply: None,
        })
    }
}

impl Channel for Runner {
    fn send(&mut self, request: &Request) {
        self.reply = Some(Message::Reply(self.runtime.call(request.clone()).into()));
    }

    fn try_recv(&mut self) -> Option<Message> {
        self.reply.take()
    }
}
