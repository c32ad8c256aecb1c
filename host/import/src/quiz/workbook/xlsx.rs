//! Excel workbooks: a zip of XML parts for the sheets, their shared texts and their styles.

use super::book::Book;
use super::grid::{Grid, Place};
use super::look::{Colour, Look, Run, Shift};
use super::numbers::{self, Formats};
use super::parts::{read_drawings, related};
use super::tags::{Step, Tag, walk};
use crate::archive::Package;
use crate::damage::Damage;
use crate::{Cause, Error};
use std::collections::HashSet;

const BOOK: &str = "xl/workbook.xml";

/// What the cells of every sheet refer to.
#[derive(Default)]
struct Shared {
    texts: Vec<Vec<Run>>,
    /// Each style's look, and the id of its number format.
    styles: Vec<(Look, u32)>,
    formats: Formats,
}

pub fn read(package: &mut Package) -> Result<Book, Error> {
    if package.has("xl/workbook.bin") {
        return Err(Error::new(Cause::SaveAs, "XLSB"));
    }
    let parts = related(package, BOOK)?;
    let name_of = |kind: &str| match parts.values().find(|part| part.kind == kind) {
        Some(part) if package.has(&part.name) => part.name.clone(),
        _ => format!("xl/{kind}.xml"),
    };
    let texts = name_of("sharedStrings");
    let styles = name_of("styles");
    let mut shared = Shared::default();
    let mut sheets = Vec::new();
    let found = walk(package, BOOK, |step| {
        match step {
            Step::Open("workbookPr", tag) => {
                shared.formats.from_1904 |= tag.is("date1904", &["1", "true"]);
            }
            Step::Open("sheet", tag) if !tag.is("state", &["hidden", "veryHidden"]) => {
                let part = tag.get("id").and_then(|id| parts.get(&*id));
                let part = part.ok_or(Damage::NoSheet)?;
                sheets.push((tag.get("name").unwrap_or_default().into_owned(), part));
            }
            _ => {}
        }
        Ok(())
    })?;
    if !found {
        return Err(Damage::NoPart(BOOK).into());
    }
    shared.read_texts(package, &texts)?;
    shared.read_styles(package, &styles)?;
    let mut seen = HashSet::new();
    let mut grid = Grid::default();
    for (name, part) in sheets {
        if part.kind == "worksheet" && seen.insert(part.name.to_lowercase()) {
            shared.read_sheet(package, &part.name, &mut grid)?;
            for layer in related(package, &part.name).unwrap_or_default().values() {
                if layer.kind == "drawing" && seen.insert(layer.name.to_lowercase()) {
                    read_drawings(package, &layer.name, &mut grid)?;
                }
            }
            grid.end_sheet(name)?;
        }
    }
    Ok(grid.into_book().with_pictures(package))
}

impl Shared {
    fn read_texts(&mut self, package: &mut Package, part: &str) -> Result<(), Error> {
        let mut rich = RichText::default();
        walk(package, part, |step| {
            match step {
                Step::Close("si") => self.texts.push(std::mem::take(&mut rich).runs),
                step => rich.take(step),
            }
            Ok(())
        })
        .map(drop)
    }

    fn read_styles(&mut self, package: &mut Package, part: &str) -> Result<(), Error> {
        let mut fonts: Vec<Look> = Vec::new();
        let mut fills: Vec<Option<Colour>> = Vec::new();
        // Conditional formats and named styles have elements of the same names.
        let mut list = String::new();
        let mut is_patterned = false;
        walk(package, part, |step| {
            match (list.as_str(), step) {
                (_, Step::Open(name @ ("numFmts" | "fonts" | "fills" | "cellXfs"), _)) => {
                    list = name.into();
                }
                (open, Step::Close(name)) if open == name => list.clear(),
                ("numFmts", Step::Open("numFmt", tag)) => {
                    let code = tag.get("formatCode").map(String::from);
                    self.formats.codes.extend(tag.number("numFmtId").zip(code));
                }
                ("fonts", Step::Open("font", _)) => fonts.push(Look::default()),
                ("fonts", Step::Open(name, tag)) if let Some(font) = fonts.last_mut() => {
                    set_font(font, name, tag);
                }
                ("fills", Step::Open("fill", _)) => fills.push(None),
                ("fills", Step::Open("patternFill", tag)) => {
                    is_patterned = tag.get("patternType").is_some_and(|it| it != "none");
                }
                ("fills", Step::Open("fgColor", tag)) if let Some(fill) = fills.last_mut() => {
                    *fill = colour(tag)
                        .filter(|_| is_patterned)
                        .and_then(Colour::as_fill);
                }
                ("cellXfs", Step::Open("xf", tag)) => {
                    let index = |name| tag.number::<usize>(name).unwrap_or(0);
                    let look = Look {
                        fill: fills.get(index("fillId")).copied().flatten(),
                        ..fonts.get(index("fontId")).copied().unwrap_or_default()
                    };
                    self.styles
                        .push((look, tag.number("numFmtId").unwrap_or(0)));
                }
                _ => {}
            }
            Ok(())
        })
        .map(drop)
    }

