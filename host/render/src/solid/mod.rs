//! 3D views. Each is drawn into a texture of its own, where only what has changed is drawn again.

mod mesh;
mod model;
mod prism;
mod shadows;

use crate::Gpu;
use crate::flat::Pipelines;
use crate::gpu::{FORMAT, Recipe, Stream};
use glam::UVec2;
use mesh::{STEPS, Step, Vertex};
use model::Model;
use parlour_ui::{Bounds, Draw, Frame, Lens, Space};
use std::cell::OnceCell;
use std::sync::Arc;
use wgpu::TextureUsages;

const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// Views beyond this many in one frame are left blank.
const MAX_VIEWS: usize = 8;

struct View {
    shown: Option<Arc<Space>>,
    size: UVec2,
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
    binding: wgpu::BindGroup,
    stream: Stream,
    model: Model,
}

#[derive(Default)]
pub(crate) struct Spaces {
    module: OnceCell<wgpu::ShaderModule>,
    pipelines: [OnceCell<wgpu::RenderPipeline>; STEPS.len()],
    views: Vec<View>,
}

impl Spaces {
    /// Brings the textures of the frame's views up to date, and gives the parts of the screen
    /// where they have changed.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        flat: &Pipelines,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
    ) -> Vec<Bounds> {
        let mut changed = Vec::new();
        let mut old = std::mem::take(&mut self.views).into_iter();
        let spaces = frame.items.iter().filter_map(|item| match &item.draw {
            Draw::Space(space) => Some(space),
            _ => None,
        });
        for space in spaces.take(MAX_VIEWS) {
            let most = UVec2::splat(gpu.max_side()).min(frame.size * 2);
            let size = space
                .lens
                .viewport
                .size()
                .as_uvec2()
                .clamp(UVec2::ONE, most);
            let mut view = old
                .next()
                .filter(|view| view.size == size)
                .unwrap_or_else(|| View::new(gpu, flat, size, space.lens));
            let area = view.show(space);
            if !area.is_empty() {
                self.encode(gpu, encoder, &mut view, area);
                changed.push(area);
            }
            self.views.push(view);
        }
        changed
    }

    /// The picture of a view of the last frame, and the part of the screen where it is not clear.
    pub fn texture(&self, space: &Arc<Space>) -> Option<(&wgpu::BindGroup, Bounds)> {
        let view = self.views.iter().find(|view| {
            view.shown
                .as_ref()
                .is_some_and(|shown| Arc::ptr_eq(shown, space))
        })?;
        Some((&view.binding, view.model.extent))
    }

    fn encode(&self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, view: &mut View, area: Bounds) {
        let viewport = view.model.lens.viewport;
        let mut mesh = view.model.mesh(area);
        let load = if area == viewport {
            wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT)
        } else {
            mesh.erase();
            wgpu::LoadOp::Load
        };
        view.stream.write(
            gpu,
            bytemuck::cast_slice(&mesh.vertices),
            &mesh.indices.concat(),
        );
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view.color,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load,
                    store: wgpu::StoreOp::Store,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &view.depth,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(0.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        if area != viewport {
            let corner = (area.min - viewport.min).as_uvec2();
            let size = area.size().as_uvec2();
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        }
        view.stream.bind(&mut pass);
        let mut start = 0;
        for (step, indices) in STEPS
            .into_iter()
            .zip(&mesh.indices)
            .filter(|(_, indices)| !indices.is_empty())
        {
            let end = start + indices.len() as u32;
            pass.set_pipeline(self.pipeline(gpu, step));
            pass.draw_indexed(start..end, 0, 0..1);
            start = end;
        }
    }

    fn pipeline(&self, gpu: &Gpu, step: Step) -> &wgpu::RenderPipeline {
        let step = if step == Step::Seams {
            Step::Fringes
        } else {
            step
        };
        self.pipelines[step as usize].get_or_init(|| {
            let opaque = matches!(step, Step::Wood | Step::Plain);
            gpu.pipeline(Recipe {
                shader: self.module.get_or_init(|| gpu.shader(include_str!("solid.wgsl"))),
                fragment: match step {
                    Step::Erase => "erase",
                    Step::Plain => "plain",
                    Step::Wood | Step::Seams | Step::Fringes | Step::Translucent => "grained",
                    Step::Shadows => "shadow",
                    Step::Spheres => "sphere",
                },
                vertices: wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![
                        0 => Float32x4, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Unorm8x4, 5 => Unorm8x4,
                        6 => Snorm8x4,
                    ],
                },
                bindings: None,
                blend: !opaque && step != Step::Erase,
                cull: (opaque || step == Step::Translucent).then_some(wgpu::Face::Back),
                depth: Some(wgpu::DepthStencilState {
                    format: DEPTH,
                    depth_write_enabled: Some(opaque || step == Step::Spheres),
                    depth_compare: Some(wgpu::CompareFunction::GreaterEqual),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
            })
        })
    }
}

impl View {
    fn new(gpu: &Gpu, flat: &Pipelines, size: UVec2, lens: Lens) -> Self {
        let color = gpu.texture(
            size,
            FORMAT,
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        );
        Self {
            shown: None,
            size,
            binding: flat.bind(gpu, &color),
            color: color.create_view(&Default::default()),
            depth: gpu
                .texture(size, DEPTH, TextureUsages::RENDER_ATTACHMENT)
                .create_view(&Default::default()),
            stream: Stream::default(),
            model: Model::new(lens),
        }
    }

    /// Takes `space` in place of the one before, and gives the part of its viewport to draw again.
    fn show(&mut self, space: &Arc<Space>) -> Bounds {
        let viewport = space.lens.viewport;
        let before = self.shown.replace(space.clone());
        let Some(before) = before.filter(|before| before.lens == space.lens) else {
            self.model = Model::new(space.lens);
            self.model.update(space);
            return viewport;
        };
        if before.bodies == space.bodies {
            return Bounds::default();
        }
        let changed = self.model.update(space);
        let matches_screen = viewport == Bounds::new(viewport.min.round(), self.size.as_vec2());
        if matches_screen {
            changed.intersect(viewport)
        } else {
            viewport
        }
    }
}
