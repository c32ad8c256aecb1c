//! Shows the dialog's picture on X11 or Xwayland. It speaks the protocol itself, and so needs no library.

use super::picture::Picture;
use std::error::Error;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, CreateGCAux, CreateWindowAux, EventMask, ImageFormat, PropMode,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// Escape, Enter, Space and the keypad's Enter.
const CLOSING_KEYS: [u8; 4] = [9, 36, 65, 104];

/// Blocks until it is closed.
pub fn show(picture: &Picture, title: &str) -> Result<(), Box<dyn Error>> {
    let (server, screen) = RustConnection::connect(None)?;
    let window = open(&server, screen, picture, title)?;
    let depth = server.setup().roots[screen].root_depth;
    let pen = server.generate_id()?;
    server.create_gc(pen, window, &CreateGCAux::new())?;
    let (columns, rows) = &picture.button;
    loop {
        server.flush()?;
        match server.wait_for_event()? {
            // A row at a time, since a request's length is limited.
            Event::Expose(_) => {
                for (row, y) in picture.pixels.chunks(picture.width as usize).zip(0..) {
                    let bytes: Vec<_> = row.iter().flat_map(|&[r, g, b]| [b, g, r, 0xff]).collect();
                    let format = ImageFormat::Z_PIXMAP;
                    let width = picture.width as u16;
                    server.put_image(format, window, pen, width, 1, 0, y, 0, depth, &bytes)?;
                }
            }
            Event::ButtonRelease(at)
                if columns.contains(&at.event_x.into()) && rows.contains(&at.event_y.into()) =>
            {
                return Ok(());
            }
            Event::KeyPress(key) if CLOSING_KEYS.contains(&key.detail) => return Ok(()),
            // The only message that was asked for is the title bar's button.
            Event::ClientMessage(_) => return Ok(()),
            Event::Error(error) => return Err(format!("{error:?}").into()),
            _ => {}
        }
    }
}

fn open(
    server: &RustConnection,
    screen: usize,
    picture: &Picture,
    title: &str,
) -> Result<u32, Box<dyn Error>> {
    let screen = &server.setup().roots[screen];
    let window = server.generate_id()?;
    let events = EventMask::EXPOSURE
        | EventMask::KEY_PRESS
        | EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE;
    server.create_window(
        screen.root_depth,
        window,
        screen.root,
        ((i32::from(screen.width_in_pixels) - picture.width) / 2) as i16,
        ((i32::from(screen.height_in_pixels) - picture.height) / 2) as i16,
        picture.width as u16,
        picture.height as u16,
        0,
        WindowClass::INPUT_OUTPUT,
        screen.root_visual,
        &CreateWindowAux::new().event_mask(events),
    )?;
    let atom = |name: &str| -> Result<u32, Box<dyn Error>> {
        Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
    };
    for (name, kind, text) in [
        ("WM_NAME", "STRING", "Parlour"),
        ("_NET_WM_NAME", "UTF8_STRING", title),
        ("WM_CLASS", "STRING", "parlour\0parlour\0"),
    ] {
        let text = text.as_bytes();
        server.change_property8(PropMode::REPLACE, window, atom(name)?, atom(kind)?, text)?;
    }
    for (name, value) in [
        ("WM_PROTOCOLS", "WM_DELETE_WINDOW"),
        ("_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DIALOG"),
    ] {
        let value = [atom(value)?];
        server.change_property32(
            PropMode::REPLACE,
            window,
            atom(name)?,
            AtomEnum::ATOM,
            &value,
        )?;
    }
    let size = Some((picture.width, picture.height));
    let fixed = WmSizeHints {
        min_size: size,
        max_size: size,
        ..WmSizeHints::new()
    };
    fixed.set_normal_hints(server, window)?;
    server.map_window(window)?;
    Ok(window)
}
