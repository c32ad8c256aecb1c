//! A stranger's way from nothing to a game on the launcher, and the validator.

use crate::harness::{Drive, Home, Ran, eventually, has_cargo, library, root};
use serde_json::Value;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Shared, so that the SDK's dependencies are built once. They are in cargo's cache already.
fn building(command: &mut Command) -> &mut Command {
    command
        .env("CARGO_TARGET_DIR", target())
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
}

fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("authoring")
}

fn cargo(folder: &Path, subcommand: &str) -> Ran {
    building(
        Command::new(env!("CARGO"))
            .current_dir(folder)
            .arg(subcommand),
    )
    .output()
    .unwrap()
    .into()
}

/// A busy machine must not make a game count as slow.
fn check(home: &Home, file: &Path, flaw: &str, more: &[&str]) -> Ran {
    let mut command = home.command(&["plugin", "check", file.to_str().unwrap()]);
    command
        .args(more)
        .args(["--slow-ms", if flaw == "slow" { "300" } else { "60000" }]);
    command
        .env("FLAW", flaw)
        .env("PARLOUR_WATCHDOG_MS", "0")
        .env_remove("RUST_BACKTRACE")
        .output()
        .unwrap()
        .into()
}

fn marks(drive: &Drive) -> String {
    (0..9)
        .map(|cell| drive.value(&format!("cell-{cell}")).replace("empty", "."))
        .collect()
}

fn edit(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(file, text.replace(old, new)).unwrap();
}

#[test]
fn a_new_game_builds_passes_its_checks_installs_and_plays_to_the_end() {
    if !has_cargo() {
        return;
    }
    let home = Home::new();
    home.run(&["plugin", "new", "my-game"], "").ok();
    let folder = home.path("my-game");
    let own = [
        "Cargo.toml",
        "src/lib.rs",
        "content/difficulty.toml",
        "content/lang/en.ftl",
        "content/art/cover.svg",
    ];
    let own = own
        .map(|name| fs::read_to_string(folder.join(name)).unwrap())
        .concat();
    assert!(own.lines().count() < 200 && !own.contains("unsafe"));

    let built = cargo(&folder, "build");
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    built.ok();
    assert!(cargo(&folder, "test").ok().contains("2 passed"));
    let file = target().join(format!("debug/{DLL_PREFIX}my_game{DLL_SUFFIX}"));
    check(&home, &file, "", &[]).ok();
    home.run(&["plugin", "add", file.to_str().unwrap(), "--yes"], "")
        .ok();
    let freeing = home.run(&["plugin", "confine", "my-game", "--off"], "");
    assert!(freeing.refused().contains("made to run confined"));
    fs::remove_dir_all(&folder).unwrap();
    let games: Vec<Value> = serde_json::from_str(&home.run(&["list", "--json"], "").ok()).unwrap();
    assert!(
        games
            .iter()
            .any(|game| game["id"] == "my-game" && game["title"] == "My game"),
        "{games:?}"
    );

    // The centre is the only reply to a corner that does not lose.
    let mut drive = home.drive(&["my-game", "--set", "opponent=hard"]);
    assert_eq!(marks(drive.click("cell-0")), "x...o....");
    assert_eq!(marks(drive.click("undo")), ".........");
    drive.click("redo");
    drive.kill();
    let mut drive = home.drive(&["my-game", "--resume"]);
    assert_eq!(marks(&drive), "x...o....");
    // It blocks the top row, and then has a diagonal that we leave open.
    assert_eq!(marks(drive.click("cell-1").click("cell-3")), "xxoxo.o..");
    assert_eq!(drive.status(), "lost");

    let mut drive = home.drive(&["my-game", "--set", "opponent=hard", "--profile", "Keys"]);
    assert_eq!(
        marks(drive.key("Down").key("Enter"))
            .matches(['x', 'o'])
            .count(),
        2,
        "it plays by keyboard"
    );
    drop(drive);
    home.drive(&["--profile", "Keys"])
        .click("game-my-game")
        .expect("Medium");
}

