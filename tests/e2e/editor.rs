//! The quiz editor and exports, through `drive` and the command line.

use crate::harness::{Drive, Home};
use crate::removal::photo;
use serde_json::{Value, json};
use std::fs;

const MINE: &str = "content/quizzes/mine.toml";

fn numbered(count: usize) -> String {
    let question =
        |it| format!("\n# Note {it}\n[[question]]\nprompt = 'Number {it}?'\nanswer = 'n{it}'\n");
    (1..=count).map(question).collect()
}

fn content(home: &Home) -> Drive {
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("host-content");
    drive
}

fn edit(home: &Home, pack: &str) -> Drive {
    let mut drive = content(home);
    drive
        .click(&format!("host-pack-{pack}"))
        .click("host-content-edit-quiz");
    assert_eq!(drive.screen(), "editor");
    drive
}

/// Replaces what the field `host-edit-<field>` holds.
fn fill(drive: &mut Drive, field: &str, text: &str) {
    drive.click(&format!("host-edit-{field}")).key("Ctrl+A");
    drive.send(&format!("type {text}"));
}

fn write_lines(drive: &mut Drive, lines: &[&str]) {
    for line in lines {
        drive.send(&format!("type {line}")).key("Enter");
    }
}

fn checked(home: &Home, file: &str) -> Value {
    let path = home.path(file);
    let report = home.run(&["content", "check", "--json", path.to_str().unwrap()], "");
    serde_json::from_str(&report.ok()).unwrap()
}

