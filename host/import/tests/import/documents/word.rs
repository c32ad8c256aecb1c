//! Word's .docx.

use super::{Sample, assert_reads, bank};
use crate::{asked, pictures, skipped, zip};
use parlour_import::Cause;
use parlour_import::quiz::{self, Format, Illustration, Method, Pack};

const SPACES: &str = r#"xmlns:w="urn:w" xmlns:m="urn:m" xmlns:r="urn:r""#;

/// List 1 numbers questions and letters their choices. Lists 2 to 5 each start again from "а)".
fn numbering() -> String {
    let level = |level, format, text| {
        format!(
            r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/></w:lvl>"#
        )
    };
    let restarted = |list| {
        format!(
            r#"<w:num w:numId="{list}"><w:abstractNumId w:val="8"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"#
        )
    };
    format!(
        r#"<w:numbering {SPACES}><w:abstractNum w:abstractNumId="7">{}{}</w:abstractNum><w:abstractNum w:abstractNumId="8">{}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>{}</w:numbering>"#,
        level(0, "decimal", "%1."),
        level(1, "upperLetter", "%2."),
        level(0, "russianLower", "%1)"),
        (2..=5).map(restarted).collect::<String>()
    )
}

pub fn docx(body: &str) -> Vec<u8> {
    let document = format!("<w:document {SPACES}><w:body>{body}</w:body></w:document>");
    let styles = format!(
        r#"<w:styles {SPACES}><w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style><w:style w:styleId="Key"><w:basedOn w:val="Strong"/></w:style></w:styles>"#
    );
    let relations =
        r#"<Relationships><Relationship Id="r1" Target="media/flag.png"/></Relationships>"#;
    zip(&[
        ("word/document.xml", document.as_bytes()),
        ("word/styles.xml", styles.as_bytes()),
        ("word/numbering.xml", numbering().as_bytes()),
        ("word/_rels/document.xml.rels", relations.as_bytes()),
        (
            "word/media/flag.png",
            &pictures::flag(image::ImageFormat::Png),
        ),
    ])
}

pub fn read(body: &str) -> Pack {
    quiz::parse(&docx(body), None).unwrap()
}

pub fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

pub fn paragraph(runs: &str) -> String {
    format!("<w:p>{runs}</w:p>")
}

pub fn lines(text: &str) -> String {
    text.lines().map(|line| paragraph(&run("", line))).collect()
}

pub fn item(list: usize, level: usize, runs: &str) -> String {
    paragraph(&format!(
        r#"<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr></w:pPr>{runs}"#
    ))
}

pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let row =
        |cells: [String; N]| format!("<w:tr><w:tc>{}</w:tc></w:tr>", cells.join("</w:tc><w:tc>"));
    format!(
        "<w:tbl>{}</w:tbl>",
        rows.into_iter().map(row).collect::<String>()
    )
}

/// A question in list 1, whose right choice has these properties.
pub fn listed(sample: Sample, right: &str) -> String {
    item(1, 0, &run("<w:b/>", sample.prompt))
        + &sample.list(&item(1, 1, &run(right, "{}")), &item(1, 1, &run("", "{}")))
}

