//! One game, played by hand in a test.

use crate::quiz::Question;
use crate::wire::node::Props;
use crate::wire::{Request, Runtime};
use crate::{Command, Event, Game, Key, Text};
use parlour_protocol::checker::{self, Finding, Session, random};
use std::collections::BTreeMap;
use std::time::Duration;

/// A game in a test. Each input waits for the computer's reply.
///
/// Its methods panic if the game panics or gives an error.
pub struct Play<G: Game>(Session<Runtime<G>>);

#[track_caller]
fn expect<T>(result: Result<T, Finding>) -> T {
    match result {
        Ok(value) => value,
        Err(finding) => panic!("{finding}"),
    }
}

impl<G: Game> Play<G> {
    pub(super) fn start(
        runtime: Runtime<G>,
        options: &BTreeMap<parlour_protocol::OptionKey, String>,
        seed: u64,
    ) -> Self {
        let mut session = Session::new(runtime, None);
        let setup = expect(checker::setup(&G::manifest(), &mut session, options, seed));
        expect(session.start(setup).and_then(|()| session.settle()));
        Self(session)
    }

    /// The state.
    pub fn game(&self) -> &G {
        self.0.subject.game().expect("a `Play` always has a game")
    }

    /// Sends any event.
    #[track_caller]
    pub fn send(&mut self, event: Event) -> &mut Self {
        expect(self.0.input(event).and_then(|()| self.0.settle()));
        self
    }

    /// Clicks the control `id`, which must be in the scene and enabled.
    #[track_caller]
    pub fn click(&mut self, id: &str) -> &mut Self {
        let usable = self
            .node(id)
            .is_some_and(|node| node.is_control() && !node.behaviour.disabled);
        assert!(usable, "there is no enabled control `{id}`");
        self.send(Event::Click { id: id.into() })
    }

    /// The [question](crate::Node::question) that waits for an answer, if one does.
    pub fn question(&self) -> Option<&Question> {
        random::open_question(&self.0.update.scene).map(|(_, question)| question)
    }

    /// Answers that question, rightly or wrongly.
    #[track_caller]
    pub fn answer(&mut self, right: bool) -> &mut Self {
        let Some((id, question)) = random::open_question(&self.0.update.scene) else {
            panic!("no question is open");
        };
        self.send(Event::Answered {
            id: id.into(),
            response: random::response(question, right),
        })
    }

    /// Presses and releases a key.
    #[track_caller]
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::KeyDown { key, repeat: false })
            .send(Event::KeyUp { key })
    }

    /// Lets running time pass, with its timers.
    #[track_caller]
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.0.now + time.as_millis() as u64;
        while let Some(due) = self.0.next_timer().filter(|due| *due <= end) {
            self.0.now = due;
            self.send(Event::Timer);
        }
        self.0.now = end;
        self
    }

    /// Asks for a hint.
    #[track_caller]
    pub fn hint(&mut self) -> &mut Self {
        expect(
            self.0
                .send(Request::Hint { now: self.0.now })
                .and_then(|_| self.0.settle()),
        );
        self
    }

    /// What the last input asked of the host.
    pub fn command(&self) -> Option<Command> {
        self.0.update.command
    }

    /// Whether the scene has a node `id`.
    pub fn shows(&self, id: &str) -> bool {
        self.node(id).is_some()
    }

    /// The value of the node `id`, untranslated.
    pub fn value(&self, id: &str) -> Option<String> {
        self.node(id)?.value.as_ref().map(Text::to_string)
    }

    fn node(&self, id: &str) -> Option<&Props> {
        self.0
            .update
            .scene
            .nodes
            .iter()
            .map(|node| &*node.props)
            .find(|props| props.id.as_deref() == Some(id))
    }
}
