//! What the renderer asks for and is given. Finding and decoding pictures is its owner's work.

use glam::{UVec2, Vec2};
use parlour_protocol::Image;
use parlour_ui::ImageDraw;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Why an [`ImageSource`] has no pixels to give. The renderer only hands it back.
pub type LoadError = Box<dyn std::error::Error + Send + Sync>;

/// Makes the pictures that scenes name. It is called on several threads, and may block.
pub trait ImageSource: Send + Sync {
    /// The picture, with as many pixels as `room` needs.
    fn load(&self, image: &Image, room: Room) -> Result<Pixels, LoadError>;
}

/// The room that a whole picture needs so that the part of it on screen is sharp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// In pixels.
    pub size: Vec2,
    /// Whether the picture fills the room and spills over, or fits inside it.
    pub cover: bool,
}

impl Room {
    /// No picture may have a longer side. Vulkan, Metal and Direct3D 12 all take this.
    pub const MAX_SIDE: u32 = 4096;

    pub(super) fn of(image: &ImageDraw) -> Self {
        let size = (image.resting_size / image.crop.size()).round();
        Self {
            size: size.max(Vec2::ONE).min(Vec2::splat(1e6)),
            cover: image.cover,
        }
    }

    /// By how much a picture of this size must be scaled.
    pub(super) fn scale(self, size: Vec2) -> f32 {
        let scales = self.size / size;
        if self.cover {
            scales.max_element()
        } else {
            scales.min_element()
        }
    }
}

/// A picture, ready to be a texture.
pub struct Pixels {
    /// Width and height.
    pub size: UVec2,
    /// Premultiplied sRGB, row by row.
    pub rgba: Vec<u8>,
    /// Whether nothing shows through.
    pub opaque: bool,
    /// Whether a larger room would give no more.
    pub largest: bool,
}

impl Pixels {
    fn fill_a_texture(&self) -> bool {
        self.size.min_element() > 0
            && self.size.max_element() <= Room::MAX_SIDE
            && self.rgba.len() == self.size.element_product() as usize * 4
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Request {
    pub image: Image,
    pub room: Room,
}

impl Request {
    pub fn of(image: &ImageDraw) -> Self {
        Self {
            image: image.source.clone(),
            room: Room::of(image),
        }
    }

    /// The wrong number of pixels would count as a fault of the device, so they are checked here.
    pub fn load(&self, source: &dyn ImageSource) -> Result<Pixels, LoadError> {
        let pixels = catch_unwind(AssertUnwindSafe(|| source.load(&self.image, self.room)))
            .map_err(|_| "its loader panicked")??;
        if pixels.fill_a_texture() {
            Ok(pixels)
        } else {
            Err("its loader gave pixels of the wrong size".into())
        }
    }
}
