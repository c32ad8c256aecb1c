//! The screen on which the reading of a sheet, or of JSON or YAML, is settled.

use crate::harness::{Drive, Home};
use std::io::{Cursor, Write};

/// Its keys count from 0, and nothing proves that.
const UNPROVED: &str = "Stem,Alt A,Alt B,Alt C,Key\nWhich bird hoots?,hen,owl,tit,1\nWhich fish leaps?,eel,cod,salmon,2\n";
const BARE: &str = "Which tree has acorns?,oak,ash,elm\nWhich tree has cones?,fir,lime,yew\nWhich tree weeps?,willow,box,bay\n";

fn start(home: &Home) -> Drive {
    home.drive(&["--profile", "Ana"])
}

/// The choices of the first question on screen that are marked as right.
fn right(drive: &Drive) -> Vec<&str> {
    let choices = drive.with_prefix("host-question-1-");
    let right = choices.filter(|it| it.value.is_some());
    right.map(|it| it.label.as_str()).collect()
}

fn set(drive: &mut Drive, column: usize, part: &str) {
    drive
        .click(&format!("host-column-{column}"))
        .click(&format!("host-role-{part}"));
}

/// The right answers of a file, as a game would get them.
fn keys(home: &Home, file: &str) -> Vec<String> {
    let report = home.run(&["content", "check", "--json", file], "").ok();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let questions = report["questions"].as_array().unwrap().iter();
    questions
        .map(|it| it["correct"][0].as_str().unwrap().into())
        .collect()
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut content = String::from("<office:document-content><office:body><office:spreadsheet>");
    for (name, rows) in sheets {
        content += &format!("<table:table table:name='{name}'>");
        for row in rows.lines() {
            let cell =
                |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
            let cells: String = row.split(',').map(cell).collect();
            content += &format!("<table:table-row>{cells}</table:table-row>");
        }
        content += "</table:table>";
    }
    content += "</office:spreadsheet></office:body></office:document-content>";
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}

#[test]
fn an_unsure_drop_shows_its_guess_and_is_added_and_played_as_corrected() {
    let home = Home::new();
    home.write("zoo.csv", UNPROVED);
    let mut drive = start(&home);
    drive
        .send("drop zoo.csv")
        .expect("nothing shows what they count from");
    assert_eq!(drive.screen(), "columns");
    let parts: Vec<_> = (1..=5)
        .map(|it| drive.value(&format!("host-column-{it}")))
        .collect();
    assert_eq!(parts, ["Question", "Choice", "Choice", "Choice", "Answer"]);
    assert_eq!(
        drive.value("host-row-2"),
        "A: Which bird hoots?; B: hen; C: owl; D: tit; E: 1"
    );
    assert_eq!(right(&drive), ["hen"]);
    assert_eq!(right(drive.click("host-keys-0")), ["owl"]);

    drive
        .click("host-columns-confirm")
        .expect("Added: 2 questions.");
    assert_eq!(drive.screen(), "launcher");
    assert_eq!(keys(&home, "content/quizzes/zoo.csv"), ["owl", "salmon"]);
    assert!(!home.path("zoo.csv.reading").exists());
    drive
        .click("host-content")
        .click("host-pack-zoo")
        .click("host-content-play")
        .click("host-new");
    assert!(drive.value("question").starts_with("Which "));
}

#[test]
fn each_unsure_file_is_asked_about_in_turn_and_a_cancelled_one_is_not_added() {
    let home = Home::new();
    home.write("zoo.csv", UNPROVED);
    home.write("trees.csv", BARE);
    home.write(
        "sky.yaml",
        "- q: What colour is the sky?\n  options: [red, blue, green]\n  answer: 2\n",
    );
    let mut drive = start(&home);
    drive.send_all(&["drop zoo.csv", "drop trees.csv", "drop sky.yaml"]);
    drive
        .expect("How to read zoo.csv")
        .click("host-columns-cancel");
    drive.expect("How to read trees.csv");
    let (x, y) = drive.node("host-columns-confirm").centre();
    let pointer = format!("pointer {x} {y}");
    drive.send_all(&["wait 600", &pointer, "press", "release", "press", "release"]);
    drive.expect("How to read sky.yaml").key("Escape");
    drive.expect("Added: 3 questions.");
    let added = std::fs::read_dir(home.path("content/quizzes")).unwrap();
    let mut added: Vec<_> = added.map(|it| it.unwrap().file_name()).collect();
    added.sort();
    assert_eq!(added, ["trees.csv", "trees.csv.reading"]);
    assert_eq!(drive.close(), "");
}

