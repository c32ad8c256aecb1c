//! An X server of one's own, apart from the user's desktop.

use crate::process::{Owned, output};
use crate::wait::PATIENCE;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat,
};
use x11rb::rust_connection::RustConnection;

const WIDTH: u16 = 1280;
const HEIGHT: u16 = 800;

/// An Xvfb: unless asked otherwise, of 1280×800 and with no window manager.
pub struct Desktop {
    display: String,
    size: (u16, u16),
    bus: Option<Bus>,
    _manager: Option<Owned>,
    _server: Owned,
}

struct Bus {
    address: String,
    _daemon: Owned,
    /// Holds the sockets of the services that the bus starts.
    _folder: TempDir,
}

/// What the screen showed at one moment.
pub struct Picture {
    bytes: Vec<u8>,
    width: usize,
}

impl Picture {
    /// Red, green and blue.
    pub fn pixel(&self, x: f32, y: f32) -> [u8; 3] {
        let start = (y as usize * self.width + x as usize) * 4;
        [2, 1, 0].map(|channel| self.bytes[start + channel])
    }
}

impl Desktop {
    /// Starts the server.
    pub fn start() -> Self {
        Self::sized(WIDTH, HEIGHT)
    }

    /// The same, with a screen of this size.
    pub fn sized(width: u16, height: u16) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        command.args(["-screen", "0", &format!("{width}x{height}x24")]);
        let (server, number) = Owned::serve(&mut command);
        Self {
            display: format!(":{number}"),
            size: (width, height),
            bus: None,
            _manager: None,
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

    /// The same, under Openbox, which keeps `panel` pixels at the bottom free.
    pub fn with_openbox(mut self, panel: u16) -> Self {
        let folder = TempDir::new().unwrap();
        let settings = folder.path().join("rc.xml");
        let margins = format!(
            "<openbox_config xmlns='http://openbox.org/3.4/rc'>\
             <margins><bottom>{panel}</bottom></margins></openbox_config>"
        );
        std::fs::write(&settings, margins).unwrap();
        let mut command = Command::new("openbox");
        command.args(["--sm-disable", "--startup", "echo ready", "--config-file"]);
        command.arg(settings).env("XDG_CACHE_HOME", folder.path());
        self._manager = Some(Owned::serve(self.connect(&mut command)).0);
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
        let (width, height) = self.size;
        let request = connection.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, width, height, !0);
        Picture {
            bytes: request.unwrap().reply().unwrap().data,
            width: width.into(),
        }
    }

    /// Asks the window manager to maximise a window or to restore it, as its title bar's button does.
    pub fn set_maximised(&self, window: &str, is_maximised: bool) {
        let (connection, root) = self.client();
        let atom = |name: &str| {
            let name = format!("_NET_WM_{name}");
            let request = connection.intern_atom(false, name.as_bytes());
            request.unwrap().reply().unwrap().atom
        };
        let states = [atom("STATE_MAXIMIZED_VERT"), atom("STATE_MAXIMIZED_HORZ")];
        let data = [is_maximised.into(), states[0], states[1], 2, 0];
        let message = ClientMessageEvent::new(32, window.parse().unwrap(), atom("STATE"), data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let request = connection.send_event(false, root, manager, message);
        request.unwrap().check().unwrap();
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
