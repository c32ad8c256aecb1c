//! Blocks and cylinders: an outline swept along a rounded profile. A fringe a pixel wide smooths
//! the silhouette, and the seam where a solid is set into a board.

use super::mesh::{Mesh, Step, Vertex, finish};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use parlour_ui::{Body, Finish};
use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

/// Where a solid goes down into a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Seam {
    /// Above the solid's centre; above its top if the board covers it.
    height: f32,
    /// Whether all of the solid below it is inside the board.
    buried: bool,
}

impl Seam {
    pub fn of(body: &Body, boards: &[&Body], eye: Vec3) -> Option<Self> {
        let upright = |body: &Body| (body.rotation * Vec3::Y).y > 0.999;
        let lesser = |board: &Body| body.half.x * body.half.z < board.half.x * board.half.z;
        if !upright(body) {
            return None;
        }
        let seams = boards
            .iter()
            .filter(|board| lesser(board) && upright(board))
            .filter_map(|board| {
                let back = board.rotation.inverse();
                let offset = back * (body.centre - board.centre);
                let height = board.half.y - offset.y;
                let half = (Mat3::from_quat(back * body.rotation).abs() * body.half).xz();
                let from_above = eye.y > board.centre.y + board.half.y;
                let touches = (offset.xz().abs() - half).cmplt(board.half.xz()).all();

                let crosses =
                    height >= -body.half.y * 1.001 && offset.y + body.half.y >= -board.half.y;
                let buried = (offset.xz().abs() + half).cmple(board.half.xz()).all()
                    && (offset.y - body.half.y >= -board.half.y || from_above);
                (touches && crosses).then_some(Self { height, buried })
            });
        seams.max_by(|a, b| a.buried.cmp(&b.buried).then(a.height.total_cmp(&b.height)))
    }
}

/// The pivots and directions of the outline: each point lies `rounding` from a pivot.
fn outline(
    half: Vec3,
    is_block: bool,
    rounding: f32,
    steps: usize,
    pixel: f32,
) -> Vec<(Vec2, Vec2)> {
    if is_block {
        let corners = [
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
            vec2(-1.0, -1.0),
            vec2(1.0, -1.0),
        ]
        .into_iter()
        .enumerate();
        let arc = |(corner, sign): (usize, Vec2)| {
            let angles = (0..=steps)
                .map(move |step| (corner as f32 + step as f32 / steps as f32) * FRAC_PI_2);
            angles.map(move |angle| ((half.xz() - rounding) * sign, Vec2::from_angle(angle)))
        };
        corners.flat_map(arc).collect()
    } else {
        let sides = (((half.x / pixel).sqrt() * 5.0) as usize).clamp(8, 96);
        let directions = (0..sides).map(|side| Vec2::from_angle(side as f32 / sides as f32 * TAU));
        directions
            .map(|direction| (direction * (half.x - rounding), direction))
            .collect()
    }
}

/// Adds a block with this bevel, or else a cylinder.
pub(super) fn add(mesh: &mut Mesh, body: &Body, bevel: Option<f32>, seam: Option<Seam>) {
    let half = body.half;
    let pixel = mesh.lens.depth(body.centre).max(mesh.lens.near) / mesh.lens.focal;
    let eye = body.rotation.inverse() * (mesh.lens.eye - body.centre);
    let floor = seam.filter(|seam| seam.buried).map(|seam| seam.height);
    let tall = half.y - floor.unwrap_or(-half.y);
    if tall <= 0.0 {
        // Its fringe would show through a thin cover.
        return;
    }
    // Even a sharp edge is rounded by a pixel, which smooths the crease.
    let rounding = bevel
        .unwrap_or(half.x * 0.15)
        .max(pixel)
        .min(half.min_element())
        .min(tall);
    let steps = ((rounding / pixel).sqrt() as usize).clamp(1, 5);
    let fine = rounding < 3.0 * pixel;
    let outline = outline(half, bevel.is_some(), rounding, steps, pixel);

    // Each ring is the height of its pivot and a slope. An underside that cannot be seen is left open.
    let slopes = (0..=steps).map(|step| step as f32 / steps as f32 * FRAC_PI_2);
    let open = floor.or((fine && eye.y > half.y).then_some(-half.y));
    let mut profile: Vec<(f32, f32)> = match open {
        Some(height) => vec![(height, 0.0)],
        None => slopes
            .clone()
            .rev()
            .map(|slope| (rounding - half.y, -slope))
            .collect(),
    };
    let is_inlay = open.is_some() && tall < pixel / 2.0;
    if is_inlay {
        profile = vec![(half.y, 0.0)];
    } else {
        profile.extend(slopes.map(|slope| (half.y - rounding, slope)));
    }

    let grain = Grain::of(body);
    // On a fine edge a glint would be a stray pixel. So would the dark of a side that is only a
    // pixel tall, or that is turning out of sight.
    let glint = if fine { [0; 4] } else { mesh.glint(body) };
    let flatness = if eye.y > half.y {
        (1.0 - tall / pixel / 5.0).max(0.0)
    } else {
        0.0
    };
    let color = body.color.to_bytes();
    let finish = finish(body);
    let towards = eye.normalize_or_zero();
    let ring = |mesh: &mut Mesh, (height, slope): (f32, f32)| {
        let (rise, spread) = slope.sin_cos();
        for (pivot, direction) in &outline {
            let normal = vec3(direction.x * spread, rise, direction.y * spread);
            let local = vec3(pivot.x, height, pivot.y) + normal * rounding;
            let vertex = mesh.vertex(body.centre + body.rotation * local);
            let normal = if is_inlay {
                Vec3::Y
            } else {
                normal.lerp(Vec3::Y, flatness)
            };
            let normal = normal + towards * (0.4 - normal.dot(towards)).max(0.0);
            let normal = (body.rotation * normal).into();
            let local = grain.place(local).into();
            mesh.vertices.push(Vertex {
                normal,
                local,
                color,
                finish,
                glint,
                ..vertex
            });
        }
    };
    let base = mesh.vertices.len();
    profile.iter().for_each(|place| ring(mesh, *place));
    let end = mesh.vertices.len();

    let step = match body.finish {
        _ if body.color.alpha() < 1.0 => Step::Translucent,
        Finish::Wood => Step::Wood,
        Finish::Matte | Finish::Glossy => Step::Plain,
    };
    skin(
        &mut mesh.indices[step as usize],
        base,
        outline.len(),
        profile.len(),
        open.is_none(),
    );
    fringe(
        mesh,
        if tall < 3.0 * pixel {
            Step::Seams
        } else {
            Step::Fringes
        },
        base..end,
    );
    if let Some(seam) = seam.filter(|seam| !seam.buried && seam.height.abs() <= half.y - rounding) {
        let start = mesh.vertices.len();
        ring(mesh, (seam.height, 0.0));
        fringe(mesh, Step::Seams, start..start + outline.len());
    }
}

