//! Faulty games cost a runner and a message, and faulty libraries a sentence: never the host.

use crate::harness::{Drive, Home, eventually, library};
use serde_json::Value;
use std::env::consts::DLL_SUFFIX;
use std::fs;

const ABORT: &str = if cfg!(windows) {
    "FAIL_FAST"
} else {
    "SIGABRT"
};
const SEGFAULT: &str = if cfg!(windows) {
    "ACCESS_VIOLATION"
} else {
    "SIGSEGV"
};

/// The game `name`, two moves in.
pub fn counted_to_two(home: &Home, name: &str, watchdog_ms: u32) -> Drive {
    home.install(name);
    let mut command = home.command(&["drive", name]);
    command
        .env("PARLOUR_WATCHDOG_MS", watchdog_ms.to_string())
        .env_remove("RUST_BACKTRACE");
    let mut drive = Drive::start(command);
    assert_eq!(drive.click("add").click("add").value("count"), "2");
    drive
}

/// The screen must say `words`, and `recover` must go on from the last move.
#[track_caller]
fn recovers(drive: &mut Drive, count: u32, words: &str) {
    assert_eq!(drive.status(), "crashed", "{words}");
    drive.expect(words).click("recover");
    assert_eq!(
        (drive.status(), drive.value("count")),
        ("playing", &*count.to_string())
    );
    assert_eq!(drive.click("add").value("count"), (count + 1).to_string());
}

fn listed(home: &Home) -> (Vec<String>, String) {
    let ran = home.run(&["list", "--json"], "");
    let refusals = ran.stderr.clone();
    let games: Vec<Value> = serde_json::from_str(&ran.ok()).unwrap();
    (
        games
            .iter()
            .map(|game| game["id"].as_str().unwrap().to_owned())
            .collect(),
        refusals,
    )
}

#[test]
fn each_kind_of_crash_is_named_and_play_goes_on_from_the_last_move() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    let crashes = [
        ("panic", "out of beads"),
        ("abort", ABORT),
        ("segfault", SEGFAULT),
        ("overflow", "stack overflow"),
        ("exit", "status 0"),
        ("memory", "out of memory"),
    ];
    for (count, (button, words)) in (2..).zip(crashes) {
        recovers(drive.click(button), count, words);
    }
    recovers(
        drive.click("think-panic").click("hint"),
        8,
        "lost in thought",
    );
}

#[test]
fn the_watchdog_ends_an_endless_call_and_an_endless_thought() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 2500);
    recovers(drive.click("loop"), 2, "answering");
    recovers(drive.click("think-forever").click("hint"), 3, "answering");
}

#[test]
fn a_game_built_to_abort_on_panic_plays_and_its_panic_is_still_named() {
    let home = Home::new();
    recovers(
        counted_to_two(&home, "aborting", 0).click("panic"),
        2,
        "out of beads",
    );
}

#[test]
fn what_a_game_prints_goes_to_its_log_and_disturbs_nothing() {
    let home = Home::new().with_cold_cache();
    let mut drive = counted_to_two(&home, "faulty", 0);
    assert_eq!(drive.click("print").value("count"), "3");
    let log = || fs::read_to_string(home.path("cache/logs/faulty.log")).unwrap_or_default();
    eventually("the log", || log().ends_with("chatter on line 19999\n"));
    assert!(log().starts_with("chatter from C"));
}

#[test]
fn a_hostile_scene_costs_its_game_a_message() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    let scenes = [
        ("nan", "finite"),
        ("million", "50000 nodes"),
        ("deep", "64 deep"),
        ("huge", "16 MB"),
    ];
    for (count, (button, words)) in (2..).zip(scenes) {
        recovers(drive.click(button), count, words);
    }
    drive
        .click("missing-picture")
        .expect("which is missing")
        .send("screenshot missing.png");
    assert_eq!(
        drive.click("duplicate-ids").click("undo").value("count"),
        "5",
        "the host's own `undo` is the one pressed"
    );
}

#[test]
fn a_game_that_answers_nonsense_is_stopped() {
    let home = Home::new();
    home.install("garbled");
    let ran = home.run(&["drive", "garbled"], "");
    assert!(ran.stderr.contains("cannot be read"), "{ran:?}");
}

