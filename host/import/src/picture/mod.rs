//! Pictures in every usual format, upright, in sRGB and scaled down.

mod crop;
mod decoded;
mod palette;
mod profile;
mod raster;
mod screen;
mod svg;
mod svg_faults;

pub use crop::Crop;
pub use decoded::Decoded;
pub use raster::MAX_PIXELS;
pub use screen::{Pixels, Room};

use crate::error::contain;
use crate::{Cause, Error, paths};
use std::path::Path;

/// The largest file that is read.
pub const MAX_BYTES: u64 = 128 << 20;

const EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "mpo", "png", "apng", "webp", "gif", "bmp", "tif", "tiff",
    "heic", "heif", "hif", "svg", "avif",
];

/// Whether a file name ends, in any case, like a picture's. AVIF counts, so that it is reported.
pub fn is_picture_name(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    EXTENSIONS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(extension))
}

/// Whether a file that starts with `head` (a few hundred bytes will do) claims to be a picture.
pub fn looks_like_picture(head: &[u8]) -> bool {
    raster::Kind::of(head).is_some() || svg::looks_like(head)
}

/// How the name of a file with these bytes should end.
pub fn ending(bytes: &[u8]) -> &'static str {
    match image::guess_format(bytes) {
        Ok(format) => format.extensions_str().first().unwrap_or(&"png"),
        Err(_) if svg::looks_like(bytes) => "svg",
        Err(_) => "heic",
    }
}

/// Refuses a file that is plainly no usable picture, from its first bytes and without decoding.
pub fn glance(path: &Path) -> Result<(), Error> {
    let head = paths::head(path)?;
    paths::check_size(path.metadata()?.len(), MAX_BYTES)?;
    match raster::Kind::of(&head) {
        Some(raster::Kind::Avif) => Err(Cause::Avif.into()),
        Some(_) => raster::check_png_header(&head),
        None if svg::looks_like(&head) => Ok(()),
        None if head.is_empty() => Err(Cause::EmptyFile.into()),
        None => Err(Cause::NotAPicture.into()),
    }
}

/// Decodes a file so that neither side exceeds `max_side`. Only an SVG is ever scaled up.
pub fn read(path: &Path, max_side: u32) -> Result<Decoded, Error> {
    decode(&paths::read(path, MAX_BYTES)?, max_side)
}

/// As [`read`], of one part of the upright picture. It is cut out before it is scaled down.
pub fn read_part(path: &Path, crop: Crop, max_side: u32) -> Result<Decoded, Error> {
    decode_part(&paths::read(path, MAX_BYTES)?, crop, max_side)
}

/// As [`read`], from bytes. The format is recognised by the contents.
pub fn decode(bytes: &[u8], max_side: u32) -> Result<Decoded, Error> {
    decode_part(bytes, Crop::WHOLE, max_side)
}

fn decode_part(bytes: &[u8], crop: Crop, max_side: u32) -> Result<Decoded, Error> {
    contain(|| match raster::Kind::of(bytes) {
        Some(kind) => raster::decode(kind, bytes, crop, max_side.max(1)),
        None if svg::looks_like(bytes) => svg::decode(bytes, crop, max_side.max(1)),
        None if bytes.is_empty() => Err(Cause::EmptyFile.into()),
        None => Err(Cause::NotAPicture.into()),
    })
}

/// Decodes a picture for the screen, at the size that `room` asks for.
///
/// Unlike [`decode`], it draws an SVG without whatever that links to, and does not size it up
/// first: the caller must bound its time and memory.
pub fn render(bytes: &[u8], room: Room) -> Result<Pixels, Error> {
    contain(|| match raster::Kind::of(bytes) {
        Some(kind) => Ok(Pixels::scaled(raster::upright(kind, bytes)?, room)),
        None if bytes.is_empty() => Err(Cause::EmptyFile.into()),
        None => svg::render(bytes, room).map_err(|error| match svg::looks_like(bytes) {
            true => error,
            false => Cause::NotAPicture.into(),
        }),
    })
}
