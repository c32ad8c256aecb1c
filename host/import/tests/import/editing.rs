//! A pack's TOML under the editor's hands, and exports read back.

use crate::{asked, pack};
use parlour_import::Cause;
use parlour_import::quiz::editing::{self, Block, Form, Heading, Row};
use parlour_import::quiz::export::{Target, export};
use parlour_import::quiz::{self, Options, Pack};
use parlour_protocol::quiz::{Kind, Question};
use parlour_skips::reference;
use std::fs;
use std::path::{Path, PathBuf};

const EVERY_KIND: &str = r#"# For class 4b.
title = { en = "Rivers", pl = "Rzeki" }

# Ask this one first.
[[question]]
difficulty = "easy"
prompt = 'Is $\frac{1}{2} < 1$ & true?' # A trap.
choices = [
    "Yes",  # Obviously.
    "No",
]
answer = "Yes"
feedback = { No = "Half is less." }
tags = ["kept"]

[[question]]
prompt = """
What does this print?
[[question]]"""
code = "print(2 * 3)"
answer = ["6", "six"]

[[question]]
kind = "several"
prompt = "Which are rivers?"
choices = ["Nile", "Alps", "Po", "Ebro"]
answer = ["Nile", "Po", "Ebro"]

[[question]]
prompt = "The Po is in Spain."
answer = false
explanation = "It is in Italy."

[[question]]
prompt = "How long is the Vistula?"
answer = 1047.5
tolerance = 50

[[question]]
prompt = "Match them."
pairs = [["Danube", "Black Sea"], ["Vardar", "Aegean <Sea>"]]
spare = ["North Sea"]

[[question]]
prompt = "From short to long."
items = ["Po", "Rhine", "Nile"]

