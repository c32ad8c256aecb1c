//! Standard input, read on a thread of its own so that a signal need not wait for the next line.

use std::io::BufRead;
use std::sync::mpsc::{self, Receiver, SyncSender};

/// The lines of standard input. None ends them.
pub struct Lines {
    sender: SyncSender<Option<Vec<u8>>>,
    receiver: Receiver<Option<Vec<u8>>>,
}

impl Lines {
    /// Nothing is read yet.
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        Self { sender, receiver }
    }

    /// Gives a way to end the wait for a line from another thread.
    pub fn interrupter(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        // If a line is there already, nobody is waiting.
        move || drop(sender.try_send(None))
    }

    pub fn read(self) -> impl Iterator<Item = Vec<u8>> {
        let Self { sender, receiver } = self;
        std::thread::spawn(move || {
            let lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
            let mut messages = lines.map(Some).chain([None]);
            messages.try_for_each(|message| sender.send(message))
        });
        receiver.into_iter().map_while(|line| line)
    }
}
