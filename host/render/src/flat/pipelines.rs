//! The shaders for flat drawing, and the one kind of vertex that feeds them all.

use crate::Gpu;
use crate::gpu::Recipe;
use glam::Vec2;
use parlour_ui::{Brush, Clip, Rgba};
use std::cell::OnceCell;

/// The fragment shaders of `flat.wgsl`, which says what each makes of a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shader {
    Opaque,
    Tint,
    Gradient,
    Shape,
    Shadow,
    Picture,
    PictureEdge,
    Polygon,
    Stroke,
}

impl Shader {
    const COUNT: usize = Self::Stroke as usize + 1;

    fn entry_point(self) -> &'static str {
        match self {
            Self::Opaque | Self::Tint => "plain",
            Self::Gradient => "gradient",
            Self::Shape => "shape",
            Self::Shadow => "shadow",
            Self::Picture => "picture",
            Self::PictureEdge => "picture_edge",
            Self::Polygon => "polygon",
            Self::Stroke => "stroke",
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Vertex {
    pub position: [f32; 2],
    /// The place in the shape's own axes.
    pub local: [f32; 2],
    /// The place in the gradient or the picture.
    pub source: [f32; 2],
    /// Half the width and height, the corner radius (negative for an ellipse), and the border or blur.
    pub form: [f32; 4],
    /// The clip's centre and half its size.
    pub clip: [f32; 4],
    pub clip_radius: f32,
    /// 1 for a radial gradient.
    pub radial: f32,
    /// The gradient's ends and the border, premultiplied.
    pub colors: [[u8; 4]; 3],
}

impl Vertex {
    /// What all the vertices of one drawing share.
    pub fn template(clip: Clip, paint: Brush, border: Rgba) -> Self {
        let centre = clip.bounds.centre();
        let half = clip.bounds.size() / 2.0;
        let [from, to] = paint.colors();
        let bytes = |color: Rgba| color.premultiplied().to_bytes();
        Self {
            clip: [centre.x, centre.y, half.x, half.y],
            clip_radius: clip.radius.min(half.min_element()),
            radial: f32::from(matches!(paint, Brush::Radial { .. })),
            colors: [bytes(from), bytes(to), bytes(border)],
            ..Self::default()
        }
    }

    /// The template at a point of the screen.
    pub fn at(self, point: Vec2, paint: Brush) -> Self {
        let source = match paint {
            Brush::Solid(_) => [0.0; 2],
            Brush::Linear { start, end, .. } => [
                (point - start).dot(end - start) / start.distance_squared(end).max(1e-6),
                0.0,
            ],
            Brush::Radial { centre, reach, .. } => {
                ((point - centre) / reach.max(Vec2::splat(1e-3))).into()
            }
        };
        Self {
            position: point.into(),
            source,
            ..self
        }
    }
}

/// Pipelines, each compiled when it is first drawn with.
pub(crate) struct Pipelines {
    module: wgpu::ShaderModule,
    texture_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    compiled: [OnceCell<wgpu::RenderPipeline>; Shader::COUNT],
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Self {
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        Self {
            module: gpu.shader(include_str!("flat.wgsl")),
            texture_layout: gpu
                .device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                    label: None,
                    entries: &[entry(0, texture), entry(1, sampler)],
                }),
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            compiled: Default::default(),
        }
    }

    /// Makes a texture usable by the picture shaders.
    pub fn bind(&self, gpu: &Gpu, texture: &wgpu::Texture) -> wgpu::BindGroup {
        let view = texture.create_view(&Default::default());
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.texture_layout,
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: wgpu::BindingResource::Sampler(&self.sampler),
                },
            ],
        })
    }

    pub fn get(&self, gpu: &Gpu, shader: Shader) -> &wgpu::RenderPipeline {
        self.compiled[shader as usize].get_or_init(|| {
            gpu.pipeline(Recipe {
                shader: &self.module,
                fragment: shader.entry_point(),
                vertices: wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![
                        0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x2,
                        5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
                    ],
                },
                bindings: matches!(shader, Shader::Picture | Shader::PictureEdge).then_some(&self.texture_layout),
                blend: shader != Shader::Opaque,
                cull: None,
                depth: None,
            })
        })
    }
}
