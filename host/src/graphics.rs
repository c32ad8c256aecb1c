//! Joins the shell, which knows where images are, and the decoder, which turns them into pixels,
//! to the renderer, which draws them.

use parlour_import::picture;
use parlour_protocol::Image;
use parlour_render::{
    Error, Gpu, ImageLoader, ImageSource, LoadError, Painter, Pixels, Renderer, Room,
};
use parlour_shell::{Art, Shell};
use std::sync::Arc;

struct Source(Art);

impl ImageSource for Source {
    fn load(&self, image: &Image, room: Room) -> Result<Pixels, LoadError> {
        let room = picture::Room {
            width: room.size.x,
            height: room.size.y,
            cover: room.cover,
            max_side: Room::MAX_SIDE,
        };
        let made = self.0.render(image, room)?;
        Ok(Pixels {
            size: [made.width, made.height].into(),
            rgba: made.rgba,
            opaque: made.opaque,
            largest: made.largest,
        })
    }
}

/// Opens the device and compiles what a first frame needs. It is the slowest part of a launch and
/// needs nothing else, so give it a thread.
pub fn open_device() -> Result<Painter, Error> {
    Gpu::open_ahead().map(Painter::warm)
}

/// What loads the shell's images; `wake` is called when one is ready. It needs no device, so a
/// window can [`preload`](ImageLoader::preload) its first frame while that opens.
pub fn images(shell: &Shell, wake: impl Fn() + Send + Sync + 'static) -> ImageLoader {
    ImageLoader::new(Arc::new(Source(shell.art())), wake)
}

/// A renderer for the shell's images. `wake` is called when one has loaded.
pub fn renderer(gpu: Gpu, shell: &Shell, wake: impl Fn() + Send + Sync + 'static) -> Renderer {
    Renderer::new(gpu, images(shell, wake))
}

/// Tells the player of pictures that could not be drawn.
pub fn report_failures(renderer: &mut Renderer, shell: &mut Shell) {
    for failure in renderer.take_failures() {
        let cause = match failure.cause.downcast_ref() {
            Some(error) => parlour_content::error_text(error),
            None => failure.cause.to_string().into(),
        };
        shell.picture_failed(&failure.image, cause);
    }
}
