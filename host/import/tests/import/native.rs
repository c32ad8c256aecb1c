//! Parlour's own TOML packs and categories.

use crate::fuzz::{check, mutate, rounds};
use crate::{asked, pack, skipped};
use parlour_import::category::{self, Remote};
use parlour_import::{Cause, quiz};
use parlour_protocol::quiz::Task;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

#[test]
fn a_toml_pack_has_choice_true_false_and_typed_questions() {
    let pack = pack(
        r#"title = { en = "Sums", pl = "Sumy" }
        tags = ["maths"]
        [[question]]
        prompt = "2 + 2?"
        choices = [3, 4]
        answer = 4
        difficulty = "Easy"
        language = "en"
        [[question]]
        prompt = "0 is even."
        answer = true
        [[question]]
        prompt = "Spell 4."
        answer = ["four", "4"]"#,
    );
    assert_eq!(
        asked(&pack),
        [
            "2 + 2? [3|4] 4",
            "0 is even. [True|False] True",
            "Spell 4. [] four|4"
        ]
    );
    assert_eq!(pack.questions[0].difficulty, ["easy"]);
    assert_eq!(pack.questions[0].language.as_deref(), Some("en"));
    assert_eq!(
        (pack.title.unwrap().get("pl"), &*pack.tags[0]),
        ("Sumy", "maths")
    );
}

#[test]
fn one_bad_question_is_skipped_and_the_rest_load() {
    let toml = "[[question]]\nprompt = 'A?'\nchoices = ['x', 'y']\nanswer = 'z'\n\
                [[question]]\nprompt = 'B?\nanswer = 'x'\n\
                [[question]]\nprompt = 'C?'\nchoises = ['x', 'y']\nanswer = 'x'\n\
                [[question]]\nprompt = 'D?'\nanswer = 'x'\nexplanaton = 'So.'\n";
    let pack = pack(toml);
    assert_eq!(asked(&pack), ["D? [] x"]);
    assert_eq!(
        skipped(&pack),
        [
            (1, Cause::BadKey),
            (6, Cause::Syntax),
            (10, Cause::Misspelt)
        ]
    );
    assert_eq!(
        pack.warnings[0].to_string(),
        "line 15: unknown key “explanaton” (“explanation”?)"
    );
}

