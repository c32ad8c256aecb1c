//! The teacher's PIN, and how far the one that was last entered still reaches.

use parlour_games::school::{Pin, PinError, Scope};
use parlour_platform::{Folders, Task, Tasks};
use std::cell::Cell;
use std::rc::Rc;
use std::time::SystemTime;

/// What an entered PIN is worth now. The gate moves it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    None,
    /// What it was asked for is being done, and nothing on that way asks again.
    Fresh,
    /// What it opened is still on screen.
    Held,
    /// That has been left alone for too long.
    Lapsed,
}

#[derive(Clone)]
pub(crate) struct TeachersPin(Rc<State>);

struct State {
    pin: Pin,
    tasks: Tasks,
    pass: Cell<Pass>,
    was_set: Cell<bool>,
}

impl TeachersPin {
    pub fn new(folders: &Folders, tasks: &Tasks) -> Self {
        Self(Rc::new(State {
            pin: Pin::of(folders),
            tasks: tasks.clone(),
            pass: Cell::new(Pass::None),
            was_set: Cell::new(false),
        }))
    }

    /// For work on another thread.
    pub fn files(&self) -> Pin {
        self.0.pin.clone()
    }

    /// Whose PIN is in force. It is read each time, since a command or another window may have set one.
    pub fn scope(&self) -> Task<Option<Scope>> {
        self.spawn(|pin| pin.in_force().map(|(scope, _)| scope))
    }

    pub fn check(&self, typed: String) -> Task<Result<(), PinError>> {
        self.spawn(move |pin| pin.check(&typed, SystemTime::now()))
    }

    pub fn set(&self, typed: String) -> Task<Result<(), PinError>> {
        self.spawn(move |pin| pin.set(Scope::Home, &typed))
    }

    pub fn remove(&self) -> Task<Result<(), PinError>> {
        self.spawn(|pin| pin.remove(Scope::Home))
    }

    fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Pin) -> T + Send + 'static) -> Task<T> {
        let pin = self.files();
        self.0.tasks.spawn(move || work(&pin))
    }

    pub fn pass(&self) -> Pass {
        self.0.pass.get()
    }

    pub fn set_pass(&self, pass: Pass) {
        self.0.pass.set(pass);
    }

    /// Notes whether one has been found to be set.
    pub fn note(&self, is_set: bool) {
        self.0.was_set.set(is_set);
    }

    /// Whether what was begun behind the PIN may go on without it: it still holds, or there was none.
    pub fn holds(&self) -> bool {
        !self.0.was_set.get() || matches!(self.pass(), Pass::Fresh | Pass::Held)
    }
}