#[test]
fn the_unsure_files_of_a_zip_are_settled_with_their_pictures_and_the_rest_is_added() {
    let home = Home::new();
    let pictured = "Stem,Alt A,Alt B,Alt C,Key,Image\nWhich bird is it?,hen,owl,tit,2,owl.svg\nWhich fish leaps?,salmon,cod,eel,1,\n";
    let owl = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    let files = [
        ("a.csv", pictured),
        ("b.csv", BARE),
        ("c.csv", BARE),
        ("hens.gift", "Hens fly. {F}"),
        ("owl.svg", owl),
    ];
    home.write("term.zip", zip(&files));
    let mut drive = start(&home);
    drive
        .send("drop term.zip")
        .expect("How to read a.csv")
        .click("host-columns-confirm");
    drive.expect("Skip all 2").click("host-columns-skip-all");
    drive.expect("Added: 3 questions. Left out: 2.");
    assert!(home.path("content/quizzes/a/owl.svg").exists());
    assert!(!home.path("content/pictures").exists());
}

#[test]
fn rows_that_are_left_out_are_counted_with_their_reasons_and_nothing_cannot_be_added() {
    let home = Home::new();
    let csv = "Question,Option 1,Option 2,Answer,Mine\nSky?,red,blue,B,blue\nGrass?,green,pink,,green\nSnow?,white,tan,,white\n";
    home.write("colours.csv", csv);
    let mut drive = start(&home);
    drive
        .send("drop colours.csv")
        .expect("1 question, 2 rows left out");
    drive
        .expect("Line 3: no right answer is marked")
        .expect("Row 4, left out");
    set(&mut drive, 4, "ignore");
    drive.expect("Mark the column that holds the right answers");
    assert!(!drive.node("host-columns-confirm").enabled);
    set(&mut drive, 5, "answer");
    drive
        .click("host-columns-confirm")
        .expect("Added: 3 questions.");
    assert_eq!(
        keys(&home, "content/quizzes/colours.csv"),
        ["blue", "green", "white"]
    );
}

#[test]
fn a_packs_reading_is_changed_later_and_a_refused_file_in_the_folder_is_mended() {
    let home = Home::new();
    home.write(
        "content/quizzes/sky.csv",
        "Question,Answer,Explanation\nSky?,blue,Ask Ann\n",
    );
    home.write("content/quizzes/zoo.csv", UNPROVED);
    home.write("content/quizzes/hens.gift", "Hens fly. {F}");
    let mut drive = start(&home);
    drive.click("host-content").click("host-pack-hens");
    assert!(!drive.has("host-content-change-reading"));

    drive
        .click("host-pack-sky")
        .click("host-content-change-reading");
    set(&mut drive, 3, "ignore");
    drive
        .click("host-columns-confirm")
        .expect("not used: “Explanation”");
    assert!(drive.screen() == "content" && !drive.text().contains("Ask Ann"));

    drive.click("host-broken-pack-zoo");
    assert!(!drive.text().contains("--columns"));
    drive
        .click("host-content-change-reading")
        .click("host-keys-0")
        .click("host-columns-confirm");
    assert_eq!(drive.value("host-pack-zoo"), "2 questions");
    drive.click("host-content-change-reading");
    assert!(drive.node("host-keys-0").selected && !drive.has("host-columns-doubt"));
    drive.click("host-keys-1").click("host-columns-cancel");
    assert_eq!(keys(&home, "content/quizzes/zoo.csv"), ["owl", "salmon"]);
}

