//! A sheet as an Excel workbook, in which text is text whatever it says.

use super::sheet::{COLUMNS, Cell, Sheet};
use crate::Result;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// Excel's limits: the rows of a worksheet under its heading, and the UTF-16 units in a cell.
const MAX_ROWS: usize = (1 << 20) - 1;
const MAX_CELL: usize = 32_767;

/// The widest that a column is made, in pixels.
const MAX_WIDTH: u32 = 360;

impl Sheet {
    /// A workbook with a fixed heading and a filter on each column.
    pub fn xlsx(&self) -> Result<Vec<u8>> {
        Ok(self.workbook().map_err(std::io::Error::other)?)
    }

    fn workbook(&self) -> std::result::Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let none = self.rows.is_empty().then_some(&[][..]);
        for rows in self.rows.chunks(MAX_ROWS).chain(none) {
            fill(workbook.add_worksheet(), rows)?;
        }
        workbook.save_to_buffer()
    }
}

fn fill(sheet: &mut Worksheet, rows: &[Vec<Cell>]) -> std::result::Result<(), XlsxError> {
    sheet.write_row_with_format(0, 0, COLUMNS, &Format::new().set_bold())?;
    let as_time = Format::new().set_num_format("yyyy-mm-dd hh:mm");
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                Cell::Text(text) => sheet.write_string(row, column, fit_to_cell(text))?,
                Cell::Time(time) => match ExcelDateTime::parse_from_str(&time.to_string()) {
                    Ok(time) => sheet.write_datetime_with_format(row, column, time, &as_time)?,
                    Err(_) => sheet.write_string(row, column, time.to_string())?,
                },
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, rows.len() as u32, COLUMNS.len() as u16 - 1)?;
    sheet.set_autofit_max_width(MAX_WIDTH).autofit();
    // Fitting takes every date for a short one.
    sheet.set_column_width(1, 17)?;
    Ok(())
}

/// As much of `text` as a cell of a workbook holds.
pub fn fit_to_cell(text: &str) -> String {
    let mut units = 0;
    let fits = |letter: &char| {
        units += letter.len_utf16();
        units <= MAX_CELL
    };
    text.chars().take_while(fits).collect()
}
