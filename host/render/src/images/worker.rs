//! The thread that loads pictures. It starts on first need and works only on what is still wanted.

use super::decode::{self, Pixels};
use super::{ImageSource, Request};
use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

pub(super) type Finished = (Request, Result<Pixels, String>);

#[derive(Default)]
struct State {
    waiting: VecDeque<Request>,
    /// What is being loaded; `None` again if its result is no longer wanted.
    current: Option<Request>,
    finished: Vec<Finished>,
    closed: bool,
}

struct Shared {
    state: Mutex<State>,
    work: Condvar,
    source: Arc<dyn ImageSource>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

pub(super) struct Worker {
    shared: Arc<Shared>,
    started: bool,
}

impl Worker {
    pub fn new(source: Arc<dyn ImageSource>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self {
            shared: Arc::new(Shared {
                state: Mutex::default(),
                work: Condvar::new(),
                source,
                wake,
            }),
            started: false,
        }
    }

    /// Replaces the queue, so sizes passed through while resizing are never loaded.
    pub fn want(&mut self, mut requests: Vec<Request>) {
        let mut state = self.shared.lock();
        requests.retain(|request| {
            state.current.as_ref() != Some(request)
                && state.finished.iter().all(|(done, _)| done != request)
        });
        state.waiting = requests.into();
        if state.waiting.is_empty() {
            return;
        }
        if !self.started {
            let shared = self.shared.clone();
            // SVG is parsed and drawn by recursion.
            let builder = std::thread::Builder::new()
                .name("pictures".into())
                .stack_size(16 << 20);
            self.started = builder.spawn(move || shared.run()).is_ok();
        }
        self.shared.work.notify_one();
    }

    pub fn take_finished(&self) -> Vec<Finished> {
        std::mem::take(&mut self.shared.lock().finished)
    }

    pub fn forget(&self) {
        *self.shared.lock() = State::default();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.work.notify_one();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self) {
        while let Some(request) = self.next() {
            let outcome = decode::load(self.source.as_ref(), &request);
            let mut state = self.lock();
            if state.current.take().is_some() && !state.closed {
                state.finished.push((request, outcome));
                drop(state);
                (self.wake)();
            }
        }
    }

    fn next(&self) -> Option<Request> {
        let idle = |state: &mut State| state.waiting.is_empty() && !state.closed;
        let mut state = self
            .work
            .wait_while(self.lock(), idle)
            .unwrap_or_else(PoisonError::into_inner);
        state.current = state.waiting.pop_front().filter(|_| !state.closed);
        state.current.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Room;
    use super::*;
    use crate::ImageData;
    use parlour_protocol::Image;
    use std::sync::mpsc::{Receiver, Sender, channel};

    /// Says when it is asked, and answers only when it is let go.
    struct Gate(Sender<()>, Mutex<Receiver<()>>);

    impl ImageSource for Gate {
        fn locate(&self, _: &Image) -> Option<ImageData> {
            self.0.send(()).ok()?;
            self.1.lock().ok()?.recv().ok()?;
            Some(ImageData::Svg(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#.into(),
            ))
        }
    }

    #[test]
    fn sizes_passed_through_while_it_is_busy_are_never_loaded() {
        let (asking, asked) = channel();
        let (open, gate) = channel();
        let (waking, woken) = channel();
        let mut worker = Worker::new(
            Arc::new(Gate(asking, gate.into())),
            Arc::new(move || waking.send(()).unwrap()),
        );
        let sized = |side| {
            vec![Request {
                image: Image::art("a"),
                room: Room {
                    size: glam::Vec2::splat(side),
                    cover: false,
                },
                max_side: 99,
            }]
        };
        worker.want(sized(10.0));
        asked.recv().unwrap();
        for side in [10.0, 20.0, 30.0] {
            worker.want(sized(side));
        }
        for _ in 0..2 {
            open.send(()).unwrap();
            woken.recv().unwrap();
        }
        let widths: Vec<u32> = worker
            .take_finished()
            .into_iter()
            .map(|(_, pixels)| pixels.unwrap().size.x)
            .collect();
        assert_eq!(widths, [10, 30]);
    }
}
