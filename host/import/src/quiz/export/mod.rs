//! A pack as files for somebody else: TOML with its pictures, a zip of those, or Moodle XML.

mod html;
mod moodle;

use super::editing::{self, Attachment, Block};
use super::pictures::is_on_the_web;
use super::{Options, read_with};
use crate::{Error, paths, picture};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

/// What a pack can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// Parlour's own format, with the pictures in a folder beside it.
    Toml,
    /// Moodle XML, with the pictures inside.
    Moodle,
    /// The TOML and its pictures in one file.
    Zip,
}

impl Target {
    /// How such a file's name ends.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Moodle => "xml",
            Self::Zip => "zip",
        }
    }

    /// The one that a file's name asks for.
    pub fn of(file: &Path) -> Option<Self> {
        let ending = file.extension()?;
        let all = [Self::Toml, Self::Moodle, Self::Zip];
        all.into_iter()
            .find(|it| ending.eq_ignore_ascii_case(it.ending()))
    }
}

/// What is to be written.
#[derive(Debug, Serialize, Deserialize)]
pub struct Exported {
    /// The file itself.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The files that go beside it.
    pub pictures: Vec<Attachment>,
    /// How many of its questions can be asked.
    pub count: usize,
    /// How many cannot. TOML keeps them to be mended, and Moodle XML leaves them out.
    pub unfinished: usize,
}

/// The pack in the file at `path`. `name` is what it is called where it has no title, and in a zip.
pub fn export(
    path: &Path,
    options: Options,
    target: Target,
    name: &str,
) -> Result<Exported, Error> {
    if target != Target::Moodle {
        let exported = toml(path, options)?;
        return match target {
            Target::Zip => zipped(exported, name).map_err(Error::unwritable),
            _ => Ok(exported),
        };
    }
    let pack = read_with(path, options)?;
    pack.why_empty().map_or(Ok(()), Err)?;
    let title = pack
        .title
        .as_ref()
        .map(|it| it.get(options.language.unwrap_or("en")));
    Ok(Exported {
        bytes: moodle::write(&pack.questions, title.unwrap_or(name))?.into(),
        pictures: Vec::new(),
        count: pack.questions.len(),
        unfinished: pack.skipped.len(),
    })
}

/// Every picture gets a name of the editor's, so that none overwrites a file of the user's.
fn toml(path: &Path, options: Options) -> Result<Exported, Error> {
    let pack = read_with(path, options)?;
    let folder = path.parent().unwrap_or(path);
    let converted = editing::convert(path, options)?;
    let embedded = converted.pictures.into_iter();
    let mut pictures: BTreeMap<_, _> = embedded.map(|it| (it.name.clone(), it)).collect();
    let (heading, mut blocks) = editing::split(&converted.text);
    for text in blocks.iter_mut().filter(|it| it.contains("picture")) {
        let Some(mut form) = Block::new(text, None, folder).0.form else {
            continue;
        };
        let is_file = |address: &str| !address.is_empty() && !is_on_the_web(address);
        for item in form.items_mut().filter(|it| is_file(&it.picture)) {
            if let Ok(file) = paths::inside(folder, &item.picture) {
                let picture = Attachment::picture(paths::read(&file, picture::MAX_BYTES)?);
                item.picture = picture.name.clone();
                pictures.insert(picture.name.clone(), picture);
            }
        }
        *text = Block::new(text, Some(&form), folder).0.text;
    }
    Ok(Exported {
        bytes: editing::join(&heading, blocks.iter().map(String::as_str)).into(),
        pictures: pictures.into_values().collect(),
        count: pack.questions.len(),
        unfinished: pack.skipped.len(),
    })
}

fn zipped(exported: Exported, name: &str) -> std::io::Result<Exported> {
    // What is stored never looks like a zip bomb, and pictures are compressed already.
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(format!("{name}.toml"), stored)?;
    zip.write_all(&exported.bytes)?;
    for picture in &exported.pictures {
        zip.start_file(&picture.name, stored)?;
        zip.write_all(&picture.bytes)?;
    }
    Ok(Exported {
        bytes: zip.finish()?.into_inner(),
        pictures: Vec::new(),
        ..exported
    })
}
