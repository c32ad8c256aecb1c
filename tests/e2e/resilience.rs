//! Neither a locked database nor a library that hangs holds up the player.

use crate::harness::{Drive, Home, eventually};
use crate::saves::save_as;
use crate::shell::{SMALL_HEX, win_small_hex};
use rusqlite::Connection;
use std::env::consts::DLL_SUFFIX;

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
    assert!(!drive.key("Escape").text().contains("Every move is saved"));
    drop(other);
    eventually("the pause menu", || {
        drive.send("look").text().contains("Every move is saved")
    });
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
        .click("host-confirm")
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
fn a_game_left_unwritten_is_owned_up_to_on_every_screen_and_before_quitting() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    let other = lock(&home);
    drive
        .click("cell-b2")
        .click("host-back")
        .click("host-confirm");
    eventually("the notice", || drive.send("look").has("host-unwritten"));
    drive.send("key ctrl+q").expect("Quit without saving?");
    assert!(!drive.send("key escape").has("host-confirm"));
    drop(other);
    eventually("the write", || !drive.send("look").has("host-unwritten"));
    drive.kill();
    assert_eq!(home.drive(&["hex", "--resume"]).value("cell-b2"), "red");
}

#[test]
fn a_setting_that_waits_for_a_lock_is_owned_up_to() {
    let home = Home::new();
    let mut drive = home.drive(&["--profile", "Ana"]);
    let _other = lock(&home);
    drive.key("F11");
    eventually("the notice", || drive.send("look").has("host-unwritten"));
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

/// `drive`, in which a new copy of Sloppy loads only once the home has a file `gate`.
fn gated(home: &Home, args: &[&str]) -> Drive {
    let mut command = home.command(&[&["drive", "--profile", "Ana"], args].concat());
    command
        .env("PARLOUR_WATCHDOG_MS", "0")
        .env("FLAW", "late")
        .env("GATE", home.path("gate"));
    Drive::start(command)
}

/// Installs another build of Sloppy, whose name sorts before the first's.
fn install_earlier_twin(home: &Home) {
    let mut library = std::fs::read(home.path(&format!("plugins/sloppy{DLL_SUFFIX}"))).unwrap();
    library.push(0);
    home.write(&format!("plugins/earlier{DLL_SUFFIX}"), library);
}

#[test]
fn a_library_that_was_too_slow_for_one_launch_comes_back_in_the_next() {
    let home = Home::new().with_cold_cache();
    let notes = || {
        std::fs::read_dir(home.path("cache/plugins/seen"))
            .unwrap()
            .count()
    };
    home.run(&["list"], "").ok();
    let bundled = notes();
    home.install("sloppy");
    assert!(!gated(&home, &[]).has("game-sloppy"));
    assert_eq!(notes(), bundled + 1, "the next launch is not to wait");
    let mut second = gated(&home, &[]);
    home.write("gate", "");
    eventually("its card", || second.send("look").has("game-sloppy"));
    drop(second);
    std::fs::remove_file(home.path("gate")).unwrap();
    assert!(gated(&home, &[]).has("game-sloppy"));
}

#[test]
fn a_slow_library_does_not_take_over_the_game_that_is_being_played() {
    let home = Home::new();
    home.install("sloppy");
    home.run(&["list"], "").ok();
    install_earlier_twin(&home);
    let mut drive = gated(&home, &["sloppy"]);
    home.write("gate", "");
    drive.click("host-back");
    eventually("the refusal", || drive.send("look").has("host-refused-1"));
    drive.expect(&format!("earlier{DLL_SUFFIX}"));
}

#[test]
fn a_save_that_is_dropped_while_its_game_loads_opens_once_it_has() {
    let first = Home::new();
    first.install("sloppy");
    let mut drive = first.drive(&["sloppy"]);
    save_as(drive.click("turn"), "turned");
    let home = Home::new();
    home.install("sloppy");
    let mut drive = gated(&home, &[]);
    drive.send(&format!("drop {}", first.path("turned.parlour").display()));
    assert!(!drive.has("host-notice-1"), "{}", drive.text());
    home.write("gate", "");
    eventually("the game", || drive.send("look").screen() == "play");
    drive.expect("two");
}

#[test]
fn a_notice_is_in_the_log_when_the_program_has_ended() {
    let home = Home::new().with_cold_cache();
    home.write("torn.parlour", "torn");
    home.run(&["drive", "--profile", "Ana"], "drop torn.parlour\n");
    let log = std::fs::read_to_string(home.path("cache/logs/parlour.log")).unwrap();
    assert!(log.contains("torn.parlour"), "{log}");
}
