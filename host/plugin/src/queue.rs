//! Works through jobs several at once, so that those that hang hold up no others.

use crate::lock;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope};

/// How many jobs run at once, not counting slow ones.
const AT_ONCE: usize = 8;

/// What is done with a job.
pub(crate) trait Work<J>: Sync {
    /// Does it, and calls `on_slow` if that is taking long.
    fn run(&self, job: J, on_slow: &dyn Fn());
    /// Marks it as not worth waiting for, before it has begun.
    fn put_off(&self, job: &mut J);
}

struct Queue<J, W> {
    waiting: Mutex<VecDeque<J>>,
    slow_jobs: AtomicUsize,
    work: W,
}

/// Blocks until all `jobs` are done. They begin in order.
pub(crate) fn work_through<J: Send>(jobs: Vec<J>, work: impl Work<J>) {
    let threads = jobs.len().min(AT_ONCE);
    let queue = Queue {
        waiting: Mutex::new(jobs.into()),
        slow_jobs: AtomicUsize::new(0),
        work,
    };
    thread::scope(|scope| (0..threads).for_each(|_| queue.add_thread(scope)));
}

impl<J: Send, W: Work<J>> Queue<J, W> {
    fn add_thread<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        scope.spawn(move || {
            let is_replaced = std::cell::Cell::new(false);
            while !is_replaced.get()
                && let Some(job) = self.next()
            {
                self.work.run(job, &|| {
                    self.count_slow_job();
                    is_replaced.set(true);
                    self.add_thread(scope);
                });
            }
        });
    }

    fn next(&self) -> Option<J> {
        lock(&self.waiting).pop_front()
    }

    /// Without this, each further round of slow jobs would be waited for in its turn.
    fn count_slow_job(&self) {
        if self.slow_jobs.fetch_add(1, Ordering::SeqCst) + 1 == AT_ONCE {
            for job in lock(&self.waiting).iter_mut() {
                self.work.put_off(job);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;

    const JOBS: usize = AT_ONCE * 3;

    /// No job ends until all have begun. Each is a flag that says whether it was put off.
    struct Hanging {
        all_begun: Barrier,
        awaited: AtomicUsize,
    }

    impl Work<bool> for &Hanging {
        fn run(&self, is_put_off: bool, on_slow: &dyn Fn()) {
            self.awaited
                .fetch_add(usize::from(!is_put_off), Ordering::SeqCst);
            on_slow();
            self.all_begun.wait();
        }

        fn put_off(&self, is_put_off: &mut bool) {
            *is_put_off = true;
        }
    }

    #[test]
    fn jobs_behind_a_round_of_slow_ones_are_put_off_and_still_begin() {
        let work = Hanging {
            all_begun: Barrier::new(JOBS),
            awaited: AtomicUsize::new(0),
        };
        work_through(vec![false; JOBS], &work);
        assert!((AT_ONCE..2 * AT_ONCE).contains(&work.awaited.into_inner()));
    }
}