/// Joins rings of vertices, and closes the top and perhaps the bottom.
fn skin(indices: &mut Vec<u32>, base: usize, around: usize, rings: usize, bottom: bool) {
    let at = |ring: usize, i: usize| (base + ring * around + i % around) as u32;
    for ring in 0..rings - 1 {
        for i in 0..around {
            let a = at(ring, i);
            let b = at(ring + 1, i);
            let c = at(ring + 1, i + 1);
            let d = at(ring, i + 1);
            indices.extend([a, b, c, a, c, d]);
        }
    }
    for i in 1..around - 1 {
        if bottom {
            indices.extend([at(0, 0), at(0, i), at(0, i + 1)]);
        }
        indices.extend([at(rings - 1, 0), at(rings - 1, i + 1), at(rings - 1, i)]);
    }
}

/// Fades out the silhouette of some vertices that make a convex shape.
fn fringe(mesh: &mut Mesh, step: Step, vertices: Range<usize>) {
    let shape = &mesh.vertices[vertices.clone()];
    if shape
        .iter()
        .any(|vertex| vertex.position[3] <= mesh.lens.near)
    {
        return;
    }
    let hull = convex_hull(
        shape
            .iter()
            .map(|vertex| mesh.on_screen(vertex))
            .zip(vertices)
            .collect(),
    );
    let count = hull.len();
    let first = mesh.vertices.len() as u32;
    let edge = |i: usize| (hull[(i + 1) % count].0 - hull[i % count].0).normalize_or_zero();
    for (i, (_, index)) in hull.iter().enumerate() {
        let before = edge(i + count - 1);
        let after = edge(i);
        let outward = -(before + after).perp() / (1.0 + before.dot(after)).max(0.5);
        let mut inner = mesh.vertices[*index];
        // A few pixels nearer, so that the surface which the solid stands on does not hide it.
        inner.position[2] *= 1.0 + 0.5 / mesh.lens.focal;
        let mut outer = inner;
        let shift = outward * 2.0 / mesh.lens.viewport.size() * inner.position[3];
        outer.position[0] += shift.x;
        outer.position[1] -= shift.y;
        outer.position[2] *= 1.0 + 3.0 / mesh.lens.focal;
        outer.color[3] = 0;
        mesh.vertices.extend([inner, outer]);
        let here = first + 2 * i as u32;
        let next = first + 2 * ((i + 1) % count) as u32;
        mesh.indices[step as usize].extend([here, here + 1, next + 1, here, next + 1, next]);
    }
}

/// How a solid was cut from its tree.
struct Grain {
    axes: [usize; 3],
    scale: f32,
    offset: Vec3,
}

impl Grain {
    fn of(body: &Body) -> Self {
        let mut axes = [0, 1, 2];
        axes.sort_by(|&a, &b| body.half[b].total_cmp(&body.half[a]));
        // The size picks the place in the trunk, so that the grain stays put when the solid moves.
        let seed = (body.half.dot(vec3(3.1, 5.7, 1.3))).fract();
        Self {
            axes,
            scale: 1.0 / body.half[axes[0]],
            offset: vec3(seed * 9.0, 0.1 + seed * 0.2, 0.22),
        }
    }

    fn place(&self, local: Vec3) -> Vec3 {
        Vec3::from(self.axes.map(|axis| local[axis])) * self.scale + self.offset
    }
}

/// Andrew's monotone chain; the hull turns from x towards y.
fn convex_hull(mut points: Vec<(Vec2, usize)>) -> Vec<(Vec2, usize)> {
    points.sort_unstable_by(|(a, _), (b, _)| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<(Vec2, usize)> = Vec::new();
    for _half in 0..2 {
        let start = hull.len();
        for &(point, index) in &points {
            while let [.., (a, _), (b, _)] = hull[start..]
                && (b - a).perp_dot(point - b) <= 1e-3
            {
                hull.pop();
            }
            hull.push((point, index));
        }
        hull.pop();
        points.reverse();
    }
    hull
}
