//! H5P packages.

use crate::fuzz::{check, mutate, rounds};
use crate::{asked, pictures, skipped, zip};
use parlour_import::Cause;
use parlour_import::quiz::{self, Format, Illustration, Pack};
use parlour_protocol::quiz::Task;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde_json::{Value, json};

fn package(library: &str, content: &[u8], files: &[(&str, &[u8])]) -> Vec<u8> {
    let manifest = json!({"title": "Ponds &amp; rivers", "mainLibrary": format!("H5P.{library}")});
    let manifest = manifest.to_string();
    let own = [
        ("h5p.json", manifest.as_bytes()),
        ("content/content.json", content),
    ];
    zip(&[&own, files].concat())
}

fn read(library: &str, params: Value) -> Pack {
    quiz::parse(&package(library, params.to_string().as_bytes(), &[]), None).unwrap()
}

fn nested(library: &str, params: Value) -> Value {
    json!({"library": format!("H5P.{library}"), "params": params})
}

fn multiple_choice(rights: [bool; 3], behaviour: Value) -> Value {
    let answers = ["newt", "frog", "pike"].into_iter().zip(rights).map(|(name, correct)| {
        let tips = json!({"chosenFeedback": format!("<div>A {name}!</div>")});
        json!({"text": format!("<div>{name}</div>\n"), "correct": correct, "tipsAndFeedback": tips})
    });
    let answers: Vec<Value> = answers.collect();
    let params = json!({"question": "<p>Legs?</p>", "answers": answers, "behaviour": behaviour});
    nested("MultiChoice 1.16", params)
}

fn question_set() -> Value {
    let statement =
        |correct, words| json!({"question": "Carp fly.", "correct": correct, "l10n": words});
    json!({"questions": [
        multiple_choice([false, true, false], json!({"type": "auto", "randomAnswers": false})),
        multiple_choice([true, true, false], json!({"type": "auto"})),
        multiple_choice([true, true, false], json!({"type": "single"})),
        nested("TrueFalse 1.8", statement("false", json!({"trueText": "Wahr", "falseText": "Falsch"}))),
        nested("TrueFalse 1.8", statement("false", json!({"trueText": "Fact", "falseText": "Myth"}))),
        nested("DragQuestion 1.14", json!({})),
        nested("Essay 1.5", json!({})),
        multiple_choice([false; 3], json!({})),
        nested("Blanks 1.14", json!({"text": "Fill in.", "questions": ["<p>A *tadpole/larva:young* swims.</p>"]})),
    ]})
}

#[test]
fn a_question_set_gives_each_question_or_says_why_not() {
    let pack = read("QuestionSet", question_set());
    assert_eq!(
        asked(&pack),
        [
            "Legs? [newt|frog|pike] frog",
            "Legs? [newt|frog|pike] newt&frog",
            "Legs? [newt|frog|pike] newt|frog",
            "Carp fly. [True|False] False",
            "Carp fly. [Fact|Myth] Myth",
            "Fill in.\nA ___ (young) swims. [] {tadpole|larva}",
        ]
    );
    assert_eq!(
        skipped(&pack),
        [(6, Cause::Kind), (7, Cause::Essay), (8, Cause::NoKey)]
    );
    assert_eq!(pack.skipped[0].detail, "DragQuestion");
    assert_eq!(pack.title.unwrap().get("en"), "Ponds & rivers");
    let first = &pack.questions[0].question;
    assert!(first.keep_order && !pack.questions[1].question.keep_order);
    let remark = &first.feedback[2];
    assert_eq!((&*remark.answer, &*remark.text), ("pike", "A pike!"));
}

#[test]
fn questions_are_found_at_any_depth_of_other_content() {
    let set =
        json!({"choices": [{"question": "Fish?", "answers": ["<p>eel</p>", "<p>otter</p>"]}]});
    let slide = json!({"elements": [{"action": nested("SingleChoiceSet 1.11", set)}]});
    let summary = json!({"intro": "Which holds?", "summaries": [
        {"summary": ["Ice floats.", "Ice sinks."], "tip": {"tip": "Think of a pond."}},
        {"tip": ""},
    ]});
    let video = json!({"interactiveVideo": {"summary": {"task": nested("Summary 1.10", summary)}}});
    let order = json!({"taskDescription": "Sort.", "paragraphs": ["egg", "tadpole", "frog"]});
    let column = json!({"content": [
        {"content": nested("AdvancedText 1.1", json!({"text": "Read on."}))},
        {"content": nested("CoursePresentation 1.25", json!({"presentation": {"slides": [slide]}}))},
        {"content": nested("InteractiveVideo 1.26", video)},
        {"content": nested("SortParagraphs 0.11", order)},
    ]});
    let pack = read(
        "InteractiveBook",
        json!({"chapters": [nested("Column 1.16", column)]}),
    );
    assert_eq!(
        asked(&pack),
        [
            "Fish? [eel|otter] eel",
            "Which holds? [Ice floats.|Ice sinks.] Ice floats.",
            "Sort. [] egg<tadpole<frog",
        ]
    );
    assert_eq!(skipped(&pack), []);
    assert_eq!(pack.reading.unused, ["“tip”"]);
}

