//! Joins the shell, which knows where images are, to the renderer, which draws them.

use parlour_render::{Gpu, ImageData, ImageSource, Renderer};
use parlour_sdk::Image;
use parlour_shell::{Art, Shell};
use std::sync::Arc;

struct Source(Art);

impl ImageSource for Source {
    fn locate(&self, image: &Image) -> Option<ImageData> {
        match image {
            Image::Svg { source } => Some(ImageData::Svg(source.clone())),
            _ => self.0.file(image).map(ImageData::File),
        }
    }
}

/// A renderer for the shell's images. `wake` is called when one has loaded.
pub fn renderer(gpu: Gpu, shell: &Shell, wake: impl Fn() + Send + Sync + 'static) -> Renderer {
    Renderer::new(gpu, Arc::new(Source(shell.art())), wake)
}

/// Tells the player of pictures that could not be drawn.
pub fn report_failures(renderer: &mut Renderer, shell: &mut Shell) {
    for failure in renderer.take_failures() {
        shell.picture_failed(&failure.image, &failure.cause);
    }
}
