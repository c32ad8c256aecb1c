//! Sheets, JSON and YAML whose reading the user has to settle, on the way in or later.

use super::survey::{Quiz, Survey};
use super::{Progress, unwritable};
use crate::{Content, Decoder, PackContents};
use parlour_import::quiz::excerpt::{Doubt, Excerpt};
use parlour_import::quiz::{Columns, Format};
use parlour_import::{Cause, Error};
use std::path::{Path, PathBuf};

/// How many files of one folder are asked about. Any more are left out, with their reasons.
const MOST_ASKED: usize = 50;

/// A file of a survey that the user could make into a quiz, or into a fuller one.
pub struct Unsure {
    /// Its path within what was surveyed.
    pub file: PathBuf,
    /// Its first rows, with the best guess.
    pub excerpt: Excerpt,
}

impl Decoder {
    /// The first rows of a file that was refused for `error`, if a stated reading could mend that.
    pub fn excerpt_of_refused(&self, path: &Path, error: &Error) -> Option<Excerpt> {
        let doubt = Doubt::behind(error.cause)?;
        let excerpt = self.excerpt(path, None).ok()?;
        // A document's tables may only lay out its page.
        let is_document = matches!(excerpt.format, Format::Docx | Format::Odt);
        let has_columns = excerpt.tabs.iter().any(|tab| tab.columns.len() > 1);
        let is_about_tables = !is_document || !matches!(doubt, Doubt::NoKey | Doubt::LeftOut);
        (has_columns && is_about_tables).then_some(excerpt)
    }
}

/// Whether most of its rows, or a whole sheet of questions, gave nothing.
fn has_lost_much(pack: &PackContents) -> bool {
    let lacks_sheet = pack
        .warnings
        .iter()
        .any(|it| it.cause == Cause::SheetUnused);
    let is_unsettled = |fault: &Error| {
        use Cause::{CountsFrom, NoChoices, TwoReadings};
        matches!(fault.cause, TwoReadings | CountsFrom | NoChoices)
    };
    pack.skipped.len() > pack.count.unwrap_or(0)
        || (lacks_sheet && pack.skipped.iter().any(is_unsettled))
}

impl Survey {
    /// The files to ask about, by name. Call it before [`keep_usable`](Self::keep_usable).
    pub fn unsure(&self, content: &Content, progress: &Progress) -> Result<Vec<Unsure>, Error> {
        let is_doubtful = |quiz: &&Quiz| {
            let is_settled = quiz.columns.is_some() && quiz.contents.why_empty.is_none();
            quiz.contents.has_columns && !is_settled && has_lost_much(&quiz.contents)
        };
        let doubtful = self.quizzes.iter().filter(is_doubtful);
        let doubtful = doubtful.map(|quiz| (&quiz.placed.file, None));
        let empty = self.quizzes.iter().filter(|it| !it.contents.has_columns);
        let empty = empty.filter_map(|it| Some((&it.placed.file, it.contents.why_empty.as_ref()?)));
        // A folder may hold any program's data.
        let refused = self.skipped.iter().map(|(file, error)| (file, error));
        let refused = refused.filter(|(_, it)| self.is_single() || it.cause != Cause::NoFields);
        let refused = refused
            .chain(empty)
            .map(|(file, error)| (file, Some(error)));
        let mut files: Vec<(&PathBuf, Option<&Error>)> = doubtful.chain(refused).collect();
        files.sort_by_key(|(file, _)| *file);

        let mut unsure = Vec::new();
        for (file, refusal) in files {
            progress.go_on()?;
            let path = self.path(file);
            let excerpt = match refusal {
                _ if unsure.len() == MOST_ASKED => break,
                Some(error) => content.decoder.excerpt_of_refused(&path, error),
                None => content.decoder.excerpt(&path, None).ok(),
            };
            unsure.extend(excerpt.map(|excerpt| Unsure {
                file: file.clone(),
                excerpt,
            }));
        }
        Ok(unsure)
    }
}

impl Content {
    /// Has the user's pack at `path` read as `columns` says from now on, unless that gives no question.
    pub fn change_reading(&self, path: &Path, columns: &Columns) -> Result<PackContents, Error> {
        let contents = self.decoder.pack_with(path, 0, Some(columns))?;
        if let Some(error) = contents.why_empty {
            return Err(error);
        }
        parlour_platform::write_atomic(&Columns::file_beside(path), columns.to_file().as_bytes())
            .map_err(unwritable)?;
        Ok(contents)
    }
}
