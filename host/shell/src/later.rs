//! Something to do on the window's thread once a task has ended.

use parlour_platform::Task;
use std::task::Poll;

/// A value that is made here from another thread's result. Dropping it drops that step.
pub(crate) struct Later<T>(Box<dyn FnMut() -> Poll<Option<T>>>);

impl<T: 'static> Later<T> {
    pub fn after<R: 'static>(task: Task<R>, step: impl FnOnce(R) -> T + 'static) -> Self {
        let mut step = Some(step);
        Self(Box::new(move || {
            task.poll().map(|result| Some(step.take()?(result?)))
        }))
    }

    /// A value that needs no waiting for.
    pub fn now(value: T) -> Self {
        let mut value = Some(value);
        Self(Box::new(move || Poll::Ready(value.take())))
    }

    /// The value in `slot`, which is then emptied, once it has come.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(value) = (slot.as_mut()?.0)() else {
            return None;
        };
        *slot = None;
        value
    }
}
