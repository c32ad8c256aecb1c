//! A 1280×800 window that wgpu clears and nothing more: what `cargo xtask bench window` weighs Parlour against.

use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

#[derive(Default)]
struct Empty(Option<(wgpu::Surface<'static>, wgpu::Device, wgpu::Queue)>);

impl ApplicationHandler for Empty {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes =
            Window::default_attributes().with_inner_size(winit::dpi::PhysicalSize::new(1280, 800));
        let window = Arc::new(event_loop.create_window(attributes).expect("a window"));
        let instance = wgpu::Instance::default();
        let surface = instance.create_surface(window.clone()).expect("a surface");
        let adapter =
            pollster::block_on(instance.request_adapter(&Default::default())).expect("a driver");
        let (device, queue) =
            pollster::block_on(adapter.request_device(&Default::default())).expect("a device");
        surface.configure(
            &device,
            &surface
                .get_default_config(&adapter, 1280, 800)
                .expect("a format"),
        );
        self.0 = Some((surface, device, queue));
        window.request_redraw();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (WindowEvent::RedrawRequested, Some((surface, device, queue))) = (event, &self.0)
        else {
            return;
        };
        let wgpu::CurrentSurfaceTexture::Success(image) = surface.get_current_texture() else {
            return;
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &image.texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        queue.submit([encoder.finish()]);
        queue.present(image);
        eprintln!("trace 0 frame empty");
    }
}

fn main() -> Result<(), winit::error::EventLoopError> {
    EventLoop::new()?.run_app(&mut Empty::default())
}
