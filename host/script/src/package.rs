//! A script game's files in memory, from its folder or its zip.

use crate::folder::{self, DECLARATION, ENDINGS, MAX_BYTES, MAX_DEPTH, MAX_FILES, has_ending};
use crate::slip::LoadError;
use parlour_import::archive::Archive;
use parlour_import::{Cause, Error, is_litter, text};
use parlour_protocol::phrase;
use parlour_protocol::wire::CarriedFile;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

/// By name, with `/` between folders.
pub(crate) struct Package(BTreeMap<String, Vec<u8>>);

impl Package {
    pub fn open(path: &Path) -> Result<Self, LoadError> {
        let files = match path.is_dir() {
            true => folder::read(path),
            false => folder::packed(path).and_then(|bytes| unzip(&bytes)),
        };
        Ok(Self(files?.into_iter().collect()))
    }

    /// The text of a file that every game must have.
    pub fn text(&self, name: &str) -> Result<String, LoadError> {
        let missing =
            || LoadError::Faulty(phrase!("script-no-file", "{file} is missing", file = name));
        Ok(text::decode(self.0.get(name).ok_or_else(missing)?))
    }

    /// The names of the tables, without their ending.
    pub fn tables(&self) -> impl Iterator<Item = &str> {
        let names = self.0.keys().filter(|name| *name != DECLARATION);
        names.filter_map(|name| name.strip_suffix(".toml"))
    }

    /// The ids of the messages that any of its translations has.
    pub fn messages(&self) -> Vec<String> {
        let translations = self.0.iter().filter(|(name, _)| name.ends_with(".ftl"));
        let ids = |text: String| -> Vec<String> {
            let heads = text.lines().filter_map(|line| line.split_once('='));
            heads.map(|(id, _)| id.trim_end().into()).collect()
        };
        translations
            .flat_map(|(_, bytes)| ids(text::decode(bytes)))
            .collect()
    }

    /// The tables, translations and art, which become the game's own layer of content.
    pub fn into_content(self) -> Vec<CarriedFile> {
        let is_content = |name: &str| {
            name != DECLARATION && has_ending(name.as_ref(), &["toml", "ftl", "svg", "png"])
        };
        let files = self.0.into_iter().filter(|(name, _)| is_content(name));
        let carried = |(path, bytes): (String, Vec<u8>)| CarriedFile {
            path,
            bytes: bytes.into(),
        };
        files.map(carried).collect()
    }
}

/// The files beside and below the uppermost `game.toml`: people zip a folder as often as what is in it.
fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let mut archive = Archive::open(Cursor::new(bytes), MAX_BYTES)?;
    let parts = |path: &Path| -> Vec<String> {
        path.iter().map(|it| it.to_string_lossy().into()).collect()
    };
    let mut names: Vec<_> = archive.files().map(parts).enumerate().collect();
    names.retain(|(_, parts)| !parts.iter().any(|part| is_litter(part)));
    names.retain(|(_, parts)| {
        parts
            .last()
            .is_some_and(|name| has_ending(name.as_ref(), &ENDINGS))
    });
    if names.len() > MAX_FILES {
        return Err(Error::new(Cause::TooMany, MAX_FILES));
    }
    let root = names
        .iter()
        .filter_map(|(_, parts)| parts.split_last())
        .filter(|(name, _)| *name == DECLARATION)
        .map(|(_, folders)| folders)
        .min_by_key(|folders| folders.len())
        .unwrap_or_default();
    let mut files = Vec::new();
    for (number, parts) in &names {
        if let Some(within) = parts
            .strip_prefix(root)
            .filter(|it| it.len() <= MAX_DEPTH + 1)
        {
            let mut bytes = Vec::new();
            archive.copy(*number, &mut bytes)?;
            files.push((within.join("/"), bytes));
        }
    }
    Ok(files)
}