#[test]
fn dragged_words_are_offered_in_every_gap_with_the_distractors() {
    let text = "Ducks *quack\\+Yes\\-No*.\nGeese *honk* at 1/2 past.";
    let params = json!({"taskDescription": "Drag.", "textField": text, "distractors": "*moo*"});
    let pack = read("DragText", params);
    assert_eq!(
        asked(&pack),
        ["Drag.\nDucks ___.\nGeese ___ at 1/2 past. [] {quack}{honk}"]
    );
    let Task::Gaps { gaps } = &pack.questions[0].question.task else {
        panic!("no gaps");
    };
    assert_eq!(gaps[0].choices, ["honk", "moo", "quack"]);
}

#[test]
fn blanks_too_many_for_one_question_become_several() {
    let blocks = vec!["<p>*a* and *b*</p>"; 11];
    let pack = read("Blanks", json!({"questions": blocks}));
    let gaps = pack
        .questions
        .iter()
        .map(|it| it.question.prompt.matches("___").count());
    assert_eq!(gaps.collect::<Vec<_>>(), [20, 2]);
}

#[test]
fn a_flashcards_alternatives_are_parted_as_its_version_parts_them() {
    let with = |version: &str, answer: &str| {
        let cards = json!({"cards": [{"text": "Half?", "answer": answer}]});
        let content = nested(&format!("Flashcards {version}"), cards);
        let pack = read("Column", json!({"content": [{"content": content}]}));
        pack.questions[0].question.correct.clone()
    };
    assert_eq!(with("1.5", "1/2"), ["1/2"]);
    assert_eq!(with("1.6", "1/2|half"), ["1/2", "half"]);
    assert_eq!(with("1.7", "1\\/2/half"), ["1/2", "half"]);
}

#[test]
fn only_the_contents_own_files_are_pictures() {
    let png = pictures::flag(image::ImageFormat::Png);
    let content = json!({"dialogs": [
        {"text": "Whose?", "answer": "Chad", "image": {"path": "images/a.png"}, "imageAltText": "A flag"},
        {"text": "Why red?", "answer": "It stands for those who fell."},
    ]});
    let files: [(&str, &[u8]); 2] = [
        ("content/images/a.png", &png),
        ("H5P.Dialogcards-1.9/icon.svg", pictures::SVG.as_bytes()),
    ];
    let bytes = package("Dialogcards", content.to_string().as_bytes(), &files);
    let pack = quiz::parse(&bytes, None).unwrap();
    assert_eq!(
        asked(&pack),
        [
            "Whose? [] Chad",
            "Why red? [] card:It stands for those who fell."
        ]
    );
    let found: Vec<_> = pack.questions.iter().map(|it| it.picture.clone()).collect();
    assert_eq!(found, [Some(Illustration::Bytes(png.into())), None]);
    assert_eq!(pack.questions[0].question.picture_description, "A flag");
    // The library keeps such a zip whole, and so never sees the icon.
    let archive = parlour_import::archive::Archive::open(std::io::Cursor::new(bytes), 1 << 20);
    assert!(quiz::is_package(&archive.unwrap()));
}

#[test]
fn content_outside_its_package_is_known_by_its_fields() {
    let choice = multiple_choice([false, true, false], json!({}))["params"].clone();
    let cards = json!([{"text": "Half?", "answer": "1/2"}]);
    let set = json!([{"question": "Fish?", "answers": ["eel", "otter"]}]);
    let behaviour = json!({"enableRetry": true});
    for (content, expected) in [
        (choice, "Legs? [newt|frog|pike] frog"),
        (
            json!({"question": "Carp fly.", "correct": "false", "behaviour": behaviour}),
            "Carp fly. [True|False] False",
        ),
        (
            json!({"choices": set, "behaviour": behaviour}),
            "Fish? [eel|otter] eel",
        ),
        (
            json!({"questions": ["Ducks *quack*."], "behaviour": behaviour}),
            "Ducks ___. [] {quack}",
        ),
        (
            json!({"textField": "Geese *honk*."}),
            "Geese ___. [] {honk}",
        ),
        (
            json!({"dialogs": cards, "behaviour": behaviour}),
            "Half? [] 1/2",
        ),
        (
            json!({"cards": cards, "progressText": "@card of @total"}),
            "Half? [] 1/2",
        ),
    ] {
        let pack = crate::pack(&content.to_string());
        assert_eq!(
            (pack.format, asked(&pack)),
            (Format::H5p, vec![expected.into()])
        );
    }
    let loose = crate::pack(&question_set().to_string());
    let packed = read("QuestionSet", question_set());
    assert_eq!(
        (loose.questions, loose.skipped),
        (packed.questions, packed.skipped)
    );
}

