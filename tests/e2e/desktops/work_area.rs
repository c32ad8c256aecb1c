//! A bare X11 desktop: a laptop's screen with a panel, and no file chooser.

use crate::harness::{Home, eventually};
use crate::window::{click, open};
use parlour_driver::{Desktop, Window};

const PANEL: u16 = 40;

/// The left, top, width and height of the window's inside.
fn geometry(desktop: &Desktop, window: &Window) -> [i32; 4] {
    let about = desktop.run("xwininfo", &["-id", &window.id()]);
    [
        "Absolute upper-left X:",
        "Absolute upper-left Y:",
        "Width:",
        "Height:",
    ]
    .map(|name| {
        let mut lines = about.lines().map(str::trim);
        let value = lines.find_map(|line| line.strip_prefix(name));
        value.unwrap().trim().parse().unwrap()
    })
}

#[test]
fn the_window_fits_the_work_area_and_comes_back_as_it_was_left() {
    if !parlour_skips::installed(&["Xvfb", "xdotool", "openbox", "xwininfo"]) {
        return;
    }
    let desktop = Desktop::sized(1366, 768).with_openbox(PANEL);
    let home = Home::new();
    home.drive(&["--profile", "Ana"]).close();
    let launch = || open(&desktop, &home, &[], "launcher");
    let width = |window: &Window| geometry(&desktop, window)[2];
    let assert_fits = |window: &Window| {
        let [x, y, width, height] = geometry(&desktop, window);
        assert!(x >= 0 && x + width <= 1366, "{x} + {width}");
        assert!(
            y > 0 && y + height <= 768 - i32::from(PANEL),
            "{y} + {height}"
        );
    };
    let change = |window: &Window, act: &dyn Fn()| {
        let seen = window.said("remembered").len();
        let before = width(window);
        act();
        eventually("the new size", || width(window) != before);
        let wanted = width(window);
        eventually("its being noted", || {
            let noted = window.said("remembered").split_off(seen);
            noted
                .iter()
                .any(|it| it.detail.starts_with(&wanted.to_string()))
        });
    };

    let window = launch();
    assert_fits(&window);
    assert_eq!(width(&window), 1366);
    change(&window, &|| desktop.set_maximised(&window.id(), false));
    assert_fits(&window);
    change(&window, &|| {
        window.perform(&format!("windowsize {} 900 600", window.id()))
    });
    window.quit();

    let window = launch();
    assert_eq!(geometry(&desktop, &window)[2..], [900, 600]);
    change(&window, &|| desktop.set_maximised(&window.id(), true));
    window.quit();

    let window = launch();
    assert_eq!(width(&window), 1366);
    change(&window, &|| desktop.set_maximised(&window.id(), false));
    assert_eq!(geometry(&desktop, &window)[2..], [900, 600]);
}

#[test]
fn with_no_portal_and_no_zenity_browse_shows_our_own_list() {
    let Some(desktop) = crate::harness::desktop() else {
        return;
    };
    let home = Home::new();
    let mut game = home.drive(&["mastermind"]);
    game.key("Ctrl+S").send("type 0").key("Enter");
    game.close();
    let twin = || {
        let mut twin = home.drive(&[]);
        twin.key("Ctrl+O");
        twin
    };
    let prompt = twin();
    let mut list = twin();
    list.click("host-browse");

    let mut command = home.command(&[]);
    command.env("PATH", home.path("no-programs"));
    let mut window = Window::open(&desktop, command);
    let quiet = crate::window::QUIET;
    window.settle("launcher", quiet);
    window.focus();
    window.perform("key ctrl+o");
    eventually("the prompt", || !window.said("input-method").is_empty());
    window.settle("launcher", quiet);
    let (x, y) = list.node("host-files-folder").centre();
    let behind = desktop.picture().pixel(x, y);
    click(&window, &prompt, "host-browse");
    eventually("the list", || desktop.picture().pixel(x, y) != behind);
    window.settle("launcher", quiet);
    click(&window, &list, "host-files-entry-0.parlour");
    click(&window, &list, "host-accept");
    window.settle("play", quiet);
}
