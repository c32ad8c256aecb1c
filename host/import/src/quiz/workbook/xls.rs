//! Excel 97 to 2003 workbooks, and the other Office files that come in the same container.

use super::biff::{Record, Text};
use super::book::{Book, Drawing};
use super::grid::{Grid, Place};
use super::look::{Colour, Look, Run, Shift};
use super::numbers::{self, Formats};
use crate::damage::Damage;
use crate::error::{contain, damaged};
use crate::{Cause, Error};
use std::io::{Cursor, Read};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const DATE_SYSTEM: u16 = 0x0022;
const PASSWORD: u16 = 0x002F;
const FONT: u16 = 0x0031;
const OBJECT: u16 = 0x005D;
const SHEET: u16 = 0x0085;
const PALETTE: u16 = 0x0092;
const PACKED_NUMBERS: u16 = 0x00BD;
const RICH_LABEL: u16 = 0x00D6;
const STYLE: u16 = 0x00E0;
const MERGED: u16 = 0x00E5;
const SHAPE: u16 = 0x00EC;
const SHARED_TEXTS: u16 = 0x00FC;
const SHARED_LABEL: u16 = 0x00FD;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const PACKED_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;
const BEGIN: u16 = 0x0809;

const EXCEL_97: u16 = 0x0600;
const PICTURE: u8 = 8;

/// The stream holds the workbook's own records, then each sheet's, each between a BEGIN and an END.
pub fn read(bytes: &[u8]) -> Result<Book, Error> {
    let stream = contain(|| stream(bytes))?;
    let mut reader = Reader::default();
    let mut next = Record::first(&stream);
    let mut depth = 0usize;
    let mut ended = 0usize;
    while let Some(mut record) = next {
        let sheet = ended.checked_sub(1).and_then(|at| reader.sheets.get(at));
        let shown = sheet.and_then(|sheet| sheet.shown_as.as_ref());
        match (record.kind, depth) {
            (BEGIN, 0) if ended == 0 && record.u16()? != EXCEL_97 => return Err(too_old()),
            (BEGIN, _) => depth += 1,
            (END, 1) => {
                if let Some(name) = shown {
                    reader.grid.end_sheet(name.clone())?;
                } else if ended == 0 {
                    reader.sheets.sort_by_key(|sheet| sheet.start);
                }
                depth = 0;
                ended += 1;
                if ended > reader.sheets.len() {
                    return Ok(reader.grid.into_book());
                }
            }
            // A chart within a sheet has its own BEGIN and END.
            (END, 2..) => depth -= 1,
            (_, 1) if ended == 0 => reader.take_shared(&mut record)?,
            (_, 1) if shown.is_some() => reader.take_cells(&mut record)?,
            _ => {}
        }
        next = record.next();
    }
    Err(Damage::CutSheet.into())
}

fn too_old() -> Error {
    Error::new(Cause::SaveAs, "Excel 95")
}

