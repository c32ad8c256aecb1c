//! Parlour's own list of files, which `drive` shows as a desktop with no file chooser does.

use crate::harness::{Drive, Home};

const ENTRY: &str = "host-files-entry-";
const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>";

fn entries(app: &Drive) -> Vec<&str> {
    app.with_prefix(ENTRY)
        .map(|it| &it.id[ENTRY.len()..])
        .collect()
}

fn press<'a>(app: &'a mut Drive, name: &str) -> &'a mut Drive {
    app.click(&format!("{ENTRY}{name}"))
}

fn write_picture(home: &Home, name: &str, colour: &str) {
    home.write(
        name,
        format!("{SQUARE}<circle r='50' fill='{colour}'/></svg>"),
    );
}

#[test]
fn a_game_is_saved_in_a_chosen_folder_and_opened_from_there() {
    let home = Home::new();
    for name in ["Test 10.txt", "test 2.txt", ".hidden", "Zeta/a"] {
        home.write(&format!("Клас 5/{name}"), "");
    }
    let mut app = home.drive(&["mastermind"]);
    app.key("Ctrl+S").send("type mine").click("host-browse");
    press(&mut app, "Клас 5");
    assert_eq!(entries(&app), ["Zeta", "test 2.txt", "Test 10.txt"]);
    press(&mut app, "Zeta")
        .click("host-files-up")
        .click("host-accept");
    assert!(home.path("Клас 5/mine.parlour").exists());

    app.key("Ctrl+S").click("host-browse");
    press(press(&mut app, "Клас 5"), "mine.parlour");
    app.click("host-accept").expect("exists already");
    app.close();

    let mut app = home.drive(&[]);
    app.click("host-open").click("host-browse");
    assert!(!press(&mut app, "Клас 5").node("host-accept").enabled);
    app.send(&format!("double-click {ENTRY}mine.parlour"));
    assert_eq!(app.status(), "playing");
}

#[test]
fn a_folder_and_several_files_are_added_with_no_drop() {
    let home = Home::new();
    write_picture(&home, "Trip/one.svg", "red");
    for (name, colour) in [("'two'", "green"), ("three", "blue"), ("four", "gold")] {
        write_picture(&home, &format!("More/{name}.svg"), colour);
    }
    let mut app = home.drive(&["--profile", "Ana"]);
    app.click("host-content").click("host-content-add-folder");
    assert!(entries(press(&mut app, "Trip")).is_empty());
    app.click("host-accept");
    assert!(home.path("content/pictures/Trip/one.svg").exists());

    app.click("host-category-Trip")
        .click("host-content-edit-category");
    app.click("host-album-add").click("host-browse");
    for name in ["More", "'two'.svg", "four.svg", "three.svg", "four.svg"] {
        press(&mut app, name);
    }
    app.click("host-accept");
    assert_eq!(app.with_prefix("host-album-picture-").count(), 3);
    assert!(!app.has("host-album-picture-four.svg"));
}

#[test]
fn a_long_folder_comes_in_pages() {
    let home = Home::new();
    for number in 1..=130 {
        home.write(&format!("Many/{number}.txt"), "");
    }
    let mut app = home.drive(&["--profile", "Ana"]);
    app.click("host-open").send("type Many/gone/lost.parlour");
    assert_eq!(entries(app.click("host-browse")).len(), 100);
    assert_eq!(entries(app.click("host-files-next"))[0], "101.txt");
}

#[test]
fn opening_a_backup_offers_to_restore_it() {
    let home = Home::new();
    home.drive(&["--profile", "Ana"]).close();
    home.run(&["backup", "class.parlour-backup"], "").ok();
    let fresh = Home::new();
    let backup = home.path("class.parlour-backup");
    let mut app = fresh.drive(&["--open", backup.to_str().unwrap()]);
    app.click("host-confirm").expect("Ana");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_unicode_and_read_alike_are_told_apart() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    for (name, inside) in [(b"a\xe8", "first"), (b"a\xe9", "second")] {
        let folder = home.path("Old").join(std::ffi::OsStr::from_bytes(name));
        std::fs::create_dir_all(folder.join(inside)).unwrap();
    }
    let mut app = home.drive(&["--profile", "Ana"]);
    press(app.click("host-open").click("host-browse"), "Old");
    assert_eq!(entries(press(&mut app, r"/a\xe9")), ["second"]);
    app.click("host-files-up");
    assert_eq!(entries(press(&mut app, r"/a\xe8")), ["first"]);
}
