//! A pool of runners with no plugin, which read quizzes and pictures and run scripts.

use crate::Death;
use crate::helpers::{Helper, Helpers, folders_of};
use crate::log::Log;
use parlour_content::{Decoder, Job, Outcome};
use parlour_platform::Folders;
use parlour_protocol::phrase;
use std::path::Path;

/// A decoder whose processes start when first needed. `on_wait` is called, on the thread that waits,
/// a few times a second and when a job ends.
pub fn pool(folders: &Folders, bundled_content: &Path, log: Log, on_wait: fn()) -> Decoder {
    let helpers = Helpers::new(folders, bundled_content, log);
    let run = move |job: &Job| -> Result<Outcome, Death> {
        let ask = |helper: &Helper| {
            let request = rmp_serde::to_vec_named(job).map_err(Death::unreadable)?;
            helper.process.send(request);
            let reply = helper.process.receive(Some(job.time_limit()), on_wait)?;
            rmp_serde::from_slice::<Outcome>(&reply).map_err(Death::unreadable)
        };
        let needed = folders_of(&job.reads());
        if let Some(helper) = helpers.spare(&needed) {
            let outcome = ask(&helper)?;
            // Its rights do not pass to a folder that has since taken the place of one.
            if !outcome.is_denied() {
                helpers.put_back(helper);
                return Ok(outcome);
            }
        }
        let helper = helpers.start(&needed)?;
        ask(&helper).inspect(|_| helpers.put_back(helper))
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
