//! A script game's state, what the script's rules say of it, and its form in a save.

use crate::call_context::CallContext;
use crate::program::Program;
use crate::value::Value;
use parlour_platform::content_hash;
use parlour_protocol::quiz::Response;
use parlour_protocol::wire::{decode, encode};
use parlour_protocol::{Answer, Outcome, Result, Rng, Seat, Text, phrase};
use rhai::Dynamic;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_bytes::ByteBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

/// All that a save holds.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// The script's own state.
    pub value: Value,
    /// Of the game that wrote it.
    pub version: String,
    pub seed: u64,
    pub rng: Rng,
    /// Whether a move has ever drawn on `rng`.
    pub has_luck: bool,
    pub seats: usize,
    pub moves_made: u64,
    pub last_move: Option<(Seat, Value)>,
    pub hint: Option<Value>,
    pub answers: Vec<Answered>,
}

/// A question that has had its answer.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Answered {
    /// Its node's.
    pub id: String,
    pub response: Response,
    pub record: Answer,
}

#[derive(Clone)]
pub(crate) struct State {
    pub saved: Saved,
    pub program: Arc<Program>,
    known: Arc<Known>,
}

/// What the script has said of this value. One request wants each several times.
#[derive(Default)]
struct Known {
    moves: OnceLock<Vec<Value>>,
    turn: OnceLock<Seat>,
    outcome: OnceLock<Option<Outcome>>,
}

/// `function` returned something other than `wanted`, which is written as in the script.
pub(crate) fn must_return(function: &str, wanted: &str) -> Text {
    phrase!(
        "script-must-return",
        "`{function}` must return something like {wanted}",
        function = function,
        wanted = wanted
    )
}

/// Reads what a function that makes a state returned.
pub(crate) fn new_value(function: &str, value: Dynamic) -> Result<Value, Text> {
    if value.is_unit() {
        return Err(phrase!(
            "script-no-state",
            "`{function}` must end with the state: a function changes only its own copy",
            function = function
        ));
    }
    Value::of(value)
}

impl State {
    pub fn new(saved: Saved, program: Arc<Program>) -> Self {
        Self {
            saved,
            program,
            known: Arc::default(),
        }
    }

    pub fn set(&mut self, value: Value) {
        self.saved.value = value;
        self.known = Arc::default();
    }

    /// Has `function` make the next state from this one and `argument`.
    pub fn change(&mut self, function: &str, argument: Option<Dynamic>) {
        let args = [self.saved.value.to_dynamic()].into_iter().chain(argument);
        let context = &mut CallContext::with_chance(self.saved.rng.clone());
        let read = |value| new_value(function, value);
        let changed = self.program.call(function, args.collect(), context, read);
        if let (Ok(value), Some(rng)) = (changed, context.rng.take()) {
            if rng != self.saved.rng {
                self.saved.has_luck = true;
                self.program.has_luck.store(true, Ordering::Relaxed);
            }
            self.saved.rng = rng;
            self.set(value);
        }
    }

    /// Whether a move has drawn on chance, in this game or in one that the search has tried.
    pub fn has_luck(&self) -> bool {
        self.saved.has_luck || self.program.has_luck.load(Ordering::Relaxed)
    }

    /// Versions are compared by the numbers that they start with, so `1.10` is later than `1.9`.
    pub fn is_from_later_version(&self) -> bool {
        let numbers = |version: &str| -> Vec<u64> {
            let release = version.split(['-', '+']).next().unwrap_or_default();
            let parts = release.split('.');
            let mut numbers: Vec<_> = parts.map_while(|part| part.parse().ok()).collect();
            while numbers.pop_if(|last| *last == 0).is_some() {}
            numbers
        };
        numbers(&self.saved.version) > numbers(&self.program.manifest.version)
    }

    /// What `function` says of this state, if the script has it and does not slip. `read` refuses
    /// whatever is not like `wanted`.
    pub fn ask<T>(
        &self,
        function: &str,
        wanted: &str,
        read: impl FnOnce(Dynamic) -> Option<T>,
    ) -> Option<T> {
        if !self.program.has(function) {
            return None;
        }
        let args = vec![self.saved.value.to_dynamic()];
        let read = |value| read(value).ok_or_else(|| must_return(function, wanted));
        let context = &mut CallContext::default();
        self.program.call(function, args, context, read).ok()
    }

    /// There are none once the game is over.
    pub fn legal_moves(&self) -> &[Value] {
        let read = |moves| match Value::of(moves) {
            Ok(Value::List(moves)) => Some(moves),
            _ => None,
        };
        self.known.moves.get_or_init(|| match self.ending() {
            Some(_) => Vec::new(),
            None => self.ask("moves", "`[0, 4]`", read).unwrap_or_default(),
        })
    }

    /// In a game that does not list its moves, any is.
    pub fn is_legal(&self, action: &Value) -> bool {
        match self.program.has("moves") {
            true => self.legal_moves().contains(action),
            false => self.ending().is_none(),
        }
    }

    pub fn seat_to_move(&self) -> Seat {
        let seats = self.saved.seats;
        let read = |seat: Dynamic| {
            let seat = u8::try_from(seat.as_int().ok()?).ok()?;
            (usize::from(seat) < seats).then_some(Seat(seat))
        };
        *self.known.turn.get_or_init(|| {
            let taken: Vec<_> = (0..seats).map(|seat| format!("`{seat}`")).collect();
            let seat = self.ask("turn", &taken.join(", "), read);
            seat.unwrap_or_default()
        })
    }

    pub fn ending(&self) -> Option<&Outcome> {
        let read = |value: Dynamic| match value.is_unit() {
            true => Some(None),
            false => value.try_cast::<Outcome>().map(Some),
        };
        let wanted = "`won(0)`, `lost()`, `draw()`, `()`";
        let ask = || self.ask("outcome", wanted, read).flatten();
        self.known.outcome.get_or_init(ask).as_ref()
    }
}

/// A script has no way to check a state that it is given, so a damaged one is told by its sum.
#[derive(Serialize, Deserialize)]
struct Sealed {
    saved: ByteBuf,
    sum: String,
}

fn sum(bytes: &[u8]) -> String {
    content_hash(bytes)[..16].into()
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let bytes = encode(&self.saved).map_err(ser::Error::custom)?;
        let sealed = Sealed {
            sum: sum(&bytes),
            saved: bytes.into(),
        };
        sealed.serialize(to)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let sealed = Sealed::deserialize(from)?;
        if sum(&sealed.saved) != sealed.sum {
            return Err(de::Error::custom("its sum is wrong"));
        }
        let saved = decode(&sealed.saved).map_err(de::Error::custom)?;
        let mut state = Self::new(saved, Program::current());
        let current = state.program.manifest.version.clone();
        let is_earlier = state.saved.version != current && !state.is_from_later_version();
        if is_earlier && state.program.has("migrate") {
            let earlier = std::mem::replace(&mut state.saved.version, current);
            state.change("migrate", Some(earlier.into()));
        }
        Ok(state)
    }
}
