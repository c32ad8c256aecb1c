//! The decoder's work for the quiz editor and for exports.

use crate::questions::Drawn;
use parlour_import::Error;
use parlour_import::quiz::Options;
use parlour_import::quiz::editing::{self, Block, Converted, Form, Heading};
use parlour_import::quiz::export::{self, Exported, Target};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct QuizTask {
    /// The pack's file to convert or export it, and else its folder.
    pub path: OsString,
    pub language: String,
    pub work: Work,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    Convert,
    ConvertText(String),
    Split(String),
    Revise(String, Option<Box<Form>>),
    ReviseHeading(Heading),
    Export(Target, String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum QuizDone {
    Converted(Converted),
    Split(Heading, Vec<Block>),
    Revised(Box<Block>, Option<Box<Drawn>>),
    Heading(String),
    Exported(Exported),
}

impl QuizTask {
    pub fn file(&self) -> Option<&Path> {
        matches!(self.work, Work::Convert | Work::Export(..)).then(|| self.path.as_ref())
    }

    pub fn run(self) -> Result<QuizDone, Error> {
        let path = Path::new(&self.path);
        let options = Options {
            folder: Some(path),
            columns: None,
            language: Some(&self.language),
        };
        Ok(match self.work {
            Work::Convert => QuizDone::Converted(editing::convert(path, options)?),
            Work::ConvertText(text) => QuizDone::Converted(editing::convert_text(&text, options)?),
            Work::Split(text) => {
                let (heading, blocks) = editing::split(&text);
                let heading = Heading::read(&heading, &self.language)?;
                QuizDone::Split(heading, Block::all(&blocks, path))
            }
            Work::Revise(source, form) => {
                let (block, entry) = Block::new(&source, form.as_deref(), path);
                let drawn = entry.map(|entry| Box::new(Drawn::new(entry, true)));
                QuizDone::Revised(Box::new(block), drawn)
            }
            Work::ReviseHeading(heading) => QuizDone::Heading(heading.revised()?),
            Work::Export(target, name) => {
                QuizDone::Exported(export::export(path, options, target, &name)?)
            }
        })
    }
}

/// What stands in the `match` on a reply that is of another job's kind.
pub(crate) fn mismatch() -> Error {
    let cause = parlour_import::Cause::Other;
    Error::new(cause, "the decoder answered another question")
}
