//! A pool of runners with no plugin, which read quizzes and pictures and run scripts.

use crate::log::Log;
use crate::mode::Mode;
use crate::process::Exchange;
use crate::{Death, lock};
use parlour_content::{Decoder, Job, Outcome};
use parlour_protocol::phrase;
use std::sync::Mutex;

/// More are started while several threads wait at once, and ended afterwards.
const KEPT_IDLE: usize = 2;

/// A decoder whose processes start when first needed. `on_wait` is called, on the thread that waits,
/// a few times a second and when a job ends.
pub fn pool(log: Log, on_wait: fn()) -> Decoder {
    let idle = Mutex::new(Vec::<Exchange>::new());
    let run = move |job: &Job| {
        let request = rmp_serde::to_vec_named(job).map_err(Death::unreadable)?;
        let spare = lock(&idle).pop().filter(Exchange::is_alive);
        let process =
            spare.map_or_else(|| Exchange::start(Mode::Decoder.command(), log.clone()), Ok)?;
        process.send(request);
        let reply = process.receive(Some(job.time_limit()), on_wait)?;
        let mut idle = lock(&idle);
        if idle.len() < KEPT_IDLE {
            idle.push(process);
        }
        drop(idle);
        rmp_serde::from_slice(&reply).map_err(Death::unreadable)
    };
    Decoder::new(move |job| {
        let outcome = run(&job).inspect_err(|death| tracing::warn!("the decoder {death}"));
        outcome.unwrap_or_else(|death| match death {
            Death::Timeout => Outcome::failed(phrase!(
                "fault-reader-slow",
                "it took more than {seconds} seconds",
                seconds = job.time_limit().as_secs()
            )),
            Death::Memory => {
                Outcome::failed(phrase!("fault-reader-memory", "it needs too much memory"))
            }
            // What a panic says is in the log.
            Death::Panic(_) | Death::Signal(_) | Death::StackOverflow => Outcome::failed(phrase!(
                "fault-reader-crashed",
                "something in it stopped its reader"
            )),
            death => Outcome::failed(phrase!(
                "fault-reader-died",
                "its reader {cause}",
                cause = death.text()
            )),
        })
    })
    .while_waiting(on_wait)
}
