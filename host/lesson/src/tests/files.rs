//! The lesson and the hand-in as files: seeded properties, and their limits.

use super::*;
use crate::envelope::FileKind;
use crate::{MAX_GAMES, Work};
use parlour_content::MAX_KIT_QUESTIONS;
use parlour_platform::content_hash;
use parlour_protocol::Rng;
use std::fs;

/// Where the checksum stands, and where what it covers starts.
const CHECKSUM: std::ops::Range<usize> = 20..52;

fn words(rng: &mut Rng) -> String {
    const PIECES: [&str; 9] = ["a", "Ž", "я", "=1", "../", "\"", "😀", "\\", "b c"];
    let count = 1 + rng.below(5);
    (0..count).map(|_| *rng.pick(&PIECES).unwrap()).collect()
}

fn some_plan(rng: &mut Rng) -> Plan {
    let mut question = |_| {
        let choices: Vec<_> = (0..rng.below(2) * 3)
            .map(|it| format!("{it}{}", words(rng)))
            .collect();
        let key = choices.first().cloned().unwrap_or_else(|| words(rng));
        Question::new(words(rng), choices, vec![key])
    };
    let games = [3, 1].map(|count| game((0..count).map(&mut question).collect()));
    Plan {
        title: words(rng),
        class: (0..rng.below(4))
            .map(|it| format!("{it}{}", words(rng)))
            .collect(),
        tries: 1 + rng.below(3) as u32,
        results: String::new(),
        is_sealed: false,
        games: games[..1 + rng.below(2)].to_vec(),
    }
}

fn with_right_checksum(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = content_hash(&file[CHECKSUM.end..]);
    file[CHECKSUM].copy_from_slice(checksum.as_bytes());
    file
}

#[test]
fn a_lesson_and_a_hand_in_are_read_as_they_were_written() {
    let mut rng = Rng::new(1);
    for _ in 0..12 {
        let plan = some_plan(&mut rng);
        let school = School::new(&plan);
        let lesson = Lesson::read(&school.file).unwrap();
        assert_eq!(
            (&lesson.title, &lesson.class, lesson.tries),
            (&plan.title, &plan.class, plan.tries)
        );
        assert!(lesson.parts.iter().eq(plan.games.iter().map(|it| &it.part)));

        let name = words(&mut rng);
        let given = [words(&mut rng), words(&mut rng)];
        school.computer("pc").play(&name, &[&given[0], &given[1]]);
        let file = fs::read(&school.hand_ins()[0]).unwrap();
        let work = Work::read(&file, &lesson, None).unwrap();
        assert_eq!(work.pupil, name);
        assert!(work.results[0].replies.values().flatten().eq(&given));
    }
}

#[test]
fn any_change_to_either_is_refused_and_none_that_is_disguised_causes_a_panic() {
    let mut rng = Rng::new(2);
    let school = School::new(&plan(&["Ana"], 3));
    school.computer("pc").play("Ana", &["key0", "no"]);
    let hand_in = fs::read(&school.hand_ins()[0]).unwrap();
    let keys = [typed(3)];
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut harm = |file: &[u8], from: usize| {
            let mut file = file.to_vec();
            let place = from + rng.below(file.len() - from);
            match rng.below(3) {
                0 => file.truncate(place),
                1 => file[place] ^= 1 << rng.below(8),
                _ => file.insert(place, rng.below(256) as u8),
            }
            file
        };
        assert!(Lesson::from_bytes(harm(school.lesson.bytes(), 0)).is_err());
        assert!(Work::read(&harm(&hand_in, 0), &school.lesson, None).is_err());

        let lesson = with_right_checksum(harm(school.lesson.bytes(), CHECKSUM.end));
        assert!(
            Lesson::from_bytes(lesson)
                .ok()
                .is_none_or(|it| it.id != school.lesson.id)
        );
        let disguised = with_right_checksum(harm(&hand_in, CHECKSUM.end));
        if let Ok(work) = Work::read(&disguised, &school.lesson, None) {
            let works = vec![Arc::new(work)];
            let report = crate::teacher::Report::new(
                school.lesson.clone(),
                &keys,
                works,
                &Default::default(),
            );
            assert!(report.rows[0].total().0 <= 1);
            accepted += 1;
        }
    }
    assert!(accepted > 10, "the harm never got as far as marking");
}

