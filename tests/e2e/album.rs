//! The editor of picture categories, used as a teacher would.

use crate::harness::{Drive, Home, eventually, root};
use crate::removal::photo;
use std::fs;

const TOML: &str = "content/pictures/Class/category.toml";

/// A picture of 400 by 300.
pub fn landscape() -> &'static str {
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 300'>\
     <rect width='400' height='300' fill='#8be'/><circle cx='90' cy='90' r='70' fill='#fc0'/></svg>"
}

fn home() -> Home {
    let home = Home::new();
    home.write("content/pictures/Class/a.svg", landscape());
    home.write("content/pictures/Class/b.svg", photo("blue"));
    home
}

fn edit(home: &Home, category: &str) -> Drive {
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("host-content")
        .click(&format!("host-category-{category}"));
    assert_eq!(drive.click("host-content-edit-category").screen(), "album");
    drive
}

fn fill(drive: &mut Drive, field: &str, text: &str) {
    drive.click(&format!("host-album-{field}")).key("Ctrl+A");
    drive.send(&format!("type {text}"));
}

fn pictures(drive: &Drive) -> Vec<&str> {
    let ids = drive.reply.nodes.iter().map(|node| &node.id);
    ids.filter_map(|id| id.strip_prefix("host-album-picture-"))
        .collect()
}

fn read(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path(file)).unwrap()
}

/// The puzzle, which shows all of the picture that it is given.
fn deal(home: &Home, profile: &str) -> Drive {
    let settings = ["category=Class", "picture=a.svg", "shape=whole"];
    let mut args = vec!["sliding-puzzle", "--profile", profile];
    args.extend(settings.iter().flat_map(|it| ["--set", it]));
    home.drive(&args)
}

fn shape(game: &Drive) -> String {
    let [.., width, height] = game.node("thumbnail").rect;
    format!("{:.1}", width / height)
}

#[test]
fn a_new_category_is_filled_by_path_drop_and_paste_and_played() {
    let home = Home::new();
    home.write("one.svg", landscape());
    home.write("trip/day 1/one.svg", photo("red"));
    home.write("trip/fake.jpg", "no picture");
    home.write("three.svg", photo("green"));
    home.write("quiz.gift", "Is it? {T}");
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("host-content")
        .click("host-content-new-category");
    drive
        .send("type Zoo: 4b")
        .key("Enter")
        .expect("No pictures yet");

    drive
        .click("host-album-paste")
        .expect("There is no picture to paste");
    drive
        .click("host-album-add")
        .send("type one.svg")
        .key("Enter");
    drive.send("drop trip").expect("fake.jpg was not added");
    drive.send("copy-file three.svg").key("Ctrl+V");
    let png = root().join("docs/images/hex.png");
    drive.send(&format!("copy-picture {}", png.display()));
    drive.click("host-album-paste");
    assert!(drive.node("host-album-picture-Pasted picture.png").selected);
    drive.send("drop one.svg").send("drop quiz.gift");
    assert_eq!(
        pictures(&drive),
        ["one 2.svg", "one.svg", "Pasted picture.png", "three.svg"]
    );
    assert!(home.path("content/quizzes/quiz.gift").is_file());
    assert_eq!(read(&home, "trip/day 1/one.svg"), photo("red"));

    drive.click("host-back");
    assert_eq!(drive.node("host-category-Zoo_ 4b").label, "Zoo: 4b");
    let game = home.drive(&["sliding-puzzle", "--set", "category=Zoo_ 4b"]);
    assert_eq!(game.status(), "playing");
}

#[test]
fn what_is_typed_is_saved_at_once_among_the_files_comments() {
    let home = home();
    home.write(TOML, "# Ours\ntitle = 'Class' # for now\n");
    let mut drive = edit(&home, "Class");
    fill(&mut drive, "name", "Our class");
    drive.click("host-album-picture-b.svg");
    fill(&mut drive, "title", "The \"pond\"");
    fill(&mut drive, "credit", "Јана ");
    assert_eq!(drive.value("host-album-credit"), "Јана ");
    fill(&mut drive, "licence", "CC0");
    assert_eq!(pictures(&drive), ["a.svg", "b.svg"]);
    drive.kill();
    assert_eq!(
        read(&home, TOML),
        "# Ours\ntitle = \"Our class\" # for now\n\n[[picture]]\nfile = \"b.svg\"\nby-name = true\n\
         title = 'The \"pond\"'\ncredit = \"Јана\"\nlicence = \"CC0\"\n"
    );
}

#[test]
fn a_code_and_a_remembered_set_up_outlive_a_renaming() {
    let home = home();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("game-sliding-puzzle")
        .click("host-set-category=Class");
    let code = drive.value("host-challenge").to_owned();
    drive.click("host-new");
    drop(drive);
    fill(&mut edit(&home, "Class"), "name", "Renamed");

    let mut drive = home.drive(&["--profile", "Ana"]);
    let choice = drive
        .click("game-sliding-puzzle")
        .node("host-set-category=Class");
    assert!(choice.selected && choice.label == "Renamed");
    let mut drive = home.drive(&["--profile", "Bob"]);
    drive
        .click("host-code")
        .send(&format!("type {code}"))
        .key("Enter");
    assert!(drive.node("host-set-category=Class").selected);
    assert_eq!(drive.value("host-challenge"), code);
}

