//! Turns a frame's items into triangles, giving each pixel the cheapest shader that will do.

mod batch;
mod forms;
mod paths;
mod pipelines;

pub(crate) use batch::{Batch, Plan};
pub(crate) use pipelines::{Pipelines, Shader, Vertex};

use crate::damage;
use crate::images::{Images, Lookup};
use crate::solid::Spaces;
use batch::Batcher;
use forms::WORTH_CUTTING;
use parlour_ui::{Bounds, Brush, Clip, Draw, Form, Frame, Item};

/// How many of the largest opaque things are used to skip what lies behind them.
const OCCLUDERS: usize = 6;

/// What to draw so that these areas of the target show `frame`.
pub(crate) fn plan<'a>(
    frame: &'a Frame,
    areas: &[Bounds],
    images: &'a Images,
    spaces: &'a Spaces,
) -> Plan<'a> {
    let extents: Vec<Bounds> = frame.items.iter().map(Item::extent).collect();
    let mut out = Batcher::new(frame.size.as_vec2());
    for &area in areas {
        let items = frame.items.iter().zip(&extents);
        let visible: Vec<(&Item, Bounds)> = items
            .map(|(item, extent)| (item, extent.intersect(area)))
            .filter(|(_, extent)| !extent.is_empty())
            .collect();
        out.begin(area);
        fill(&mut out, frame, area, &visible, images, spaces);
    }
    out.finish()
}

/// Draws one area. `visible` has the items that reach into it, each with its part of it.
fn fill<'a>(
    out: &mut Batcher<'a>,
    frame: &Frame,
    area: Bounds,
    visible: &[(&'a Item, Bounds)],
    images: &'a Images,
    spaces: &'a Spaces,
) {
    let opaque: Vec<Bounds> = visible
        .iter()
        .map(|(item, _)| forms::opaque_part(item, images).intersect(area))
        .collect();
    let mut largest: Vec<usize> = (0..visible.len())
        .filter(|&i| opaque[i].area() > 4.0 * WORTH_CUTTING)
        .collect();
    largest.sort_by(|&a, &b| opaque[b].area().total_cmp(&opaque[a].area()));
    largest.truncate(OCCLUDERS);

    // Nothing under the last thing that covers the whole area can show.
    let floor = opaque.iter().rposition(|part| part.covers(area));
    let (backdrop, first) = match floor.map(|i| (i, &visible[i].0.draw)) {
        Some((
            i,
            Draw::Shape {
                paint: Brush::Solid(color),
                ..
            },
        )) => (Some(*color), i + 1),
        Some((i, _)) => (None, i),
        None => (Some(frame.backdrop), 0),
    };
    if area == damage::everything(frame) {
        out.clear(backdrop.unwrap_or(frame.backdrop));
    } else if let Some(color) = backdrop {
        let clip = Clip {
            bounds: area,
            radius: 0.0,
        };
        forms::shape(
            out,
            &[area],
            clip,
            Form::rounded(area, 0.0),
            Brush::Solid(color),
            Default::default(),
        );
    }

    let mut parts = Vec::new();
    for (index, &(item, extent)) in visible.iter().enumerate().skip(first) {
        parts.clear();
        parts.push(extent);
        // The next item is tried as well: that is what hides the middle of a shadow.
        let covers = largest
            .iter()
            .copied()
            .filter(|&later| later > index)
            .chain([index + 1]);
        for cover in covers.filter_map(|later| opaque.get(later)) {
            cut(&mut parts, *cover);
        }
        if parts.is_empty() || out.is_full() {
            continue;
        }
        let clip = item.clip;
        match &item.draw {
            Draw::Shape {
                form,
                paint,
                border,
            } => forms::shape(out, &parts, clip, *form, *paint, *border),
            Draw::Shadow { form, blur, color } => {
                forms::shadow(out, &parts, clip, *form, *blur, *color)
            }
            Draw::Image(image) if image.opacity <= 0.0 => {}
            Draw::Image(image) => match images.lookup(image) {
                Lookup::Ready(texture) => forms::image(out, &parts, clip, image, texture),
                Lookup::Loading => {}
                Lookup::Failed => forms::placeholder(out, &parts, clip, image),
            },
            Draw::Polygon { points, paint } => paths::polygon(out, extent, clip, points, *paint),
            Draw::Stroke(stroke) => paths::stroke(out, extent, clip, stroke),
            Draw::Text(_) => out.text(item, extent),
            Draw::Space(space) => {
                if let Some((texture, drawn)) = spaces.texture(space) {
                    parts
                        .iter_mut()
                        .for_each(|part| *part = part.intersect(drawn));
                    forms::layer(out, &parts, clip, space, texture);
                }
            }
        }
    }
}

/// Takes `cover` out of the parts, where that is worth the extra triangles.
fn cut(parts: &mut Vec<Bounds>, cover: Bounds) {
    for index in (0..parts.len()).rev() {
        let part = parts[index];
        if cover.covers(part) || part.intersect(cover).area() > WORTH_CUTTING {
            parts.swap_remove(index);
            parts.extend(part.without(cover));
        }
    }
}
