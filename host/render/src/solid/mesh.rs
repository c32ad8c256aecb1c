//! Solids to triangles. A sphere is a square that the shader ray-traces; blocks and cylinders
//! are meshes, with a fringe a pixel wide round their silhouettes to smooth them.

use super::{STEPS, Step, shadows};
use glam::{Vec2, Vec3, vec2, vec3};
use parlour_ui::{Body, Bounds, Figure, Finish, Lens, Space};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A view stops growing here, well short of any driver's largest buffer.
const MAX_VERTICES: usize = 1 << 19;

/// `solid.wgsl` says what spheres and shadows put in these fields instead.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Vertex {
    pub position: [f32; 4],
    pub from_eye: [f32; 3],
    pub normal: [f32; 3],
    /// The place in the wood, with x along the grain.
    pub local: [f32; 3],
    pub color: [u8; 4],
    /// Gloss, grain and glow.
    pub finish: [u8; 4],
    /// The normal at which a glossy surface glints.
    pub glint: [i8; 4],
}

pub(super) struct Mesh {
    pub lens: Lens,
    pub vertices: Vec<Vertex>,
    /// For each of the steps.
    pub indices: [Vec<u32>; STEPS.len()],
    /// The part of the screen that is drawn on.
    pub extent: Bounds,
}

impl Mesh {
    pub fn of(space: &Space) -> Self {
        let lens = space.lens;
        let mut mesh = Self { lens, vertices: Vec::new(), indices: Default::default(), extent: Bounds::default() };
        // Back to front, so that soft edges blend with what is behind them.
        let mut bodies: Vec<&Body> =
            space.bodies.iter().filter(|body| body.half.min_element() > 0.0 && body.color.alpha() > 0.0).collect();
        bodies.sort_by(|a, b| lens.depth(b.centre).total_cmp(&lens.depth(a.centre)));
        for body in &bodies {
            match body.figure {
                _ if mesh.vertices.len() > MAX_VERTICES => break,
                Figure::Sphere => mesh.sphere(body),
                Figure::Block(bevel) => mesh.prism(body, Some(bevel)),
                Figure::Cylinder => mesh.prism(body, None),
            }
        }
        shadows::ground(&mut mesh, &bodies);
        mesh.extent = mesh.measure();
        shadows::cast(&mut mesh, &bodies);
        mesh
    }

    fn measure(&self) -> Bounds {
        let viewport = self.lens.viewport;
        if self.vertices.iter().any(|vertex| vertex.position[3] <= self.lens.near) {
            return viewport;
        }
        Bounds::around(self.vertices.iter().map(|vertex| self.on_screen(vertex))).grow(1.0).round_out()
    }

    fn on_screen(&self, vertex: &Vertex) -> Vec2 {
        let [x, y, _, w] = vertex.position;
        self.lens.viewport.centre() + vec2(x, -y) / w * self.lens.viewport.size() / 2.0
    }

    /// A vertex at a point of the world. Depth is `near / distance`, so nearer is greater.
    pub fn vertex(&self, point: Vec3) -> Vertex {
        let (lens, from_eye) = (&self.lens, point - self.lens.eye);
        let across = vec2(from_eye.dot(lens.right), from_eye.dot(lens.up)) * 2.0 * lens.focal / lens.viewport.size();
        Vertex {
            position: [across.x, across.y, lens.near, from_eye.dot(lens.forward)],
            from_eye: from_eye.into(),
            ..Vertex::default()
        }
    }

    pub fn quad(&mut self, step: Step, corners: [Vertex; 4]) {
        let base = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.indices[step as usize].extend([0, 1, 2, 0, 2, 3].map(|index| base + index));
    }

    /// The glint keeps to the upper left from any angle, clear of an inscription in the middle.
    fn glint(&self, body: &Body) -> [i8; 4] {
        let sight = (body.centre - self.lens.eye).normalize_or_zero();
        let normal = (self.lens.up * 0.5 - self.lens.right * 0.42 - sight * 0.76).normalize_or_zero();
        normal.extend(0.0).to_array().map(|part| (part * 127.0) as i8)
    }

    fn sphere(&mut self, body: &Body) {
        let (offset, radius) = (body.centre - self.lens.eye, body.half.x);
        let (distance, depth) = (offset.length(), self.lens.depth(body.centre));
        if distance <= radius * 1.01 || depth <= self.lens.near {
            return;
        }
        let pixel = depth / self.lens.focal;
        // A square across the cone of sight that just holds the sphere.
        let half = radius * distance / (distance * distance - radius * radius).sqrt() + pixel;
        let right = offset.cross(self.lens.up).normalize_or_zero();
        let up = right.cross(offset / distance);
        let corners = Bounds::centred(Vec2::ZERO, Vec2::splat(2.0 * half)).corners().map(|corner| Vertex {
            normal: offset.into(),
            local: [radius, pixel, 0.0],
            color: body.color.to_bytes(),
            finish: finish(body),
            glint: self.glint(body),
            ..self.vertex(body.centre + right * corner.x + up * corner.y)
        });
        self.quad(Step::Spheres, corners);
    }

