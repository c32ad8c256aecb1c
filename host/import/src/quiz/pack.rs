//! What an importer fills: a file's questions, and what was left out.

use super::check::check;
use super::draft::Draft;
use super::entry::Entry;
use super::reading::Reading;
use crate::picture::is_picture_name;
use crate::{Cause, Error, Localised};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

/// The largest file that is read.
pub const MAX_BYTES: u64 = 64 << 20;
/// The most questions in one file, skipped ones included.
pub const MAX_QUESTIONS: usize = 200_000;

macro_rules! formats {
    ($($variant:ident $name:literal,)*) => {
        /// The file formats that hold questions.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Format {
            #[default]
            $(#[doc = $name] $variant,)*
        }

        impl Format {
            /// What people call it, in any language.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

formats! {
    Toml "TOML",
    Gift "GIFT",
    Aiken "Aiken",
    MoodleXml "Moodle XML",
    OpenTriviaDb "Open Trivia DB",
    Json "JSON",
    Yaml "YAML",
    Csv "CSV",
    Xlsx "XLSX",
    Xls "XLS",
    Ods "ODS",
    Markdown "Markdown",
    Text "TXT",
    Docx "Word",
    Odt "ODT",
    Anki "Anki",
    Qti "QTI",
    H5p "H5P",
}

/// A file's questions, and what was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// What the file turned out to be.
    pub format: Format,
    /// How it was read.
    pub reading: Reading,
    /// Whether it was read from rows or objects, so that its reading can be stated.
    pub has_columns: bool,
    /// The title, where the file gives one.
    pub title: Option<Localised>,
    /// A sentence about the pack.
    pub description: Option<Localised>,
    /// Subjects, such as `programming`.
    pub tags: Vec<String>,
    /// The questions that can be asked, in file order.
    pub questions: Vec<Entry>,
    /// One fault for each question that was left out.
    pub skipped: Vec<Error>,
    /// Faults that cost no question, such as an unknown key.
    pub warnings: Vec<Error>,
    /// The addresses of its questions' pictures that are on the web and not downloaded.
    pub web_pictures: BTreeSet<String>,
    /// Where each skipped question stood, by the line of its fault. Two sheets may share a line.
    pub sources: BTreeMap<usize, Vec<Source>>,
}

/// A skipped question as its file has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Its first line.
    pub start: usize,
    /// Its paragraphs, or its row under the header with tabs between the cells. Where it is `None`, the file's own lines say it.
    pub text: Option<String>,
}

impl Pack {
    /// Why there is nothing to ask, or `None` if there are questions.
    pub fn why_empty(&self) -> Option<Error> {
        let misspelt = self
            .warnings
            .iter()
            .find(|warning| warning.cause == Cause::Misspelt);
        let cause = self.skipped.first().or(misspelt);
        self.questions
            .is_empty()
            .then(|| cause.cloned().unwrap_or(Cause::NoQuestions.into()))
    }

    /// Adds the question that starts at `line`, or notes why it is left out.
    pub(crate) fn add(&mut self, line: usize, draft: Result<Draft, Error>) -> Result<(), Error> {
        self.push(Checked::new(line, draft))
    }

    /// As [`add`](Self::add), for a question that was checked elsewhere.
    pub(crate) fn push(&mut self, checked: Checked) -> Result<(), Error> {
        self.push_quoting(checked, || None)
    }

    /// As [`push`](Self::push). If the question is left out, `quote` gives its text.
    pub(crate) fn push_quoting(
        &mut self,
        checked: Checked,
        quote: impl FnOnce() -> Option<String>,
    ) -> Result<(), Error> {
        let web_picture = checked.web_pictures.first().cloned();
        let line = checked.line;
        if self.questions.len() + self.skipped.len() >= MAX_QUESTIONS {
            return Err(Error::new(Cause::TooMany, MAX_QUESTIONS).at(line));
        }
        self.web_pictures.extend(checked.web_pictures);
        match checked.entry {
            Ok(mut entry) => {
                entry.question.lacks_picture =
                    entry.picture.is_none() && checked.warnings.iter().any(is_lost_picture);
                for warning in checked.warnings {
                    self.warn(warning.at(line));
                }
                entry.web_picture = web_picture.filter(|_| entry.picture.is_none());
                self.questions.push(Entry { line, ..entry });
            }
            Err(error) => {
                let source = Source {
                    start: line,
                    text: quote(),
                };
                let at = error.line.unwrap_or(line);
                self.sources.entry(at).or_default().push(source);
                self.skipped.push(error.at(line));
            }
        }
        Ok(())
    }

    pub(crate) fn warn(&mut self, warning: Error) {
        if self.warnings.len() < MAX_QUESTIONS {
            self.warnings.push(warning);
        }
    }
}

fn is_lost_picture(warning: &Error) -> bool {
    warning.cause == Cause::WebPicture
        || warning.cause == Cause::Media && is_picture_name(&warning.detail)
}

/// A question after its checks, which need no pack and so can run on any thread.
pub(crate) struct Checked {
    line: usize,
    entry: Result<Entry, Error>,
    warnings: Vec<Error>,
    web_pictures: Vec<String>,
}

impl Checked {
    pub fn new(line: usize, mut draft: Result<Draft, Error>) -> Self {
        let notes = draft
            .as_mut()
            .map(|it| (take(&mut it.warnings), take(&mut it.web_pictures)));
        let (warnings, web_pictures) = notes.unwrap_or_default();
        Self {
            line,
            entry: draft.and_then(check),
            warnings,
            web_pictures,
        }
    }
}
