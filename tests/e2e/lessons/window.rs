//! The teacher's screens, and the PIN round a lesson.

use super::*;

fn save_as(drive: &mut Drive, button: &str, name: &str) {
    drive
        .click(button)
        .send(&format!("type {name}"))
        .key("Enter");
}

#[test]
fn a_lesson_of_two_games_is_made_watched_corrected_and_followed_by_its_misses() {
    let teacher = teacher();
    let mut maker = teacher.drive(&["--profile", "Teacher"]);
    maker
        .click("game-quiz")
        .click("host-set-packs=year-five-key")
        .click("host-make-lesson");
    maker
        .click("host-lesson-class")
        .send("type-lines Ana\\tNovak\\nBo\\tLis\\nCy\\tRoth");
    maker.expect("Pupils: 3").click("host-lesson-sealed");
    maker
        .click("host-lesson-add")
        .click("host-lesson-add-mastermind")
        .click("host-set-rules=honest")
        .click("host-new");
    save_as(
        maker.click("host-lesson-earlier-2"),
        "host-lesson-save",
        "share/a",
    );
    assert_eq!(maker.expect("Nobody has handed in").screen(), "report");

    let home = Home::new();
    let mut pupil = home.drive(&["--profile", "Player"]);
    pupil.send(&format!(
        "drop {}",
        teacher.path("share/a.lesson").display()
    ));
    for (name, slips) in [("Ana Novak", 2), ("Bo Lis", 1)] {
        begin(&mut pupil, name).key("o").click("host-new");
        finish(&mut pupil, slips);
    }

    maker.send("wait 2000").expect("Missing (1): Cy Roth");
    assert_eq!(maker.value("host-report-row-1"), "Lost");
    assert_eq!(
        maker.click("host-report-game-2").value("host-report-row-1"),
        "5/7"
    );
    maker.click("host-report-questions");
    assert_eq!(
        maker
            .with_prefix("host-report-share-")
            .next()
            .unwrap()
            .label,
        "0 of 2 right"
    );
    let accept = maker.with_prefix("host-report-accept-2-").next().unwrap();
    assert_eq!(accept.value.as_deref(), Some("the sea"));
    let accept = accept.id.clone();
    maker
        .click(&accept)
        .click("host-report-drop-3")
        .click("host-report-marks");
    assert_eq!(maker.value("host-report-row-1"), "5/6");
    maker
        .click("host-report-row-2")
        .click("host-report-move")
        .click("host-report-move-to-3")
        .click("host-confirm");
    maker.expect("Missing (1): Bo Lis");
    save_as(&mut maker, "host-report-export", "marks");
    assert!(teacher.path("marks.xlsx").is_file());

    maker
        .click("host-report-questions")
        .click("host-report-misses")
        .click("host-report-missed-by-0");
    assert!(!maker.has("host-lesson-warning"));
    maker
        .click("host-lesson-sealed")
        .expect("holds answers to the sealed test");
    save_as(&mut maker, "host-lesson-save", "share/b");
    let mut pupil = open(&home, &teacher.path("share/b.lesson"));
    assert_eq!(
        finish(begin(&mut pupil, "Cy Roth"), 0),
        ["Which river is this?"]
    );
    assert_eq!(pupil.value("score"), "1/1");
    assert_eq!(maker.close(), "");
}

#[test]
fn homework_that_is_dropped_opens_its_report_and_stays_in_it() {
    let teacher = teacher();
    let lesson = make(&teacher, "--game quiz --set packs=year-five-key --sealed");
    let home = Home::new();
    let mut pupil = open(
        &home,
        &home.write("Downloads/a (1).lesson", std::fs::read(lesson).unwrap()),
    );
    finish(pupil.send("type Ana").key("Enter"), 0);
    save_as(&mut pupil, "host-save-hand-in", "sent");

    let mut drive = teacher.drive(&["--profile", "Teacher"]);
    drive.send(&format!("drop {}", home.path("sent.handin").display()));
    assert_eq!(drive.value("host-report-row-1"), "7/7");
    std::fs::remove_file(home.path("sent.handin")).unwrap();
    drive
        .click("host-back")
        .click("host-lessons")
        .click("host-lesson-report-1");
    assert_eq!(drive.value("host-report-row-1"), "7/7");
}

