//! Photos and bitmaps: sized up from the header, decoded, scaled down, then turned upright.

use super::crop::Crop;
use super::decoded::{Decoded, fit};
use super::palette::Palette;
use super::profile;
use crate::damage::Damage;
use crate::error::damaged;
use crate::{Cause, Error};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use std::io::Cursor;

/// The most pixels in a picture.
pub const MAX_PIXELS: u64 = 128_000_000;

const JPEG_END: [u8; 2] = [0xFF, 0xD9];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Common(ImageFormat),
    Heif,
    Avif,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
        if let [0, 0, 0, length, b'f', b't', b'y', b'p', rest @ ..] = bytes {
            let (brands, _) = rest[..rest.len().min(usize::from(*length))].as_chunks::<4>();
            return match brands {
                _ if brands.iter().any(|b| b == b"avif" || b == b"avis") => Some(Self::Avif),
                [[b'h', b'e', ..] | [b'm', b'i' | b's', b'f', _], ..] => Some(Self::Heif),
                _ => None,
            };
        }
        match image::guess_format(bytes).ok()? {
            // Text can start with "BM" too; a bitmap's header has zero bytes.
            Bmp if !bytes.iter().take(18).any(|&byte| byte == 0) => None,
            format @ (Jpeg | Png | WebP | Gif | Bmp | Tiff) => Some(Self::Common(format)),
            _ => None,
        }
    }
}

/// A picture as its file stores it.
struct Stored {
    image: DynamicImage,
    orientation: Orientation,
    /// The colour profile that is still to be applied.
    icc: Option<Vec<u8>>,
}

pub fn decode(kind: Kind, bytes: &[u8], crop: Crop, max_side: u32) -> Result<Decoded, Error> {
    let Stored {
        mut image,
        orientation,
        icc,
    } = stored(kind, bytes)?;
    let width = image.width();
    let height = image.height();
    if crop == Crop::WHOLE {
        image = shrink(image, max_side);
        image.apply_orientation(orientation);
    } else {
        image.apply_orientation(orientation);
        let [left, top, across, down] = crop.pixels(image.width(), image.height());
        image = shrink(image.crop_imm(left, top, across, down), max_side);
    }
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let turned = matches!(
        orientation,
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
    );
    let image = image.into_rgba8();
    let converted = icc.and_then(|icc| profile::to_srgb(&image, &icc));
    Ok(Decoded {
        original: if turned {
            (height, width)
        } else {
            (width, height)
        },
        width: image.width(),
        height: image.height(),
        rgba: converted.unwrap_or_else(|| image.into_raw()),
    })
}

/// The whole picture, upright and in sRGB.
pub fn upright(kind: Kind, bytes: &[u8]) -> Result<DynamicImage, Error> {
    let stored = stored(kind, bytes)?;
    let mut image = stored.image;
    image.apply_orientation(stored.orientation);
    let Some(icc) = stored.icc else {
        return Ok(image);
    };
    let image = image.into_rgba8();
    let converted = profile::to_srgb(&image, &icc)
        .and_then(|rgba| RgbaImage::from_raw(image.width(), image.height(), rgba));
    Ok(converted.unwrap_or(image).into())
}

fn stored(kind: Kind, bytes: &[u8]) -> Result<Stored, Error> {
    let stored = match kind {
        Kind::Common(ImageFormat::Tiff)
            if let Some((palette, grey)) = Palette::take_from(bytes) =>
        {
            let indices = common(ImageFormat::Tiff, &grey)?;
            Stored {
                image: palette.colour(indices.image),
                ..indices
            }
        }
        Kind::Common(ImageFormat::Jpeg) if !has_end_marker(bytes) => unended_jpeg(bytes)?,
        Kind::Common(format) => common(format, bytes)?,
        Kind::Heif => heif(bytes)?,
        Kind::Avif => return Err(Cause::Avif.into()),
    };
    check_pixels(stored.image.width(), stored.image.height())?;
    Ok(stored)
}

fn check_pixels(width: u32, height: u32) -> Result<(), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Damage::NoPixels.into()),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Error::new(
            Cause::TooManyPixels,
            format!("{width}×{height}"),
        )),
    }
}

/// The PNG decoder wants a valid file up to the pixels before it tells the size.
pub fn check_png_header(bytes: &[u8]) -> Result<(), Error> {
    match bytes
        .get(16..24)
        .filter(|_| bytes.starts_with(b"\x89PNG"))
        .map(<[u8]>::as_chunks)
    {
        Some(([width, height], _)) => {
            check_pixels(u32::from_be_bytes(*width), u32::from_be_bytes(*height))
        }
        _ => Ok(()),
    }
}