#[test]
fn a_kept_reading_that_no_longer_fits_gives_way_to_a_new_guess() {
    let home = Home::new();
    home.write("content/quizzes/trees.csv", BARE);
    home.write(
        "content/quizzes/trees.csv.reading",
        "columns = 'prompt=A,answer=K'",
    );
    let mut drive = start(&home);
    drive
        .click("host-content")
        .click("host-broken-pack-trees")
        .click("host-content-change-reading");
    drive.expect("no longer fits").click("host-columns-confirm");
    assert_eq!(
        keys(&home, "content/quizzes/trees.csv"),
        ["oak", "fir", "willow"]
    );
}

#[test]
fn the_same_file_added_again_keeps_its_correction() {
    let home = Home::new();
    home.write("zoo.csv", UNPROVED);
    let mut drive = start(&home);
    drive
        .send("drop zoo.csv")
        .click("host-keys-0")
        .click("host-columns-confirm")
        .send("wait 5000");
    assert_eq!(drive.send("drop zoo.csv").screen(), "launcher");
    assert_eq!(keys(&home, "content/quizzes/zoo.csv"), ["owl", "salmon"]);
    home.write("zoo.csv", UNPROVED.replace("hen", "jay"));
    assert_eq!(drive.send("drop zoo.csv").screen(), "columns");
}

#[test]
fn every_guessed_sheet_is_shown_before_a_workbook_can_be_added() {
    let home = Home::new();
    let sheets = [("One", UNPROVED), ("Notes", "Ask Ann"), ("Trees", BARE)];
    home.write("term.ods", workbook(&sheets));
    let mut drive = start(&home);
    assert!(!drive.send("drop term.ods").has("host-columns-confirm"));
    drive.click("host-columns-next-sheet");
    assert!(drive.node("host-sheet-3").selected);
    drive
        .click("host-columns-confirm")
        .expect("Added: 5 questions.");
}

#[test]
fn an_unsure_file_waits_until_a_game_or_an_editor_is_left() {
    let home = Home::new();
    home.write("zoo.csv", UNPROVED);
    home.write("content/quizzes/hens.gift", "Hens fly. {F}");
    let mut drive = start(&home);
    drive
        .click("host-content")
        .click("host-pack-hens")
        .click("host-content-edit-quiz");
    drive.send("drop zoo.csv").expect("zoo.csv is waiting");
    assert_eq!(drive.screen(), "editor");
    assert_eq!(drive.click("host-back").screen(), "columns");
    assert!(!drive.has("host-add-waiting"));

    drive
        .click("host-columns-cancel")
        .click("host-content-play")
        .click("host-new");
    drive.send("drop zoo.csv").expect("zoo.csv is waiting");
    assert_eq!(drive.screen(), "play");
    assert!(!drive.click("host-add-cancel").has("host-add-waiting"));
    assert_ne!(drive.click("host-back").screen(), "columns");
}

#[test]
fn a_zips_class_list_is_not_asked_about_and_a_cancelled_sheet_takes_its_pictures_with_it() {
    let home = Home::new();
    let class = "Ann,Lee,7B,12,15\nBob,Ray,7B,9,11\nCy,Fox,7A,14,8\nDi,Orr,7A,10,13\n";
    let pictured = "Stem,Alt A,Alt B,Alt C,Key,Image\nWhich bird is it?,hen,owl,tit,2,art/owl.svg\nWhich fish leaps?,salmon,cod,eel,1,\n";
    let owl = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    let files = [("7b.csv", class), ("a.csv", pictured), ("art/owl.svg", owl)];
    home.write("term.zip", zip(&files));
    home.write("7b.csv", class);
    let mut drive = start(&home);
    drive.send("drop term.zip").expect("How to read a.csv");
    assert_eq!(drive.click("host-columns-cancel").screen(), "launcher");
    assert!(!home.path("content/pictures").exists());
    drive.send("drop 7b.csv").expect("How to read 7b.csv");
}

#[test]
fn a_workbooks_sheets_are_settled_one_by_one_or_together() {
    let home = Home::new();
    let sheets = [
        ("Notes", "Ask Ann"),
        ("One", UNPROVED),
        ("Two", UNPROVED),
        ("Trees", BARE),
    ];
    home.write("term.ods", workbook(&sheets));
    let mut drive = start(&home);
    drive.send("drop term.ods").expect("7 questions");
    assert!(drive.node("host-sheet-2").selected);
    drive
        .expect("Same for 1 sheet like it")
        .click("host-keys-0");
    assert_eq!(right(drive.click("host-sheet-3")), ["owl"]);
    drive.click("host-sheets-alike").click("host-keys-1");
    drive
        .click("host-sheet-4")
        .click("host-sheet-used")
        .expect("4 questions");
    drive.click("host-columns-confirm");
    assert_eq!(
        keys(&home, "content/quizzes/term.ods"),
        ["owl", "salmon", "hen", "cod"]
    );
}

