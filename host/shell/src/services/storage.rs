//! The store's thread, with its failures turned into notices.

use super::Notices;
use crate::parts;
use parlour_games::{Error, troubles};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_store::{Error as StoreError, Result, Store, StoreThread, Trouble};
use std::cell::{Cell, RefCell};
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::task::Poll;

#[derive(Clone)]
pub(crate) struct Storage {
    thread: StoreThread,
    database: Rc<Path>,
    notices: Notices,
    writes: Rc<RefCell<Vec<Task<Result<()>>>>>,
    /// Why something is not written, unless a game on screen says so itself.
    unwritten: Rc<RefCell<Option<Text>>>,
    care: Rc<Care>,
}

/// What follows from the failures that have been met.
#[derive(Default)]
struct Care {
    /// The cause of the arrears at the last update, so that each is acted on once.
    cause: Cell<Option<Discriminant<StoreError>>>,
    /// The search for damage that is under way.
    mending: RefCell<Option<Task<Option<Trouble>>>>,
    are_profiles_stale: Cell<bool>,
}

impl std::ops::Deref for Storage {
    type Target = StoreThread;

    fn deref(&self) -> &StoreThread {
        &self.thread
    }
}

impl Storage {
    pub fn new(thread: StoreThread, database: PathBuf, notices: &Notices) -> Self {
        Self {
            thread,
            database: database.into(),
            notices: notices.clone(),
            writes: Rc::default(),
            unwritten: Rc::default(),
            care: Rc::default(),
        }
    }

    /// Tells the player what has become of the database.
    pub fn report(&self, trouble: &Trouble) {
        let text = troubles::of_database(trouble, &self.database);
        self.notices.complain(text);
    }

    /// Has something written that nobody waits for. If it fails, the player is told.
    pub fn keep(&self, work: impl Fn(&Store) -> Result<()> + Send + 'static) {
        self.writes.borrow_mut().push(self.thread.write(work));
    }

    /// The value, or after a complaint, nothing.
    pub fn checked<T>(&self, result: std::result::Result<T, impl Into<Error>>) -> Option<T> {
        let complain = |error: Error| {
            if let Error::Store(error) = &error {
                self.act_on(error);
            }
            self.notices
                .complain(tr!("store-failed", cause = error.text()))
        };
        result.map_err(Into::into).map_err(complain).ok()
    }

    /// Whether, since the last call, there has been a sign that the profiles are not as they were read.
    pub fn take_stale_profiles(&self) -> bool {
        self.care.are_profiles_stale.take()
    }

    fn act_on(&self, error: &StoreError) {
        match error {
            StoreError::Damaged if self.care.mending.borrow().is_none() => {
                let mending = self.thread.ask(|store| store.mend());
                self.care.mending.replace(Some(mending));
            }
            StoreError::ProfileGone | StoreError::Removed => self.care.are_profiles_stale.set(true),
            _ => {}
        }
    }

    /// Stands on every screen while settings, or a game that has been left, are not written.
    pub fn strip(&self) -> Option<Node> {
        let text = self.unwritten.borrow().clone()?;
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
        let mended = Task::finished(&mut self.care.mending.borrow_mut());
        if let Some(trouble) = mended.flatten() {
            self.report(&trouble);
            self.care.are_profiles_stale.set(true);
        }
        let arrears = self.thread.arrears();
        let cause = arrears.as_ref().map(|arrears| &*arrears.cause);
        let kind = cause.map(discriminant);
        if self.care.cause.replace(kind) != kind {
            cause.into_iter().for_each(|cause| self.act_on(cause));
        }
        let arrears = arrears.filter(|arrears| !arrears.is_in_play);
        let text = arrears.map(|arrears| troubles::unwritten(&arrears.cause));
        self.unwritten.replace(text.clone()) != text
    }
}
