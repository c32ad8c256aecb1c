//! The report, and what a teacher decides.

use super::*;
use crate::teacher::{Correction, Place, Standing};
use parlour_protocol::Rng;
use std::fs;
use std::io::Read;

fn at(question: usize) -> Place {
    Place { part: 0, question }
}

#[test]
fn marks_follow_any_run_of_corrections_and_the_hand_ins_stay_as_they_are() {
    const CLASS: [&str; 4] = ["Ana", "Bo", "Cy", "Di"];
    let mut rng = Rng::new(3);
    let school = School::new(&plan(&CLASS, 5));
    let mut pick = |question| {
        rng.pick(&[
            format!("key{question}"),
            "oak".into(),
            "OAK".into(),
            "elm".into(),
        ])
        .cloned()
    };
    let papers = CLASS.map(|_| (0..5).filter_map(&mut pick).collect::<Vec<_>>());
    for (name, paper) in CLASS.iter().zip(&papers) {
        let answers: Vec<_> = paper.iter().map(String::as_str).collect();
        school.computer(name).play(name, &answers);
    }
    let files = || {
        school
            .hand_ins()
            .iter()
            .map(|it| fs::read(it).unwrap())
            .collect::<Vec<_>>()
    };
    let before = files();
    let mut book = school.markbook();
    let mut takes_oak = [false; 5];
    let mut is_dropped = [false; 5];
    for _ in 0..30 {
        let question = rng.below(5);
        let correction = if rng.chance(0.6) {
            takes_oak[question] ^= true;
            Correction::Accept(at(question), vec!["oak".into()], takes_oak[question])
        } else {
            is_dropped[question] ^= true;
            Correction::Drop(at(question), is_dropped[question])
        };
        book.correct(correction).unwrap();
        let expected = CLASS.iter().zip(&papers).map(|(name, paper)| {
            let asked = (0..5).filter(|it| !is_dropped[*it]);
            let is_right = |it: &usize| {
                paper[*it].starts_with("key")
                    || takes_oak[*it] && paper[*it].to_lowercase() == "oak"
            };
            (
                name.to_string(),
                asked.clone().filter(is_right).count(),
                asked.count(),
            )
        });
        assert_eq!(marks(&book), expected.collect::<Vec<_>>());
    }
    assert_eq!(marks(&school.markbook()), marks(&book));
    assert_eq!(files(), before);
}

#[test]
fn a_second_hand_in_under_one_name_is_shown_and_counts_once_it_is_moved() {
    let school = School::new(&plan(&["Ana", "Bo"], 1));
    school.computer("first").play("Ana", &["key0"]);
    school.computer("second").play("ana", &["no"]);
    let mut book = school.markbook();
    let report = book.report();
    let standings: Vec<_> = report
        .rows
        .iter()
        .map(|it| (&*it.name, it.standing))
        .collect();
    assert_eq!(
        standings,
        [("Ana", Standing::Counts), ("Ana", Standing::Extra)]
    );
    assert_eq!(
        (report.questions[0][0].asked, &report.missing[..]),
        (1, &["Bo".into()][..])
    );

    let stray = report.rows.iter().find(|it| it.total().0 == 0).unwrap();
    book.correct(Correction::Move(stray.work.id.clone(), "Bo".into()))
        .unwrap();
    assert_eq!(marks(&book), [("Ana".into(), 1, 1), ("Bo".into(), 0, 1)]);
    assert_eq!(book.report().questions[0][0].asked, 2);
    assert!(book.report().missing.is_empty());
}

