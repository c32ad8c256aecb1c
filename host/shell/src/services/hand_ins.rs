//! Takes pupils' hand-ins to their folders, and tries again while any cannot be reached.

use super::Window;
use parlour_lesson::pupil::Outbox;
use parlour_platform::{Folders, Task, Tasks};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// The wait between tries for as long as somebody may be plugging a stick in, and afterwards.
const SOON: Duration = Duration::from_secs(10);
const EAGER_FOR: Duration = Duration::from_mins(60);
const LATER: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub(crate) struct HandIns {
    pub outbox: Outbox,
    state: Rc<RefCell<State>>,
    tasks: Tasks,
    window: Window,
}

struct State {
    /// It gives whether any has failed.
    delivering: Option<Task<bool>>,
    due: Option<Duration>,
    eager_until: Duration,
}

impl HandIns {
    /// The first update tries those that earlier launches have left.
    pub fn new(folders: &Folders, tasks: &Tasks, window: &Window) -> Self {
        let state = State {
            delivering: None,
            due: Some(Duration::ZERO),
            eager_until: Duration::ZERO,
        };
        Self {
            outbox: Outbox::new(folders),
            state: Rc::new(state.into()),
            tasks: tasks.clone(),
            window: window.clone(),
        }
    }

    /// Has the next update try again.
    pub fn hurry(&self) {
        let mut state = self.state.borrow_mut();
        state.due = Some(Duration::ZERO);
        state.eager_until = self.window.now() + EAGER_FOR;
    }

    pub fn deadline(&self) -> Option<Duration> {
        let state = self.state.borrow();
        state.due.filter(|_| state.delivering.is_none())
    }

    pub fn update(&self) {
        if self.outbox.take_news() {
            self.hurry();
            self.window.redraw();
        }
        let now = self.window.now();
        let mut state = self.state.borrow_mut();
        if let Some(has_failed) = Task::finished(&mut state.delivering) {
            let wait = if now < state.eager_until { SOON } else { LATER };
            state.due = state.due.or(has_failed.then_some(now + wait));
            // At most launches there has been nothing to deliver, and so nothing to show.
            if !state.eager_until.is_zero() {
                self.window.redraw();
            }
        }
        if state.delivering.is_none() && state.due.take_if(|due| *due <= now).is_some() {
            let outbox = self.outbox.clone();
            state.delivering = Some(self.tasks.spawn(move || outbox.deliver()));
        }
    }
}
