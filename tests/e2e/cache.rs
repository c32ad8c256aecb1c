//! Whatever happens to a file in the cache, the program mends it.

use crate::harness::{Drive, Home};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

type Harm = fn(&Path);

const DELETE: Harm = |file| fs::remove_file(file).unwrap();

/// One byte changes, and the length and the date stay.
const ALTER: Harm = |file| {
    let date = file.metadata().unwrap().modified().unwrap();
    let mut bytes = fs::read(file).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(file, bytes).unwrap();
    let file = fs::File::options().append(true).open(file).unwrap();
    file.set_modified(date).unwrap();
};

const HARMS: [Harm; 4] = [
    DELETE,
    |file| fs::write(file, "").unwrap(),
    |file| {
        let bytes = fs::read(file).unwrap();
        fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
    },
    ALTER,
];

/// Every file below `folder`, with its bytes.
pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        match fs::read(&path) {
            Ok(bytes) => drop(files.insert(path, bytes)),
            Err(_) => files.extend(files_under(&path)),
        }
    }
    files
}

fn cached(home: &Home, ending: &str) -> PathBuf {
    let mut files = files_under(&home.path("cache")).into_keys();
    files.find(|file| file.ends_with(ending)).unwrap()
}

/// Swaps one text in a file for another of the same length.
fn edit(file: &Path, from: &str, to: &str) {
    let mut bytes = fs::read(file).unwrap();
    let mut windows = bytes.windows(from.len());
    let at = windows.position(|it| it == from.as_bytes()).unwrap();
    bytes[at..at + from.len()].copy_from_slice(to.as_bytes());
    fs::write(file, bytes).unwrap();
}

#[track_caller]
fn assert_hex_answers(drive: &mut Drive) {
    let cells = drive.click("cell-a1").with_prefix("cell-");
    let blue = cells.filter(|cell| cell.value.as_deref() == Some("blue"));
    assert_eq!(blue.count(), 1, "{}", drive.text());
    assert!(!drive.has("host-notice-1"), "{}", drive.text());
}

#[test]
fn hex_starts_after_its_level_is_deleted_from_the_cache() {
    let home = Home::new().with_cold_cache();
    home.run(&["list"], "").ok();
    DELETE(&cached(&home, "hex/levels/classic.toml"));
    assert_hex_answers(&mut home.drive(&["hex"]));
}

#[test]
fn every_unpacked_file_comes_back_from_every_harm_and_no_other_stays() {
    let home = Home::new().with_cold_cache();
    home.install("faulty");
    let listed = home.run(&["list"], "").ok();
    let unpacked = || {
        let mut files = files_under(&home.path("cache"));
        let is_note = |file: &Path| file.iter().any(|it| it == "stamps" || it == "seen");
        files.retain(|file, _| !is_note(file));
        files
    };
    let whole = unpacked();
    for harm in HARMS {
        whole.keys().for_each(|file| harm(file));
        assert_eq!(home.run(&["list"], "").ok(), listed);
        assert!(unpacked() == whole);
    }
    for neighbour in ["hex/levels/easy.toml", "faulty/step.rhai"] {
        fs::write(cached(&home, neighbour).with_file_name("added.toml"), "").unwrap();
    }
    home.run(&["list"], "").ok();
    assert!(unpacked() == whole);
}

#[test]
fn what_is_remembered_of_games_and_content_is_not_believed_once_it_is_altered() {
    let home = Home::new().with_cold_cache();
    home.write("content/pictures/Trip/category.toml", "title = \"Holiday\"");
    let lists = || [&["list"][..], &["content", "list"]].map(|args| home.run(args, "").ok());
    let listed = lists();
    for (folder, from, to) in [
        ("plugins/seen", "mastermind", "mistermind"),
        ("packs", "Arithmetic", "Arythmetic"),
        ("categories", "Holiday", "Workday"),
    ] {
        let notes = files_under(&home.path("cache").join(folder));
        let says = |bytes: &[u8]| bytes.windows(from.len()).any(|it| it == from.as_bytes());
        let (note, _) = notes.iter().find(|(_, bytes)| says(bytes)).unwrap();
        edit(note, from, to);
        assert_eq!(lists(), listed, "{folder}");
        for harm in HARMS {
            notes.keys().for_each(|note| harm(note));
            assert_eq!(lists(), listed, "{folder}");
        }
    }
}

#[test]
fn a_harmed_thumbnail_or_drawing_is_made_again() {
    let home = Home::new().with_cold_cache();
    home.write("content/pictures/Trip/a.svg", crate::removal::photo("red"));
    let screenshot = || {
        let mut drive = home.drive(&["--profile", "Ana", "--size", "800x600"]);
        drive.click("host-content").send("screenshot seen.png");
        assert!(!drive.has("host-notice-1"), "{}", drive.text());
        fs::read(home.path("seen.png")).unwrap()
    };
    let seen = screenshot();
    for folder in ["cache/pictures", "cache/drawn-pictures"] {
        let mut copies = files_under(&home.path(folder));
        copies.retain(|file, _| file.parent() == Some(&home.path(folder)));
        assert!(!copies.is_empty());
        copies.keys().for_each(|file| ALTER(file));
        assert!(screenshot() == seen, "{folder}");
        assert!(
            copies
                .iter()
                .all(|(file, bytes)| fs::read(file).unwrap() == *bytes)
        );
    }
}

#[test]
fn games_start_after_the_whole_cache_is_deleted_under_the_running_program() {
    let home = Home::new().with_cold_cache();
    home.install("faulty");
    home.run(&["list"], "").ok();
    let mut drive = home.drive(&["--profile", "Ana"]);
    fs::remove_dir_all(home.path("cache")).unwrap();
    assert_hex_answers(drive.click("game-hex").click("host-new"));
    drop(drive);

    let mut drive = home.drive(&[]);
    fs::remove_dir_all(home.path("cache")).unwrap();
    drive.click("game-faulty").click("host-new").click("script");
    assert_eq!(drive.value("count"), "10");
}

#[test]
fn a_rule_that_is_edited_in_the_cache_during_play_has_no_effect() {
    let home = Home::new().with_cold_cache();
    home.install("faulty");
    let mut drive = home.drive(&["faulty"]);
    edit(&cached(&home, "faulty/step.rhai"), "10", "99");
    assert_eq!(drive.click("script").value("count"), "10");

    let mut drive = home.drive(&["hex"]);
    let script = cached(&home, "hex/classic.rhai");
    let whole = fs::read(&script).unwrap();
    fs::write(&script, "fn scores(args) { throw \"edited\" }").unwrap();
    assert_hex_answers(&mut drive);
    assert_eq!(fs::read(&script).unwrap(), whole);
}

#[test]
fn a_runner_mends_the_library_that_it_is_to_load() {
    let home = Home::new().with_cold_cache();
    home.install("faulty");
    home.run(&["list"], "").ok();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("game-faulty");
    fs::remove_dir_all(home.path("cache/plugins")).unwrap();
    assert_eq!(drive.click("host-new").click("script").value("count"), "10");
}
