//! A view's triangles, by the step that draws them. A sphere is a square that the shader ray-traces.

use glam::{Vec2, Vec3, vec2};
use parlour_ui::{Body, Bounds, Finish, Lens};

/// The steps of drawing a view, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// Clears the part of the view that is drawn again.
    Erase,
    Wood,
    Plain,
    /// The fringes that lie on a board, and so are shaded with it.
    Seams,
    Shadows,
    Spheres,
    Fringes,
    Translucent,
}

pub(super) const STEPS: [Step; 8] = [
    Step::Erase,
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
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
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
}

impl Mesh {
    pub fn new(lens: Lens) -> Self {
        Self {
            lens,
            vertices: Vec::new(),
            indices: Default::default(),
        }
    }

    /// Whole pixels of the screen outside of which triangles with these corners draw nothing.
    pub fn measure(&self, vertices: &[Vertex]) -> Bounds {
        let is_behind = |vertex: &Vertex| vertex.position[3] <= self.lens.near;
        if vertices.is_empty() {
            Bounds::default()
        } else if vertices.iter().any(is_behind) {
            self.lens.viewport
        } else {
            let corners = vertices.iter().map(|vertex| self.on_screen(vertex));
            Bounds::around(corners).grow(1.0).round_out()
        }
    }

    /// Adds the triangles of another mesh, each after those of its step.
    pub fn append(&mut self, other: &Self) {
        let base = self.vertices.len() as u32;
        self.vertices.extend_from_slice(&other.vertices);
        for (own, more) in self.indices.iter_mut().zip(&other.indices) {
            own.extend(more.iter().map(|index| base + index));
        }
    }

    /// Has the whole view cleared before anything is drawn.
    pub fn erase(&mut self) {
        let corners = Bounds::centred(Vec2::ZERO, Vec2::splat(2.0)).corners();
        let vertex = |corner: Vec2| Vertex {
            position: [corner.x, corner.y, 0.5, 1.0],
            ..Vertex::default()
        };
        self.quad(Step::Erase, corners.map(vertex));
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