#[test]
fn a_save_reloads_the_game_at_the_same_position_and_a_broken_one_only_shows_its_errors() {
    if !has_cargo() {
        return;
    }
    let home = Home::new();
    home.run(&["plugin", "new", "live"], "").ok();
    let source = home.path("live/src/lib.rs");
    let mut command = home.command(&["plugin", "dev", "live", "--drive", "--set", "opponent=hard"]);
    building(&mut command);
    let mut drive = Drive::start(command);
    drive.click("cell-0");
    let shows = |drive: &mut Drive, words: &str| {
        eventually(words, || drive.send("look").text().contains(words))
    };

    edit(&source, "type Ui = ();", "type Ui = Misspelt;");
    shows(&mut drive, "cannot find type `Misspelt`");
    assert_eq!(
        marks(drive.click("cell-1")),
        "xxo.o....",
        "the last good build runs on"
    );

    edit(&source, "type Ui = Misspelt;", "type Ui = ();");
    edit(
        &home.path("live/content/lang/en.ftl"),
        "cell = Row",
        "cell = Line",
    );
    shows(&mut drive, "Line 1, column 1");
    assert!(!drive.text().contains("Misspelt"));
    assert_eq!(marks(&drive), "xxo.o....");
    assert_eq!(marks(drive.click("undo")), "x...o....");

    edit(
        &source,
        "    cells: [Option",
        "    #[serde(rename = \"squares\")]\n    cells: [Option",
    );
    shows(&mut drive, "cannot read the position");
    assert_eq!(drive.screen(), "setup");
}

#[test]
fn a_new_game_needs_a_valid_name_and_an_empty_folder() {
    let home = Home::new();
    assert!(
        home.run(&["plugin", "new", "My Game"], "")
            .refused()
            .contains("lower-case")
    );
    let precious = home.write("taken/src/lib.rs", "precious");
    assert!(
        home.run(&["plugin", "new", "taken"], "")
            .refused()
            .contains("not empty")
    );
    assert_eq!(fs::read_to_string(precious).unwrap(), "precious");
}

#[test]
fn the_tutorials_code_is_the_new_games() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let read = |name| fs::read_to_string(root().join(name)).unwrap();
    let tutorial = read("docs/plugins.md");
    let game = squeezed(&read("host/src/authoring/template/src/lib.rs"));
    let blocks: Vec<_> = tutorial
        .split("```rust")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(blocks.len() >= 5);
    for block in blocks {
        assert!(
            game.replace("{{id}}", "noughts").contains(&squeezed(block)),
            "{block}"
        );
    }
}

#[test]
fn each_flaw_is_found_and_comes_with_its_remedy() {
    let passed = Home::new().with_cold_cache();
    check(&passed, &library("sloppy"), "", &["--games", "1"]).ok();
    for (flaw, finding) in [
        ("manifest", "manifest: "),
        ("manifest-panic", "no manifest today"),
        ("table", "die.toml, line 1"),
        ("translation", "en.ftl, line 1"),
        ("message", "messages: missing: misspelt"),
        ("art", "art: missing: absent"),
        ("panic", "three is too many"),
        ("determinism", "determinism: "),
        ("unsaved", "save and load: "),
        ("damage", "damaged state: "),
        ("ids", "two nodes have the id `turn`"),
        ("labels", "`blank` has no label"),
        ("slow", "slow call: "),
    ] {
        // This one library changes its carried files, which the cache would keep by its hash.
        let home = Home::new().with_cold_cache();
        let ran = check(
            &home,
            &library("sloppy"),
            flaw,
            &["--games", "2", "--inputs", "30"],
        );
        assert!(
            ran.stdout.contains(finding) && ran.stdout.contains("\n  fix: "),
            "{flaw}: {ran:?}"
        );
        ran.refused();
    }
    for name in ["stale", "foreign"] {
        assert!(
            check(&passed, &library(name), "", &[])
                .stdout
                .starts_with("abi: ")
        );
    }
}

#[test]
fn every_bundled_game_passes_the_validator() {
    let home = Home::new();
    let games: Vec<Value> = serde_json::from_str(&home.run(&["list", "--json"], "").ok()).unwrap();
    assert!(!games.is_empty());
    for game in games {
        check(
            &home,
            game["path"].as_str().unwrap().as_ref(),
            "",
            &["--games", "2", "--inputs", "80"],
        )
        .ok();
    }
}
