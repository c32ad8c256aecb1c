//! OpenDocument spreadsheets, in which each cell carries its text as it was last shown.

use super::book::{Book, Drawing};
use super::grid::{Grid, Place};
use super::look::{Look, Run};
use super::numbers;
use super::ods_styles::Styles;
use super::tags::{Step, Tag, walk, walk_bytes};
use crate::archive::Package;
use crate::damage::Damage;
use crate::quiz::table::rows::MAX_COLUMNS;
use crate::{Cause, Error};

/// The most spaces taken from one `<text:s>`.
const MAX_SPACES: usize = 80;

pub fn read(package: &mut Package) -> Result<Book, Error> {
    walk(package, "META-INF/manifest.xml", |step| match step {
        Step::Open("encryption-data", _) => Err(Cause::Locked.into()),
        _ => Ok(()),
    })?;
    let mut reader = Reader::default();
    walk(package, "styles.xml", |step| {
        reader.styles.take(step);
        Ok(())
    })?;
    if !walk(package, "content.xml", |step| reader.take(step))? {
        return Err(Damage::NoPart("content.xml").into());
    }
    Ok(reader.grid.into_book().with_pictures(package))
}

/// Whether it is a spreadsheet saved as one XML file, whose root names its kind.
pub fn is_flat(bytes: &[u8]) -> bool {
    let top = String::from_utf8_lossy(&bytes[..bytes.len().min(16 << 10)]);
    let root = top
        .split_once("<office:document ")
        .and_then(|(before, root)| {
            let is_first =
                before.trim_start_matches('\u{feff}').starts_with("<?xml") || before.is_empty();
            root.split('>').next().filter(|_| is_first)
        });
    root.is_some_and(|root| root.contains("application/vnd.oasis.opendocument.spreadsheet"))
}

pub fn read_flat(bytes: &[u8]) -> Result<Book, Error> {
    let mut reader = Reader::default();
    walk_bytes(bytes, |step| reader.take(step))?;
    Ok(reader.grid.into_book())
}

#[derive(Default)]
struct Cell {
    column: usize,
    repeats: usize,
    look: Look,
    runs: Vec<Run>,
    /// What it holds, for when it has no text.
    value: Option<String>,
    truth: Option<bool>,
    paragraphs: usize,
    /// The looks of the paragraph and the spans that are open.
    open: Vec<Look>,
}

impl Cell {
    fn write(&mut self, text: &str) {
        let Some(&look) = self.open.last() else {
            return;
        };
        match self.runs.last_mut() {
            Some(run) if run.look == Some(look) => run.text += text,
            _ => self.runs.push(Run {
                text: text.into(),
                look: Some(look),
            }),
        }
    }

    fn take(&mut self, step: Step, styles: &Styles) {
        match step {
            Step::Open(name @ ("p" | "h" | "span"), tag) => {
                let around = self.open.last().copied().unwrap_or(self.look);
                let style = tag.get("style-name");
                self.open.push(styles.applied(style.as_deref(), around));
                if name != "span" {
                    if self.paragraphs > 0 {
                        self.write("\n");
                    }
                    self.paragraphs += 1;
                }
            }
            Step::Close("p" | "h" | "span") => drop(self.open.pop()),
            Step::Open("s", tag) => {
                self.write(&" ".repeat(tag.number("c").unwrap_or(1).min(MAX_SPACES)));
            }
            Step::Open("tab", _) => self.write("\t"),
            Step::Open("line-break", _) => self.write("\n"),
            Step::Text(text) => self.write(text),
            _ => {}
        }
    }
}

/// What floats over a cell, which may be a picture.
#[derive(Default)]
struct Frame {
    drawing: Drawing,
    is_picture: bool,
    leaves_its_row: bool,
    in_description: bool,
}

impl Frame {
    fn new(tag: Tag, place: Place) -> Self {
        let end = tag.get("end-cell-address").unwrap_or_default();
        let end_line = end.rsplit(|c: char| !c.is_ascii_digit()).next();
        let end_line = end_line.and_then(|digits| digits.parse::<usize>().ok());
        // Both are in one unit. A picture that starts low was probably meant for the next row.
        let length = |name| {
            tag.get(name)?
                .trim_end_matches(char::is_alphabetic)
                .parse::<f32>()
                .ok()
        };
        let starts_low = length("y")
            .zip(length("height"))
            .is_some_and(|(y, height)| y > height / 2.0);
        Self {
            drawing: Drawing {
                column: place.column,
                name: tag.get("name").unwrap_or_default().into(),
                ..Drawing::default()
            },
            leaves_its_row: end_line.map_or(starts_low, |line| line.saturating_sub(1) > place.row),
            ..Self::default()
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Open("image", tag) if !self.is_picture => {
                self.is_picture = true;
                let file = tag.get("href").filter(|_| !self.leaves_its_row);
                self.drawing.file = file.map(String::from);
            }
            Step::Open(name, _) => self.in_description = name == "desc",
            Step::Close(_) => self.in_description = false,
            Step::Text(text) if self.in_description => self.drawing.description += text,
            Step::Text(_) => {}
        }
    }
}

#[derive(Default)]
struct Reader {
    styles: Styles,
    grid: Grid,
    sheet: Option<String>,
    /// The look of each column's cells that have no style.
    columns: Vec<Look>,
    row_look: Option<Look>,
    row_repeats: usize,
    /// The cells of the present row that hold something.
    row: Vec<Cell>,
    cell: Option<Cell>,
    frame: Option<Frame>,
    next: Place,
    /// How many elements deep it is in something that is not read, such as a comment.
    ignored: usize,
}

