//! Polygons, smoothed by a fringe one pixel wide, and strokes, drawn as capsules.

use super::batch::Batcher;
use super::pipelines::{Shader, Vertex};
use glam::{Vec2, vec2};
use lyon_tessellation::geometry_builder::{BuffersBuilder, Positions, VertexBuffers};
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{FillOptions, FillTessellator, math};
use parlour_ui::{Bounds, Brush, Clip, Rgba, Stroke};

/// Tessellating is quadratic in crossings, so a concave outline is thinned to this many corners.
const MAX_CONCAVE_CORNERS: usize = 1024;

/// The points without those that repeat the one before, which have no direction.
fn distinct(points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let same = |a: Vec2, b: Vec2| a.distance_squared(b) < 1e-4;
    let mut points = points.to_vec();
    points.dedup_by(|a, b| same(*a, *b));
    if closed && points.len() > 1 && same(points[0], points[points.len() - 1]) {
        points.pop();
    }
    points
}

/// 1 if the inside of the outline is on the side that `perp` turns its edges to, and otherwise -1.
fn winding(points: &[Vec2]) -> f32 {
    points
        .windows(2)
        .map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0]))
        .sum::<f32>()
        .signum()
}

pub(super) fn polygon(
    out: &mut Batcher,
    extent: Bounds,
    clip: Clip,
    points: &[Vec2],
    paint: Brush,
) {
    let points = distinct(points, true);
    let count = points.len();
    if count < 3 {
        return;
    }
    let edge = |i: usize| (points[(i + 1) % count] - points[i % count]).normalize_or_zero();
    let winding = winding(&points);

    let template = Vertex::template(clip, paint, Rgba::CLEAR);
    let vertex = |point: Vec2, coverage: f32| Vertex {
        local: [coverage, 0.0],
        ..template.at(point, paint)
    };
    let mut vertices = Vec::with_capacity(count * 2);
    let mut indices = Vec::with_capacity(count * 9);
    let mut convex = true;
    let mut reversals = 0;
    for (i, &point) in points.iter().enumerate() {
        let before = edge(i + count - 1);
        let after = edge(i);
        convex &= before.perp_dot(after) * winding > -1e-4;
        reversals += usize::from((before.x < 0.0) != (after.x < 0.0));
        let mitre = (before + after).perp() * winding / (1.0 + before.dot(after)).max(0.25);
        vertices.extend([
            vertex(point + mitre / 2.0, 1.0),
            vertex(point - mitre / 2.0, 0.0),
        ]);
        let here = 2 * i as u32;
        let next = 2 * ((i + 1) % count) as u32;
        indices.extend([here, here + 1, next + 1, here, next + 1, next]);
    }

    // A star turns one way too, but more than once round.
    if convex && reversals <= 2 {
        indices.extend((1..count as u32 - 1).flat_map(|i| [0, 2 * i, 2 * i + 2]));
    } else {
        let inner = vertices
            .iter()
            .step_by(2 * count.div_ceil(MAX_CONCAVE_CORNERS));
        let inner: Vec<math::Point> = inner.map(|vertex| vertex.position.into()).collect();
        let mut mesh = VertexBuffers::<math::Point, u32>::new();
        let filled = FillTessellator::new().tessellate_polygon(
            Polygon {
                points: &inner,
                closed: true,
            },
            &FillOptions::non_zero(),
            &mut BuffersBuilder::new(&mut mesh, Positions),
        );
        if filled.is_err() {
            return;
        }
        let base = vertices.len() as u32;
        vertices.extend(
            mesh.vertices
                .iter()
                .map(|point| vertex(vec2(point.x, point.y), 1.0)),
        );
        indices.extend(mesh.indices.iter().map(|index| base + index));
    }
    out.triangles((Shader::Polygon, None), extent, &vertices, &indices);
}

pub(super) fn stroke(out: &mut Batcher, extent: Bounds, clip: Clip, stroke: &Stroke) {
    let Stroke {
        closed,
        width,
        blur,
        color,
        ..
    } = *stroke;
    let points = distinct(&stroke.points, closed);
    let count = points.len();
    if count == 0 {
        return;
    }
    let closed = closed && count > 2;
    let segments = if closed { count } else { (count - 1).max(1) };
    let direction = |i: usize| (points[(i + 1) % count] - points[i % count]).normalize_or(Vec2::X);

    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    let color = color.fade((width + blur).min(1.0));
    let radius = width.max(1.0) / 2.0;
    let inside = if closed && blur > 0.0 {
        winding(&points)
    } else {
        0.0
    };
    let template = Vertex::template(clip, Brush::Solid(color), Rgba::CLEAR);
    // Where two segments meet, each keeps to its side of the bisector. An opaque line is better
    // off overlapping at a sharp turn, where a short neighbour might not cover its side.
    let least_alignment = if color.alpha() >= 1.0 { 0.8 } else { -0.9 };
    let bisector = |a: Vec2, b: Vec2| (a.dot(b) > least_alignment).then_some(a + b);

    let mut vertices = Vec::new();
    let mut indices = Vec::new();
    for i in 0..segments {
        let start = points[i];
        let end = points[(i + 1) % count];
        let along = direction(i);
        let reach = radius + blur + 1.0;
        if !Bounds::around([start, end]).grow(reach).overlaps(extent) {
            continue;
        }
        let entry = bisector(direction(i + count - 1), along).filter(|_| closed || i > 0);
        let exit = bisector(along, direction(i + 1)).filter(|_| closed || i + 1 < segments);
        let half = start.distance(end) / 2.0;
        let base = vertices.len() as u32;
        vertices.extend(
            Bounds::centred(Vec2::ZERO, vec2(half + reach, reach) * 2.0)
                .corners()
                .map(|local| {
                    let point = start.midpoint(end) + along.rotate(local);
                    // The nudge keeps a bisector off the centres of pixels, where rounding would decide.
                    let after_entry =
                        entry.map_or(1.0, |normal| (point - start).dot(normal) + 0.013);
                    let before_exit = exit.map_or(1.0, |normal| (end - point).dot(normal) - 0.013);
                    Vertex {
                        position: point.into(),
                        local: local.into(),
                        source: [after_entry, before_exit],
                        form: [half, radius, blur, inside],
                        ..template
                    }
                }),
        );
        indices.extend([0, 1, 2, 0, 2, 3].map(|index| base + index));
    }
    if !indices.is_empty() {
        out.triangles((Shader::Stroke, None), extent, &vertices, &indices);
    }
}
