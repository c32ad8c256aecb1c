//! Output that may block, done in order on another thread.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

/// Hands items to a function on a thread that starts with the first. Dropping it waits for them all.
pub struct Spooler<T> {
    write: fn(T),
    thread: Option<(mpsc::Sender<T>, JoinHandle<()>)>,
}

impl<T: Send + 'static> Spooler<T> {
    /// `write` is given each item.
    pub fn new(write: fn(T)) -> Self {
        Self {
            write,
            thread: None,
        }
    }

    /// Queues an item. Only if no thread can be had is it written here and now.
    pub fn send(&mut self, item: T) {
        let write = self.write;
        if self.thread.is_none() {
            let (sender, items) = mpsc::channel();
            let started = thread::Builder::new()
                .name("spooler".into())
                .spawn(move || items.into_iter().for_each(write));
            self.thread = started.ok().map(|thread| (sender, thread));
        }
        match &self.thread {
            Some((sender, _)) => drop(sender.send(item)),
            None => write(item),
        }
    }
}

impl<T> Drop for Spooler<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::{Arc, Mutex};

    #[test]
    fn sending_does_not_wait_for_the_output_and_dropping_does() {
        let output = Arc::new(Mutex::new(Vec::new()));
        let mut spooler = Spooler::new(|(output, number): (Arc<Mutex<Vec<u32>>>, u32)| {
            output.lock().unwrap().push(number);
        });
        let blocked = output.lock().unwrap();
        (0..1000).for_each(|number| spooler.send((output.clone(), number)));
        drop(blocked);
        drop(spooler);
        assert_eq!(*output.lock().unwrap(), Vec::from_iter(0..1000));
    }
}
