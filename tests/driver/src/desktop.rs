//! An X server of one's own, apart from the user's desktop.

use crate::process::{Owned, output};
use crate::wait::PATIENCE;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

const WIDTH: u16 = 1280;
const HEIGHT: u16 = 800;

/// A 1280×800 Xvfb with no window manager.
pub struct Desktop {
    display: String,
    bus: Option<Bus>,
    _server: Owned,
}

struct Bus {
    address: String,
    _daemon: Owned,
    /// Holds the sockets of the services that the bus starts.
    _folder: TempDir,
}

/// What the screen showed at one moment.
pub struct Picture(Vec<u8>);

impl Picture {
    /// Red, green and blue.
    pub fn pixel(&self, x: f32, y: f32) -> [u8; 3] {
        let start = (y as usize * usize::from(WIDTH) + x as usize) * 4;
        [self.0[start + 2], self.0[start + 1], self.0[start]]
    }
}

impl Desktop {
    /// Starts the server.
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        command.args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")]);
        let (server, number) = Owned::serve(&mut command);
        Self {
            display: format!(":{number}"),
            bus: None,
            _server: server,
        }
    }

    /// The same, with a session bus of its own.
    pub fn with_session_bus(mut self) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new("dbus-daemon");
        command.args(["--session", "--nofork", "--print-address"]);
        command.env("XDG_RUNTIME_DIR", folder.path());
        let (daemon, address) = Owned::serve(self.connect(&mut command));
        self.bus = Some(Bus {
            address,
            _daemon: daemon,
            _folder: folder,
        });
        self
    }

    /// The address of the session bus, if there is one.
    pub fn session_bus(&self) -> Option<&str> {
        Some(&self.bus.as_ref()?.address)
    }

    /// Makes `command` use this desktop and no other.
    pub fn connect<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env_remove("NO_AT_BRIDGE")
            .envs(
                self.session_bus()
                    .map(|bus| ("DBUS_SESSION_BUS_ADDRESS", bus)),
            )
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("GSETTINGS_BACKEND", "memory")
            .env("GIO_USE_VFS", "local")
    }

    /// The output of an X client that must succeed.
    #[track_caller]
    pub fn run(&self, program: &str, args: &[&str]) -> String {
        output(self.connect(Command::new(program).args(args)))
    }

    /// Reads the whole screen.
    pub fn picture(&self) -> Picture {
        let (connection, root) = self.client();
        let request = connection.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, WIDTH, HEIGHT, !0);
        Picture(request.unwrap().reply().unwrap().data)
    }

    /// The time from starting any program until it maps a window.
    pub fn time_to_window(&self, mut command: Command) -> Duration {
        let (connection, root) = self.client();
        let watched = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        let request = connection.change_window_attributes(root, &watched);
        request.unwrap().check().unwrap();
        let (sender, mapped) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                if matches!(event, Event::MapNotify(window) if !window.override_redirect) {
                    return sender.send(Instant::now()).unwrap_or_default();
                }
            }
        });
        let began = Instant::now();
        let _program = Owned::spawn(self.connect(&mut command).stderr(Stdio::null()));
        mapped.recv_timeout(PATIENCE).expect("a window appears") - began
    }

    /// A connection to the server, and the root window.
    fn client(&self) -> (RustConnection, u32) {
        let (connection, screen) = RustConnection::connect(Some(&self.display)).unwrap();
        let root = connection.setup().roots[screen].root;
        (connection, root)
    }
}
