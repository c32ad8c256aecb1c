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

    /// A value that `poll` gives once a service has it.
    pub fn polling(mut poll: impl FnMut() -> Poll<T> + 'static) -> Self {
        Self(Box::new(move || poll().map(Some)))
    }

    /// Goes on to something else that takes time.
    pub fn and_then<U: 'static>(mut self, step: impl FnOnce(T) -> Later<U> + 'static) -> Later<U> {
        let mut step = Some(step);
        let mut next = None;
        Later(Box::new(move || {
            if next.is_none() {
                let value = std::task::ready!((self.0)());
                next = value.zip(step.take()).map(|(value, step)| step(value));
            }
            next.as_mut().map_or(Poll::Ready(None), |next| (next.0)())
        }))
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
