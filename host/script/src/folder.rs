//! Finds a script game's files, and packs a folder of them into a zip. No file is parsed here.

use parlour_import::{Cause, Error, is_litter, paths};
use parlour_platform::{FileId, content_hash};
use std::fs;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;

/// What a game says of itself.
pub const DECLARATION: &str = "game.toml";
/// Its code.
pub const SCRIPT: &str = "game.rhai";

/// All of a game's files together. They must fit one message.
pub(crate) const MAX_BYTES: u64 = 12 << 20;
pub(crate) const MAX_FILES: usize = 1000;
pub(crate) const MAX_DEPTH: usize = 4;

/// The files that a game can use, and its notes and licence.
pub(crate) const ENDINGS: [&str; 7] = ["toml", "rhai", "ftl", "svg", "png", "md", "txt"];

/// Whether `path` is taken for a script game, and never for a library: it is a folder or a zip.
pub fn is_script(path: &Path) -> bool {
    has_ending(path, &["zip"]) || path.is_dir()
}

/// Whether a folder or zip is meant as a game, and not as content. It reads the end of a zip.
pub fn is_game(path: &Path) -> bool {
    // A zip ends with the list of its names.
    let names_both = || {
        let mut file = fs::File::open(path).ok()?;
        let length = file.metadata().ok()?.len();
        file.seek(SeekFrom::Start(length.saturating_sub(1 << 20)))
            .ok()?;
        let mut end = Vec::new();
        file.read_to_end(&mut end).ok()?;
        let has = |name: &str| end.windows(name.len()).any(|it| it == name.as_bytes());
        Some(has(DECLARATION) && has(SCRIPT))
    };
    match path.is_dir() {
        true => path.join(DECLARATION).is_file(),
        false => is_script(path) && path.is_file() && names_both() == Some(true),
    }
}

/// A zip's own bytes, or those of a zip of the folder. The same files give the same bytes.
pub fn packed(path: &Path) -> Result<Vec<u8>, Error> {
    if !path.is_dir() {
        return paths::read(path, 2 * MAX_BYTES);
    }
    let options = SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Stored)
        .last_modified_time(zip::DateTime::default());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in read(path)? {
        zip.start_file(name, options)
            .map_err(std::io::Error::other)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish().map_err(std::io::Error::other)?.into_inner())
}

/// Whether the system would not let a file be read, as it may at the next try.
pub fn is_passing(error: &Error) -> bool {
    error.cause == Cause::Unreadable
}

/// It changes whenever a file of the game in the folder `path` does. It is empty for anything else.
pub fn stamp(path: &Path) -> String {
    if !path.is_dir() {
        return String::new();
    }
    let files = list(path).unwrap_or_default().into_iter();
    let identities: Vec<_> = files
        .map(|(name, path)| (name, FileId::of(&path).ok()))
        .collect();
    content_hash(format!("{identities:?}").as_bytes())
}

/// The files of the game in `folder`, by name.
pub(crate) fn read(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let mut total = 0;
    let read = |(name, path): (String, PathBuf)| {
        let bytes = paths::read(&path, MAX_BYTES)?;
        total += bytes.len() as u64;
        paths::check_size(total, MAX_BYTES)?;
        Ok((name, bytes))
    };
    list(folder)?.into_iter().map(read).collect()
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let mut files = Vec::new();
    // Any other folder, such as a whole home, is not walked.
    if folder.join(DECLARATION).exists() {
        walk(folder, "", &mut files)?;
    }
    files.sort();
    Ok(files)
}

fn walk(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> Result<(), Error> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let own_name = entry.file_name().to_string_lossy().into_owned();
        let name = format!("{prefix}{own_name}");
        let kind = entry.file_type()?;
        if is_litter(&own_name) {
            continue;
        } else if kind.is_symlink() {
            return Err(Error::quoting(Cause::Outside, &name));
        } else if kind.is_dir() && prefix.matches('/').count() < MAX_DEPTH {
            walk(&entry.path(), &format!("{name}/"), files)?;
        } else if kind.is_file() && has_ending(name.as_ref(), &ENDINGS) {
            files.push((name, entry.path()));
        }
        if files.len() > MAX_FILES {
            return Err(Error::new(Cause::TooMany, MAX_FILES));
        }
    }
    Ok(())
}
