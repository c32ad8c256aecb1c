//! The host's end of one game's runner.

use crate::Death;
use crate::adapter;
use crate::channel::{ENVELOPE, FromRunner};
use crate::log::Log;
use crate::process::{Listener, Process};
use crate::watchdog::Watchdog;
use parlour_content::RuleUse;
use parlour_protocol::checker;
use parlour_protocol::wire::{
    Capabilities, FailureKind, MAX_MESSAGE, Problem, Reply, Request, decode, encode,
};
use std::collections::VecDeque;
use std::process::Command;
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// A runner with this many messages unread is made to wait.
const BACKLOG: usize = 256;

/// What comes from a runner, in the order in which it happened.
#[derive(Clone, Debug)]
pub enum Message {
    /// The reply to the oldest request that had none. A panic never comes this way: it is a death.
    Reply(Box<Reply>),
    /// A thought has finished: send a `Poll`. It may overtake the reply that announces the thought.
    Wake,
    /// A fault in a content file. The game goes on without that file.
    Problem(Problem),
    /// The game has used content that bears on its ranking. This comes before the reply that it affects.
    Rule(RuleUse),
    /// The runner is gone, and its open requests will get no reply. Nothing follows.
    Died(Death),
}

/// A plugin in a process of its own, which is killed when this is dropped.
///
/// Pipes and decoding are on other threads. A watchdog ends a call that takes over five seconds,
/// or a thought that overruns its budget by as much, unless a debugger is attached.
pub struct Runner {
    process: Option<Process>,
    watchdog: Arc<Watchdog>,
    inbox: mpsc::Receiver<Message>,
    /// Received, and not yet handed out.
    held: VecDeque<Message>,
    pending: usize,
    capabilities: Capabilities,
    death: Option<Death>,
}

struct Inbox {
    messages: mpsc::SyncSender<Message>,
    watchdog: Arc<Watchdog>,
    wake: Box<dyn Fn() + Send>,
}

impl Runner {
    pub(crate) fn start(
        command: Command,
        capabilities: Capabilities,
        log: Log,
        call_limit: Option<Duration>,
        wake: Box<dyn Fn() + Send>,
    ) -> Self {
        let (messages, inbox) = mpsc::sync_channel(BACKLOG);
        let watchdog = Arc::new(Watchdog::new(call_limit));
        let started = Process::spawn(
            command,
            log,
            Inbox {
                messages,
                watchdog: watchdog.clone(),
                wake,
            },
        )
        .and_then(|process| watchdog.guard(process.handle()).map(|()| process));
        let held = started
            .as_ref()
            .err()
            .map(|error| Message::Died(Death::NotStarted(error.to_string())));
        Self {
            process: started.ok(),
            watchdog,
            inbox,
            held: held.into_iter().collect(),
            pending: 0,
            capabilities,
            death: None,
        }
    }

    /// Queues a request, without blocking. Each gets one [`Message::Reply`], unless the runner dies.
    pub fn send(&mut self, request: &Request) {
        let Some(process) = self.process.as_ref().filter(|_| self.death.is_none()) else {
            return;
        };
        self.pending += 1;
        let request = adapter::request(request, &self.capabilities);
        self.watchdog.sent(request.undirected());
        match encode(&request) {
            Ok(bytes) => process.send(bytes),
            Err(cause) => process.handle().kill(Death::unreadable(cause)),
        }
    }

    /// How many requests are waiting for their replies to be received.
    pub fn pending(&self) -> usize {
        self.pending
    }

    /// The next message, if one is there.
    pub fn try_recv(&mut self) -> Option<Message> {
        self.take(|inbox| inbox.try_recv().ok())
    }

    /// Waits for the next message. `None` means that the death has been received already.
    pub fn recv(&mut self) -> Option<Message> {
        self.take(|inbox| inbox.recv().ok())
    }

    /// Waits for the next message, but no longer than `patience`.
    pub fn recv_timeout(&mut self, patience: Duration) -> Option<Message> {
        self.take(|inbox| inbox.recv_timeout(patience).ok())
    }

    /// Sends a request and waits for its reply. Other messages stay to be received, in order.
    pub fn call(&mut self, request: &Request) -> Result<Reply, Death> {
        self.send(request);
        let mut passed = Vec::new();
        let result = loop {
            match self.recv() {
                Some(Message::Reply(reply)) if self.pending == 0 => break Ok(*reply),
                Some(Message::Died(death)) => break Err(death),
                Some(other) => passed.push(other),
                None => break Err(self.death.clone().unwrap_or(Death::Exit(0))),
            }
        };
        self.pending += passed
            .iter()
            .filter(|message| matches!(message, Message::Reply(_)))
            .count();
        self.held.extend(passed);
        result
    }

    /// The process's id, for attaching a debugger.
    pub fn process_id(&self) -> Option<u32> {
        self.process.as_ref().map(|process| process.handle().id)
    }

    /// The end of what the plugin has printed.
    pub fn log_tail(&self) -> String {
        self.process
            .as_ref()
            .map(|process| process.handle().tail.text())
            .unwrap_or_default()
    }

    fn take(
        &mut self,
        receive: impl FnOnce(&mpsc::Receiver<Message>) -> Option<Message>,
    ) -> Option<Message> {
        let mut message = self.held.pop_front().or_else(|| receive(&self.inbox))?;
        match &mut message {
            Message::Reply(reply) => {
                self.pending = self.pending.saturating_sub(1);
                adapter::complete(reply, &self.capabilities);
            }
            Message::Died(death) => {
                self.pending = 0;
                self.death = Some(death.clone());
            }
            Message::Wake | Message::Problem(_) | Message::Rule(_) => {}
        }
        Some(message)
    }
}

impl checker::Subject for Runner {
    fn call(&mut self, request: Request) -> Result<Reply, checker::Stopped> {
        let reply = Runner::call(self, &request);
        // The checker polls by itself.
        self.held.clear();
        reply.map_err(Into::into)
    }
}

impl Inbox {
    fn deliver(&self, message: Message) {
        if self.messages.send(message).is_ok() {
            (self.wake)();
        }
    }
}

impl Listener for Inbox {
    const LIMIT: usize = MAX_MESSAGE + ENVELOPE;

    fn frame(&mut self, frame: Vec<u8>) -> Result<(), Death> {
        match rmp_serde::from_slice(&frame).map_err(Death::unreadable)? {
            FromRunner::Reply(bytes) => {
                let reply: Box<Reply> = decode(bytes).map_err(Death::unreadable)?;
                if let Some(failure) = reply
                    .failure
                    .as_ref()
                    .filter(|failure| failure.kind == FailureKind::Panic)
                {
                    return Err(Death::Panic(failure.text.to_string()));
                }
                self.watchdog.replied(&reply);
                self.deliver(Message::Reply(reply));
            }
            FromRunner::Wake => {
                self.watchdog.woken();
                self.deliver(Message::Wake);
            }
            FromRunner::Problem(problem) => self.deliver(Message::Problem(problem)),
            FromRunner::Rule(used) => self.deliver(Message::Rule(used)),
            FromRunner::Waited(time) => self.watchdog.allow(time),
            FromRunner::Slipped(slip) => return Err(Death::Slip(slip.into())),
            FromRunner::Refused(reason) => return Err(Death::NotLoaded(reason.text().into())),
        }
        Ok(())
    }

    fn died(self, death: Death) {
        self.watchdog.retire();
        self.deliver(Message::Died(death));
    }
}
