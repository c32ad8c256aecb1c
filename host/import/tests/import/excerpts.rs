//! A reading that the user is shown and corrects, and the statements that it comes to.

use crate::{asked, stated, zip};
use parlour_import::Cause;
use parlour_import::quiz::excerpt::{Doubt, Excerpt, Part};
use parlour_import::quiz::{self, Keys, Options, Pack, Separator};

fn excerpt(bytes: impl AsRef<[u8]>) -> Excerpt {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quiz.csv");
    std::fs::write(&path, bytes).unwrap();
    Excerpt::read(&path, None, "en").unwrap()
}

/// The whole file, as the excerpt's plans say.
fn confirmed(bytes: impl AsRef<[u8]>, excerpt: &Excerpt) -> Pack {
    let columns = excerpt.columns().unwrap();
    let options = Options {
        columns: Some(&columns),
        ..Options::default()
    };
    let read = quiz::parse_with(bytes.as_ref(), options);
    read.unwrap_or_else(|error| panic!("{error}\n{}", columns.to_file()))
}

/// Every sheet and tree of these tests passes through here.
pub fn check_confirming_changes_nothing(bytes: &[u8], pack: &Pack) {
    if !pack.has_columns || pack.questions.len() < pack.skipped.len().max(1) {
        return;
    }
    let excerpt = excerpt(bytes);
    if excerpt
        .tabs
        .iter()
        .all(|it| it.doubt.is_none() || !it.is_used)
    {
        let said = excerpt.columns().unwrap().to_file();
        assert_eq!(
            confirmed(bytes, &excerpt).questions,
            pack.questions,
            "{said}"
        );
    }
}

fn parts(excerpt: &Excerpt) -> Vec<Part> {
    let tab = &excerpt.tabs[0];
    tab.columns.iter().map(|&it| tab.plan.part(it)).collect()
}

/// Each sheet is its name, and rows with commas between their cells.
fn book(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |line: &str| {
        let cells: String = line.split(',').map(|it| cell(it.to_owned())).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let sheet = |(name, rows): &(&str, &str)| {
        let rows: String = rows.lines().map(row).collect();
        format!("<table:table table:name='{name}'>{rows}</table:table>")
    };
    let sheets: String = sheets.iter().map(sheet).collect();
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body></office:document-content>"
    );
    zip(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("content.xml", content.as_bytes()),
    ])
}

const UNPROVED: &str = "Stem,Alt A,Alt B,Alt C,Key\nWhich bird hoots?,hen,owl,tit,1\nWhich fish leaps?,eel,cod,salmon,2";

#[test]
fn an_ignored_column_plays_no_part_and_is_named_as_unused() {
    let csv =
        "Question,Option 1,Option 2,Option 3,Answer,Explanation\nSky?,blue,red,old,blue,Ask Ann\n";
    let pack = stated(csv, "ignore=D+Explanation").unwrap();
    assert_eq!(asked(&pack), ["Sky? [blue|red] blue"]);
    assert_eq!(pack.questions[0].question.explanation, None);
    assert_eq!(pack.reading.unused, ["“Option 3”", "“Explanation”"]);

    let json = r#"[{"question": "Sky?", "answer": "blue", "explanation": "Ask Ann"}]"#;
    let pack = stated(json, "ignore=explanation").unwrap();
    assert_eq!(pack.questions[0].question.explanation, None);
    for (reading, cause) in [
        ("ignore=Notes", Cause::NoColumn),
        ("answer=E,ignore=E", Cause::BadColumns),
        ("sheet=Two,first=0", Cause::NoSheet),
        ("separator=dot", Cause::BadColumns),
    ] {
        assert_eq!(stated(csv, reading).unwrap_err().cause, cause, "{reading}");
    }
}

#[test]
fn a_row_of_totals_is_known_by_a_word_in_an_ignored_column() {
    let csv = "No,Question,Answer\n1,What is 2 + 2?,4\n2,What is 3 + 3?,6\nTotal,2,10\n";
    assert_eq!(stated(csv, "ignore=A").unwrap().questions.len(), 2);
}

#[test]
fn an_unproved_base_is_guessed_and_can_be_changed() {
    let mut excerpt = excerpt(UNPROVED);
    assert_eq!(excerpt.tabs[0].doubt, Some(Doubt::Base));
    assert_eq!(
        asked(&confirmed(UNPROVED, &excerpt))[0],
        "Which bird hoots? [hen|owl|tit] hen"
    );
    excerpt.tabs[0].plan.keys = Some(Keys::Place { first: 0 });
    assert_eq!(
        asked(&confirmed(UNPROVED, &excerpt))[0],
        "Which bird hoots? [hen|owl|tit] owl"
    );
}

