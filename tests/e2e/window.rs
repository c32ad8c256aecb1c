//! A real window under Xvfb, with real mouse and key events.
#![cfg(target_os = "linux")]

use crate::harness::{Drive, Home, eventually};
use crate::shell::tiles;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// A process that ends with the test.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        // Politely, so that an X server removes its lock file.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        }
        // An X server can sleep through that signal.
        for _ in 0..100 {
            if self.0.try_wait().is_ok_and(|status| status.is_none()) {
                std::thread::sleep(Duration::from_millis(30));
            }
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The message of a command that must be refused. It goes through a file, since a pipe would stay
/// open for as long as any desktop service that the program had started.
fn refusal(mut command: Command) -> String {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut program = Owned(
        command
            .stdout(Stdio::null())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap(),
    );
    eventually("the refusal", || program.0.try_wait().unwrap().is_some());
    assert_eq!(program.0.wait().unwrap().code(), Some(1));
    std::fs::read_to_string(log.path()).unwrap()
}

/// An X server of the test's own.
struct Desktop {
    display: String,
    _server: Owned,
}

struct Window<'a> {
    desktop: &'a Desktop,
    program: Owned,
    log: tempfile::NamedTempFile,
    id: String,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Owned(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            display: format!(":{number}"),
            _server: server,
        }
    }

    fn run(&self, program: &str, args: &[&str]) -> String {
        let output = Command::new(program)
            .args(args)
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{program} {args:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn open(&self, home: &Home, args: &[&str], first_screen: &str) -> Window<'_> {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut command = home.command(args);
        command
            .env("DISPLAY", &self.display)
            .env("PARLOUR_TRACE", "1")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        let program = Owned(command.stderr(log.reopen().unwrap()).spawn().unwrap());
        let mut window = Window {
            desktop: self,
            program,
            log,
            id: String::new(),
        };
        window.await_screen(first_screen);
        window.id = self
            .run("xdotool", &["search", "--sync", "--name", "^Parlour$"])
            .trim()
            .into();
        window.xdotool(&["windowfocus", "--sync", &window.id]);
        window
    }
}

impl Window<'_> {
    fn xdotool(&self, args: &[&str]) -> String {
        self.desktop.run("xdotool", args)
    }

    fn trace(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    fn frames(&self) -> usize {
        self.trace().matches(" frame ").count()
    }

    /// Waits until `screen` is shown and the window has drawn nothing for a second.
    fn await_screen(&mut self, screen: &str) {
        eventually(screen, || {
            assert!(
                self.program.0.try_wait().unwrap().is_none(),
                "the program ended:\n{}",
                self.trace()
            );
            let frames = self.frames();
            let last = self
                .trace()
                .lines()
                .rfind(|line| line.contains(" frame "))
                .map(String::from);
            last.is_some_and(|line| line.ends_with(screen)) && {
                std::thread::sleep(Duration::from_secs(1));
                self.frames() == frames
            }
        });
    }

    /// Clicks where `drive` has the node.
    fn click(&self, twin: &Drive, id: &str) {
        let [x, y, w, h] = twin.node(id).rect;
        let x = (x + w / 2.0).round().to_string();
        let y = (y + h / 2.0).round().to_string();
        self.xdotool(&["mousemove", "--window", &self.id, &x, &y, "click", "1"]);
    }

    fn quit(mut self) {
        self.xdotool(&["key", "ctrl+q"]);
        eventually("the program's end", || {
            self.program.0.try_wait().unwrap().is_some()
        });
        assert!(self.program.0.wait().unwrap().success(), "{}", self.trace());
    }
}

/// The game's moves so far, read from the store beside the running window.
fn steps(home: &Home) -> usize {
    let store = parlour_store::Store::open(&home.path("parlour.db")).unwrap();
    let games = store.unfinished(store.profiles().unwrap()[0].id).unwrap();
    games
        .first()
        .map_or(0, |game| store.journal(game.id).unwrap().steps().len())
}

