//! Questions written as a document: plain text, Markdown, Word or OpenDocument.
//!
//! A [`source`] turns the file into blocks. One [`Survey`] of those then finds the lists of choices,
//! the prompts before them and whatever singles out the right ones. Words are only hints: what
//! counts is what the file does throughout.

mod answers;
mod bare;
mod blanks;
mod block;
mod cards;
mod census;
mod compose;
mod doubt;
mod fit;
mod foreign;
mod habit;
mod inline_key;
mod key;
mod key_lines;
mod key_list;
mod label;
mod lettering;
mod line;
mod marks;
mod number;
mod outline;
mod pairs;
mod preamble;
mod regroup;
mod runs;
mod sides;
mod source;
mod split;
mod survey;
mod tagged;
mod twins;
mod words;
mod writing;
mod written;

pub use fit::Fit;
pub use label::{box_at, sign_at};

use super::pack::{Format, Pack};
use super::pictures::find_picture;
use super::{Options, table};
use crate::archive::Package;
use crate::{Cause, Error};
use block::Document;
use source::PackedPictures;
use std::path::Path;
use survey::Survey;

/// How well the top of a text passes for a document of questions.
pub fn fit(top: &str) -> Fit {
    let document = text_blocks(top, source::markdown::is_markdown(top));
    document.map_or(Fit::None, |document| Survey::of(document.blocks).fit())
}

fn text_blocks(text: &str, is_markdown: bool) -> Result<Document, Error> {
    match is_markdown {
        true => source::markdown::read(text),
        false => source::text::read(text),
    }
}

/// Reads plain text or Markdown, and notes in `pack` which it was.
pub fn read_text(text: &str, folder: Option<&Path>, pack: &mut Pack) -> Result<(), Error> {
    let is_markdown = source::markdown::is_markdown(text);
    let document = text_blocks(text, is_markdown)?;
    let survey = Survey::of(document.blocks);
    pack.title = document.title.map(Into::into);
    pack.format = match is_markdown {
        true => Format::Markdown,
        false if survey.is_aiken() => Format::Aiken,
        false => Format::Text,
    };
    survey.read(|address| find_picture(folder, address), pack)
}

pub fn read_docx(package: &mut Package, options: Options, pack: &mut Pack) -> Result<(), Error> {
    read_document(source::docx::read(package)?, package, options, pack)
}

/// The tables of a Word or OpenDocument text.
pub fn tables(package: &mut Package, format: Format) -> Result<Vec<table::rows::Sheet>, Error> {
    let document = match format {
        Format::Odt => source::odt::read(package)?,
        _ => source::docx::read(package)?,
    };
    Ok(document.sheets)
}

pub fn read_odt(package: &mut Package, options: Options, pack: &mut Pack) -> Result<(), Error> {
    read_document(source::odt::read(package)?, package, options, pack)
}

fn read_document(
    document: Document,
    package: &mut Package,
    options: Options,
    pack: &mut Pack,
) -> Result<(), Error> {
    let folder = options.folder;
    if options.columns.is_some() {
        return table::read_sheets(&document.sheets, folder, options.columns, pack);
    }
    if let Some(outcome) = foreign::read(&document, folder, pack) {
        return outcome;
    }
    let survey = Survey::of(document.blocks);
    let fit = survey.fit();
    let rows: usize = document.sheets.iter().map(|sheet| sheet.rows.len()).sum();
    let answered = if let Fit::Answered(count) = fit {
        count
    } else {
        0
    };
    if rows > answered * 12 {
        let mut tabled = pack.clone();
        match table::read_sheets(&document.sheets, folder, None, &mut tabled) {
            Ok(()) => {
                let has_choices = tabled
                    .questions
                    .iter()
                    .any(|it| !it.question.choices.is_empty());
                if tabled.questions.len() > answered && (fit == Fit::None || has_choices) {
                    *pack = tabled;
                    return Ok(());
                }
            }
            // The user can settle these.
            Err(error)
                if answered == 0
                    && matches!(error.cause, Cause::TwoReadings | Cause::CountsFrom) =>
            {
                return Err(error);
            }
            Err(_) => {}
        }
    }
    let mut pictures = PackedPictures::new(package, folder);
    survey.read(|address| pictures.find(address), pack)
}
