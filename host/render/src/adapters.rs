//! The system's graphics adapters, tried one after another until one works.

use crate::Error;
use std::sync::Arc;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};
use wgpu::{Adapter, AdapterInfo, Backends, DeviceType, Instance};

/// A window, as far as drawing goes.
pub(crate) type Handle = Arc<dyn wgpu::DisplayAndWindowHandle>;

/// Which adapters to try.
#[derive(Clone)]
pub(crate) struct Search {
    /// In order. A family's libraries are loaded only if nothing before it works.
    families: &'static [Backends],
    /// OpenGL can draw only on the display that it was opened for.
    pub window: Option<Handle>,
    /// Those that opened, and then failed.
    pub rejected: Vec<AdapterInfo>,
}

impl Search {
    /// Vulkan, Direct3D 12 or Metal, and then OpenGL.
    pub fn everywhere() -> Self {
        Self::among(&[Backends::PRIMARY, Backends::GL])
    }

    pub fn among(families: &'static [Backends]) -> Self {
        Self {
            families,
            window: None,
            rejected: Vec::new(),
        }
    }

    /// What `adopt` makes of the first adapter that it does not refuse, or else its first refusal.
    pub fn find<T>(
        &self,
        mut adopt: impl FnMut(&Instance, Adapter) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let mut refusal = None;
        for backends in self.families.iter().map(|family| *family & allowed) {
            let instance = self.instance(backends);
            let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
            adapters.retain(|adapter| !self.rejected.contains(&adapter.get_info()));
            adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type));
            for adapter in adapters {
                let info = adapter.get_info();
                match adopt(&instance, adapter) {
                    Ok(adopted) => return Ok(adopted),
                    Err(error) => {
                        tracing::warn!("cannot use {} ({}): {error}", info.name, info.backend);
                        refusal.get_or_insert(error);
                    }
                }
            }
        }
        Err(refusal.unwrap_or(Error::NoDriver))
    }

    fn instance(&self, backends: Backends) -> Instance {
        let mut usual = wgpu::InstanceDescriptor {
            flags: wgpu::InstanceFlags::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        };
        // Windows has this one. Otherwise wgpu would load any `dxcompiler.dll` on the `PATH`.
        usual.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
        let mut descriptor = usual.with_env();
        descriptor.backends = backends;
        if let Some(window) = &self.window {
            descriptor = descriptor.with_display_handle(Box::new(DisplayOf(window.clone())));
        }
        Instance::new(descriptor)
    }
}

/// Small games need no more than the device that saves power.
fn rank(kind: DeviceType) -> u8 {
    match kind {
        DeviceType::IntegratedGpu => 0,
        DeviceType::DiscreteGpu => 1,
        DeviceType::Other => 2,
        DeviceType::VirtualGpu => 3,
        DeviceType::Cpu => 4,
    }
}

struct DisplayOf(Handle);

impl HasDisplayHandle for DisplayOf {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.0.display_handle()
    }
}

impl std::fmt::Debug for DisplayOf {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the window's display")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The adapters that a search offers to one who refuses them all.
    fn offered(search: &Search) -> Vec<AdapterInfo> {
        let mut offered = Vec::new();
        let outcome = search.find::<()>(|_, adapter| {
            offered.push(adapter.get_info());
            Err(Error::Driver(offered.len().to_string()))
        });
        match outcome {
            Err(Error::Driver(cause)) => assert_eq!(cause, "1"),
            _ => assert!(offered.is_empty()),
        }
        offered
    }

    #[test]
    fn a_refused_adapter_gives_way_to_the_next_and_a_rejected_one_is_not_offered_again() {
        let mut search = Search::everywhere();
        let all = offered(&search);
        if all.len() < 2 {
            return parlour_skips::skip("there is only one graphics adapter");
        }
        assert!(all.is_sorted_by_key(|adapter| adapter.backend == wgpu::Backend::Gl));
        search.rejected.push(all[0].clone());
        assert_eq!(offered(&search), all[1..]);
    }

    #[test]
    fn having_no_driver_names_the_cause_and_the_remedy() {
        let nothing = Search::among(&[]).find(|_, _| Ok(()));
        let message = nothing.unwrap_err().to_string();
        assert!(
            message.starts_with("no graphics driver was found"),
            "{message}"
        );
        assert!(
            message.contains("Install") || message.contains("Update"),
            "{message}"
        );
    }
}
