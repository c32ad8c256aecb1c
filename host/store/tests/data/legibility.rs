//! Each profile's own settings.

use crate::backups::restore;
use crate::home::Home;
use parlour_platform::Cancel;
use parlour_store::{Legibility, ProfileId, Store, Trouble, back_up};
use std::collections::BTreeMap;

const CHOSEN: Legibility = Legibility {
    text_size: Some(200),
    high_contrast: true,
    wide_spacing: false,
    reads_aloud: true,
};

/// Release 1's home, and a newcomer who has chosen.
fn home() -> (Home, ProfileId) {
    let home = Home::released();
    let store = home.open();
    let id = store.ensure_profile("Zoë").unwrap().id;
    store.set_legibility(id, CHOSEN).unwrap();
    (home, id)
}

#[test]
fn they_go_with_their_profile_and_a_late_write_does_not_bring_them_back() {
    let (home, id) = home();
    let store = home.open();
    assert_eq!(store.legibility().unwrap(), BTreeMap::from([(id, CHOSEN)]));
    store.remove_profile(id).unwrap();
    store.set_legibility(id, CHOSEN).unwrap();
    assert!(store.legibility().unwrap().is_empty());
}

#[test]
fn they_come_back_from_a_backup() {
    let (home, id) = home();
    back_up(&home.folders, &home.path("file"), &Cancel::default()).unwrap();
    let other = Home::empty();
    restore(&other, &home.path("file")).unwrap();
    assert_eq!(other.open().legibility().unwrap()[&id], CHOSEN);
}

#[test]
fn they_are_carried_over_from_a_damaged_database() {
    let (home, id) = home();
    let page = home.column::<u32>("SELECT pageno FROM dbstat WHERE name = 'choices'")[0] as usize;
    let mut bytes = home.bytes();
    bytes[(page - 1) * 4096..page * 4096].fill(0);
    let damaged = Home::with(&bytes);
    let (store, trouble) = Store::launch_checked(&damaged.database).unwrap();
    assert!(matches!(trouble, Some(Trouble::Mended { .. })));
    assert_eq!(store.legibility().unwrap()[&id], CHOSEN);
}
