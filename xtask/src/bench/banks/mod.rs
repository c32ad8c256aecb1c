//! Writes one question bank in each format that Parlour reads.

mod archive;
mod bank;
mod documents;
mod packages;
mod sheets;
mod texts;
mod xls;

pub use bank::{Question, questions};

use anyhow::Result;

pub struct Format {
    pub name: &'static str,
    writer: Writer,
}

enum Writer {
    Text(fn(&[Question]) -> String),
    Package(fn(&[Question]) -> Result<Vec<u8>>),
}

pub const FORMATS: [Format; 22] = [
    text("toml", texts::toml),
    text("gift", texts::gift),
    text("moodle-xml", texts::moodle_xml),
    text("open-trivia", texts::open_trivia),
    text("any-json", texts::any_json),
    text("yaml", texts::yaml),
    text("csv", sheets::csv),
    text("csv-foreign", sheets::csv_foreign),
    text("csv-headless", sheets::csv_headless),
    text("aiken", documents::aiken),
    text("plain-text", documents::plain_text),
    text("markdown", documents::markdown),
    text("anki-text", texts::anki),
    text("quizlet", texts::quizlet),
    package("xlsx", sheets::xlsx),
    package("ods", sheets::ods),
    package("xls", xls::write),
    package("docx", documents::docx),
    package("odt", documents::odt),
    package("apkg", packages::apkg),
    package("qti", packages::qti),
    package("h5p", packages::h5p),
];

const fn text(name: &'static str, write: fn(&[Question]) -> String) -> Format {
    Format {
        name,
        writer: Writer::Text(write),
    }
}

const fn package(name: &'static str, write: fn(&[Question]) -> Result<Vec<u8>>) -> Format {
    Format {
        name,
        writer: Writer::Package(write),
    }
}

impl Format {
    pub fn write(&self, bank: &[Question]) -> Result<Vec<u8>> {
        match self.writer {
            Writer::Text(write) => Ok(write(bank).into()),
            Writer::Package(write) => write(bank),
        }
    }

    /// How long reading 50,000 questions may take.
    pub fn target_seconds(&self) -> f64 {
        match self.writer {
            Writer::Text(_) => 1.0,
            Writer::Package(_) => 3.0,
        }
    }
}
