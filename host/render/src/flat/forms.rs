//! Rounded rectangles, ellipses, shadows and pictures. Only their edges need a distance worked
//! out, so a large one is cut into a plain middle and a rim.

use super::batch::{Batcher, Material};
use super::paths;
use super::pipelines::{Shader, Vertex};
use crate::images::{Images, Lookup, Texture};
use glam::{Vec2, vec2};
use parlour_ui::{Bounds, Brush, Clip, Corners, Draw, Form, ImageDraw, Item, Rgba, Space};

/// Below this many pixels, cutting a rectangle up costs more than it saves.
pub(super) const WORTH_CUTTING: f32 = 48.0 * 48.0;
/// The share of a corner's radius by which a rectangle must shrink to fit inside the arc.
const CORNER_INSET: f32 = 1.0 - std::f32::consts::FRAC_1_SQRT_2;

/// Whole pixels that are inside both the clip and the form, and `margin` clear of its edge.
fn middle(form: Form, margin: f32, clip: Clip) -> Bounds {
    if form.angle != 0.0 {
        return Bounds::default();
    }
    let inside = |form: Form| {
        let half = form.bounds.size() / 2.0;
        let inset = match form.corners {
            Corners::Radius(radius) => Vec2::splat(radius.min(half.min_element()).max(0.0)),
            Corners::Ellipse => half,
        } * CORNER_INSET;
        let inset = if inset == Vec2::ZERO {
            inset
        } else {
            inset + 0.5
        };
        Bounds {
            min: form.bounds.min + inset,
            max: form.bounds.max - inset,
        }
        .round_in()
    };
    inside(form.grow(-margin)).intersect(inside(Form::rounded(clip.bounds, clip.radius)))
}

/// Whole pixels through which nothing behind the item shows.
pub(super) fn opaque_part(item: &Item, images: &Images) -> Bounds {
    match &item.draw {
        Draw::Shape {
            form,
            paint,
            border,
        } if paint.colors().iter().all(|color| color.alpha() >= 1.0) => {
            middle(*form, border.0, item.clip)
        }
        Draw::Image(image) if image.opacity >= 1.0 => match images.lookup(image) {
            Lookup::Ready(texture) if texture.opaque => {
                middle(fit(image, texture.size).0, 0.0, item.clip)
            }
            _ => Bounds::default(),
        },
        _ => Bounds::default(),
    }
}

/// The vertex of a form at any point of the screen.
fn corner(template: Vertex, form: Form, width: f32, paint: Brush) -> impl Fn(Vec2) -> Vertex {
    let centre = form.bounds.centre();
    let half = form.bounds.size() / 2.0;
    let radius = match form.corners {
        Corners::Radius(radius) => radius.min(half.min_element()).max(0.0),
        Corners::Ellipse => -1.0,
    };
    let back = Vec2::from_angle(-form.angle);
    move |point| Vertex {
        local: back.rotate(point - centre).into(),
        form: [half.x, half.y, radius, width],
        ..template.at(point, paint)
    }
}

/// Draws the parts with `inside` where they lie in `middle`, and with `rim` elsewhere.
fn split<'a>(
    out: &mut Batcher<'a>,
    parts: &[Bounds],
    middle: Bounds,
    (inside, rim): (Option<Material<'a>>, Material<'a>),
    vertex: impl Fn(Vec2) -> Vertex,
) {
    for &part in parts {
        let plain = part.intersect(middle);
        if plain.area() < WORTH_CUTTING {
            out.rectangle(rim, part, &vertex);
            continue;
        }
        if let Some(inside) = inside {
            out.rectangle(inside, plain, &vertex);
        }
        part.without(plain)
            .for_each(|strip| out.rectangle(rim, strip, &vertex));
    }
}

pub(super) fn shape(
    out: &mut Batcher,
    parts: &[Bounds],
    clip: Clip,
    form: Form,
    paint: Brush,
    border: (f32, Rgba),
) {
    let inside = match paint {
        _ if paint.is_clear() => None,
        Brush::Solid(color) if color.alpha() >= 1.0 => Some((Shader::Opaque, None)),
        Brush::Solid(_) => Some((Shader::Tint, None)),
        _ => Some((Shader::Gradient, None)),
    };
    let vertex = corner(
        Vertex::template(clip, paint, border.1),
        form,
        border.0,
        paint,
    );
    split(
        out,
        parts,
        middle(form, border.0, clip),
        (inside, (Shader::Shape, None)),
        vertex,
    );
}

