//! CSV and XLSX under the headers of the common templates.

use crate::{asked, pack, row, skipped, workbook};
use parlour_import::{Cause, quiz};

#[test]
fn a_header_is_found_under_a_title_with_any_separator() {
    for separator in [",", ";", "\t"] {
        let csv = "Class 4b^^^^\n\n^Question - max 95 characters^Answer 1^\"Answer 2\n(optional)\"^Answer 3^\
                   Time limit (sec)^Correct answer(s)\n1^\"Even, or odd; 4?\"^even^^odd^20^1\n2^Prime?^2^4^3^20^\"1,3\"\n3^^^^^^\n";
        let pack = pack(&csv.replace('^', separator));
        assert_eq!(
            asked(&pack),
            ["Even, or odd; 4? [even|odd] even", "Prime? [2|4|3] 2|3"]
        );
        assert_eq!(skipped(&pack), []);
    }
}

#[test]
fn quizizz_kinds_are_told_apart_and_its_instructions_ignored() {
    let csv = "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\n\
               \"Text of the question\n(required)\",Type,one,two,The key,Time\n\
               A?,Multiple Choice,x,y,2,30\nB?,Fill-in-the-Blank,x,y,,30\n\nC?,Checkbox,x,y,\"1,2\",30\nD?,Poll,x,y,,30\nE?,,x,y,5,30\n";
    let pack = pack(csv);
    assert_eq!(asked(&pack), ["A? [x|y] y", "B? [] x|y", "C? [x|y] x&y"]);
    assert_eq!(skipped(&pack), [(8, Cause::Kind), (9, Cause::BadKey)]);
}

#[test]
fn a_blooket_row_marked_typing_is_typed() {
    let csv = "\"Blooket\nImport Template\"\nQuestion #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n\
               1,A?,x,y,20,2\n2,B?,x,,20,1,,typing\n";
    assert_eq!(asked(&pack(csv)), ["A? [x|y] y", "B? [] x"]);
}

#[test]
fn the_plain_layout_comes_in_several_shapes() {
    for csv in [
        "question,choices,answer\nSky?,blue|red,blue",
        "Question,A,B,Answer\nSky?,blue,red,A",
        "question,option_a,option_b,correct_answer\nSky?,blue,red,Blue",
        "Answer,Question,Choice2,Choice1\n1,Sky?,red,blue",
        "Question,Choices,,Answer\nSky?,blue,red,blue",
        "Question,Correct answer,Wrong answer 1\nSky?,blue,red",
        "Pytanie;Odpowiedź A;Odpowiedź B;Poprawna odpowiedź\nSky?;blue;red;a",
        "Sky?,blue,red,blue",
    ] {
        assert_eq!(asked(&pack(csv)), ["Sky? [blue|red] blue"], "{csv}");
    }
    let typed = pack("Question,Answer\nSky?,blue|azure\nIce floats.,TRUE");
    assert_eq!(
        asked(&typed),
        ["Sky? [] blue|azure", "Ice floats. [True|False] True"]
    );
}

#[test]
fn a_key_that_is_both_a_choice_and_a_position_follows_the_other_rows() {
    let header = "Question,Choice 1,Choice 2,Answer\n1+1?,2,1,2\n";
    assert_eq!(
        asked(&pack(&format!("{header}3+4?,7,8,7")))[0],
        "1+1? [2|1] 2"
    );
    assert_eq!(
        asked(&pack(&format!("{header}3+4?,7,8,1")))[0],
        "1+1? [2|1] 1"
    );
    assert_eq!(skipped(&pack(header)), [(2, Cause::AmbiguousKey)]);
}

#[test]
fn an_unquoted_comma_is_reported_and_not_misread() {
    assert_eq!(
        skipped(&pack("Question,Answer\nWell, why?,because")),
        [(2, Cause::ExtraCells)]
    );
}

#[test]
fn a_sheet_without_a_key_or_a_header_says_so() {
    let keyless = pack("Question,Option 1,Option 2,Correct Answer\nSky?,blue,red,");
    assert_eq!(keyless.why_empty().unwrap().cause, Cause::NoKey);
    assert_eq!(
        quiz::parse(b"name,age,town\nAna,9,Ohrid", None)
            .unwrap_err()
            .cause,
        Cause::NoHeader
    );
}

#[test]
fn workbook_numbers_read_as_they_are_shown() {
    let rows = [
        row(2, &["Quiz"]),
        row(
            8,
            &[
                "Question",
                "Answer 1",
                "Answer 2",
                "Answer 3",
                "Time limit",
                "Correct answer(s)",
            ],
        ),
        row(
            9,
            &[
                "Half?",
                "#2.0",
                "%0.5",
                "#0.30000000000000004",
                "#20",
                "#2.0",
            ],
        ),
        row(10, &["Odd?", "#1", "#2", "#3", "#20", "#1.3"]),
        row(12, &["Lost?", "a", "b"]),
        r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#.into(),
    ];
    let pack = quiz::parse(&workbook(&rows.concat()), None).unwrap();
    assert_eq!(asked(&pack), ["Half? [2|50%|0.3] 50%", "Odd? [1|2|3] 1|3"]);
    assert_eq!(skipped(&pack), [(12, Cause::NoKey)]);
}

#[test]
fn a_remark_and_points_are_not_taken_for_choices_because_the_keys_fit_them() {
    let sheet = "1;7B;Capital of Spain?;Rome;Madrid;Oslo;1;Since 1561;2\n\
                 2;7B;Red planet?;Venus;Earth;Mars;2;Iron oxide;1\n\
                 3;7C;Two plus two?;3;4;5;1;Count them;2\n";
    let refusal = parlour_import::quiz::parse(sheet.as_bytes(), None).unwrap_err();
    assert_eq!(refusal.cause, parlour_import::Cause::TwoReadings);
    assert!(refusal.detail.starts_with("choices=D:F"), "{refusal}");
}
