//! What a store leaves on the disk, and what it does when its file is taken away.

use crate::home::Home;
use parlour_store::{Error, Store};
#[cfg(unix)]
use parlour_store::{Trouble, rolling_backups};
use std::fs;

#[test]
fn closing_moves_the_log_into_the_file_even_while_another_connection_is_open() {
    let home = Home::empty();
    let store = home.open();
    let reader = Store::open_to_read(&home.database).unwrap();
    store.ensure_profile("Ana").unwrap();
    drop(store);
    assert_eq!(home.path("parlour.db-wal").metadata().unwrap().len(), 0);
    drop(reader);
    assert_eq!(Home::with(&home.bytes()).names(), ["Ana"]);
}

#[test]
fn where_memory_cannot_be_shared_the_database_does_without_its_log() {
    let home = Home::released();
    let mut names = home.names();
    fs::create_dir(home.path("parlour.db-shm")).unwrap();
    for name in ["Zoë", "Yan"] {
        let first = home.open();
        let second = home.open();
        first.ensure_profile(name).unwrap();
        assert!(second.profile_named(name).unwrap().is_some());
        assert!(!home.path("parlour.db-wal").exists());
        names.push(name.into());
    }
    assert_eq!(home.names(), names);
}

#[cfg(unix)]
#[test]
fn a_deleted_database_takes_no_writes_and_leaves_a_backup() {
    let home = Home::released();
    let store = home.open();
    fs::remove_file(&home.database).unwrap();
    assert!(matches!(store.ensure_profile("Zoë"), Err(Error::Gone)));
    let profiles = store.profiles().unwrap().len();
    drop(store);
    let backup = fs::read(&rolling_backups(&home.database)[0].path).unwrap();
    assert_eq!(Home::with(&backup).names().len(), profiles);
    let (_, trouble) = Store::launch(&home.database).unwrap();
    assert!(matches!(trouble, Some(Trouble::Missing { .. })));
}

#[cfg(unix)]
#[test]
fn a_deleted_database_that_has_no_result_yet_leaves_a_backup_too() {
    let home = Home::empty();
    let store = home.open();
    store.ensure_profile("Ana").unwrap();
    fs::remove_file(&home.database).unwrap();
    drop(store);
    let backup = fs::read(&rolling_backups(&home.database)[0].path).unwrap();
    assert_eq!(Home::with(&backup).names(), ["Ana"]);
}

#[cfg(unix)]
#[test]
fn a_database_that_is_emptied_or_replaced_gets_none_of_the_old_log() {
    for is_replaced in [false, true] {
        let home = Home::empty();
        home.open().ensure_profile("Ana").unwrap();
        let copy = home.bytes();
        let store = home.open();
        store.ensure_profile("Bo").unwrap();
        if is_replaced {
            fs::remove_file(&home.database).unwrap();
        }
        let now_there = if is_replaced { &copy[..] } else { &[] };
        fs::write(&home.database, now_there).unwrap();
        assert!(matches!(store.set_setting("a", &1), Err(Error::Gone)));
        drop(store);
        assert_eq!(
            home.open().profiles().unwrap().len(),
            usize::from(is_replaced)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_shorter_copy_written_over_the_open_database_is_noticed_and_stays_as_it_is() {
    for is_noticed_by_a_write in [true, false] {
        let home = Home::empty();
        home.open().ensure_profile("Ana").unwrap();
        let copy = home.bytes();
        home.open()
            .set_setting("long", &"a".repeat(50_000))
            .unwrap();
        let store = home.open();
        store.ensure_profile("Bo").unwrap();
        fs::write(&home.database, &copy).unwrap();
        if is_noticed_by_a_write {
            assert!(matches!(store.set_setting("a", &1), Err(Error::Gone)));
            assert!(matches!(store.check(), Err(Error::Gone)));
        }
        drop(store);
        assert!(home.bytes() == copy);
        home.open().check().unwrap();
        assert_eq!(home.names(), ["Ana"]);
    }
}

#[test]
fn what_another_window_has_removed_is_said_to_be_removed() {
    let home = Home::empty();
    let store = home.open();
    let ana = store.ensure_profile("Ana").unwrap().id;
    store.ensure_profile("Bo").unwrap();
    home.open().remove_profile(ana).unwrap();
    let choosing = store.set_choices(ana, &"hex".into(), &Default::default());
    assert!(matches!(choosing, Err(Error::ProfileGone)));
    let renaming = store.change_profile(ana, "Anna", "fox");
    assert!(matches!(renaming, Err(Error::Removed)));
    let continuing = store.journal(parlour_store::PlayId::random());
    assert!(matches!(continuing, Err(Error::Removed)));
}