    /// A block with this bevel, or else a cylinder: an outline swept along a rounded profile.
    fn prism(&mut self, body: &Body, bevel: Option<f32>) {
        let (half, least) = (body.half, body.half.min_element());
        let pixel = self.lens.depth(body.centre).max(self.lens.near) / self.lens.focal;
        // Even a sharp edge is rounded by a pixel, which smooths the crease.
        let rounding = bevel.unwrap_or(half.x * 0.15).max(pixel).min(least);
        let steps = ((rounding / pixel).sqrt() as usize).clamp(1, 5);
        let quarter = |step: usize| step as f32 / steps as f32 * FRAC_PI_2;

        // Each point of the outline lies `rounding` from a pivot, in a direction.
        let outline: Vec<(Vec2, Vec2)> = if bevel.is_some() {
            let pivot = vec2(half.x, half.z) - rounding;
            let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)].into_iter().enumerate();
            let arc = |(corner, sign): (usize, Vec2)| {
                (0..=steps).map(move |step| (pivot * sign, Vec2::from_angle(corner as f32 * FRAC_PI_2 + quarter(step))))
            };
            corners.flat_map(arc).collect()
        } else {
            let sides = (((half.x / pixel).sqrt() * 5.0) as usize).clamp(8, 96);
            let directions = (0..sides).map(|side| Vec2::from_angle(side as f32 / sides as f32 * TAU));
            directions.map(|direction| (direction * (half.x - rounding), direction)).collect()
        };
        let eye = body.rotation.inverse() * (self.lens.eye - body.centre);
        let fine = rounding < 3.0 * pixel;
        // Each ring is a height and a slope. Seen from above, a fine lower edge needs no rounding.
        let open = fine && eye.y > half.y;
        let mut profile = vec![(-half.y, 0.0); usize::from(open)];
        profile.extend((0..=steps).rev().filter(|_| !open).map(|step| (rounding - half.y, -quarter(step))));
        profile.extend((0..=steps).map(|step| (half.y - rounding, quarter(step))));

        let base = self.vertices.len();
        let (color, finish, grain) = (body.color.to_bytes(), finish(body), Grain::of(body));
        // A glint on a fine edge would be a stray pixel.
        let glint = if fine { [0; 4] } else { self.glint(body) };
        let towards = eye.normalize_or_zero();
        for &(height, slope) in &profile {
            let (rise, spread) = slope.sin_cos();
            for (pivot, direction) in &outline {
                let normal = vec3(direction.x * spread, rise, direction.y * spread);
                let local = vec3(pivot.x, height, pivot.y) + normal * rounding;
                let vertex = self.vertex(body.centre + body.rotation * local);
                // So would the dark that a surface takes on as it turns out of sight.
                let normal = normal + towards * (0.4 - normal.dot(towards)).max(0.0);
                let (normal, local) = ((body.rotation * normal).into(), grain.place(local).into());
                self.vertices.push(Vertex { normal, local, color, finish, glint, ..vertex });
            }
        }

        let step = match body.finish {
            _ if body.color.alpha() < 1.0 => Step::Translucent,
            Finish::Wood => Step::Wood,
            Finish::Matte | Finish::Glossy => Step::Plain,
        };
        let (around, rings) = (outline.len(), profile.len());
        let at = |ring: usize, i: usize| (base + ring * around + i % around) as u32;
        let indices = &mut self.indices[step as usize];
        for ring in 0..rings - 1 {
            for i in 0..around {
                let (a, b, c, d) = (at(ring, i), at(ring + 1, i), at(ring + 1, i + 1), at(ring, i + 1));
                indices.extend([a, b, c, a, c, d]);
            }
        }
        for i in 1..around - 1 {
            if !open {
                indices.extend([at(0, 0), at(0, i), at(0, i + 1)]);
            }
            indices.extend([at(rings - 1, 0), at(rings - 1, i + 1), at(rings - 1, i)]);
        }
        self.fringe(base);
    }

    /// Fades out the silhouette of the convex solid whose vertices start at `base`.
    fn fringe(&mut self, base: usize) {
        let solid = &self.vertices[base..];
        if solid.iter().any(|vertex| vertex.position[3] <= self.lens.near) {
            return;
        }
        let hull = convex_hull(solid.iter().map(|vertex| self.on_screen(vertex)).zip(base..).collect());
        let (count, first) = (hull.len(), self.vertices.len() as u32);
        let edge = |i: usize| (hull[(i + 1) % count].0 - hull[i % count].0).normalize_or_zero();
        for (i, (_, index)) in hull.iter().enumerate() {
            let (before, after) = (edge(i + count - 1), edge(i));
            let outward = -(before + after).perp() / (1.0 + before.dot(after)).max(0.5);
            let mut inner = self.vertices[*index];
            // Two pixels nearer, so that the surface which the solid stands on does not hide it.
            inner.position[2] *= 1.0 + 2.0 / self.lens.focal;
            let mut outer = inner;
            let shift = outward * 2.0 / self.lens.viewport.size() * inner.position[3];
            outer.position[0] += shift.x;
            outer.position[1] -= shift.y;
            outer.color[3] = 0;
            self.vertices.extend([inner, outer]);
            let (here, next) = (first + 2 * i as u32, first + 2 * ((i + 1) % count) as u32);
            self.indices[Step::Fringes as usize].extend([here, here + 1, next + 1, here, next + 1, next]);
        }
    }
}

fn finish(body: &Body) -> [u8; 4] {
    let (gloss, grain) = match body.finish {
        Finish::Matte => (8, 0),
        Finish::Glossy => (255, 0),
        Finish::Wood => (45, 255),
    };
    [gloss, grain, (body.glow * 255.0) as u8, 0]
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
        Self { axes, scale: 1.0 / body.half[axes[0]], offset: vec3(seed * 9.0, 0.1 + seed * 0.2, 0.22) }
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
