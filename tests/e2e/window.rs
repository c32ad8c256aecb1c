//! A real window under Xvfb, with real mouse and key events.
#![cfg(target_os = "linux")]

use crate::harness::{Drive, Home, desktop, eventually};
use crate::shell::tiles;
use parlour_driver::process::Owned;
use parlour_driver::{Desktop, Window};
use std::process::{Command, Stdio};
use std::time::Duration;

/// A screen that has drawn nothing for this long is still.
pub const QUIET: Duration = Duration::from_secs(1);

/// The message of a command that must be refused. It goes through a file, since a pipe would stay
/// open for as long as any desktop service that the program had started.
fn refusal(mut command: Command) -> String {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut program = Owned::spawn(command.stdout(Stdio::null()).stderr(log.reopen().unwrap()));
    eventually("the refusal", || !program.is_running());
    assert_eq!(program.0.wait().unwrap().code(), Some(1));
    std::fs::read_to_string(log.path()).unwrap()
}

pub fn open<'a>(
    desktop: &'a Desktop,
    home: &Home,
    args: &[&str],
    first_screen: &str,
) -> Window<'a> {
    let mut window = Window::open(desktop, home.command(args));
    window.settle(first_screen, QUIET);
    window.focus();
    window
}

/// Clicks where `drive` has the node.
pub fn click(window: &Window, twin: &Drive, id: &str) {
    let (x, y) = twin.node(id).centre();
    window.perform(&format!(
        "mousemove --window {} {x:.0} {y:.0} click 1",
        window.id()
    ));
}

/// The game's moves so far, read from the store beside the running window.
pub fn steps(home: &Home) -> usize {
    let store = parlour_store::Store::open(&home.path("parlour.db")).unwrap();
    let games = store.unfinished(store.profiles().unwrap()[0].id).unwrap();
    games
        .first()
        .map_or(0, |game| store.journal(game.id).unwrap().steps().len())
}

#[test]
fn from_the_first_launch_to_a_moved_tile() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let twin_home = Home::new();
    let mut twin = twin_home.drive(&["--profile", "Twin"]);
    let mut window = open(&desktop, &home, &[], "profile");
    assert!(window.trace().contains("input-method on"));
    window.xdotool(&["type", "Ana"]);
    window.xdotool(&["key", "Return"]);
    window.settle("launcher", QUIET);
    assert!(
        window.trace().contains("input-method off"),
        "an input method would swallow a game's keys"
    );

    click(&window, &twin, "game-sliding-puzzle");
    window.settle("setup", QUIET);
    click(&window, twin.click("game-sliding-puzzle"), "host-new");
    eventually("the deal", || steps(&home) == 1);
    window.settle("play", QUIET);
    // The deal is random, but wherever the gap is, one of eight places is next to it.
    for (tile, _) in tiles(twin.click("host-new")) {
        click(&window, &twin, &tile);
    }
    eventually("a move by mouse", || steps(&home) > 1);
    window.settle("play", QUIET);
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
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let mut window = open(&desktop, &home, &["play", "mastermind"], "play");
    let id = window.id();
    for change in [
        ["windowsize", &id, "900", "1"],
        ["windowunmap", &id, "windowmap", &id],
        ["windowsize", &id, "900", "700"],
    ] {
        let frames = window.frames();
        window.xdotool(&change);
        eventually("a new frame", || window.frames() > frames);
    }
    window.settle("play", QUIET);
    window.xdotool(&["windowfocus", "--sync", &id]);
    window.quit();
    let window = open(&desktop, &home, &[], "launcher");
    assert!(
        window
            .xdotool(&["getwindowgeometry", &window.id()])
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
    if !parlour_skips::installed(&["setxkbmap"]) {
        return;
    }
    let Some(desktop) = desktop() else { return };
    for layout in ["mk", "fr"] {
        let home = Home::new();
        desktop.run("setxkbmap", &[layout]);
        let mut window = open(
            &desktop,
            &home,
            &["play", "mastermind", "--seed", "1"],
            "play",
        );
        window.xdotool(&["key", ONE, SPACE, ONE, SPACE, ONE, SPACE, ONE, "Return"]);
        eventually("a checked row", || steps(&home) == 2);
        window.xdotool(&["key", R]);
        eventually("a restart", || steps(&home) == 1);
        window.settle("play", QUIET);
        let frames = window.frames();
        window.xdotool(&["key", KEYPAD_TWO]);
        eventually("the ball's colour", || window.frames() > frames);
        window.settle("play", QUIET);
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

    let Some(desktop) = desktop() else { return };
    let mut command = home.command(&[]);
    desktop
        .connect(&mut command)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path("none"))
        .env("VK_ICD_FILENAMES", home.path("none"))
        .env("VK_DRIVER_FILES", home.path("none"));
    let message = refusal(command);
    assert!(message.contains("mesa-vulkan-drivers"), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
}

#[test]
fn a_game_with_a_60_hz_timer_answers_keys_before_and_after_a_resize() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    home.install("ticker");
    drop(home.drive(&["--profile", "Ana"]));
    let window = Window::open(&desktop, home.command(&["play", "ticker"]));
    eventually("the timer", || window.frames() > 20);
    window.focus();
    window.xdotool(&["key", "a"]);
    eventually("the first key", || steps(&home) == 2);
    window.xdotool(&["windowsize", "--sync", &window.id(), "900", "600"]);
    window.xdotool(&["key", "a"]);
    eventually("the second key", || steps(&home) == 3);
    let frames = window.frames();
    eventually("the timer to go on", || window.frames() > frames + 20);
}
