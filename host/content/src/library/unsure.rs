//! Sheets, JSON and YAML whose reading the user has to settle, on the way in or later.

use super::survey::{Quiz, Survey};
use super::{Progress, unwritable};
use crate::{Content, Decoder, PackContents};
use parlour_import::quiz::excerpt::{Doubt, Excerpt, Tab};
use parlour_import::quiz::{Columns, Format};
use parlour_import::{Cause, Error};
use std::collections::HashSet;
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
    /// One that has been added before is not among them: it keeps the reading that it was given.
    pub fn unsure(&mut self, content: &Content, progress: &Progress) -> Result<Vec<Unsure>, Error> {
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
        let files = doubtful.chain(refused);
        let mut files: Vec<(PathBuf, Option<Error>)> = files
            .map(|(file, error)| (file.clone(), error.cloned()))
            .collect();
        files.sort_by(|(one, _), (other, _)| one.cmp(other));

        let mut unsure = Vec::new();
        for (file, refusal) in files {
            progress.go_on()?;
            let path = self.path(&file);
            if let Some(columns) = content.working_reading_of_same(&path) {
                self.settle(content, &file, Some(&columns));
                continue;
            }
            let excerpt = match &refusal {
                _ if unsure.len() == MOST_ASKED => None,
                Some(error) => content.decoder.excerpt_of_refused(&path, error),
                None => content.decoder.excerpt(&path, None).ok(),
            };
            // A teacher's folder holds class lists and mark books too.
            let may_be_list =
                !self.is_single() && refusal.is_some_and(|it| it.cause == Cause::NoHeader);
            let is_worth_asking = |it: &Excerpt| !may_be_list || it.tabs.iter().any(Tab::asks);
            if let Some(excerpt) = excerpt.filter(is_worth_asking) {
                let named = self.pictures_named_in(&excerpt);
                self.named_by.insert(file.clone(), named);
                unsure.push(Unsure { file, excerpt });
            }
        }
        progress.go_on()?;
        Ok(unsure)
    }

    /// If only a file's first rows are known, the pictures beside those that they name count too.
    fn pictures_named_in(&self, excerpt: &Excerpt) -> HashSet<PathBuf> {
        let mut names = HashSet::new();
        for tab in &excerpt.tabs {
            for text in tab.columns.iter().flat_map(|&column| tab.texts(column)) {
                let in_path = text.split(['/', '\\']);
                let in_markup = text.split(['/', '"', '\'', '(', ')']);
                names.extend(in_path.chain(in_markup).map(|it| it.trim().to_lowercase()));
            }
        }
        let is_named = |file: &&PathBuf| {
            let name = file.file_name().unwrap_or_default();
            names.contains(&name.to_string_lossy().to_lowercase())
        };
        let files = || self.pictures.iter().map(|it| &it.file);
        let folders: HashSet<_> = files().filter(is_named).map(|it| it.parent()).collect();
        let is_cut = !excerpt.is_whole();
        files()
            .filter(|it| is_named(it) || (is_cut && folders.contains(&it.parent())))
            .cloned()
            .collect()
    }
}

impl Content {
    fn working_reading_of_same(&self, path: &Path) -> Option<Columns> {
        let columns = self.reading_of_same(path)?;
        let contents = self.decoder.pack_with(path, 0, Some(&columns)).ok()?;
        contents.why_empty.is_none().then_some(columns)
    }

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
