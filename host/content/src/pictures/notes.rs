//! Where each copy of a picture came from. That spares decoding it again, and tells when it is to go.

use parlour_platform::{FileId, content_hash, read_checked, write_checked};
use parlour_protocol::Picture;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// One version of a picture's file, or of a pack that has pictures inside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    path: OsString,
    id: FileId,
}

/// A copy and its original.
#[derive(Serialize, Deserialize)]
pub struct Note {
    pub original: Original,
    pub picture: Picture,
    #[serde(default)]
    pub standing: Standing,
}

/// Whether a copy is still wanted, if its original is unchanged.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Wanted,
    /// Games now get another part of the original.
    Recropped,
    /// The original is hidden.
    Removed,
}

/// A folder of notes.
#[derive(Clone)]
pub struct Notes(pub PathBuf);

impl Original {
    pub fn of(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: std::path::absolute(path)?.into(),
            id: FileId::of(path)?,
        })
    }

    pub fn path(&self) -> &Path {
        self.path.as_ref()
    }

    pub fn is_unchanged(&self) -> bool {
        FileId::of(self.path()).is_ok_and(|id| id == self.id)
    }

    /// The name of the note on its copy of this size; `part` tells a pack's pictures apart.
    pub fn key(&self, part: &str, side: u32) -> String {
        content_hash(format!("{self:?} {part} {side}").as_bytes())
    }
}

impl Notes {
    pub fn read(&self, key: &str) -> Option<Note> {
        read(&self.0.join(key))
    }

    pub fn write(&self, key: &str, note: &Note) -> io::Result<()> {
        let bytes = rmp_serde::to_vec_named(note).map_err(io::Error::other)?;
        write_checked(&self.0.join(key), &bytes)
    }

    /// Gives each note the standing that `judge` finds for it and its key, if any.
    pub fn review(&self, judge: impl Fn(&str, &Original) -> Option<Standing>) {
        for (key, file) in hashed_files(&self.0) {
            if let Some(note) = read(&file)
                && let Some(standing) = judge(&key, &note.original)
                && standing != note.standing
            {
                let _ = self.write(&key, &Note { standing, ..note });
            }
        }
    }

    /// Each note's file, and the note unless it is damaged.
    pub fn all(&self) -> impl Iterator<Item = (PathBuf, Option<Note>)> + use<> {
        let files = hashed_files(&self.0).into_iter();
        files.map(|(_, file)| (file.clone(), read(&file)))
    }
}

fn read(file: &Path) -> Option<Note> {
    rmp_serde::from_slice(&read_checked(file)?).ok()
}

/// The files in `folder` that are named by a hash, each after its name.
pub fn hashed_files(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter_map(|it| Some((it.file_name().into_string().ok()?, it.path())));
    let hashed = named.filter(|(name, _)| parlour_platform::is_content_hash(name));
    hashed.collect()
}
