//! Quiz packs in every format, recognised by their contents.
//!
//! An importer is two steps: a container becomes rows or blocks, and a reading turns those into
//! drafts, which [`check`] makes into questions.

mod anki;
mod check;
pub mod class_list;
mod columns;
mod draft;
pub mod editing;
mod entry;
pub mod excerpt;
mod exercise;
pub mod export;
mod formulas;
mod h5p;
mod look;
mod markup;
mod moodle;
mod native;
mod options;
mod pack;
mod pictures;
mod prose;
mod qti;
mod reading;
mod records;
mod references;
mod rich;
mod sniff;
mod table;
mod tree;
mod truth;
mod unasked;
mod workbook;

pub use columns::{Columns, Keys, READING_ENDING, Separator};
pub use entry::{Entry, Illustration, Listed};
pub use options::Options;
pub use pack::{Format, MAX_BYTES, MAX_QUESTIONS, Pack, Source};
pub use pictures::{WEB_PICTURES, downloaded_picture};
pub use reading::{Method, Reading};
pub use references::{points_at_others, points_at_places};

use crate::archive::{Archive, Package};
use crate::{Cause, Error, paths, text};
use std::io::{Cursor, Read, Seek};
use std::path::Path;

/// The most that a document which is a zip inside may expand to.
const MAX_EXPANDED: u64 = 256 << 20;

/// Reads a pack, as its kept reading says. It may have no questions: see [`Pack::why_empty`].
pub fn read(path: &Path) -> Result<Pack, Error> {
    read_with(path, Options::default())
}

/// As [`read`]. The options' columns, if any, take the place of the kept reading.
pub fn read_with(path: &Path, options: Options) -> Result<Pack, Error> {
    let bytes = paths::read(path, MAX_BYTES)?;
    let kept = match options.columns {
        Some(_) => None,
        None => Columns::kept_beside(path)?,
    };
    let columns = options.columns.or(kept.as_ref());
    parse_with(
        &bytes,
        Options {
            folder: path.parent(),
            columns,
            ..options
        },
    )
}

/// Reads a pack from its bytes. Pictures that it names are looked for in `folder`.
pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Pack, Error> {
    parse_with(
        bytes,
        Options {
            folder,
            ..Options::default()
        },
    )
}

/// Reads a pack from its bytes.
pub fn parse_with(bytes: &[u8], options: Options) -> Result<Pack, Error> {
    paths::check_size(bytes.len() as u64, MAX_BYTES)?;
    let mut pack = Pack::default();
    if bytes.starts_with(b"PK\x03\x04") {
        read_package(bytes, options, &mut pack)?;
    } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        pack.format = Format::Xls;
        workbook::xls(bytes)?.read(options.folder, options.columns, &mut pack)?;
    } else if workbook::is_flat_ods(bytes) {
        pack.format = Format::Ods;
        workbook::flat_ods(bytes)?.read(options.folder, options.columns, &mut pack)?;
    } else {
        read_text(bytes, options, &mut pack)?;
    }
    Ok(pack)
}

/// Whether a zip is one pack or document, to be kept whole, and not a folder to unpack.
pub fn is_package<R: Read + Seek>(archive: &Archive<R>) -> bool {
    let is_office = archive.has("[Content_Types].xml")
        || archive.has("xl/workbook.xml")
        || archive.has("mimetype");
    is_office || anki::is_package(archive) || h5p::is_package(archive) || qti::is_package(archive)
}

fn read_package(bytes: &[u8], options: Options, pack: &mut Pack) -> Result<(), Error> {
    let Options {
        folder, columns, ..
    } = options;
    let mut package: Package = Archive::open(Cursor::new(bytes), MAX_EXPANDED)?;
    pack.format = package_format(&mut package)?;
    match pack.format {
        Format::Xlsx => workbook::xlsx(&mut package)?.read(folder, columns, pack),
        Format::Ods => workbook::ods(&mut package)?.read(folder, columns, pack),
        Format::Docx => prose::read_docx(&mut package, options, pack),
        Format::Odt => prose::read_odt(&mut package, options, pack),
        Format::Anki => anki::read_package(&mut package, folder, pack),
        Format::H5p => h5p::read(&mut package, folder, pack),
        _ => qti::read_package(&mut package, folder, pack),
    }
}

fn package_format(package: &mut Package) -> Result<Format, Error> {
    let has_folder = |name: &str| package.files().any(|file| file.starts_with(name));
    Ok(if has_folder("xl") {
        Format::Xlsx
    } else if has_folder("word") {
        Format::Docx
    } else if anki::is_package(package) {
        Format::Anki
    } else if h5p::is_package(package) {
        Format::H5p
    } else if qti::is_package(package) {
        Format::Qti
    } else {
        let kind = package.read("mimetype")?.unwrap_or_default();
        match kind.strip_prefix(b"application/vnd.oasis.opendocument.") {
            Some(kind) if kind.starts_with(b"spreadsheet") => Format::Ods,
            Some(kind) if kind.starts_with(b"text") => Format::Odt,
            _ => return Err(Cause::NotAQuiz.into()),
        }
    })
}

fn read_text(bytes: &[u8], options: Options, pack: &mut Pack) -> Result<(), Error> {
    let Options {
        folder,
        columns,
        language,
    } = options;
    let (text, guess) = text::decode_with_guess(bytes);
    pack.warnings
        .extend(guess.map(|encoding| Error::new(Cause::Guessed, encoding)));
    let text = sniff::unfenced(&text);
    pack.format = match sniff::format(text) {
        Ok(format @ (Format::Json | Format::Yaml)) => format,
        _ if columns.is_some() => Format::Csv,
        found => found?,
    };
    if pack.format == Format::Json
        && columns.is_none()
        && let Some(read) = h5p::read_loose(text, folder, pack)
    {
        return read;
    }
    match pack.format {
        Format::Toml => native::read(text, folder, pack),
        Format::Gift => moodle::read_gift(text, folder, language, pack),
        Format::MoodleXml => moodle::read_xml(text, folder, language, pack),

        Format::Json => tree::read_json(text, options, pack),
        Format::Yaml => tree::read_yaml(text, options, pack),
        Format::Csv => table::read_text(text, folder, columns, pack),
        Format::Anki => anki::read_text(text, folder, pack),
        Format::Qti => qti::read_text(text, folder, pack),
        _ => prose::read_text(text, folder, pack),
    }
}

/// Checks one question given as the keys of a TOML pack's `[[question]]`, as a script makes them.
pub fn from_keys(keys: &serde_json::Value, folder: Option<&Path>) -> Result<Entry, Error> {
    native::from_script(keys, folder)
}
