//! The size that the window opens with, so that all of it can be seen.

use parlour_shell::WindowSize;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::WindowAttributes;

const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 800);
const SMALLEST: LogicalSize<u32> = LogicalSize::new(640, 480);
/// What borders and a title bar take. A desktop says so only once the window is up.
const FRAME: LogicalSize<u32> = LogicalSize::new(8, 36);
/// What is left for a task bar where the desktop is not asked.
const TASK_BAR: u32 = 48;

/// The size to open with, and a window's attributes for it.
pub fn place(
    event_loop: &ActiveEventLoop,
    remembered: Option<WindowSize>,
) -> (WindowSize, WindowAttributes) {
    let primary = event_loop.primary_monitor();
    // Wayland has no primary monitor and rounds a monitor's scale, so there what the user chose is surer.
    let any = || event_loop.available_monitors().next();
    let monitor = primary.or_else(|| any().filter(|_| remembered.is_none()));
    let monitor = monitor.filter(|monitor| monitor.size().width > 0);
    let unbounded = LogicalSize::new(u32::MAX, u32::MAX);
    let room = monitor
        .as_ref()
        .map_or(unbounded, |it| room(event_loop, it));
    let size = fitted(remembered, room);
    let mut attributes = WindowAttributes::default()
        .with_inner_size(LogicalSize::new(size.width, size.height))
        .with_min_inner_size(within(SMALLEST, room))
        .with_maximized(size.maximized);
    // Windows would start a step down and to the right of the last window, whatever the size.
    if let Some(monitor) = monitor.filter(|_| cfg!(windows)) {
        let corner = monitor.position().to_logical::<i32>(monitor.scale_factor());
        attributes = attributes.with_position(winit::dpi::LogicalPosition::new(
            corner.x + (room.width - size.width) as i32 / 2,
            corner.y + (room.height - size.height) as i32 / 2,
        ));
    }
    (size, attributes)
}

fn within(size: LogicalSize<u32>, room: LogicalSize<u32>) -> LogicalSize<u32> {
    LogicalSize::new(size.width.min(room.width), size.height.min(room.height))
}

/// A first window that has to be cut down is maximised, which makes the most of a small screen.
fn fitted(remembered: Option<WindowSize>, room: LogicalSize<u32>) -> WindowSize {
    let wanted = remembered.map_or(FIRST_SIZE, |it| LogicalSize::new(it.width, it.height));
    let least = LogicalSize::new(
        wanted.width.max(SMALLEST.width),
        wanted.height.max(SMALLEST.height),
    );
    let size = within(least, room);
    WindowSize {
        width: size.width,
        height: size.height,
        maximized: remembered.map_or(size != wanted, |it| it.maximized),
    }
}

/// The most that the inside of a window can have on this monitor.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn room(event_loop: &ActiveEventLoop, monitor: &MonitorHandle) -> LogicalSize<u32> {
    let whole = monitor.size().to_logical::<u32>(monitor.scale_factor());
    let framed = |area: LogicalSize<u32>, bar: u32| {
        let width = area.width.saturating_sub(FRAME.width);
        let height = area.height.saturating_sub(FRAME.height + bar);
        LogicalSize::new(width.max(1), height.max(1))
    };
    #[cfg(target_os = "linux")]
    if winit::platform::x11::ActiveEventLoopExtX11::is_x11(event_loop) {
        // With no window manager there is neither a work area nor a frame.
        let area = work_area(monitor).map(|area| area.to_logical(monitor.scale_factor()));
        return area.map_or(whole, |area| framed(area, 0));
    }
    framed(whole, TASK_BAR)
}

/// What X11's panels leave of a monitor.
#[cfg(target_os = "linux")]
fn work_area(monitor: &MonitorHandle) -> Option<winit::dpi::PhysicalSize<u32>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    let (server, screen) = x11rb::rust_connection::RustConnection::connect(None).ok()?;
    let root = server.setup().roots[screen].root;
    let name = server.intern_atom(false, b"_NET_WORKAREA").ok()?;
    let name = name.reply().ok()?.atom;
    let area = server.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4);
    let area: Vec<_> = area.ok()?.reply().ok()?.value32()?.collect();
    let [x, y, width, height] = area.try_into().ok()?;
    // It spans all monitors, and may miss this one.
    let shared = |start: u32, length: u32, own_start: i32, own_length: u32| {
        let end = i64::from(start) + i64::from(length);
        let own_end = i64::from(own_start) + i64::from(own_length);
        let common = end.min(own_end) - i64::from(start).max(own_start.into());
        u32::try_from(common)
            .ok()
            .filter(|it| *it > 0)
            .unwrap_or(own_length)
    };
    Some(winit::dpi::PhysicalSize::new(
        shared(x, width, monitor.position().x, monitor.size().width),
        shared(y, height, monitor.position().y, monitor.size().height),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(width: u32, height: u32, maximized: bool) -> WindowSize {
        WindowSize {
            width,
            height,
            maximized,
        }
    }

    #[test]
    fn only_a_first_window_is_maximised_for_want_of_room() {
        let small = LogicalSize::new(1358, 684);
        assert_eq!(fitted(None, small), size(1280, 684, true));
        let large = LogicalSize::new(1912, 996);
        assert_eq!(fitted(None, large), size(1280, 800, false));
        let from_a_larger_screen = Some(size(1600, 600, false));
        assert_eq!(fitted(from_a_larger_screen, small), size(1358, 600, false));
    }
}
