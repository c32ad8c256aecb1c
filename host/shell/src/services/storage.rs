//! The store's thread, with its failures turned into notices.

use super::Notices;
use crate::parts;
use parlour_games::{Error, store_error_text};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_store::{Result, Store, StoreThread};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

#[derive(Clone)]
pub(crate) struct Storage {
    thread: StoreThread,
    notices: Notices,
    writes: Rc<RefCell<Vec<Task<Result<()>>>>>,
    /// Why something is not written, unless a game on screen says so itself.
    unwritten: Rc<RefCell<Option<Text>>>,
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
            unwritten: Rc::default(),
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

    /// Stands on every screen while settings, or a game that has been left, are not written.
    pub fn strip(&self) -> Option<Node> {
        let text = tr!("unwritten", cause = self.unwritten.borrow().clone()?);
        let text = Node::text(text).id("host-unwritten").role(Role::Alert);
        Some(parts::banner(text.text_size(TextSize::Small)))
    }

    /// Complains of writes that have failed. True if the [`strip`](Self::strip) has changed.
    pub fn update(&self) -> bool {
        self.writes.borrow_mut().retain(|write| match write.poll() {
            Poll::Ready(result) => {
                self.checked(result.unwrap_or(Ok(())));
                false
            }
            Poll::Pending => true,
        });
        let arrears = self.thread.arrears().filter(|arrears| !arrears.is_in_play);
        let cause = arrears.map(|arrears| store_error_text(&arrears.cause));
        self.unwritten.replace(cause.clone()) != cause
    }
}