#[test]
fn a_users_script_that_misbehaves_is_named_and_the_games_own_answers() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    let bomb = "let s = \"\"; s.pad(60000, 'a'); let t = s; s.replace(\"a\", t); 1";
    let chain = "let f = || 1; loop { let g = f; let a = []; a.pad(999, 1); f = || [g, a]; }";
    let mut count = 2;
    for (body, words) in [
        ("loop {}", "endless"),
        ("import \"other\" as other; 1", "import"),
        ("sleep(1000); 1", "sleep"),
        (chain, "32 MB"),
        (bomb, "too much memory"),
        ("let x = ;", "line 1"),
        ("\"text\"", "wrong kind"),
    ] {
        home.write(
            "content/games/faulty/step.rhai",
            format!("fn step(args) {{ {body} }}"),
        );
        count += 10;
        assert_eq!(
            drive
                .click("script")
                .expect("step.rhai")
                .expect(words)
                .value("count"),
            count.to_string()
        );
        drive.click("host-notice-dismiss");
    }
    home.write(
        "content/games/faulty/step.rhai",
        "fn step(args) { -args.count }",
    );
    assert_eq!(drive.click("script").value("count"), "0");
}

#[cfg(target_os = "linux")]
#[test]
fn no_runner_outlives_a_killed_host_even_in_an_endless_loop() {
    /// A process's parent, unless it has ended.
    fn parent(id: u32) -> Option<u32> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let mut fields = stat.rsplit_once(") ")?.1.split(' ');
        fields
            .next()
            .filter(|state| *state != "Z")
            .and(fields.next()?.parse().ok())
    }
    fn children(of: u32) -> Vec<u32> {
        let ids = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        ids.filter(|&id| parent(id) == Some(of)).collect()
    }

    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    drive.click("script").send("nowait click loop");
    let runners = children(drive.pid());
    let script_runners: Vec<_> = runners.iter().flat_map(|&id| children(id)).collect();
    assert_eq!(script_runners.len(), 1);
    drive.kill();
    eventually("the runners to end", || {
        runners
            .iter()
            .chain(&script_runners)
            .all(|&id| parent(id).is_none())
    });
    assert_eq!(home.drive(&["faulty", "--resume"]).value("count"), "12");
}

#[test]
fn each_unusable_library_gets_one_sentence_and_the_other_games_run() {
    let home = Home::new();
    let whole = fs::read(home.install("faulty")).unwrap();
    home.install("sloppy");
    home.install("stale");
    home.install("foreign");
    home.write(
        &format!("plugins/half{DLL_SUFFIX}"),
        &whole[..whole.len() / 2],
    );
    home.write(&format!("plugins/twin{DLL_SUFFIX}"), &whole);
    home.write(&format!("plugins/letter{DLL_SUFFIX}"), "Dear Sir");
    let (other, start, built_for) = match cfg!(windows) {
        true => ("unix.so", b"\x7fELF", "built for Linux"),
        false => ("windows.dll", b"MZ\x90\0", "built for Windows"),
    };
    home.write(&format!("plugins/{other}"), start);
    home.write("plugins/README.txt", "Not a library, and not named as one.");

    // The second time, all comes from the cache.
    for _ in 0..2 {
        let (games, refusals) = listed(&home);
        assert!(
            games.ends_with(&["faulty".into(), "sloppy".into()]),
            "{games:?}"
        );
        let expected = [
            ("foreign", "not a Parlour game"),
            ("half", "cut short"),
            ("letter", "not a library"),
            ("stale", "build it again"),
            ("twin", "already the game “faulty”"),
            (other, built_for),
        ];
        assert_eq!(refusals.lines().count(), expected.len(), "{refusals}");
        for (line, (file, words)) in refusals.lines().zip(expected) {
            assert!(line.contains(file) && line.contains(words), "{line}");
        }
    }
    assert_eq!(home.drive(&["faulty"]).click("add").value("count"), "1");
}

#[test]
fn a_warm_start_runs_no_library_until_its_file_changes() {
    let home = Home::new();
    home.install("garbled");
    let list = |flaw| home.command(&["list"]).env("FLAW", flaw).output().unwrap();
    assert!(list("").stderr.is_empty());
    assert!(
        list("future").stderr.is_empty(),
        "the library was asked again"
    );
    fs::remove_file(home.install("garbled")).unwrap();
    home.install("garbled");
    assert!(String::from_utf8_lossy(&list("future").stderr).contains("needs a newer Parlour"));
}

