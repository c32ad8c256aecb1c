//! A view's solids as triangles. Each solid's are kept for as long as it stays as it is, so a move
//! costs only the solids that it touches.

use super::mesh::{Mesh, Vertex};
use super::prism::{self, Seam};
use super::shadows;
use crate::align::{align, differing};
use parlour_ui::{Body, Bounds, Figure, Lens, Space};

/// A view stops growing here, well short of any driver's largest buffer.
const MAX_VERTICES: usize = 1 << 19;
/// Only so many of the largest blocks take shadows and have things set into them.
const MAX_BOARDS: usize = 48;

/// With the lens, all that a solid's triangles depend on.
#[derive(Clone, Copy, PartialEq)]
struct Placed {
    body: Body,
    seam: Option<Seam>,
}

struct Piece {
    placed: Placed,
    mesh: Mesh,
    extent: Bounds,
}

impl Piece {
    fn new(placed: Placed, lens: Lens) -> Self {
        let Placed { body, seam } = placed;
        let mut mesh = Mesh::new(lens);
        match body.figure {
            Figure::Sphere => mesh.sphere(&body),
            Figure::Block(bevel) => prism::add(&mut mesh, &body, Some(bevel), seam),
            Figure::Cylinder => prism::add(&mut mesh, &body, None, seam),
        }
        Self {
            placed,
            extent: mesh.measure(&mesh.vertices),
            mesh,
        }
    }
}

/// What one lens sees.
pub(super) struct Model {
    pub lens: Lens,
    /// Back to front, so that soft edges blend with what is behind them.
    pieces: Vec<Piece>,
    /// Four vertices for each.
    shadows: Mesh,
    /// The part of the screen that is drawn on.
    pub extent: Bounds,
}

impl Model {
    pub fn new(lens: Lens) -> Self {
        Self {
            lens,
            pieces: Vec::new(),
            shadows: Mesh::new(lens),
            extent: Bounds::default(),
        }
    }

    /// Takes the solids of `space`, and gives the part of the screen where that makes a difference.
    pub fn update(&mut self, space: &Space) -> Bounds {
        let lens = self.lens;
        let mut bodies: Vec<&Body> = space
            .bodies
            .iter()
            .filter(|body| body.half.min_element() > 0.0 && body.color.alpha() > 0.0)
            .collect();
        bodies.sort_by(|a, b| lens.depth(b.centre).total_cmp(&lens.depth(a.centre)));
        let boards = boards(&bodies);
        let place = |&body: &Body| Placed {
            body,
            seam: match body.figure {
                Figure::Sphere => None,
                _ => Seam::of(&body, &boards, lens.eye),
            },
        };
        let mut changed = self.replace_pieces(bodies.iter().copied().map(place).collect());

        let mut shadows = Mesh::new(lens);
        shadows::ground(&mut shadows, &bodies);
        // All other shadows fall on solids.
        let ground = shadows.measure(&shadows.vertices);
        let extents = self.pieces.iter().map(|piece| piece.extent);
        self.extent = around(extents.chain([ground]));
        shadows::cast(&mut shadows, &bodies, &boards);
        let (before, _) = self.shadows.vertices.as_chunks::<4>();
        let (after, _) = shadows.vertices.as_chunks();
        let moved = differing(before, after, <[Vertex; 4]>::eq).into_iter();
        changed.extend(moved.map(|corners| shadows.measure(corners)));
        self.shadows = shadows;
        around(changed)
    }

    /// Gives the extents of the pieces that have come or gone.
    fn replace_pieces(&mut self, wanted: Vec<Placed>) -> Vec<Bounds> {
        let places = align(&self.pieces, &wanted, |piece, placed| {
            piece.placed == *placed
        });
        let mut old: Vec<Option<Piece>> = self.pieces.drain(..).map(Some).collect();
        let mut changed = Vec::new();
        let mut vertices = 0;
        for (placed, place) in wanted.into_iter().zip(places) {
            if vertices > MAX_VERTICES {
                break;
            }
            let kept = place.and_then(|place| old[place].take());
            let piece = kept.unwrap_or_else(|| {
                let piece = Piece::new(placed, self.lens);
                changed.push(piece.extent);
                piece
            });
            vertices += piece.mesh.vertices.len();
            self.pieces.push(piece);
        }
        changed.extend(old.iter().flatten().map(|piece| piece.extent));
        changed
    }

    /// All the triangles that may reach into `area`.
    pub fn mesh(&self, area: Bounds) -> Mesh {
        let pieces = self
            .pieces
            .iter()
            .filter(|piece| piece.extent.overlaps(area));
        let parts = pieces.map(|piece| &piece.mesh).chain([&self.shadows]);
        let mut mesh = Mesh::new(self.lens);
        mesh.vertices
            .reserve(parts.clone().map(|part| part.vertices.len()).sum());
        parts.for_each(|part| mesh.append(part));
        mesh
    }
}

/// The smallest rectangle that holds all of those that are not empty.
fn around(areas: impl IntoIterator<Item = Bounds>) -> Bounds {
    let areas = areas.into_iter().filter(|area| !area.is_empty());
    areas.reduce(Bounds::union).unwrap_or_default()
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
