//! The copies of a removed picture go, unless a game needs them, and the user is told which stay.

use crate::cache::files_under;
use crate::harness::{Drive, Home, eventually};
use crate::saves::save_as;
use std::fs;

const PUZZLE: [&str; 5] = [
    "sliding-puzzle",
    "--profile",
    "Ana",
    "--set",
    "category=Class",
];
const UNFINISHED: &str = "A copy of 1 removed picture stays, because an unfinished game (Ana)";

pub fn photo(colour: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 3'>\
         <rect width='20' height='3' fill='{colour}'/></svg>"
    )
}

/// A home with two pictures in the category `Class`.
fn home() -> Home {
    let home = Home::new().with_cold_cache();
    home.write("content/pictures/Class/a.svg", photo("red"));
    home.write("content/pictures/Class/b.svg", photo("blue"));
    home
}

/// How many pictures are kept, how many thumbnails there are, and how many were drawn from either.
fn copies(home: &Home) -> [usize; 3] {
    ["kept-pictures", "cache/pictures", "cache/drawn-pictures"].map(|folder| {
        let entries = fs::read_dir(home.path(folder)).into_iter().flatten();
        entries.flatten().filter(|it| it.path().is_file()).count()
    })
}

/// Ana's game of one picture, in place of any earlier.
fn deal(home: &Home, picture: &str) -> Drive {
    home.drive(&[&PUZZLE[..], &["--set", &format!("picture={picture}")]].concat())
}

fn look_at_content(home: &Home) -> Drive {
    let mut drive = home.drive(&["--profile", "Ana", "--size", "800x600"]);
    drive.click("host-content").send("screenshot seen.png");
    drive
}

fn remove(home: &Home, name: &str) -> String {
    home.run(&["content", "remove", name, "--yes"], "").ok()
}

#[test]
fn the_command_deletes_every_copy_but_the_one_that_a_game_shows_and_says_so() {
    let home = home();
    drop(deal(&home, "a.svg"));
    drop(deal(&home, "b.svg"));
    drop(look_at_content(&home));
    assert_eq!(copies(&home), [2, 2, 2]);
    let said = remove(&home, "Class");
    assert!(said.starts_with("Removed pictures/Class\n"), "{said}");
    assert!(said.contains(UNFINISHED), "{said}");
    assert_eq!(copies(&home), [1, 0, 0]);

    let mut resumed = home.drive(&["sliding-puzzle", "--resume", "--profile", "Ana"]);
    assert!(!resumed.send("screenshot seen.png").has("host-notice-1"));
    assert_eq!(copies(&home), [1, 0, 1]);
}

#[test]
fn the_last_copy_goes_with_the_last_game_and_no_file_names_the_picture() {
    let home = home();
    deal(&home, "a.svg").send("screenshot seen.png");
    let shown = files_under(&home.path("kept-pictures"));
    remove(&home, "Class");
    drop(home.drive(&["sliding-puzzle", "--profile", "Ana"]));
    drop(home.drive(&[]));
    assert!(shown.keys().all(|file| !file.exists()));
    assert_eq!(copies(&home), [1, 0, 0], "the new game's picture");
    let records = files_under(&home.path("picture-records"));
    assert!(
        records
            .values()
            .all(|bytes| !bytes.windows(5).any(|it| it == b"Class"))
    );
}

#[test]
fn the_window_deletes_the_copies_and_says_what_stays() {
    let home = home();
    drop(deal(&home, "a.svg"));
    let mut drive = look_at_content(&home);
    assert!(!drive.has("host-staying-1"));
    drive.click("host-content-remove").click("host-confirm");
    assert!(drive.node("host-staying-1").label.contains(UNFINISHED));
    let kept = files_under(&home.path("kept-pictures"));
    let gone = fs::read_dir(home.path("cache/pictures/from")).unwrap();
    let mut gone = gone.map(|note| fs::read(note.unwrap().path()).unwrap());
    assert!(!gone.any(|note| note.windows(5).any(|it| it == b"Class")));
    assert_eq!(kept.len(), 1);

    // The same window starts another game in its place.
    drive.click("host-back").click("game-sliding-puzzle");
    drive.click("host-new");
    if drive.has("host-confirm") {
        drive.click("host-confirm");
    }
    drive.key("Escape").click("host-leave");
    assert!(kept.keys().all(|file| !file.exists()));
}

#[test]
fn a_folder_deleted_by_hand_is_noticed_at_once_or_at_the_next_launch() {
    for is_running in [true, false] {
        let home = home();
        let mut drive = Some(look_at_content(&home)).filter(|_| is_running);
        let copies = ["cache/pictures", "cache/drawn-pictures"];
        let copies = copies.map(|folder| files_under(&home.path(folder)));
        assert_eq!(copies.each_ref().map(|it| it.len()), [4, 2]);
        fs::remove_dir_all(home.path("content/pictures/Class")).unwrap();
        let drive = drive.get_or_insert_with(|| home.drive(&[]));
        eventually("the copies to go", || {
            drive.send("look");
            copies.iter().flatten().all(|(file, _)| !file.exists())
        });
    }
}

