//! Housework beside the screens: mending the cache, and deleting the copies of removed pictures.

use super::{Games, Storage, Window};
use parlour_games::pictures::{Reason, Staying, Sweeper};
use parlour_platform::{Folders, Task, Tasks};
use parlour_plugin::Runners;
use parlour_store::Store;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone)]
pub(crate) struct Upkeep {
    state: Rc<RefCell<State>>,
    sweeper: Arc<Mutex<Sweeper>>,
    database: PathBuf,
    games: Games,
    runners: Runners,
    storage: Storage,
    tasks: Tasks,
    window: Window,
}

/// Where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The name of the screen on top.
    pub screen: &'static str,
    /// Whether a game is open, if perhaps under other screens.
    pub has_game: bool,
}

#[derive(Default)]
struct State {
    place: Option<Place>,
    mending: Option<Task<bool>>,
    sweeping: Option<Task<Option<Staying>>>,
    is_sweep_due: bool,
    /// Whether a sweep is due if the stored games have changed.
    is_look_due: bool,
    staying: Staying,
}

impl Upkeep {
    /// The first update sweeps.
    pub fn new(
        folders: &Folders,
        games: &Games,
        runners: &Runners,
        storage: &Storage,
        tasks: &Tasks,
        window: &Window,
    ) -> Self {
        let state = State {
            is_sweep_due: true,
            ..State::default()
        };
        Self {
            state: Rc::new(state.into()),
            sweeper: Arc::default(),
            database: folders.database(),
            games: games.clone(),
            runners: runners.clone(),
            storage: storage.clone(),
            tasks: tasks.clone(),
            window: window.clone(),
        }
    }

    /// Has the next update sweep, since pictures may have been removed.
    pub fn sweep(&self) {
        self.state.borrow_mut().is_sweep_due = true;
    }

    /// What the last sweep had to leave.
    pub fn staying(&self) -> Staying {
        self.state.borrow().staying.clone()
    }

    /// Takes in finished work and starts what is due. There is no `place` on the way between two.
    pub fn update(&self, place: Option<Place>) {
        let mut state = self.state.borrow_mut();
        if Task::finished(&mut state.mending) == Some(true) {
            self.window.reload_content();
            (self.tasks.waker())();
        }
        if let Some(staying) = Task::finished(&mut state.sweeping).flatten() {
            if staying != state.staying {
                self.window.redraw();
            }
            state.staying = staying;
        }
        if let Some(place) = place
            && let Some(before) = state.place.replace(place).filter(|before| *before != place)
        {
            self.moved(before, place, &mut state);
        }
        if (state.is_sweep_due || state.is_look_due) && state.sweeping.is_none() {
            state.sweeping = Some(self.start_sweep(state.is_sweep_due));
            state.is_sweep_due = false;
            state.is_look_due = false;
        }
    }

    fn moved(&self, from: Place, to: Place, state: &mut State) {
        if !state.staying.removed.is_empty() || state.staying.untraced > 0 {
            // Whatever discards a game, prunes a replay or removes a profile also leads to another screen.
            state.is_look_due = true;
            // The store does not tell when a running game lets go of its pictures.
            state.is_sweep_due |= state.staying.removed.contains_key(&Reason::Running);
        }
        if from.has_game && !to.has_game && self.storage.arrears().is_none() {
            state.is_sweep_due |= state.is_look_due;
            let pictures = self.runners.content().pictures.clone();
            // On the store's thread, this comes after the game's last write.
            self.storage.ask(move |_| pictures.let_go());
        }
        if !to.has_game && state.mending.is_none() {
            let runners = self.runners.clone();
            let installed = self.games.installed();
            let mend = move || runners.mend_cache(&installed.plugins);
            state.mending = Some(self.tasks.spawn(mend));
        }
    }

    /// Unless it `is_due`, there is no sweep, and no result, while the stored games are the same.
    fn start_sweep(&self, is_due: bool) -> Task<Option<Staying>> {
        let sweeper = self.sweeper.clone();
        let written = self.storage.ask(|_| ());
        let pictures = self.runners.content().pictures.clone();
        let database = self.database.clone();
        self.tasks.spawn(move || {
            written.wait();
            let mut sweeper = sweeper.lock().unwrap_or_else(PoisonError::into_inner);
            let has_seen = || Store::open_to_read(&database).is_ok_and(|it| sweeper.has_seen(&it));
            (is_due || !has_seen()).then(|| sweeper.sweep(&pictures, &database))
        })
    }
}
