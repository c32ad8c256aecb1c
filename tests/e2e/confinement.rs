//! A confined game keeps its content, its cache and its threads, and loses files, the network and programs.

use crate::harness::{Drive, Home, Ran, eventually, library};
use parlour_driver::process::family;
use serde_json::Value;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::symlink;
use std::process::Command;

const GIVEN_UP: [&str; 10] = [
    "read", "list", "write", "empty", "rename", "delete", "protect", "tcp", "udp", "run",
];
const KEPT: [&str; 4] = ["thread", "cache", "script", "scripts"];

/// A home, with a folder and a loopback port for the test game to reach for.
struct Yard {
    home: Home,
    listener: TcpListener,
    mood: &'static str,
}

impl Yard {
    /// There is none, and the test is skipped, where the kernel cannot confine.
    fn new() -> Option<Self> {
        use parlour_platform::confinement::{Strength, strength};
        if strength() != Strength::Full {
            parlour_skips::skip("confinement needs Landlock and seccomp");
            return None;
        }
        let home = Home::new();
        for name in ["diary", "old", "spare"] {
            home.write(&format!("private/{name}"), "mine");
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        Some(Self {
            home,
            listener,
            mood: "",
        })
    }

    fn command(&self, args: &[&str]) -> Command {
        let port = self.listener.local_addr().unwrap().port();
        let mut command = self.home.command(args);
        command
            .env("REACH", self.home.path("private"))
            .env("REACH_PORT", port.to_string())
            .env("REACH_MOOD", self.mood);
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }

    fn add(&self, name: &str, options: &[&str]) -> Ran {
        let file = library(name);
        self.run(&[&["plugin", "add", file.to_str().unwrap()], options].concat())
    }

    fn drive(&self, args: &[&str]) -> Drive {
        Drive::start(self.command(&[&["drive"], args].concat()))
    }

    fn can_read(&self) -> bool {
        self.run(&["tool", "reaching", "read"]).ok() == "done\n"
    }

    fn is_listed_as_confined(&self, id: &str) -> bool {
        is_confined_in(&self.run(&["list", "--json"]).ok(), id)
    }

    #[track_caller]
    fn assert_untouched(&self) {
        let files = fs::read_dir(self.home.path("private")).unwrap().flatten();
        let mut names: Vec<_> = files.map(|file| file.file_name()).collect();
        names.sort();
        assert_eq!(names, ["diary", "old", "spare"]);
        assert_eq!(fs::read(self.home.path("private/diary")).unwrap(), b"mine");
        assert!(self.listener.accept().is_err());
    }
}

fn is_confined_in(list: &str, id: &str) -> bool {
    let games: Vec<Value> = serde_json::from_str(list).unwrap();
    let game = games.iter().find(|game| game["id"] == id).unwrap();
    game["confined"].as_bool().unwrap()
}

/// The processes below `host` that run in this `mode`.
fn runners(host: u32, mode: &str) -> Vec<u32> {
    let mut family = family(host);
    family.retain(|id| {
        let line = fs::read_to_string(format!("/proc/{id}/cmdline")).unwrap_or_default();
        line.contains(&format!("\0runner\0{mode}\0"))
    });
    family
}

/// How many filters of system calls each of a process's threads is under.
fn filters(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
    let count = |thread: fs::DirEntry| {
        let status = fs::read_to_string(thread.path().join("status")).ok()?;
        let (_, rest) = status.split_once("Seccomp_filters:")?;
        rest.split_whitespace().next()?.parse().ok()
    };
    threads.filter_map(count).collect()
}

#[test]
fn a_game_that_declares_it_installs_with_no_warning_and_reaches_nothing() {
    let Some(yard) = Yard::new() else { return };
    let added = yard.add("confined", &["--yes"]);
    assert!(added.stderr.contains("runs confined") && !added.stderr.contains("native code"));
    added.ok();
    assert!(yard.is_listed_as_confined("reaching"));
    let mut drive = yard.drive(&["reaching"]);
    for button in GIVEN_UP {
        let verdict = drive.click(button).value("verdict");
        assert!(verdict.starts_with("failed"), "{button}: {verdict}");
    }
    for button in KEPT {
        assert_eq!(drive.click(button).value("verdict"), "done", "{button}");
    }
    let verdicts = yard.run(&[&["tool", "reaching"], &GIVEN_UP[..], &KEPT].concat());
    let done: Vec<_> = verdicts.ok().lines().map(|it| it == "done").collect();
    assert_eq!(done, [&[false; 10][..], &[true; 4]].concat());
    yard.assert_untouched();
    let freeing = yard.run(&["plugin", "confine", "reaching", "--off", "--yes"]);
    assert!(freeing.refused().contains("no switch"));
}

#[test]
fn one_that_does_not_runs_as_before_but_only_after_the_warning() {
    let Some(yard) = Yard::new() else { return };
    assert!(
        yard.add("unconfined", &[])
            .refused()
            .contains("native code")
    );
    yard.assert_untouched();
    yard.add("unconfined", &["--yes"]).ok();
    assert!(!yard.is_listed_as_confined("reaching"));
    assert!(yard.home.path("private/loaded").exists());
    let mut drive = yard.drive(&["reaching"]);
    for button in GIVEN_UP.into_iter().chain(KEPT) {
        assert_eq!(drive.click(button).value("verdict"), "done", "{button}");
    }
    assert!(yard.listener.accept().is_ok());
}

#[test]
fn a_library_is_held_to_its_first_answer_when_the_cache_is_lost() {
    let Some(mut yard) = Yard::new() else { return };
    yard.home = Home::new().with_cold_cache();
    let loaded = yard
        .home
        .write("private/diary", "")
        .with_file_name("loaded");
    yard.home.install("confined");
    assert!(yard.is_listed_as_confined("reaching"));
    for mood in ["fickle", "needy"] {
        yard.mood = mood;
        fs::remove_dir_all(yard.home.path("cache/plugins")).unwrap();
        let read = yard.run(&["tool", "reaching", "read"]);
        assert_eq!(read.stdout.starts_with("failed"), mood == "fickle");
        let refusals = yard.run(&["list"]).stderr;
        assert_eq!(refusals.contains("it needs its file"), mood == "needy");
        assert!(!loaded.exists());
    }
}

#[test]
fn the_users_choice_holds_from_the_first_load_and_through_an_upgrade() {
    let Some(yard) = Yard::new() else { return };
    yard.add("unconfined", &["--yes", "--confine"]).ok();
    assert!(!yard.can_read());
    let upgrade = yard.add("unconfined", &["--yes"]);
    assert!(upgrade.stderr.contains("runs confined"), "{upgrade:?}");
    assert!(!yard.can_read() && yard.is_listed_as_confined("reaching"));
    yard.assert_untouched();

    let free = ["plugin", "confine", "reaching", "--off"];
    assert!(yard.run(&free).refused().contains("native code"));
    assert!(!yard.can_read());
    let freed = yard.run(&[&free[..], &["--yes"]].concat()).ok();
    assert!(freed.contains("not confined") && yard.can_read());
    let mut open_window = yard.drive(&["--profile", "Ada"]);
    yard.run(&free[..3]).ok();
    assert!(!yard.can_read());
    open_window.click("game-reaching").click("host-new");
    assert!(
        open_window
            .click("read")
            .value("verdict")
            .starts_with("failed")
    );
}

#[test]
fn an_upgrade_cannot_end_the_users_choice() {
    let Some(mut yard) = Yard::new() else { return };
    yard.add("unconfined", &["--yes", "--confine"]).ok();
    yard.add("confined", &["--yes"]).ok();
    yard.add("unconfined", &["--yes"]).ok();
    assert!(!yard.can_read());
    yard.mood = "needy";
    let upgrade = yard.add("unconfined", &["--yes"]);
    assert!(upgrade.refused().contains("it needs its file"));
    yard.mood = "";
    assert!(!yard.can_read());
}

#[test]
fn a_confined_game_has_a_cache_apart_from_any_other_of_its_id() {
    let Some(mut yard) = Yard::new() else { return };
    yard.home = Home::new().with_cold_cache();
    yard.home.install("confined");
    assert_eq!(
        yard.drive(&["reaching"]).click("cache").value("verdict"),
        "done"
    );
    assert!(yard.home.path("cache/confined-games/reaching").is_dir());
    assert!(!yard.home.path("cache/games/reaching").exists());
}

#[test]
fn an_upgrade_that_drops_the_declaration_is_warned_of() {
    let Some(yard) = Yard::new() else { return };
    yard.add("confined", &["--yes"]).ok();
    assert!(
        yard.add("unconfined", &[])
            .refused()
            .contains("native code")
    );
    assert!(!yard.can_read());
}

#[test]
fn a_library_that_needs_files_to_load_plays_unconfined_and_cannot_be_switched() {
    let Some(mut yard) = Yard::new() else { return };
    yard.mood = "needy";
    let confined = yard.add("unconfined", &["--yes", "--confine"]);
    assert!(confined.refused().contains("under confinement"));
    yard.assert_untouched();
    let added = yard.add("unconfined", &["--yes"]);
    assert!(added.stderr.contains("native code"), "{added:?}");
    let switched = yard.run(&["plugin", "confine", "reaching"]);
    assert!(switched.refused().contains("it needs its file"));
    assert!(yard.can_read());
}

#[test]
fn the_prompt_and_the_screen_say_which_is_which_and_have_the_switch() {
    let Some(yard) = Yard::new() else { return };
    let mut drive = yard.drive(&["--profile", "Ada"]);
    let drop = |name| format!("drop {}", library(name).display());
    drive.send(&drop("confined")).expect("runs confined");
    assert!(!drive.has("host-install-confined") && !drive.text().contains("native code"));
    drive.click("host-back");
    drive.send(&drop("unconfined")).expect("native code");
    drive.click("host-install-confined").expect("runs confined");
    drive.click("host-confirm").click("host-plugins");
    assert!(!drive.text().contains("Not confined") && !drive.has("host-confine-hex"));
    assert!(!yard.can_read());
    yard.assert_untouched();

    drive.click("host-confine-reaching").expect("native code");
    drive.click("host-confirm").expect("Not confined");
    assert!(yard.can_read());
    drive.click("host-confine-reaching");
    assert!(!drive.text().contains("Not confined") && !yard.can_read());
}

#[test]
fn a_computer_that_cannot_confine_says_so_and_runs_nothing_before_the_warning() {
    let Some(yard) = Yard::new() else { return };
    let unable = |args: &[&str]| {
        let mut command = yard.command(args);
        command.env("PARLOUR_CONFINEMENT", "off");
        command
    };
    let run = |args: &[&str]| Ran::from(unable(args).output().unwrap());
    let file = library("confined");
    let file = file.to_str().unwrap();
    let asked = run(&["plugin", "add", file]).refused();
    assert!(asked.contains("native code") && asked.contains("cannot keep"));
    run(&["plugin", "add", file, "--confine", "--yes"]).refused();
    let mut drive = Drive::start(unable(&["drive", "--profile", "Ada"]));
    drive.send(&format!("drop {file}"));
    drive.expect("native code").expect("cannot confine");
    yard.assert_untouched();
    drive.click("host-confirm").click("host-plugins");
    drive.expect("cannot confine").expect("Not confined");
    assert!(!drive.text().contains("Confined"));
    assert!(!is_confined_in(&run(&["list", "--json"]).ok(), "reaching"));
    assert!(!yard.can_read(), "it is confined where that can be done");
}

#[test]
fn every_thread_of_a_bundled_game_and_of_a_helper_is_confined_and_none_outlives_the_host() {
    let Some(yard) = Yard::new() else { return };
    assert!(yard.is_listed_as_confined("quiz"));
    let drive = yard.drive(&["quiz"]);
    let host = drive.pid();
    let inherited = filters(host)[0];
    for mode in ["game", "decoder"] {
        let threads: Vec<_> = runners(host, mode).into_iter().flat_map(filters).collect();
        assert!(!threads.is_empty(), "{mode}");
        assert!(threads.iter().all(|count| *count > inherited), "{mode}");
    }
    for helper in runners(host, "decoder") {
        let line = fs::read_to_string(format!("/proc/{helper}/cmdline")).unwrap_or_default();
        let private = yard.home.path("private").canonicalize().unwrap();
        let mut folders = line.split_terminator('\0').skip(4);
        assert!(!folders.any(|it| private.starts_with(it)), "{line}");
    }
    assert_eq!(runners(host, "supplier").len(), 1);
    let family = family(host);
    drive.kill();
    eventually("the runners to end", || {
        let line = |id| fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
        family.iter().all(|id| line(id).is_empty())
    });
}

#[test]
fn content_that_comes_in_mid_game_is_read_also_behind_a_link_or_in_a_replaced_folder() {
    let Some(yard) = Yard::new() else { return };
    let home = &yard.home;
    home.install("confined");
    let mut drive = yard.drive(&["reaching"]);
    let mut answers = |expected: i64| {
        let verdict = drive.click("script").value("verdict");
        assert_eq!(verdict, format!("failed: 21 doubled is not {expected}"));
    };
    let script = |answer: i64| format!("fn double(args) {{ {answer} }}");
    home.write("content/games/reaching/sums.rhai", script(1));
    answers(1);

    fs::remove_dir_all(home.path("content/games/reaching")).unwrap();
    home.write("elsewhere/sums.rhai", script(2));
    symlink(home.path("elsewhere"), home.path("content/games/reaching")).unwrap();
    answers(2);

    fs::rename(home.path("elsewhere"), home.path("gone")).unwrap();
    home.write("elsewhere/sums.rhai", script(3));
    answers(3);

    fs::remove_file(home.path("elsewhere/sums.rhai")).unwrap();
    let far = home.write("far/away.rhai", script(4));
    symlink(far, home.path("elsewhere/sums.rhai")).unwrap();
    answers(4);
}
