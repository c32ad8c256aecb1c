//! A thought on its own thread, and the guard that keeps a panic from crossing the ABI.

use crate::wire::{Ask, FailureKind};
use crate::{Host, Purpose, Result, Thinking};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// Searches recurse deeply. Only the pages that are touched cost memory.
const STACK: usize = 64 << 20;

/// Runs a game's code, turning a panic into an error.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<&str>()
            .copied()
            .or(panic.downcast_ref::<String>().map(String::as_str));
        Err(FailureKind::Panic.error(message.unwrap_or("it panicked")))
    })
}

/// Dropping it cancels the thought.
pub(super) struct Worker<T> {
    pub purpose: Purpose,
    pub budget: Duration,
    cancelled: Arc<AtomicBool>,
    result: mpsc::Receiver<Result<T>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(
        host: &Host,
        purpose: Purpose,
        level: Option<String>,
        budget: Duration,
        work: impl FnOnce(&Thinking) -> Result<T> + Send + 'static,
    ) -> Result<Self> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let cx = Thinking {
            purpose,
            host: host.clone(),
            level,
            budget,
            started: Instant::now(),
            cancelled: cancelled.clone(),
        };
        let (sender, result) = mpsc::channel();
        std::thread::Builder::new()
            .name("thinking".into())
            .stack_size(STACK)
            .spawn(move || {
                if sender.send(guarded(|| work(&cx))).is_ok() {
                    let _ = cx.host.ask(Ask::Wake);
                }
            })?;
        Ok(Self {
            purpose,
            budget,
            cancelled,
            result,
        })
    }

    /// Empties `slot` if its thought has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<(Purpose, Result<T>)> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        Some((slot.take()?.purpose, result))
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
