//! What can stop drawing, worded for the player.

use std::path::PathBuf;

const REMEDY: &str = if cfg!(target_os = "linux") {
    "Install a Vulkan or OpenGL driver; on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers"
} else {
    "Update the graphics driver or the operating system."
};

/// Why nothing could be drawn.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system offers no graphics device.
    #[error("no graphics driver was found. {REMEDY}")]
    NoDriver,
    /// There is a driver, but it refused.
    #[error("the graphics driver failed ({0}). {REMEDY}")]
    Driver(String),
    /// No driver can draw to the window.
    #[error("the graphics driver cannot draw to this window ({0}). {REMEDY}")]
    Window(String),
    /// A screenshot was asked for with no area, or beyond the driver's limit.
    #[error("cannot draw a picture of {0}×{1} pixels")]
    Size(u32, u32),
    /// A screenshot could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
}
