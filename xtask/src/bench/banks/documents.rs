//! Tests as a teacher types them.

use super::archive::{open_document, relationship, zipped};
use super::bank::{LETTERS, Question};
use anyhow::Result;

const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

pub fn aiken(bank: &[Question]) -> String {
    let write = |question: &Question| {
        let choices: String = question.each(|it| format!("{}. {}\n", LETTERS[it.place], it.text));
        format!(
            "{}\n{choices}ANSWER: {}\n\n",
            question.prompt, LETTERS[question.key]
        )
    };
    bank.iter().map(write).collect()
}

pub fn markdown(bank: &[Question]) -> String {
    let write = |question: &Question| {
        let choices: String =
            question.each(|it| format!("- [{}] {}\n", it.mark("x", " "), it.text));
        format!("## {}\n\n{choices}\n", question.prompt)
    };
    bank.iter().map(write).collect()
}

/// A numbered test. `write` gets each paragraph's mark, which only a right choice has, and its text.
fn paragraphs(bank: &[Question], mark: &'static str, write: fn(&str, &str) -> String) -> String {
    let question = |question: &Question| {
        let choices: String = question.each(|it| {
            let letter = LETTERS[it.place].to_ascii_lowercase();
            write(it.mark(mark, ""), &format!("{letter}) {}", it.text))
        });
        write("", &format!("{}. {}", question.number, question.prompt)) + &choices
    };
    bank.iter().map(question).collect()
}

pub fn plain_text(bank: &[Question]) -> String {
    paragraphs(bank, "*", |mark, text| format!("{mark}{text}\n"))
}

pub fn docx(bank: &[Question]) -> Result<Vec<u8>> {
    let body = paragraphs(bank, "<w:rPr><w:b/></w:rPr>", |bold, text| {
        format!("<w:p><w:r>{bold}<w:t>{text}</w:t></w:r></w:p>")
    });
    let document = format!(r#"<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>"#);
    zipped(&[
        ("[Content_Types].xml", &"<Types/>"),
        (
            "_rels/.rels",
            &relationship("officeDocument", "word/document.xml"),
        ),
        ("word/document.xml", &document),
    ])
}

pub fn odt(bank: &[Question]) -> Result<Vec<u8>> {
    let bold = "<style:style style:name=\"StandardBold\" style:family=\"paragraph\">\
                <style:text-properties fo:font-weight=\"bold\"/></style:style>";
    let body = paragraphs(bank, "Bold", |style, text| {
        format!(r#"<text:p text:style-name="Standard{style}">{text}</text:p>"#)
    });
    open_document("text", bold, &body)
}
