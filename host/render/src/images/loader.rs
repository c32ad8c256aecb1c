//! The threads that load pictures. They start on first need and work only on what is still wanted.

use super::source::{ImageSource, LoadError, Pixels, Request};
use parlour_ui::{Draw, Frame};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// Two, so that a picture that never finishes does not hold up the rest.
const THREADS: usize = 2;
/// No more are asked for at once, which bounds the pixels that wait to become textures.
pub(super) const MAX_WANTED: usize = 64;

pub(super) type Finished = (Request, Result<Pixels, LoadError>);

#[derive(Default)]
struct State {
    waiting: Vec<Request>,
    /// What each thread is loading; `None` again if its result is no longer wanted.
    current: [Option<Request>; THREADS],
    finished: Vec<Finished>,
    closed: bool,
}

impl State {
    /// One picture is loaded at one size at a time, or a bad one could occupy every thread.
    fn next(&self) -> Option<usize> {
        self.waiting.iter().position(|request| {
            let mut current = self.current.iter().flatten();
            current.all(|other| other.image != request.image)
        })
    }
}

struct Shared {
    state: Mutex<State>,
    work: Condvar,
    source: Arc<dyn ImageSource>,
    wake: Box<dyn Fn() + Send + Sync>,
}

/// Loads a renderer's pictures in the background. It needs no device, so it can start before one
/// is open.
pub struct ImageLoader {
    shared: Arc<Shared>,
    threads: usize,
}

impl ImageLoader {
    /// `wake` is called from another thread when a picture has loaded: draw again then.
    pub fn new(source: Arc<dyn ImageSource>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            shared: Arc::new(Shared {
                state: Mutex::default(),
                work: Condvar::new(),
                source,
                wake: Box::new(wake),
            }),
            threads: 0,
        }
    }

    /// Starts on the pictures of a frame that is soon to be drawn, and returns at once.
    pub fn preload(&mut self, frame: &Frame) {
        let mut wanted = Vec::new();
        for item in &frame.items {
            if let Draw::Image(image) = &item.draw
                && wanted.len() < MAX_WANTED
                && let request = Request::of(image)
                && !wanted.contains(&request)
            {
                wanted.push(request);
            }
        }
        self.want(wanted);
    }

    /// Replaces the queue, so sizes passed through while resizing are never loaded.
    pub(super) fn want(&mut self, mut requests: Vec<Request>) {
        let mut state = self.shared.lock();
        requests.retain(|request| {
            state.current.iter().flatten().all(|other| other != request)
                && state.finished.iter().all(|(done, _)| done != request)
        });
        state.waiting = requests;
        if state.waiting.is_empty() {
            return;
        }
        for thread in self.threads..THREADS {
            let shared = self.shared.clone();
            let builder = std::thread::Builder::new().name("pictures".into());
            if builder.spawn(move || shared.run(thread)).is_err() {
                break;
            }
            self.threads += 1;
        }
        self.shared.work.notify_all();
    }

    /// Loads on this thread.
    pub(super) fn load_now(&self, request: &Request) -> Result<Pixels, LoadError> {
        request.load(self.shared.source.as_ref())
    }

    pub(super) fn take_finished(&self) -> Vec<Finished> {
        std::mem::take(&mut self.shared.lock().finished)
    }

    pub(super) fn forget(&self) {
        *self.shared.lock() = State::default();
    }
}

impl Drop for ImageLoader {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.work.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, thread: usize) {
        while let Some(request) = self.take_next(thread) {
            let outcome = request.load(self.source.as_ref());
            let mut state = self.lock();
            if state.current[thread].take().is_none() || state.closed {
                continue;
            }
            if outcome.is_err() {
                state.waiting.retain(|other| other.image != request.image);
            }
            state.finished.push((request, outcome));
            drop(state);
            // Another size of this picture may have been waiting for it.
            self.work.notify_all();
            (self.wake)();
        }
    }

    fn take_next(&self, thread: usize) -> Option<Request> {
        let idle = |state: &mut State| state.next().is_none() && !state.closed;
        let mut state = self
            .work
            .wait_while(self.lock(), idle)
            .unwrap_or_else(PoisonError::into_inner);
        let index = state.next().filter(|_| !state.closed)?;
        let request = state.waiting.remove(index);
        state.current[thread] = Some(request.clone());
        Some(request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Room;
    use parlour_protocol::Image;
    use std::sync::mpsc::{Receiver, Sender, channel};

    /// Says when it is asked for the art `slow`, and gives that only when it is let go.
    struct Gate(Sender<()>, Mutex<Receiver<()>>);

    impl ImageSource for Gate {
        fn load(&self, image: &Image, room: Room) -> Result<Pixels, LoadError> {
            if *image == Image::art("slow") {
                self.0.send(())?;
                self.1.lock().unwrap().recv()?;
            }
            Ok(Pixels {
                size: room.size.as_uvec2(),
                rgba: vec![0; room.size.element_product() as usize * 4],
                opaque: false,
                largest: false,
            })
        }
    }

    struct Rig {
        loader: ImageLoader,
        asked: Receiver<()>,
        open: Sender<()>,
        woken: Receiver<()>,
    }

    impl Rig {
        fn new() -> Self {
            let (asking, asked) = channel();
            let (open, gate) = channel();
            let (waking, woken) = channel();
            let wake = move || waking.send(()).unwrap();
            Self {
                loader: ImageLoader::new(Arc::new(Gate(asking, gate.into())), wake),
                asked,
                open,
                woken,
            }
        }

        fn loaded_widths(&self) -> Vec<u32> {
            let finished = self.loader.take_finished().into_iter();
            finished.map(|(_, pixels)| pixels.unwrap().size.x).collect()
        }
    }

    fn sized(name: &str, side: f32) -> Request {
        Request {
            image: Image::art(name),
            room: Room {
                size: glam::Vec2::splat(side),
                cover: false,
            },
        }
    }

    #[test]
    fn sizes_passed_through_while_it_is_busy_are_never_loaded() {
        let mut rig = Rig::new();
        rig.loader.want(vec![sized("slow", 10.0)]);
        rig.asked.recv().unwrap();
        for side in [10.0, 20.0, 30.0] {
            rig.loader.want(vec![sized("slow", side)]);
        }
        for _ in 0..2 {
            rig.open.send(()).unwrap();
            rig.woken.recv().unwrap();
        }
        assert_eq!(rig.loaded_widths(), [10, 30]);
    }

    #[test]
    fn a_picture_that_hangs_at_two_sizes_holds_up_no_other() {
        let mut rig = Rig::new();
        let wanted = [("slow", 10.0), ("slow", 20.0), ("quick", 30.0)];
        rig.loader
            .want(wanted.map(|(name, side)| sized(name, side)).into());
        let patience = std::time::Duration::from_secs(120);
        rig.woken.recv_timeout(patience).unwrap();
        assert_eq!(rig.loaded_widths(), [30]);
    }
}
