//! The open screens, and going from one to another.

use crate::gate::Gate;
use crate::later::Later;
use crate::purpose;
use crate::route::Route;
use crate::screen::{Go, Screen};
use std::path::Path;
use std::rc::Rc;

/// Says what a route takes: a screen, a dialog, or some work first.
pub(crate) type Router = Rc<dyn Fn(Route) -> Go>;

pub(crate) struct Stack {
    /// The launcher is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    /// A way on that waits for some work.
    pending: Option<Later<Go>>,
    /// How often a screen has come or gone.
    changes: u64,
    router: Router,
    gate: Rc<Gate>,
}

impl Stack {
    pub fn new(launcher: impl Screen + 'static, router: Router, gate: Rc<Gate>) -> Self {
        Self {
            screens: vec![Box::new(launcher)],
            pending: None,
            changes: 0,
            router,
            gate,
        }
    }

    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.screens.iter().map(Box::as_ref)
    }

    pub fn top(&self) -> &dyn Screen {
        self.screens
            .last()
            .expect("the launcher never closes")
            .as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.screens
            .last_mut()
            .expect("the launcher never closes")
            .as_mut()
    }

    /// The topmost screen that is no dialog.
    pub fn base(&self) -> &dyn Screen {
        self.screens[self.base_place()].as_ref()
    }

    /// Whether a screen or dialog that shows is one that only the PIN opens.
    pub fn is_for_teacher(&self) -> bool {
        let mut shown = self.screens[self.base_place()..].iter();
        shown.any(|screen| screen.is_for_teacher())
    }

    /// Whether a lesson is open, if perhaps under other screens.
    pub fn is_in_lesson(&self) -> bool {
        self.screens().any(Screen::is_lesson)
    }

    fn base_place(&self) -> usize {
        let place = self.screens.iter().rposition(|screen| !screen.is_dialog());
        place.unwrap_or(0)
    }

    /// Offers a dropped file to the screens that show, from the top. True if one took it.
    pub fn offer_drop(&mut self, path: &Path) -> bool {
        let base = self.base_place();
        let mut shown = self.screens[base..].iter_mut().rev();
        shown.any(|screen| screen.claim_drop(path))
    }

    /// Stays the same until a screen comes or goes.
    pub fn edition(&self) -> u64 {
        self.changes
    }

    /// Whether the way on is waiting for some work.
    pub fn is_moving(&self) -> bool {
        self.pending.is_some()
    }

    pub fn refresh(&mut self) {
        let writer = self.screens.iter().rposition(|it| it.writes_content());
        let screens = &mut self.screens[writer.unwrap_or(0)..];
        screens.iter_mut().for_each(|screen| screen.refresh());
    }

    /// Updates the screens from the bottom, until one leads elsewhere. True if one did.
    pub fn update(&mut self) -> bool {
        if let Some(go) = Later::finished(&mut self.pending) {
            self.go(go);
            return true;
        }
        for place in 0..self.screens.len() {
            match self.screens[place].update() {
                Go::Stay => {}
                go => {
                    self.close_above(place);
                    self.go(go);
                    return true;
                }
            }
        }
        false
    }

    pub fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            // The second half of a double click must not set out again.
            Go::Open(_) | Go::WithPin(..) if self.is_moving() => return,
            _ => self.pending = None,
        }
        if self.walk(go) {
            self.changes += 1;
            self.top_mut().attended();
            self.top_mut().refresh();
        }
    }

    /// Closes all but the launcher.
    pub fn close(&mut self) {
        self.pending = None;
        self.close_above(0);
    }

    /// True if a screen has come or gone.
    fn walk(&mut self, go: Go) -> bool {
        let below = self.screens.len().saturating_sub(2);
        match go {
            Go::Stay => return false,
            Go::Open(route) if let Some(purpose) = purpose::of_route(&route) => {
                let router = self.router.clone();
                return self.walk(Go::with_pin_for(purpose, move || router(*route)));
            }
            Go::WithPin(purpose, action) => {
                return self.walk(self.gate.ask(*purpose, action, self.is_for_teacher()));
            }
            Go::BackToPupils => {
                let mut screens = self.screens[..=below].iter();
                let place = screens.rposition(|it| !it.is_dialog() && !it.is_for_teacher());
                let place = place.unwrap_or(0);
                if self
                    .screens()
                    .skip(place + 1)
                    .any(|it| it.unsaved().is_some())
                {
                    self.gate.refuse_to_close();
                    return false;
                }
                self.close_above(place);
            }
            Go::Open(route) => return self.walk((self.router)(*route)),
            Go::Pick(path) => {
                let go = self.top_mut().picked(path);
                return self.walk(go);
            }
            Go::When(later) => {
                self.pending = Some(later);
                return false;
            }
            Go::Back => self.close_above(below),
            Go::Push(screen) => {
                self.top_mut().unattended(false);
                self.screens.push(screen);
            }
            Go::BackThen(next) => {
                self.close_above(below);
                self.walk(*next);
            }
            Go::HomeThen(next) => {
                self.close_above(0);
                self.walk(*next);
            }
        }
        true
    }

    fn close_above(&mut self, place: usize) {
        self.changes += u64::from(self.screens.len() > place + 1);
        self.screens
            .drain(place + 1..)
            .for_each(|mut screen| screen.close());
    }
}
