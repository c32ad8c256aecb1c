//! The lit 3D view. `x` is to the right, `y` up and `z` towards a camera with no yaw.

use super::data::Kind;
use super::{Color, Node};
use crate::Text;
use serde::{Deserialize, Serialize};

/// A camera that orbits a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Camera {
    /// The point looked at.
    pub target: [f32; 3],
    /// How far the camera is from it.
    pub distance: f32,
    /// Degrees around the vertical axis; positive moves the camera to the right.
    pub yaw: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
    /// Degrees seen along the shorter side of the view.
    pub field_of_view: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::orbit([0.0; 3], 10.0, 0.0, 30.0)
    }
}

impl Camera {
    /// Looks at `target` from `distance`, with a field of view of 35 degrees.
    pub fn orbit(target: [f32; 3], distance: f32, yaw: f32, pitch: f32) -> Self {
        Self {
            target,
            distance,
            yaw,
            pitch,
            field_of_view: 35.0,
        }
    }
}

/// What a solid seems to be made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Material {
    /// Sharp highlights and a sheen.
    Glossy,
    /// A grain in the solid's colour.
    Wood,
    /// No highlight.
    #[default]
    #[serde(other)]
    Matte,
}

/// The outline of a solid within its box.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Sphere,
    /// Upright.
    Cylinder,
    /// `look.radius` rounds its edges.
    #[default]
    #[serde(other)]
    Block,
}

/// A body in a [3D view](Node::space).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Solid {
    #[doc(hidden)]
    pub form: Form,
    #[doc(hidden)]
    pub center: [f32; 3],
    /// The full extent along each axis.
    #[doc(hidden)]
    pub size: [f32; 3],
    #[doc(hidden)]
    pub material: Material,
}

impl Solid {
    /// A ball.
    pub fn sphere(center: [f32; 3], radius: f32) -> Self {
        Self {
            form: Form::Sphere,
            center,
            size: [2.0 * radius; 3],
            ..Self::default()
        }
    }

    /// A box of `size` along each axis. [`Node::radius`] rounds its edges.
    pub fn block(center: [f32; 3], size: [f32; 3]) -> Self {
        Self {
            form: Form::Block,
            center,
            size,
            ..Self::default()
        }
    }

    /// An upright cylinder.
    pub fn cylinder(center: [f32; 3], radius: f32, height: f32) -> Self {
        Self {
            form: Form::Cylinder,
            center,
            size: [2.0 * radius, height, 2.0 * radius],
            ..Self::default()
        }
    }

    /// Sets the material.
    pub fn material(self, material: Material) -> Self {
        Self { material, ..self }
    }
}

impl Node {
    /// A depth-tested, lit view of its [solid](Self::solid) children, over its own fill.
    /// Give it an id, and the camera glides.
    pub fn space(camera: Camera) -> Self {
        Self::of(Kind::Space { camera })
    }

    /// A body in a 3D view. It takes ids, labels, presses and motion like any node.
    pub fn solid(solid: Solid, color: Color) -> Self {
        Self::of(Kind::Solid { solid }).fill(color)
    }

    /// Writes on a solid, facing the camera, hidden when the solid is. An exact
    /// [`text_size`](Self::text_size) is in the view's units; otherwise it suits the solid.
    pub fn inscription(self, text: impl Into<Text>) -> Self {
        self.with(|props| props.text = Some(text.into()))
    }
}