fn count(tag: Tag, attribute: &str) -> usize {
    tag.number::<u32>(attribute).unwrap_or(1).max(1) as usize
}

impl Reader {
    fn take(&mut self, step: Step) -> Result<(), Error> {
        match step {
            Step::Open(..) if self.ignored > 0 => self.ignored += 1,
            Step::Close(_) if self.ignored > 0 => self.ignored -= 1,
            Step::Text(_) if self.ignored > 0 => {}
            Step::Close("frame") if let Some(frame) = self.frame.take() => {
                if frame.is_picture {
                    self.grid.draw(self.next.row, frame.drawing)?;
                }
            }
            step if let Some(frame) = &mut self.frame => frame.take(step),
            Step::Open("frame", tag) if let Some(cell) = &self.cell => {
                let place = Place {
                    column: cell.column,
                    ..self.next
                };
                self.frame = Some(Frame::new(tag, place));
            }
            Step::Open("tracked-changes" | "dde-links" | "shapes", _) => self.ignored = 1,
            Step::Close("table-cell") => self.end_cell(),
            // Beside its paragraphs, a cell holds comments and shapes.
            Step::Open(name, _)
                if !matches!(name, "p" | "h")
                    && self.cell.as_ref().is_some_and(|it| it.open.is_empty()) =>
            {
                self.ignored = 1;
            }
            step if let Some(cell) = &mut self.cell => cell.take(step, &self.styles),
            Step::Open("table", tag) => self.start_sheet(tag),
            Step::Close("table") if let Some(name) = self.sheet.take() => {
                self.grid.end_sheet(name)?;
            }
            Step::Open("table-column", tag) => {
                let look = self.styles.look(tag, "default-cell-style-name");
                let end = self
                    .columns
                    .len()
                    .saturating_add(count(tag, "number-columns-repeated"));
                self.columns
                    .resize(end.min(MAX_COLUMNS), look.unwrap_or_default());
            }
            Step::Open("table-row", tag) => {
                self.row_look = self.styles.look(tag, "default-cell-style-name");
                self.row_repeats = count(tag, "number-rows-repeated");
                self.next.column = 0;
            }
            Step::Close("table-row") => self.end_row()?,
            Step::Open("table-cell", tag) => self.start_cell(tag),
            Step::Open("covered-table-cell", tag) => {
                self.step_right(count(tag, "number-columns-repeated"));
                self.ignored = 1;
            }
            step => self.styles.take(step),
        }
        Ok(())
    }

    fn start_sheet(&mut self, tag: Tag) {
        if self.styles.hides(tag) {
            self.ignored = 1;
            return;
        }
        self.sheet = Some(tag.get("name").unwrap_or_default().into());
        self.columns.clear();
        self.next = Place::default();
    }

    fn step_right(&mut self, columns: usize) {
        self.next.column = self.next.column.saturating_add(columns).min(MAX_COLUMNS);
    }

    fn start_cell(&mut self, tag: Tag) {
        let first = self.next;
        if tag.get("number-rows-spanned").is_some() {
            let last = Place {
                row: first
                    .row
                    .saturating_add(count(tag, "number-rows-spanned") - 1),
                column: first
                    .column
                    .saturating_add(count(tag, "number-columns-spanned") - 1),
            };
            self.grid.merge(first, last);
        }
        let inherited = self.row_look.or(self.columns.get(first.column).copied());
        let look = self.styles.look(tag, "style-name").or(inherited);
        let mut cell = Cell {
            column: first.column,
            repeats: count(tag, "number-columns-repeated"),
            look: look.unwrap_or_default(),
            ..Cell::default()
        };
        match tag.get("value-type").as_deref() {
            None => {}
            Some("boolean") => cell.truth = Some(tag.is("boolean-value", &["true", "1"])),
            Some("string") => cell.value = tag.get("string-value").map(String::from),
            Some("date") => cell.value = tag.get("date-value").map(String::from),
            Some(_) => cell.value = tag.number("value").map(numbers::general),
        }
        self.step_right(cell.repeats);
        self.cell = Some(cell);
    }

    fn end_cell(&mut self) {
        let Some(mut cell) = self.cell.take() else {
            return;
        };
        let is_blank = |runs: &[Run]| runs.iter().all(|run| run.text.trim().is_empty());
        if let Some(truth) = cell.truth {
            cell.runs = vec![Run::plain(numbers::truth(truth))];
        } else if is_blank(&cell.runs) {
            cell.runs = Vec::from_iter(cell.value.take().map(Run::plain));
        }
        if !is_blank(&cell.runs) && cell.column < MAX_COLUMNS {
            self.row.push(cell);
        }
    }

    /// A million empty rows are written as one, and cost as much. Full ones soon meet the limits.
    fn end_row(&mut self) -> Result<(), Error> {
        let rows = self.next.row..self.next.row.saturating_add(self.row_repeats);
        self.next.row = rows.end;
        for cell in self.row.drain(..) {
            let end = cell.column.saturating_add(cell.repeats).min(MAX_COLUMNS);
            for row in rows.clone() {
                for column in cell.column..end {
                    self.grid
                        .put(Place { row, column }, &cell.runs, cell.look)?;
                }
            }
        }
        Ok(())
    }
}
