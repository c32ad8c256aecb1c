//! A picture as it is shown: premultiplied, and with as many pixels as it covers.

use image::DynamicImage;
use image::imageops::FilterType;
use serde::{Deserialize, Serialize};

/// The part of a screen that a picture is made for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// In pixels.
    pub width: f32,
    /// In pixels.
    pub height: f32,
    /// Whether the picture fills the room and spills over, or fits inside it.
    pub cover: bool,
    /// Neither side is made longer than this.
    pub max_side: u32,
}

impl Room {
    /// The size to make a picture, scaled by no more than `most`, and whether a limit decided it.
    pub(super) fn size_for(self, width: f32, height: f32, most: f32) -> (u32, u32, bool) {
        let most = most.min(self.max_side as f32 / width.max(height));
        let across = self.width / width;
        let down = self.height / height;
        let wanted = if self.cover {
            across.max(down)
        } else {
            across.min(down)
        };
        let scaled = |length: f32| ((length * wanted.min(most)).round() as u32).max(1);
        (scaled(width), scaled(height), wanted >= most)
    }
}

/// A picture made for a [`Room`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pixels {
    /// The width of `rgba`.
    pub width: u32,
    /// The height of `rgba`.
    pub height: u32,
    /// Premultiplied sRGB, row by row.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
    /// Whether nothing shows through.
    pub opaque: bool,
    /// Whether a larger room would give no more.
    pub largest: bool,
}

impl Pixels {
    /// A photo or bitmap, which is never scaled up.
    pub(super) fn scaled(mut image: DynamicImage, room: Room) -> Self {
        let mut opaque = true;
        if image.color().has_alpha() {
            // Premultiplying comes first, or scaling would bleed the colour of clear pixels.
            let mut rgba = image.into_rgba8();
            let (pixels, _) = rgba.as_chunks_mut();
            for [red, green, blue, alpha] in pixels.iter_mut().filter(|pixel| pixel[3] < 255) {
                opaque = false;
                for part in [red, green, blue] {
                    *part = ((u16::from(*part) * u16::from(*alpha) + 127) / 255) as u8;
                }
            }
            image = rgba.into();
        }
        let (width, height, largest) =
            room.size_for(image.width() as f32, image.height() as f32, 1.0);
        if image.width() > width * 3 {
            image = image.thumbnail_exact(width * 2, height * 2);
        }
        if image.width() != width || image.height() != height {
            // The sharper filter overshoots, which would leave a colour above its alpha.
            let filter = if opaque {
                FilterType::CatmullRom
            } else {
                FilterType::Triangle
            };
            image = image.resize_exact(width, height, filter);
        }
        Self {
            width,
            height,
            rgba: image.into_rgba8().into_raw(),
            opaque,
            largest,
        }
    }
}
