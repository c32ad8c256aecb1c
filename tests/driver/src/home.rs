//! The program, in a home of its own.

use crate::drive::Drive;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

/// The ids of the bundled games.
pub const GAMES: [&str; 7] = [
    "sliding-puzzle",
    "mastermind",
    "fruity-match",
    "code-maze",
    "hex",
    "quiz",
    "pairs",
];

/// A temporary `PARLOUR_HOME`.
pub struct Home {
    folder: TempDir,
    cache: PathBuf,
    program: PathBuf,
}

impl Home {
    /// An empty home for `program`. Homes that share a `cache` unpack games and build tables once.
    pub fn new(program: impl Into<PathBuf>, cache: impl Into<PathBuf>) -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            cache: cache.into(),
            program: program.into(),
        }
    }

    /// The same, with a cache of its own.
    pub fn with_cold_cache(self) -> Self {
        Self {
            cache: self.path("cache"),
            ..self
        }
    }

    /// The same, in `folder`.
    pub fn in_folder(self, folder: TempDir) -> Self {
        Self { folder, ..self }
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
            "PARLOUR_PIN",
            "PARLOUR_NEW_PIN",
            "PARLOUR_SYSTEM",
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
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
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
