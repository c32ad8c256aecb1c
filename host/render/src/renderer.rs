//! The renderer's face: frames in, pixels out, and a new device when the old one is lost.

use crate::adapters::{Handle, Search};
use crate::images::{Images, Patience};
use crate::painter::Painter;
use crate::window::{Acquired, Window};
use crate::{Error, Gpu, ImageFailure, ImageLoader, Screenshot};
use parlour_ui::Frame;
use std::sync::Arc;
use std::time::Instant;

/// Draws frames to a window, to screenshots, or both.
pub struct Renderer {
    window: Option<Window>,
    painter: Painter,
    images: Images,
    /// Where the next device comes from.
    search: Search,
}

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    /// It is on screen. It was handed to the driver at this time, to be rasterised.
    Shown(Instant),
    /// There is no window, or it has no area or is covered. Draw again when it changes.
    Hidden,
    /// The window was not ready. Ask for another redraw.
    Retry,
}

/// What the renderer holds and has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    /// The memory in pictures' textures.
    pub image_bytes: usize,
    /// An upper estimate of the pixels rasterised into the glyph atlas that is in use.
    pub glyph_pixels: usize,
    /// How many pixels the last frame had to draw anew.
    pub redrawn_pixels: usize,
}

impl Renderer {
    /// A renderer on a [`Gpu`] or a warm [`Painter`], whose pictures come from `images`.
    pub fn new(device: impl Into<Painter>, images: ImageLoader) -> Self {
        Self {
            window: None,
            painter: device.into(),
            images: Images::new(images),
            search: Search::everywhere(),
        }
    }

    /// A renderer that [presents](Self::present) in `window`: with the device that was opened `ahead`
    /// if that can, or else with the first that can.
    pub fn in_window(
        window: Arc<impl wgpu::DisplayAndWindowHandle + 'static>,
        ahead: Option<Painter>,
        images: ImageLoader,
    ) -> Result<Self, Error> {
        let handle: Handle = window;
        let mut search = Search::everywhere();
        search.window = Some(handle.clone());
        let ready = ahead.and_then(|painter| {
            painter.gpu.check().ok()?;
            let window = Window::new(&painter.gpu, handle).ok()?;
            Some((painter, Some(window)))
        });
        let (painter, window) = ready.map_or_else(|| open(&search), Ok)?;
        Ok(Self {
            window,
            painter,
            images: Images::new(images),
            search,
        })
    }

    /// The device in use, which changes after a loss.
    pub fn gpu(&self) -> &Gpu {
        &self.painter.gpu
    }

    /// Shows a frame in the window, whose size must be the frame's. Pictures that are not loaded
    /// yet follow later. A lost surface or device is rebuilt; an error means that no device is left.
    ///
    /// `announce` is called just before the frame is shown, and only if it is.
    pub fn present(&mut self, frame: &Frame, announce: impl Fn()) -> Result<Presented, Error> {
        self.recovering(|renderer| renderer.try_present(frame, &announce))
    }

    /// Draws a frame without a window, waiting for all its pictures.
    pub fn screenshot(&mut self, frame: &Frame) -> Result<Screenshot, Error> {
        self.recovering(|renderer| {
            let texture = renderer.paint_offscreen(frame, Patience::Wait)?;
            Screenshot::read(renderer.gpu(), &texture)
        })
    }

    /// As [`screenshot`](Self::screenshot), leaving the pixels on the device: for timing.
    /// `submitted` is called between handing the frame to the driver and waiting for it.
    pub fn rehearse(&mut self, frame: &Frame, submitted: impl FnOnce()) -> Result<(), Error> {
        self.paint_offscreen(frame, Patience::Wait)?;
        submitted();
        let finished = self.gpu().device.poll(wgpu::PollType::wait_indefinitely());
        finished
            .map(drop)
            .map_err(|error| Error::Driver(error.to_string()))
    }

    /// The pictures that have failed to load since the last call. Each is reported once.
    pub fn take_failures(&mut self) -> Vec<ImageFailure> {
        self.images.take_failures()
    }

    /// Loads every picture anew when it is next drawn: call it when content has changed.
    pub fn forget_images(&mut self) {
        self.images.forget();
    }

    /// What the renderer holds and has done.
    pub fn usage(&self) -> Usage {
        Usage {
            image_bytes: self.images.bytes(),
            glyph_pixels: self.painter.glyph_pixels(),
            redrawn_pixels: self.painter.redrawn_pixels(),
        }
    }

    fn recovering<T>(
        &mut self,
        attempt: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut is_second_try = false;
        loop {
            let failure = match attempt(self) {
                Err(failure @ (Error::Driver(_) | Error::Window(_))) => failure,
                outcome => return outcome,
            };
            tracing::warn!("opening a graphics device again: {failure}");
            // Any device may be lost once, as in sleep. One that fails again at once is faulty.
            if std::mem::replace(&mut is_second_try, true) {
                self.search.rejected.push(self.gpu().adapter.get_info());
            }
            // A window takes one surface at a time, so the old one goes first.
            self.window = None;
            (self.painter, self.window) = open(&self.search).map_err(|_| failure)?;
            self.images.forget();
        }
    }

    fn paint_offscreen(
        &mut self,
        frame: &Frame,
        patience: Patience,
    ) -> Result<wgpu::Texture, Error> {
        if frame.size.min_element() == 0 || frame.size.max_element() > self.gpu().max_side() {
            return Err(Error::Size(frame.size.x, frame.size.y));
        }
        self.gpu().check()?;
        Ok(self
            .painter
            .update(frame, &mut self.images, patience)
            .texture)
    }

    fn try_present(&mut self, frame: &Frame, announce: &dyn Fn()) -> Result<Presented, Error> {
        let gpu = self.gpu().clone();
        let drawable = frame.size.min_element() > 0 && frame.size.max_element() <= gpu.max_side();
        let Some(window) = self.window.as_mut().filter(|_| drawable) else {
            return Ok(Presented::Hidden);
        };
        gpu.check()?;
        // Drawing comes first where it can, so that the driver is at work while the window is asked.
        let painted = window.takes_copies(&gpu).then(|| {
            self.painter
                .update(frame, &mut self.images, Patience::Later)
        });
        let image = match window.acquire(&gpu, frame.size)? {
            Acquired::Image(image) => image,
            Acquired::Hidden => return Ok(Presented::Hidden),
            Acquired::Busy => return Ok(Presented::Retry),
        };
        let submitted = match painted {
            Some(painted) => {
                gpu.copy(&painted.texture, &image.texture);
                painted.submitted
            }
            None => self.painter.paint(frame, &mut self.images, &image.texture),
        };
        gpu.check()?;
        announce();
        gpu.queue.present(image);
        gpu.check().map(|()| Presented::Shown(submitted))
    }
}

/// The first device that compiles the shaders and, if there is a window, can draw in it.
fn open(search: &Search) -> Result<(Painter, Option<Window>), Error> {
    search.find(|instance, adapter| {
        let gpu = Gpu::on(instance, adapter)?;
        let handle = search.window.clone();
        let window = handle.map(|it| Window::new(&gpu, it)).transpose()?;
        let painter = Painter::warm(gpu);
        painter.gpu.check()?;
        Ok((painter, window))
    })
}
