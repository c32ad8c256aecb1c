//! However the program is asked to end, `parlour.db` is whole by itself afterwards.
#![cfg(target_os = "linux")]

use super::homes::{DATABASE, sql, wins, with_a_win, wrapped};
use crate::harness::{Drive, Home, desktop, eventually};
use crate::shell::{SMALL_HEX, win_small_hex};
use parlour_driver::Window;
use parlour_driver::process::{Owned, signal};
use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::Duration;

/// A test runner may itself have been started with signals ignored.
const HEEDING: [&str; 2] = ["env", "--default-signal"];

/// Waits until a child has ended. Its owner reaps it.
fn await_end(pid: u32) {
    let state = || fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    eventually("its end", || state().contains(") Z "));
}

/// A home with nothing but a copy of the other's `parlour.db`.
fn copy_of(home: &Home) -> Home {
    let copy = Home::new();
    copy.write(DATABASE, fs::read(home.path(DATABASE)).unwrap());
    copy
}

fn running_time(home: &Home) -> u32 {
    let query = "SELECT running FROM journals WHERE NOT over";
    sql(home).query_row(query, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_copy_put_back_after_a_signal_is_the_database_as_it_was() {
    for name in ["TERM", "INT", "HUP"] {
        let home = with_a_win();
        let copy = fs::read(home.path(DATABASE)).unwrap();
        let args = [&["drive"], &SMALL_HEX[..]].concat();
        let mut drive = Drive::start(wrapped(&home, &HEEDING, &args));
        win_small_hex(&mut drive);
        signal(drive.pid(), name);
        await_end(drive.pid());
        assert_eq!(wins(&copy_of(&home)), 2, "{name}");
        home.write(DATABASE, copy);
        assert_eq!(wins(&home), 1, "{name}");
    }
}

#[test]
fn a_signal_writes_the_time_as_closing_does() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    drive.click("cell-a2").send("wait 700");
    signal(drive.pid(), "TERM");
    await_end(drive.pid());
    assert_eq!(running_time(&copy_of(&home)), 700);
}

#[test]
fn a_signal_that_the_program_was_told_to_ignore_stays_ignored() {
    let home = Home::new();
    let ignoring = ["env", "--ignore-signal=HUP"];
    let mut drive = Drive::start(wrapped(&home, &ignoring, &["drive", "hex"]));
    signal(drive.pid(), "HUP");
    drive.send("look").send("look");
    drive.close();
}

#[test]
fn a_signal_closes_the_store_even_if_nobody_reads_the_replies() {
    let home = Home::new();
    let mut command = home.command(&[&["drive"], &SMALL_HEX[..]].concat());
    let mut drive = Owned::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
    let script = format!("click cell-b2\n{}", "look\n".repeat(2000));
    let mut input = drive.0.stdin.take().unwrap();
    input.write_all(script.as_bytes()).unwrap();
    let written = || {
        let io = fs::read_to_string(format!("/proc/{}/io", drive.0.id())).unwrap();
        io.lines().nth(1).unwrap().to_owned()
    };
    let mut before = String::new();
    eventually("a full pipe", || {
        std::thread::sleep(Duration::from_millis(500));
        let is_still = std::mem::replace(&mut before, written()) == before;
        let steps = "SELECT count(*) = 2 FROM steps";
        is_still && sql(&home).query_row(steps, [], |row| row.get(0)) == Ok(true)
    });
    signal(drive.0.id(), "TERM");
    assert_eq!(drive.0.wait().unwrap().signal(), Some(15));
    assert_eq!(copy_of(&home).drive(&["--resume"]).value("cell-b2"), "red");
}

#[test]
fn a_signal_ends_the_window_as_closing_it_does() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let mut window = Window::open(
        &desktop,
        home.command(&[&["play"], &SMALL_HEX[..]].concat()),
    );
    window.settle("play", Duration::from_millis(300));
    signal(window.pid(), "TERM");
    await_end(window.pid());
    assert!(!home.path("parlour.db-wal").exists());
    let remembered = "SELECT value LIKE '%\"window\":{%' FROM settings WHERE key = 'settings'";
    assert_eq!(
        sql(&home).query_row(remembered, [], |row| row.get(0)),
        Ok(true)
    );
    assert!(running_time(&home) > 0);
}

#[test]
fn a_log_out_that_takes_the_display_away_closes_the_store() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let mut command = home.command(&[&["play"], &SMALL_HEX[..]].concat());
    desktop.connect(&mut command);
    let mut program = Owned::spawn(command.stderr(fs::File::create(home.path("errors")).unwrap()));
    desktop.run(
        "xdotool",
        &["search", "--sync", "--onlyvisible", "--name", "^Parlour$"],
    );
    let is_dealt = "SELECT count(*) = 1 FROM journals";
    eventually("the deal", || {
        sql(&home).query_row(is_dealt, [], |row| row.get(0)) == Ok(true)
    });
    drop(desktop);
    eventually("its end", || !program.is_running());
    let errors = fs::read_to_string(home.path("errors")).unwrap();
    let status = program.0.wait().unwrap();
    assert!(!home.path("parlour.db-wal").exists(), "{status}: {errors}");
    assert_eq!(copy_of(&home).drive(&["--resume"]).status(), "playing");
}

#[test]
fn soon_after_a_game_is_left_even_a_kill_leaves_no_log() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    drive.click("cell-b2").click("host-back");
    let log = home.path("parlour.db-wal");
    eventually("an empty log", || log.metadata().unwrap().len() == 0);
    drive.kill();
    assert_eq!(copy_of(&home).drive(&["--resume"]).value("cell-b2"), "red");
}

#[test]
fn after_a_kill_restore_puts_a_copy_back_without_the_log_that_was_left() {
    let home = with_a_win();
    fs::copy(home.path(DATABASE), home.path("copy.db")).unwrap();
    let mut drive = home.drive(&SMALL_HEX);
    win_small_hex(&mut drive);
    drive.kill();
    assert!(home.path("parlour.db-wal").metadata().unwrap().len() > 0);
    let said = home.run(&["restore", "copy.db", "--yes"], "").ok();
    assert_eq!(wins(&home), 1);
    let kept_in = said.trim_end().rsplit_once(" in ").unwrap().1;
    home.run(&["restore", kept_in, "--yes"], "").ok();
    assert_eq!(wins(&home), 2);
}
