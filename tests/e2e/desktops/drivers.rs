//! OpenGL where there is no Vulkan, and a dialog where there is neither.

use super::without_vulkan;
use crate::harness::{Drive, Home, desktop, eventually};
use crate::window::{QUIET, steps};
use parlour_driver::Window;
use parlour_driver::process::Owned;
use std::path::Path;
use std::process::{Command, Stdio};

fn has_mesa_gl() -> bool {
    let is_there = Path::new("/usr/share/glvnd/egl_vendor.d/50_mesa.json").exists();
    if !is_there {
        parlour_skips::skip("Mesa's EGL is not installed");
    }
    is_there
}

/// As a graphics card of 2010 has it.
fn with_old_gl(mut command: Command) -> Command {
    without_vulkan(&mut command)
        .env("MESA_GL_VERSION_OVERRIDE", "3.3")
        .env("MESA_GLSL_VERSION_OVERRIDE", "330");
    command
}

fn screenshot(home: &Home, command: Command) -> image::RgbImage {
    Drive::start(command).send("screenshot shot.png");
    image::open(home.path("shot.png")).unwrap().into_rgb8()
}

#[test]
fn opengl_draws_what_vulkan_draws() {
    if !has_mesa_gl() {
        return;
    }
    // Solids; and pictures, shadows and text.
    for game in ["mastermind", "sliding-puzzle"] {
        let home = Home::new();
        let command = || home.command(&["drive", game, "--seed", "1", "--size", "800x600"]);
        let usual = screenshot(&home, command());
        let old = screenshot(&home, with_old_gl(command()));
        let pairs = usual.as_raw().iter().zip(old.as_raw());
        let unlike = pairs
            .filter(|(one, other)| one.abs_diff(**other) > 12)
            .count();
        assert!(unlike < usual.len() / 200, "{game}: {unlike} differ");
    }
}

#[test]
fn a_game_is_played_in_a_window_with_opengl_alone() {
    let Some(desktop) = desktop().filter(|_| has_mesa_gl()) else {
        return;
    };
    let home = Home::new();
    let command = home.command(&["play", "sliding-puzzle", "--seed", "1"]);
    let mut window = Window::open(&desktop, with_old_gl(command));
    window.settle("play", QUIET);
    assert!(window.said("driver")[0].detail.starts_with("gl "));

    // The screen has the colours of a screenshot: none is swapped, converted twice or upside down.
    let twin = Home::new();
    let expected = screenshot(
        &twin,
        twin.command(&["drive", "sliding-puzzle", "--seed", "1"]),
    );
    eventually("the picture on the screen", || {
        let shown = desktop.picture();
        [(600, 10), (20, 400), (700, 300), (640, 790)]
            .iter()
            .all(|&(x, y)| {
                let mut channels = shown
                    .pixel(x as f32, y as f32)
                    .into_iter()
                    .zip(expected[(x, y)].0);
                channels.all(|(one, other)| one.abs_diff(other) <= 6)
            })
    });
    window.focus();
    window.xdotool(&["key", "Left", "Right"]);
    eventually("a move", || steps(&home) > 1);
    window.quit();
}

#[test]
fn with_no_driver_and_nobody_reading_errors_a_dialog_says_so_in_the_users_language() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let mut command = home.command(&[]);
    without_vulkan(desktop.connect(&mut command))
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")
        .env("LANGUAGE", "mk")
        .env("PATH", home.path("no-programs"))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut program = Owned::spawn(&mut command);
    eventually("the dialog's paper", || {
        desktop.picture().pixel(385.0, 400.0) == [0xf6, 0xf0, 0xe6]
    });
    assert!(program.is_running());
    let dialog = desktop.run(
        "xdotool",
        &["search", "--onlyvisible", "--class", "parlour"],
    );
    let title = desktop.run("xdotool", &["getwindowname", dialog.trim()]);
    assert_eq!(title.trim(), "Parlour не може да продолжи");
    desktop.run(
        "xdotool",
        &["windowfocus", "--sync", dialog.trim(), "key", "Return"],
    );
    eventually("the end", || !program.is_running());
    assert_eq!(program.0.wait().unwrap().code(), Some(1));
}

#[test]
fn a_script_that_discards_errors_gets_its_status_and_no_dialog() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    for (args, output) in [
        (["play", "nosuch"], Stdio::null()),
        (["open", "nosuch.parlour"], Stdio::piped()),
    ] {
        let mut command = home.command(&args);
        desktop
            .connect(&mut command)
            .stdin(Stdio::null())
            .stdout(output)
            .stderr(Stdio::null());
        let mut program = Owned::spawn(&mut command);
        eventually("the end", || !program.is_running());
        assert_eq!(program.0.wait().unwrap().code(), Some(1));
    }
}
