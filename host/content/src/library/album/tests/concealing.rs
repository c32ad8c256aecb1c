//! What is hidden or cropped away does not come to light by a mishap.

use super::*;
use std::collections::HashSet;

const TOML: &str = "home/content/pictures/Trip/category.toml";
const HIDING: &str = "[[picture]]\nfile = 'a.svg'\nhidden = true\n";

#[test]
fn a_broken_file_that_hides_or_crops_withholds_the_category_and_no_other_does() {
    let desk = Desk::new();
    for (toml, count) in [
        ("[[picture]]\nfile = 'a.svg\nhidden = true", 0),
        ("[[picture]]\nfile = 'a.svg'\n  hidden: true", 0),
        ("picture = [{ file = 'a.svg', \"crop\" = { left = 5 }]", 0),
        ("[[picture]\n[picture.crop]\nleft = 5", 0),
        (
            "title = The hidden valley\n[[picture]]\nfile = 'crop.svg'",
            3,
        ),
    ] {
        desk.write(TOML, toml);
        let trip = desk.content.category("Trip").unwrap();
        assert_eq!(trip.pictures.len(), count, "{toml}");
        assert_eq!(trip.problems[0].1.cause, Cause::Syntax);
        let removal = desk.content.category_removal(&trip).unwrap();
        assert_eq!(removal.files().len(), 4);
    }
}

#[test]
fn a_bad_key_costs_neither_hidden_nor_the_other_keys() {
    let desk = Desk::new();
    let more = "credit = ['A', 'B']\n[[picture]]\nfile = 'z.svg'\nhidden = 'no'\ncredit = 'Ana'";
    desk.write(TOML, &[HIDING, more].concat());
    let trip = desk.content.category("Trip").unwrap();
    assert_eq!(trip.hidden, ["a.svg"]);
    assert_eq!(trip.pictures[0].credit.as_deref(), Some("Ana"));
    let lines: Vec<_> = trip.problems.iter().map(|it| it.1.line).collect();
    assert_eq!(lines, [Some(4), Some(7)]);
}

#[test]
fn the_whole_copy_goes_after_a_crop_unless_a_game_shows_it() {
    let desk = Desk::new();
    let store = &desk.content.pictures;
    let picture = desk.category("Trip").pictures.remove(0);
    let whole = store.keep_cropped(&picture).unwrap().hash;
    let preview = store.preview(&picture.path).unwrap().hash;
    let right = Crop::from_percent([50.0, 0.0, 50.0, 100.0]).unwrap();
    let trip = desk.set("Trip", Field::Crop("a.svg".into()), Value::Crop(right));
    let part = store.keep_cropped(&trip.pictures[0]).unwrap().hash;
    store.let_go();
    let spared = store.sweep(|| Some([whole.clone()].into()));
    assert_eq!(
        (spared, store.path(&whole).is_some()),
        (Default::default(), true)
    );
    store.sweep(|| Some(HashSet::new()));
    assert_eq!(store.path(&whole), None);
    let kept = Folders::at(desk.path("home")).kept_pictures();
    assert!(kept.join(part).exists());
    assert!(
        store
            .path(&preview)
            .is_some_and(|it| !it.starts_with(&kept))
    );
}

#[cfg(unix)]
#[test]
fn a_games_copy_of_a_hidden_picture_counts_as_removed_until_that_is_shown_again() {
    let desk = Desk::new();
    desk.write("photos/a.svg", &svg("green"));
    let link = desk.path("home/content/pictures/Linked");
    std::os::unix::fs::symlink(desk.path("photos"), link).unwrap();
    let store = &desk.content.pictures;
    let copy = store.keep_cropped(&desk.category("Linked").pictures[0]);
    let shown = HashSet::from([copy.unwrap().hash]);
    store.let_go();
    desk.content.remove_picture("Linked", "a.svg").unwrap();
    let spared = store.sweep(|| Some(shown.clone()));
    assert_eq!((&spared.removed, spared.untraced.len()), (&shown, 0));
    desk.content.restore_pictures("Linked").unwrap();
    assert_eq!(store.sweep(|| Some(shown.clone())), Default::default());
}

#[test]
fn no_picture_is_added_without_its_description() {
    let desk = Desk::new();
    desk.write("new/a.svg", &svg("green"));
    desk.write("new/category.toml", &[HIDING, "title ="].concat());
    let is_refused = || {
        let welcomed = desk.add("Trip", "new");
        let is_copied = desk.path(&format!("{TRIP}/a 2.svg")).exists();
        welcomed.faults.len() == 1 && !is_copied
    };
    assert!(is_refused());
    desk.write("new/category.toml", HIDING);
    desk.write(TOML, "title =");
    assert!(is_refused());
    // The entry would take the file over its limit.
    desk.write(TOML, &"#".repeat((8 << 20) - 10));
    assert!(is_refused());
    desk.write(TOML, "");
    desk.add("Trip", "new");
    assert_eq!(desk.category("Trip").hidden, ["a 2.svg"]);
}
