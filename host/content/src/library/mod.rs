//! Changes to the user's content folder: add, remove, download, and watch for changes.
//!
//! All but the [`Watcher`] block, so the window calls them on another thread.

mod add;
pub mod album;
mod check;
mod fetch;
mod network;
mod numbering;
mod remove;
mod source;
mod survey;
#[cfg(test)]
mod tests;
mod unsure;
mod watch;

pub use add::{Added, OnConflict};
pub use fetch::{Download, fetch};
pub use parlour_import::quiz::{Columns, Method, Reading};
pub use parlour_import::{Cause, Error};
pub use remove::Removal;
pub use survey::{Placed, Quiz, Scope, Survey};
pub use unsure::Unsure;
pub use watch::Watcher;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// Shared between long work and whoever shows it and may cancel it.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
    wake: Option<Box<dyn Fn() + Send + Sync>>,
}

impl Progress {
    /// One that calls `wake`, on the working thread, after each item.
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Some(Box::new(wake)),
            ..Self::default()
        }
    }

    /// How many items of the present stage are done, and how many it has.
    pub fn count(&self) -> (usize, usize) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    /// Asks the work to stop at the next item.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether it was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    fn expect(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
        self.wake.iter().for_each(|wake| wake());
    }

    /// Fails once the work has been cancelled.
    pub fn go_on(&self) -> Result<(), Error> {
        if self.is_cancelled() {
            Err(Cause::Cancelled.into())
        } else {
            Ok(())
        }
    }
}

fn unwritable(error: std::io::Error) -> Error {
    Error::unwritable(error)
}
