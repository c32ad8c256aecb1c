//! Everything that lives on one device, and the order in which a frame is drawn with it.

use crate::Gpu;
use crate::damage::Damage;
use crate::flat::{self, Batch, Pipelines, Plan, Shader, Vertex};
use crate::gpu::{FORMAT, Stream};
use crate::images::{Images, Patience};
use crate::solid::Spaces;
use crate::text::Glyphs;
use glam::UVec2;
use parlour_ui::{Frame, Rgba};
use std::time::Instant;
use wgpu::TextureUsages;

/// What nearly every screen is drawn with, apart from text.
const USUAL_SHADERS: [Shader; 5] = [
    Shader::Shape,
    Shader::Shadow,
    Shader::Opaque,
    Shader::Picture,
    Shader::PictureEdge,
];

/// A device with the renderer's shaders on it.
pub struct Painter {
    pub(crate) gpu: Gpu,
    pipelines: Pipelines,
    stream: Stream,
    glyphs: Glyphs,
    spaces: Spaces,
    /// The last frame drawn off screen, with its pixels.
    kept: Option<(Frame, wgpu::TextureView)>,
    redrawn_pixels: usize,
}

/// A frame off screen.
pub(crate) struct Painted {
    pub texture: wgpu::Texture,
    /// When it was handed to the driver, to be rasterised.
    pub submitted: Instant,
}

impl From<Gpu> for Painter {
    /// Each shader is compiled when it is first drawn with.
    fn from(gpu: Gpu) -> Self {
        Self {
            pipelines: Pipelines::new(&gpu),
            stream: Stream::default(),
            glyphs: Glyphs::new(&gpu),
            spaces: Spaces::default(),
            kept: None,
            redrawn_pixels: 0,
            gpu,
        }
    }
}

impl Painter {
    /// Compiles now what a first frame will need. Call it on the thread that opened the device,
    /// while the window is still being made.
    pub fn warm(gpu: Gpu) -> Self {
        let mut painter = Self::from(gpu);
        let gpu = &painter.gpu;
        // The software driver compiles as it first draws, on a thread of its own. Each of these
        // gives it something to get on with.
        let target = gpu.texture(UVec2::ONE, FORMAT, TextureUsages::RENDER_ATTACHMENT);
        let target = target.create_view(&Default::default());
        let submit = |draw: &dyn Fn(&mut wgpu::RenderPass)| {
            let mut encoder = gpu.encoder();
            draw(&mut begin_pass(&mut encoder, &target, Some(Rgba::CLEAR)));
            gpu.queue.submit([encoder.finish()]);
        };
        let vertex = Vertex::default();
        painter
            .stream
            .write(gpu, bytemuck::bytes_of(&vertex), &[0; 3]);
        submit(&|pass| {
            pass.set_pipeline(painter.pipelines.get(gpu, Shader::Shape));
            painter.stream.bind(pass);
            pass.draw_indexed(0..3, 0, 0..1);
        });
        painter.glyphs.prepare_dot(gpu);
        submit(&|pass| painter.glyphs.draw(0, pass));
        for shader in USUAL_SHADERS {
            painter.pipelines.get(gpu, shader);
        }
        painter
    }

    pub(crate) fn glyph_pixels(&self) -> usize {
        self.glyphs.pixels()
    }

    pub(crate) fn redrawn_pixels(&self) -> usize {
        self.redrawn_pixels
    }

    /// Draws all of `frame` on `target`, and says when that was handed to the driver.
    pub(crate) fn paint(
        &mut self,
        frame: &Frame,
        images: &mut Images,
        target: &wgpu::Texture,
    ) -> Instant {
        self.kept = None;
        let target = target.create_view(&Default::default());
        let damage = Damage::everything(frame);
        self.draw(frame, images, Patience::Later, &target, damage)
    }

    /// Brings the off-screen picture up to `frame`, drawing only what differs.
    pub(crate) fn update(
        &mut self,
        frame: &Frame,
        images: &mut Images,
        patience: Patience,
    ) -> Painted {
        let kept = self.kept.take().filter(|(old, _)| old.size == frame.size);
        let (target, damage) = match &kept {
            Some((old, target)) => (target.clone(), Damage::between(old, frame)),
            None => {
                let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
                let texture = self.gpu.texture(frame.size, FORMAT, usage);
                (
                    texture.create_view(&Default::default()),
                    Damage::everything(frame),
                )
            }
        };
        let submitted = self.draw(frame, images, patience, &target, damage);
        let texture = target.texture().clone();
        self.kept = Some((frame.clone(), target));
        Painted { texture, submitted }
    }

    /// Draws `damage` again, and wherever a picture or a solid has changed.
    fn draw(
        &mut self,
        frame: &Frame,
        images: &mut Images,
        patience: Patience,
        target: &wgpu::TextureView,
        mut damage: Damage,
    ) -> Instant {
        let gpu = &self.gpu;
        let mut encoder = gpu.encoder();
        let pictures = images.provide(gpu, &self.pipelines, frame, patience);
        let solids = self.spaces.draw(gpu, &self.pipelines, &mut encoder, frame);
        for area in pictures.into_iter().chain(solids) {
            damage.add(area);
        }
        let areas = damage.areas();
        self.redrawn_pixels = areas.iter().map(|area| area.area() as usize).sum();
        if !areas.is_empty() {
            let plan = flat::plan(frame, areas, images, &self.spaces);
            self.stream
                .write(gpu, bytemuck::cast_slice(&plan.vertices), &plan.indices);
            let texts = plan.batches.iter().filter_map(|batch| match batch {
                Batch::Text(items) => Some(items.as_slice()),
                _ => None,
            });
            self.glyphs.prepare(gpu, frame, texts);
            self.record(&mut begin_pass(&mut encoder, target, plan.clear), &plan);
        }
        gpu.queue.submit([encoder.finish()]);
        Instant::now()
    }

    fn record(&self, pass: &mut wgpu::RenderPass, plan: &Plan) {
        let mut text_layer = 0;
        let mut is_bound = false;
        for batch in &plan.batches {
            match batch {
                Batch::Area(area) => {
                    let corner = area.min.as_uvec2();
                    let size = area.size().as_uvec2();
                    pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
                }
                Batch::Text(_) => {
                    self.glyphs.draw(text_layer, pass);
                    text_layer += 1;
                    // Text has vertices of its own.
                    is_bound = false;
                }
                Batch::Triangles {
                    shader,
                    texture,
                    indices,
                } => {
                    pass.set_pipeline(self.pipelines.get(&self.gpu, *shader));
                    if let Some(texture) = texture {
                        pass.set_bind_group(0, *texture, &[]);
                    }
                    if !is_bound {
                        self.stream.bind(pass);
                        is_bound = true;
                    }
                    pass.draw_indexed(indices.clone(), 0, 0..1);
                }
            }
        }
    }
}

/// With no colour to `clear` it to, the target keeps its pixels.
fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    clear: Option<Rgba>,
) -> wgpu::RenderPass<'a> {
    let load = clear.map_or(wgpu::LoadOp::Load, |color| {
        let [r, g, b, _] = color.0.map(f64::from);
        wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 })
    });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load,
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    })
}
