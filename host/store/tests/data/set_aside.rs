//! What is set aside is complete, and comes back as it was.

use crate::backups::restore;
use crate::home::Home;
use parlour_platform::Cancel;
use parlour_store::{Backup, Store, Trouble, back_up};
use std::fs;
use std::path::PathBuf;

const PICTURE: &str = "kept-pictures/abc";

/// As a kill leaves it: Ana is in the database, and Bo in its log alone.
fn killed() -> Home {
    let running = Home::empty();
    running.open().ensure_profile("Ana").unwrap();
    let home = Home::with(&running.bytes());
    let store = running.open();
    store.ensure_profile("Bo").unwrap();
    home.write(
        "parlour.db-wal",
        fs::read(running.path("parlour.db-wal")).unwrap(),
    );
    home.write(PICTURE, "photo");
    home
}

/// Restores a whole backup of another home, and gives what that sets aside.
fn replace_all(home: &Home) -> PathBuf {
    let other = Home::released();
    back_up(&other.folders, &other.path("file"), &Cancel::default()).unwrap();
    restore(home, &other.path("file")).unwrap()
}

/// Gives the folder that the launch names.
fn launch_without_database(home: &Home) -> PathBuf {
    match Store::launch(&home.database).unwrap().1 {
        Some(Trouble::Missing { kept_in }) => kept_in.unwrap(),
        trouble => panic!("{trouble:?}"),
    }
}

#[test]
fn a_missing_or_emptied_database_leaves_its_log_and_pictures_for_when_it_is_found() {
    for is_emptied in [false, true] {
        let home = killed();
        fs::rename(&home.database, home.path("moved")).unwrap();
        if is_emptied {
            home.write("parlour.db", "");
        }
        assert!(Store::open_to_read(&home.database).is_err());
        let kept_in = launch_without_database(&home);
        assert!(home.names().is_empty());
        fs::remove_file(home.path(PICTURE)).unwrap();

        fs::rename(home.path("moved"), kept_in.join("parlour.db")).unwrap();
        restore(&home, &kept_in).unwrap();
        assert_eq!(home.names(), ["Ana", "Bo"]);
        assert_eq!(fs::read(home.path(PICTURE)).unwrap(), b"photo");
    }
}

#[test]
fn a_folder_with_no_database_gives_back_its_pictures_and_neither_its_log_nor_anything_else() {
    let home = killed();
    fs::remove_file(&home.database).unwrap();
    let kept_in = launch_without_database(&home);
    fs::remove_file(home.path(PICTURE)).unwrap();
    fs::create_dir(kept_in.join("plugins")).unwrap();
    home.open().ensure_profile("Cy").unwrap();
    let next = restore(&home, &kept_in).unwrap();
    assert_eq!(home.names(), ["Cy"]);
    assert!(home.path(PICTURE).exists() && !home.path("plugins").exists());
    assert!(next.join("parlour.db-wal").exists() && next.join("plugins").exists());
}

#[test]
fn undoing_the_restore_of_a_database_alone_brings_its_pictures_back() {
    let home = killed();
    let kept_in = restore(&home, &Home::released().database).unwrap();
    fs::remove_file(home.path(PICTURE)).unwrap();
    let backup = Backup::open(&kept_in, &home.folders).unwrap();
    let contents = backup.contents().unwrap();
    assert_eq!((contents.profiles, contents.has_content), (2, false));
    assert_ne!(restore(&home, &kept_in).unwrap(), kept_in);
    assert_eq!(home.names(), ["Ana", "Bo"]);
    assert!(home.path(PICTURE).exists());
}

#[cfg(unix)]
#[test]
fn an_undo_brings_links_back_and_a_linked_database_keeps_its_log() {
    use std::os::unix::fs::symlink;
    let home = killed();
    home.write("disk/photos/owl.png", "owl");
    for name in ["parlour.db", "parlour.db-wal"] {
        fs::rename(home.path(name), home.path("disk").join(name)).unwrap();
    }
    symlink("disk/parlour.db", &home.database).unwrap();
    fs::create_dir(home.path("content")).unwrap();
    symlink("../disk/photos", home.path("content/pictures")).unwrap();

    let other = Home::empty();
    restore(&other, &home.database).unwrap();
    assert_eq!(other.names(), ["Ana", "Bo"]);

    restore(&home, &replace_all(&home)).unwrap();
    assert!(home.database.is_symlink() && home.path("content/pictures/owl.png").exists());
    assert_eq!(home.names(), ["Ana", "Bo"]);
}

#[test]
fn a_restore_over_a_file_that_is_no_database_can_be_undone() {
    let junk = b"a letter".repeat(99);
    let home = Home::with(&junk);
    home.write("content/theme.toml", "own");
    restore(&home, &replace_all(&home)).unwrap();
    assert!(home.bytes() == junk && home.path("content/theme.toml").exists());
}

#[test]
fn a_killed_restore_is_finished_though_content_was_added_and_no_database_is_called_missing() {
    let home = Home::empty();
    let backup = Home::released();
    home.write("backups/parlour-2030-01-31-140500.db", backup.bytes());
    home.write(".replacing/new/parlour.db", backup.bytes());
    home.write(".replacing/new/content/restored", "");
    home.write(".replacing/old/content/earlier", "");
    home.write("content/added", "");
    let trouble = Store::launch(&home.database).unwrap().1;
    assert!(trouble.is_none(), "{trouble:?}");
    assert_eq!(home.names(), backup.names());
    assert!(home.path("content/restored").exists());
    let mut kept = fs::read_dir(home.path("set-aside")).unwrap();
    let kept_in = kept.next().unwrap().unwrap().path();
    assert!(kept_in.join("content/earlier").exists() && kept_in.join("content-2/added").exists());
}

#[test]
fn what_a_killed_restore_had_gathered_stays_while_it_cannot_be_listed() {
    let home = Home::released();
    home.write(".replacing/new", "no folder");
    assert!(Store::open(&home.database).is_err());
    assert!(home.path(".replacing/new").exists());
}
