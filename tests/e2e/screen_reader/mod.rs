//! Plays as a screen reader would, over AT-SPI, on an X server and a session bus of its own.
#![cfg(target_os = "linux")]

mod reader;

use crate::harness::{Home, desktop, eventually};
use parlour_driver::Window;
use reader::{BUTTON, ENTRY, Reader};
use std::time::Duration;

const QUIET: Duration = Duration::from_millis(700);

#[test]
fn fields_buttons_moves_and_results_reach_a_screen_reader() {
    if !parlour_skips::installed(&["dbus-daemon"]) {
        return;
    }
    let Some(desktop) = desktop() else { return };
    let desktop = desktop.with_session_bus();
    let Some(reader) = Reader::switch_on(desktop.session_bus().unwrap()) else {
        return parlour_skips::skip("at-spi2-core is not installed");
    };
    let home = Home::new();

    let mut window = Window::open(&desktop, home.command(&[]));
    window.settle("profile", QUIET);
    window.focus();
    window.perform("type Ana");
    let field = reader.find("host-name");
    assert_eq!(field.role(), ENTRY);
    eventually("the typed name", || field.text() == "Ana");
    window.perform("key Return");

    let card = reader.find("game-hex");
    assert_eq!(card.role(), BUTTON);
    assert!(card.name().starts_with("Hex"), "{}", card.name());
    assert!(card.width() > 100);
    reader.forget();
    window.perform("key Tab");
    eventually("Tab to move the focus", || reader.has_focused("Lessons"));
    reader.press("game-hex");
    reader.press("host-new");
    assert!(reader.find("cell-c3").name().contains("empty"));

    reader.press("cell-c3");
    eventually("the move to be announced", || {
        reader
            .announcements()
            .iter()
            .any(|text| text.contains("c3"))
    });
    assert!(reader.find("cell-c3").name().contains("red"));
    drop(window);

    let game = ["play", "mastermind", "--set", "rules=honest"];
    let mut window = Window::open(&desktop, home.command(&game));
    window.settle("play", QUIET);
    window.focus();
    reader.find("board");
    reader.forget();
    window.perform("key o");
    let result = reader.find("host-result").name();
    let is_the_result = |text: &String| {
        let sentence = text.split('.').next().unwrap();
        !sentence.is_empty() && result.contains(sentence)
    };
    eventually("the result to be announced", || {
        reader.announcements().iter().any(is_the_result)
    });
}
