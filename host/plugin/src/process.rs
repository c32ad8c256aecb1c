//! A child process with a thread for each of its pipes, so that its owner never blocks on one.

use crate::log::{Log, Tail};
use crate::{Death, frame, lock};
use parlour_platform::process::spawn_with_channel;
use std::io::{self, BufReader};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

/// Hears from a process, on the thread that reads its pipe.
pub trait Listener: Send + 'static {
    /// The largest frame to accept.
    const LIMIT: usize;
    /// A frame has come. An error ends the process.
    fn frame(&mut self, frame: Vec<u8>) -> Result<(), Death>;
    /// The process is gone. Nothing follows.
    fn died(self, death: Death);
}

/// A running child, killed when this is dropped.
pub struct Process {
    handle: Arc<Handle>,
    outbox: mpsc::Sender<Vec<u8>>,
}

/// The part of a process that its threads and its watchdog share.
pub struct Handle {
    pub id: u32,
    pub tail: Tail,
    child: Mutex<Child>,
    verdict: Mutex<Option<Death>>,
}

impl Process {
    pub fn spawn<L: Listener>(command: Command, log: Log, mut listener: L) -> io::Result<Self> {
        let (child, mut pipes) = spawn_with_channel(command)?;
        let (outbox, frames) = mpsc::channel::<Vec<u8>>();
        let handle = Handle {
            id: child.id(),
            tail: Tail::default(),
            child: child.into(),
            verdict: None.into(),
        };
        let process = Self {
            handle: Arc::new(handle),
            outbox,
        };

        let (draining, drained) = mpsc::channel::<()>();
        let handle = process.handle();
        start("runner-log", move || {
            log.drain(pipes.printed, &handle.tail);
            drop(draining);
        })?;
        start("runner-write", move || {
            let _ = frames
                .iter()
                .try_for_each(|bytes| frame::write(&mut pipes.requests, &bytes));
        })?;
        let handle = process.handle();
        start("runner-read", move || {
            let mut output = BufReader::with_capacity(64 << 10, pipes.replies);
            let next = || {
                frame::read(&mut output, L::LIMIT)
                    .map_err(|_| Death::Oversized)
                    .transpose()
            };
            if let Err(death) =
                std::iter::from_fn(next).try_for_each(|frame| listener.frame(frame?))
            {
                handle.kill(death);
            }
            let status = handle.reap();
            // Not for ever: a process that the plugin started may hold the pipe open.
            let _ = drained.recv_timeout(Duration::from_millis(500));
            let verdict = lock(&handle.verdict).take();
            listener.died(verdict.unwrap_or_else(|| Death::diagnose(status, &handle.tail.text())));
        })?;
        Ok(process)
    }

    /// Queues a frame. One sent to a dead process is dropped: its listener hears of the death.
    pub fn send(&self, frame: Vec<u8>) {
        let _ = self.outbox.send(frame);
    }

    pub fn handle(&self) -> Arc<Handle> {
        self.handle.clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = lock(&self.handle.child).kill();
    }
}

impl Handle {
    /// Ends the process. The first reason given is the one reported.
    pub fn kill(&self, reason: Death) {
        lock(&self.verdict).get_or_insert(reason);
        let _ = lock(&self.child).kill();
    }

    /// Waits without holding the lock. A process that closed its pipe and lives on is ended.
    fn reap(&self) -> Option<ExitStatus> {
        const PATIENCE: Duration = Duration::from_secs(2);
        let mut pause = Duration::from_micros(250);
        loop {
            if let Some(status) = lock(&self.child).try_wait().ok()? {
                return Some(status);
            }
            if pause > PATIENCE {
                self.kill(Death::Timeout);
            }
            thread::sleep(pause);
            pause *= 2;
        }
    }
}

/// Messages are decoded by recursion, as deep as the decoder allows, so the stack is generous.
pub fn start(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new()
        .name(name.into())
        .stack_size(16 << 20)
        .spawn(work)
        .map(drop)
}

/// A process whose frames are waited for, one at a time.
pub struct Exchange {
    process: Process,
    replies: mpsc::Receiver<Result<Vec<u8>, Death>>,
}

impl Listener for mpsc::SyncSender<Result<Vec<u8>, Death>> {
    const LIMIT: usize = 256 << 20;

    fn frame(&mut self, frame: Vec<u8>) -> Result<(), Death> {
        let _ = self.send(Ok(frame));
        Ok(())
    }

    fn died(self, death: Death) {
        let _ = self.send(Err(death));
    }
}

impl Exchange {
    pub fn start(command: Command, log: Log) -> Result<Self, Death> {
        let (sender, replies) = mpsc::sync_channel(1);
        let process = Process::spawn(command, log, sender)
            .map_err(|error| Death::NotStarted(error.to_string()))?;
        Ok(Self { process, replies })
    }

    /// Between exchanges, the only news that there can be is of a death.
    pub fn is_alive(&self) -> bool {
        self.replies.try_recv() == Err(mpsc::TryRecvError::Empty)
    }

    pub fn send(&self, frame: Vec<u8>) {
        self.process.send(frame);
    }

    /// Waits for a frame, calling `on_wait` now and then and at the end.
    pub fn receive(&self, limit: Option<Duration>, on_wait: fn()) -> Result<Vec<u8>, Death> {
        const GLANCE: Duration = Duration::from_millis(100);
        let mut waited = Duration::ZERO;
        while limit.is_none_or(|limit| waited < limit) {
            let reply = self.replies.recv_timeout(GLANCE);
            on_wait();
            match reply {
                Ok(reply) => return reply,
                Err(mpsc::RecvTimeoutError::Timeout) => waited += GLANCE,
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
            }
        }
        Err(Death::Timeout)
    }
}
