//! Timing one launch of the window.

use crate::figures::ms;
use parlour_driver::{Desktop, Home, Window};
use std::time::Duration;

/// Milliseconds.
pub struct Launch {
    /// From starting the program until its first frame has been presented.
    pub first_pixels: f64,
    /// The same, until the frame after which the launcher is still.
    pub last_cover: f64,
    /// The part that goes on opening the graphics device.
    pub device: f64,
}

pub fn launch(desktop: &Desktop, home: &Home) -> Launch {
    // Over a card, the pointer would start a fade whose frames pass for covers coming in.
    desktop.run("xdotool", &["mousemove", "0", "400"]);
    let mut window = Window::open(desktop, home.command(&[]));
    window.settle("launcher", Duration::from_millis(700));
    let frames = window.said("frame");
    Launch {
        first_pixels: ms(frames[0].heard - window.launched),
        last_cover: ms(frames[frames.len() - 1].heard - window.launched),
        device: window.said("device")[0].at - window.said("start")[0].at,
    }
}
