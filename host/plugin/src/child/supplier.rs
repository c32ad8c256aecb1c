//! The process that reads a confined game's content for it, and the runner's end of their pipes.
//!
//! Content may lie behind any link, and answering takes helpers and writes to the store of pictures. None
//! of that is safe in the game's own process. An ask and its answer begin with the same number.

use super::host::{pass_on, tell_host};
use super::supplies::Supplies;
use crate::channel::FromRunner;
use crate::launch::Assignment;
use crate::mode::Mode;
use crate::process::start;
use crate::{frame, lock};
use parlour_platform::process::{exit_now, spawn_with_channel_here};
use parlour_protocol::wire::{Answer, Ask, MAX_MESSAGE, decode, encode};
use serde_bytes::Bytes;
use std::collections::HashMap;
use std::io::{self, BufReader, PipeReader, PipeWriter};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};

/// How many asks are answered at once, and so how many helpers a game can keep busy with scripts.
const AT_ONCE: usize = 8;

/// The most that an ask may hold.
pub const MAX_ASK: usize = MAX_MESSAGE;

/// The whole of the supplier's work. Its first reply, which has no number, names the game's cache folder.
pub fn serve(
    assignment: &Assignment,
    asks: impl Iterator<Item = Vec<u8>> + Send + 'static,
) -> io::Result<()> {
    let supplies = Arc::new(Supplies::open(assignment));
    let reply = |bytes: &[u8]| tell_host(&FromRunner::Reply(Bytes::new(bytes)));
    reply(&supplies.answer(Ask::CacheFolder));
    let asks = Arc::new(Mutex::new(asks));
    let work = move || {
        loop {
            let frame = lock(&asks).next().unwrap_or_default();
            let Some((number, ask)) = frame.split_first_chunk::<8>() else {
                exit_now(0)
            };
            let answer = supplies.answer(decode(ask).unwrap_or(Ask::Unknown));
            reply(&[number, &answer[..]].concat());
        }
    };
    for _ in 1..AT_ONCE {
        let work = work.clone();
        // A panic must not leave the game waiting for ever.
        start("supplier", move || {
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
            exit_now(101)
        })?;
    }
    work()
}

/// A supplier that has mended the game's library, and is not yet listened to.
pub struct Started {
    /// Where the game may keep files, unless that could not be made.
    pub cache: Option<PathBuf>,
    asks: PipeWriter,
    answers: BufReader<PipeReader>,
    printed: PipeReader,
}

/// The runner's end.
pub struct Supplier {
    asks: Mutex<PipeWriter>,
    last_number: AtomicU64,
    waiting: Arc<Waiting>,
}

type Waiting = Mutex<HashMap<[u8; 8], mpsc::Sender<Vec<u8>>>>;

/// The next reply. What comes before it is for the host.
fn next_reply(answers: &mut BufReader<PipeReader>) -> Option<Vec<u8>> {
    loop {
        let frame = frame::read(answers, usize::MAX).ok()??;
        match rmp_serde::from_slice(&frame).ok()? {
            FromRunner::Reply(bytes) => return Some(bytes.to_vec()),
            other => pass_on(&other),
        }
    }
}

impl Started {
    /// It starts no thread, so the runner can still be confined.
    pub fn new(assignment: &Assignment) -> io::Result<Self> {
        let mut command = Mode::Supplier.command();
        command.args(assignment.to_args());
        let (_, mut pipes) = spawn_with_channel_here(command)?;
        let mut answers = BufReader::with_capacity(64 << 10, pipes.replies);
        let Some(first) = next_reply(&mut answers) else {
            io::copy(&mut pipes.printed, &mut io::stderr())?;
            return Err(io::Error::other("the supplier of content did not start"));
        };
        Ok(Self {
            cache: decode::<Answer>(&first).ok().and_then(|it| it.folder),
            asks: pipes.requests,
            answers,
            printed: pipes.printed,
        })
    }

    /// Call it once the runner is confined, so that its threads are too.
    pub fn listen(self) -> io::Result<Supplier> {
        let Self {
            asks,
            mut answers,
            mut printed,
            ..
        } = self;
        let waiting = Arc::<Waiting>::default();
        let askers = waiting.clone();
        start("supplier-log", move || {
            let _ = io::copy(&mut printed, &mut io::stderr());
        })?;
        start("supplier-read", move || {
            while let Some(reply) = next_reply(&mut answers) {
                if let Some((number, answer)) = reply.split_first_chunk()
                    && let Some(asker) = lock(&askers).remove(number)
                {
                    let _ = asker.send(answer.into());
                }
            }
            eprintln!("parlour runner: the supplier of content has ended");
            exit_now(1)
        })?;
        Ok(Supplier {
            asks: asks.into(),
            last_number: AtomicU64::new(0),
            waiting,
        })
    }
}

impl Supplier {
    /// The encoded answer. Any thread may ask.
    pub fn answer(&self, ask: &Ask) -> Vec<u8> {
        // It reads nothing, and must not queue behind what does.
        if matches!(ask, Ask::Wake) {
            pass_on(&FromRunner::Wake);
            return encode(&Answer::default()).unwrap_or_default();
        }
        let number = self.last_number.fetch_add(1, Ordering::Relaxed);
        let number = number.to_le_bytes();
        let (asker, answer) = mpsc::channel();
        lock(&self.waiting).insert(number, asker);
        let frame = [&number, &encode(ask).unwrap_or_default()[..]].concat();
        // If the supplier has gone, the thread that listens to it ends this process.
        let _ = frame::write(&mut *lock(&self.asks), &frame);
        answer.recv().unwrap_or_default()
    }
}
