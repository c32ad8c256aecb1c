//! Excel's binary workbook: BIFF8, with each text in its own cell's record.

use super::bank::Question;
use super::sheets::rows;
use anyhow::{Context, Result};
use std::io::{Cursor, Write};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const LABEL: u16 = 0x0204;

pub fn write(bank: &[Question]) -> Result<Vec<u8>> {
    let sheet_start = globals(0).len().try_into()?;
    let mut stream = globals(sheet_start);
    stream.extend(begin(0x10));
    for (row, texts) in rows(bank).iter().enumerate() {
        let row = row
            .try_into()
            .context("XLS holds at most 65,535 questions")?;
        for (text, column) in texts.iter().zip(0..) {
            let units: Vec<_> = text.encode_utf16().collect();
            let head = numbers(&[row, column, 0, units.len().try_into()?]);
            // The 1 says that the text is UTF-16.
            stream.extend(record(LABEL, &[head, vec![1], numbers(&units)].concat()));
        }
    }
    stream.extend(record(END, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut workbook = file.create_stream("Workbook")?;
    workbook.write_all(&stream)?;
    workbook.flush()?;
    drop(workbook);
    Ok(file.into_inner().into_inner())
}

/// Names one visible worksheet, Q.
fn globals(sheet_start: u32) -> Vec<u8> {
    let sheet = [sheet_start.to_le_bytes().as_slice(), &[0, 0, 1, 0, b'Q']].concat();
    [begin(0x05), record(SHEET, &sheet), record(END, &[])].concat()
}

fn begin(part: u16) -> Vec<u8> {
    record(BEGIN, &numbers(&[0x0600, part, 0, 0, 0, 0, 0, 0]))
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&numbers(&[kind, data.len() as u16]), data].concat()
}

fn numbers(values: &[u16]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.to_le_bytes())
        .collect()
}
