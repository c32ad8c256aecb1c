//! What was written against a release, or stored by one, still works. `docs/compatibility.md` describes the folders.

use crate::harness::{Drive, Home, root};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The part of a reply that a script may rely on: the game's nodes, and not the host's or a clock.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Seen {
    status: Option<String>,
    nodes: BTreeMap<String, Option<String>>,
    /// The labels that tell one deal from another, or one ranking from another.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    labels: BTreeMap<String, String>,
}

impl Seen {
    fn of(drive: &Drive) -> Self {
        let is_the_hosts = |id: &str| {
            id.starts_with("host-")
                || id.starts_with("game-")
                || ["undo", "redo", "hint", "recover", "clock"].contains(&id)
        };
        let nodes = &drive.reply.nodes;
        let own = nodes.iter().filter(|node| !is_the_hosts(&node.id));
        let telling = nodes
            .iter()
            .filter(|node| node.id.starts_with("choice-") || node.id.starts_with("host-rank-"));
        // A tile has no value: where it stands shows only in its rectangle.
        let mut tiles = crate::shell::tiles(drive);
        tiles.sort_by_key(|&(_, [x, y, ..])| (y.round() as i32, x.round() as i32));
        let places = (1..)
            .zip(tiles)
            .map(|(place, (id, _))| (id, format!("place {place}")));
        Self {
            status: drive.reply.status.clone(),
            nodes: own
                .map(|node| (node.id.clone(), node.value.clone()))
                .collect(),
            labels: telling
                .map(|node| (node.id.clone(), node.label.clone()))
                .chain(places)
                .collect(),
        }
    }

    /// Nodes may be added, and a label may gain a prefix, such as a choice's letter.
    #[track_caller]
    fn assert_keeps(&self, recorded: &Self, place: &str) {
        assert_eq!(self.status, recorded.status, "{place}");
        for (id, value) in &recorded.nodes {
            assert_eq!(self.nodes.get(id), Some(value), "{id} at {place}");
        }
        for (id, label) in &recorded.labels {
            let now = self.labels.get(id);
            assert!(
                now.is_some_and(|now| now.ends_with(label)),
                "{id} at {place}: {now:?} for {label:?}"
            );
        }
    }
}

/// Plays a script whose first line is `# args: …`, and gives every reply.
fn play(home: &Home, script: &Path) -> Vec<Seen> {
    let text = fs::read_to_string(script).unwrap();
    let mut lines = text.lines();
    let args = lines.next().unwrap().strip_prefix("# args:").unwrap();
    let mut drive = home.drive(&args.split_whitespace().collect::<Vec<_>>());
    let mut replies = vec![Seen::of(&drive)];
    for command in lines.filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        replies.push(Seen::of(drive.send(command)));
    }
    assert_eq!(drive.stderr(), "", "{}", script.display());
    replies
}