#[test]
fn copies_and_earlier_games_count_once_other_files_are_named_and_a_deleted_one_stays() {
    let mut plan = plan(&["Ana"], 1);
    plan.games.push(game(typed(2)));
    let school = School::new(&plan);
    let computer = school.computer("pc");
    computer.play("Ana", &["key0"]);
    assert_eq!(marks(&school.markbook()), [("Ana".into(), 1, 3)]);
    assert!(!school.markbook().report().rows[0].notes().is_empty());
    computer.play("Ana", &["key0", "no"]);
    let other = School::new(&plan);
    other.computer("pc").play("Ana", &["key0"]);
    let first = school.hand_ins().remove(0);
    let put = |name: &str, bytes: &[u8]| fs::write(school.results().join(name), bytes).unwrap();
    let bytes = fs::read(&first).unwrap();
    put("copy (1).txt", &bytes);
    put("cut.handin", &bytes[..bytes.len() - 1]);
    put("notes.txt", b"Bring a ruler");
    put("other.handin", &fs::read(&other.hand_ins()[0]).unwrap());
    put("this.lesson", school.lesson.bytes());
    put("Thumbs.db", b"litter");

    let mut book = school.markbook();
    assert_eq!(marks(&book), [("Ana".into(), 2, 3)]);
    let left_out = book.report().left_out.into_iter();
    let left_out = left_out
        .map(|(file, error)| format!("{} {}", file.file_name().unwrap().display(), error.0));
    assert_eq!(
        left_out.collect::<Vec<_>>(),
        [
            "cut.handin lesson-cause-damaged",
            "notes.txt lesson-cause-foreign",
            "other.handin lesson-cause-other-lesson"
        ]
    );
    assert!(!book.look());
    book.keep_copies().unwrap();
    fs::remove_dir_all(school.results()).unwrap();
    assert_eq!(marks(&school.markbook()), [("Ana".into(), 2, 3)]);
}

#[test]
fn the_misses_are_a_lesson_with_their_keys_and_what_was_accepted() {
    let school = School::new(&Plan {
        is_sealed: true,
        ..plan(&["Ana", "Bo", "Cy"], 4)
    });
    school
        .computer("a")
        .play("Ana", &["key0", "no", "no", "no"]);
    school
        .computer("b")
        .play("Bo", &["key0", "oak", "no", "no"]);
    school
        .computer("c")
        .play("Cy", &["key0", "key1", "key2", "no"]);
    let mut book = school.markbook();
    book.correct(Correction::Accept(at(1), vec!["oak".into()], true))
        .unwrap();
    book.correct(Correction::Drop(at(3), true)).unwrap();
    let keys = |percent| {
        let plan = book.report().misses(percent);
        let questions = plan.games.iter().flat_map(|it| &it.part.kit.questions);
        questions
            .map(|it| it.question.key_line())
            .collect::<Vec<_>>()
    };
    assert_eq!(keys(0), ["key1 / oak", "key2"]);
    assert_eq!(keys(50), ["key2"]);
    assert!(keys(70).is_empty());
}

#[test]
fn in_the_workbook_what_pupils_type_is_text() {
    let school = School::new(&plan(&["Bo"], 2));
    school.computer("pc").play("=SUM(A1)", &["=1+1", "007"]);
    let file = school.path("marks.xlsx");
    school
        .markbook()
        .report()
        .write_workbook(&file, &|it| it.to_string())
        .unwrap();
    let mut zip = zip::ZipArchive::new(fs::File::open(file).unwrap()).unwrap();
    let mut part = |name: &str| {
        let mut text = String::new();
        zip.by_name(name)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    let strings = part("xl/sharedStrings.xml");
    for text in ["=SUM(A1)", "=1+1", "007", "Bo", "key1"] {
        assert!(strings.contains(&format!("<t>{text}</t>")), "{text}");
    }
    for sheet in 1..=3 {
        assert!(!part(&format!("xl/worksheets/sheet{sheet}.xml")).contains("<f>"));
    }
}

#[test]
fn a_long_pause_is_noted_and_a_short_one_is_not() {
    let school = School::new(&plan(&["Bo"], 1));
    school.computer("pc").play("Bo", &["key0"]);
    let mut row = school.markbook().report().rows.remove(0);
    let (id, mut results) = (row.work.id.clone(), row.work.results.clone());
    assert!(results[0].began.is_some_and(|at| at <= results[0].ended));
    for (away, is_noted) in [(119_000, false), (120_000, true)] {
        // The time before a game is begun is no pause.
        results[0].began = Some(600_000);
        results[0].ended = 601_000 + away;
        row.work = Arc::new(crate::Work {
            id: id.clone(),
            pupil: "Bo".into(),
            started: 0,
            results: results.clone(),
        });
        assert_eq!(row.notes().len(), usize::from(is_noted));
    }
}

#[test]
fn the_misses_of_a_sealed_test_warn_unless_they_are_sealed_too() {
    let sealed = Plan {
        is_sealed: true,
        ..plan(&["Bo"], 1)
    };
    let school = School::new(&sealed);
    school.computer("pc").play("Bo", &["no"]);
    let mut again = school.markbook().report().misses(0);
    assert!(again.warning(|it| it.to_string()).is_some());
    again.is_sealed = true;
    assert_eq!(again.warning(|it| it.to_string()), None);
}