#[test]
fn overwriting_a_library_does_not_disturb_its_running_game() {
    let home = Home::new();
    let mut drive = counted_to_two(&home, "faulty", 0);
    home.write(&format!("plugins/faulty{DLL_SUFFIX}"), "rubbish");
    recovers(drive.click("abort"), 2, ABORT);
}

#[test]
fn a_tool_has_the_real_stdio_and_the_usual_exit_statuses() {
    let home = Home::new();
    home.install("faulty");
    assert_eq!(
        home.run(&["tool", "faulty", "echo"], "a\nb\n").ok(),
        "a\nb\n"
    );
    assert!(
        home.run(&["tool", "faulty", "refuse"], "")
            .refused()
            .contains("not today")
    );
    assert!(
        home.run(&["tool", "faulty", "abort"], "")
            .refused()
            .contains(ABORT)
    );
    assert_eq!(home.run(&["tool", "faulty", "--what"], "").status, Some(2));
}

#[test]
fn adding_asks_first_and_removing_keeps_the_saved_game() {
    let home = Home::new();
    let file = library("faulty");
    let add = ["plugin", "add", file.to_str().unwrap()];
    assert!(home.run(&add, "").refused().contains("native code"));
    assert!(!listed(&home).0.contains(&"faulty".into()));

    let added = home.run(&[&add[..], &["--yes"]].concat(), "");
    assert!(added.stderr.contains("native code") && added.ok().contains("faulty"));
    home.drive(&["faulty"]).click("add");
    home.run(&["plugin", "remove", "faulty", "--yes"], "").ok();
    assert!(!listed(&home).0.contains(&"faulty".into()));
    home.run(&["plugin", "remove", "faulty", "--yes"], "")
        .refused();

    for _ in 0..2 {
        home.run(&[&add[..], &["--yes"]].concat(), "").ok();
    }
    assert_eq!(
        listed(&home).1,
        "",
        "adding again is an upgrade, not a duplicate"
    );
    assert_eq!(home.drive(&["faulty", "--resume"]).value("count"), "1");
}

#[test]
fn a_dropped_library_is_installed_after_a_warning_and_listed_beside_the_refused() {
    let home = Home::new();
    let stale = home.install("stale");
    let mut drive = home.drive(&["--profile", "Ada"]);
    let drop = format!("drop {}", library("sloppy").display());
    drive.send(&drop).expect("native code").click("host-back");
    assert!(!drive.has("game-sloppy"));
    drive.send(&drop).click("host-confirm");
    assert!(drive.has("game-sloppy"));

    drive
        .click("host-plugins")
        .expect("Version 0.1.0")
        .expect("build it again");
    drive.click("host-discard-0").click("host-confirm");
    assert!(!stale.exists());
    drive
        .click("host-remove-sloppy")
        .expect("are kept")
        .click("host-confirm");
    assert!(!listed(&home).0.contains(&"sloppy".into()));
}

#[cfg(unix)]
#[test]
fn a_cache_that_cannot_be_written_moves_among_the_temporary_files() {
    let home = Home::new();
    home.install("faulty");
    let mut command = home.command(&["drive", "faulty"]);
    command
        .env("PARLOUR_CACHE", home.write("a-file", "").join("cache"))
        .env("TMPDIR", home.path(""));
    assert_eq!(Drive::start(command).click("script").value("count"), "10");
}

#[cfg(unix)]
#[test]
fn old_copies_of_removed_libraries_leave_the_cache_and_those_in_use_stay() {
    let home = Home::new().with_cold_cache();
    let copies = || {
        let folders = fs::read_dir(home.path("cache/plugins"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        folders
            .filter(|folder| folder.join(format!("game{DLL_SUFFIX}")).exists())
            .collect::<Vec<_>>()
    };
    home.install("faulty");
    let removed = home.install("aborting");
    listed(&home);
    copies().iter().for_each(|copy| {
        fs::File::open(copy)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap()
    });
    fs::remove_file(removed).unwrap();
    home.install("sloppy");
    listed(&home);
    assert_eq!(copies().len(), 2);
}