#[test]
fn the_look_of_a_choice_says_that_it_is_right() {
    for (properties, method) in [
        ("<w:b/>", Method::Bold),
        (r#"<w:rStyle w:val="Key"/>"#, Method::Bold),
        (r#"<w:highlight w:val="yellow"/>"#, Method::Styled),
        (r#"<w:shd w:fill="C6EFCE"/>"#, Method::Styled),
        (r#"<w:color w:val="FF0000"/>"#, Method::Styled),
        (r#"<w:u w:val="single"/>"#, Method::Styled),
    ] {
        let pack = assert_reads(docx(&bank(|it| listed(it, properties))));
        assert_eq!((pack.format, pack.reading.method), (Format::Docx, method));
    }
}

#[test]
fn an_underlined_label_says_so_too() {
    let choice = |properties| run(properties, "{A}") + &run("", ". {}") + "<w:r><w:tab/></w:r>";
    let question = |it: Sample| {
        lines(&format!("Câu {}: {}", it.number, it.prompt))
            + &paragraph(&it.list(&choice(r#"<w:u w:val="single"/>"#), &choice("")))
    };
    assert_reads(docx(&bank(question)));
}

#[test]
fn a_look_that_is_switched_off_or_grey_marks_nothing() {
    for properties in [
        "",
        r#"<w:b w:val="0"/>"#,
        r#"<w:color w:val="333333"/>"#,
        r#"<w:shd w:fill="FFFFFF"/>"#,
    ] {
        let pack = read(&bank(|it| listed(it, properties)));
        assert_eq!(
            skipped(&pack),
            [1, 6, 11, 16].map(|line| (line, Cause::NoKey))
        );
    }
}

#[test]
fn automatic_numbers_are_what_a_key_points_at() {
    assert_reads(docx(&bank(|it| {
        listed(it, "") + &lines(&format!("Answer: {}", it.letter()))
    })));
    assert_reads(docx(
        &(bank(|it| listed(it, "")) + &lines("Key: 1C, 2A, 3D, 4B")),
    ));
    assert_reads(docx(&bank(|it| {
        let key = format!("Ответ: {}", ['а', 'б', 'в', 'г'][it.right]);
        lines(it.prompt) + &it.unmarked(&item(it.number + 1, 0, &run("", "{}"))) + &lines(&key)
    })));
}

#[test]
fn a_table_may_lay_out_the_questions_or_hold_one_in_each_row() {
    let laid_out = |it: Sample| {
        let choice = |place: usize| {
            let look = if place == it.right { "<w:b/>" } else { "" };
            [
                lines(["a)", "b)", "c)", "d)"][place]),
                paragraph(&run(look, it.choices[place])),
            ]
        };
        table(
            [[lines(&it.number.to_string()), lines(it.prompt)]]
                .into_iter()
                .chain((0..4).map(choice)),
        )
    };
    assert_reads(docx(&bank(laid_out)));
    let header = ["Question", "A", "B", "C", "D", "Answer"].map(lines);
    let rows = super::samples().map(|it| {
        let [a, b, c, d] = it.choices;
        [it.prompt, a, b, c, d, &it.letter().to_string()].map(lines)
    });
    assert_reads(docx(&table([header].into_iter().chain(rows))));
    let rows = super::samples().map(|it| {
        [
            it.prompt,
            &it.unmarked("{a}) {}\n"),
            &it.letter().to_string(),
        ]
        .map(lines)
    });
    assert_reads(docx(&table(rows)));
}

#[test]
fn raised_text_and_equations_keep_their_meaning() {
    let maths = |text| format!("<m:r><m:t>{text}</m:t></m:r>");
    let fraction = format!(
        "<m:f><m:num>{}</m:num><m:den><m:rad><m:deg/><m:e>{}</m:e></m:rad></m:den></m:f>",
        maths("π"),
        maths("x")
    );
    let body =
        paragraph(&format!(
            "{}<m:oMath>{fraction}</m:oMath>{}",
            run("", "What is "),
            run("", "?")
        )) + &paragraph(&(run("", "A. 10") + &run(r#"<w:vertAlign w:val="superscript"/>"#, "-3")))
            + &paragraph(&(run("", "B. O") + &run(r#"<w:vertAlign w:val="subscript"/>"#, "2")))
            + &lines("Answer: A");
    assert_eq!(
        asked(&read(&body)),
        [r"What is $\frac{\pi}{\sqrt{x}}$? [10⁻³|O₂] 10⁻³"]
    );
}

#[test]
fn a_question_is_not_asked_without_its_old_equation() {
    for object in [
        r#"<w:r><w:object><OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>"#,
        r"<w:r><w:instrText> EQ \f(1,2)</w:instrText></w:r>",
    ] {
        let body = paragraph(&(run("", "1. Solve ") + object)) + &lines("A. 1\nB. 2\nAnswer: A");
        assert_eq!(skipped(&read(&body)), [(1, Cause::OldEquation)]);
    }
}

#[test]
fn pictures_go_with_their_prompt_or_choice() {
    let picture = r#"<w:r><w:drawing><inline><docPr descr="A flag"/><blip r:embed="r1"/></inline></w:drawing></w:r>"#;
    let body = lines("1. Whose is it?")
        + &paragraph(picture)
        + &lines("A. Ours\nB. Theirs\nAnswer: B\n2. Which is ours?")
        + &paragraph(&(run("", "A. ") + picture))
        + &lines("B. None\nAnswer: A");
    let pack = read(&body);
    assert_eq!(
        asked(&pack),
        [
            "Whose is it? [Ours|Theirs] Theirs",
            "Which is ours? [(1)|None] (1)"
        ]
    );
    assert!(matches!(
        pack.questions[0].picture,
        Some(Illustration::Bytes(_))
    ));
    assert_eq!(pack.questions[0].question.picture_description, "A flag");
    assert_eq!(pack.questions[1].figures.len(), 1);
}

#[test]
fn deleted_and_hidden_text_is_not_read() {
    let key = format!(
        "{}<w:del>{}</w:del>{}<w:ins>{}</w:ins>",
        run("", "Answer: "),
        run("", "A"),
        run("<w:vanish/>", "A, "),
        run("", "B")
    );
    assert_eq!(
        asked(&read(&(lines("Which?\nA. x\nB. y") + &paragraph(&key)))),
        ["Which? [x|y] y"]
    );
}

#[test]
fn another_format_typed_into_word_is_read_as_that() {
    assert_reads(docx(&lines(&bank(|it| {
        format!("{} {{\n{}}}\n\n", it.prompt, it.list("={}\n", "~{}\n"))
    }))));
}

#[test]
fn a_fault_in_such_a_format_is_reported_at_its_paragraph() {
    let broken = paragraph(&[run("", "One? {=a"), run("", "~b}")].join("<w:r><w:br/></w:r>"));
    let body = broken + &lines("\n\n\nTwo? {=a ~b}\n\nThree? {}");
    assert_eq!(skipped(&read(&body)), [(7, Cause::Essay)]);
}

#[test]
fn a_missing_part_is_named() {
    let error = quiz::parse(&zip(&[("word/styles.xml", b"<styles/>")]), None).unwrap_err();
    assert_eq!(
        error.reason(),
        "the file is damaged or incomplete: word/document.xml is missing"
    );
    assert_eq!(error.unshown_detail(), None);
}

#[test]
fn a_damaged_or_too_deep_document_is_refused() {
    let cause = |file: Vec<u8>| quiz::parse(&file, None).unwrap_err().cause;
    assert_eq!(
        cause(docx(&("<w:sdt>".repeat(100) + &"</w:sdt>".repeat(100)))),
        Cause::TooDeep
    );
    assert_eq!(cause(docx("<w:p>")), Cause::Syntax);
    assert_eq!(
        cause(zip(&[("word/styles.xml", b"<styles/>")])),
        Cause::Damaged
    );
}

#[test]
fn a_chart_that_cannot_be_shown_is_reported() {
    let chart = r#"<w:r><w:drawing><chart r:id="r9"/></w:drawing></w:r>"#;
    let body =
        paragraph(&(run("", "1. Which is taller?") + chart)) + &lines("A. x\nB. y\nAnswer: A");
    assert_eq!(read(&body).warnings[0].cause, Cause::Media);
}

#[test]
fn letters_in_the_symbol_font_are_greek() {
    let symbol = |text| run(r#"<w:rFonts w:ascii="Symbol"/>"#, text);
    let body = paragraph(&(run("", "Is ") + &symbol("p\u{f0b3}3") + &run("", "?")))
        + &lines("A. Yes\nB. No\nAnswer: A");
    assert_eq!(asked(&read(&body)), ["Is π≥3? [Yes|No] Yes"]);
}

#[test]
fn right_to_left_text_has_its_own_bold() {
    assert_reads(docx(&bank(|it| listed(it, "<w:bCs/><w:rtl/>"))));
    assert_eq!(read(&bank(|it| listed(it, "<w:bCs/>"))).questions.len(), 0);
}

#[test]
fn rows_in_a_content_control_and_a_last_paragraph_with_a_hidden_end_are_read() {
    let rows = table(["Which?", "A. x", "B. y"].map(|text| [lines(text)]))
        .replace("<w:tr>", "<w:sdt><w:sdtContent><w:tr>")
        .replace("</w:tr>", "</w:tr></w:sdtContent></w:sdt>");
    let key = paragraph(&format!(
        "<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{}",
        run("", "Answer: B")
    ));
    assert_eq!(asked(&read(&(rows + &key))), ["Which? [x|y] y"]);
}

#[test]
fn a_tables_reading_can_be_stated() {
    let rows = [
        ["q", "x", "y", "z", "key"],
        ["A bird?", "eel", "owl", "cat", "1"],
        ["A fish?", "ant", "hen", "cod", "2"],
    ];
    let file = docx(&table(rows.map(|row| row.map(lines))));
    assert_eq!(
        quiz::parse(&file, None).unwrap_err().cause,
        Cause::CountsFrom
    );
    let options = quiz::Options {
        columns: Some(&"first=0".parse().unwrap()),
        ..Default::default()
    };
    assert_eq!(
        asked(&quiz::parse_with(&file, options).unwrap()),
        ["A bird? [eel|owl|cat] owl", "A fish? [ant|hen|cod] cod"]
    );
}
