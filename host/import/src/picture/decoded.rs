//! A picture as it is kept: with straight alpha, and ready to be written as a file.

use crate::error::damaged;
use crate::{Cause, Error};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, RgbaImage};

/// A decoded picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The width and height of the original, upright.
    pub original: (u32, u32),
    /// The width of `rgba`.
    pub width: u32,
    /// The height of `rgba`.
    pub height: u32,
    /// sRGB with straight alpha, row by row.
    pub rgba: Vec<u8>,
}

/// The size with the same shape whose longer side is `side`.
pub fn fit(width: f64, height: f64, side: u32) -> (u32, u32) {
    let scale = f64::from(side) / width.max(height);
    let scaled = |length: f64| ((length * scale).round() as u32).max(1);
    (scaled(width), scaled(height))
}

impl Decoded {
    /// The picture as a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        PngEncoder::new(&mut file)
            .write_image(
                &self.rgba,
                self.width,
                self.height,
                ExtendedColorType::Rgba8,
            )
            .map_err(damaged)?;
        Ok(file)
    }

    /// A small file for a cache or a save: JPEG for an opaque photo, else PNG.
    pub fn to_compact(&self) -> Result<Vec<u8>, Error> {
        let (pixels, _) = self.rgba.as_chunks::<4>();
        // Flat art is mostly runs of one colour, which PNG keeps sharp and small.
        let repeats = pixels
            .windows(2)
            .step_by(7)
            .filter(|pair| pair[0] == pair[1])
            .count();
        if repeats * 7 > pixels.len() * 3 / 4 || pixels.iter().any(|pixel| pixel[3] < 255) {
            return self.to_png();
        }
        let image = RgbaImage::from_raw(self.width, self.height, self.rgba.clone());
        let rgb = DynamicImage::from(image.ok_or(Cause::NotAPicture)?).into_rgb8();
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, 88)
            .encode(&rgb, self.width, self.height, ExtendedColorType::Rgb8)
            .map_err(damaged)?;
        Ok(file)
    }
}
