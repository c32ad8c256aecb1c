//! Where a lesson's hand-ins go, and putting one there.

use crate::FileKind;
use parlour_platform::content_hash;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A folder as a lesson names it: a whole path, or one that starts at the lesson file's own folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ResultsFolder(String);

/// The same on one computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    /// It may be written as on another system, and then cannot be reached.
    pub folder: PathBuf,
    /// The lesson file, if the folder is within that one's own.
    beside: Option<PathBuf>,
}

impl ResultsFolder {
    /// What the teacher has `typed`, or with nothing typed, a folder that is named after the lesson's `file`.
    pub fn new(typed: &str, file: &Path) -> Self {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        match typed.trim().trim_matches('"') {
            "" => Self(parlour_import::paths::safe_name(&format!("{stem}-results"))),
            typed => Self(typed.into()),
        }
    }

    /// Its text, if that is a whole path on any system.
    pub(crate) fn whole_path(&self) -> Option<&str> {
        Some(&*self.0).filter(|it| it.starts_with(['/', '\\']) || it.contains(':'))
    }

    /// Where that is for the lesson in `file`. It touches nothing.
    pub fn destination(&self, file: &Path) -> Destination {
        if let Some(path) = self.whole_path() {
            return Destination {
                folder: path.into(),
                beside: None,
            };
        }
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        let mut folder = file.parent().unwrap_or(&file).to_owned();
        let names = self.0.split(['/', '\\']);
        let names: Vec<_> = names.filter(|it| !matches!(*it, "" | ".")).collect();
        folder.extend(&names);
        // Windows drops the dots and spaces that end a name, and takes some names for devices.
        let is_plain = |name: &&str| {
            !name.ends_with(['.', ' ']) && !parlour_import::paths::is_device_name(name)
        };
        Destination {
            folder,
            beside: names.iter().all(is_plain).then_some(file),
        }
    }
}

impl Destination {
    /// Whether it lies outside the lesson's own folder, so that a pupil must agree before it is touched.
    pub fn is_outside(&self) -> bool {
        self.beside.is_none()
    }

    /// Makes an outside folder, if what is to hold it is there. That is for the teacher's computer.
    pub(crate) fn prepare(&self) -> io::Result<()> {
        match self.is_outside() && self.folder.is_absolute() {
            true if !self.folder.is_dir() => fs::create_dir(&self.folder),
            true => Ok(()),
            false if self.is_outside() => Err(ErrorKind::NotFound.into()),
            false => Ok(()),
        }
    }

    /// Writes a hand-in whole, and renames it to a name that nothing has. Doing so again changes nothing.
    pub(crate) fn deliver(&self, hand_in: &[u8]) -> io::Result<()> {
        // With the stick out or the share down, a folder made in its place would swallow the work.
        if self.beside.as_ref().is_some_and(|file| file.is_file()) {
            fs::create_dir_all(&self.folder)?;
        }
        if !self.folder.is_absolute() {
            return Err(ErrorKind::NotFound.into());
        }
        let mut name = content_hash(hand_in);
        let path = loop {
            let path = self.folder.join(&name[..16]);
            let path = path.with_extension(FileKind::HandIn.extension());
            match path.symlink_metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => break path,
                Err(error) => return Err(error),
                Ok(_) if holds(&path, hand_in) => return Ok(()),
                Ok(_) => name = content_hash(name.as_bytes()),
            }
        };
        // Not by tempfile's own opening, which would keep the teacher from reading it.
        let mut file = tempfile::Builder::new()
            .prefix(".writing-")
            .rand_bytes(12)
            .make_in(&self.folder, |name| File::create_new(name))?;
        file.write_all(hand_in)?;
        file.as_file().sync_all()?;
        let file = file.into_temp_path();
        match file.persist_noclobber(&path) {
            // Some sticks and shares have no such rename. Only this very hand-in could take the name meanwhile.
            Err(refused) if refused.error.kind() != ErrorKind::AlreadyExists => {
                parlour_platform::rename(&refused.path, &path)
            }
            Err(_) if holds(&path, hand_in) => Ok(()),
            renamed => Ok(renamed?),
        }
    }
}

/// Whether the file is this very hand-in.
pub(crate) fn holds(path: &Path, hand_in: &[u8]) -> bool {
    let read = FileKind::HandIn.envelope().read(path);
    read.is_ok_and(|bytes| bytes == hand_in)
}