/// Reads the header and refuses a size that would exhaust memory.
pub fn open(format: ImageFormat, bytes: &[u8]) -> Result<impl ImageDecoder, Error> {
    check_png_header(bytes)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 4);
    reader.limits(limits);
    let decoder = reader
        .into_decoder()
        .map_err(|error| refusal(format, error))?;
    let (width, height) = decoder.dimensions();
    check_pixels(width, height)?;
    if decoder.total_bytes() > MAX_PIXELS * 4 {
        return Err(Error::new(Cause::TooLarge, MAX_PIXELS * 4 / 1_000_000));
    }
    Ok(decoder)
}

fn refusal(format: ImageFormat, error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => {
            Error::new(Cause::Variant, format!("{format:?}").to_uppercase())
        }
        error => damaged(error),
    }
}

fn common(format: ImageFormat, bytes: &[u8]) -> Result<Stored, Error> {
    let mut decoder = open(format, bytes)?;
    let icc = decoder.icc_profile().ok().flatten();
    // Some writers keep JPEG's "Exif" label in WebP and PNG, where the decoder does not expect it.
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let labelled = exif
        .strip_prefix(b"Exif\0\0")
        .and_then(Orientation::from_exif_chunk);
    let orientation = labelled
        .or(decoder.orientation().ok())
        .unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| refusal(format, error))?;
    if let (ImageFormat::Gif, Some(rgba)) = (format, image.as_mut_rgba8())
        && let Some(clear) = gif_clear_colour(bytes)
    {
        let (pixels, _) = rgba.as_chunks_mut::<4>();
        pixels
            .iter_mut()
            .filter(|pixel| pixel[3] == 0)
            .for_each(|pixel| *pixel = clear);
    }
    Ok(Stored {
        image,
        orientation,
        icc,
    })
}

/// The colour that a GIF's palette gives its transparent pixels. The decoder leaves them black,
/// which would darken edges when the picture is scaled.
fn gif_clear_colour(bytes: &[u8]) -> Option<[u8; 4]> {
    let flags = bytes.get(10).filter(|&flags| flags & 0x80 != 0)?;
    let (palette, rest) = bytes.get(13..)?.split_at_checked(6 << (flags & 7))?;
    let control = rest
        .windows(7)
        .take(4096)
        .find(|block| block.starts_with(&[0x21, 0xF9, 4]))?;
    let [red, green, blue] = *palette.as_chunks().0.get(usize::from(control[6]))?;
    Some([red, green, blue, 0])
}

/// Segments are stepped over first, because the EXIF thumbnail has an end marker of its own.
fn has_end_marker(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    while let [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] = *rest {
        rest = rest
            .get(2 + usize::from(u16::from_be_bytes([high, low]))..)
            .unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == JPEG_END)
}

/// Some cameras and scanners leave the end marker out, but so does a copy that is under way, whose
/// rest the decoder would fill with grey. The picture is whole if what follows cannot change it.
fn unended_jpeg(bytes: &[u8]) -> Result<Stored, Error> {
    let cut_short = || Error::from(Damage::CutPicture);
    // Windows gives a copy its full length first, in zeros.
    if bytes.ends_with(&[0; 64]) {
        return Err(cut_short());
    }
    let data = bytes.strip_suffix(&JPEG_END[..1]).unwrap_or(bytes);
    let ended = |filler: &[u8]| common(ImageFormat::Jpeg, &[data, filler, &JPEG_END].concat());
    let stored = ended(&[])?;
    for filler in [[0x5A; 64], [0xA7; 64]] {
        if !ended(&filler).is_ok_and(|other| other.image == stored.image) {
            return Err(cut_short());
        }
    }
    Ok(stored)
}

/// The decoder applies the file's own rotation and mirroring.
fn heif(bytes: &[u8]) -> Result<Stored, Error> {
    let options = heifer::Options {
        max_threads: 4,
        max_pixels: MAX_PIXELS,
    };
    let image = heifer::decode_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(_) => Error::new(Cause::Variant, "HEIC"),
        error => damaged(error),
    })?;
    let image = RgbaImage::from_raw(image.width, image.height, image.data);
    Ok(Stored {
        image: image.ok_or(Cause::NotAPicture)?.into(),
        orientation: Orientation::NoTransforms,
        icc: heifer::read_metadata(bytes)
            .ok()
            .and_then(|it| it.icc_profile),
    })
}

fn shrink(image: DynamicImage, max_side: u32) -> DynamicImage {
    let longest = image.width().max(image.height());
    if longest <= max_side {
        return image;
    }
    let (width, height) = fit(image.width().into(), image.height().into(), max_side);
    // Averaging boxes is quick, and looks as good once each box holds a few pixels.
    if longest / 2 >= max_side {
        image.thumbnail_exact(width, height)
    } else {
        image.resize_exact(width, height, FilterType::CatmullRom)
    }
}
