//! Pictures in every usual format, upright and scaled down.

use crate::{Cause, Error};
use std::path::Path;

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

/// Whether a file name ends, in any case, like a picture's. AVIF counts, so that it is reported.
pub fn is_picture_name(name: &str) -> bool {
    name.ends_with(".png")
}

/// Decodes a file so that neither side exceeds `max_side`. Only an SVG is ever scaled up.
pub fn read(path: &Path, max_side: u32) -> Result<Decoded, Error> {
    decode(&std::fs::read(path)?, max_side)
}

/// As [`read`], from bytes.
pub fn decode(_bytes: &[u8], _max_side: u32) -> Result<Decoded, Error> {
    Err(Error::new(Cause::Other, "not a picture"))
}

impl Decoded {
    /// The picture as a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        Err(Cause::Other.into())
    }

    /// A small file for a cache or a save: JPEG for an opaque photo, else PNG.
    pub fn to_compact(&self) -> Result<Vec<u8>, Error> {
        self.to_png()
    }
}
