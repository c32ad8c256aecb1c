//! The script that builds and plays, and a home from which no program may run.

use crate::harness::{Drive, Home, Ran, eventually, root};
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
fn only_the_bundled_games_start_from_a_home_that_is_mounted_noexec() {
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

    // One more byte leaves it a library, but not Parlour's.
    let script = r#""$0" list >/dev/null && cp disk/cache/bundle/games-*/*sliding* own.so &&
        echo >>own.so && exec "$0" plugin add --yes own.so"#;
    let refused = on_the_disk(script).output().unwrap();
    let message = String::from_utf8_lossy(&refused.stderr);
    assert!(message.contains("mounted “noexec”"), "{message}");
    assert_eq!(refused.status.code(), Some(1));
}

#[test]
fn the_file_manager_gets_the_users_driver_settings_and_none_of_parlours() {
    let home = Home::new();
    let script = r#"#!/bin/sh
echo "${MESA_EXTENSION_OVERRIDE-unset} $NODEVICE_SELECT" >"${0%/*}/seen"
"#;
    let opener = home.write("programs/xdg-open", script);
    std::fs::set_permissions(opener, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = home.command(&["drive", "--profile", "Ana"]);
    command
        .env("PATH", home.path("programs"))
        .env("NODEVICE_SELECT", "mine")
        .env_remove("MESA_EXTENSION_OVERRIDE");
    let mut app = Drive::start(command);
    app.click("host-content").click("host-content-folder");
    let seen = || std::fs::read_to_string(home.path("programs/seen")).unwrap_or_default();
    eventually("the file manager", || seen().ends_with('\n'));
    assert_eq!(seen(), "unset mine\n");
}
