//! The screens around the games, and `drive` itself.

use crate::harness::{Drive, Home};

/// Plays Hex on 3×3 between two people, so that red wins along the middle row.
pub fn win_small_hex(drive: &mut Drive) {
    for cell in ["a2", "a1", "b2", "b1", "c2"] {
        drive.click(&format!("cell-{cell}"));
    }
    assert_eq!(drive.status(), "won");
}

pub const SMALL_HEX: [&str; 7] = [
    "hex",
    "--set",
    "size=3",
    "--set",
    "opponent=Bo",
    "--set",
    "first=red",
];

/// Where each tile stands.
pub fn tiles(drive: &Drive) -> Vec<(String, [f32; 4])> {
    let tiles = drive
        .reply
        .nodes
        .iter()
        .filter(|node| node.id.starts_with("tile-"));
    let mut tiles: Vec<_> = tiles.map(|node| (node.id.clone(), node.rect)).collect();
    tiles.sort_by(|a, b| a.0.cmp(&b.0));
    tiles
}

/// Slides some tile: of two opposite arrows, one always can.
pub fn slide(drive: &mut Drive) {
    let before = tiles(drive);
    if tiles(drive.key("Left")) == before {
        drive.key("Right");
    }
}

/// Presses Tab until `id` has the focus, then Enter.
#[track_caller]
fn tab_to(drive: &mut Drive, id: &str) {
    for _ in 0..60 {
        if drive.node(id).focused {
            drive.key("Enter");
            return;
        }
        drive.key("Tab");
    }
    panic!("Tab never reaches `{id}`");
}

#[test]
fn the_first_launch_asks_for_a_profile_and_later_ones_open_with_it() {
    let home = Home::new();
    let mut drive = home.drive(&[]);
    assert_eq!((drive.screen(), drive.status()), ("profile", ""));
    drive
        .send("type    ")
        .key("Enter")
        .key("Escape")
        .expect("Type a name first");
    drive
        .send("type Ана \"O'Neil\" ../x")
        .click("host-avatar-owl")
        .click("host-profile-save");
    assert_eq!(drive.screen(), "launcher");
    drop(drive);
    let drive = home.drive(&[]);
    assert_eq!(drive.value("host-profile"), "Ана \"O'Neil\" ../x");
    for game in [
        "sliding-puzzle",
        "mastermind",
        "fruity-match",
        "code-maze",
        "hex",
    ] {
        assert!(drive.has(&format!("game-{game}")), "{game}");
    }
}

#[test]
fn profiles_are_added_renamed_and_removed_but_the_last_stays() {
    let home = Home::new();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("host-profile");
    assert!(!drive.node("host-remove-1").enabled);
    drive
        .click("host-add-profile")
        .send("type ana")
        .key("Enter")
        .expect("Another profile has that name");
    drive.key("Ctrl+A").send("type Bo").key("Enter");
    drive
        .click("host-change-2")
        .key("Ctrl+A")
        .send("type Bojan")
        .key("Enter");
    drive.click("host-remove-1").key("Enter");
    assert!(drive.has("host-use-1"), "a stray Enter must cancel");
    drive
        .click("host-remove-1")
        .click("host-confirm")
        .key("Escape");
    assert_eq!(drive.value("host-profile"), "Bojan");
}

#[test]
fn every_screen_can_be_reached_and_left_by_keyboard_alone() {
    let home = Home::new();
    let mut drive = home.drive(&[]);
    drive.send("type Ana").key("Enter");
    for (id, screen) in [
        ("host-settings", "settings"),
        ("host-profile", "profiles"),
        ("host-content", "content"),
        ("host-plugins", "plugins"),
    ] {
        tab_to(&mut drive, id);
        assert_eq!(drive.screen(), screen);
        assert_eq!(drive.key("Escape").screen(), "launcher");
    }
    tab_to(&mut drive, "game-sliding-puzzle");
    for (id, screen) in [("host-rules", "rules"), ("host-rankings", "rankings")] {
        tab_to(&mut drive, id);
        assert_eq!(drive.screen(), screen);
        drive.key("Escape");
    }
    tab_to(&mut drive, "host-new");
    slide(&mut drive);
    assert_eq!(drive.value("moves-left"), "131");
    assert!(!drive.key("Escape").has("tile-1"), "pause hides the board");
    tab_to(&mut drive, "host-leave");
    tab_to(&mut drive, "host-continue-sliding-puzzle");
    assert_eq!(drive.value("moves-left"), "131");
}

