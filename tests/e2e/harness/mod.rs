//! Runs the built program in a home of its own.
#![allow(
    dead_code,
    reason = "which helpers are used depends on which tests are built"
)]

mod drive;
mod libraries;

pub use drive::Drive;
pub use libraries::library;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The file `name` among other people's reference files, or `None` with a word that the check is skipped.
pub fn reference(name: &str) -> Option<PathBuf> {
    let found = std::env::var_os("PARLOUR_REFERENCE").map(|folder| root().join(folder).join(name));
    if found.is_none() {
        // Written past the test runner's capture, which would hide it.
        let notice =
            format!("skipped: the check against {name}, since PARLOUR_REFERENCE is not set\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    found
}

/// A temporary `PARLOUR_HOME`.
pub struct Home {
    folder: TempDir,
    cache: PathBuf,
    program: PathBuf,
}

impl Home {
    /// An empty home. All share one cache, so that games are unpacked and tables built once.
    pub fn new() -> Self {
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        Self {
            folder: TempDir::new().unwrap(),
            cache,
            program: env!("CARGO_BIN_EXE_parlour").into(),
        }
    }

    /// The same, with a cache of its own.
    pub fn with_cold_cache(self) -> Self {
        Self {
            cache: self.path("cache"),
            ..self
        }
    }

    /// The same, running another copy of the program.
    pub fn with_program(self, program: PathBuf) -> Self {
        Self { program, ..self }
    }

    /// A path inside the home.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    /// Writes a file inside the home, making its folders.
    pub fn write(&self, relative: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// `parlour` with `args`, in English and with no display.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(args).current_dir(self.folder.path());
        command
            .env("PARLOUR_HOME", self.folder.path())
            .env("PARLOUR_CACHE", &self.cache);
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "DBUS_SESSION_BUS_ADDRESS",
            "LANGUAGE",
        ] {
            command.env_remove(name);
        }
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs `parlour` to its end, with `input` as its standard input.
    pub fn run(&self, args: &[&str], input: &str) -> Ran {
        let mut command = self.command(args);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_owned();
        // It may end without reading.
        std::thread::spawn(move || std::io::Write::write_all(&mut stdin, input.as_bytes()));
        child.wait_with_output().unwrap().into()
    }

    /// Starts `parlour drive` with `args`, and reads its first line.
    pub fn drive(&self, args: &[&str]) -> Drive {
        Drive::start(self.command(&[&["drive"], args].concat()))
    }
}

/// A finished command.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Ran {
    /// The output of a command that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    /// The message of a command that must have been refused.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!(self.status, Some(1), "{self:?}");
        self.stderr
    }
}

/// Waits for something that happens in real time. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !happened() {
        assert!(began.elapsed().as_secs() < 120, "waited in vain for {what}");
        std::thread::sleep(std::time::Duration::from_millis(25));
    }
}
