//! When the teacher's PIN is asked for, and when one that was entered stops counting.
//!
//! A PIN opens one thing. It holds while the dialogs and [teacher's screens](Screen::is_for_teacher) that
//! follow are open, and ends at the first screen that is a pupil's. Left alone, they are covered.

use crate::dialogs::PinPrompt;
use crate::idle::Moment;
use crate::later::Later;
use crate::purpose;
use crate::route::{Route, UnsureFile};
use crate::screen::{Action, Go, Screen};
use crate::services::{Imports, Pass, Services};
use crate::wording::name_of;
use parlour_play::Pace;
use parlour_protocol::{Event, Text, tr};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::{Duration, SystemTime};

type Paths = RefCell<VecDeque<PathBuf>>;

pub(crate) struct Gate {
    all: Rc<Services>,
    last_input: Cell<Moment>,
    /// Alive while the cover is up.
    cover: RefCell<Weak<()>>,
    /// The drops that an open dialog asks about. They go with it if it is cancelled.
    held: RefCell<Weak<Paths>>,
    admitted: Rc<Paths>,
}

/// Leaves an unsure file out, unless it is taken to be asked about.
struct Unasked(Option<Imports>);

impl Unasked {
    fn ask(mut self, route: Route) -> Go {
        self.0 = None;
        Go::open(route)
    }
}

impl Drop for Unasked {
    fn drop(&mut self) {
        if let Some(imports) = &self.0 {
            imports.settle(None);
            imports.leave_out_unsure();
        }
    }
}

fn prompt(about: Text, action: Action, all: &Services) -> Go {
    Go::push(PinPrompt::new(about, action, all.into()))
}

impl Gate {
    pub fn new(all: Rc<Services>) -> Self {
        Self {
            all,
            last_input: Cell::default(),
            cover: RefCell::default(),
            held: RefCell::default(),
            admitted: Rc::default(),
        }
    }

    fn is_open(&self, is_teachers_screen: bool) -> bool {
        let pin = &self.all.pin;
        pin.pass() == Pass::Fresh || (is_teachers_screen && pin.holds())
    }

    /// What [`Go::with_pin_for`] comes to.
    pub fn ask(&self, purpose: Text, action: Action, is_teachers_screen: bool) -> Go {
        if self.is_open(is_teachers_screen) {
            return action();
        }
        let all = self.all.clone();
        Go::When(Later::after(all.pin.scope(), move |scope| {
            all.pin.note(scope.is_some());
            match scope {
                Some(_) => prompt(purpose, action, &all),
                None => action(),
            }
        }))
    }

    /// Has a dropped file [admitted](Self::take_admitted). One PIN does for all that its dialog lists.
    pub fn ask_for_drop(&self, path: PathBuf, is_pin_set: bool, is_teachers_screen: bool) -> Go {
        self.all.pin.note(is_pin_set);
        if !is_pin_set || self.is_open(is_teachers_screen) {
            self.admitted.borrow_mut().push_back(path);
            return Go::Stay;
        }
        if let Some(held) = self.held.borrow().upgrade() {
            held.borrow_mut().push_back(path);
            return Go::Stay;
        }
        let held = Rc::new(Paths::new([path].into()));
        self.held.replace(Rc::downgrade(&held));
        let listed = held.clone();
        let about = move || purpose::of_drops(&*listed.borrow());
        let admitted = self.admitted.clone();
        let admit = move || {
            admitted.borrow_mut().extend(held.take());
            Go::Stay
        };
        let uses = self.all.as_ref().into();
        Go::push(PinPrompt::following(about, Box::new(admit), uses))
    }

    pub fn take_admitted(&self) -> Option<PathBuf> {
        self.admitted.borrow_mut().pop_front()
    }

    /// The screen for an unsure file shows its answers, and may come up long after the file was dropped.
    pub fn ask_for_unsure(&self, file: UnsureFile) -> Go {
        let about = tr!("pin-about-drop", name = name_of(&file.path));
        let route = Route::Unsure(Box::new(file));
        if self.all.pin.holds() {
            return Go::open(route);
        }
        let unasked = Unasked(Some(self.all.imports.clone()));
        prompt(about, Box::new(move || unasked.ask(route)), &self.all)
    }

    /// The strip's question may stand long after the drop that led to it, so Replace asks for itself.
    pub fn ask_to_replace(&self, event: &Event) -> Option<Go> {
        let imports = self.all.imports.clone();
        let path = imports.to_replace(event)?;
        let purpose = tr!("pin-for-replace", name = name_of(&path));
        Some(Go::with_pin_for(purpose, move || {
            imports.replace(&path);
            Go::Stay
        }))
    }

    /// Says why the cover stays up.
    pub fn refuse_to_close(&self) {
        self.all.notices.inform(tr!("pin-unsaved"));
    }

    fn moment(&self, running: Duration) -> Moment {
        let wall = (self.all.window.pace() == Pace::Real).then(SystemTime::now);
        Moment { running, wall }
    }

    /// Somebody is at the computer. The key that wakes it comes too late.
    pub fn touch(&self, now: Duration) {
        let now = self.moment(now);
        if self.all.pin.pass() != Pass::Held || !now.has_slept_since(self.last_input.get()) {
            self.last_input.set(now);
        }
    }

    /// When the cover may be due, unless it only waits for work to end.
    pub fn deadline(&self) -> Option<Duration> {
        let now = self.moment(self.all.window.now());
        let next = now.next_look(self.last_input.get());
        next.filter(|_| self.all.pin.pass() == Pass::Held)
    }

    /// Moves the pass on, once the screens have come to rest with `top` on top. It may give the cover.
    pub fn update(&self, top: &dyn Screen) -> Option<Go> {
        let all = &self.all;
        let is_guarded = top.is_dialog() || top.is_for_teacher();
        // An unsure file may yet come up, unless a game or a question would hold it back.
        let is_adding = all.imports.is_going_on() && !top.holds_attention();
        let now = self.moment(all.window.now());
        let is_idle = now.is_long_after(self.last_input.get()) && !all.tasks.is_busy();
        let pass = match all.pin.pass() {
            Pass::None => return None,
            Pass::Lapsed if self.cover.borrow().strong_count() > 0 => return None,
            Pass::Fresh | Pass::Held if !is_idle && (is_guarded || is_adding) => Pass::Held,
            _ if is_guarded => Pass::Lapsed,
            _ => Pass::None,
        };
        all.pin.set_pass(pass);
        (pass == Pass::Lapsed).then(|| {
            let cover = Rc::new(());
            self.cover.replace(Rc::downgrade(&cover));
            let lift = move || {
                drop(cover);
                Go::Stay
            };
            Go::push(PinPrompt::cover(Box::new(lift), all.as_ref().into()))
        })
    }
}
