//! Back up and Restore, on the command line and in Settings.

use super::homes::{DATABASE, sql, wins, with_a_win};
use crate::harness::{Drive, Home, eventually};
use crate::shell::{SMALL_HEX, win_small_hex};

const QUIZ: &str = "content/quizzes/owls.gift";

fn settings(home: &Home, profile: &str) -> Drive {
    let mut drive = home.drive(&["--profile", profile]);
    drive.click("host-settings");
    drive
}

#[test]
fn a_backup_takes_results_and_content_to_another_home_which_is_asked_first() {
    let first = with_a_win();
    first.write(QUIZ, "Do owls fly? {T}");
    first.run(&["backup", "file"], "").ok();
    assert!(
        first
            .run(&["backup", "file"], "")
            .refused()
            .contains("exists already")
    );
    let file = first.path("file");
    let restore = ["restore", file.to_str().unwrap()];

    let second = Home::new();
    let playing = second.drive(&["--profile", "Cy"]);
    assert!(
        second
            .run(&restore, "n\n")
            .refused()
            .contains("profiles: 2; results: 1")
    );
    assert!(
        second
            .run(&restore, "y\n")
            .refused()
            .contains("has the database open")
    );
    drop(playing);
    assert_eq!(wins(&second), 0);
    second.run(&restore, "y\n").ok();
    assert_eq!(wins(&second), 1);
    assert!(second.run(&["content", "list"], "").ok().contains("owls"));
}

#[test]
fn a_daily_backup_replaces_a_file_that_is_no_database() {
    assert!(
        Home::new()
            .run(&["restore"], "")
            .refused()
            .contains("no daily backup")
    );
    let home = with_a_win();
    home.write(QUIZ, "Do owls fly? {T}");
    home.write(DATABASE, "a letter".repeat(99));
    let latest = home.run(&["restore"], "").ok();
    home.run(&["restore", latest.trim_end(), "--yes"], "").ok();
    assert_eq!(wins(&home), 1);
    assert!(home.path(QUIZ).exists());
}

#[test]
fn settings_backs_up_and_restores_and_then_shows_the_restored_profiles() {
    let first = with_a_win();
    first.write(QUIZ, "Do owls fly? {T}");
    let mut drive = settings(&first, "Player");
    drive.click("host-language-pl").click("host-back-up");
    drive.send("type class").key("Enter").expect("Zapisano");
    let file = first.path("class.parlour-backup");

    let second = Home::new();
    let mut drive = settings(&second, "Cy");
    drive
        .click("host-restore")
        .send(&format!("type {}", file.display()));
    drive
        .key("Enter")
        .expect("profiles: 2; results: 1")
        .key("Escape");
    assert!(!second.path(QUIZ).exists());
    drive
        .send(&format!("drop {}", file.display()))
        .click("host-confirm");
    assert_eq!(drive.screen(), "profiles");
    assert!(
        !drive
            .expect("Player")
            .expect("Bo")
            .expect("Przywrócono")
            .text()
            .contains("Cy")
    );
    drive
        .click("host-back")
        .click("host-content")
        .expect("owls");
    second.write("content/quizzes/larks.gift", "Do larks sing? {T}");
    eventually("the restored folder to be watched", || {
        drive.send("look").text().contains("larks")
    });
    drive.kill();
    assert_eq!(wins(&second), 1);
}

#[test]
fn a_restore_in_mid_game_leaves_the_game_with_what_it_sets_aside() {
    let home = with_a_win();
    home.run(&["backup", "old.parlour-backup"], "").ok();
    let mut drive = home.drive(&SMALL_HEX);
    drive
        .click("cell-b2")
        .send("drop old.parlour-backup")
        .click("host-confirm");
    assert!(!drive.click("host-back").has("host-continue-hex"));
    drop(drive);
    let kept_in = home
        .path("set-aside")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    home.run(&["restore", kept_in.to_str().unwrap(), "--yes"], "")
        .ok();
    assert_eq!(home.drive(&["--resume"]).value("cell-b2"), "red");
}

#[test]
fn a_restore_that_settings_must_refuse_says_why_and_play_goes_on() {
    let home = with_a_win();
    home.write("letter", "Dear Bo");
    let mut other = home.drive(&SMALL_HEX);
    let mut drive = settings(&home, "Cy");
    drive.click("host-restore").send("type letter").key("Enter");
    drive.expect("not a Parlour file").key("Escape");
    drive.click("host-restore-1").click("host-confirm");
    drive
        .expect("has the database open")
        .expect("Nothing was changed");
    win_small_hex(&mut other);
    drive.click("game-hex").click("host-new");
    assert!(drive.status() == "playing" && !drive.has("host-not-saved"));
    assert_eq!(wins(&home), 2);
}

#[test]
fn the_question_before_a_restore_warns_of_moves_that_are_not_saved() {
    for is_refused in [false, true] {
        let home = with_a_win();
        home.run(&["backup", "old.parlour-backup"], "").ok();
        if is_refused {
            sql(&home).pragma_update(None, "user_version", 99).unwrap();
        }
        let mut drive = home.drive(&SMALL_HEX);
        drive.click("cell-b2").send("drop old.parlour-backup");
        let question = drive.expect("Restore this backup?").text();
        assert_eq!(question.contains("lost if you restore now"), is_refused);
    }
}