#[test]
fn a_crop_by_finger_is_kept_only_if_the_finger_lifts() {
    let home = home();
    let mut drive = edit(&home, "Class");
    let [x, y, w, h] = drive.click("host-album-crop").node("host-crop").rect;
    let touch = |act: &str, across: f32| format!("touch {act} {} {}", x + w * across, y + h / 2.0);
    for (last, is_cropped) in [("cancel", false), ("up", true)] {
        drive.send("wait 1000").send(&touch("down", 0.99));
        drive.send(&touch("move", 0.4)).send(&touch(last, 0.4));
        assert_eq!(drive.node("host-crop-reset").enabled, is_cropped, "{last}");
    }
}

#[test]
fn a_crop_by_pointer_and_keys_reaches_new_games_and_not_one_in_progress() {
    let home = home();
    assert_eq!(shape(&deal(&home, "Bob")), "1.3");
    let mut drive = edit(&home, "Class");
    let [x, y, w, h] = drive.click("host-album-crop").node("host-crop").rect;
    let pointer = |across: f32| format!("pointer {} {}", x + w * across, y + h / 2.0);
    drive.send("wait 1000").send(&pointer(1.0)).send("press");
    drive.send(&pointer(0.4)).send("release");
    drive.key("Right").key("a").key("Enter");
    assert!(drive.has("host-album-title"));
    let crop = "crop = { left = 2, top = 0, width = 38, height = 100 }";
    assert!(read(&home, TOML).contains(crop), "{}", read(&home, TOML));
    assert_eq!(read(&home, "content/pictures/Class/a.svg"), landscape());
    assert_eq!(shape(&deal(&home, "Cat")), "0.5");
    let resumed = home.drive(&["sliding-puzzle", "--resume", "--profile", "Bob"]);
    assert_eq!(shape(&resumed), "1.3");

    drive.click("host-album-crop").click("host-crop-reset");
    assert_eq!(drive.key("Escape").screen(), "album");
    assert_eq!(shape(&deal(&home, "Dan")), "1.3");
}

#[test]
fn removing_asks_and_takes_the_copies_that_no_game_needs() {
    let home = home().with_cold_cache();
    drop(deal(&home, "Bob"));
    let mut drive = edit(&home, "Class");
    let thumbnails = || {
        let entries = fs::read_dir(home.path("cache/pictures")).unwrap().flatten();
        entries.filter(|it| it.path().is_file()).count()
    };
    let before = thumbnails();
    drive.click("host-album-remove").click("host-back");
    assert_eq!(pictures(&drive), ["a.svg", "b.svg"]);
    drive.click("host-album-remove").click("host-confirm");
    assert!(!home.path("content/pictures/Class/a.svg").exists());
    assert!(drive.node("host-album-picture-b.svg").selected);
    drive.expect("A copy of 1 removed picture stays, because an unfinished game (Bob)");
    assert_eq!(thumbnails(), before - 1);
}

#[test]
fn changes_to_a_bundled_category_can_be_taken_back() {
    let home = Home::new();
    let mut drive = edit(&home, "places");
    fill(&mut drive, "name", "Far away");
    drive
        .click("host-album-remove")
        .expect("only hidden")
        .click("host-confirm");
    assert_eq!(pictures(&drive).len(), 5);
    assert_eq!(pictures(drive.click("host-album-restore")).len(), 6);
    drive.click("host-back").click("host-category-places");
    assert_eq!(drive.node("host-preview-title").label, "Far away");
    drive.click("host-content-remove").click("host-confirm");
    assert_eq!(drive.node("host-category-places").label, "Famous places");
}

#[test]
fn another_programs_change_shows_and_a_broken_file_is_left_alone() {
    let home = home();
    let mut drive = edit(&home, "Class");
    fill(&mut drive, "name", "Mine");
    home.write(TOML, "title = 'Theirs'\n");
    eventually("their name", || {
        drive.send("look").value("host-album-name") == "Theirs"
    });
    home.write(TOML, "title = 'Theirs'\n[[picture\n");
    eventually("the warning", || {
        drive.send("look").has("host-album-warning")
    });
    drive.expect("category.toml, line 2");
    assert!(!drive.node("host-album-title").enabled);
    assert!(!drive.node("host-album-add").enabled);

    home.write(TOML, "[[picture]]\nfile = 'a.svg\nhidden = true\n");
    eventually("no pictures", || pictures(drive.send("look")).is_empty());
    drive.expect("games get none of them");
}

#[test]
fn a_change_that_cannot_be_written_is_kept_until_it_can() {
    let home = Home::new();
    let obstacle = home.write("content/pictures/places", "");
    let mut drive = edit(&home, "places");
    fill(&mut drive, "credit", "Ana");
    drive.expect("Your last changes are not saved");
    drive
        .click("host-back")
        .expect("Leave without saving?")
        .click("host-back");
    fs::remove_file(obstacle).unwrap();
    drive.attempt("click host-album-retry");
    assert_eq!(drive.node("host-album-state").label, "Saved");
    assert!(read(&home, "content/pictures/places/category.toml").contains("credit = \"Ana\""));
}

#[test]
fn two_thousand_pictures_are_shown_a_page_at_a_time_and_searched() {
    let home = Home::new().with_cold_cache();
    for number in 0..2000 {
        let picture = photo(&format!("#{number:06x}"));
        home.write(
            &format!("content/pictures/Class/IMG_{number:04}.svg"),
            picture,
        );
    }
    let mut drive = edit(&home, "Class");
    assert_eq!(pictures(&drive).len(), 24);
    assert!(fs::read_dir(home.path("cache/pictures")).unwrap().count() < 50);
    assert_eq!(pictures(drive.click("host-album-next"))[0], "IMG_0024.svg");
    fill(&mut drive, "search", "img 1999");
    fill(&mut drive, "title", "Last");
    assert_eq!(pictures(&drive), ["IMG_1999.svg"]);
    assert_eq!(read(&home, TOML).matches("[[picture]]").count(), 1);
}