#[test]
fn the_header_and_the_separator_can_be_chosen() {
    let home = Home::new();
    home.write("trees.csv", BARE);
    let mut drive = start(&home);
    drive.send("drop trees.csv").expect("3 questions");
    assert_eq!(drive.value("host-header"), "None");
    drive.click("host-header-down").expect("2 questions");
    drive.click("host-header-row-2").expect("1 question");
    drive.click("host-header-row-2").expect("3 questions");
    drive.click("host-separator").click("host-separator-tab");
    assert!(!drive.has("host-column-2") && !drive.node("host-columns-confirm").enabled);
    drive
        .click("host-separator")
        .click("host-separator-comma")
        .expect("3 questions");
}

#[test]
fn a_wide_sheet_is_paged_and_the_keyboard_does_everything() {
    let home = Home::new();
    let widen = |row: &str| format!("{row}{},see {}\n", ",0".repeat(20), &row[11..14]);
    home.write("trees.csv", BARE.lines().map(widen).collect::<String>());
    let mut drive = home.drive(&["--profile", "Ana", "--size", "800x600"]);
    drive.send("drop trees.csv").expect("Columns 1–4 of 25");
    let press = |drive: &mut Drive, id: &str| {
        let is_reached =
            (0..40).any(|_| drive.node(id).focused || drive.key("Tab").node(id).focused);
        assert!(is_reached, "Tab does not reach {id}");
        drive.key("Enter");
    };
    for _ in 0..6 {
        press(&mut drive, "host-columns-next");
    }
    press(&mut drive, "host-column-25");
    assert!(drive.node("host-role-ignore").focused);
    assert_eq!(drive.key("Escape").screen(), "columns");
    drive.key("Enter");
    press(&mut drive, "host-role-explanation");
    assert!(drive.node("host-column-25").focused);
    press(&mut drive, "host-columns-confirm");
    drive
        .click("host-content")
        .click("host-pack-trees")
        .expect("see has");
}

#[test]
fn a_change_to_a_long_sheet_is_tried_on_its_first_rows_and_counted_when_the_changes_pause() {
    let home = Home::new();
    let row = |it: usize| format!("What is word {it}?,a{it},b{it},c{it},{}\n", 1 + it % 2);
    let rows: String = (0..3000).map(row).collect();
    let file = home.write("words.csv", format!("Stem,Alt A,Alt B,Alt C,Key\n{rows}"));
    let mut drive = start(&home);
    drive.send("drop words.csv");
    assert_eq!(drive.node("host-columns-summary").label, "3000 questions");
    // With the file away, a click that opened it would show nothing.
    std::fs::rename(&file, home.path("away")).unwrap();
    assert_eq!(right(drive.click("host-keys-0")), ["b0"]);
    drive.expect("In the first rows: 200 questions");
    std::fs::rename(home.path("away"), &file).unwrap();
    drive.send("wait 1000");
    assert_eq!(drive.node("host-columns-summary").label, "3000 questions");
}

#[test]
fn objects_that_share_a_line_are_numbered_in_turn() {
    let home = Home::new();
    let json = r#"[{"q":"Sky?","options":["red","blue","tan"],"answer":1},{"q":"Snow?","options":["red","tan","white"],"answer":2}]"#;
    home.write("colours.json", json);
    let mut drive = start(&home);
    drive
        .send("drop colours.json")
        .expect("Field options Choice");
    assert_eq!(
        drive.value("host-row-2"),
        "q: Snow?; options: red · tan · white; answer: 2"
    );
    drive.click("host-keys-0").click("host-columns-confirm");
    assert_eq!(
        keys(&home, "content/quizzes/colours.json"),
        ["blue", "white"]
    );
}
