//! State that threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere is no reason to lose a pupil's work.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
