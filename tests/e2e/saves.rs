//! Nothing that was shown is lost: kills, second copies, full disks, damage, and files of earlier releases.

use crate::harness::{Drive, Home, root};
use crate::shell::{SMALL_HEX, slide, tiles, win_small_hex};

const DATABASE: &str = "parlour.db";

pub fn save_as(drive: &mut Drive, name: &str) {
    drive
        .key("Ctrl+S")
        .send(&format!("type {name}"))
        .key("Enter")
        .expect("Saved as");
}

#[test]
fn after_a_kill_continue_shows_the_last_move() {
    let home = Home::new();
    let mut drive = home.drive(&["sliding-puzzle", "--seed", "4"]);
    for moves in 1..=5 {
        slide(&mut drive);
        let shown = tiles(&drive);
        drive.kill();
        drive = home.drive(&[]);
        drive.click("host-continue-sliding-puzzle");
        assert_eq!(
            (tiles(&drive), drive.value("moves-left")),
            (shown, &*(132 - moves).to_string())
        );
    }
}

#[test]
fn two_copies_neither_share_a_game_nor_lose_a_result() {
    let home = Home::new();
    let mut first = home.drive(&SMALL_HEX);
    assert!(
        home.run(&["drive", "hex", "--resume"], "")
            .refused()
            .contains("open in another window")
    );
    let mut second = home.drive(&SMALL_HEX);
    win_small_hex(&mut first);
    win_small_hex(&mut second);
    first.kill();
    second.kill();
    assert_eq!(
        home.run(&["results"], "")
            .ok()
            .matches(",Player,won,")
            .count(),
        2
    );
}

#[test]
fn a_reopened_save_has_only_one_result() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    save_as(&mut drive, "start");
    win_small_hex(&mut drive);
    drive.send(&format!("drop {}", home.path("start.parlour").display()));
    win_small_hex(&mut drive);
    drive.expect("had ended once already");
    assert_eq!(
        home.run(&["results"], "")
            .ok()
            .matches(",Player,won,")
            .count(),
        1
    );
}

#[test]
fn going_back_to_an_earlier_save_does_not_rank_but_going_on_from_the_latest_does() {
    for (later_moves, ranked) in [(&["cell-c3"][..], false), (&[], true)] {
        let home = Home::new();
        let mut drive = home.drive(&SMALL_HEX);
        save_as(&mut drive, "start");
        for cell in later_moves {
            drive.click(cell);
        }
        win_small_hex(drive.send("drop start.parlour"));
        assert_eq!(drive.has("host-rank-1"), ranked);
    }
}

#[test]
fn opening_another_profiles_save_leaves_their_game_alone() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    save_as(&mut drive, "start");
    drive.click("cell-c3");
    drop(drive);
    win_small_hex(&mut home.drive(&["--profile", "Cy", "--open", "start.parlour"]));
    assert_eq!(home.drive(&["hex", "--resume"]).value("cell-c3"), "red");
}

#[test]
fn a_secret_once_seen_does_not_rank_under_other_options() {
    let home = Home::new();
    let secret = home
        .drive(&["mastermind", "--seed", "4", "--set", "rules=honest"])
        .key("o")
        .value("secret")
        .to_owned();
    let mut drive = home.drive(&["mastermind", "--seed", "4"]);
    for digit in secret.chars() {
        drive.key(&digit.to_string()).key("Space");
    }
    assert_eq!(
        drive
            .key("Enter")
            .expect("played this deal before")
            .status(),
        "won"
    );
}

#[test]
fn a_save_carries_its_picture_to_a_home_that_lacks_it() {
    let home = Home::new();
    let other = Home::new();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 6'><circle cx='4' cy='3' r='3' fill='red'/></svg>";
    home.write("content/pictures/Holiday/sun.svg", svg);
    let mut drive = home.drive(&["sliding-puzzle", "--set", "category=Holiday"]);
    slide(&mut drive);
    save_as(&mut drive, "моја игра");
    let file = home.path("моја игра.parlour");
    let opened = other.drive(&["--open", file.to_str().unwrap()]);
    assert_eq!(tiles(&opened), tiles(&drive));
    assert!(!opened.has("host-notice-1"), "{}", opened.text());
}

