//! The SDK's examples in the real host: timers, held keys, four seats and hidden hands.

use crate::harness::{Drive, Home, ready_made, root};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// A home with the example `name` installed.
fn home_with(name: &str) -> Home {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(folder) = ready_made() {
            return folder;
        }
        // The bundled games' build has the SDK ready.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("bundled-games");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--locked",
            "--profile",
            "plugin",
            "-p",
            "parlour-sdk",
            "--examples",
        ]);
        let output = cargo
            .current_dir(root())
            .env("CARGO_TARGET_DIR", &target)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        target.join("plugin/examples")
    });
    let home = Home::new();
    let file = format!("{DLL_PREFIX}{name}{DLL_SUFFIX}");
    home.write(
        &format!("plugins/{file}"),
        std::fs::read(BUILT.join(&file)).unwrap(),
    );
    home
}

/// The ids of the cards in the hand that is shown.
fn hand(drive: &Drive) -> Vec<String> {
    let cards = drive
        .reply
        .nodes
        .iter()
        .filter(|node| node.id.starts_with("card-") && node.role == "button");
    cards.map(|node| node.id.clone()).collect()
}

fn play_any_card(drive: &mut Drive) {
    let card = hand(drive)
        .into_iter()
        .find(|id| drive.node(id).enabled)
        .unwrap();
    drive.click(&card);
}

#[test]
fn snake_moves_with_running_time_and_sprints_while_space_is_held() {
    // A step takes 200 ms, or 90 ms in a sprint, and the first is made at once.
    let home = home_with("snake");
    let mut drive = home.drive(&["snake", "--set", "difficulty=easy"]);
    assert_eq!(drive.send("wait 1000").value("head"), "5,7");
    assert_eq!(drive.key("Right").send("wait 300").value("head"), "7,7");
    assert_eq!(
        drive
            .click("host-pause")
            .send("wait 5000")
            .click("host-resume")
            .value("head"),
        "7,7"
    );
    assert_eq!(
        drive.send("key-down Space").send("wait 400").value("head"),
        "11,7"
    );
    assert_eq!(
        drive.send("key-up Space").send("wait 400").value("head"),
        "13,7"
    );
    drop(drive);

    let mut drive = home.drive(&["snake", "--resume"]);
    assert_eq!(drive.value("head"), "13,7");
    assert_eq!(drive.send("wait 5000").status(), "lost");
    assert_eq!(drive.value("head"), "19,7");
    assert!(drive.has("host-rank-1"));
}

#[test]
fn three_people_and_a_computer_each_see_only_their_own_hand() {
    let home = home_with("tricks");
    let mut drive = home.drive(&[
        "tricks",
        "--seed",
        "2",
        "--set",
        "second=Bo",
        "--set",
        "fourth=Cy",
    ]);
    let mut first_hands = Vec::new();
    for turn in 0..18 {
        if drive.has("host-hand-over") {
            assert!(!drive.text().contains("card-"), "{}", drive.text());
            drive.click("host-hand-over");
        } else {
            // Only whoever takes a trick with its last card plays twice running.
            assert_eq!(turn % 3, 0);
        }
        assert_eq!(hand(&drive).len(), 6 - turn / 3);
        if turn < 3 {
            first_hands.extend(hand(&drive));
        }
        play_any_card(&mut drive);
    }
    first_hands.sort();
    first_hands.dedup();
    assert_eq!(first_hands.len(), 18);
    assert!(["won", "lost"].contains(&drive.status()));
    assert_eq!(
        (1..=4)
            .map(|seat| drive.value(&format!("seat-{seat}")).parse::<u8>().unwrap())
            .sum::<u8>(),
        6
    );
}