#[test]
fn undo_and_redo_survive_a_restart_and_make_the_result_unranked() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    drive
        .click("cell-c3")
        .click("cell-b3")
        .key("Ctrl+Z")
        .click("undo");
    assert!(!drive.node("undo").enabled);
    drop(drive);
    let mut drive = home.drive(&["hex", "--resume"]);
    assert_eq!(drive.key("Ctrl+Y").value("cell-c3"), "red");
    assert_eq!(drive.value("cell-b3"), "empty");
    win_small_hex(drive.click("undo"));
    assert!(drive.has("host-unranked") && !drive.has("host-rank-1"));
}

#[test]
fn set_up_remembers_each_profiles_choices() {
    let home = Home::new();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("game-sliding-puzzle")
        .click("host-set-difficulty=hard")
        .click("host-new");
    assert!(drive.has("tile-24"));
    drop(drive);
    for (profile, level) in [("Ana", "hard"), ("Bo", "easy")] {
        let mut drive = home.drive(&["--profile", profile]);
        assert!(
            drive
                .click("game-sliding-puzzle")
                .node(&format!("host-set-difficulty={level}"))
                .selected
        );
    }
}

#[test]
fn starting_over_a_duel_asks_first_and_counts_as_a_loss() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    drive.click("cell-b2").key("Ctrl+N").key("Escape");
    assert_eq!(drive.value("cell-b2"), "red");
    assert_eq!(
        drive.key("Ctrl+N").click("host-confirm").value("cell-b2"),
        "empty"
    );
    let results = home.run(&["results", "hex"], "").ok();
    assert!(
        results.contains(",Player,lost,") && results.contains(",Bo,won,"),
        "{results}"
    );
}

#[test]
fn a_challenge_code_deals_the_same_game_elsewhere_and_warns_of_other_content() {
    let teacher = Home::new();
    let mut drive = teacher.drive(&["--profile", "Teacher"]);
    drive
        .click("game-sliding-puzzle")
        .click("host-set-difficulty=hard")
        .click("host-set-category=places");
    let code = drive.value("host-challenge").to_owned();
    let deal = tiles(drive.click("host-new"));
    assert!(code.len() <= 25, "{code}");

    let pupil = Home::new();
    let enter = |code: &str| {
        let mut drive = pupil.drive(&["--profile", "Pupil"]);
        drive
            .click("host-code")
            .send(&format!("type {code}"))
            .key("Enter");
        drive
    };
    assert_eq!(
        tiles(
            enter(&code.to_lowercase())
                .expect("The challenge is set up")
                .click("host-new")
        ),
        deal
    );
    enter(&code[..code.len() - 1]).expect("not a challenge code");
    pupil.write(
        "content/games/sliding-puzzle/difficulty.toml",
        "[hard]\nmoves = 1300\n",
    );
    enter(&code).expect("content here differs");
}

#[test]
fn the_code_at_the_end_is_the_one_from_set_up() {
    let home = Home::new();
    drop(home.drive(&["--profile", "Bo"]));
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("game-hex")
        .click("host-set-size=3")
        .click("host-set-opponent=profile:1")
        .click("host-set-first=red");
    let code = drive.value("host-challenge").to_owned();
    win_small_hex(drive.click("host-new"));
    assert_eq!(drive.value("host-challenge"), code);
}

