//! A view's solids to triangles, in the order in which they must be drawn.

use super::mesh::Mesh;
use super::{prism, shadows};
use parlour_ui::{Body, Figure, Space};

/// A view stops growing here, well short of any driver's largest buffer.
const MAX_VERTICES: usize = 1 << 19;
/// Only so many of the largest blocks take shadows and have things set into them.
const MAX_BOARDS: usize = 48;

pub(super) fn mesh(space: &Space) -> Mesh {
    let lens = space.lens;
    let mut mesh = Mesh::new(lens);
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

/// The opaque blocks, largest first.
fn boards<'a>(bodies: &[&'a Body]) -> Vec<&'a Body> {
    let is_board =
        |body: &&Body| matches!(body.figure, Figure::Block(_)) && body.color.alpha() >= 1.0;
    let mut boards: Vec<&Body> = bodies.iter().copied().filter(is_board).collect();
    boards.sort_by(|a, b| b.half.length_squared().total_cmp(&a.half.length_squared()));
    boards.truncate(MAX_BOARDS);
    boards
}