pub(super) fn shadow(
    out: &mut Batcher,
    parts: &[Bounds],
    clip: Clip,
    form: Form,
    blur: f32,
    color: Rgba,
) {
    let paint = Brush::Solid(color);
    let blur = blur.max(0.5);
    // Blurring rounds a corner off; without this the inside would show creases.
    let corners = match form.corners {
        Corners::Radius(radius) => Corners::Radius(radius.hypot(blur * 0.7)),
        Corners::Ellipse => Corners::Ellipse,
    };
    let form = Form { corners, ..form };
    let vertex = corner(
        Vertex::template(clip, paint, Rgba::CLEAR),
        form,
        blur,
        paint,
    );
    split(
        out,
        parts,
        middle(form, blur, clip),
        (Some((Shader::Tint, None)), (Shader::Shadow, None)),
        vertex,
    );
}

/// The outline that a picture of this size takes, and the part of it that shows there.
fn fit(image: &ImageDraw, size: Vec2) -> (Form, Bounds) {
    let room = image.form.bounds.size();
    let shown = image.crop.size() * size;
    let scales = room / shown;
    // A texture's sides are whole numbers, so a pixel's difference in shape is no difference.
    if (shown * scales.min_element()).abs_diff_eq(room, 1.0) {
        (image.form, image.crop)
    } else if image.cover {
        (
            image.form,
            Bounds::centred(image.crop.centre(), room / scales.max_element() / size),
        )
    } else {
        let bounds = Bounds::centred(image.form.bounds.centre(), shown * scales.min_element());
        (
            Form {
                bounds,
                ..image.form
            },
            image.crop,
        )
    }
}

pub(super) fn image<'a>(
    out: &mut Batcher<'a>,
    parts: &[Bounds],
    clip: Clip,
    image: &ImageDraw,
    texture: &'a Texture,
) {
    let (form, crop) = fit(image, texture.size);
    textured(
        out,
        parts,
        clip,
        form,
        crop,
        image.opacity,
        &texture.binding,
    );
}

/// Lays the picture of a 3D view over its viewport.
pub(super) fn layer<'a>(
    out: &mut Batcher<'a>,
    parts: &[Bounds],
    clip: Clip,
    space: &Space,
    texture: &'a wgpu::BindGroup,
) {
    textured(
        out,
        parts,
        clip,
        Form::rounded(space.lens.viewport, 0.0),
        Bounds::UNIT,
        space.opacity,
        texture,
    );
}

fn textured<'a>(
    out: &mut Batcher<'a>,
    parts: &[Bounds],
    clip: Clip,
    form: Form,
    crop: Bounds,
    opacity: f32,
    texture: &'a wgpu::BindGroup,
) {
    let paint = Brush::Solid(Rgba::WHITE.fade(opacity));
    let corner = corner(Vertex::template(clip, paint, Rgba::CLEAR), form, 0.0, paint);
    let vertex = |point| {
        let vertex = corner(point);
        let source = crop.centre() + Vec2::from(vertex.local) / form.bounds.size() * crop.size();
        Vertex {
            source: source.into(),
            ..vertex
        }
    };
    let materials = (
        Some((Shader::Picture, Some(texture))),
        (Shader::PictureEdge, Some(texture)),
    );
    split(out, parts, middle(form, 0.0, clip), materials, vertex);
}

/// A grey pane with a sun and hills, for a picture that cannot be shown.
pub(super) fn placeholder(out: &mut Batcher, parts: &[Bounds], clip: Clip, image: &ImageDraw) {
    let grey = |alpha: f32| Brush::Solid(Rgba([0.5, 0.47, 0.44, alpha * image.opacity]));
    shape(out, parts, clip, image.form, grey(0.2), Default::default());

    let centre = image.form.bounds.centre();
    let unit = image.form.bounds.size().min_element().min(160.0) / 16.0;
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * unit;
    let sun = Form::rounded(
        Bounds::centred(at((2.5, -2.5)), Vec2::splat(2.0 * unit)),
        unit,
    );
    shape(out, parts, clip, sun, grey(0.7), Default::default());
    let hills = [
        (-4.5, 3.0),
        (-1.5, -2.0),
        (0.8, 1.4),
        (2.2, 0.0),
        (4.5, 3.0),
    ]
    .map(at);
    paths::polygon(
        out,
        image.form.bounds.intersect(clip.bounds),
        clip,
        &hills,
        grey(0.7),
    );
}