[[question]]
prompt = "From ___ to ___ in ___ days."
gaps = [["source", "&&", 'a\', "a}b#c~d"], { answer = "mouth", choices = ["=bank", "mouth"] }, { answer = 9, tolerance = 1 }]
"#;

fn block(text: &str, form: Option<&Form>) -> Block {
    Block::new(text, form, Path::new("no folder")).0
}

fn edited(text: &str, change: impl FnOnce(&mut Form)) -> String {
    let mut form = block(text, None).form.unwrap();
    change(&mut form);
    block(text, Some(&form)).text
}

#[test]
fn a_pack_is_cut_at_its_headers_and_joins_to_the_same_bytes() {
    let (heading, blocks) = editing::split(EVERY_KIND);
    assert_eq!(blocks.len(), 8);
    assert!(blocks[0].starts_with("\n# Ask this one first.\n[[question]]"));
    let blocks: Vec<_> = blocks.iter().map(|it| edited(it, |_| {})).collect();
    let blocks = blocks.iter().map(String::as_str);
    assert_eq!(editing::join(&heading, blocks), EVERY_KIND);
}

#[test]
fn an_edit_keeps_comments_order_and_unknown_keys() {
    let first = &editing::split(EVERY_KIND).1[0];
    let mended = edited(first, |form| {
        form.prompt.text = "Is it?".into();
        form.rows[0].item.text = "Yes!".into();
    });
    let expected = first.replace(r"'Is $\frac{1}{2} < 1$ & true?'", "\"Is it?\"");
    assert_eq!(mended, expected.replace("\"Yes\"", "\"Yes!\""));
}

#[test]
fn comments_outlast_added_choices_removed_ones_and_cleared_keys() {
    let first = &editing::split(EVERY_KIND).1[0];
    let longer = edited(first, |form| form.rows.push(Row::saying("Maybe")));
    assert!(
        longer.contains("# Obviously.\n    \"No\",\n    \"Maybe\",\n]"),
        "{longer}"
    );
    let bare = edited(first, |form| {
        form.rows.truncate(1);
        form.prompt.text.clear();
    });
    assert!(
        bare.contains("# Obviously.") && bare.contains("# A trap."),
        "{bare}"
    );
    assert_eq!(block(&bare, None).form.unwrap().rows[0].item.text, "Yes");
}

#[test]
fn a_number_that_is_none_is_a_fault_and_an_empty_choice_can_be_taken_out() {
    let number = &editing::split(EVERY_KIND).1[4];
    let with_unit = edited(number, |form| form.rows[0].item.text = "9.8 m/s".into());
    assert_eq!(
        block(&with_unit, None).fault.unwrap().cause,
        Cause::NotANumber
    );
    let gappy = "[[question]]\nprompt = 'A?'\nchoices = ['a', '', 'b']\nanswer = 'a'\n";
    let mended = edited(gappy, |form| drop(form.rows.remove(1)));
    assert_eq!(asked(&pack(&mended)), ["A? [a|b] a"]);
}

#[test]
fn every_kinds_form_written_afresh_asks_the_same() {
    for source in editing::split(EVERY_KIND).1 {
        let form = block(&source, None).form.unwrap();
        let afresh = block("", Some(&form));
        assert_eq!(afresh.form, Some(form));
        assert_eq!(questions(&pack(&afresh.text)), questions(&pack(&source)));
    }
}

#[test]
fn any_kind_can_become_any_other_and_an_unfinished_one_reopens_as_that_kind() {
    for source in editing::split(EVERY_KIND).1 {
        for kind in Form::KINDS {
            let changed = block(&edited(&source, |form| form.set_kind(kind)), None);
            assert_eq!(
                changed.form.map(|it| it.kind),
                Some(kind),
                "{}",
                changed.text
            );
        }
    }
    for kind in Form::KINDS {
        let mut form = Form::new(kind);
        form.prompt.text = "Begun".into();
        assert_eq!(block("", Some(&form)).form.unwrap().kind, kind);
    }
}

#[test]
fn a_wrong_choice_never_becomes_an_accepted_answer() {
    let several = &editing::split(EVERY_KIND).1[2];
    let typed = edited(several, |form| form.set_kind(Kind::Typed));
    assert_eq!(asked(&pack(&typed)), ["Which are rivers? [] Nile|Po|Ebro"]);
    let back = edited(several, |form| {
        [Kind::Typed, Kind::Several]
            .into_iter()
            .for_each(|it| form.set_kind(it))
    });
    assert_eq!(
        asked(&pack(&back)),
        ["Which are rivers? [Nile|Po|Ebro|Alps] Nile&Po&Ebro"]
    );
}

#[test]
fn a_gaps_rows_follow_its_text() {
    let mut form = Form::new(Kind::Gaps);
    form.prompt.text = "___ and _____, not __".into();
    form.follow_gaps();
    assert_eq!(form.rows.len(), 2);
    form.rows[1] = Row::saying("kept");
    form.set_kind(Kind::Gaps);
    assert_eq!(form.rows[1].item.text, "kept");
    form.prompt.text = "___".into();
    form.follow_gaps();
    assert_eq!(form.rows.len(), 2);
}

#[test]
fn questions_in_a_list_and_a_title_below_them_can_be_edited() {
    for text in [
        "question = [{ prompt = 'A?', answer = 'a' }, { prompt = 'B?', answer = 'b' }]\ntitle = 'T'\n",
        "[[question]]\nprompt = 'A?'\nanswer = 'a'\n[title]\nen = 'T'\n[[question]]\nprompt = 'B?'\nanswer = 'b'\n",
    ] {
        let (heading, blocks) = editing::split(text);
        assert_eq!(Heading::read(&heading, "en").unwrap().title, "T");
        let rest = editing::join(&heading, [blocks[1].as_str()]);
        assert_eq!(asked(&pack(&rest)), ["B? [] b"]);
    }
}

#[test]
fn a_title_changes_in_one_language_only() {
    let mut heading = Heading::read(&editing::split(EVERY_KIND).0, "pl").unwrap();
    heading.title = "Strumienie".into();
    let text = heading.revised().unwrap();
    assert!(text.starts_with("# For class 4b.\n"));
    let titles = ["en", "pl"].map(|it| Heading::read(&text, it).unwrap().title);
    assert_eq!(titles, ["Rivers", "Strumienie"]);
}

#[test]
fn a_skipped_question_keeps_its_source_and_its_place_until_it_is_mended() {
    let gift = "One? {=a ~b}\n\nTwo?\n{~c ~d}\n\nThree? {T}\n";
    let converted = editing::convert_text(gift, Options::default()).unwrap();
    let source = &editing::split(&converted.text).1[1];
    let left_out = block(source, None).form.unwrap().left_out.unwrap();
    assert_eq!(left_out.text, "Two?\n{~c ~d}");
    assert_eq!(left_out.fault, pack(gift).skipped[0]);

    let begun = edited(source, |form| form.prompt.text = "Two?".into());
    assert_eq!(block(&begun, None).form.unwrap().left_out, Some(left_out));
    let mended = edited(&begun, |form| form.set_kind(Kind::TrueFalse));
    assert_eq!(asked(&pack(&mended)), ["Two? [True|False] True"]);
    assert!(!mended.contains('#'));
}

#[test]
fn moodle_xml_reads_back_as_the_same_questions() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rivers.toml");
    fs::write(&file, EVERY_KIND).unwrap();
    let exported = export(&file, Options::default(), Target::Moodle, "rivers").unwrap();
    let back = quiz::parse(&exported.bytes, None).unwrap();
    let original = pack(EVERY_KIND);
    assert_eq!(back.skipped, []);
    assert_eq!(asked(&back), asked(&original));
    for (back, original) in questions(&back).iter().zip(questions(&original)) {
        assert_eq!(back.task, original.task);
        assert_eq!(back.formulas, original.formulas);
        assert_eq!(back.feedback, original.feedback);
        assert_eq!(back.explanation, original.explanation);
    }
}

fn questions(pack: &Pack) -> Vec<Question> {
    pack.questions
        .iter()
        .map(|it| it.question.clone())
        .collect()
}

fn files_under(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        match path.is_dir() {
            true => files_under(&path, found),
            false => found.push(path),
        }
    }
}

