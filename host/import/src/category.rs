//! `category.toml`: the title of a folder of pictures, their credits and crops, and those to download.

pub mod patch;

use crate::keys::{self, Value};
use crate::picture::Crop;
use crate::text::{self, Lines};
use crate::{Cause, Error, Localised, paths};
use parlour_protocol::phrase;
use serde::{Deserialize, Serialize};
use std::path::Path;
use toml::de::DeTable;

/// The name of the file that describes a category.
pub const FILE_NAME: &str = "category.toml";

const MAX_BYTES: u64 = 8 << 20;

const CROP_KEYS: [&str; 4] = ["left", "top", "width", "height"];

/// What a `category.toml` says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Category {
    /// The name shown for the category.
    pub title: Option<Localised>,
    /// A sentence about it.
    pub description: Option<Localised>,
    /// The pictures that it describes. The folder may hold others too.
    pub pictures: Vec<Listed>,
    /// Entries and keys that were left out.
    pub skipped: Vec<Error>,
}

/// One `[[picture]]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Its path in the folder. For a download it is the plain name that it is saved under, in the
    /// user's folder for the category; until then no such file exists.
    pub file: String,
    /// Where to download it from.
    pub remote: Option<Remote>,
    /// What it shows.
    pub title: Option<Localised>,
    /// Who made it.
    pub credit: Option<String>,
    /// The terms that it is used under.
    pub licence: Option<String>,
    /// The part of it that games get.
    pub crop: Option<Crop>,
    /// Whether it is left out of the category.
    pub hidden: Option<bool>,
    /// Whether the entry only describes a picture, which keeps its place among those that are not
    /// listed, and may be missing. A seed draws a picture by its place, so an edit must not move it.
    pub by_name: bool,
}

/// Where a picture can be downloaded from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remote {
    /// A file name on Wikimedia Commons.
    Commons(String),
    /// An `http` or `https` address.
    Url(String),
}

/// Reads a `category.toml`. It opens no picture.
pub fn read(path: &Path) -> Result<Category, Error> {
    parse(&paths::read(path, MAX_BYTES)?)
}

/// Reads a `category.toml` from its bytes.
pub fn parse(bytes: &[u8]) -> Result<Category, Error> {
    let text = text::decode(bytes);
    let lines = Lines::new(&text);
    let mut category = Category::default();
    for (key, value) in &keys::parse(&text)? {
        let name = &**key.get_ref();
        let line = lines.at(key.span().start);
        match name {
            "version" => keys::version(value.get_ref()).map_err(|e| e.at(line))?,
            "title" | "description" => match Value::from(value.get_ref()).localised(name) {
                Ok(text) if name == "title" => category.title = Some(text),
                Ok(text) => category.description = Some(text),
                Err(error) => category.skipped.push(error.at(line)),
            },
            "picture" => {
                for (start, table) in keys::tables(name, value).map_err(|e| e.at(line))? {
                    match listed(table, &lines, &mut category.skipped) {
                        Ok(picture) => category.pictures.push(picture),
                        Err(error) => category.skipped.push(error.at(lines.at(start))),
                    }
                }
            }
            _ => {
                let known = ["version", "title", "description", "picture"];
                category
                    .skipped
                    .push(keys::unknown(name, text::nearest(name, known)).at(line));
            }
        }
    }
    Ok(category)
}

/// Why the entry at this place among the file's is left out, if it is.
fn check_entry(text: &str, place: usize) -> Result<(), Error> {
    let lines = Lines::new(text);
    for (key, value) in &keys::parse(text)? {
        if &**key.get_ref() == "picture"
            && let Some((start, table)) = keys::tables("picture", value)?.get(place)
        {
            listed(table, &lines, &mut Vec::new()).map_err(|e| e.at(lines.at(*start)))?;
        }
    }
    Ok(())
}

/// Whether a file that cannot be understood seems to hide or crop a picture. It only looks for the
/// two words where a key could stand, so that a title such as "The hidden valley" does not count.
pub fn may_conceal(path: &Path) -> bool {
    let Ok(mut bytes) = paths::read(path, MAX_BYTES) else {
        return path.is_file();
    };
    // That makes UTF-16 legible enough.
    bytes.retain(|byte| byte.is_ascii() && !b"\0 \t\"'".contains(byte));
    let text = String::from_utf8_lossy(&bytes);
    text.split(['\n', '\r']).any(|line| {
        ["hidden", "crop"].into_iter().any(|key| {
            let mut after = line.split(key).skip(1);
            line.starts_with(key) || after.any(|it| it.starts_with(['=', ']']))
        })
    })
}

