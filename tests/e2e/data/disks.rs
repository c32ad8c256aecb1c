//! Disks that are full, read-only or on a network.
#![cfg(target_os = "linux")]

use super::homes::{DATABASE, sql, wins, with_a_win, wrapped};
use crate::harness::{Drive, Home, Ran};
use crate::shell::{SMALL_HEX, win_small_hex};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// Whether a process may have users and mounts of its own. If not, the test is skipped.
fn has_namespaces() -> bool {
    let tried = Command::new("unshare")
        .args(["-rm", "mount", "-t", "tmpfs", "none", "/tmp"])
        .output();
    let has = tried.is_ok_and(|output| output.status.success());
    if !has {
        parlour_skips::skip("`unshare` cannot make a user namespace");
    }
    has
}

/// A home with a win and an unfinished game. After a kill they are in the log alone.
fn played(is_killed: bool) -> Home {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    win_small_hex(&mut drive);
    drive.click("host-new").click("cell-b2");
    if is_killed {
        drive.kill();
    }
    home
}

/// Under `wrapper`, all that is stored shows, with the `cause` of its not being written.
fn assert_readable(home: &Home, wrapper: &[&str], cause: &str) {
    let mut drive = Drive::start(wrapped(home, wrapper, &["drive"]));
    assert_eq!(drive.screen(), "launcher", "{}", drive.text());
    let notice = &drive.node("host-notice-1").label;
    assert!(
        notice.contains(cause) && !notice.contains("move it"),
        "{notice}"
    );
    drive.click("host-continue-hex");
    assert_eq!(drive.value("cell-b2"), "red");
    assert!(drive.node("host-not-saved").label.contains(cause));
    drive.click("cell-a1");
    assert!(drive.node("host-not-saved").label.contains(cause));
    drop(drive);

    let run = |args: &[&str]| Ran::from(wrapped(home, wrapper, args).output().unwrap()).ok();
    assert!(run(&["results"]).contains(",Player,won,"));
    let elsewhere = Home::new();
    run(&["backup", elsewhere.path("file").to_str().unwrap()]);
    elsewhere.run(&["restore", "file", "--yes"], "").ok();
    assert_eq!(wins(&elsewhere), 1);
}

#[test]
fn a_launch_on_a_full_disk_says_so_and_shows_what_is_stored() {
    let script = "mkdir -p disk && mount -t tmpfs -o size=4m none disk && cp parlour.db disk \
                  && { cp parlour.db-wal disk; cat /dev/zero > disk/filler; } 2> /dev/null; \
                  PARLOUR_HOME=$PWD/disk exec \"$@\"";
    for is_killed in [false, true].into_iter().filter(|_| has_namespaces()) {
        let wrapper = ["unshare", "-rm", "sh", "-c", script, "sh"];
        assert_readable(&played(is_killed), &wrapper, "the disk is full");
    }
}

#[test]
fn a_launch_over_a_quota_says_that_the_disk_is_full() {
    let script = "trap '' XFSZ; exec prlimit --fsize=4096 \"$@\"";
    let home = played(false);
    let mut drive = Drive::start(wrapped(&home, &["sh", "-c", script, "sh"], &["drive"]));
    assert!(drive.expect("the disk is full").has("host-continue-hex"));
}

#[test]
fn a_launch_on_a_read_only_disk_says_so_and_shows_what_is_stored() {
    let script =
        "mount --bind \"$PWD\" \"$PWD\" && mount -o remount,bind,ro \"$PWD\" && exec \"$@\"";
    for is_killed in [false, true].into_iter().filter(|_| has_namespaces()) {
        let wrapper = ["unshare", "-rm", "sh", "-c", script, "sh"];
        assert_readable(&played(is_killed), &wrapper, "may not be written");
    }
}

#[test]
fn a_folder_or_a_database_that_may_not_be_written_works_again_once_it_may() {
    for name in ["", DATABASE].into_iter().filter(|_| has_namespaces()) {
        let home = played(false);
        let allow = |mode| fs::set_permissions(home.path(name), Permissions::from_mode(mode));
        allow(0o500).unwrap();
        // In a user namespace with no mapping, even the superuser is bound by permissions.
        assert_readable(&home, &["unshare", "-U"], "may not be written");
        allow(0o700).unwrap();
        let mut drive = Drive::start(wrapped(&home, &["unshare", "-U"], &["drive", "--resume"]));
        assert!(!drive.click("cell-a1").has("host-not-saved"));
    }
}

#[test]
fn without_a_write_ahead_log_two_copies_play_and_a_kill_loses_nothing() {
    let home = with_a_win();
    let args = [&["drive"], &SMALL_HEX[..]].concat();
    let start = || Drive::start(wrapped(&home, &["env", "PARLOUR_JOURNAL=rollback"], &args));
    let mut copies = [start(), start()];
    copies.iter_mut().for_each(win_small_hex);
    assert!(!home.path("parlour.db-wal").exists() && !home.path("parlour.db-shm").exists());
    copies.into_iter().for_each(Drive::kill);
    assert_eq!(wins(&home), 3);
    let mode = sql(&home).query_row("PRAGMA journal_mode", [], |row| row.get::<_, String>(0));
    assert_eq!(mode.unwrap(), "wal", "back on a local disk");
}

#[test]
fn a_file_that_may_not_be_read_is_named_as_the_cause_of_no_backup() {
    if !has_namespaces() {
        return;
    }
    let home = with_a_win();
    let secret = home.write("content/secret", "");
    fs::set_permissions(secret, Permissions::from_mode(0o000)).unwrap();
    let unshared = |args: &[&str]| wrapped(&home, &["unshare", "-U"], args);
    let ran = Ran::from(unshared(&["backup", "file"]).output().unwrap());
    assert!(ran.refused().contains("content/secret cannot be read"));
    let mut drive = Drive::start(unshared(&["drive"]));
    drive
        .click("host-settings")
        .click("host-back-up")
        .key("Enter");
    let said = drive.expect("content/secret cannot be read").text();
    assert!(!said.contains("another folder"));
}