#[test]
fn with_a_pin_a_pupil_can_play_a_lesson_but_neither_leave_it_nor_see_its_report() {
    let home = teacher();
    let lesson = make(&home, "--game quiz --set packs=year-five-key");
    let mut setting = home.command(&["pin", "set"]);
    assert!(
        setting
            .env("PARLOUR_NEW_PIN", "2468")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(
        run(&home, "lesson report share/a.lesson --yes")
            .refused()
            .contains("PIN")
    );

    let mut drive = open(&home, &lesson);
    drive.send("type Ana").key("Enter").key("Ctrl+O");
    assert!(!drive.has("host-path"));
    drive
        .send(&format!("drop {}", lesson.display()))
        .expect("Leave the lesson first");
    drive.click("host-back");
    for command in ["click host-back", "click host-report", "key Ctrl+Q"] {
        assert!(drive.send(command).has("host-pin"), "{command}");
        assert_eq!(drive.key("Escape").key("Escape").screen(), "lesson");
    }
    drive.click("host-back").send("type 2468").key("Enter");
    assert_eq!(drive.screen(), "launcher");
    assert!(
        drive
            .click("host-lessons")
            .click("host-lesson-report-1")
            .has("host-pin")
    );
}

#[test]
fn keys_that_follow_the_end_of_time_start_nothing_and_the_bell_starts_no_next_game() {
    let teacher = teacher();
    let mut maker = teacher.drive(&["--profile", "Teacher"]);
    maker
        .click("host-lessons")
        .click("host-make-lesson")
        .click("host-lesson-add-hex")
        .click("host-new");
    maker
        .click("host-lesson-add")
        .click("host-lesson-add-hex")
        .click("host-new");
    save_as(&mut maker, "host-lesson-save", "two");
    let home = Home::new();
    let mut pupil = open(&home, &teacher.path("two.lesson"));
    pupil
        .send("type Ana")
        .key("Enter")
        .key("Escape")
        .click("host-hand-in")
        .click("host-confirm");
    assert!(pupil.has("host-handed-in") && pupil.screen() == "lesson");
    assert!(!pupil.find("host-new").is_some_and(|it| it.enabled));
    pupil.click("host-pupil-1").expect("Still to play: Hex");

    let lesson = make(
        &teacher,
        "--game quiz --set packs=year-five-key --set minutes=1 --sealed",
    );
    let mut pupil = open(&home, &lesson);
    answer(pupil.send("type Ana").key("Enter"), 0);
    pupil.send("wait 61000").send("type egean").key("Enter");
    assert!(pupil.has("host-handed-in") && !pupil.has("score"));
    assert_eq!(
        pupil.click("host-new").with_prefix("host-pupil-").count(),
        1
    );
    assert_eq!(marks(&report(&teacher)), [("Ana".into(), 1)]);
}

#[test]
fn what_is_left_in_a_field_counts_at_the_bell_unless_another_answer_was_given() {
    let teacher = Home::new();
    let pack = ["one", "two", "three"]
        .map(|it| format!("[[question]]\nprompt = \"Type {it}\"\nanswer = \"{it}\"\n"));
    teacher.write("content/quizzes/words.toml", pack.concat());
    let lesson = make(
        &teacher,
        "--game quiz --set packs=words --set order=fixed --set minutes=1 --sealed",
    );
    let home = Home::new();
    for (name, bell) in [
        ("Ana", &["wait 61000"][..]),
        (
            "Bo",
            &[
                "click host-pause",
                "click host-hand-in",
                "click host-confirm",
            ],
        ),
    ] {
        let mut pupil = open(&home, &lesson);
        pupil.send(&format!("type {name}")).key("Enter");
        pupil
            .send("type one")
            .key("Enter")
            .click("previous")
            .send("type xx");
        pupil
            .click("next")
            .send("type two")
            .click("next")
            .send("type three");
        assert!(pupil.send_all(bell).has("host-handed-in"));
    }
    assert_eq!(
        marks(&report(&teacher)),
        [("Ana".into(), 3), ("Bo".into(), 3)]
    );
}

#[test]
fn what_is_left_in_a_field_outlives_a_kill_and_an_untouched_order_is_no_answer() {
    let teacher = Home::new();
    let pack = r#"
        [[question]]
        prompt = "Type one"
        answer = "one"
        [[question]]
        prompt = "Put these in order"
        items = ["first", "second"]
    "#;
    teacher.write("content/quizzes/words.toml", pack);
    let lesson = make(
        &teacher,
        "--game quiz --set packs=words --set order=fixed --sealed",
    );
    let home = Home::new();
    let mut pupil = open(&home, &lesson);
    pupil.send("type Ana").key("Enter");
    pupil.click("pass").click("previous");
    pupil.click("answer").send("type one").click("next");
    pupil.kill();

    let mut pupil = open(&home, &lesson);
    pupil.click("host-pupil-1").click("host-new");
    pupil.key("x").click("previous");
    assert_eq!(pupil.value("answer"), "one");
    pupil.click("overview").expect("still counts");
    pupil
        .click("host-pause")
        .click("host-hand-in")
        .click("host-confirm")
        .expect("Handed in");
    let report = report(&teacher);
    assert_eq!(marks(&report), [("Ana".into(), 1)]);
    assert_eq!(report["questions"][1]["answers"][0]["given"], "");
}

#[test]
fn the_misses_of_a_sealed_test_stay_sealed_while_anyone_may_still_sit_it() {
    let teacher = teacher();
    let lesson = make(&teacher, "--game quiz --set packs=year-five-key --sealed");
    let home = Home::new();
    let mut pupil = open(&home, &lesson);
    pupil.send("type Ana").key("Enter");
    pupil.send_all(&[
        "click host-pause",
        "click host-hand-in",
        "click host-confirm",
    ]);
    pupil.close();
    for (flags, has_key) in [(&[][..], false), (&["--unsealed"], true)] {
        let name = format!("again-{has_key}.lesson");
        let args = ["lesson", "misses", lesson.to_str().unwrap(), "--to", &name];
        let made = teacher.run(&[&args, flags].concat(), "");
        assert_eq!(
            made.stderr.contains("holds answers"),
            has_key,
            "{}",
            made.stderr
        );
        let key = format!("{name}-key");
        let exported = teacher.run(&["lesson", "export-key", &name, "--to", &key], "");
        assert_eq!(exported.status == Some(0), !has_key, "{}", exported.stderr);
    }
}

#[test]
fn a_lesson_with_a_picture_as_the_first_command_is_no_sign_of_a_lost_database() {
    let teacher = teacher();
    make(&teacher, "--game quiz --set packs=year-five-key");
    assert_eq!(teacher.drive(&["--profile", "Teacher"]).close(), "");
}
