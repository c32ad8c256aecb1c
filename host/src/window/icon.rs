//! The icon of the title bar and the taskbar, where the window itself has to give one.

use winit::window::{Icon, WindowAttributes};

#[cfg(windows)]
pub fn with_own_icon(attributes: WindowAttributes) -> WindowAttributes {
    use winit::dpi::PhysicalSize;
    use winit::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
    /// The number under which `build.rs` puts the icon into the program.
    const RESOURCE: u16 = 1;

    let icon = |side| Icon::from_resource(RESOURCE, Some(PhysicalSize::new(side, side))).ok();
    attributes
        .with_window_icon(icon(32))
        .with_taskbar_icon(icon(256))
}

/// Plain X11 window managers look for no desktop entry.
#[cfg(not(windows))]
pub fn with_own_icon(attributes: WindowAttributes) -> WindowAttributes {
    let picture = image::load_from_memory(include_bytes!("../../../packaging/parlour-64.png"));
    let icon = picture.ok().and_then(|picture| {
        let (width, height) = (picture.width(), picture.height());
        Icon::from_rgba(picture.into_rgba8().into_raw(), width, height).ok()
    });
    attributes.with_window_icon(icon)
}