#[test]
fn json_with_a_key_of_its_own_is_no_single_choice_set() {
    let question =
        |prompt, right| json!({"question": prompt, "answers": ["eel", "otter"], "correct": right});
    let set = [question("Mammal?", "otter"), question("Fish?", "eel")];
    let text = json!({"choices": set, "enableRetry": true}).to_string();
    let format = quiz::parse(text.as_bytes(), None).map(|pack| pack.format);
    assert_ne!(format, Ok(Format::H5p));
}

#[test]
fn loose_content_finds_its_pictures_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.svg"), pictures::SVG).unwrap();
    let card = json!({"text": "Whose?", "answer": "Chad", "image": {"path": "a.svg#tmp"}});
    let content = json!({"dialogs": [card], "progressText": ""}).to_string();
    let pack = quiz::parse(content.as_bytes(), Some(folder.path())).unwrap();
    assert!(
        matches!(&pack.questions[0].picture, Some(Illustration::File(path)) if path.ends_with("a.svg"))
    );
}

#[test]
fn content_past_the_limits_is_refused() {
    let refusal = |content: String| {
        let bytes = package("Column", content.as_bytes(), &[]);
        quiz::parse(&bytes, None).unwrap_err().cause
    };
    assert_eq!(refusal("[".repeat(200) + &"]".repeat(200)), Cause::Damaged);
    assert_eq!(refusal(",".repeat(4_000_001)), Cause::TooMany);
}

#[test]
fn no_content_makes_the_importer_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(33);
    let good = question_set().to_string();
    let mut loaded = 0;
    for _ in 0..rounds(200) {
        loaded += check(&package(
            "QuestionSet",
            &mutate(&mut rng, good.as_bytes()),
            &[],
        ));
        check(&mutate(&mut rng, good.as_bytes()));
        let text = mutate(&mut rng, "<p>*a/b:c* é *d\\+e* **</p>\n*ж*".as_bytes());
        let text = String::from_utf8_lossy(&text);
        let params = json!({"questions": [text], "textField": text}).to_string();
        for library in ["Blanks", "DragText"] {
            check(&package(library, params.as_bytes(), &[]));
        }
    }
    assert!(loaded > 0);
}

#[test]
fn a_question_with_no_answers_is_reported_and_an_empty_entry_is_not() {
    let choices = json!([{"question": "Fish?", "answers": ["", ""]}, {"answers": ["", ""]}]);
    let pack = read("SingleChoiceSet", json!({"choices": choices}));
    assert_eq!(skipped(&pack), [(1, Cause::ChoiceCount)]);
}

#[test]
fn choices_are_neither_made_alike_nor_parted_from_their_letters() {
    let choices = json!([
        {"question": "Which is right?", "answers": ["<b>ot</b>ter", "ot<b>ter</b>"]},
        {"question": "Fish?", "answers": ["A. eel", "B. otter"]},
        {"question": "Which is stressed?", "answers": ["<b>ot</b>ter", "ot<b>ter</b>"]},
    ]);
    let pack = read("SingleChoiceSet", json!({"choices": choices}));
    assert_eq!(skipped(&pack), [(1, Cause::Repeated)]);
    assert!(pack.questions[0].question.keep_order);
    assert_eq!(pack.questions[1].question.choices, ["*ot*ter", "ot*ter*"]);
}

#[test]
fn remarks_on_the_whole_score_are_named_as_unused() {
    let unused = |remark: &str| {
        let mut set = json!({"questions": [multiple_choice([true, false, false], json!({}))]});
        set["endGame"] = json!({"overallFeedback": [{"from": 0, "to": 100, "feedback": remark}]});
        read("QuestionSet", set).reading.unused
    };
    assert_eq!(unused("Well swum."), ["“overallFeedback”"]);
    assert!(unused("").is_empty());
}

#[test]
fn a_mistyped_inner_file_is_named_with_its_line() {
    let error = quiz::parse(&package("Column", b"{\n\"a\" 1}", &[]), None).unwrap_err();
    assert!(error.reason().contains("content.json, line 2: "), "{error}");
}
