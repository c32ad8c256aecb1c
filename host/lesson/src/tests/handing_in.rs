//! What a pupil's computer keeps, and how it reaches the folder.

use super::*;
use crate::ResultsFolder;
use crate::pupil::{Delivery, save_hand_in};
use std::fs;

#[test]
fn only_a_folder_within_the_lessons_own_is_touched_unasked() {
    let file = std::env::temp_dir().join("share/a.lesson");
    let is_outside = |typed| {
        ResultsFolder::new(typed, &file)
            .destination(&file)
            .is_outside()
    };
    for inside in ["", ".", "in", "5B/in", "5B\\in\\"] {
        assert!(!is_outside(inside), "{inside}");
    }
    for outside in [
        "..",
        "in/../..",
        "in\\.. \\x",
        "/etc",
        "\\\\host\\in",
        "//host/in",
        "C:in",
        "Z:\\in",
        "NUL",
    ] {
        assert!(is_outside(outside), "{outside}");
    }
}

#[test]
fn thirty_computers_hand_in_at_once_and_leave_nothing_else() {
    let school = School::new(&plan(&[], 1));
    std::thread::scope(|scope| {
        for number in 0..30 {
            let computer = school.computer(&format!("pc{number}"));
            scope.spawn(move || computer.play(&format!("Pupil {number}"), &["key0"]));
        }
    });
    assert_eq!(school.hand_ins().len(), 30);
    assert_eq!(marks(&school.markbook()).len(), 30);
}

#[test]
fn a_hand_in_overwrites_nothing_and_arrives_once() {
    let school = School::new(&plan(&[], 1));
    let destination = school.lesson.results.destination(&school.file);
    let hand_in = crate::FileKind::HandIn.envelope().pack(&0, &[]).unwrap();
    destination.deliver(&hand_in).unwrap();
    let taken = school.hand_ins().remove(0);
    fs::write(&taken, "mine").unwrap();
    destination.deliver(&hand_in).unwrap();
    destination.deliver(&hand_in).unwrap();
    assert_eq!(school.hand_ins().len(), 2);
    assert_eq!(cause(save_hand_in(&hand_in, &taken)), "lesson-cause-exists");
    assert_eq!(fs::read(&taken).unwrap(), b"mine");
    let saved = save_hand_in(&hand_in, &school.file).unwrap();
    assert_eq!(saved, school.path("share/test.lesson.handin"));
}

#[test]
fn with_the_stick_out_the_hand_in_follows_the_lesson_and_still_reaches_its_first_folder() {
    let school = School::new(&plan(&[], 1));
    let computer = school.computer("pc");
    fs::rename(school.path("share"), school.path("other")).unwrap();
    computer.play("Ana", &["key0"]);
    let waiting = computer.outbox.waiting(&school.lesson.id);
    assert!(matches!(waiting[..], [(_, Delivery::Failed(_))]));
    assert!(!school.path("share").exists());

    let computer = Computer::open(&school.path("pc"), &school.path("other/test.lesson"));
    computer.outbox.deliver();
    assert!(computer.outbox.waiting(&school.lesson.id).is_empty());
    fs::create_dir_all(school.results()).unwrap();
    assert!(!computer.outbox.deliver());
    assert_eq!(school.hand_ins().len(), 1);
    assert_eq!(
        school
            .path("other/test-results")
            .read_dir()
            .unwrap()
            .count(),
        1
    );
    assert_eq!(
        school
            .path("pc/sittings/outbox")
            .read_dir()
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn a_power_cut_that_empties_the_latest_record_costs_no_answer() {
    let school = School::new(&plan(&[], 3));
    let computer = school.computer("pc");
    let mut sitting = computer.sit("Ana").unwrap();
    sitting.answer(0, "key0", false);
    assert_eq!(cause(school.computer("pc").sit("ANA")), "cause-in-use");
    drop(sitting);
    let files = walkdir::WalkDir::new(school.path("pc"))
        .into_iter()
        .flatten();
    let latest = files
        .map(|it| it.into_path())
        .find(|it| it.ends_with("latest"));
    fs::write(latest.unwrap(), "").unwrap();

    let computer = school.computer("pc");
    let mut sitting = computer.sit("Ana").unwrap();
    assert_eq!(sitting.journal.running, 1000);
    sitting.answer(0, "a second go", false);
    sitting.answer(1, "no", true);
    sitting.answer(1, "key1", true);
    sitting.turn.keeper.give_up();
    drop(sitting);
    computer.outbox.deliver();
    assert_eq!(marks(&school.markbook()), [("Ana".into(), 2, 3)]);
    assert_eq!(cause(computer.sit("Ana")), "lesson-cause-no-tries");
}

#[test]
fn a_home_that_cannot_be_written_still_hands_in_and_counts_the_try() {
    let school = School::new(&plan(&[], 1));
    fs::write(school.path("pc"), "no folder").unwrap();
    let computer = school.computer("pc");
    computer.play("Ana", &["key0"]);
    assert_eq!(marks(&school.markbook()), [("Ana".into(), 1, 1)]);
    assert_eq!(computer.desk.attendance()["ana"].tries, 1);
}

#[test]
fn begun_work_goes_on_without_the_lesson_file_whose_copy_goes_when_it_is_done() {
    let school = School::new(&plan(&["Bo", "Ana"], 2));
    school
        .computer("pc")
        .sit("Bo")
        .unwrap()
        .answer(0, "key0", false);
    fs::rename(school.path("share"), school.path("down")).unwrap();
    let computer = school.computer("pc");
    assert!(computer.sit("Ana").is_err());
    computer.desk.tidy(&computer.desk.attendance());
    let mut sitting = school.computer("pc").sit("Bo").unwrap();
    assert_eq!(sitting.journal.running, 1000);
    sitting.answer(1, "key1", false);
    sitting.end();
    computer.desk.tidy(&computer.desk.attendance());
    let folders = Folders::at(school.path("pc"));
    assert!(Desk::open(&school.file, &folders, &computer.outbox).is_err());
    assert!(!school.path("share").exists());
}
