//! Everything that lives on one device, and the order in which a frame is drawn with it.

use crate::flat::{self, Batch, Pipelines, Plan};
use crate::gpu::{FORMAT, Stream};
use crate::images::{Images, Patience};
use crate::solid::Spaces;
use crate::text::Glyphs;
use crate::{Gpu, damage};
use parlour_ui::{Bounds, Frame};
use wgpu::TextureUsages;

pub(crate) struct Painter {
    pub gpu: Gpu,
    pipelines: Pipelines,
    stream: Stream,
    glyphs: Glyphs,
    spaces: Spaces,
    /// The last frame drawn off screen, with its pixels.
    kept: Option<(Frame, wgpu::Texture)>,
    redrawn: Bounds,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            pipelines: Pipelines::new(&gpu),
            stream: Stream::default(),
            glyphs: Glyphs::new(&gpu),
            spaces: Spaces::default(),
            kept: None,
            redrawn: Bounds::default(),
            gpu,
        }
    }

    pub fn glyph_pixels(&self) -> usize {
        self.glyphs.pixels()
    }

    pub fn redrawn_pixels(&self) -> usize {
        self.redrawn.area() as usize
    }

    /// Draws all of `frame` on `target`.
    pub fn paint(&mut self, frame: &Frame, images: &mut Images, target: &wgpu::Texture) {
        images.provide(&self.gpu, &self.pipelines, frame, Patience::Later);
        self.kept = None;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.encode(
            &mut encoder,
            frame,
            images,
            target,
            damage::everything(frame),
        );
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Brings the off-screen picture up to `frame`, drawing only what differs.
    pub fn update(
        &mut self,
        frame: &Frame,
        images: &mut Images,
        patience: Patience,
        copy_to: Option<&wgpu::Texture>,
    ) -> wgpu::Texture {
        let new_pictures = images.provide(&self.gpu, &self.pipelines, frame, patience);
        let everything = damage::everything(frame);
        let (texture, area) = match self.kept.take().filter(|(old, _)| old.size == frame.size) {
            Some((old, texture)) => {
                let parts = new_pictures
                    .into_iter()
                    .chain([damage::between(&old, frame)]);
                let area = parts.filter(|part| !part.is_empty()).reduce(Bounds::union);
                (texture, area.unwrap_or_default().intersect(everything))
            }
            None => {
                let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
                (self.gpu.texture(frame.size, FORMAT, usage), everything)
            }
        };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.encode(&mut encoder, frame, images, &texture, area);
        if let Some(target) = copy_to {
            encoder.copy_texture_to_texture(
                texture.as_image_copy(),
                target.as_image_copy(),
                texture.size(),
            );
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.kept = Some((frame.clone(), texture.clone()));
        texture
    }

    fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        images: &Images,
        target: &wgpu::Texture,
        area: Bounds,
    ) {
        self.redrawn = area;
        if area.is_empty() {
            return;
        }
        let gpu = &self.gpu;
        self.spaces.draw(gpu, &self.pipelines, encoder, frame);
        let Plan {
            clear,
            vertices,
            indices,
            batches,
        } = flat::plan(frame, area, images, &self.spaces);
        self.stream
            .write(gpu, bytemuck::cast_slice(&vertices), &indices);
        let texts = batches.iter().filter_map(|batch| match batch {
            Batch::Text(items) => Some(items.as_slice()),
            Batch::Triangles { .. } => None,
        });
        self.glyphs.prepare(gpu, frame, texts);

        let load = clear.map_or(wgpu::LoadOp::Load, |color| {
            let [r, g, b, _] = color.0.map(f64::from);
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 })
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load,
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        let corner = area.min.as_uvec2();
        let size = area.size().as_uvec2();
        pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        let mut text_layer = 0;
        for batch in &batches {
            match batch {
                Batch::Text(_) => {
                    self.glyphs.draw(text_layer, &mut pass);
                    text_layer += 1;
                }
                Batch::Triangles {
                    shader,
                    texture,
                    indices,
                } => {
                    pass.set_pipeline(self.pipelines.get(gpu, *shader));
                    if let Some(texture) = texture {
                        pass.set_bind_group(0, *texture, &[]);
                    }
                    self.stream.bind(&mut pass);
                    pass.draw_indexed(indices.clone(), 0, 0..1);
                }
            }
        }
    }
}
