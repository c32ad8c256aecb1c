//! Drawings that stand in a line of text, such as formulas, and take its size and colour.

use crate::Rgba;
use glam::{Vec2, vec2};
use parlour_protocol::Image;

const OPENING: &str = r#"<svg class="inline" color="inherit" width=""#;

/// A drawing of this size in ems, in which `currentColor` is the colour of its node's text.
/// `body` is SVG, drawn within `view`: left, top, width and height.
pub fn inline_drawing(width: f32, height: f32, view: [f32; 4], body: &str) -> Image {
    let [x, y, w, h] = view;
    Image::svg(format!(
        r#"{OPENING}{width}" height="{height}" viewBox="{x} {y} {w} {h}" xmlns="http://www.w3.org/2000/svg">{body}</svg>"#
    ))
}

/// The size in ems of an inline drawing.
pub(crate) fn size(image: &Image) -> Option<Vec2> {
    let Image::Svg { source } = image else {
        return None;
    };
    let mut values = source.strip_prefix(OPENING)?.split('"').step_by(2);
    let mut side = || {
        values
            .next()?
            .parse()
            .ok()
            .filter(|side| (1e-3..1e3).contains(side))
    };
    Some(vec2(side()?, side()?))
}

/// The image as it is drawn among text of the colour `ink`.
pub(crate) fn inked(image: &Image, ink: Rgba) -> Image {
    match image {
        Image::Svg { source } if source.starts_with(OPENING) => {
            let [r, g, b, _] = ink.0.map(|part| (part * 255.0).round() as u8);
            Image::svg(source.replacen("inherit", &format!("#{r:02x}{g:02x}{b:02x}"), 1))
        }
        _ => image.clone(),
    }
}
