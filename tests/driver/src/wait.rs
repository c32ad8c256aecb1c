//! Waiting in real time.

use std::time::{Duration, Instant};

/// Only keeps a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Waits for something that happens in real time.
#[track_caller]
pub fn eventually(what: &str, happened: impl FnMut() -> bool) {
    poll(what, Duration::from_millis(25), happened);
}

/// The same, with a `pause` between looks.
#[track_caller]
pub fn poll(what: &str, pause: Duration, mut happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !happened() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(pause);
    }
}
