//! The icon of the title bar and the taskbar on Windows.

use winit::dpi::PhysicalSize;
use winit::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
use winit::window::{Icon, WindowAttributes};

/// The number under which `build.rs` puts the icon into the program.
const RESOURCE: u16 = 1;

pub fn with_own_icon(attributes: WindowAttributes) -> WindowAttributes {
    let icon = |side| Icon::from_resource(RESOURCE, Some(PhysicalSize::new(side, side))).ok();
    attributes
        .with_window_icon(icon(32))
        .with_taskbar_icon(icon(256))
}
