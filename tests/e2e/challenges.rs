//! Challenge codes and saves whose quiz packs may be missing.

use crate::harness::{Drive, Home};

fn add_pack(home: &Home, name: &str) {
    let question = |number| {
        format!(
            "[[question]]\nprompt = \"{name} {number}?\"\nchoices = [\"yes\", \"no\"]\nanswer = \"yes\"\n"
        )
    };
    let pack = [1, 2, 3].map(question).concat();
    home.write(&format!("content/quizzes/{name}.toml"), pack);
}

fn home_with(packs: &[impl AsRef<str>]) -> Home {
    let home = Home::new();
    packs.iter().for_each(|name| add_pack(&home, name.as_ref()));
    home
}

/// The Quiz's code for these packs, and its first question.
fn code_for(packs: &[impl AsRef<str>]) -> (String, String) {
    let home = home_with(packs);
    let mut drive = home.drive(&["--profile", "Teacher"]);
    drive.click("game-quiz");
    drive.click(&format!("host-set-packs={}", packs[0].as_ref()));
    for pack in &packs[1..] {
        drive.click(&format!("host-add-packs={}", pack.as_ref()));
    }
    let code = drive.value("host-challenge").to_owned();
    (code, drive.click("host-new").value("question").into())
}

fn enter(home: &Home, code: &str) -> Drive {
    let mut drive = home.drive(&["--profile", "Pupil"]);
    drive.click("host-code").send(&format!("type {code}"));
    drive.key("Enter");
    drive
}

fn drop_pack(drive: &mut Drive, name: &str) {
    let elsewhere = home_with(&[name]);
    let file = elsewhere.path(&format!("content/quizzes/{name}.toml"));
    drive.send(&format!("drop {}", file.display()));
}

#[track_caller]
fn assert_waits_for_a_pack(drive: &Drive) {
    assert!(!drive.with_prefix("host-set-packs=").any(|it| it.selected));
    assert!(!drive.node("host-new").enabled);
}

#[test]
fn a_code_names_its_missing_pack_and_takes_no_other_until_it_is_added() {
    let (code, question) = code_for(&["owls", "реки"]);
    let pupil = home_with(&["owls"]);
    let mut drive = enter(&pupil, &code.to_uppercase());
    drive.expect("The quiz pack “реки” is not on this computer");
    assert_waits_for_a_pack(drive.key("Ctrl+N"));

    drop_pack(&mut drive, "реки");
    drive.expect("The challenge is set up").click("host-new");
    assert_eq!(drive.value("question"), question);
}

#[test]
fn only_choosing_a_pack_gets_past_a_missing_one() {
    let (code, _) = code_for(&["owls"]);
    let pupil = Home::new();
    let mut drive = enter(&pupil, &code);
    drive.click("host-set-order=fixed").click("host-rules");
    assert_waits_for_a_pack(drive.key("Escape").expect("“owls”"));
    drive.click("host-set-packs=python").click("host-new");
    assert_eq!(drive.status(), "playing");
}

#[test]
fn a_missing_pack_is_taken_when_it_comes_even_after_another_option_was_changed() {
    let (code, _) = code_for(&["owls"]);
    let pupil = Home::new();
    let mut drive = enter(&pupil, &code);
    assert_waits_for_a_pack(drive.click("host-set-order=fixed"));
    drop_pack(&mut drive, "owls");
    assert!(!drive.has("host-challenge-note") && drive.node("host-set-order=fixed").selected);
    assert_eq!(drive.click("host-new").value("question"), "owls 1?");
}

#[test]
fn four_bundled_packs_keep_the_first_format_and_five_are_summed() {
    let home = Home::new();
    let mut drive = home.drive(&["--profile", "Teacher"]);
    drive.click("game-quiz").click("host-set-packs=python");
    for pack in ["c", "java", "arithmetic"] {
        drive.click(&format!("host-add-packs={pack}"));
    }
    // The format is the first two bits of the first digit.
    let four = drive.value("host-challenge").replace('-', "");
    assert!(four.starts_with(|it| "89ABCDEF".contains(it)), "{four}");
    assert_eq!(four.len(), 13 + 4 * 4);
    drive.click("host-add-packs=basics");
    assert_eq!(drive.value("host-challenge").replace('-', "").len(), 30);
}

#[test]
fn a_code_for_twenty_five_packs_is_short_and_finds_them_among_others() {
    let units: Vec<_> = (1..=120).map(|number| format!("unit-{number}")).collect();
    let (code, question) = code_for(&units[..25]);
    assert!(code.len() <= 45, "{code}");
    let later: Vec<_> = units.iter().map(|it| format!("year-2-{it}")).collect();
    let pupil = home_with(&[&units[..40], &later].concat());
    let mut drive = enter(&pupil, &code);
    drive.expect("The challenge is set up").click("host-new");
    assert_eq!(drive.value("question"), question);

    let pupil = Home::new();
    assert_waits_for_a_pack(enter(&pupil, &code).expect("Missing: unit-1, and perhaps more"));
}

/// Answers `yes` to all, and gives the questions.
fn sit(drive: &mut Drive) -> Vec<String> {
    let mut asked = Vec::new();
    while drive.status() == "playing" {
        asked.push(drive.value("question").to_owned());
        let yes = drive.with_prefix("choice-").find(|it| it.label == "yes");
        drive.click(&yes.unwrap().id.clone()).click("continue");
    }
    asked
}

#[test]
fn a_save_is_retried_without_its_packs_and_a_new_game_names_them() {
    let teacher = home_with(&["owls", "rivers"]);
    let mut drive = teacher.drive(&["quiz", "--set", "packs=owls,rivers"]);
    drive.key("Ctrl+S").send("type test.parlour").key("Enter");
    let asked = sit(&mut drive);
    assert_eq!(asked.len(), 6);

    let pupil = home_with(&["owls"]);
    let save = teacher.path("test.parlour");
    let mut drive = pupil.drive(&["--open", save.to_str().unwrap()]);
    drive.click("choice-1").click("continue");
    assert_eq!(sit(drive.key("Escape").click("host-retry")), asked);
    assert_eq!(sit(drive.click("host-retry")), asked);
    assert_eq!(drive.value("score"), "6/6");
    drive
        .click("host-new")
        .expect("The quiz pack “rivers” is not");
    assert_waits_for_a_pack(&drive);
    assert!(
        !drive.has("host-continue"),
        "the game that was retried is gone"
    );
    drop_pack(&mut drive, "rivers");
    assert!(!drive.has("host-challenge-note"));
    assert_eq!(sit(drive.click("host-new")).len(), 6);
    assert_eq!(drive.close(), "");
}
