//! Contact shadows: a soft patch on each face of a block that a solid rests on or hovers near.

use super::mesh::{Mesh, Step, Vertex};
use glam::{Mat3, Vec2, Vec3, vec2};
use parlour_ui::{Body, Bounds, Figure};

/// Towards the lamp; `solid.wgsl` has the same.
const LIGHT: Vec3 = Vec3::new(-0.36, 0.8, 0.48);
const MAX_CASTERS: usize = 1024;

/// A board, which is a flat block at the bottom of everything, lies on an unseen table and shades it.
pub(super) fn ground(mesh: &mut Mesh, bodies: &[&Body]) {
    let footprint = |body: &Body| body.half.x * body.half.z;
    let Some(board) = bodies
        .iter()
        .max_by(|a, b| footprint(a).total_cmp(&footprint(b)))
    else {
        return;
    };
    let half = vec2(board.half.x, board.half.z);
    let softness = board.half.x.min(board.half.z) * 0.25;
    let floor = bodies
        .iter()
        .map(|body| body.centre.y - body.half.y)
        .fold(f32::MAX, f32::min);
    let is_flat =
        matches!(board.figure, Figure::Block(_)) && board.half.y < half.min_element() / 2.0;
    if !is_flat || board.centre.y - board.half.y > floor + softness || mesh.lens.eye.y <= floor {
        return;
    }
    let centre = board.centre.with_y(floor) - LIGHT.with_y(0.0) * board.half.y;
    let corners = Bounds::centred(Vec2::ZERO, half * 2.0)
        .grow(softness * 1.3)
        .corners()
        .map(|corner| Vertex {
            normal: (half + softness * 0.3).extend(softness).into(),
            local: corner.extend(softness).into(),
            color: [0, 0, 0, (board.color.alpha() * 110.0) as u8],
            ..mesh.vertex(centre + board.rotation * Vec3::new(corner.x, 0.0, corner.y))
        });
    mesh.quad(Step::Shadows, corners);
}

pub(super) fn cast(mesh: &mut Mesh, bodies: &[&Body], boards: &[&Body]) {
    for &block in boards {
        let Figure::Block(bevel) = block.figure else {
            continue;
        };
        let bevel = bevel.min(block.half.min_element());
        let back = block.rotation.inverse();
        let eye = back * (mesh.lens.eye - block.centre);
        let is_near = |caster: &&&Body| {
            let offset = (back * (caster.centre - block.centre)).abs();
            let reach = block.half + 4.0 * caster.half.max_element();
            !std::ptr::eq(**caster, block) && !offset.cmpgt(reach).any()
        };
        let casters: Vec<_> = bodies.iter().take(MAX_CASTERS).filter(is_near).collect();
        for axis in (0..3).filter(|&axis| eye[axis].abs() > block.half[axis]) {
            let face = Face {
                block,
                bevel,
                axis,
                side: eye[axis].signum(),
                light: back * LIGHT,
            };
            for caster in &casters {
                face.shade(mesh, caster);
            }
        }
    }
}

/// A face of a block that is turned to the eye. Vectors are in the block's axes.
struct Face<'a> {
    block: &'a Body,
    bevel: f32,
    axis: usize,
    side: f32,
    light: Vec3,
}

impl Face<'_> {
    fn flatten(&self, vector: Vec3) -> Vec2 {
        vec2(vector[(self.axis + 1) % 3], vector[(self.axis + 2) % 3])
    }

    fn shade(&self, mesh: &mut Mesh, caster: &Body) {
        let block = self.block;
        let axis = self.axis;
        let back = block.rotation.inverse();
        let centre = back * (caster.centre - block.centre);
        let half = match caster.figure {
            Figure::Sphere => caster.half,
            _ => Mat3::from_quat(back * caster.rotation).abs() * caster.half,
        };
        let height = centre[axis] * self.side - block.half[axis];
        let top = height + half[axis];
        let gap = (height - half[axis]).max(0.0);
        let mut footprint = self.flatten(half);
        let face = self.flatten(block.half);
        let girth = footprint.min_element();
        // An inlay casts nothing, and a solid beside a face is not over it.
        let beside = (self.flatten(centre).abs() - footprint * 0.9)
            .cmpgt(face)
            .any();
        if top < girth * 0.1 || gap > girth * 3.0 || beside || footprint.cmpgt(face).all() {
            return;
        }

        let lit = (self.light[axis] * self.side).max(0.0);
        let stature = (top - gap).min(girth * 2.0);
        let shift = -self.flatten(self.light) * (gap + stature * 0.5) * lit;
        let softness = stature * 0.3 + gap * 0.4;
        let strength = (0.3 + 0.35 * lit) * caster.color.alpha() * (1.0 - gap / (girth * 3.0));
        if caster.figure == Figure::Sphere {
            footprint *= 0.9;
        }
        let radius = match caster.figure {
            Figure::Block(bevel) => bevel.max(softness).min(girth),
            Figure::Sphere | Figure::Cylinder => footprint.min_element(),
        };

        let middle = self.flatten(centre) + shift;
        let flat = Bounds::centred(Vec2::ZERO, face * 2.0).grow(-self.bevel * 0.5);
        let patch = Bounds::centred(middle, footprint * 2.0)
            .grow(softness)
            .intersect(flat);
        if patch.is_empty() {
            return;
        }
        let corners = patch.corners().map(|corner| {
            let mut local = Vec3::ZERO;
            local[axis] = block.half[axis] * self.side;
            [local[(axis + 1) % 3], local[(axis + 2) % 3]] = corner.into();
            let mut vertex = Vertex {
                normal: footprint.extend(radius).into(),
                local: (corner - middle).extend(softness).into(),
                color: [0, 0, 0, (strength * 255.0) as u8],
                ..mesh.vertex(block.centre + block.rotation * local)
            };
            // Nearer in depth alone, so that it also falls on sockets and inlays in the face.
            let depth = vertex.position[3].max(mesh.lens.near);
            let lift = if caster.figure == Figure::Sphere {
                0.25
            } else {
                0.01
            };
            vertex.position[2] *= 1.0001 + stature * lift / depth;
            vertex
        });
        mesh.quad(Step::Shadows, corners);
    }
}
