//! A view's triangles, by the step that draws them. A sphere is a square that the shader ray-traces.

use glam::{Vec2, Vec3, vec2};
use parlour_ui::{Body, Bounds, Finish, Lens};

/// The steps of drawing a view, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Wood,
    Plain,
    /// The fringes that lie on a board, and so are shaded with it.
    Seams,
    Shadows,
    Spheres,
    Fringes,
    Translucent,
}

pub(super) const STEPS: [Step; 7] = [
    Step::Wood,
    Step::Plain,
    Step::Seams,
    Step::Shadows,
    Step::Spheres,
    Step::Fringes,
    Step::Translucent,
];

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
    pub fn new(lens: Lens) -> Self {
        Self {
            lens,
            vertices: Vec::new(),
            indices: Default::default(),
            extent: Bounds::default(),
        }
    }

    pub fn measure(&self) -> Bounds {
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

    pub fn sphere(&mut self, body: &Body) {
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
