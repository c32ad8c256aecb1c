//! The runner's pipe to its host.

use crate::channel::FromRunner;
use crate::{frame, lock};
use parlour_platform::process::exit_now;
use std::fs::File;
use std::io;
use std::sync::{Mutex, OnceLock};

/// The pipe to the host. A tool has none.
pub static TO_HOST: OnceLock<Mutex<File>> = OnceLock::new();

/// Sends one frame, from any thread. With the host gone there is nothing left to do.
pub fn tell_host(message: &impl serde::Serialize) {
    let Some(pipe) = TO_HOST.get() else { return };
    let bytes = rmp_serde::to_vec_named(message).map_err(io::Error::other);
    if bytes
        .and_then(|bytes| frame::write(&mut *lock(pipe), &bytes))
        .is_err()
    {
        exit_now(1);
    }
}

/// The same for news from a game's content, of which a tool prints the faults.
pub fn pass_on(news: &FromRunner) {
    match news {
        FromRunner::Problem(problem) if TO_HOST.get().is_none() => eprintln!("{problem}"),
        news => tell_host(news),
    }
}
