//! The script that builds and plays, and a home from which no program may run.

use crate::harness::{Drive, Home, Ran, root};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// Runs `./play` where only `libxi6` is missing, and gives what it called.
fn play(apt_status: u8) -> (Ran, String) {
    let home = Home::new();
    let note = r#"echo "${0##*/} $*" >>calls"#;
    for (name, script) in [
        ("dpkg-query", r#"[ "$4" != libxi6 ] && echo installed"#),
        ("apt-get", &format!("{note}; exit {apt_status}")),
        ("sudo", r#"exec "$@""#),
        ("cargo", note),
    ] {
        let file = home.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:/usr/bin:/bin", home.path("bin").display());
    let mut command = Command::new(root().join("play"));
    command.args(["play", "hex"]).env("PATH", path);
    let ran = command.current_dir(home.path("")).output().unwrap().into();
    (ran, std::fs::read_to_string(home.path("calls")).unwrap())
}

#[test]
fn play_installs_only_what_is_missing_says_so_and_then_plays() {
    let (ran, calls) = play(0);
    assert_eq!(ran.stderr, "Installing: libxi6\n");
    let calls: Vec<_> = calls.lines().collect();
    assert!(calls[1].starts_with("apt-get install ") && calls[1].ends_with("recommends libxi6"));
    assert!(calls[2].starts_with("cargo run ") && calls[2].ends_with(" -- play hex"));

    let (ran, calls) = play(100);
    assert!(ran.stderr.contains("could not be installed: libxi6"));
    assert!(calls.ends_with(" -- play hex\n"), "{calls}");
}

#[test]
fn games_start_from_a_home_that_is_mounted_noexec() {
    if !parlour_skips::installed(&["unshare", "mount"]) {
        return;
    }
    let home = Home::new();
    std::fs::create_dir(home.path("disk")).unwrap();
    let on_the_disk = |script: &str| {
        let script = format!("mount -t tmpfs -o noexec none disk && {script}");
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", &script]);
        command
            .arg(env!("CARGO_BIN_EXE_parlour"))
            .current_dir(home.path(""))
            .env("PARLOUR_HOME", home.path("disk"))
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("PARLOUR_CACHE");
        command
    };
    let probe = on_the_disk("cp /bin/true disk && ! disk/true").output();
    if !probe.unwrap().status.success() {
        return parlour_skips::skip("no disk can be mounted here");
    }
    let mut game = Drive::start(on_the_disk(r#"exec "$0" drive sliding-puzzle --seed 1"#));
    game.key("Left").key("Right");
    assert!(game.value("moves-left").parse::<u32>().unwrap() < 132);
}
