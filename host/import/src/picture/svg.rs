//! SVG drawings. One may refer to nothing but itself, and is sized up before it is kept.

use super::crop::Crop;
use super::decoded::{Decoded, fit};
use super::screen::{Pixels, Room};
use super::{raster, svg_faults};
use crate::xml::{self, Element};
use crate::{Cause, Error, paths, text};
use image::ImageFormat;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, ImageHrefResolver, ImageKind};
use std::collections::HashMap;
use std::sync::Arc;

const MAX_BYTES: u64 = 16 << 20;
const MAX_SIDE: u32 = 4096;
/// The most elements once every `<use>` is replaced by what it names.
const MAX_ELEMENTS: usize = 200_000;
const MAX_DEPTH: usize = 128;

pub fn looks_like(bytes: &[u8]) -> bool {
    let head = text::decode(&bytes[..bytes.len().min(8192)]);
    let is_svg = |tag: &str| tag.starts_with("svg") || tag.starts_with("!DOCTYPE svg");
    let mut tags = head.trim_start().split('<');
    tags.next() == Some("")
        && tags
            .find(|t| is_svg(t) || !t.starts_with(['?', '!']))
            .is_some_and(is_svg)
}

pub fn decode(bytes: &[u8], crop: Crop, max_side: u32) -> Result<Decoded, Error> {
    paths::check_size(bytes.len() as u64, MAX_BYTES)?;
    let source = text::decode(bytes);
    check_entities(&source)?;
    check_references(&source)?;
    // A drawing inside it would not have been sized up.
    let tree = parse(&source, Box::new(|_, data, _, _| embedded(data)))?;
    let size = tree.size();
    let part = crop.shares();
    let (width, height) = fit(
        (size.width() * part.w).into(),
        (size.height() * part.h).into(),
        max_side.min(MAX_SIDE),
    );
    Ok(Decoded {
        original: size.to_int_size().dimensions(),
        width,
        height,
        rgba: draw(&tree, crop, width, height)?.take_demultiplied(),
    })
}

pub fn render(bytes: &[u8], room: Room) -> Result<Pixels, Error> {
    paths::check_size(bytes.len() as u64, MAX_BYTES)?;
    let source = text::decode(bytes);
    let tree = parse(&source, ImageHrefResolver::default_data_resolver())?;
    let size = tree.size();
    let (width, height, largest) = room.size_for(size.width(), size.height(), f32::INFINITY);
    let rgba = draw(&tree, Crop::WHOLE, width, height)?.take();
    Ok(Pixels {
        width,
        height,
        opaque: rgba.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == 255),
        rgba,
        largest,
    })
}

/// `resolve_data` says which embedded pictures count. No other file is ever opened.
fn parse(source: &str, resolve_data: usvg::ImageHrefDataResolverFn) -> Result<usvg::Tree, Error> {
    let resolvers = usvg::Resolvers {
        image_href: ImageHrefResolver {
            resolve_data,
            resolve_string: Box::new(|_, _, _| None),
        },
        font: &OneFont,
    };
    usvg::Tree::from_str(source.trim_start(), &usvg::Options::default(), &resolvers)
        .map_err(|error| svg_faults::refusal(error, source))
}

fn draw(tree: &usvg::Tree, crop: Crop, width: u32, height: u32) -> Result<Pixmap, Error> {
    let size = tree.size();
    let mut pixmap = Pixmap::new(width, height).ok_or(Cause::NotAPicture)?;
    let part = crop.shares();
    let across = width as f32 / (size.width() * part.w);
    let down = height as f32 / (size.height() * part.h);
    let placing = Transform::from_scale(across, down)
        .pre_translate(-part.x * size.width(), -part.y * size.height());
    resvg::render(tree, placing, &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Illustrator names its namespaces with entities, so short, plain ones are let through.
fn check_entities(source: &str) -> Result<(), Error> {
    for (at, _) in source.match_indices("<!ENTITY") {
        let mut parts = source[at..].splitn(3, ['"', '\'']);
        let name = parts.next().unwrap_or_default();
        let value = parts.next().unwrap_or_default();
        let quoted_alike = source[at + name.len()..].chars().next()
            == source[at + name.len()..]
                .chars()
                .nth(value.chars().count() + 1);
        let plain = quoted_alike && value.len() <= 200 && !value.contains(['&', '<', '%']);
        if !plain || name.split_whitespace().count() != 2 {
            return Err(Error::from(Cause::Entities).at(text::line_at(source, at)));
        }
    }
    Ok(())
}

fn check_references(source: &str) -> Result<(), Error> {
    let mut root = Element::default();
    xml::children_of_root(source, |child| {
        root.children.push(child);
        if root.children.len() > MAX_ELEMENTS {
            return Err(Error::new(Cause::TooMany, MAX_ELEMENTS));
        }
        Ok(())
    })?;
    let mut by_id = HashMap::new();
    let mut waiting = vec![&root];
    while let Some(element) = waiting.pop() {
        by_id.extend(element.attribute("id").map(|id| (id, element)));
        waiting.extend(&element.children);
        if let Some(target) = element.attribute("href").map(str::trim)
            && matches!(
                element.name.as_str(),
                "image" | "use" | "feImage" | "include"
            )
            && !(target.is_empty() || target.starts_with('#') || target.starts_with("data:"))
        {
            return Err(Error::quoting(Cause::Linked, target).at(element.line));
        }
    }
    expand(&root, &by_id, 0, &mut 0)
}

/// Counts elements as the renderer will meet them.
fn expand(
    element: &Element,
    by_id: &HashMap<&str, &Element>,
    depth: usize,
    count: &mut usize,
) -> Result<(), Error> {
    *count += 1;
    if *count > MAX_ELEMENTS {
        return Err(Error::new(Cause::TooMany, MAX_ELEMENTS));
    }
    if depth > MAX_DEPTH {
        return Err(Error::new(Cause::TooDeep, MAX_DEPTH).at(element.line));
    }
    let target = element.attribute("href").filter(|_| element.name == "use");
    let used = target.and_then(|target| by_id.get(target.trim().strip_prefix('#')?).copied());
    element
        .children
        .iter()
        .chain(used)
        .try_for_each(|next| expand(next, by_id, depth + 1, count))
}

fn embedded(data: Arc<Vec<u8>>) -> Option<ImageKind> {
    let format = image::guess_format(&data).ok()?;
    raster::open(format, &data).ok()?;
    match format {
        ImageFormat::Jpeg => Some(ImageKind::JPEG(data)),
        ImageFormat::Png => Some(ImageKind::PNG(data)),
        ImageFormat::Gif => Some(ImageKind::GIF(data)),
        ImageFormat::WebP => Some(ImageKind::WEBP(data)),
        _ => None,
    }
}

/// Sets all text in the program's own font, so that a drawing looks the same everywhere.
struct OneFont;

impl usvg::FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0))
    }
}
