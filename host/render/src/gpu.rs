//! The graphics device, and the few ways in which the rest of the crate makes things on it.

use crate::Error;
use crate::adapters::Search;
use glam::UVec2;
use std::sync::{Arc, OnceLock};

/// Every desktop driver can present this. Blending is in sRGB, as in a browser.
pub(crate) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

/// An open graphics device. Opening is slow and needs no window, so do it on a thread of its own.
#[derive(Clone)]
pub struct Gpu {
    pub(crate) instance: wgpu::Instance,
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// The first thing to have gone wrong; the device is not trusted after it.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens the best device that works, of any kind.
    pub fn open() -> Result<Self, Error> {
        Search::everywhere().find(Self::on)
    }

    /// The same, for a window that is still to come. That rules out OpenGL.
    pub fn open_ahead() -> Result<Self, Error> {
        Search::among(&[wgpu::Backends::PRIMARY]).find(Self::on)
    }

    pub(crate) fn on(instance: &wgpu::Instance, adapter: wgpu::Adapter) -> Result<Self, Error> {
        // What OpenGL 3.3 and OpenGL ES 3.0 can do.
        let least = wgpu::Limits::downlevel_webgl2_defaults();
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: least.using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| Error::Driver(error.to_string()))?;

        let fault = Arc::new(OnceLock::new());
        let on_error = fault.clone();
        let on_loss = fault.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| format!("the device was lost: {message}"));
        });
        Ok(Self {
            instance: instance.clone(),
            adapter,
            device,
            queue,
            fault,
        })
    }

    /// The driver's name for the device.
    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    /// What it is driven through: `vulkan`, `dx12`, `metal` or `gl`.
    pub fn interface(&self) -> &'static str {
        self.adapter.get_info().backend.to_str()
    }

    /// Whether the processor does the drawing.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Loses the device, as waking from sleep may. It is here so that recovery can be tested.
    pub fn lose(&self) {
        self.device.destroy();
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        // Polling is what delivers the news of a loss.
        let polled = self.device.poll(wgpu::PollType::Poll);
        match self.fault.get() {
            Some(fault) => Err(Error::Driver(fault.clone())),
            None => polled
                .map(drop)
                .map_err(|error| Error::Driver(error.to_string())),
        }
    }

    pub(crate) fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn texture(
        &self,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(crate) fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(crate) fn copy(&self, from: &wgpu::Texture, to: &wgpu::Texture) {
        let mut encoder = self.encoder();
        encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
        self.queue.submit([encoder.finish()]);
    }

    pub(crate) fn shader(&self, source: &str) -> wgpu::ShaderModule {
        self.device
            .create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
    }

    /// A pipeline for triangles from one vertex buffer, with premultiplied colours.
    pub(crate) fn pipeline(&self, recipe: Recipe) -> wgpu::RenderPipeline {
        let layout = self
            .device
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if recipe.bindings.is_some() {
                    std::slice::from_ref(&recipe.bindings)
                } else {
                    &[]
                },
                ..Default::default()
            });
        self.device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(recipe.fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: recipe.shader,
                    entry_point: Some("vertex"),
                    compilation_options: Default::default(),
                    buffers: &[Some(recipe.vertices)],
                },
                fragment: Some(wgpu::FragmentState {
                    module: recipe.shader,
                    entry_point: Some(recipe.fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format: FORMAT,
                        blend: recipe
                            .blend
                            .then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                        write_mask: wgpu::ColorWrites::ALL,
                    })],
                }),
                primitive: wgpu::PrimitiveState {
                    cull_mode: recipe.cull,
                    ..Default::default()
                },
                depth_stencil: recipe.depth,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
    }
}

/// What differs between this crate's pipelines.
pub(crate) struct Recipe<'a> {
    pub shader: &'a wgpu::ShaderModule,
    pub fragment: &'a str,
    pub vertices: wgpu::VertexBufferLayout<'a>,
    pub bindings: Option<&'a wgpu::BindGroupLayout>,
    pub blend: bool,
    pub cull: Option<wgpu::Face>,
    pub depth: Option<wgpu::DepthStencilState>,
}

/// Vertices and indices that are written anew for each frame.
#[derive(Default)]
pub(crate) struct Stream {
    buffer: Option<wgpu::Buffer>,
    indices_at: u64,
}

impl Stream {
    pub fn write(&mut self, gpu: &Gpu, vertices: &[u8], indices: &[u32]) {
        let indices: &[u8] = bytemuck::cast_slice(indices);
        let size = (vertices.len() + indices.len() + 4)
            .next_power_of_two()
            .max(1 << 16) as u64;
        self.buffer
            .take_if(|buffer| buffer.size() < size || buffer.size() > size * 16);
        let buffer = self.buffer.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size,
                usage: wgpu::BufferUsages::VERTEX
                    | wgpu::BufferUsages::INDEX
                    | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        self.indices_at = vertices.len() as u64;
        gpu.queue.write_buffer(buffer, 0, vertices);
        gpu.queue.write_buffer(buffer, self.indices_at, indices);
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        if let Some(buffer) = &self.buffer {
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.set_index_buffer(buffer.slice(self.indices_at..), wgpu::IndexFormat::Uint32);
        }
    }
}