#[test]
fn an_empty_import_has_a_cause() {
    let misspelt = pack("[[questions]]\nprompt = 'A?'\nanswer = 'x'")
        .why_empty()
        .unwrap();
    assert_eq!(
        misspelt.to_string(),
        "line 1: unknown key “questions” (“question”?)"
    );
    assert_eq!(
        pack(r#"{"response_code":1,"results":[]}"#)
            .why_empty()
            .unwrap()
            .cause,
        Cause::NoQuestions
    );
    assert_eq!(
        quiz::parse(b" \r\n", None).unwrap_err().cause,
        Cause::EmptyFile
    );
    assert_eq!(
        quiz::parse(b"Dear parents,\nhello.", None)
            .unwrap_err()
            .cause,
        Cause::NotAQuiz
    );
}

#[test]
fn a_pack_from_a_newer_release_is_refused() {
    let error = quiz::parse(
        b"version = 2\n[[question]]\nprompt = 'A?'\nanswer = 'x'",
        None,
    )
    .unwrap_err();
    assert_eq!((error.cause, error.line), (Cause::Newer, Some(1)));
}

#[test]
fn a_scripts_keys_are_checked_like_a_files() {
    let keys = serde_json::json!({"prompt": "6 × 7?", "choices": [42, 41, 41], "answer": 42, "code": null});
    assert_eq!(
        quiz::from_keys(&keys, None).unwrap().question.choices,
        ["42", "41"]
    );
    let keys = serde_json::json!({"prompt": "6 × 7?", "choices": [40, 41], "answer": 42});
    assert_eq!(
        quiz::from_keys(&keys, None).unwrap_err().cause,
        Cause::BadKey
    );
}

#[test]
fn a_category_names_its_downloads_and_skips_what_leaves_the_folder() {
    let toml = "title = 'Trip'\n[[picture]]\ncommons = 'A \"b\"/c.JPG'\nlicence = 'CC0'\n\
                [[picture]]\nfile = '../x.jpg'\n[[picture]]\nurl = 'file:///x.jpg'\n\
                [[picture]]\nurl = 'https://example.org/1/a.png'\n[[picture]]\nurl = 'https://example.org/2/a.png'";
    let category = category::parse(toml.as_bytes()).unwrap();
    assert_eq!(category.pictures[0].file, "A _b__c.JPG");
    assert_eq!(
        category.pictures[0].remote,
        Some(Remote::Commons("A \"b\"/c.JPG".into()))
    );
    assert_ne!(category.pictures[1].file, category.pictures[2].file);
    let skipped: Vec<_> = category
        .skipped
        .iter()
        .map(|error| (error.line, error.cause))
        .collect();
    assert_eq!(
        skipped,
        [(Some(5), Cause::Outside), (Some(7), Cause::BadAddress)]
    );
}

/// A pack with one question for each set of keys. The first key of the first is on line 3.
fn questions(keys: &[&str]) -> quiz::Pack {
    let question = |keys| format!("[[question]]\nprompt = 'Q'\n{keys}\n");
    pack(&keys.iter().map(question).collect::<String>())
}

#[test]
fn the_keys_say_which_kind_a_question_is() {
    let pack = questions(&[
        "kind = 'several'\nchoices = [2, 3, 4]\nanswer = [2, 3]",
        "choices = [2, 3, 4]\nanswer = [2, 3]",
        "answer = 9.81\ntolerance = 0.05",
        "kind = 'number'\nanswer = '−0,5'",
        "answer = 9.81",
        "pairs = [['Eye', 'Sight'], ['Ear', 'Hearing']]\nspare = ['Taste']",
        "kind = 'order'\nitems = [1, 2, 3]",
        "kind = 'card'\nanswer = 'A long back'",
        "kind = 'typed'\nanswer = true",
        "code = '___ ___ ___'\ngaps = [['a', 'b'], { answer = 'x', choices = ['x', 'y'] }, \
         { answer = 3.5, tolerance = 0.1 }]",
    ]);
    assert_eq!(
        asked(&pack),
        [
            "Q [2|3|4] 2&3",
            "Q [2|3|4] 2|3",
            "Q [] 9.81±0.05",
            "Q [] -0.5±0",
            "Q [] 9.81",
            "Q [] Eye=Sight|Ear=Hearing",
            "Q [] 1<2<3",
            "Q [] card:A long back",
            "Q [] true",
            "Q\n___ ___ ___ [] {a|b}{x}{3.5}",
        ]
    );
    assert_eq!(pack.warnings, []);
    let task = |at: usize| &pack.questions[at].question.task;
    assert!(matches!(task(5), Task::Match { spare, .. } if spare == &["Taste"]));
    assert!(matches!(task(9), Task::Gaps { gaps }
        if gaps[1].choices == ["x", "y"] && gaps[2].tolerance == Some(0.1)));
}

#[test]
fn an_answer_may_go_by_the_name_that_a_report_gives_it() {
    let pack = questions(&[
        "choices = [2, 3, 4]\nanswers = [2, 3]",
        "choices = [2, 3, 4]\ncorrect = [2, 3]",
        "answers = ['a', 'b']",
        "value = 7\nchoices = []\ncorrect = []",
    ]);
    assert_eq!(
        asked(&pack),
        ["Q [2|3|4] 2&3", "Q [2|3|4] 2|3", "Q [] a|b", "Q [] 7±0"]
    );
    assert_eq!(pack.warnings, []);
}

#[test]
fn keys_that_release_1_only_warned_of_still_cost_no_question() {
    for stray in [
        "kind = 'multiple'",
        "kind = 3",
        "feedback = 'Well done'",
        "items = ['a', 'b']",
        "tolerance = 1",
        "keep_order = 'yes'",
        "tags = ['space']",
    ] {
        let pack = questions(&[&format!("{stray}\nchoices = [1, 2, 3]\nanswer = [1, 2]")]);
        assert_eq!(asked(&pack), ["Q [1|2|3] 1|2"], "{stray}");
        assert_eq!(pack.warnings[0].line, Some(3), "{stray}");
    }
}

#[test]
fn a_fault_in_a_kinds_keys_is_named_with_its_line() {
    for (keys, reason) in [
        (
            "kind = 'several'\nanswer = ['a', 'b']",
            "“choices” is missing",
        ),
        ("kind = 'severl'\nchoices = [1, 2]\nanswer = 1", "“severl”"),
        ("kind = 'match'\nitems = [1, 2]", "“pairs” is missing"),
        ("answer = '1,000'\nkind = 'number'", "is not a number"),
        ("pairs = [['a', 'b', 'c'], ['d', 'e']]", "two sides"),
        ("pears = [['a', 'b'], ['d', 'e']]", "(“pairs”?)"),
        ("gaps = [{ anser = 'x' }]", "(“answer”?)"),
        ("choices = [1, 2]\nitems = [1, 2]", "“choices” does not go"),
    ] {
        let error = questions(&[keys]).why_empty().unwrap().to_string();
        assert!(
            error.starts_with("line 3") && error.contains(reason),
            "{error}"
        );
    }
}

#[test]
fn a_choice_may_have_a_picture_code_and_feedback() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), "").unwrap();
    let keys = serde_json::json!({
        "prompt": "Which?",
        "picture": "a.png",
        "picture_description": "A planet",
        "choices": [{"picture": "a.png", "description": "Red"}, {"text": "This", "code": "if x:\n  y"}],
        "answer": "a.png",
        "feedback": {"This": "No."},
        "keep_order": true,
    });
    let entry = quiz::from_keys(&keys, Some(folder.path())).unwrap();
    let question = entry.question;
    assert_eq!(question.choices, ["(1)", "This\nif x:\n  y"]);
    assert_eq!(question.correct, ["(1)"]);
    assert_eq!(question.code_blocks, ["if x:\n  y"]);
    assert_eq!(question.feedback[0].answer, question.choices[1]);
    assert_eq!(question.figures[0].description, "Red");
    assert_eq!(question.picture_description, "A planet");
    assert!(question.keep_order && entry.picture.is_some());
}

