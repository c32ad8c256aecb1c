//! The renderer's face: frames in, pixels out, and a new device when the old one is lost.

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
        }
    }

    /// The device in use, which changes after a loss.
    pub fn gpu(&self) -> &Gpu {
        &self.painter.gpu
    }

    /// Makes `window` the one that [`present`](Self::present) draws to.
    pub fn attach(
        &mut self,
        window: Arc<impl wgpu::DisplayAndWindowHandle + 'static>,
    ) -> Result<(), Error> {
        self.window = None;
        let window = Window::new(&self.gpu().instance, window)?;
        let suits = self.gpu().adapter.is_surface_supported(&window.surface);
        self.window = Some(window);
        if suits { Ok(()) } else { self.rebuild() }
    }

    /// Shows a frame in the window, whose size must be the frame's. Pictures that are not loaded
    /// yet follow later. A lost surface or device is rebuilt; an error means that that failed.
    pub fn present(&mut self, frame: &Frame) -> Result<Presented, Error> {
        self.recovering(|renderer| renderer.try_present(frame))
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
        match attempt(self) {
            Err(Error::Driver(cause) | Error::Window(cause)) => {
                tracing::warn!("opening the graphics device again: {cause}");
                self.rebuild()?;
                attempt(self)
            }
            outcome => outcome,
        }
    }

    fn rebuild(&mut self) -> Result<(), Error> {
        let instance = self.gpu().instance.clone();
        // A window takes one surface at a time, so the old one goes first.
        if let Some(handle) = self.window.take().map(|window| window.handle) {
            self.window = Some(Window::new(&instance, handle)?);
        }
        let surface = self.window.as_ref().map(|window| &window.surface);
        self.painter = Gpu::open_for(instance, surface)?.into();
        self.images.forget();
        Ok(())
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

    fn try_present(&mut self, frame: &Frame) -> Result<Presented, Error> {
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
        gpu.queue.present(image);
        gpu.check().map(|()| Presented::Shown(submitted))
    }
}
