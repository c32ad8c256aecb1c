//! Neither a locked database nor a library that hangs holds up the player.

use crate::harness::{Drive, Home, eventually};
use crate::shell::{SMALL_HEX, win_small_hex};
use rusqlite::Connection;

/// Another program, in the middle of a write until it is dropped.
fn lock(home: &Home) -> Connection {
    let other = Connection::open(home.path("parlour.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

#[test]
fn moves_are_shown_while_the_database_is_locked_and_written_once_it_is_free() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    let other = lock(&home);
    drive
        .click("cell-a2")
        .click("cell-a1")
        .expect("not being saved")
        .expect("locked");
    assert_eq!(drive.value("cell-a1"), "blue");
    drop(other);
    eventually("the write", || !drive.send("look").has("host-not-saved"));
    drive.kill();
    assert_eq!(home.drive(&["hex", "--resume"]).value("cell-a1"), "blue");
}

#[test]
fn a_game_dealt_and_left_under_a_lock_can_be_continued_and_is_written_on_leaving() {
    let home = Home::new();
    drop(home.drive(&SMALL_HEX));
    let other = lock(&home);
    let mut drive = home.drive(&SMALL_HEX);
    drive
        .click("cell-b2")
        .click("host-back")
        .click("host-continue-hex");
    assert_eq!(drive.value("cell-b2"), "red");
    drop(other);
    drop(drive);
    assert_eq!(home.drive(&["hex", "--resume"]).value("cell-b2"), "red");
}

#[test]
fn a_win_under_a_lock_takes_its_place_once_it_is_written() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    let other = lock(&home);
    win_small_hex(&mut drive);
    assert!(!drive.has("host-rank-1"));
    drop(other);
    eventually("the ranking", || drive.send("look").has("host-rank-1"));
    assert_eq!(
        home.run(&["results"], "")
            .ok()
            .matches(",Player,won,")
            .count(),
        1
    );
}

#[test]
fn moves_that_a_lock_keeps_from_being_written_on_leaving_are_owned_up_to() {
    let home = Home::new();
    drop(home.drive(&SMALL_HEX));
    let _other = lock(&home);
    let ran = home.run(&["drive", "hex", "--resume"], "click cell-b2\n");
    assert!(ran.stderr.contains("could not be saved"), "{}", ran.stderr);
}

#[test]
fn a_library_that_hangs_for_ever_holds_up_neither_the_launcher_nor_another_game() {
    let home = Home::new();
    home.install("hanging");
    home.install("sloppy");
    let start = |args: &[&str]| {
        let mut command = home.command(args);
        command.env("PARLOUR_WATCHDOG_MS", "0");
        Drive::start(command)
    };
    assert_eq!(start(&["drive", "sloppy"]).status(), "playing");
    let launcher = start(&["drive", "--profile", "Ana"]);
    assert!(launcher.has("game-hex") && launcher.has("game-sloppy"));
}

#[test]
fn a_library_that_hung_is_remembered_until_the_plugins_screen_is_opened() {
    let home = Home::new();
    home.install("hanging");
    // The bundled games are then known, and need not meet the short limit below.
    drop(Home::new().drive(&[]));
    let start = || {
        let mut command = home.command(&["drive", "--profile", "Ana"]);
        command
            .env("PARLOUR_WATCHDOG_MS", "1000")
            .env("LOADS", home.path("loads"));
        Drive::start(command)
    };
    let loads = || std::fs::read(home.path("loads")).unwrap_or_default().len();
    let mut first = start();
    eventually("the refusal", || first.send("look").has("host-refused-1"));
    let mut second = start();
    second.expect("stopped answering");
    assert_eq!(loads(), 1);
    second.click("host-plugins");
    eventually("another try", || loads() == 2);
}
