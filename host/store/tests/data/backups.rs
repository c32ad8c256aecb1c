//! Rolling backups, Back up and Restore.

use crate::home::Home;
use parlour_platform::Cancel;
use parlour_store::{Backup, Error, Renamed, Result, back_up, rolling_backups};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;

/// Opens the store, writes and closes it.
fn play(home: &Home) {
    home.open().set_setting("played", &true).unwrap();
}

fn backups(home: &Home) -> Vec<PathBuf> {
    let backups = rolling_backups(&home.database).into_iter();
    backups.map(|backup| backup.path).collect()
}

/// Puts a backup there, as if it had been made `days` ago.
fn plant(home: &Home, days: i64, bytes: &[u8]) -> PathBuf {
    let made = &jiff::Zoned::now() - jiff::Span::new().days(days);
    let name = made
        .strftime("backups/parlour-%Y-%m-%d-%H%M%S.db")
        .to_string();
    home.write(&name, bytes);
    home.path(&name)
}

pub fn restore(home: &Home, file: &Path) -> Result<PathBuf> {
    let backup = Backup::open(file, &home.folders)?;
    backup.stage(&Cancel::default())?.install()
}

#[test]
fn a_day_of_play_makes_one_backup_and_the_latest_five_stay() {
    let home = Home::released();
    drop(home.open());
    assert!(backups(&home).is_empty(), "a launch makes none");
    let old = [1, 2, 3, 4, 5].map(|days| plant(&home, days, &home.bytes()));
    play(&home);
    let kept = backups(&home);
    assert_eq!(kept[1..], old[..4]);
    assert_eq!(
        Home::with(&fs::read(&kept[0]).unwrap()).names(),
        home.names()
    );
    home.open().ensure_profile("Zoë").unwrap();
    assert_eq!(backups(&home), kept);
    assert_eq!(
        Home::with(&fs::read(&kept[0]).unwrap()).names().len() + 1,
        home.names().len()
    );
    assert_eq!(fs::read_dir(home.path("backups")).unwrap().count(), 5);
}

#[test]
fn a_backup_made_with_the_clock_set_back_is_not_the_one_to_go() {
    let home = Home::released();
    let later = [-5, -4, -3, -2, -1].map(|days| plant(&home, days, &home.bytes()));
    play(&home);
    let kept = backups(&home);
    assert_eq!(kept[..4], later[..4]);
    assert!(!later.contains(&kept[4]));
}

#[test]
fn no_good_backup_goes_for_a_database_that_is_empty_or_has_begun_again() {
    let good = Home::released().bytes();
    let empty = Home::empty();
    let old = [1, 2, 3, 4, 5].map(|days| plant(&empty, days, &good));
    play(&empty);
    assert_eq!(backups(&empty), old);

    let poorer = Home::released();
    poorer
        .sql()
        .execute_batch("DELETE FROM results WHERE rowid > 1")
        .unwrap();
    for days in 1..=4 {
        plant(&poorer, days, &poorer.bytes());
    }
    let fullest = plant(&poorer, 30, &good);
    plant(&poorer, 200, &good);
    play(&poorer);
    assert_eq!(backups(&poorer)[5..], [fullest]);
}

#[test]
fn a_damaged_database_is_neither_backed_up_nor_restored() {
    let home = Home::released();
    drop(home.open());
    let padding = "INSERT INTO settings VALUES ('padding', hex(zeroblob(400000)))";
    home.sql().execute_batch(padding).unwrap();
    let old = [1, 2, 3, 4, 5].map(|days| plant(&home, days, &home.bytes()));
    let mut bytes = home.bytes();
    let page = bytes.len() - 9 * 4096;
    bytes[page..page + 4096].fill(0);
    fs::write(&home.database, bytes).unwrap();
    play(&home);
    assert_eq!(backups(&home), old);
    let backing_up = back_up(&home.folders, &home.path("file"), &Cancel::default());
    assert!(matches!(backing_up, Err(Error::Damaged)) && !home.path("file").exists());
    assert!(matches!(
        restore(&Home::empty(), &home.database),
        Err(Error::Damaged)
    ));
}