    fn read_sheet(
        &mut self,
        package: &mut Package,
        part: &str,
        grid: &mut Grid,
    ) -> Result<(), Error> {
        // Rows and cells need not say where they are.
        let mut next = Place::default();
        let mut cell = Cell::default();
        let found = walk(package, part, |step| {
            match step {
                Step::Open("row", tag) => {
                    let stated = tag.number::<u32>("r").and_then(|row| row.checked_sub(1));
                    next.row = stated.map_or(next.row, |row| row as usize);
                    next.column = 0;
                }
                Step::Close("row") => next.row += 1,
                Step::Open("c", tag) => {
                    next = tag.get("r").and_then(|it| place(&it)).unwrap_or(next);
                    cell = Cell {
                        kind: tag.get("t").map_or(Kind::Number, |it| Kind::named(&it)),
                        style: tag.number("s").unwrap_or(0),
                        ..Cell::default()
                    };
                }
                Step::Close("c") => {
                    self.put(std::mem::take(&mut cell), next, grid)?;
                    next.column += 1;
                }
                Step::Open("v", _) => cell.in_value = true,
                Step::Close("v") => cell.in_value = false,
                Step::Text(text) if cell.in_value => cell.value += text,
                Step::Open("mergeCell", tag) => {
                    let range = tag.get("ref").unwrap_or_default();
                    let (first, last) = range.split_once(':').unwrap_or_default();
                    if let Some((first, last)) = place(first).zip(place(last)) {
                        grid.merge(first, last);
                    }
                }
                step => cell.inline.take(step),
            }
            Ok(())
        })?;
        found.then_some(()).ok_or_else(|| Damage::NoSheet.into())
    }

    fn put(&mut self, cell: Cell, place: Place, grid: &mut Grid) -> Result<(), Error> {
        let (look, format) = self.styles.get(cell.style).copied().unwrap_or_default();
        let value = cell.value.trim();
        let text = match cell.kind {
            _ if value.is_empty() => return grid.put(place, &cell.inline.runs, look),
            Kind::Shared => {
                let runs = value.parse().ok().and_then(|at: usize| self.texts.get(at));
                let runs = runs.ok_or(Damage::NoCellText)?;
                return grid.put(place, runs, look);
            }
            Kind::Truth => numbers::truth(!matches!(value, "0" | "false")).into(),
            Kind::Number if let Ok(number) = value.parse() => self.formats.show(number, format),
            Kind::Date => value.split("T00:00:00").next().unwrap_or(value).into(),
            _ => unescaped(value.into()),
        };
        grid.put(place, &[Run::plain(text)], look)
    }
}

#[derive(Default)]
enum Kind {
    #[default]
    Number,
    Shared,
    Truth,
    Date,
    Text,
}

impl Kind {
    fn named(name: &str) -> Self {
        match name {
            "n" => Self::Number,
            "s" => Self::Shared,
            "b" => Self::Truth,
            "d" => Self::Date,
            _ => Self::Text,
        }
    }
}

#[derive(Default)]
struct Cell {
    kind: Kind,
    style: usize,
    /// For a formula, what it last came to.
    value: String,
    in_value: bool,
    inline: RichText,
}

/// Gathers the runs of one text.
#[derive(Default)]
struct RichText {
    runs: Vec<Run>,
    font: Option<Look>,
    text: Option<String>,
    /// Japanese Excel keeps the pronunciation beside a text, unseen.
    in_phonetic: bool,
}

impl RichText {
    fn take(&mut self, step: Step) {
        match step {
            Step::Open("rPh", _) => self.in_phonetic = true,
            Step::Close("rPh") => self.in_phonetic = false,
            Step::Open("rPr", _) => self.font = Some(Look::default()),
            Step::Close("r") => self.font = None,
            Step::Open("t", _) if !self.in_phonetic => self.text = Some(String::new()),
            Step::Text(more) if let Some(text) = &mut self.text => *text += more,
            Step::Close("t") => {
                let text = self.text.take().filter(|text| !text.is_empty());
                self.runs.reserve_exact(usize::from(self.runs.is_empty()));
                self.runs.extend(text.map(|text| Run {
                    text: unescaped(text),
                    look: self.font,
                }));
            }
            Step::Open(name, tag) if let Some(font) = &mut self.font => set_font(font, name, tag),
            _ => {}
        }
    }
}

fn set_font(font: &mut Look, property: &str, tag: Tag) {
    let is_on = || !tag.is("val", &["0", "false", "none"]);
    match property {
        "b" => font.bold = is_on(),
        "u" => font.underlined = is_on(),
        "color" => font.ink = colour(tag).and_then(Colour::as_ink),
        "vertAlign" if tag.is("val", &["superscript"]) => font.shift = Shift::Raised,
        "vertAlign" if tag.is("val", &["subscript"]) => font.shift = Shift::Lowered,
        _ => {}
    }
}

fn colour(tag: Tag) -> Option<Colour> {
    let rgb = tag.get("rgb").and_then(|hex| Colour::from_hex(&hex));
    rgb.or_else(|| tag.number("theme").map(Colour::Theme))
        .or_else(|| tag.number("indexed").map(Colour::Indexed))
}

/// The place that a name such as `AB12` stands for.
fn place(name: &str) -> Option<Place> {
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (column, row) = name.split_at(letters.min(4));
    let digit = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = column
        .bytes()
        .fold(0, |sum, letter| sum * 26 + digit(letter));
    Some(Place {
        row: row.parse::<u32>().ok()?.checked_sub(1)? as usize,
        column: column.checked_sub(1)?,
    })
}

/// Excel writes what XML cannot hold as `_x000D_`, and such an underscore itself as `_x005F_`.
fn unescaped(text: String) -> String {
    if !text.contains("_x00") {
        return text;
    }
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once("_x00") {
        plain += before;
        let digits = after.get(..3).and_then(|code| code.strip_suffix('_'));
        rest = match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(code) => {
                plain.push(code.into());
                &after[3..]
            }
            None => {
                plain += "_x00";
                after
            }
        };
    }
    plain + rest
}