fn prompts(home: &Home, file: &str) -> Vec<String> {
    let report = checked(home, file);
    let questions = report["questions"].as_array().unwrap().iter();
    questions
        .map(|it| it["prompt"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_new_quiz_takes_every_kind_of_question_and_can_be_played() {
    let home = Home::new();
    let mut drive = content(&home);
    drive
        .click("host-content-new-quiz")
        .send("type Class 4/b")
        .key("Enter");
    // Each is a control, and what is typed in it; with nothing to type, it is clicked.
    type Steps = &'static [(&'static str, &'static str)];
    let kinds: [(&str, &str, Steps); 9] = [
        (
            "choice",
            r"Half? $\frac{1}{2}$",
            &[("text-1", "yes"), ("text-2", "no"), ("right-1", "")],
        ),
        (
            "several",
            "Rivers?",
            &[("text-1", "Po"), ("text-3", "Alps"), ("right-1", "")],
        ),
        ("true-false", "Ice is hot.", &[("false", "")]),
        ("typed", "Capital?", &[("text-1", "Skopje")]),
        (
            "number",
            "Pi?",
            &[("text-1", "3,14"), ("tolerance-1", "0.01")],
        ),
        (
            "match",
            "Match.",
            &[
                ("text-1", "a"),
                ("text-partner-1", "A"),
                ("text-2", "b"),
                ("text-partner-2", "B"),
            ],
        ),
        (
            "order",
            "Sort.",
            &[("text-1", "two"), ("text-2", "one"), ("raise-2", "")],
        ),
        (
            "gaps",
            "___ and ___",
            &[("text-1", "salt"), ("text-2", "pepper")],
        ),
        ("card", "Front", &[("text-1", "Back")]),
    ];
    for (kind, prompt, steps) in kinds {
        drive
            .send(&format!("type {prompt}"))
            .click(&format!("host-edit-kind={kind}"));
        assert_eq!(drive.has("host-edit-fault"), kind != "true-false", "{kind}");
        for (control, text) in steps {
            match *text {
                "" => drop(drive.click(&format!("host-edit-{control}"))),
                text => fill(&mut drive, control, text),
            }
        }
        assert!(!drive.has("host-edit-fault"), "{kind}: {}", drive.text());
        assert!(drive.value("question").contains(prompt), "{kind}");
        drive.click("host-edit-add");
    }
    drive.click("host-back");
    assert_eq!(drive.node("host-preview-title").label, "Class 4/b");

    let report = checked(&home, "content/quizzes/class-4-b.toml");
    assert_eq!(report["skipped"], json!([]));
    assert_eq!(report["warnings"], json!([]));
    let keys = [
        ("answer", json!("yes")),
        ("answers", json!(["Po"])),
        ("correct", json!(["False"])),
        ("correct", json!(["Skopje"])),
        ("tolerance", json!(0.01)),
        ("pairs", json!([["a", "A"], ["b", "B"]])),
        ("items", json!(["one", "two"])),
        ("gaps", json!([["salt"], ["pepper"]])),
        ("correct", json!(["Back"])),
    ];
    for (place, (name, key)) in keys.iter().enumerate() {
        assert_eq!(report["questions"][place]["kind"], kinds[place].0);
        assert_eq!(report["questions"][place][name], *key);
    }
    drive.click("host-content-play").click("host-new");
    assert!(drive.has("question"));
    assert_ne!(drive.click("host-back").screen(), "content");
}

#[test]
fn a_mended_typo_is_saved_as_one_types_and_changes_nothing_else() {
    let home = Home::new();
    home.write(MINE, numbered(3));
    let mut drive = edit(&home, "mine");
    drive.click("host-edit-question-2");
    fill(&mut drive, "text-prompt", "Second?");
    drive.send("wait 1000");
    drive.kill();
    let expected = numbered(3).replace("'Number 2?'", "\"Second?\"");
    assert_eq!(fs::read_to_string(home.path(MINE)).unwrap(), expected);
}

#[test]
fn the_last_keystroke_is_saved_when_the_program_ends() {
    let home = Home::new();
    home.write(MINE, numbered(1));
    let mut drive = edit(&home, "mine");
    fill(&mut drive, "text-prompt", "Last?");
    drive.close();
    assert_eq!(prompts(&home, MINE), ["Last?"]);
}

#[test]
fn a_selected_word_becomes_a_gap_with_its_answer() {
    let home = Home::new();
    home.write(
        MINE,
        "[[question]]\nprompt = 'Мраз melts at ___'\ngaps = ['zero']\n",
    );
    let mut drive = edit(&home, "mine");
    drive
        .click("host-edit-text-prompt")
        .key("Ctrl+Home")
        .key("Ctrl+Shift+Right");
    drive.click("host-edit-add-gap").click("host-back");
    let question = &checked(&home, MINE)["questions"][0];
    assert_eq!(question["prompt"], "___ melts at ___");
    assert_eq!(question["gaps"], json!([["Мраз"], ["zero"]]));
}

#[test]
fn the_preview_marks_an_answer_as_a_game_would() {
    let home = Home::new();
    home.write(MINE, numbered(1));
    let mut drive = edit(&home, "mine");
    assert!(!drive.node("answer").focused);
    drive.click("answer").send("type n2").key("Enter");
    assert!(
        drive.node("expected").label.contains("n1"),
        "{}",
        drive.text()
    );
    drive
        .click("host-edit-try-again")
        .click("answer")
        .send("type N1")
        .key("Enter");
    assert!(drive.has("verdict") && !drive.has("expected"));
}

#[test]
fn questions_are_found_moved_copied_and_deleted_and_all_of_it_can_be_undone() {
    let home = Home::new();
    home.write(MINE, numbered(300));
    let mut drive = edit(&home, "mine");
    assert_eq!(drive.with_prefix("host-edit-question-").count(), 40);
    fill(&mut drive, "search", "N299 number");
    assert_eq!(drive.with_prefix("host-edit-question-").count(), 1);
    drive.click("host-edit-question-299");
    fill(&mut drive, "position", "1");
    drive.key("Enter").click("host-edit-duplicate");
    drive.click("host-edit-search").key("Ctrl+A").key("Delete");
    drive.send("drag host-edit-question-4 host-edit-question-2");
    drive
        .click("host-edit-question-5")
        .click("host-edit-delete")
        .send("wait 1000");
    let expected = [299, 2, 299, 1, 4].map(|it| format!("Number {it}?"));
    assert_eq!(prompts(&home, MINE)[..5], expected);
    let text = fs::read_to_string(home.path(MINE)).unwrap();
    assert!(text.contains("# Note 2\n[[question]]\nprompt = 'Number 2?'"));

    while drive.node("host-edit-undo").enabled {
        drive.click("host-edit-undo");
    }
    drive.click("host-back");
    assert_eq!(fs::read_to_string(home.path(MINE)).unwrap(), numbered(300));
}

#[test]
fn skipped_questions_show_their_source_and_are_mended_in_a_copy() {
    let home = Home::new();
    let gift = "One? {=a ~b}\n\nTwo? {~c ~d}\n\nThree? {T}\n";
    let original = home.write("content/quizzes/bank.gift", gift);
    let mut drive = edit(&home, "bank");
    drive.click("host-edit-only-faults");
    assert_eq!(drive.value("host-edit-left-out"), "Two? {~c ~d}");
    assert!(
        drive
            .node("host-edit-left-out-why")
            .label
            .starts_with("Line 3")
    );
    fill(&mut drive, "left-out", "Two? {=c ~d}");
    drive.click("host-edit-read-again");
    assert!(!drive.has("host-edit-left-out") && !drive.has("host-edit-fault"));
    drive.click("host-back");
    assert!(drive.node("host-pack-bank").selected && drive.has("host-content-copy"));
    assert_eq!(drive.value("host-pack-bank"), "3 questions");
    assert_eq!(fs::read_to_string(original).unwrap(), gift);
}

#[test]
fn looking_at_a_bundled_pack_makes_no_copy() {
    let home = Home::new();
    edit(&home, "python")
        .click("host-edit-question-2")
        .click("host-back");
    assert!(!home.path("content/quizzes/python.toml").exists());
}

#[test]
fn many_questions_are_pasted_as_text() {
    let home = Home::new();
    home.write(MINE, numbered(2));
    let mut drive = edit(&home, "mine");
    drive.click("host-edit-paste-many");
    assert!(!drive.node("host-accept").enabled);
    write_lines(
        &mut drive,
        &[
            "1. Which planet is red?",
            "A) Mars",
            "B) Venus",
            "Answer: A",
        ],
    );
    assert_eq!(drive.node("host-paste-found").label, "1 question");
    drive.click("host-accept").click("host-back");
    assert_eq!(
        prompts(&home, MINE),
        ["Number 1?", "Which planet is red?", "Number 2?"]
    );
}

#[test]
fn a_change_in_another_program_is_never_overwritten() {
    let home = Home::new();
    home.write(MINE, numbered(1));
    let mut drive = edit(&home, "mine");
    fill(&mut drive, "text-prompt", "Mine?");
    home.write(MINE, numbered(2));
    drive
        .send("wait 1000")
        .expect("was changed in another program");
    assert_eq!(fs::read_to_string(home.path(MINE)).unwrap(), numbered(2));
    assert_eq!(prompts(&home, "content/quizzes/mine-2.toml"), ["Mine?"]);

    home.write("content/quizzes/mine-2.toml", numbered(3));
    crate::harness::eventually("the editor reads it again", || {
        drive.send("look").has("host-edit-question-3")
    });
}

#[test]
fn a_save_that_fails_says_so_and_leaving_asks() {
    let home = Home::new();
    let mut drive = content(&home);
    let obstacle = home.write("content/quizzes", "a file where the folder should be");
    drive
        .click("host-content-new-quiz")
        .key("Enter")
        .send("type Kept?")
        .click("host-back");
    assert!(drive.has("host-confirm"));
    drive.key("Escape");
    assert!(drive.has("host-edit-unsaved"));
    fs::remove_file(obstacle).unwrap();
    drive.click("host-edit-save-again");
    assert!(!drive.has("host-edit-unsaved"));
    let text = fs::read_to_string(home.path("content/quizzes/quiz.toml"));
    assert!(text.unwrap().contains("Kept?"));
}

#[test]
fn a_described_picture_goes_with_every_export_to_another_computer() {
    let home = Home::new();
    home.write(MINE, numbered(2));
    let picture = home.write("flag.svg", photo("red"));
    let mut drive = edit(&home, "mine");
    drive
        .send(&format!("drop {}", picture.display()))
        .send("type A red flag");
    assert_eq!(drive.value("host-edit-describe-prompt"), "A red flag");
    drive
        .click("host-edit-question-2")
        .send(&format!("copy-file {}", picture.display()));
    drive.click("host-edit-text-prompt").key("Ctrl+V");
    assert!(drive.has("host-edit-picture-prompt"));
    drive
        .click("host-edit-export")
        .click("host-export-zip")
        .send("type out/sent")
        .key("Enter");
    drive.close();
    for file in ["out/sent.toml", "out/sent.xml"].map(|it| home.path(it)) {
        let said = home.run(
            &["content", "export", "mine", "--to", file.to_str().unwrap()],
            "",
        );
        assert!(said.ok().starts_with("Wrote 2 questions"));
    }

    for file in ["out/sent.zip", "out/sent.toml", "out/sent.xml"].map(|it| home.path(it)) {
        let other = Home::new();
        other
            .run(&["content", "add", file.to_str().unwrap()], "")
            .ok();
        let list = other.run(&["content", "list", "--json"], "").ok();
        let list: Vec<Value> = serde_json::from_str(&list).unwrap();
        let own: Vec<_> = list.iter().filter(|it| it["yours"] == true).collect();
        assert_eq!(own.len(), 1, "{own:?}");
        let packs = format!("packs={}", own[0]["name"].as_str().unwrap());
        let drive = other.drive(&["quiz", "--set", &packs, "--set", "order=fixed"]);
        assert!(
            drive.node("picture").label.contains("A red flag"),
            "{}",
            file.display()
        );
    }
}

#[test]
fn an_export_that_cannot_be_made_says_why() {
    let home = Home::new();
    let taken = home.write("taken.toml", "mine");
    let refusal = |pack, file: &str| {
        let file = home.path(file);
        home.run(
            &["content", "export", pack, "--to", file.to_str().unwrap()],
            "",
        )
        .refused()
    };
    assert!(refusal("nothing", "a.toml").contains("there is no pack"));
    assert!(refusal("python", "a.pdf").contains(".toml, .xml"));
    assert!(refusal("arithmetic", "a.zip").contains("a script makes"));
    refusal("python", "taken.toml");
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}