#[test]
fn a_restore_replaces_the_database_and_content_and_can_itself_be_undone() {
    let first = Home::released();
    first.write("content/quizzes/реки 1.txt", "rivers");
    first.write("kept-pictures/abc", vec![7; 5 << 20]);
    first.write("plugins/game.so", "code");
    let store = first.open();
    store.ensure_profile("Zoë").unwrap();
    let file = first.path("content/backup");
    back_up(&first.folders, &file, &Cancel::default()).unwrap();

    let second = Home::empty();
    second.open().ensure_profile("Yan").unwrap();
    second.write("content/theme.toml", "own");
    second.write("plugins/own.so", "own");
    let kept_in = restore(&second, &file).unwrap();
    assert_eq!(second.names(), first.names());
    for name in ["content/quizzes/реки 1.txt", "kept-pictures/abc"] {
        assert!(fs::read(second.path(name)).unwrap() == fs::read(first.path(name)).unwrap());
    }
    assert_eq!(fs::read_dir(second.path("content")).unwrap().count(), 1);
    assert!(!second.path("plugins/game.so").exists() && second.path("plugins/own.so").exists());

    restore(&second, &kept_in).unwrap();
    assert_eq!(second.names(), ["Yan"]);
    assert!(second.path("content/theme.toml").exists() && !second.path("content/quizzes").exists());
}