#[test]
fn a_file_that_is_newer_too_large_or_of_another_kind_is_refused_as_that() {
    let school = School::new(&plan(&[], 1));
    let mut newer = school.lesson.bytes().to_vec();
    newer[16] = 2;
    assert_eq!(cause(Lesson::from_bytes(newer)), "lesson-cause-newer");
    assert_eq!(
        cause(FileKind::HandIn.envelope().read(&school.file)),
        "lesson-cause-is-lesson"
    );
    let file = fs::File::options().append(true).open(&school.file).unwrap();
    file.set_len((200 << 20) + 1).unwrap();
    assert_eq!(cause(Lesson::read(&school.file)), "lesson-cause-too-large");
}

#[test]
fn a_lesson_past_its_limits_is_not_made_and_leaves_nothing() {
    let root = tempfile::tempdir().unwrap();
    let shelf = shelf(root.path());
    let make = |plan: Plan| plan.make(&root.path().join("a.lesson"), &shelf);
    let games = vec![game(typed(1)); MAX_GAMES + 1];
    assert_eq!(
        cause(make(Plan {
            games,
            ..plan(&[], 1)
        })),
        "lesson-cause-games"
    );
    assert_eq!(
        cause(make(Plan {
            tries: 0,
            ..plan(&[], 1)
        })),
        "lesson-cause-tries"
    );
    assert!(make(plan(&[], MAX_KIT_QUESTIONS + 1)).is_err());
    assert_eq!(root.path().read_dir().unwrap().count(), 0);
    assert!(make(plan(&[], MAX_KIT_QUESTIONS)).is_ok());
}

#[test]
fn a_sealed_question_may_not_be_asked_openly_in_the_same_lesson() {
    let mut open = Arc::into_inner(game(typed(2))).unwrap();
    open.part.seal = Seal::Impossible;
    let mut plan = plan(&[], 1);
    plan.games.push(Arc::new(open));
    assert_eq!(plan.check(), Ok(()));
    plan.is_sealed = true;
    assert_eq!(cause(plan.check()), "lesson-cause-asked-openly");
}

#[test]
fn nothing_outside_the_teachers_home_has_a_sealed_tests_keys_or_answers() {
    let school = School::new(&Plan {
        is_sealed: true,
        games: vec![game(typed(2)), game(Vec::new())],
        ..plan(&["Ana"], 0)
    });
    school.computer("pc").play("Ana", &["key0", "my guess"]);
    let holders = |text: &str| {
        let files = walkdir::WalkDir::new(school.root.path())
            .into_iter()
            .flatten();
        let has = |bytes: Vec<u8>| bytes.windows(text.len()).any(|it| it == text.as_bytes());
        let files = files.filter(|it| fs::read(it.path()).is_ok_and(has));
        files
            .map(|it| it.file_name().to_string_lossy().into_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(holders("key1"), ["key"]);
    assert!(holders("my guess").is_empty());
    assert_eq!(marks(&school.markbook()), [("Ana".into(), 1, 2)]);

    let colleague = shelf(&school.path("colleague"));
    let open = || Markbook::open(school.lesson.clone(), Some(&school.file), &colleague);
    assert_eq!(cause(open()), "lesson-cause-no-key");
    let key = school.path("test.lesson-key");
    shelf(&school.path("teacher"))
        .export_key(&school.lesson, &key)
        .unwrap();
    colleague.import_key(&key).unwrap();
    let mut book = open().unwrap();
    book.look();
    assert_eq!(marks(&book), [("Ana".into(), 1, 2)]);
}
