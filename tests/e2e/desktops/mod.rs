//! Other computers than a developer's: old drivers, small screens, Wayland, locked-down homes and networks.
#![cfg(target_os = "linux")]

mod drivers;
mod file_types;
mod keys;
mod network;
mod setting_up;
mod wayland;
mod work_area;

use std::process::Command;

fn without_vulkan(command: &mut Command) -> &mut Command {
    command
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .env("VK_DRIVER_FILES", "/nonexistent")
}
