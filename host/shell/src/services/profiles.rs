//! The profiles as screens show them, and who is playing.

use super::{Storage, Window};
use parlour_games::Roster;
use parlour_platform::Task;
use parlour_store::{Legibility, ProfileId, Result};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Profiles(Rc<State>);

struct State {
    storage: Storage,
    window: Window,
    roster: RefCell<Rc<Roster>>,
    reading: RefCell<Option<Task<Result<Roster>>>>,
}

impl Profiles {
    pub fn new(roster: Roster, storage: &Storage, window: &Window) -> Self {
        Self(Rc::new(State {
            storage: storage.clone(),
            window: window.clone(),
            roster: Rc::new(roster).into(),
            reading: RefCell::default(),
        }))
    }

    pub fn roster(&self) -> Rc<Roster> {
        self.0.roster.borrow().clone()
    }

    pub fn current(&self) -> ProfileId {
        self.0.roster.borrow().current.id
    }

    /// Changes and stores the settings of whoever is playing.
    pub fn set_legibility(&self, legibility: Legibility) {
        let id = self.current();
        let mut roster = Roster::clone(&self.roster());
        roster.legibility.insert(id, legibility);
        self.set(roster);
        self.0
            .storage
            .keep(move |store| store.set_legibility(id, legibility));
        // A list that is on its way was read before this.
        if self.0.reading.take().is_some() {
            self.reload();
        }
    }

    /// Takes a newly read list. Whoever is playing goes on, if they are still in it.
    pub fn take(&self, roster: Roster) {
        self.set(roster.playing_as(self.current()));
    }

    /// Plays as `roster`'s current profile, now and at the next launch.
    pub fn switch(&self, roster: Roster) {
        let id = roster.current.id;
        self.0
            .storage
            .keep(move |store| Roster::remember(store, id));
        self.set(roster);
    }

    /// Takes the list of another database, in which the same ids are other people.
    pub fn replace(&self, roster: Roster) {
        self.0.reading.take();
        self.set(roster);
    }

    /// Has the list read again, since another window may have changed it.
    pub fn reload(&self) {
        self.0
            .reading
            .replace(Some(self.0.storage.ask(|store| Roster::read(store))));
    }

    pub fn update(&self) {
        if self.0.storage.take_stale_profiles() {
            self.reload();
            self.0.window.refresh();
        }
        let read = Task::finished(&mut self.0.reading.borrow_mut());
        if let Some(roster) = read.and_then(|read| self.0.storage.checked(read)) {
            self.take(roster);
        }
    }

    fn set(&self, roster: Roster) {
        if roster.current.id != self.current() {
            self.0.window.refresh();
        }
        self.0.roster.replace(Rc::new(roster));
        self.0.window.redraw();
    }
}