fn stream(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.is_stream("EncryptedPackage") {
        return Err(Cause::Locked.into());
    }
    if file.is_stream("WordDocument") {
        return Err(Error::new(Cause::SaveAsWord, "Word 97–2003 (.doc)"));
    }
    let found = ["Workbook", "Book"]
        .into_iter()
        .find(|it| file.is_stream(it));
    let stream = file.open_stream(found.ok_or(Cause::NotAQuiz)?);
    let mut records = Vec::new();
    let mut stream = stream.map_err(damaged)?.take(bytes.len() as u64);
    stream.read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

struct Listed {
    start: u32,
    /// Its name, unless it is hidden or is no worksheet.
    shown_as: Option<String>,
}

struct Style {
    font: u16,
    format: u16,
    fill: Option<u16>,
}

#[derive(Default)]
struct Reader {
    sheets: Vec<Listed>,
    /// Each font, and the place of its colour in the palette.
    fonts: Vec<(Look, u16)>,
    styles: Vec<Style>,
    /// The colours from place 8 on, where the workbook has its own.
    palette: Vec<Colour>,
    texts: Vec<Vec<Run>>,
    formats: Formats,
    /// The cell of a formula whose text comes in the next record, and its style.
    waiting: Option<(Place, u16)>,
    /// The corner of the shape that the next object describes.
    corner: Option<Place>,
    grid: Grid,
}

impl Reader {
    fn take_shared(&mut self, record: &mut Record) -> Result<(), Error> {
        match record.kind {
            PASSWORD => return Err(Cause::Locked.into()),
            DATE_SYSTEM => self.formats.from_1904 = record.u16()? == 1,
            FONT => self.fonts.push(font(record)?),
            FORMAT => {
                let id = record.u16()?.into();
                self.formats.codes.insert(id, record.text()?.plain());
            }
            STYLE => {
                let font = record.u16()?;
                let format = record.u16()?;
                record.skip(10)?;
                let pattern = record.u32()? >> 26;
                let fill = Some(record.u16()? & 0x7F).filter(|_| pattern != 0);
                self.styles.push(Style { font, format, fill });
            }
            PALETTE => {
                for _ in 0..record.u16()? {
                    let [rgb @ .., _] = record.bytes::<4>()?;
                    self.palette.push(Colour::Rgb(rgb));
                }
            }
            SHEET => {
                let start = record.u32()?;
                let [visibility, kind, length] = record.bytes()?;
                let name = record.text_of(length.into())?.plain();
                let shown_as = (visibility & 3 == 0 && kind == 0).then_some(name);
                self.sheets.push(Listed { start, shown_as });
            }
            SHARED_TEXTS => {
                record.skip(4)?;
                let mut count = record.u32()?;
                while count > 0 && record.has_more() {
                    self.texts.push(self.runs(&record.text()?));
                    count -= 1;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_cells(&mut self, record: &mut Record) -> Result<(), Error> {
        match record.kind {
            MERGED => {
                for _ in 0..record.u16()? {
                    let top = record.u16()?;
                    let bottom = record.u16()?;
                    let left = record.u16()?;
                    let right = record.u16()?;
                    self.grid.merge(place(top, left), place(bottom, right));
                }
                Ok(())
            }
            SHAPE => {
                self.corner = corner(record.rest()).or(self.corner);
                Ok(())
            }
            // Its pictures are not read, but a question must not lose one unsaid.
            OBJECT if let Some(corner) = self.corner.take() => match record.rest() {
                &[_, _, _, _, PICTURE, 0, low, high, ..] => {
                    let drawing = Drawing {
                        column: corner.column,
                        name: format!("Picture {}", u16::from_le_bytes([low, high])),
                        ..Drawing::default()
                    };
                    self.grid.draw(corner.row, drawing)
                }
                _ => Ok(()),
            },
            PACKED_NUMBERS => {
                let mut place = place(record.u16()?, record.u16()?);
                while record.rest().len() >= 6 {
                    let style = record.u16()?;
                    self.put_number(place, style, record.packed_number()?)?;
                    place.column += 1;
                }
                Ok(())
            }
            FORMULA_TEXT if let Some((place, style)) = self.waiting.take() => {
                self.put(place, style, record.text()?.plain())
            }
            NUMBER | PACKED_NUMBER | SHARED_LABEL | LABEL | RICH_LABEL | TRUTH_OR_ERROR
            | FORMULA => self.take_cell(record),
            _ => Ok(()),
        }
    }

    fn take_cell(&mut self, record: &mut Record) -> Result<(), Error> {
        let place = place(record.u16()?, record.u16()?);
        let style = record.u16()?;
        let look = self.look(style);
        match record.kind {
            NUMBER => self.put_number(place, style, f64::from_le_bytes(record.bytes()?)),
            PACKED_NUMBER => self.put_number(place, style, record.packed_number()?),
            SHARED_LABEL => {
                let runs = self.texts.get(record.u32()? as usize);
                let runs = runs.ok_or(Damage::NoCellText)?;
                self.grid.put(place, runs, look)
            }
            LABEL | RICH_LABEL => {
                let mut text = record.text()?;
                if record.kind == RICH_LABEL {
                    let count = record.u16()?;
                    text.fonts = record.font_changes(count)?;
                }
                self.grid.put(place, &self.runs(&text), look)
            }
            TRUTH_OR_ERROR => match record.bytes()? {
                [value, 0] => self.put(place, style, numbers::truth(value != 0)),
                [code, _] => self.put(place, style, error_name(code)),
            },
            // A formula's last result is a number, or else a kind and a value.
            _ => match record.bytes::<8>()? {
                [0, .., 0xFF, 0xFF] => {
                    self.waiting = Some((place, style));
                    Ok(())
                }
                [1, _, value, .., 0xFF, 0xFF] => self.put(place, style, numbers::truth(value != 0)),
                [2, _, code, .., 0xFF, 0xFF] => self.put(place, style, error_name(code)),
                [.., 0xFF, 0xFF] => Ok(()),
                number => self.put_number(place, style, f64::from_le_bytes(number)),
            },
        }
    }

    fn put(&mut self, place: Place, style: u16, text: impl Into<String>) -> Result<(), Error> {
        self.grid.put(place, &[Run::plain(text)], self.look(style))
    }

    fn put_number(&mut self, place: Place, style: u16, number: f64) -> Result<(), Error> {
        let format = self
            .styles
            .get(usize::from(style))
            .map_or(0, |it| it.format);
        let text = self.formats.show(number, format.into());
        self.put(place, style, text)
    }

    fn colour(&self, index: u16) -> Colour {
        let own = usize::from(index).checked_sub(8);
        let own = own.and_then(|at| self.palette.get(at));
        own.copied().unwrap_or(Colour::Indexed(index))
    }

    fn font(&self, number: u16) -> Look {
        // No font has the number 4.
        let found = self
            .fonts
            .get(usize::from(number) - usize::from(number > 4));
        found.map_or_else(Look::default, |&(look, colour)| Look {
            ink: self.colour(colour).as_ink(),
            ..look
        })
    }

    fn look(&self, style: u16) -> Look {
        let style = self.styles.get(usize::from(style));
        style.map_or_else(Look::default, |style| Look {
            fill: style.fill.and_then(|index| self.colour(index).as_fill()),
            ..self.font(style.font)
        })
    }

    fn runs(&self, text: &Text) -> Vec<Run> {
        let mut runs = Vec::with_capacity(text.fonts.len() + 1);
        let mut start = 0;
        let mut look = None;
        for &(end, font) in text.fonts.iter().chain(&[(text.units.len(), 0)]) {
            let end = end.clamp(start, text.units.len());
            if end > start {
                let text = String::from_utf16_lossy(&text.units[start..end]);
                runs.push(Run { text, look });
            }
            start = end;
            look = Some(self.font(font));
        }
        runs
    }
}

fn place(row: u16, column: u16) -> Place {
    Place {
        row: row.into(),
        column: column.into(),
    }
}

/// A shape's anchor is 18 bytes of the kind 0xF010: flags, a column, an offset, a row and so on.
fn corner(shape: &[u8]) -> Option<Place> {
    shape.windows(14).find_map(|bytes| match *bytes {
        [0x10, 0xF0, 18, 0, 0, 0, _, _, a, b, _, _, c, d] => Some(place(
            u16::from_le_bytes([c, d]),
            u16::from_le_bytes([a, b]),
        )),
        _ => None,
    })
}

fn font(record: &mut Record) -> Result<(Look, u16), Error> {
    record.skip(4)?;
    let colour = record.u16()?;
    let weight = record.u16()?;
    let shift = match record.u16()? {
        1 => Shift::Raised,
        2 => Shift::Lowered,
        _ => Shift::Level,
    };
    let look = Look {
        bold: weight >= 600,
        underlined: record.u8()? != 0,
        shift,
        ..Look::default()
    };
    Ok((look, colour))
}

fn error_name(code: u8) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    }
}