#[test]
fn an_illustrated_pack_takes_its_copies_with_it() {
    let home = Home::new().with_cold_cache();
    let question = "## Who is it?\n![](ola.svg)\n- [x] Ola\n- [ ] Jan";
    home.write("content/quizzes/faces/faces.md", question);
    home.write("content/quizzes/faces/ola.svg", photo("red"));
    drop(home.drive(&[
        "code-maze",
        "--set",
        "packs=faces/faces",
        "--profile",
        "Ana",
    ]));
    drop(home.drive(&["code-maze", "--profile", "Ana"]));
    let mut drive = home.drive(&[]);
    drive.click("host-content").click("host-pack-faces/faces");
    drop(drive);
    let [kept, thumbnails, _] = copies(&home);
    assert_eq!(remove(&home, "faces"), "Removed quizzes/faces/faces\n");
    assert_eq!((kept, copies(&home)), (1, [0, thumbnails - 1, 0]));
}

#[test]
fn a_game_that_another_window_has_not_stored_keeps_its_picture() {
    let home = home();
    let mut drive = deal(&home, "a.svg");
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    assert_eq!(database.execute("DELETE FROM journals", []), Ok(1));
    let said = remove(&home, "Class");
    assert!(
        said.contains("because a game that is open shows it"),
        "{said}"
    );
    assert!(!drive.send("screenshot seen.png").has("host-notice-1"));
    assert_eq!(copies(&home), [1, 0, 1]);
    drive.kill();
    eventually("the copy to go", || {
        drop(home.drive(&[]));
        copies(&home) == [0; 3]
    });
}

#[test]
fn a_save_that_has_just_been_opened_keeps_its_picture() {
    let first = home();
    save_as(&mut deal(&first, "a.svg"), "sent");
    let home = home();
    let save = first.path("sent.parlour");
    let _opened = home.drive(&["--open", save.to_str().unwrap()]);
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    database.execute("DELETE FROM journals", []).unwrap();
    let said = remove(&home, "Class");
    assert!(said.contains("may be among those removed"), "{said}");
    assert_eq!(copies(&home), [1, 0, 0]);
}

#[test]
fn what_a_restore_set_aside_is_left_alone_and_named() {
    let home = home();
    let earlier = home.write("set-aside/then/content/pictures/Class/a.svg", photo("red"));
    let said = remove(&home, "Class");
    assert!(said.contains("set-aside, and may hold these"), "{said}");
    assert!(earlier.exists());
}

#[test]
fn nothing_is_deleted_while_what_running_games_hold_cannot_be_read() {
    if cfg!(windows) {
        return parlour_skips::skip("a file that is open cannot be replaced here");
    }
    for harmed in ["gate", "list"] {
        let home = home();
        let _open = deal(&home, "a.svg");
        let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
        database.execute("DELETE FROM journals", []).unwrap();
        let files = files_under(&home.path("picture-records/held")).into_keys();
        for file in files.filter(|it| it.to_string_lossy().ends_with(harmed)) {
            fs::remove_file(&file).unwrap();
            fs::create_dir(&file).unwrap();
        }
        let said = remove(&home, "Class");
        assert!(said.contains("cannot tell whether a game"), "{said}");
        assert_eq!(copies(&home)[0], 1, "{harmed}");
    }
}

#[test]
fn a_change_of_screen_sweeps_only_when_the_stored_games_have_changed() {
    let home = home();
    deal(&home, "a.svg").close();
    fs::remove_dir_all(home.path("picture-records")).unwrap();
    let mut drive = home.drive(&["--profile", "Ana"]);
    let stray = home.write(&format!("kept-pictures/{}", "0".repeat(32)), "");
    drive.click("game-hex").click("host-back");
    assert!(stray.exists());
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    database.execute("DELETE FROM journals", []).unwrap();
    drive.click("game-hex");
    assert_eq!(copies(&home)[0], 0);
}

#[test]
fn a_hidden_photo_stays_out_whatever_else_is_wrong_with_its_description() {
    let entry = "[[picture]]\nfile = 'ana.svg'\nhidden = true\n";
    for (fault, count) in [("title = 'unclosed\n", 0), ("url = 'www.example.org'\n", 1)] {
        let home = Home::new();
        home.write("Trip/ana.svg", photo("red"));
        home.write("Trip/bo.svg", photo("blue"));
        home.write("Trip/category.toml", [entry, fault].concat());
        home.run(&["content", "add", home.path("Trip").to_str().unwrap()], "");
        let list = home.run(&["content", "list", "--json"], "").ok();
        let list: Vec<serde_json::Value> = serde_json::from_str(&list).unwrap();
        let own = list.iter().filter(|it| it["yours"] == true);
        let shown: u64 = own.map(|it| it["count"].as_u64().unwrap()).sum();
        assert_eq!(shown, count, "{fault}");
    }
}
