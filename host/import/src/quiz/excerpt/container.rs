//! Opens a file as tables, with no reading of them.

use super::body::Body;
use crate::archive::{Archive, Package};
use crate::quiz::columns::{Columns, Separator};
use crate::quiz::pack::Format;
use crate::quiz::records::Table;
use crate::quiz::table::header::Origin;
use crate::quiz::table::rows::Sheet;
use crate::quiz::{MAX_EXPANDED, package_format, prose, sniff, table, tree, workbook};
use crate::{Cause, Error, text};
use std::io::Cursor;

pub struct Opened {
    pub format: Format,
    pub separator: Option<Separator>,
    /// Each with its name. Empty ones keep their places.
    pub tables: Vec<(String, Body)>,
}

/// `is_sheet` says that a text is to be cut into cells, whatever else it looks like.
pub fn open(
    bytes: &[u8],
    is_sheet: bool,
    stated: &Columns,
    language: &str,
) -> Result<Opened, Error> {
    if bytes.starts_with(b"PK\x03\x04") {
        let mut package: Package = Archive::open(Cursor::new(bytes), MAX_EXPANDED)?;
        let format = package_format(&mut package)?;
        let sheets = match format {
            Format::Xlsx => workbook::xlsx(&mut package)?.into_sheets(),
            Format::Ods => workbook::ods(&mut package)?.into_sheets(),
            Format::Docx | Format::Odt => prose::tables(&mut package, format)?,
            _ => return Err(Cause::NotAQuiz.into()),
        };
        Ok(of_sheets(format, sheets))
    } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        Ok(of_sheets(Format::Xls, workbook::xls(bytes)?.into_sheets()))
    } else if workbook::is_flat_ods(bytes) {
        Ok(of_sheets(
            Format::Ods,
            workbook::flat_ods(bytes)?.into_sheets(),
        ))
    } else {
        of_text(
            sniff::unfenced(&text::decode(bytes)),
            is_sheet,
            stated,
            language,
        )
    }
}

fn of_sheets(format: Format, sheets: Vec<Sheet>) -> Opened {
    let sheets = table::with_keys_joined(&sheets).unwrap_or(sheets);
    let named = |sheet: Sheet| (sheet.name, Body::Rows(sheet.rows, Origin::Workbook));
    Opened {
        format,
        separator: None,
        tables: sheets.into_iter().map(named).collect(),
    }
}

fn of_text(text: &str, is_sheet: bool, stated: &Columns, language: &str) -> Result<Opened, Error> {
    match sniff::format(text) {
        Ok(format @ (Format::Json | Format::Yaml)) => {
            let nameless = |table: &Table| (String::new(), Body::of(table));
            let tables = tree::with_tables(text, format, language, |tables| {
                tables.iter().map(nameless).collect()
            })?;
            Ok(Opened {
                format,
                separator: None,
                tables,
            })
        }
        format if format == Ok(Format::Csv) || (is_sheet && !text.contains('\0')) => {
            let (rows, separator) = table::text_rows(text, stated)?;
            Ok(Opened {
                format: Format::Csv,
                separator: Some(separator),
                tables: vec![(String::new(), Body::Rows(rows, Origin::Text))],
            })
        }
        _ => Err(Cause::NotAQuiz.into()),
    }
}
