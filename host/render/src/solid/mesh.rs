//! Solids to triangles. A sphere is a square that the shader ray-traces; blocks and cylinders
//! are meshes.

use super::{STEPS, Step, prism, shadows};
use glam::{Vec2, Vec3, vec2};
use parlour_ui::{Body, Bounds, Figure, Finish, Lens, Space};

/// A view stops growing here, well short of any driver's largest buffer.
const MAX_VERTICES: usize = 1 << 19;
/// Only so many of the largest blocks take shadows and have things set into them.
const MAX_BOARDS: usize = 48;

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
        let mut mesh = Self {
            lens,
            vertices: Vec::new(),
            indices: Default::default(),
            extent: Bounds::default(),
        };
        // Back to front, so that soft edges blend with what is behind them.
        let mut bodies: Vec<&Body> = space
            .bodies
            .iter()
            .filter(|body| body.half.min_element() > 0.0 && body.color.alpha() > 0.0)
            .collect();
        bodies.sort_by(|a, b| lens.depth(b.centre).total_cmp(&lens.depth(a.centre)));
        let boards = boards(&bodies);
        for body in &bodies {
            match body.figure {
                _ if mesh.vertices.len() > MAX_VERTICES => break,
                Figure::Sphere => mesh.sphere(body),
                Figure::Block(bevel) => prism::add(&mut mesh, body, Some(bevel), &boards),
                Figure::Cylinder => prism::add(&mut mesh, body, None, &boards),
            }
        }
        shadows::ground(&mut mesh, &bodies);
        mesh.extent = mesh.measure();
        shadows::cast(&mut mesh, &bodies, &boards);
        mesh
    }

    fn measure(&self) -> Bounds {
        let viewport = self.lens.viewport;
        if self
            .vertices
            .iter()
            .any(|vertex| vertex.position[3] <= self.lens.near)
        {
            return viewport;
        }
        Bounds::around(self.vertices.iter().map(|vertex| self.on_screen(vertex)))
            .grow(1.0)
            .round_out()
    }

    pub fn on_screen(&self, vertex: &Vertex) -> Vec2 {
        let [x, y, _, w] = vertex.position;
        self.lens.viewport.centre() + vec2(x, -y) / w * self.lens.viewport.size() / 2.0
    }

    /// A vertex at a point of the world. Depth is `near / distance`, so nearer is greater.
    pub fn vertex(&self, point: Vec3) -> Vertex {
        let lens = &self.lens;
        let from_eye = point - self.lens.eye;
        let across = vec2(from_eye.dot(lens.right), from_eye.dot(lens.up)) * 2.0 * lens.focal
            / lens.viewport.size();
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
    pub fn glint(&self, body: &Body) -> [i8; 4] {
        let sight = (body.centre - self.lens.eye).normalize_or_zero();
        let normal =
            (self.lens.up * 0.5 - self.lens.right * 0.42 - sight * 0.76).normalize_or_zero();
        normal
            .extend(0.0)
            .to_array()
            .map(|part| (part * 127.0) as i8)
    }

    fn sphere(&mut self, body: &Body) {
        let offset = body.centre - self.lens.eye;
        let radius = body.half.x;
        let distance = offset.length();
        let depth = self.lens.depth(body.centre);
        if distance <= radius * 1.01 || depth <= self.lens.near {
            return;
        }
        let pixel = depth / self.lens.focal;
        // A square across the cone of sight that just holds the sphere.
        let half = radius * distance / (distance * distance - radius * radius).sqrt() + pixel;
        let right = offset.cross(self.lens.up).normalize_or_zero();
        let up = right.cross(offset / distance);
        let corners = Bounds::centred(Vec2::ZERO, Vec2::splat(2.0 * half))
            .corners()
            .map(|corner| Vertex {
                normal: offset.into(),
                local: [radius, pixel, 0.0],
                color: body.color.to_bytes(),
                finish: finish(body),
                glint: self.glint(body),
                ..self.vertex(body.centre + right * corner.x + up * corner.y)
            });
        self.quad(Step::Spheres, corners);
    }
}

pub(super) fn finish(body: &Body) -> [u8; 4] {
    let (gloss, grain) = match body.finish {
        Finish::Matte => (8, 0),
        Finish::Glossy => (255, 0),
        Finish::Wood => (45, 255),
    };
    [gloss, grain, (body.glow * 255.0) as u8, 0]
}

/// The opaque blocks, largest first.
fn boards<'a>(bodies: &[&'a Body]) -> Vec<&'a Body> {
    let is_board =
        |body: &&Body| matches!(body.figure, Figure::Block(_)) && body.color.alpha() >= 1.0;
    let mut boards: Vec<&Body> = bodies.iter().copied().filter(is_board).collect();
    boards.sort_by(|a, b| b.half.length_squared().total_cmp(&a.half.length_squared()));
    boards.truncate(MAX_BOARDS);
    boards
}
