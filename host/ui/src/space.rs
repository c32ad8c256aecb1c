//! A 3D view as the renderer gets it, and the geometry of looking and pointing into it.

use crate::{Bounds, Rgba};
use glam::{Mat3, Quat, Vec2, Vec3, vec2};

/// Solids seen through a lens.
#[derive(Clone, Debug, PartialEq)]
pub struct Space {
    /// Where they are seen from.
    pub lens: Lens,
    /// The solids, in any order.
    pub bodies: Vec<Body>,
    /// Of the view as a whole.
    pub opacity: f32,
}

/// A perspective camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The part of the screen that it fills.
    pub viewport: Bounds,
    /// Its position.
    pub eye: Vec3,
    /// The screen's right, in the world.
    pub right: Vec3,
    /// The screen's up.
    pub up: Vec3,
    /// The direction of view.
    pub forward: Vec3,
    /// How long a unit looks from a unit away, in the viewport's measure.
    pub focal: f32,
    /// Nothing nearer than this is seen.
    pub near: f32,
}

/// One solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Its form.
    pub figure: Figure,
    /// Its middle.
    pub centre: Vec3,
    /// Half its size along its own axes.
    pub half: Vec3,
    /// How it is turned.
    pub rotation: Quat,
    /// Its colour.
    pub color: Rgba,
    /// What it is made of.
    pub finish: Finish,
    /// How much it shines by itself, from 0 to 1.
    pub glow: f32,
}

/// The forms of solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A ball.
    Sphere,
    /// A box whose edges are rounded with this radius.
    Block(f32),
    /// A cylinder about its y axis.
    Cylinder,
}

/// How a surface takes light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    /// Dull.
    Matte,
    /// Like glass or lacquer.
    Glossy,
    /// With a grain along its longest side.
    Wood,
}

impl Lens {
    /// Looks at `target` from `distance` away. At zero `yaw` and `pitch` (radians) it looks
    /// along -z; `field` is the angle that the viewport's height spans.
    pub fn orbit(
        viewport: Bounds,
        target: Vec3,
        yaw: f32,
        pitch: f32,
        distance: f32,
        field: f32,
    ) -> Self {
        let turn = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch);
        Self {
            viewport,
            eye: target + turn * Vec3::Z * distance,
            right: turn * Vec3::X,
            up: turn * Vec3::Y,
            forward: turn * Vec3::NEG_Z,
            focal: viewport.size().y / 2.0 / (field / 2.0).tan(),
            near: distance / 100.0,
        }
    }

    /// How far in front of the eye a point is.
    pub fn depth(&self, point: Vec3) -> f32 {
        (point - self.eye).dot(self.forward)
    }

    /// Where a point appears, if it is in front.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let offset = point - self.eye;
        let depth = self.depth(point);
        let across = vec2(offset.dot(self.right), -offset.dot(self.up));
        (depth > self.near).then(|| self.viewport.centre() + across * self.focal / depth)
    }

    /// The unit direction from the eye through a point of the screen.
    pub fn ray(&self, point: Vec2) -> Vec3 {
        let across = (point - self.viewport.centre()) / self.focal;
        (self.forward + self.right * across.x - self.up * across.y).normalize_or_zero()
    }
}

impl Body {
    /// How far along a unit ray the solid is first met.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let back = self.rotation.inverse();
        let from = back * (origin - self.centre);
        let along = back * direction;
        let slab = |axis: usize| {
            let a = -self.half[axis] - from[axis];
            let b = self.half[axis] - from[axis];
            let a = a / along[axis];
            let b = b / along[axis];
            (a.min(b), a.max(b))
        };
        let round = |from: Vec3, along: Vec3| {
            let a = along.length_squared().max(1e-12);
            let b = from.dot(along);
            let square = b * b - a * (from.length_squared() - self.half.x * self.half.x);
            (square >= 0.0).then(|| ((-b - square.sqrt()) / a, (-b + square.sqrt()) / a))
        };
        let both = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0), a.1.min(b.1));
        let (enter, leave) = match self.figure {
            Figure::Sphere => round(from, along)?,
            Figure::Block(_) => both(both(slab(0), slab(1)), slab(2)),
            Figure::Cylinder => both(round(from.with_y(0.0), along.with_y(0.0))?, slab(1)),
        };
        (enter <= leave && enter > 0.0).then_some(enter)
    }

    /// The rectangle that it takes on screen; empty when it is behind the eye.
    pub fn extent(&self, lens: &Lens) -> Bounds {
        if self.figure == Figure::Sphere {
            let size = Vec2::splat(2.0 * self.half.x * lens.focal / lens.depth(self.centre));
            return lens
                .project(self.centre)
                .map(|at| Bounds::centred(at, size))
                .unwrap_or_default();
        }
        let axes = Mat3::from_quat(self.rotation) * Mat3::from_diagonal(self.half);
        Bounds::around((0..8).filter_map(|corner| {
            let sign = |bit: u8| if corner & bit == 0 { -1.0 } else { 1.0 };
            lens.project(self.centre + axes * Vec3::new(sign(1), sign(2), sign(4)))
        }))
    }
}