#[test]
fn with_no_header_the_first_choice_is_guessed_to_be_right_and_changes_places_with_another() {
    use Part::{Answer, Question, Wrong};
    let csv = "Which bird hoots?;hen;owl;tit\nWhich fish leaps?;eel;salmon;cod\nWhich tree has acorns?;ash;oak;elm\n";
    let mut excerpt = excerpt(csv);
    assert_eq!(excerpt.separator, Some(Separator::Semicolon));
    assert_eq!(parts(&excerpt), [Question, Answer, Wrong, Wrong]);
    excerpt.tabs[0].plan.set(2, Answer);
    assert_eq!(parts(&excerpt), [Question, Wrong, Answer, Wrong]);
    assert_eq!(
        asked(&confirmed(csv, &excerpt))[2],
        "Which tree has acorns? [oak|ash|elm] oak"
    );
}

#[test]
fn no_key_is_guessed_among_options_or_beside_an_empty_one() {
    for key in ["", ",Correct answer"] {
        let csv = format!(
            "Question,Option 1,Option 2,Option 3{key}\nSky?,red,blue,green\nGrass?,green,red,pink\n"
        );
        let tab = &excerpt(csv).tabs[0];
        assert_eq!(tab.doubt, Some(Doubt::NoKey));
        assert_eq!(tab.plan.part(1), Part::Choice);
        assert!(tab.read(None).unwrap_or_default().questions.is_empty());
    }
}

#[test]
fn what_proves_the_base_may_lie_below_the_rows_that_are_kept() {
    let mut csv = String::from("Question,Option 1,Option 2,Option 3,Answer\n");
    for number in 0..5000 {
        let key = if number < 4900 { 1 } else { 0 };
        csv += &format!("What is word {number}?,a{number},b{number},c{number},{key}\n");
    }
    let excerpt = excerpt(&csv);
    let tab = &excerpt.tabs[0];
    assert!(tab.lines().len() < 300 && tab.total == 5001 && !excerpt.is_whole());
    assert_eq!(
        asked(&tab.read(None).unwrap())[0],
        "What is word 0? [a0|b0|c0] b0"
    );
}

#[test]
fn each_sheet_has_a_reading_of_its_own_and_one_that_is_no_quiz_is_left_out() {
    let other = "Which tree has acorns?,oak,ash,elm\nWhich tree has cones?,fir,lime,yew\nWhich tree weeps?,willow,box,bay";
    let book = book(&[
        ("Read me", "Ask Ann"),
        ("Birds, fish", UNPROVED),
        ("Trees", other),
    ]);
    let mut excerpt = excerpt(&book);
    let used: Vec<bool> = excerpt.tabs.iter().map(|it| it.is_used).collect();
    assert_eq!(used, [false, true, true]);
    excerpt.tabs[1].plan.keys = Some(Keys::Place { first: 0 });
    let pack = confirmed(&book, &excerpt);
    assert_eq!(
        asked(&pack)[1..3],
        [
            "Which fish leaps? [eel|cod|salmon] salmon",
            "Which tree has acorns? [oak|ash|elm] oak"
        ]
    );
    assert_eq!(
        (pack.reading.unused, pack.warnings),
        (vec!["“Read me”".into()], vec![])
    );
}

#[test]
fn chapters_share_what_their_keys_prove() {
    let proved = "Stem,Alt A,Alt B,Alt C,Key\nWhich tree has acorns?,oak,ash,elm,0\nWhich tree weeps?,box,willow,bay,1";
    let book = book(&[("One", UNPROVED), ("Two", proved)]);
    let excerpt = excerpt(&book);
    assert_eq!(excerpt.alike(0), [1]);
    assert_eq!(
        asked(&confirmed(&book, &excerpt))[0],
        "Which bird hoots? [hen|owl|tit] owl"
    );
}

#[test]
fn a_sheet_of_answers_is_shown_beside_its_questions() {
    let questions = "Id,Question,Option 1,Option 2\nq1,Sky?,red,blue\nq2,Grass?,green,pink";
    let book = book(&[("Test", questions), ("Key", "Id,Answer\nq2,A\nq1,B")]);
    let excerpt = excerpt(&book);
    assert_eq!((excerpt.tabs.len(), &*excerpt.tabs[0].text(1, 4)), (1, "B"));
    assert_eq!(
        asked(&confirmed(&book, &excerpt)),
        ["Sky? [red|blue] blue", "Grass? [green|pink] green"]
    );
}

#[test]
fn a_field_whose_name_cannot_be_said_goes_by_its_number() {
    let json = r#"[{"a, b": "Sky?", "x:y": "blue", "1+1": "old"}, {"a, b": "Grass?", "x:y": "green", "1+1": "new"}]"#;
    let mut excerpt = excerpt(json);
    for (column, part) in [Part::Question, Part::Answer, Part::Ignore]
        .into_iter()
        .enumerate()
    {
        excerpt.tabs[0].plan.set(column, part);
    }
    assert_eq!(
        asked(&confirmed(json, &excerpt)),
        ["Sky? [] blue", "Grass? [] green"]
    );
}

