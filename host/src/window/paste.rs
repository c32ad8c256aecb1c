//! Files and pictures from the system's clipboard.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use parlour_shell::Pasted;

/// Blocks until the program that owns the clipboard has answered.
pub fn read() -> Pasted {
    let Ok(mut clipboard) = arboard::Clipboard::new() else {
        return Pasted::Nothing;
    };
    // Files come first: beside them a file manager may offer their icon as a picture.
    let files = clipboard.get().file_list().unwrap_or_default();
    if !files.is_empty() {
        return Pasted::Files(files);
    }
    let png = clipboard.get_image().ok().as_ref().and_then(encode);
    png.map_or(Pasted::Nothing, Pasted::Png)
}

fn encode(picture: &arboard::ImageData) -> Option<Vec<u8>> {
    let width = u32::try_from(picture.width).ok()?;
    let height = u32::try_from(picture.height).ok()?;
    // The encoder panics at any other length.
    if picture.bytes.len() != picture.width * picture.height * 4 {
        return None;
    }
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&picture.bytes, width, height, ExtendedColorType::Rgba8)
        .ok()?;
    Some(png)
}
