//! The runner's side: the process that loads a plugin, or that decodes files with none loaded.

mod confining;
mod game;
mod host;
mod load;
mod script;
mod supplier;
mod supplies;
mod upkeep;

pub use load::recognise_bundle_with;

use crate::channel::FromRunner;
use crate::frame;
use crate::launch::Assignment;
use crate::mode::Mode;
use host::{TO_HOST, tell_host};
use parlour_content::{JOB_STACK, Job};
use parlour_platform::process::{
    cap_memory, die_with_parent, exit_now, fail_quietly, join_terminal, take_channel,
};
use serde_bytes::Bytes;
use std::ffi::OsString;
use std::io::{self, BufReader};

/// Enough for the largest picture that is accepted, or for a search with large tables.
const MEMORY_CAP: u64 = 3 << 30;

const GAME_STACK: usize = 64 << 20;

/// The whole of `parlour runner ARGS…`. Call it before anything else starts a thread or reads stdin.
pub fn runner_main(args: &[OsString]) -> ! {
    match run(args.to_vec()) {
        Ok(status) => exit_now(status),
        Err(error) => {
            eprintln!("parlour runner: {error}");
            exit_now(2)
        }
    }
}

fn misuse() -> io::Error {
    io::Error::other("this command is for Parlour's own use")
}

fn run(args: Vec<OsString>) -> io::Result<i32> {
    let [mode, parent, ..] = &args[..] else {
        return Err(misuse());
    };
    let mode = Mode::ALL
        .into_iter()
        .find(|known| mode == known.name())
        .ok_or_else(misuse)?;
    let parent = parent
        .to_str()
        .and_then(|id| id.parse().ok())
        .ok_or_else(misuse)?;
    let mut input = None;
    if mode == Mode::Tool {
        join_terminal();
    } else {
        let (from_host, to_host) = take_channel()?;
        input = Some(BufReader::new(from_host));
        TO_HOST.get_or_init(|| to_host.into());
    }
    die_with_parent(parent);
    fail_quietly();
    cap_memory(MEMORY_CAP);
    if let Some(supplier) = confining::enter(mode, &args[2..])? {
        game::supply_from(supplier);
    }

    // Only a supplier hears from a process that cannot be trusted.
    let limit = match mode {
        Mode::Supplier => supplier::MAX_ASK,
        _ => usize::MAX,
    };
    let requests = std::iter::from_fn(move || frame::read(input.as_mut()?, limit).ok()?);
    let work = move || {
        let args = &args[2..];
        let assignment = || Assignment::from_args(args).ok_or_else(misuse);
        match mode {
            Mode::Describe => match load::load(args.first().ok_or_else(misuse)?.as_ref()) {
                Ok(module) => tell_host(&FromRunner::Reply(Bytes::new(&module.describe()()))),
                Err(reason) => tell_host(&FromRunner::Refused(reason)),
            },
            Mode::Game => game::serve(&assignment()?.0, requests),
            Mode::Supplier => supplier::serve(&assignment()?.0, requests)?,
            Mode::Tool => {
                return assignment().map(|(assignment, args)| game::tool(&assignment, args));
            }
            Mode::Decoder => {
                for request in requests {
                    tell_host(
                        &rmp_serde::from_slice::<Job>(&request)
                            .map_err(io::Error::other)?
                            .run(),
                    );
                }
            }
        }
        Ok(0)
    };
    // A thread's stack is the same size on every system, unlike the first one's.
    let stack = if mode == Mode::Decoder {
        JOB_STACK
    } else {
        GAME_STACK
    };
    let thread = std::thread::Builder::new()
        .name(mode.name().into())
        .stack_size(stack)
        .spawn(work)?;
    thread.join().unwrap_or(Ok(101))
}
