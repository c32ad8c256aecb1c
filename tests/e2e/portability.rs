//! What goes wrong on Windows unless it is seen to: names, long paths, and files that are in use.

use crate::harness::{Drive, Home, library};
use crate::plugins::counted_to_two;
use crate::shell::{SMALL_HEX, win_small_hex};
use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::io::Write;

const QUIZ: &str = "Do owls fly? {T}\n";

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The library of `faulty`, with other bytes and so another hash.
fn another_build() -> Vec<u8> {
    [fs::read(library("faulty")).unwrap(), b"again".into()].concat()
}

#[test]
fn a_long_home_with_spaces_and_cyrillic_holds_games_content_and_backups() {
    let base = Home::new();
    let deep = base.path(&"Училиште #5, the room of class 5b, 100%/".repeat(7));
    assert!(deep.to_string_lossy().chars().count() > 280);
    let command = |args: &[&str]| {
        let mut command = base.command(args);
        command
            .env("PARLOUR_HOME", &deep)
            .env_remove("PARLOUR_CACHE");
        command
    };
    let run = |args: &[&str]| parlour_driver::process::output(&mut command(args));
    win_small_hex(&mut Drive::start(command(
        &[&["drive"], &SMALL_HEX[..]].concat(),
    )));
    base.write("бувови.gift", QUIZ);
    run(&["content", "add", "бувови.gift"]);
    run(&[
        "plugin",
        "add",
        library("faulty").to_str().unwrap(),
        "--yes",
    ]);
    assert_eq!(
        Drive::start(command(&["drive", "faulty"]))
            .click("add")
            .value("count"),
        "1"
    );

    let backup = deep.join("сè.parlour-backup");
    run(&["backup", backup.to_str().unwrap()]);
    run(&["restore", backup.to_str().unwrap(), "--yes"]);
    assert!(run(&["results"]).contains(",Player,won,"));
    assert!(run(&["content", "list"]).contains("бувови"));
}

#[test]
fn packs_with_names_that_windows_forbids_or_confuses_are_all_added() {
    let home = Home::new();
    let names = [
        "CON",
        "a:b",
        "who?",
        "who*",
        "Owls",
        "owls",
        "nul.x",
        "aux/inside",
    ];
    let files = names.map(|name| {
        (
            format!("{name}.gift"),
            format!("Is it {}? {{T}}\n", name.replace(':', "")),
        )
    });
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    home.write("bank.zip", zip_of(&files));
    let added = home.run(&["content", "add", "bank.zip"], "").ok();
    assert_eq!(added.matches("Added").count(), names.len(), "{added}");

    home.run(&["backup", "file"], "").ok();
    let other = Home::new();
    other
        .run(
            &["restore", home.path("file").to_str().unwrap(), "--yes"],
            "",
        )
        .ok();
    let listed = |home: &Home| home.run(&["content", "list"], "").ok().lines().count();
    assert_eq!(listed(&other), listed(&Home::new()) + names.len());
}

#[test]
fn a_file_of_a_zip_that_cannot_keep_its_name_is_reported() {
    let home = Home::new();
    let twin = match cfg!(target_os = "linux") {
        true => r"birds\Owls.gift",
        false => "birds/owls.gift",
    };
    let files = [("birds/Owls.gift", QUIZ), (twin, "Do owls swim? {F}\n")];
    let zip = home.write("bank.zip", zip_of(&files));
    let note = "wls.gift: it got a number";
    let checked = home.run(&["content", "check", "bank.zip"], "").ok();
    assert_eq!(checked.matches(note).count(), 1, "{checked}");
    let added = home.run(&["content", "add", "bank.zip"], "");
    assert!(added.stderr.contains(note), "{}", added.stderr);
    let other = Home::new();
    let mut drive = other.drive(&["--profile", "Ana"]);
    drive.send(&format!("drop {}", zip.display())).expect(note);
}

#[test]
fn a_profile_may_have_any_name() {
    let home = Home::new();
    for name in ["CON", "a:b", r"..\x", "Ана."] {
        let args = [&SMALL_HEX[..], &["--profile", name]].concat();
        win_small_hex(&mut home.drive(&args));
        assert!(
            home.run(&["results"], "")
                .ok()
                .contains(&format!(",{name},won,"))
        );
    }
}

