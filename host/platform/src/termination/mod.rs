//! Ending in good order when the system asks: a signal, a log-out, or a console that is closed.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use crate::Waker;
use std::sync::{Mutex, Once, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

/// How long the program has to end by itself. Windows allows five seconds in all.
const GRACE: Duration = Duration::from_secs(3);

/// How long the last resort may take. It may have to wait for a locked database.
const LAST_WAIT: Duration = Duration::from_secs(6);

/// Closes what must not be left open.
pub type LastResort = Box<dyn FnOnce() + Send>;

/// The system's number for the first request.
static REQUEST: OnceLock<i32> = OnceLock::new();
static LAST_RESORT: Mutex<Option<LastResort>> = Mutex::new(None);

/// From now on a request to end calls `waker`, and the program has a few seconds to reach [`comply`].
/// Only the first call counts.
pub fn watch(waker: Waker) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        os::listen(move |request| {
            let _ = REQUEST.set(request);
            waker();
            thread::sleep(GRACE);
            run_last_resort();
            comply();
        });
    });
}

/// Whether the system has asked the program to end.
pub fn is_requested() -> bool {
    REQUEST.get().is_some()
}

/// If the system has asked, ends the process with the status that it would have had unwatched.
pub fn comply() {
    if let Some(request) = REQUEST.get() {
        os::end(*request);
    }
}

/// Sets what runs, on another thread, if the program cannot end by itself: its main thread is stuck,
/// or a library calls `exit`, as Xlib does when a log-out takes the display away.
pub fn set_last_resort(work: Option<LastResort>) {
    static REGISTERED: Once = Once::new();
    // SAFETY: the function takes nothing, does not unwind, and lives as long as the process.
    REGISTERED.call_once(|| _ = unsafe { libc::atexit(run_last_resort) });
    *LAST_RESORT.lock().unwrap_or_else(PoisonError::into_inner) = work;
}

extern "C" fn run_last_resort() {
    // Held to the end, so that a second way out waits for the first.
    let mut slot = LAST_RESORT.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(work) = slot.take() else { return };
    let (done, ended) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        work();
        done.send(())
    });
    let _ = ended.recv_timeout(LAST_WAIT);
}
