//! What our functions may draw on during one call of a script. An engine serves several threads, so
//! it is kept with the thread that makes the call.

use crate::slip::{Thrown, throw};
use parlour_protocol::{GameOption, Rng, Setup, phrase};
use parlour_sdk::Host;
use std::cell::RefCell;

#[derive(Default)]
pub(crate) struct CallContext {
    /// Only where the state changes, or the computer thinks.
    pub rng: Option<Rng>,
    /// Only at the start, so that a save outlives its content.
    pub deal: Option<Deal>,
    /// Running time in milliseconds.
    pub now: u64,
}

/// What a new game is made from.
pub(crate) struct Deal {
    pub setup: Setup,
    pub host: Host,
    pub options: Vec<GameOption>,
}

thread_local! {
    static CURRENT: RefCell<CallContext> = RefCell::default();
}

impl CallContext {
    pub fn with_chance(rng: Rng) -> Self {
        Self {
            rng: Some(rng),
            ..Self::default()
        }
    }

    /// Makes this the context while `call` runs.
    pub fn during<T>(&mut self, call: impl FnOnce() -> T) -> T {
        CURRENT.with_borrow_mut(|current| std::mem::swap(current, self));
        let result = call();
        CURRENT.with_borrow_mut(|current| std::mem::swap(current, self));
        result
    }
}

pub(crate) fn now() -> u64 {
    CURRENT.with_borrow(|current| current.now)
}

/// Draws for our function `name`.
pub(crate) fn with_rng<T>(name: &str, draw: impl FnOnce(&mut Rng) -> T) -> Thrown<T> {
    let drawn = CURRENT.with_borrow_mut(|current| current.rng.as_mut().map(draw));
    drawn.ok_or_else(|| misplaced(name, "`start`, `play`, `tick`, `think`"))
}

/// Reads content for our function `name`.
pub(crate) fn with_deal<T>(name: &str, read: impl FnOnce(&Deal) -> Thrown<T>) -> Thrown<T> {
    let result = CURRENT.with_borrow(|current| current.deal.as_ref().map(read));
    result.ok_or_else(|| misplaced(name, "`start`"))?
}

fn misplaced(name: &str, places: &str) -> Box<rhai::EvalAltResult> {
    throw(phrase!(
        "script-misplaced",
        "`{name}` can be used only in {places}",
        name = name,
        places = places
    ))
}