#[test]
fn results_export_as_csv_in_which_a_formula_stays_text() {
    let home = Home::new();
    let mut drive = home.drive(&[&SMALL_HEX[..], &["--profile", "=1+1"]].concat());
    win_small_hex(&mut drive);
    home.write("class.csv", "precious");
    drive
        .click("host-rankings")
        .click("host-export")
        .send("type class.csv")
        .key("Enter")
        .expect("exists already");
    assert_eq!(
        std::fs::read_to_string(home.path("class.csv")).unwrap(),
        "precious"
    );
    drive.click("host-accept");
    let csv = std::fs::read_to_string(home.path("class.csv")).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains(",hex,'=1+1,won,"),
        "{csv}"
    );
}

#[test]
fn the_language_follows_the_system_and_switches_in_mid_game() {
    if cfg!(not(target_os = "linux")) {
        return parlour_skips::skip("only Linux takes its language from the environment");
    }
    let home = Home::new();
    let mut command = home.command(&["drive", "sliding-puzzle"]);
    command
        .env("LC_ALL", "sk_SK.UTF-8")
        .env("LANG", "sk_SK.UTF-8");
    let mut drive = Drive::start(command);
    assert_eq!(drive.node("undo").label, "Vrátiť ťah");
    let tile = drive.node("tile-1").label.clone();
    drive
        .key("Escape")
        .click("host-settings")
        .click("host-language-mk")
        .key("Escape")
        .key("Escape");
    assert_eq!(drive.node("undo").label, "Врати потег");
    assert_ne!(drive.node("tile-1").label, tile);
    drop(drive);
    assert_eq!(home.drive(&[]).node("host-settings").label, "Поставки");
}

#[test]
fn a_bad_command_is_answered_and_changes_nothing() {
    let home = Home::new();
    let mut drive = home.drive(&["sliding-puzzle"]);
    let before = drive.reply.nodes.clone();
    for command in [
        "dance",
        "click nothing",
        "click",
        "key Hyper+Q",
        "wait -1",
        "pointer NaN 0",
        "resize 9x",
        "drop /no/such",
    ] {
        let reply = drive.attempt(command);
        assert!(!reply.ok && reply.error.is_some(), "{command}");
        assert_eq!(reply.nodes, before, "{command}");
    }
}

#[test]
fn wrong_usage_and_refused_input_have_their_own_statuses() {
    let home = Home::new();
    for args in [
        &["frobnicate"][..],
        &["drive", "--size", "big"],
        &["play"],
        &["drive", "hex", "--set", "size"],
    ] {
        assert_eq!(home.run(args, "").status, Some(2), "{args:?}");
    }
    let refusals = [
        (&["drive", "chess"][..], "no game `chess`"),
        (&["drive", "hex", "--set", "size=99"], "3 to 13"),
        (
            &["drive", "hex", "--set", "colour=red"],
            "no option `colour`",
        ),
        (&["drive", "hex", "--resume"], "no unfinished game"),
        (&["drive", "--lang", "xx"], "no language `xx`"),
    ];
    for (args, cause) in refusals {
        let message = home.run(args, "").refused();
        assert!(
            message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
}

#[test]
fn a_click_on_a_cells_centre_hits_that_cell_at_any_scale() {
    for (size, scale) in [("800x600", "1.25"), ("1920x1080", "2")] {
        let home = Home::new();
        let mut drive = home.drive(&[
            "hex",
            "--set",
            "size=13",
            "--set",
            "opponent=Bo",
            "--size",
            size,
            "--scale",
            scale,
        ]);
        for cell in ["cell-a1", "cell-m1", "cell-g7", "cell-a13", "cell-m13"] {
            let [x, y, w, h] = drive.node(cell).rect;
            drive
                .send(&format!("pointer {} {}", x + w / 2.0, y + h / 2.0))
                .send("press")
                .send("release");
            assert_ne!(drive.value(cell), "empty", "{cell} at {scale}");
        }
    }
}
