//! Work that must not hold up the window, and its results on their way back.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::task::Poll;

/// Called from any thread when there is something for the window's thread to take in.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Starts work, and knows whether any is outstanding. Clones share that count.
#[derive(Clone)]
pub struct Tasks {
    workload: Arc<Workload>,
    waker: Waker,
}

#[derive(Default)]
struct Workload {
    running: AtomicUsize,
    /// Whether a task has ended since results were last taken in.
    unseen: AtomicBool,
}

/// A result on its way from another thread. Dropping it throws the result away.
pub struct Task<T>(mpsc::Receiver<T>);

/// The other end of a [`Task`]. Dropping it ends the task with no result.
pub struct Promise<T> {
    result: Option<mpsc::Sender<T>>,
    tasks: Tasks,
    is_counted: bool,
}

/// Asks long work to stop. Clones share the request.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop. It does when it next looks.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work should stop.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl Tasks {
    /// `waker` is called whenever a task ends.
    pub fn new(waker: Waker) -> Self {
        Self {
            workload: Arc::default(),
            waker,
        }
    }

    /// What wakes the window's thread.
    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    /// Runs `work` on a thread of its own.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (promise, task) = self.promise();
        // If no thread can be had, the task ends with no result.
        let _ = std::thread::Builder::new()
            .name("task".into())
            .spawn(move || promise.keep(work()));
        task
    }

    /// A task for a thread that is running already.
    pub fn promise<T>(&self) -> (Promise<T>, Task<T>) {
        let (sender, receiver) = mpsc::channel();
        self.workload.running.fetch_add(1, Ordering::SeqCst);
        let promise = Promise {
            result: Some(sender),
            tasks: self.clone(),
            is_counted: true,
        };
        (promise, Task(receiver))
    }

    /// Whether a task is running, or has ended since [`begin_update`](Self::begin_update).
    pub fn is_busy(&self) -> bool {
        self.workload.running.load(Ordering::SeqCst) > 0
            || self.workload.unseen.load(Ordering::SeqCst)
    }

    /// Call this just before looking at every task that is held.
    pub fn begin_update(&self) {
        self.workload.unseen.store(false, Ordering::SeqCst);
    }
}

impl<T> Promise<T> {
    /// Delivers the result.
    pub fn keep(self, value: T) {
        if let Some(result) = &self.result {
            let _ = result.send(value);
        }
    }

    /// Says that the result may be very long in coming: it no longer makes [`Tasks`] busy.
    pub fn put_off(&mut self) {
        if std::mem::take(&mut self.is_counted) {
            self.tasks.workload.running.fetch_sub(1, Ordering::SeqCst);
            (self.tasks.waker)();
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.result = None;
        self.tasks.workload.unseen.store(true, Ordering::SeqCst);
        match self.is_counted {
            true => self.put_off(),
            false => (self.tasks.waker)(),
        }
    }
}

impl<T> Task<T> {
    /// Ready once the task has ended, with its result if it left one.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.0.try_recv() {
            Err(mpsc::TryRecvError::Empty) => Poll::Pending,
            ended => Poll::Ready(ended.ok()),
        }
    }

    /// The result in `slot`, which is then emptied, once it has come.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(result) = slot.as_ref()?.poll() else {
            return None;
        };
        *slot = None;
        result
    }

    /// Blocks for the result. That is for commands and other tasks, never for an open window.
    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_counts_until_its_result_has_been_looked_for_unless_it_is_put_off() {
        let tasks = Tasks::new(Arc::new(|| {}));
        let (mut promise, task) = tasks.promise();
        assert!(tasks.is_busy());
        promise.put_off();
        assert!(!tasks.is_busy());
        promise.keep(7);
        assert!(tasks.is_busy());
        tasks.begin_update();
        assert_eq!(task.poll(), Poll::Ready(Some(7)));
        assert!(!tasks.is_busy());
    }
}