#[test]
fn a_picture_on_the_web_is_noted_for_download() {
    let pack = questions(&["picture = 'https://example.org/a.png'\nanswer = 'x'"]);
    assert_eq!(asked(&pack), ["Q [] x"]);
    assert_eq!(pack.warnings[0].cause, Cause::WebPicture);
    assert!(pack.web_pictures.contains("https://example.org/a.png"));
}

#[test]
fn true_and_false_have_their_own_feedback() {
    let pack = questions(&["answer = true\nfeedback = { false = 'Think again.' }"]);
    assert_eq!(pack.questions[0].question.feedback[0].answer, "False");
}

#[test]
fn no_kinds_keys_make_the_reader_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(35);
    for keys in [
        "kind = 'several'\nchoices = ['é', { code = 'b' }]\nanswer = [{ code = 'b' }]\nfeedback.b = 'c'",
        "answer = '1,5'\ntolerance = 1",
        "pairs = [['a', 'b'], ['c', 'é']]\nspare = ['d']",
        "items = ['a', { text = 'é' }]",
        "code = '___ é___'\ngaps = [['a'], { answer = '2', tolerance = 1 }]",
    ] {
        let good = format!("[[question]]\nprompt = 'Q'\n{keys}\n").repeat(2);
        let loaded = (0..rounds(200)).map(|_| check(&mutate(&mut rng, good.as_bytes())));
        assert!(loaded.sum::<usize>() > 0, "{keys}");
    }
}