#[test]
fn opening_a_backup_asks_whether_to_restore_it() {
    let first = Home::new();
    win_small_hex(&mut first.drive(&SMALL_HEX));
    first.run(&["backup", "class.parlour-backup"], "").ok();
    let second = Home::new();
    let file = first.path("class.parlour-backup");
    let mut drive = second.drive(&["--open", file.to_str().unwrap()]);
    assert!(!second.run(&["results"], "").ok().contains("won"));
    drive.click("host-confirm");
    drive.close();
    assert!(second.run(&["results"], "").ok().contains(",Player,won,"));
}

#[test]
fn a_library_is_upgraded_and_removed_while_its_game_runs() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    let newer = home.write(&format!("newer{DLL_SUFFIX}"), another_build());
    home.run(&["plugin", "add", newer.to_str().unwrap(), "--yes"], "")
        .ok();
    let installed = home.path(&format!("plugins/faulty{DLL_SUFFIX}"));
    assert!(fs::read(&installed).unwrap() == another_build());
    home.run(&["plugin", "remove", "faulty", "--yes"], "").ok();
    assert!(!installed.exists());
    assert_eq!(drive.click("add").value("count"), "3");
}

#[cfg(windows)]
mod windows {
    use super::*;
    use crate::harness::eventually;
    use std::os::windows::fs::OpenOptionsExt;
    use std::path::PathBuf;

    /// The libraries in the cache that some process has loaded, which Windows lets nobody write to.
    fn loaded(home: &Home) -> Vec<PathBuf> {
        let folders = fs::read_dir(home.path("cache/plugins")).unwrap().flatten();
        let copies = folders.map(|folder| folder.path().join("game.dll"));
        let is_loaded = |copy: &PathBuf| fs::File::options().write(true).open(copy).is_err();
        copies
            .filter(|copy| copy.exists())
            .filter(is_loaded)
            .collect()
    }

    #[test]
    fn no_runner_outlives_a_killed_host_even_in_an_endless_loop() {
        let home = Home::new().with_cold_cache();
        let mut drive = counted_to_two(&home, "faulty", 0);
        drive.send("nowait click loop");
        assert_eq!(loaded(&home).len(), 1);
        drive.kill();
        eventually("the runner to end", || loaded(&home).is_empty());
    }

    #[test]
    fn a_build_writes_over_the_running_library_and_is_loaded_at_the_same_position() {
        let home = Home::new().with_cold_cache();
        let built = home.write("game/target/game.dll", fs::read(library("faulty")).unwrap());
        let report =
            serde_json::json!({"target": {"crate_types": ["cdylib"]}, "filenames": [built]});
        let report = home.write("report.json", format!("{report}\n"));
        let cargo = home.write("cargo.cmd", format!("@type \"{}\"\r\n", report.display()));
        home.write("game/Cargo.toml", "");
        let mut command = home.command(&["plugin", "dev", "game", "--drive"]);
        command.env("CARGO", cargo);
        let mut drive = Drive::start(command);
        drive.click("add").click("add");
        let first = loaded(&home);

        fs::write(built, another_build()).unwrap();
        home.write("game/Cargo.toml", "# saved");
        eventually("the new build alone", || {
            drive.send("look");
            let now = loaded(&home);
            now.len() == 1 && now != first
        });
        assert_eq!(drive.click("add").value("count"), "3");
    }

    #[test]
    fn a_save_is_refused_a_name_that_would_be_a_stream_a_drive_or_a_device() {
        let home = Home::new();
        let mut drive = home.drive(&["hex"]);
        drive.key("Ctrl+S");
        for name in ["game 11:30", "a:b", "CON", "who?"] {
            drive
                .key("Ctrl+A")
                .send(&format!("type {name}"))
                .key("Enter");
            drive.expect("Windows does not allow this name");
        }
        drive.key("Ctrl+A").send("type game 11.30").key("Enter");
        assert!(home.path("game 11.30.parlour").is_file());
    }

    #[test]
    fn a_sheet_that_excel_has_open_is_said_to_be_in_use() {
        let home = Home::new();
        let sheet = home.write("owls.csv", "question,answer\nDo owls fly?,yes\n");
        let _excel = fs::File::options()
            .read(true)
            .share_mode(0)
            .open(sheet)
            .unwrap();
        let ran = home.run(&["content", "add", "owls.csv"], "");
        assert!(ran.refused().contains("another program is using it"));
    }
}