fn recorded(script: &Path) -> Vec<Seen> {
    let text = fs::read_to_string(script.with_extension("expect")).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

pub fn copy_tree(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        children(from)
            .iter()
            .for_each(|child| copy_tree(child, &to.join(child.file_name().unwrap())));
    } else {
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

/// A temporary home that holds a copy of `folder`, if there is one.
fn home_from(folder: &Path) -> Home {
    let home = Home::new();
    if folder.exists() {
        copy_tree(folder, &home.path(""));
    }
    home
}

fn releases() -> Vec<PathBuf> {
    children(&root().join("tests/releases"))
}

/// The scripts of one group, each with a home of its own: a copy of the release's folder `start`.
fn scripts(release: &Path, group: &str, start: &str) -> Vec<(Home, PathBuf)> {
    let files = children(&release.join(group)).into_iter();
    let scripts = files.filter(|file| file.extension().is_some_and(|ending| ending == "drive"));
    scripts
        .map(|script| (home_from(&release.join(start)), script))
        .collect()
}

fn assert_plays_as_recorded(group: &str, start: &str) {
    for (home, script) in releases()
        .iter()
        .flat_map(|release| scripts(release, group, start))
    {
        let replies = play(&home, &script);
        let recorded = recorded(&script);
        assert_eq!(replies.len(), recorded.len(), "{}", script.display());
        for (number, (reply, recorded)) in (1..).zip(replies.iter().zip(&recorded)) {
            reply.assert_keeps(recorded, &format!("reply {number} of {}", script.display()));
        }
    }
}

#[test]
fn unfinished_games_continue_and_rank_with_earlier_results() {
    assert_plays_as_recorded("continued", "home");
}

#[test]
fn save_files_open_in_a_home_that_has_nothing_else() {
    assert_plays_as_recorded("opened", "saves");
}

#[test]
fn challenge_codes_set_the_same_options_and_deal_the_same_games() {
    assert_plays_as_recorded("challenges", "home");
}

#[test]
fn drive_scripts_get_the_same_replies() {
    assert_plays_as_recorded("scripts", "home");
}

#[test]
fn stored_results_are_exported_as_they_were() {
    // The second column depends on the time zone.
    let undated = |csv: &str| -> Vec<String> {
        csv.lines()
            .map(|row| row.splitn(3, ',').nth(2).unwrap_or(row).to_owned())
            .collect()
    };
    for release in releases() {
        let exported = home_from(&release.join("home")).run(&["results"], "").ok();
        assert_eq!(
            undated(&exported),
            undated(&fs::read_to_string(release.join("results.csv")).unwrap())
        );
    }
}

#[test]
fn a_users_content_gives_the_same_questions_and_pictures() {
    for release in releases() {
        let home = home_from(&release.join("home"));
        let report: Value = serde_json::from_str(
            &home
                .run(&["content", "check", "content", "--json"], "")
                .ok(),
        )
        .unwrap();
        let recorded: Value =
            serde_json::from_slice(&fs::read(release.join("content.json")).unwrap()).unwrap();
        for list in ["pictures", "settings", "skipped"] {
            // JSON doubles the separator of Windows.
            let found = report[list].to_string().replace(r"\\", "/");
            assert_eq!(found, recorded[list].to_string(), "{list}");
        }
        let asked = |report: &Value| -> Vec<[Value; 3]> {
            let questions = report["questions"].as_array().unwrap().iter();
            questions
                .map(|question| ["prompt", "choices", "correct"].map(|key| question[key].clone()))
                .collect()
        };
        assert_eq!(asked(&report), asked(&recorded));
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn games_compiled_against_each_released_sdk_play_unchanged() {
    use parlour_platform::confinement::{Strength, strength};
    let Some(released) = crate::harness::reference("released") else {
        return;
    };
    let sdks = children(&released).into_iter().filter(|path| path.is_dir());
    let games: Vec<_> = sdks.flat_map(|sdk| children(&sdk)).collect();
    let mut ways = vec![None];
    ways.extend((strength() == Strength::Full).then_some(Some("--confine")));
    for (game, way) in games
        .iter()
        .flat_map(|it| ways.iter().map(move |way| (it, way)))
    {
        let home = home_from(&game.join("home"));
        let name = format!("lib{}.so", game.file_name().unwrap().display());
        let packed = game.join(&name).with_added_extension("xz");
        let unpacked = std::process::Command::new("xz")
            .arg("-dc")
            .arg(packed)
            .output()
            .unwrap();
        home.write(&name, unpacked.stdout);
        let add = [&["plugin", "add", "--yes", &name], way.as_slice()].concat();
        home.run(&add, "").ok();
        let script = game.join("play.drive");
        let unlabelled = |seen| Seen {
            labels: BTreeMap::new(),
            ..seen
        };
        let replies: Vec<_> = play(&home, &script).into_iter().map(unlabelled).collect();
        assert_eq!(replies, recorded(&script), "{}", game.display());
    }
}

#[test]
#[ignore = "writes the replies to each script that has none yet; run it in a checkout of the release"]
fn record() {
    let groups = [
        ("continued", "home"),
        ("opened", "saves"),
        ("challenges", "home"),
        ("scripts", "home"),
    ];
    for release in releases() {
        for (home, script) in groups
            .iter()
            .flat_map(|(group, start)| scripts(&release, group, start))
        {
            let expect = script.with_extension("expect");
            if !expect.exists() {
                let line = |seen: &Seen| serde_json::to_string(seen).unwrap() + "\n";
                fs::write(
                    expect,
                    play(&home, &script).iter().map(line).collect::<String>(),
                )
                .unwrap();
            }
        }
    }
}
