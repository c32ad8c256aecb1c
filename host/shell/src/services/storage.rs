//! The store's thread, with its failures turned into notices.

use super::Notices;
use parlour_games::Error;
use parlour_platform::Task;
use parlour_protocol::tr;
use parlour_store::{Result, Store, StoreThread};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

#[derive(Clone)]
pub(crate) struct Storage {
    thread: StoreThread,
    notices: Notices,
    writes: Rc<RefCell<Vec<Task<Result<()>>>>>,
}

impl std::ops::Deref for Storage {
    type Target = StoreThread;

    fn deref(&self) -> &StoreThread {
        &self.thread
    }
}

impl Storage {
    pub fn new(thread: StoreThread, notices: &Notices) -> Self {
        Self {
            thread,
            notices: notices.clone(),
            writes: Rc::default(),
        }
    }

    /// Has something written that nobody waits for. If it fails, the player is told.
    pub fn keep(&self, work: impl Fn(&Store) -> Result<()> + Send + 'static) {
        self.writes.borrow_mut().push(self.thread.write(work));
    }

    /// The value, or after a complaint, nothing.
    pub fn checked<T>(&self, result: std::result::Result<T, impl Into<Error>>) -> Option<T> {
        let complain = |error: Error| {
            self.notices
                .complain(tr!("store-failed", cause = error.text()))
        };
        result.map_err(Into::into).map_err(complain).ok()
    }

    /// Complains of writes that have failed.
    pub fn update(&self) {
        self.writes.borrow_mut().retain(|write| match write.poll() {
            Poll::Ready(result) => {
                self.checked(result.unwrap_or(Ok(())));
                false
            }
            Poll::Pending => true,
        });
    }
}
