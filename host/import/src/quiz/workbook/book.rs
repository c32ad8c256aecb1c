//! A workbook's sheets, and the pictures that float over them.

use crate::archive::Package;
use crate::quiz::columns::Columns;
use crate::quiz::entry::{Entry, Illustration};
use crate::quiz::pack::Pack;
use crate::quiz::table::rows::{Row, Sheet};
use crate::quiz::{pictures, table};
use crate::{Cause, Error, text};
use std::collections::{HashMap, HashSet};
use std::path::Path;

const LONGEST_DESCRIPTION: usize = 1000;
/// How many letters of a text are enough to find it in its cell.
const TELLING: usize = 12;

/// A picture whose corner is in some row.
#[derive(Default)]
pub struct Drawing {
    pub column: usize,
    /// What its program calls it, such as `Picture 3`.
    pub name: String,
    pub description: String,
    /// Its part of the package; `None` if it reaches so far down that it may be another row's.
    pub file: Option<String>,
}

#[derive(Default)]
pub struct Book {
    pub(super) sheets: Vec<Sheet>,
    /// By the sheet's place and the row's line.
    pub(super) drawings: HashMap<(usize, usize), Vec<Drawing>>,
    /// By the name of their part, in lower case.
    pictures: HashMap<String, Option<Illustration>>,
}

impl Book {
    /// Reads the questions of every sheet that has some.
    pub fn read(
        &self,
        folder: Option<&Path>,
        columns: Option<&Columns>,
        pack: &mut Pack,
    ) -> Result<(), Error> {
        table::read_sheets(&self.sheets, folder, columns, pack)?;
        self.illustrate(pack);
        Ok(())
    }

    /// Its sheets, without their pictures.
    pub fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }

    pub(super) fn with_pictures(mut self, package: &mut Package) -> Self {
        let drawings = self.drawings.values().flatten();
        for file in drawings.filter_map(|drawing| drawing.file.as_ref()) {
            let read = || pictures::from_bytes(package.read(file).ok()??);
            self.pictures
                .entry(file.to_lowercase())
                .or_insert_with(read);
        }
        self
    }

    fn picture(&self, drawing: &Drawing) -> Option<Illustration> {
        let file = drawing.file.as_ref()?.to_lowercase();
        self.pictures.get(&file)?.clone()
    }

    /// Gives each question of `pack`, which was read from the sheets, the one picture of its row.
    /// Any other picture in such a row is noted. Those in other rows are logos and the like.
    fn illustrate(&self, pack: &mut Pack) {
        let lines: HashSet<usize> = self.drawings.keys().map(|&(_, line)| line).collect();
        let mut rows = HashMap::<usize, Vec<(usize, &Row)>>::new();
        for (place, sheet) in self.sheets.iter().enumerate() {
            for row in sheet.rows.iter().filter(|row| lines.contains(&row.line)) {
                rows.entry(row.line).or_default().push((place, row));
            }
        }
        let mut lost = Vec::new();
        for entry in &mut pack.questions {
            let mut sources = rows.get(&entry.line).cloned().unwrap_or_default();
            if sources.len() > 1 {
                sources.retain(|(_, row)| is_source(row, entry));
            }
            for &(place, row) in sources.iter().take(2) {
                let drawings = self.drawings.get(&(place, row.line));
                match drawings.map_or(&[][..], Vec::as_slice) {
                    [only]
                        if sources.len() == 1
                            && is_for_the_prompt(only, row, entry)
                            && let Some(picture) = self.picture(only) =>
                    {
                        let description = only.description.chars().take(LONGEST_DESCRIPTION);
                        entry.question.picture_description = description.collect();
                        text::tidy(&mut entry.question.picture_description);
                        entry.picture = Some(picture);
                    }
                    [first, ..] => {
                        lost.push(Error::quoting(Cause::Media, &first.name).at(row.line))
                    }
                    [] => {}
                }
            }
        }
        lost.into_iter().for_each(|warning| pack.warn(warning));
    }
}

/// A question knows its line, but not its sheet.
fn is_source(row: &Row, entry: &Entry) -> bool {
    let holds = |text: &String| {
        let start: String = text.chars().take(TELLING).collect();
        row.cells.iter().any(|cell| cell.contains(&start))
    };
    let question = &entry.question;
    let answers = question.choices.iter().chain(&question.correct);
    holds(&question.plain_text()) && answers.take(1).all(holds)
}

fn is_for_the_prompt(drawing: &Drawing, row: &Row, entry: &Entry) -> bool {
    let under = row.cells.get(drawing.column);
    let is_on_a_choice = under.is_some_and(|text| entry.question.choices.contains(text));
    entry.picture.is_none() && !is_on_a_choice
}
