//! Games other than the Quiz: each brings its own content, and takes none of the pupil's.

use super::*;
use crate::harness::library;

fn begin_as<'a>(drive: &'a mut Drive, name: &str) -> &'a mut Drive {
    drive.send(&format!("type {name}")).key("Enter")
}

#[test]
fn the_teachers_rule_values_hold_and_the_report_has_the_verdict_and_the_replay() {
    let teacher = Home::new();
    teacher.write("content/games/mastermind/rules.toml", "length = 2\n");
    let lesson = make(&teacher, "--game mastermind --set rules=honest");
    let home = Home::new();
    home.write(
        "content/games/mastermind/rules.toml",
        "length = 6\nrows = 1\n",
    );
    let mut drive = open(&home, &lesson);
    let secret = begin_as(&mut drive, "Ana")
        .key("r")
        .key("Ctrl+N")
        .key("o")
        .value("secret")
        .to_owned();
    assert_eq!((secret.len(), drive.status()), (2, "lost"));
    begin_as(drive.click("host-new"), "Bo");
    drive
        .key(&secret[..1])
        .key("Space")
        .key(&secret[1..])
        .key("Enter");
    assert_eq!(drive.status(), "won");

    let read = report(&teacher);
    let verdicts = [0, 1].map(|it| read["pupils"][it]["games"][0]["verdict"].clone());
    assert_eq!(verdicts, ["lost", "won"]);
    let mut drive = open(&teacher, &lesson);
    drive
        .click("host-report")
        .click("host-report-replay-2")
        .click("host-replay-last");
    assert_eq!(
        (drive.screen(), drive.value("secret")),
        ("replay", &*secret)
    );
}

#[test]
fn a_picture_travels_with_the_lesson() {
    let teacher = Home::new();
    teacher.write("content/pictures/trip/Our_river.svg", PICTURE);
    let lesson = make(&teacher, "--game sliding-puzzle --set category=trip");
    let home = Home::new();
    let mut drive = open(&home, &lesson);
    assert!(begin_as(&mut drive, "Ana").has("tile-8"));
    let kept = |home: &Home| {
        home.path("kept-pictures")
            .read_dir()
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .file_name()
    };
    assert_eq!(kept(&home), kept(&teacher));
    drive
        .key("Escape")
        .click("host-hand-in")
        .click("host-confirm");
    assert!(drive.has("host-handed-in"));
    assert_eq!(drive.close(), "");
    assert_eq!(
        report(&teacher)["pupils"][0]["games"][0]["verdict"],
        "unfinished"
    );
}

#[test]
fn a_plugin_is_named_and_never_carried_and_each_of_its_draws_is_the_same_for_all() {
    let install = |home: &Home| {
        let file = library("quizzer");
        home.run(&["plugin", "add", "--yes", file.to_str().unwrap()], "")
            .ok();
    };
    let teacher = teacher();
    install(&teacher);
    let lesson = make(
        &teacher,
        "--game quizzer --set packs=year-five-key --set basic=year-five-key",
    );
    assert!(lesson.metadata().unwrap().len() < 100_000);
    let home = Home::new();
    let refusal = home
        .run(&["drive", "--open", lesson.to_str().unwrap()], "")
        .refused();
    assert!(refusal.contains("the plugin quizzer"), "{refusal}");

    install(&home);
    let mut drive = open(&home, &lesson);
    let asked = ["Ana", "Bo", "Cy"].map(|name| {
        let prompt = answer(begin_as(&mut drive, name), 0);
        drive.click("host-new");
        prompt
    });
    assert!(asked.iter().all(|it| *it == asked[0]), "{asked:?}");
    assert!(marks(&report(&teacher)).iter().all(|it| it.1 == 1));
}

#[test]
fn a_fruit_that_the_teacher_has_added_brings_its_picture_and_its_name() {
    let teacher = Home::new();
    teacher.write(
        "content/games/fruity-match/rules.toml",
        "fruits = [\"kiwi\", \"apple\", \"peach\", \"lemon\"]\n",
    );
    teacher.write("content/games/fruity-match/art/kiwi.svg", PICTURE);
    teacher.write(
        "content/games/fruity-match/lang/en.ftl",
        "fruit-kiwi = Gooseberry\n",
    );
    let lesson = make(&teacher, "--game fruity-match");
    let home = Home::new();
    let mut drive = open(&home, &lesson);
    begin_as(&mut drive, "Ana").expect("Gooseberry");
    assert_eq!(drive.close(), "");
}

#[test]
fn a_script_game_is_a_lesson_and_all_its_pictures_travel() {
    let teacher = Home::new();
    for colour in ["red", "green", "blue"] {
        let file = format!("content/pictures/trip/{colour}.svg");
        teacher.write(&file, PICTURE.replace("blue", colour));
    }
    let flags = "--game pairs --set cards=pictures --set category=trip";
    let lesson = make(&teacher, flags);
    let home = Home::new();
    let mut drive = open(&home, &lesson);
    let faces = crate::pairs::clear(begin_as(&mut drive, "Ana"));
    assert_eq!(faces, ["blue", "blue", "green", "green", "red", "red"]);
    assert_eq!(report(&teacher)["pupils"][0]["games"][0]["verdict"], "won");
}
