//! A question to a row.

use super::archive::{OFFICE, open_document, relationship, zipped};
use super::bank::{LETTERS, Question};
use anyhow::Result;
use std::collections::HashMap;

/// With a header that the reader knows.
pub fn rows(bank: &[Question]) -> Vec<Vec<String>> {
    let text = csv(bank);
    text.lines()
        .map(|line| line.split(',').map(String::from).collect())
        .collect()
}

fn delimited(bank: &[Question], row: impl Fn(&Question, String) -> String) -> String {
    let line = |question: &Question| {
        let asked = format!("{},{}", question.prompt, question.choices.join(","));
        row(question, asked) + "\r\n"
    };
    bank.iter().map(line).collect()
}

pub fn csv(bank: &[Question]) -> String {
    let rows = delimited(bank, |question, asked| {
        format!("{asked},20,{}", question.key + 1)
    });
    format!("Question,Answer 1,Answer 2,Answer 3,Answer 4,Time limit,Correct answer(s)\r\n{rows}")
}

pub fn csv_foreign(bank: &[Question]) -> String {
    let rows = delimited(bank, |it, asked| {
        format!("{},{asked},{}", it.number, it.answer())
    });
    format!("Nambari,Swali,Kwanza,Pili,Tatu,Nne,Jibu\r\n{rows}")
}

pub fn csv_headless(bank: &[Question]) -> String {
    delimited(bank, |question, asked| {
        format!("{asked},{}", LETTERS[question.key])
    })
}

pub fn xlsx(bank: &[Question]) -> Result<Vec<u8>> {
    let mut indices = HashMap::new();
    let mut strings = String::new();
    let mut sheet = String::new();
    for (row, number) in rows(bank).into_iter().zip(1..) {
        sheet += &format!(r#"<row r="{number}">"#);
        for (text, column) in row.into_iter().zip('A'..) {
            let next = indices.len();
            let index = indices.entry(text).or_insert_with_key(|text| {
                strings += &format!("<si><t>{text}</t></si>");
                next
            });
            sheet += &format!(r#"<c r="{column}{number}" t="s"><v>{index}</v></c>"#);
        }
        sheet += "</row>";
    }
    let sheets = r#"<sheets><sheet name="Q" sheetId="1" r:id="r1"/></sheets>"#;
    zipped(&[
        (
            "_rels/.rels",
            &relationship("officeDocument", "xl/workbook.xml"),
        ),
        (
            "xl/workbook.xml",
            &format!(r#"<workbook xmlns:r="{OFFICE}">{sheets}</workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &relationship("worksheet", "worksheets/sheet1.xml"),
        ),
        ("xl/sharedStrings.xml", &format!("<sst>{strings}</sst>")),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>"),
        ),
    ])
}

pub fn ods(bank: &[Question]) -> Result<Vec<u8>> {
    let cell = |text: &String| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |texts: &Vec<String>| {
        let cells: String = texts.iter().map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let rows: String = rows(bank).iter().map(row).collect();
    open_document(
        "spreadsheet",
        "",
        &format!(r#"<table:table table:name="Q">{rows}</table:table>"#),
    )
}
