//! Writing the results to a file.

use crate::Result;
use parlour_store::{Error, Sheet};
use std::path::Path;

/// What a file of results ends in, unless the user says otherwise.
pub const EXTENSION: &str = "xlsx";

/// Writes a workbook to a file that is named as one, and CSV to any other.
pub fn write(sheet: &Sheet, path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    let bytes = match ending.eq_ignore_ascii_case(EXTENSION) {
        true => sheet.xlsx()?,
        false => sheet.csv()?,
    };
    Ok(parlour_platform::write_atomic(path, &bytes).map_err(Error::from)?)
}