#[test]
fn stated_columns_may_lie_beyond_a_short_header_or_under_names_of_one_family() {
    let rows = "Sky?,red,blue,B,Light scatters\nGrass?,green,pink,A,Chlorophyll\n";
    for header in ["Question,Choices", "Col 1,Col 2,Col 3,Col 4,Col 5"] {
        let reading = "prompt=A,choices=B:C,answer=D,explanation=E,header=1,separator=comma";
        let pack = stated(&format!("{header}\n{rows}"), reading).unwrap();
        assert_eq!(asked(&pack)[0], "Sky? [red|blue] blue");
        assert_eq!(
            pack.questions[1].question.explanation.as_deref(),
            Some("Chlorophyll")
        );
    }
}

#[test]
fn a_stated_answer_column_is_not_filled_from_a_short_rows_choices_unless_that_is_said_too() {
    let csv = "2+2?,3,4,5,2\n3+3?,5,6,1,\n1+1?,2,7,9,1\n";
    let reading = "prompt=A,choices=B:D,answer=E,first=1";
    let pack = stated(csv, reading).unwrap();
    assert_eq!(asked(&pack), ["2+2? [3|4|5] 4", "1+1? [2|7|9] 2"]);
    assert_eq!(crate::skipped(&pack), [(2, Cause::NoKey)]);
    let pack = stated(csv, &format!("{reading},short=keyed")).unwrap();
    assert_eq!(asked(&pack)[1], "3+3? [5|6] 5");
}

#[test]
fn keys_found_straight_after_fewer_choices_are_confirmed_as_that() {
    let csv = "Sky?,red,blue,tan,B\nGrass?,green,pink,A\nSnow?,red,tan,white,C\n";
    let pack = confirmed(csv, &excerpt(csv));
    assert_eq!(asked(&pack)[1], "Grass? [green|pink] green");
}

#[test]
fn a_guessed_base_is_a_doubt_of_its_own_beside_two_readings() {
    let doubts = |keys: [&str; 2]| {
        let row = |n: usize| {
            let key = keys[n % 2];
            format!(
                r#"{{"question": "Which {n}?", "options": ["a{n}", "b{n}", "c{n}"], "possible_answers": ["x{n}", "y{n}", "z{n}"], "correct": "{key}"}}"#
            )
        };
        let rows: Vec<String> = (0..4).map(row).collect();
        let tab = &excerpt(format!("[{}]", rows.join(","))).tabs[0];
        (tab.doubt, tab.has_base_doubt)
    };
    assert_eq!(doubts(["0", "1"]), (Some(Doubt::TwoReadings), false));
    let row = |n: usize| match n {
        0..4 => format!(
            "What is left {n}?,{n} red,{n} blue,{n} grey,{},What is right {n}?,pink {n}\n",
            1 + n % 2
        ),
        _ => format!(",,,,,What is right {n}?,pink {n}\n"),
    };
    let tab = &excerpt((0..7).map(row).collect::<String>()).tabs[0];
    assert_eq!(tab.plan.keys, Some(Keys::Place { first: 1 }));
    assert_eq!(
        (tab.doubt, tab.has_base_doubt),
        (Some(Doubt::TwoReadings), true)
    );
    assert!(!excerpt(UNPROVED).tabs[0].has_base_doubt);
}

#[test]
fn a_kept_reading_outlives_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quiz");
    let read = |bytes: &[u8], reading: &str| {
        std::fs::write(&path, bytes).unwrap();
        let kept = format!("columns = '{reading}'");
        std::fs::write(quiz::Columns::file_beside(&path), kept).unwrap();
        quiz::read(&path).map(|pack| asked(&pack).remove(0))
    };
    let json = br#"[{"question": "Sky?", "answer": "blue"}]"#;
    assert_eq!(read(json, "ignore=notes").unwrap(), "Sky? [] blue");
    assert_eq!(
        read(json, "answer=gone").unwrap_err().cause,
        Cause::NoColumn
    );
    let book = book(&[("One", UNPROVED)]);
    assert_eq!(
        read(&book, "skip=Notes,sheet=One,first=0,ignore=Marks").unwrap(),
        "Which bird hoots? [hen|owl|tit] owl"
    );
    assert_eq!(
        read(&book, "sheet=Two,first=0").unwrap_err().cause,
        Cause::NoSheet
    );
}

#[test]
fn an_anki_export_that_is_read_like_a_sheet_offers_no_reading_to_change() {
    let text = "#separator:tab\n#html:false\nSky?\tred\tblue\ttan\tB\nGrass?\tgreen\tpink\tred\tA\nSnow?\tred\ttan\twhite\tC\n";
    let pack = quiz::parse(text.as_bytes(), None).unwrap();
    assert_eq!(asked(&pack)[0], "Sky? [red|blue|tan] blue");
    assert!(!pack.has_columns);
}
