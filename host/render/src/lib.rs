//! Draws a [`parlour_ui::Frame`] to a window or a PNG, with wgpu and glyphon. It decodes no
//! file: an [`ImageSource`] hands it pixels.
//!
//! It is built for the software driver first. That driver runs every branch of a shader for every
//! pixel, so there are several small shaders, each made on first use, and the work goes into
//! giving each pixel the cheapest one, once. Edges are smoothed from signed distances, never by
//! multisampling, so every driver draws the same picture.

mod adapters;
mod align;
mod damage;
mod error;
mod flat;
mod gpu;
mod images;
mod painter;
mod renderer;
mod screenshot;
mod solid;
mod text;
mod window;

pub use error::Error;
pub use gpu::Gpu;
pub use images::{ImageFailure, ImageLoader, ImageSource, LoadError, Pixels, Room};
pub use painter::Painter;
pub use renderer::{Presented, Renderer, Usage};
pub use screenshot::Screenshot;
