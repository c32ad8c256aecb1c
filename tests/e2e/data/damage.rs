//! Damage, and things taken away under a running game, get true messages.

use super::homes::{DATABASE, pad, sql, wins, with_a_win};
use crate::harness::{Drive, Home, eventually};
use crate::saves::save_as;
use crate::shell::{SMALL_HEX, win_small_hex};
use std::fs;

const NO_REPLAY: &str = "Lost results: 0; games and replays: 1; profiles: 0.";

/// Zeroes the first page of a table, and gives the damaged file.
fn zero(home: &Home, table: &str) -> Vec<u8> {
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 = sql(home)
        .query_row(query, [table], |row| row.get(0))
        .unwrap();
    let mut bytes = fs::read(home.path(DATABASE)).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    home.write(DATABASE, &bytes);
    bytes
}

fn set_aside(home: &Home) -> Vec<u8> {
    let folder = home.path("set-aside").read_dir().unwrap().next().unwrap();
    fs::read(folder.unwrap().path().join(DATABASE)).unwrap()
}

#[test]
fn a_zeroed_page_of_replays_costs_no_result_in_the_export() {
    for padding in [0, 1 << 20] {
        let home = with_a_win();
        pad(&home, padding);
        let damaged = zero(&home, "steps");
        let ran = home.run(&["results"], "");
        assert!(ran.stderr.contains(NO_REPLAY), "{}", ran.stderr);
        assert!(ran.ok().contains(",Player,won,"));
        assert!(set_aside(&home) == damaged);
        assert_eq!(home.run(&["results"], "").stderr, "");
    }
}

#[test]
fn a_launch_mends_a_small_database_and_says_what_was_lost() {
    let home = with_a_win();
    let damaged = zero(&home, "steps");
    let mut drive = home.drive(&[]);
    assert_eq!(drive.expect(NO_REPLAY).screen(), "launcher");
    assert!(drive.close().contains(NO_REPLAY));
    assert!(set_aside(&home) == damaged);
    win_small_hex(&mut home.drive(&SMALL_HEX));
    assert_eq!(wins(&home), 2);
}

#[test]
fn damage_that_is_met_in_play_is_mended_there_and_costs_no_move() {
    let home = with_a_win();
    pad(&home, 1 << 20);
    let damaged = zero(&home, "steps");
    let mut drive = home.drive(&SMALL_HEX);
    drive.click("cell-b2");
    eventually("the mending", || {
        drive.send("look").text().contains(NO_REPLAY) && !drive.has("host-not-saved")
    });
    drive.kill();
    assert_eq!(home.drive(&["--resume"]).value("cell-b2"), "red");
    assert_eq!(wins(&home), 1);
    assert!(set_aside(&home) == damaged);
}

#[cfg(unix)]
#[test]
fn damage_is_mended_a_second_time_in_one_run() {
    let home = with_a_win();
    pad(&home, 1 << 20);
    home.run(&["backup", "old.parlour-backup"], "").ok();
    zero(&home, "steps");
    let mut drive = home.drive(&SMALL_HEX);
    let await_mending = |drive: &mut Drive| {
        eventually("the mending", || {
            drive.send("look").text().contains(NO_REPLAY) && !drive.has("host-not-saved")
        })
    };
    await_mending(drive.click("cell-b2"));
    drive.send("drop old.parlour-backup").click("host-confirm");
    assert!(!drive.click("host-back").text().contains(NO_REPLAY));
    zero(&home, "steps");
    await_mending(drive.click("game-hex").click("host-new"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_launch_reads_no_more_of_a_large_database_than_of_a_small_one() {
    let bytes_read = |padding| {
        let home = with_a_win();
        pad(&home, padding);
        // Enough for them to be pruned, which looks at the database again.
        (0..120).for_each(|number| drop(home.write(&format!("kept-pictures/{number:032x}"), "")));
        let drive = home.drive(&[]);
        let io = fs::read_to_string(format!("/proc/{}/io", drive.pid())).ok()?;
        io.split_whitespace().nth(1)?.parse::<u64>().ok()
    };
    let Some((small, large)) = bytes_read(0).zip(bytes_read(20 << 20)) else {
        return parlour_skips::skip("the kernel does not count what a process reads");
    };
    assert!(large < small + (2 << 20), "{large} against {small}");
}

/// The game in `drive`, which has a stone on b2, can be saved to a file and played on elsewhere.
fn rescue(home: &Home, drive: &mut Drive) {
    assert!(
        drive
            .node("host-not-saved")
            .label
            .contains("save it to a file")
    );
    assert!(!drive.text().contains("free some space"));
    save_as(drive, "rescued");
    let file = home.path("rescued.parlour");
    let elsewhere = Home::new();
    let opened = elsewhere.drive(&["--profile", "Cy", "--open", file.to_str().unwrap()]);
    assert_eq!(opened.value("cell-b2"), "red");
}

#[cfg(unix)]
#[test]
fn a_database_deleted_or_emptied_under_a_game_is_owned_up_to() {
    for is_deleted in [true, false] {
        let home = with_a_win();
        let mut drive = home.drive(&SMALL_HEX);
        match is_deleted {
            true => fs::remove_file(home.path(DATABASE)).unwrap(),
            false => drop(home.write(DATABASE, "")),
        }
        rescue(
            &home,
            drive
                .click("cell-b2")
                .expect("deleted, emptied or replaced"),
        );
        assert!(drive.close().contains("could not be saved"));

        let mut drive = home.drive(&["--profile", "Cy"]);
        drive.expect("was missing or empty").click("host-settings");
        drive.click("host-restore-1").click("host-confirm");
        assert!(!drive.expect("Bo").has("host-notice-1"));
        assert_eq!(wins(&home), 1);
    }
}

#[test]
fn a_profile_removed_in_another_window_is_owned_up_to() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    let mut other = home.drive(&["--profile", "Bo"]);
    other.send_all(&[
        "click host-profile",
        "click host-remove-1",
        "click host-confirm",
    ]);
    rescue(
        &home,
        drive.click("cell-b2").expect("removed in another window"),
    );
    drive.send("drop rescued.parlour");
    assert!(
        !drive.click("cell-a1").has("host-not-saved"),
        "{}",
        drive.text()
    );
    assert_eq!(drive.value("cell-b2"), "red");
}

#[test]
fn while_the_database_is_refused_every_game_says_that_it_is_not_saved() {
    let home = with_a_win();
    sql(&home).pragma_update(None, "user_version", 99).unwrap();
    let mut drive = home.drive(&SMALL_HEX);
    assert!(
        !drive
            .expect("Upgrade Parlour")
            .text()
            .contains("move it away")
    );
    drive.click("host-notice-dismiss");
    assert!(
        drive
            .node("host-not-saved")
            .label
            .contains("needs a newer Parlour")
    );
    rescue(&home, drive.click("cell-b2"));
    assert!(!drive.key("Escape").text().contains("Every move is saved"));
    drive.key("Ctrl+Q").expect("Quit without saving?");
}