#[test]
fn from_the_first_launch_to_a_moved_tile() {
    let desktop = Desktop::start();
    let home = Home::new();
    let twin_home = Home::new();
    let mut twin = twin_home.drive(&["--profile", "Twin"]);
    let mut window = desktop.open(&home, &[], "profile");
    assert!(window.trace().contains("input-method on"));
    window.xdotool(&["type", "Ana"]);
    window.xdotool(&["key", "Return"]);
    window.await_screen("launcher");
    assert!(
        window.trace().contains("input-method off"),
        "an input method would swallow a game's keys"
    );

    window.click(&twin, "game-sliding-puzzle");
    window.await_screen("setup");
    window.click(twin.click("game-sliding-puzzle"), "host-new");
    eventually("the deal", || steps(&home) == 1);
    window.await_screen("play");
    // The deal is random, but wherever the gap is, one of eight places is next to it.
    for (tile, _) in tiles(twin.click("host-new")) {
        window.click(&twin, &tile);
    }
    eventually("a move by mouse", || steps(&home) > 1);
    window.await_screen("play");
    let by_mouse = steps(&home);
    window.xdotool(&["key", "Left", "Right"]);
    eventually("a move by key", || steps(&home) > by_mouse);
    window.quit();
    let resumed = home.drive(&["sliding-puzzle", "--profile", "Ana", "--resume"]);
    assert_eq!(
        resumed.value("moves-left"),
        (133 - steps(&home)).to_string()
    );
}

#[test]
fn drawing_resumes_after_hiding_and_shrinking_and_the_size_is_remembered() {
    let desktop = Desktop::start();
    let home = Home::new();
    let mut window = desktop.open(&home, &["play", "mastermind"], "play");
    let id = window.id.clone();
    for change in [
        ["windowsize", &id, "900", "1"],
        ["windowunmap", &id, "windowmap", &id],
        ["windowsize", &id, "900", "700"],
    ] {
        let frames = window.frames();
        window.xdotool(&change);
        eventually("a new frame", || window.frames() > frames);
    }
    window.await_screen("play");
    window.xdotool(&["windowfocus", "--sync", &id]);
    window.quit();
    let window = desktop.open(&home, &[], "launcher");
    assert!(
        window
            .xdotool(&["getwindowgeometry", &window.id])
            .contains("900x700")
    );
}

#[test]
fn digits_and_shortcuts_work_on_cyrillic_and_azerty_layouts() {
    // X key codes, which name places: the digit row's 1, the keypad's 2, Space and R.
    const ONE: &str = "10";
    const KEYPAD_TWO: &str = "88";
    const SPACE: &str = "65";
    const R: &str = "27";
    let desktop = Desktop::start();
    for layout in ["mk", "fr"] {
        let home = Home::new();
        desktop.run("setxkbmap", &[layout]);
        let mut window = desktop.open(&home, &["play", "mastermind", "--seed", "1"], "play");
        window.xdotool(&["key", ONE, SPACE, ONE, SPACE, ONE, SPACE, ONE, "Return"]);
        eventually("a checked row", || steps(&home) == 2);
        window.xdotool(&["key", R]);
        eventually("a restart", || steps(&home) == 1);
        window.await_screen("play");
        let frames = window.frames();
        window.xdotool(&["key", KEYPAD_TWO]);
        eventually("the ball's colour", || window.frames() > frames);
        window.await_screen("play");
        drop(window);
        assert_eq!(
            home.drive(&["mastermind", "--resume"]).value("ball-1-1"),
            "2",
            "on {layout}"
        );
    }
}

#[test]
fn no_display_and_no_driver_each_get_one_message_with_a_remedy() {
    let home = Home::new();
    let message = refusal(home.command(&[]));
    assert!(
        message.contains("no display") && message.contains("parlour drive"),
        "{message}"
    );
    assert_eq!(message.lines().count(), 1, "{message}");

    let desktop = Desktop::start();
    let mut command = home.command(&[]);
    command
        .env("DISPLAY", &desktop.display)
        .env("VK_ICD_FILENAMES", home.path("none"))
        .env("VK_DRIVER_FILES", home.path("none"));
    let message = refusal(command);
    assert!(message.contains("mesa-vulkan-drivers"), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
}
