//! Joins the shell, which knows where images are, to the renderer, which draws them.

use parlour_platform::Folders;
use parlour_protocol::Image;
use parlour_render::{Gpu, ImageData, ImageSource, Renderer};
use parlour_shell::{Art, Shell};
use std::path::{Path, PathBuf};
use std::sync::Arc;

struct Source {
    art: Art,
    cache: PathBuf,
}

impl ImageSource for Source {
    fn locate(&self, image: &Image) -> Option<ImageData> {
        match image {
            Image::Svg { source } => Some(ImageData::Svg(source.clone())),
            _ => self.art.file(image).map(ImageData::File),
        }
    }

    fn cache(&self) -> Option<&Path> {
        Some(&self.cache)
    }
}

/// A renderer for the shell's images. `wake` is called when one has loaded.
pub fn renderer(gpu: Gpu, shell: &Shell, wake: impl Fn() + Send + Sync + 'static) -> Renderer {
    let source = Source {
        art: shell.art(),
        cache: Folders::from_env().cache().join("drawn"),
    };
    Renderer::new(gpu, Arc::new(source), wake)
}

/// Tells the player of pictures that could not be drawn.
pub fn report_failures(renderer: &mut Renderer, shell: &mut Shell) {
    for failure in renderer.take_failures() {
        shell.picture_failed(&failure.image, &failure.cause);
    }
}
