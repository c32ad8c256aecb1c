//! A sealed test for a whole class, on the command line and through `drive`.

use super::*;
use crate::harness::root;
use std::collections::BTreeSet;
use std::fs;

fn name(number: usize) -> String {
    format!(
        "{} Žák{}",
        ["Ана", "Bo"][number % 2],
        char::from(b'a' + number as u8)
    )
}

fn hand_ins(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap();
    entries.map(|it| it.unwrap().path()).collect()
}

fn holds(file: &Path, text: &str) -> bool {
    let bytes = fs::read(file).unwrap();
    bytes.windows(text.len()).any(|it| it == text.as_bytes())
}

#[test]
fn twenty_six_pupils_on_thirteen_computers_with_a_kill_a_lost_folder_and_a_duplicate() {
    let teacher = teacher();
    let rows = (0..27).map(|it| format!("{};{};5B\r\n", it + 1, name(it).replace(' ', ";")));
    let sheet = format!(
        "Class 5B;;;\r\nNo;First name;Surname;Class\r\n{}",
        rows.collect::<String>()
    );
    teacher.write("class.csv", sheet);
    let lesson = make(
        &teacher,
        "--game quiz --set packs=year-five-key --class class.csv --sealed",
    );
    for secret in [
        "Aegean",
        "tributary",
        "Warsaw",
        "west of it",
        "vistula-from",
        "year-five",
    ] {
        assert!(!holds(&lesson, secret), "{secret}");
    }
    let share = teacher.path("share");
    let mut orders = BTreeSet::new();
    for computer in 0..13 {
        let home = Home::new();
        let mut drive = open(&home, &lesson);
        for pupil in [2 * computer, 2 * computer + 1] {
            let slips = pupil % 4;
            begin(&mut drive, &name(pupil));
            let mut asked = Vec::new();
            if pupil == 5 {
                asked.extend([answer(&mut drive, slips), answer(&mut drive, slips)]);
                drive.kill();
                drive = open(&home, &lesson);
                begin(&mut drive, &name(pupil));
            }
            if pupil == 8 {
                fs::rename(&share, teacher.path("unplugged")).unwrap();
            }
            asked.extend(finish(&mut drive, slips));
            if pupil == 8 {
                assert!(drive.has("host-not-handed-in") && !share.exists());
                drive
                    .click("host-save-hand-in")
                    .send("type mine")
                    .key("Enter");
                fs::rename(teacher.path("unplugged"), &share).unwrap();
                drive.send("wait 10000");
                fs::copy(home.path("mine.handin"), share.join("by stick.handin")).unwrap();
            }
            assert_eq!(drive.node("host-handed-in").label, "Handed in");
            assert_eq!((drive.screen(), asked.len() as u64), ("lesson", QUESTIONS));
            orders.insert(asked);
        }
        assert!(!pick(&mut drive, "host-pupil-", &name(2 * computer)).has("host-new"));
        if computer == 12 {
            finish(begin(&mut drive, &name(0)), 3);
            assert!(
                run(&home, &format!("lesson report {}", lesson.display()))
                    .refused()
                    .contains("sealed")
            );
        }
        assert_eq!(drive.close(), "");
        assert_eq!(run(&home, "results").ok().lines().count(), 1);
        assert_eq!(
            home.path("content")
                .read_dir()
                .into_iter()
                .flatten()
                .count(),
            0
        );
    }
    assert!(orders.len() > 20, "{orders:?}");
    let files = hand_ins(&share.join("a-results"));
    assert_eq!(files.len(), 27);
    assert!(
        !files
            .iter()
            .any(|file| holds(file, "Nile") || holds(file, "Žák"))
    );
    teacher.write("share/notes.txt", "Bring a ruler");

    let read = report(&teacher);
    let mut expected: Vec<_> = (0..26)
        .map(|it| (name(it), QUESTIONS - it as u64 % 4))
        .collect();
    expected.insert(1, (name(0), QUESTIONS - 3));
    assert_eq!(marks(&read), expected);
    assert_eq!(read["missing"], serde_json::json!([name(26)]));
    assert_eq!(read["left_out"].as_array().unwrap().len(), 1);
    let questions = read["questions"].as_array().unwrap();
    let right: Vec<_> = questions
        .iter()
        .map(|it| it["right"].as_u64().unwrap())
        .collect();
    assert_eq!(right, [7, 14, 20, 26, 26, 26, 26]);
    assert!(questions.iter().all(|it| it["asked"] == 26));

    let moved = format!(
        "{}={}",
        &read["pupils"][1]["id"].as_str().unwrap()[..8],
        name(26)
    );
    let correct = ["lesson", "correct", "share/a.lesson", "--move", &moved];
    teacher
        .run(
            &[&correct[..], &["--accept", "2=The Sea", "--drop", "1"]].concat(),
            "",
        )
        .ok();
    let corrected = marks(&report(&teacher));
    assert_eq!(corrected[2], (name(2), QUESTIONS - 1));
    assert_eq!(corrected[26], (name(26), QUESTIONS - 2));

    let restored = Home::new();
    run(&teacher, "backup all.parlour-backup").ok();
    restored
        .run(
            &[
                "restore",
                "--yes",
                teacher.path("all.parlour-backup").to_str().unwrap(),
            ],
            "",
        )
        .ok();
    let elsewhere = restored
        .run(
            &["lesson", "report", lesson.to_str().unwrap(), "--json"],
            "",
        )
        .ok();
    assert_eq!(marks(&serde_json::from_str(&elsewhere).unwrap()), corrected);
}

