//! The importers, tested through their public interface.

mod anki;
mod corpus;
mod documents;
mod editing;
mod encodings;
mod excerpts;
mod fuzz;
mod h5p;
mod home_made;
mod long_files;
mod look_alikes;
mod markup;
mod moodle;
mod moodle_kinds;
mod native;
mod pictures;
mod qti;
mod refusals;
mod sheets;
mod structure;
mod trees;
mod trivia_and_markdown;
mod workbooks;

use parlour_import::Cause;
use parlour_import::quiz::{self, Pack};
use parlour_protocol::quiz::Task;
use std::io::{Cursor, Write};

fn pack(text: &str) -> Pack {
    let pack = quiz::parse(text.as_bytes(), None).unwrap();
    excerpts::check_confirming_changes_nothing(text.as_bytes(), &pack);
    pack
}

/// Each question as `prompt [choice|choice] key`. The key is `right|right` if either will do,
/// `right&right`, `3±0.5`, `left=right|left=right`, `first<second`, `{a|b}{c}` or `card:back`.
fn asked(pack: &Pack) -> Vec<String> {
    let questions = pack.questions.iter().map(|entry| &entry.question);
    let line = |q: &parlour_protocol::quiz::Question| {
        format!("{} [{}] {}", q.plain_text(), q.choices.join("|"), key(q))
    };
    questions.map(line).collect()
}

fn key(question: &parlour_protocol::quiz::Question) -> String {
    match &question.task {
        Task::Several => question.correct.join("&"),
        Task::Number { value, tolerance } => format!("{value}±{tolerance}"),
        Task::Match { pairs, .. } => pairs
            .iter()
            .map(|(left, right)| format!("{left}={right}"))
            .collect::<Vec<_>>()
            .join("|"),
        Task::Order { items } => items.join("<"),
        Task::Gaps { gaps } => gaps
            .iter()
            .map(|gap| format!("{{{}}}", gap.accepted.join("|")))
            .collect(),
        Task::Card => format!("card:{}", question.correct[0]),
        _ => question.correct.join("|"),
    }
}

fn skipped(pack: &Pack) -> Vec<(usize, Cause)> {
    pack.skipped
        .iter()
        .map(|error| (error.line.unwrap(), error.cause))
        .collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of one sheet, whose style 1 is a percentage.
fn workbook(sheet_data: &str) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{OFFICE}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{OFFICE}"><sheets><sheet name="Quiz" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>"#;
    let sheet = format!("<worksheet><sheetData>{sheet_data}</sheetData></worksheet>");
    zip(&[
        (
            "_rels/.rels",
            relation("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        ("xl/workbook.xml", book.as_bytes()),
        (
            "xl/_rels/workbook.xml.rels",
            relation("worksheet", "worksheets/sheet1.xml").as_bytes(),
        ),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet.as_bytes()),
    ])
}

/// A row from column B on. A cell is a number if it starts with `#`, a percentage if with `%`.
fn row(number: usize, cells: &[&str]) -> String {
    let cells = ('B'..)
        .zip(cells)
        .map(|(column, cell)| match cell.split_at_checked(1) {
            Some(("#", value)) => format!(r#"<c r="{column}{number}"><v>{value}</v></c>"#),
            Some(("%", value)) => format!(r#"<c r="{column}{number}" s="1"><v>{value}</v></c>"#),
            _ => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{cell}</t></is></c>"#),
        });
    format!(r#"<row r="{number}">{}</row>"#, cells.collect::<String>())
}

/// One question in every text format.
fn in_every_format(prompt: &str, right: &str, wrong: &str) -> [String; 7] {
    [
        format!(
            "[[question]]\nprompt = \"{prompt}\"\nchoices = [\"{right}\", \"{wrong}\"]\nanswer = \"{right}\"\n"
        ),
        format!("::one::{prompt} {{\n={right}\n~{wrong}\n}}\n"),
        format!("{prompt}\nA. {right}\nB. {wrong}\nANSWER: A\n"),
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n<question type=\"multichoice\">\n\
             <questiontext><text>{prompt}</text></questiontext>\n\
             <answer fraction=\"100\"><text>{right}</text></answer>\n\
             <answer fraction=\"0\"><text>{wrong}</text></answer>\n</question>\n</quiz>\n"
        ),
        format!(
            "{{\"results\": [\n{{\"question\": \"{prompt}\",\n\"correct_answer\": \"{right}\",\n\
             \"incorrect_answers\": [\"{wrong}\"]}}]}}\n"
        ),
        format!("Question,Choice 1,Choice 2,Answer\n{prompt},{right},{wrong},{right}\n"),
        format!("## {prompt}\n\n- [x] {right}\n- [ ] {wrong}\n"),
    ]
}

/// Reads a text as `--columns` says.
fn stated(text: &str, columns: &str) -> Result<Pack, parlour_import::Error> {
    let options = quiz::Options {
        columns: Some(&columns.parse()?),
        ..Default::default()
    };
    quiz::parse_with(text.as_bytes(), options)
}

/// Why a text gives no question.
fn refusal(text: &str) -> parlour_import::Error {
    match quiz::parse(text.as_bytes(), None) {
        Ok(pack) => pack
            .why_empty()
            .unwrap_or_else(|| panic!("read as {:?}", asked(&pack))),
        Err(error) => error,
    }
}
