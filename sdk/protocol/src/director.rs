//! Whose view is shown, who may move, and when a computer thinks.
//!
//! The host decides these, so that a later release can mend them for every game. The copy that is
//! compiled into a game serves only where nobody directs it: in its tests, and in Parlour 1.0.

use crate::wire::{Allowed, Capabilities, Direction, Status, Surroundings, Thought, Update, Work};
use crate::{Event, Seat};

/// Follows one game from reply to reply.
#[derive(Clone, Debug, Default)]
pub struct Director {
    viewer: Seat,
    turn: Seat,
    is_over: bool,
    is_thinking: bool,
    background: Work,
    /// Asking for these again before the next step would loop for ever.
    fruitless: Vec<Thought>,
}

impl Director {
    /// The direction for the next request, which may be for an `input`.
    pub fn direction(&self, surroundings: &Surroundings, input: Option<&Event>) -> Direction {
        let seats = (0..=u8::MAX).map(Seat).zip(&surroundings.players);
        // While a computer moves, the last person keeps the screen.
        let views = seats.map(|(seat, player)| match player.level {
            Some(_) => self.viewer,
            None => seat,
        });
        let is_persons = input.is_some_and(|event| *event != Event::Timer);
        let allowed = if surroundings.replay {
            Allowed::Nothing
        } else if is_persons && self.is_computers_turn(surroundings) {
            Allowed::MinorChanges
        } else {
            Allowed::Steps
        };
        Direction {
            host: Capabilities::ALL,
            seat: self.viewer,
            views: views.collect(),
            allowed,
        }
    }

    /// Takes note of what a request did to the game.
    pub fn follow(&mut self, update: &Update) {
        if update.step.is_some() {
            self.fruitless.clear();
        }
        self.fruitless.extend(update.fruitless);
        self.follow_status(&update.status);
    }

    /// Takes note of a status that came alone.
    pub fn follow_status(&mut self, status: &Status) {
        self.viewer = status.viewer;
        self.turn = status.turn;
        self.is_over = status.outcome.is_some();
        self.is_thinking = status.thinking.is_some();
        self.background = status.background;
    }

    /// Takes note that another state is being loaded, in which any thought may bear fruit.
    pub fn forget_failures(&mut self) {
        self.fruitless.clear();
    }

    /// Asks for `thought` no more until the next step.
    pub fn give_up(&mut self, thought: Thought) {
        self.fruitless.push(thought);
    }

    /// The thought to start now, if any.
    pub fn due(&self, surroundings: &Surroundings) -> Option<Thought> {
        let wants_move = !self.is_thinking && self.is_computers_turn(surroundings);
        let candidates = [
            (Thought::Move, wants_move),
            (Thought::Background, self.background == Work::Wanted),
        ];
        candidates
            .into_iter()
            .filter(|(_, is_wanted)| *is_wanted && !surroundings.replay)
            .map(|(thought, _)| thought)
            .find(|thought| !self.fruitless.contains(thought))
    }

    /// Whether a hint may be thought of now.
    pub fn allows_hint(&self) -> bool {
        !self.is_over && !self.is_thinking
    }

    /// The level of the seat that is to move, if a computer has it.
    pub fn level<'a>(&self, surroundings: &'a Surroundings) -> Option<&'a str> {
        surroundings
            .players
            .get(self.turn.index())?
            .level
            .as_deref()
    }

    fn is_computers_turn(&self, surroundings: &Surroundings) -> bool {
        !self.is_over && self.level(surroundings).is_some()
    }
}