#[test]
fn an_outside_folder_is_shown_with_the_name_and_only_gets_a_hand_in() {
    let teacher = teacher();
    teacher.write("class.txt", "Ana\n");
    let outside = teacher.path("elsewhere");
    let flags = format!(
        "--game quiz --set packs=year-five-key --class class.txt --results {}",
        outside.display()
    );
    let lesson = make(&teacher, &flags);
    let home = Home::new();
    let mut drive = open(&home, &lesson);
    let warning = &drive.click("host-pupil-1").node("host-lesson-folder").label;
    assert!(warning.contains("Ana") && warning.contains(outside.to_str().unwrap()));
    assert!(hand_ins(&outside).is_empty());
    finish(drive.click("host-new"), 1);
    assert_eq!(drive.value("score"), "6/7");
    assert!(drive.has("host-handed-in") && !drive.has("host-retry"));
    assert_eq!(hand_ins(&outside).len(), 1);
    assert!(drive.click("host-new").has("host-pupil-1"));
}

#[test]
fn sealing_warns_of_a_bundled_pack_and_is_refused_for_what_is_no_test() {
    let home = Home::new();
    let made = run(
        &home,
        "lesson new a.lesson --game quiz --set count=2 --sealed",
    );
    assert!(made.stderr.contains("Every computer has"), "{made:?}");
    assert_eq!(made.status, Some(0));
    assert!(
        run(&home, "lesson new a.lesson --game quiz")
            .refused()
            .contains("exists already")
    );
    for game in ["hex", "quiz --set mode=practice"] {
        let refusal = run(
            &home,
            &format!("lesson new b.lesson --sealed --game {game}"),
        )
        .refused();
        assert!(refusal.contains("only a test can be sealed"), "{refusal}");
    }
    assert!(!home.path("b.lesson").exists());
}

/// These files are of version 1, and never change.
#[test]
fn the_first_version_of_each_file_is_still_played_and_marked() {
    let files = root().join("tests/e2e/lessons/format-1");
    let home = Home::new();
    for file in hand_ins(&files) {
        let name = file.file_name().unwrap().to_str().unwrap();
        home.write(&format!("share/{name}"), fs::read(&file).unwrap());
    }
    let mut drive = open(&home, &home.path("share/a.lesson"));
    finish(begin(&mut drive, "Bo"), 2);
    run(&home, "lesson add-key share/a.lesson-key").ok();
    assert_eq!(marks(&report(&home)), [("Ana".into(), 6), ("Bo".into(), 5)]);
}
