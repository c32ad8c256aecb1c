//! The window under a headless sway, with no X server.

use super::without_vulkan;
use crate::harness::{Home, eventually};
use crate::window::steps;
use parlour_driver::process::{Owned, output};
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const NOBODY: u32 = 65534;

struct Sway {
    /// A window gets the focus only while there is a keyboard.
    _keyboard: Option<Owned>,
    _server: Owned,
    folder: TempDir,
}

impl Sway {
    fn start() -> Option<Self> {
        let programs = ["sway", "swaymsg", "wtype", "wl-copy", "wl-paste"];
        parlour_skips::installed(&programs).then_some(())?;
        let folder = TempDir::new().unwrap();
        let settings = folder.path().join("config");
        fs::write(&settings, "xwayland disable\nswaybg_command -\n").unwrap();
        let mut command = Command::new("sway");
        command
            .arg("--unsupported-gpu")
            .arg("--config")
            .arg(&settings);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("SWAYSOCK", folder.path().join("control"))
            .env("WLR_BACKENDS", "headless")
            .env("WLR_RENDERER", "pixman")
            .env("WLR_LIBINPUT_NO_DEVICES", "1")
            .stderr(Stdio::null());
        // It refuses to run as root.
        if settings.metadata().unwrap().uid() == 0 {
            for path in [folder.path(), &settings] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            command.uid(NOBODY).gid(NOBODY);
        }
        let mut server = Owned::spawn(&mut command);
        let is_up = || {
            ["control", "wayland-1"]
                .iter()
                .all(|it| folder.path().join(it).exists())
        };
        eventually("sway", || is_up() || !server.is_running());
        if !server.is_running() {
            parlour_skips::skip("sway does not start here");
            return None;
        }
        let mut sway = Self {
            _keyboard: None,
            _server: server,
            folder,
        };
        sway._keyboard = Some(Owned::spawn(&mut sway.command("wtype", &["-s", "900000"])));
        eventually("a keyboard", || {
            sway.run("swaymsg", &["-t", "get_inputs"])
                .contains("keyboard")
        });
        Some(sway)
    }

    fn connect<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("SWAYSOCK", self.folder.path().join("control"))
            .env("WAYLAND_DISPLAY", "wayland-1")
            .env("LC_ALL", "C.UTF-8")
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        self.connect(command.args(args));
        command
    }

    fn run(&self, program: &str, args: &[&str]) -> String {
        output(&mut self.command(program, args))
    }

    fn type_keys(&self, keys: &str) {
        // It hands out key codes from 1, and the first eleven would be Escape and the digits.
        let unused: String = (13..24).map(|number| format!("-k F{number} ")).collect();
        self.run("wtype", &Vec::from_iter((unused + keys).split(' ')));
    }

    fn pasted(&self) -> String {
        let pasted = self.command("wl-paste", &["--no-newline"]).output();
        String::from_utf8_lossy(&pasted.unwrap().stdout).into()
    }

    /// Starts the program, and waits until it shows `screen` and has the keyboard.
    fn open(&self, mut command: Command, screen: &str) -> Program {
        let trace = self.folder.path().join("trace");
        self.connect(&mut command).env("PARLOUR_TRACE", "1");
        let process = Owned::spawn(command.stderr(fs::File::create(&trace).unwrap()));
        let mut program = Program { process, trace };
        eventually(screen, || {
            assert!(program.process.is_running(), "{}", program.trace());
            program.trace().contains(&format!(" frame {screen}"))
                && self
                    .run("swaymsg", &["-t", "get_tree"])
                    .contains(r#""app_id": "parlour""#)
        });
        program
    }
}

struct Program {
    process: Owned,
    trace: PathBuf,
}

impl Program {
    fn trace(&self) -> String {
        fs::read_to_string(&self.trace).unwrap()
    }
}

#[test]
fn text_is_pasted_from_and_copied_to_waylands_clipboard() {
    let Some(sway) = Sway::start() else { return };
    let home = Home::new();
    let _program = sway.open(home.command(&[]), "profile");
    let _owner = Owned::spawn(&mut sway.command("wl-copy", &["--foreground", "Љубица"]));
    eventually("the other program's copy", || sway.pasted() == "Љубица");
    // Tried until it works, since nothing tells when the window has been offered the text.
    eventually("the text to come back", || {
        sway.type_keys("-M ctrl a v -m ctrl x -M ctrl a c -m ctrl -s 200");
        sway.pasted().starts_with("Љубицаx")
    });
}

#[test]
fn a_hidden_window_goes_on_working_with_either_driver() {
    for is_gl in [false, true] {
        let Some(sway) = Sway::start() else { return };
        let home = Home::new();
        home.drive(&["--profile", "Ana"]).close();
        let mut command = home.command(&["play", "sliding-puzzle", "--seed", "1"]);
        if is_gl {
            without_vulkan(&mut command);
        }
        let mut program = sway.open(command, "play");
        assert_eq!(program.trace().contains(" driver gl "), is_gl);
        eventually("a move", || {
            sway.type_keys("-k Left -k Right -s 100");
            steps(&home) > 1
        });
        // Losing the focus pauses the game, and each change of content asks for a frame.
        sway.run("swaymsg", &["workspace", "2"]);
        for colour in ["111111", "222222", "333333"] {
            home.write(
                "content/theme.toml",
                format!("[light]\ntext = '#{colour}'\n"),
            );
            std::thread::sleep(std::time::Duration::from_millis(600));
        }
        // Only a loop that still turns answers this by closing.
        sway.run("swaymsg", &["[app_id=parlour]", "kill"]);
        eventually("the end", || !program.process.is_running());
        assert!(
            program.process.0.wait().unwrap().success(),
            "{}",
            program.trace()
        );
    }
}
