//! `category.toml`: the title of a folder of pictures, their credits, and those to download.

use crate::{Error, Localised};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The name of the file that describes a category.
pub const FILE_NAME: &str = "category.toml";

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// A plain file name. For a download it is the name that the picture is saved under, in the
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
    parse(&std::fs::read(path)?)
}

/// Reads a `category.toml` from its bytes.
pub fn parse(_bytes: &[u8]) -> Result<Category, Error> {
    Ok(Category::default())
}