impl Listed {
    fn take(&mut self, name: &str, value: Value) -> Result<(), Error> {
        match name {
            "file" => self.file = value.text(name)?,
            "commons" => self.remote = Some(Remote::Commons(value.text(name)?)),
            "url" => self.remote = Some(address(value.text(name)?)?),
            "title" => self.title = Some(value.localised(name)?),
            "credit" => self.credit = Some(value.text(name)?),
            "licence" | "license" => self.licence = Some(value.text(name)?),
            "crop" => self.crop = Some(crop(value)?),
            "hidden" => self.hidden = Some(value.flag(name)?),
            "by-name" => self.by_name |= value.flag(name)?,
            _ => {
                let known = [
                    "file", "commons", "url", "title", "credit", "licence", "crop", "hidden",
                    "by-name",
                ];
                return Err(keys::unknown(name, text::nearest(name, known)));
            }
        }
        Ok(())
    }
}

fn listed(table: &DeTable, lines: &Lines, skipped: &mut Vec<Error>) -> Result<Listed, Error> {
    let mut picture = Listed::default();
    let conceals = table
        .iter()
        .any(|(key, _)| matches!(&**key.get_ref(), "hidden" | "crop"));
    for (key, value) in table {
        let name = &**key.get_ref();
        let Err(error) = picture.take(name, value.get_ref().into()) else {
            continue;
        };
        match name {
            // A bad text costs the picture its place in the list, which seeds depend on, but must
            // not bring to light what is hidden or cropped.
            "title" | "credit" | "licence" | "license" | "commons" | "url" if conceals => {
                picture.by_name = true
            }
            "title" | "credit" | "licence" | "license" | "file" | "commons" | "url" => {
                return Err(error);
            }
            _ => {}
        }
        skipped.push(error.at(lines.at(key.span().start)));
    }
    if picture.file.is_empty() {
        let remote = picture
            .remote
            .as_ref()
            .ok_or(Error::new(Cause::MissingKey, "file"))?;
        picture.file = remote.file_name();
    }
    let is_inside = match picture.remote {
        Some(_) => paths::relative(&picture.file).is_ok_and(|path| {
            path.as_os_str() == picture.file.as_str() && path.iter().count() == 1
        }),
        // This name is only compared with those of the files that are there, which may be anything.
        None => picture
            .file
            .split(['/', '\\'])
            .all(|it| !matches!(it, "" | "." | "..")),
    };
    match is_inside {
        true => Ok(picture),
        false => Err(Error::quoting(Cause::Outside, &picture.file)),
    }
}

/// What is left out reaches to the picture's edge.
fn crop(value: Value) -> Result<Crop, Error> {
    let wrong = || {
        let remedy = phrase!(
            "album-wrong-crop",
            "`crop` needs `left`, `top`, `width` and `height` in per cent, all within the picture"
        );
        Error::worded(Cause::Other, remedy)
    };
    let Value::Table(keys) = value else {
        return Err(wrong());
    };
    let mut given = [None; 4];
    for (key, value) in keys {
        let place = CROP_KEYS.iter().position(|it| *it == key);
        let place = place.ok_or_else(|| keys::unknown(&key, text::nearest(&key, CROP_KEYS)))?;
        given[place] = Some(value.number(&key)?);
    }
    let left = given[0].unwrap_or(0.0);
    let top = given[1].unwrap_or(0.0);
    let width = given[2].unwrap_or(100.0 - left);
    let height = given[3].unwrap_or(100.0 - top);
    Crop::from_percent([left, top, width, height]).ok_or_else(wrong)
}

fn address(url: String) -> Result<Remote, Error> {
    if url.starts_with("https://") || url.starts_with("http://") {
        Ok(Remote::Url(url))
    } else {
        Err(Error::quoting(Cause::BadAddress, &url))
    }
}

impl Remote {
    /// A name that is safe on every system, and differs for two addresses that end alike.
    pub(crate) fn file_name(&self) -> String {
        let (name, mark) = match self {
            Self::Commons(name) => (name.into(), String::new()),
            Self::Url(url) => {
                let path = url.split(['?', '#']).next().unwrap_or(url);
                let last = path.rsplit('/').next().unwrap_or(path);
                let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
                let mark = format!("-{:08x}", url.bytes().fold(0x811c_9dc5, fnv));
                (
                    percent_encoding::percent_decode_str(last).decode_utf8_lossy(),
                    mark,
                )
            }
        };
        let (stem, extension) = match name.rsplit_once('.') {
            Some(parts) if crate::picture::is_picture_name(&name) => parts,
            _ => (&*name, "jpg"),
        };
        format!("{}{mark}.{extension}", paths::safe_name(stem))
    }
}