#[test]
fn old_pictures_are_cleared_away_but_for_those_that_a_game_shows() {
    let home = Home::new();
    drop(home.drive(&["sliding-puzzle"]));
    let kept = || {
        std::fs::read_dir(home.path("kept-pictures"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect::<Vec<_>>()
    };
    let shown = kept();
    (0..120).for_each(|number| drop(home.write(&format!("kept-pictures/{number:032x}"), "")));
    for file in kept() {
        std::fs::File::options()
            .append(true)
            .open(file)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    }
    drop(home.drive(&[]));
    assert_eq!((shown.len(), kept()), (1, shown));
}

#[test]
fn a_damaged_or_foreign_save_is_refused_by_name_and_left_alone() {
    let home = Home::new();
    save_as(&mut home.drive(&SMALL_HEX), "whole");
    let whole = std::fs::read(home.path("whole.parlour")).unwrap();
    for (name, bytes, cause) in [
        ("cut.parlour", &whole[..whole.len() - 9], "damaged"),
        ("note.lbr", b"hello", "not a Parlour file"),
    ] {
        let path = home.write(name, bytes);
        let message = home.run(&["open", name], "").refused();
        assert!(
            message.contains(name) && message.contains(cause),
            "{message}"
        );
        assert_eq!(std::fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_damaged_database_is_kept_and_play_goes_on_under_a_warning() {
    let home = Home::new();
    let path = home.write(
        DATABASE,
        "not a database at all, but somebody's file".repeat(40),
    );
    let before = std::fs::read(&path).unwrap();
    let mut drive = home.drive(&SMALL_HEX);
    win_small_hex(drive.expect("not being saved").expect(DATABASE));
    drop(drive);
    assert_eq!(std::fs::read(path).unwrap(), before);
}

#[test]
fn a_home_that_cannot_be_written_still_plays() {
    let home = Home::new();
    // Permissions do not bind the superuser, but nobody can make a folder inside a file.
    let mut command = home.command(&[&["drive"], &SMALL_HEX[..]].concat());
    command.env("PARLOUR_HOME", home.write("file", "").join("home"));
    win_small_hex(Drive::start(command).expect("not being saved"));
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_play_goes_on_and_all_is_saved_once_there_is_room() {
    use crate::harness::eventually;
    use std::process::Command;

    let home = Home::new();
    // A limit on file sizes fails writes as a full disk does, once its signal is ignored.
    let parlour = home.command(&[&["drive"], &SMALL_HEX[..]].concat());
    let mut command = Command::new("sh");
    command
        .args(["-c", "trap '' XFSZ; exec \"$@\"", "sh"])
        .arg(parlour.get_program())
        .args(parlour.get_args());
    command.envs(
        parlour
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let mut drive = Drive::start(command);
    let pid = drive.pid().to_string();
    let limit = |size: &str| {
        assert!(
            Command::new("prlimit")
                .args(["--pid", &pid, size])
                .status()
                .unwrap()
                .success()
        )
    };

    limit("--fsize=1000:");
    assert!(
        drive
            .click("cell-a2")
            .click("cell-a1")
            .has("host-not-saved")
    );
    drive.click("host-pause");
    assert!(!drive.text().contains("Every move is saved"));
    drive.click("host-leave").expect("Leave without saving?");
    assert_eq!(drive.key("Escape").screen(), "play");
    drive.click("host-back").click("host-confirm");
    eventually("the notice", || drive.send("look").has("host-unwritten"));
    limit("--fsize=unlimited:");
    eventually("the write", || !drive.send("look").has("host-unwritten"));
    drive.click("host-continue-hex");
    limit("--fsize=1000:");
    assert!(drive.click("undo").click("redo").has("host-not-saved"));
    limit("--fsize=unlimited:");
    assert!(!drive.click("cell-b2").has("host-not-saved"));
    drive.kill();
    let mut drive = home.drive(&["hex", "--resume"]);
    assert_eq!(drive.value("cell-b2"), "red");
    assert_eq!(drive.click("undo").click("undo").value("cell-a2"), "red");
    assert_eq!(drive.value("cell-a1"), "empty");
}

/// What `cargo xtask record-fixtures` saw when it made a release's files.
#[derive(serde::Deserialize)]
struct Recorded {
    /// The values of each game's nodes, by id.
    games: std::collections::BTreeMap<String, std::collections::BTreeMap<String, String>>,
    /// The exported results, less the column that depends on the time zone.
    results: Vec<String>,
}

#[test]
fn the_database_and_saves_of_every_released_format_open_whole() {
    let folders = std::fs::read_dir(root().join("tests/fixtures"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let recorded: Recorded =
            serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
        let home = Home::new();
        home.write(DATABASE, std::fs::read(folder.join(DATABASE)).unwrap());
        let undated = |row: &str| row.splitn(3, ',').nth(2).unwrap_or(row).to_owned();
        assert_eq!(
            home.run(&["results"], "")
                .ok()
                .lines()
                .map(undated)
                .collect::<Vec<_>>(),
            recorded.results
        );
        for (game, values) in &recorded.games {
            let elsewhere = Home::new();
            let save = folder.join(format!("{game}.save"));
            let opened = elsewhere.drive(&["--profile", "Ана", "--open", save.to_str().unwrap()]);
            assert!(!opened.has("host-notice-1"), "{}", opened.text());
            for drive in [opened, home.drive(&[game, "--profile", "Ана", "--resume"])] {
                assert_eq!(drive.status(), "playing");
                values
                    .iter()
                    .for_each(|(id, value)| assert_eq!(drive.value(id), value, "{id} of {game}"));
            }
        }
    }
}