/// What a player sees of a question, and how it is marked.
fn as_played(mut question: Question) -> Question {
    question.lacks_picture = false;
    question.keep_order = question.keeps_order();
    let mut seen = Vec::new();
    question.choices.retain(|it| {
        !seen.contains(it) && {
            seen.push(it.clone());
            true
        }
    });
    let choices = question.choices.clone();
    question
        .correct
        .sort_by_key(|it| choices.iter().position(|choice| choice == it));
    question.correct.dedup();
    question.feedback.sort_by(|a, b| a.answer.cmp(&b.answer));
    question.feedback.dedup_by(|a, b| a.answer == b.answer);
    question.formulas.sort();
    question
        .code_blocks
        .iter_mut()
        .for_each(|it| *it = it.trim().into());
    question.code_blocks.sort();
    question.code_blocks.dedup();
    question
}

#[test]
fn every_pack_of_the_corpus_asks_the_same_as_toml() {
    let Some(root) = reference("corpus") else {
        return;
    };
    let mut files = Vec::new();
    files_under(&root, &mut files);
    files.retain(|it| !it.to_string_lossy().contains(".expected."));
    let mut compared = 0;
    let mut differences = Vec::new();
    for file in files {
        let Some(original) = quiz::read(&file).ok().filter(|it| !it.questions.is_empty()) else {
            continue;
        };
        let folder = tempfile::tempdir().unwrap();
        let exported = export(&file, Options::default(), Target::Toml, "pack").unwrap();
        fs::create_dir(folder.path().join(editing::PICTURES)).unwrap();
        for picture in exported.pictures {
            fs::write(folder.path().join(picture.name), picture.bytes).unwrap();
        }
        let back = quiz::parse(&exported.bytes, Some(folder.path())).unwrap();
        let shape = |pack: &Pack| (pack.questions.len(), pack.skipped.len());
        if shape(&back) != shape(&original) {
            differences.push(format!(
                "{}: {:?}",
                file.display(),
                (shape(&original), shape(&back))
            ));
            continue;
        }
        for (was, now) in original.questions.into_iter().zip(back.questions) {
            compared += 1;
            let [was, now] = [was, now].map(|it| (it.picture.is_some(), as_played(it.question)));
            if was != now {
                differences.push(format!("{}:\n{was:?}\n{now:?}", file.display()));
            }
        }
    }
    assert!(compared > 400, "{compared}");
    assert!(
        differences.is_empty(),
        "{} of {compared}\n{}",
        differences.len(),
        differences.join("\n")
    );
}