#[cfg(unix)]
#[test]
fn a_backup_holds_what_a_link_leads_to() {
    let first = Home::released();
    first.write("photos/a\\b: c.png", "photo");
    first.write("content/theme.toml", "");
    for (target, link) in [
        ("photos", "linked"),
        ("nothing", "broken"),
        ("content", "circle"),
        ("content/itself", "itself"),
    ] {
        std::os::unix::fs::symlink(first.path(target), first.path("content").join(link)).unwrap();
    }
    back_up(&first.folders, &first.path("file"), &Cancel::default()).unwrap();
    let second = Home::empty();
    restore(&second, &first.path("file")).unwrap();
    assert_eq!(
        fs::read(second.path("content/linked/a\\b: c.png")).unwrap(),
        b"photo"
    );
    assert_eq!(fs::read_dir(second.path("content")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn content_that_is_a_link_to_an_absent_disk_is_named_and_no_backup_is_made() {
    let home = Home::released();
    std::os::unix::fs::symlink("disk", home.path("content")).unwrap();
    let refusal = back_up(&home.folders, &home.path("file"), &Cancel::default());
    assert!(matches!(refusal, Err(Error::Unreadable(path, _)) if path == home.path("content")));
    assert!(!home.path("file").exists());
}

#[test]
fn a_file_whose_name_is_taken_is_restored_under_another() {
    let bytes = zip(
        &manifest(1, "content"),
        &Home::released().bytes(),
        "content/a",
        b"file",
    );
    let mut zip = zip::ZipWriter::new_append(Cursor::new(bytes)).unwrap();
    zip.start_file("content/a/b", SimpleFileOptions::default())
        .unwrap();
    let home = Home::empty();
    home.write("file", zip.finish().unwrap().into_inner());
    let backup = Backup::open(&home.path("file"), &home.folders).unwrap();
    let staged = backup.stage(&Cancel::default()).unwrap();
    let renamed = Renamed {
        from: "content/a/b".into(),
        to: "content/a-2/b".into(),
    };
    assert_eq!(staged.renamed(), [renamed]);
    staged.install().unwrap();
    assert!(home.path("content/a").is_file() && home.path("content/a-2/b").is_file());
}

#[test]
fn a_launch_clears_away_what_a_kill_left_gathered_but_not_what_is_in_use() {
    let home = Home::empty();
    let backup = Home::released();
    let left = [".gathering-a/new/parlour.db", "backups/.gathering-b/copy"];
    left.iter().for_each(|name| home.write(name, "left"));
    let opened = Backup::open(&backup.database, &home.folders).unwrap();
    let staged = opened.stage(&Cancel::default()).unwrap();
    drop(home.open());
    staged.install().unwrap();
    drop(home.open());
    assert_eq!(home.names(), backup.names());
    assert!(!left.iter().any(|name| home.path(name).exists()));
}

#[test]
fn a_restore_waits_for_every_other_user_of_the_database() {
    let backup = Home::released();
    let home = Home::empty();
    let store = home.open();
    store.ensure_profile("Yan").unwrap();
    assert!(matches!(
        restore(&home, &backup.database),
        Err(Error::HomeInUse)
    ));
    let other = home.sql();
    other.execute_batch("SELECT * FROM profiles").unwrap();
    drop(store);
    assert!(matches!(
        restore(&home, &backup.database),
        Err(Error::HomeInUse)
    ));
    drop(other);
    assert_eq!(home.names(), ["Yan"]);
    restore(&home, &backup.database).unwrap();
    assert_eq!(home.names(), backup.names());
}

#[test]
fn the_database_is_not_overwritten_by_its_own_backup_and_cancelling_leaves_nothing() {
    let home = Home::released();
    let before = home.bytes();
    assert!(back_up(&home.folders, &home.database, &Cancel::default()).is_err());
    assert!(home.bytes() == before);
    let cancel = Cancel::default();
    cancel.request();
    let backing_up = back_up(&home.folders, &home.path("out/file"), &cancel);
    assert!(matches!(backing_up, Err(Error::Cancelled)));
    assert_eq!(fs::read_dir(home.path("out")).unwrap().count(), 0);
}

fn manifest(version: u32, folder: &str) -> Vec<u8> {
    let json = serde_json::json!({"version": version, "made": 0, "profiles": 1, "results": 1, "folders": [folder]});
    json.to_string().into()
}

fn zip(manifest: &[u8], database: &[u8], name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(2));
    for (name, bytes) in [
        ("parlour-backup.json", manifest),
        ("parlour.db", database),
        (name, bytes),
    ] {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_bad_backup_changes_nothing() {
    let database = Home::released().bytes();
    let usual = manifest(1, "content");
    let with_file = |name: &str| zip(&usual, &database, name, b"text");
    let with_database = |database: &[u8]| zip(&usual, database, "content/a", b"text");
    let with_manifest = |manifest: &[u8]| zip(manifest, &database, "content/a", b"text");
    let good = with_file("content/a");
    let mut altered = good.clone();
    altered[good.len() / 2] ^= 1;
    let mut newer = database.clone();
    newer[63] = 99;
    let lacking = Home::released();
    lacking.sql().execute_batch("DROP TABLE steps").unwrap();
    let with_code = |code: &str| {
        let home = Home::released();
        home.sql().execute_batch(code).unwrap();
        with_database(&home.bytes())
    };
    let trigger = "CREATE TRIGGER t AFTER INSERT ON results BEGIN DELETE FROM results; END";
    let view = "ALTER TABLE settings RENAME TO real; CREATE VIEW settings AS SELECT * FROM real";
    let cases = [
        (with_code(trigger), Error::Damaged),
        (with_code(view), Error::Damaged),
        (with_file("../outside"), Error::Unsafe),
        (with_file("content/../../../../outside"), Error::Unsafe),
        (with_file("content//a"), Error::Unsafe),
        (with_file("/content/a"), Error::Unsafe),
        (with_file("plugins/game.so"), Error::Unsafe),
        (with_file("parlour.db-wal"), Error::Unsafe),
        (
            zip(&usual, &database, "content/a", &vec![0; 65 << 20]),
            Error::Unsafe,
        ),
        (with_manifest(br#"{"version": 2}"#), Error::Newer),
        (with_manifest(&manifest(1, "plugins")), Error::Newer),
        (with_database(&newer), Error::Newer),
        (with_manifest(b"{"), Error::Damaged),
        (with_database(&lacking.bytes()), Error::Damaged),
        (good[..good.len() / 2].to_vec(), Error::Damaged),
        (altered, Error::Damaged),
        (with_database(b""), Error::Foreign),
        (b"a letter".to_vec(), Error::Foreign),
    ];
    let home = Home::empty();
    home.open().ensure_profile("Yan").unwrap();
    home.write("file", "");
    let listing = || fs::read_dir(home.folders.home()).unwrap().count();
    let before = (home.bytes(), listing());
    for (number, (bytes, expected)) in cases.into_iter().enumerate() {
        home.write("file", bytes);
        let refusal = restore(&home, &home.path("file")).unwrap_err();
        assert_eq!(refusal.to_string(), expected.to_string(), "case {number}");
        assert!((home.bytes(), listing()) == before, "case {number}");
    }
    home.write("file", good);
    restore(&home, &home.path("file")).unwrap();
    assert_eq!(fs::read(home.path("content/a")).unwrap(), b"text");
}
