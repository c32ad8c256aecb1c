//! A window's surface, kept configured for the frame and the device.

use crate::adapters::Handle;
use crate::gpu::FORMAT;
use crate::{Error, Gpu};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture as Current;

pub(crate) struct Window {
    surface: wgpu::Surface<'static>,
    configured: Option<UVec2>,
    /// Found out once: another device gets another `Window`.
    copies: Option<bool>,
}

/// The outcome of asking for the next image to draw on.
pub(crate) enum Acquired {
    Image(wgpu::SurfaceTexture),
    Hidden,
    Busy,
}

impl Window {
    /// It fails if this device cannot draw there.
    pub fn new(gpu: &Gpu, handle: Handle) -> Result<Self, Error> {
        let surface = gpu
            .instance
            .create_surface(handle)
            .map_err(|error| Error::Window(error.to_string()))?;
        let offered = surface.get_capabilities(&gpu.adapter);
        if !offered.formats.contains(&FORMAT) {
            return Err(Error::Window("it offers no 8-bit colour format".into()));
        }
        Ok(Self {
            surface,
            configured: None,
            copies: None,
        })
    }

    /// Whether frames are drawn elsewhere and copied in, so that only changes need drawing.
    /// That pays on the software driver alone.
    pub fn takes_copies(&mut self, gpu: &Gpu) -> bool {
        *self.copies.get_or_insert_with(|| {
            let usages = || self.surface.get_capabilities(&gpu.adapter).usages;
            gpu.is_software() && usages().contains(wgpu::TextureUsages::COPY_DST)
        })
    }

    fn configure(&mut self, gpu: &Gpu, size: UVec2) -> Result<(), Error> {
        let mut usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
        usage.set(wgpu::TextureUsages::COPY_DST, self.takes_copies(gpu));
        let configuration = wgpu::SurfaceConfiguration {
            usage,
            format: FORMAT,
            width: size.x,
            height: size.y,
            present_mode: wgpu::PresentMode::Fifo,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
            desired_maximum_frame_latency: 1,
            color_space: wgpu::SurfaceColorSpace::Auto,
        };
        self.surface.configure(&gpu.device, &configuration);
        self.configured = Some(size);
        gpu.check()
    }

    pub fn acquire(&mut self, gpu: &Gpu, size: UVec2) -> Result<Acquired, Error> {
        if self.configured != Some(size) {
            self.configure(gpu, size)?;
        }
        match self.surface.get_current_texture() {
            Current::Success(image) => Ok(Acquired::Image(image)),
            Current::Suboptimal(image) => {
                self.configured = None;
                Ok(Acquired::Image(image))
            }
            Current::Occluded => Ok(Acquired::Hidden),
            Current::Timeout => Ok(Acquired::Busy),
            Current::Outdated => {
                self.configured = None;
                Ok(Acquired::Busy)
            }
            Current::Lost | Current::Validation => {
                Err(Error::Window("its surface was lost".into()))
            }
        }
    }
}
