//! Gathers triangles and text into few draw calls without changing what covers what.

use super::pipelines::{Shader, Vertex};
use glam::Vec2;
use parlour_ui::{Bounds, Item, Rgba};
use std::ops::Range;

/// The side, in pixels, of the squares in which overlap is tracked.
const TILE: f32 = 16.0;
/// A frame stops growing here, well short of any driver's largest buffer.
const MAX_VERTICES: usize = 1 << 20;
/// Each batch costs the driver time, and a layer of text costs memory too.
const MAX_BATCHES: usize = 4096;

/// A frame, ready for the device.
#[derive(Default)]
pub(crate) struct Plan<'a> {
    /// What to clear the target to, unless it keeps its pixels.
    pub clear: Option<Rgba>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch<'a>>,
}

/// One call to the device.
pub(crate) enum Batch<'a> {
    /// Those that follow are cut to this.
    Area(Bounds),
    Triangles {
        shader: Shader,
        texture: Option<&'a wgpu::BindGroup>,
        indices: Range<u32>,
    },
    Text(Vec<&'a Item>),
}

/// How a batch is drawn; text has no material of ours.
pub(super) type Material<'a> = (Shader, Option<&'a wgpu::BindGroup>);

struct Open<'a> {
    material: Option<Material<'a>>,
    indices: Vec<u32>,
    texts: Vec<&'a Item>,
}

/// A drawing joins an earlier batch of its kind unless something drawn since lies under it.
pub(super) struct Batcher<'a> {
    size: Vec2,
    columns: usize,
    /// For each tile, the last batch that draws in it.
    tiles: Vec<u16>,
    open: Vec<Open<'a>>,
    plan: Plan<'a>,
}

impl<'a> Batcher<'a> {
    pub fn new(size: Vec2) -> Self {
        let columns = (size.x / TILE) as usize + 1;
        let rows = (size.y / TILE) as usize + 1;
        Self {
            size,
            columns,
            tiles: vec![0; columns * rows],
            open: Vec::new(),
            plan: Plan::default(),
        }
    }

    /// Starts on another area of the target.
    pub fn begin(&mut self, area: Bounds) {
        self.close();
        self.plan.batches.push(Batch::Area(area));
    }

    /// Has the whole target start in this colour.
    pub fn clear(&mut self, color: Rgba) {
        self.plan.clear = Some(color);
    }

    pub fn is_full(&self) -> bool {
        self.plan.vertices.len() > MAX_VERTICES
            || self.plan.batches.len() + self.open.len() > MAX_BATCHES
    }

    pub fn text(&mut self, item: &'a Item, extent: Bounds) {
        let batch = self.place(None, extent);
        self.open[batch].texts.push(item);
    }

    /// Adds triangles, which `indices` makes of `vertices`, that stay inside `extent`.
    pub fn triangles(
        &mut self,
        material: Material<'a>,
        extent: Bounds,
        vertices: &[Vertex],
        indices: &[u32],
    ) {
        let batch = self.place(Some(material), extent);
        let base = self.plan.vertices.len() as u32;
        self.open[batch]
            .indices
            .extend(indices.iter().map(|index| base + index));
        let across = 2.0 / self.size.x;
        let down = 2.0 / self.size.y;
        self.plan
            .vertices
            .extend(vertices.iter().map(|vertex| Vertex {
                position: [
                    vertex.position[0] * across - 1.0,
                    1.0 - vertex.position[1] * down,
                ],
                ..*vertex
            }));
    }

    /// Adds a rectangle, with `vertex` giving the vertex for each corner.
    pub fn rectangle(
        &mut self,
        material: Material<'a>,
        area: Bounds,
        vertex: impl Fn(Vec2) -> Vertex,
    ) {
        if !area.is_empty() {
            self.triangles(
                material,
                area,
                &area.corners().map(vertex),
                &[0, 1, 2, 0, 2, 3],
            );
        }
    }

    fn place(&mut self, material: Option<Material<'a>>, extent: Bounds) -> usize {
        let tile = |at: Vec2| (at.clamp(Vec2::ZERO, self.size) / TILE).as_uvec2();
        let first = tile(extent.min);
        let last = tile(extent.max - 0.5).max(first);
        let columns = self.columns;
        let rows = (first.y as usize..=last.y as usize)
            .map(|row| row * columns + first.x as usize..=row * columns + last.x as usize);

        let under = rows
            .clone()
            .filter_map(|row| self.tiles[row].iter().max())
            .max()
            .map_or(0, |&batch| batch.into());
        let found = self
            .open
            .iter()
            .skip(under)
            .position(|open| open.material == material);
        let batch = found.map_or(self.open.len(), |offset| under + offset);
        if found.is_none() {
            self.open.push(Open {
                material,
                indices: Vec::new(),
                texts: Vec::new(),
            });
        }
        rows.for_each(|row| self.tiles[row].fill(batch as u16));
        batch
    }

    fn close(&mut self) {
        let plan = &mut self.plan;
        for open in self.open.drain(..) {
            let start = plan.indices.len() as u32;
            plan.indices.extend(open.indices);
            plan.batches.push(match open.material {
                None => Batch::Text(open.texts),
                Some((shader, texture)) => Batch::Triangles {
                    shader,
                    texture,
                    indices: start..plan.indices.len() as u32,
                },
            });
        }
        self.tiles.fill(0);
    }

    pub fn finish(mut self) -> Plan<'a> {
        self.close();
        self.plan
    }
}
