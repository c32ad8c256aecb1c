//! Files in the cache that are known to be whole, or are made so again.

use crate::files::{FileId, content_hash, write_cache, write_folder_once};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The length of a [`content_hash`].
const CHECKSUM: usize = 32;

/// As [`write_cache`], with a checksum for [`read_checked`].
pub fn write_checked(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_cache(path, &[bytes, content_hash(bytes).as_bytes()].concat())
}

/// What [`write_checked`] wrote, unless it is missing, cut short or altered.
pub fn read_checked(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = fs::read(path).ok()?;
    let checksum = bytes.split_off(bytes.len().checked_sub(CHECKSUM)?);
    (checksum == content_hash(&bytes).as_bytes()).then_some(bytes)
}

/// A hash that changes when any file below `folder` is edited, added or removed. No file is opened.
pub fn folder_stamp(folder: &Path) -> String {
    let mut listing = Vec::new();
    for (path, _) in below(folder).iter().filter(|(_, kind)| !kind.is_dir()) {
        listing.extend(path.as_os_str().as_encoded_bytes());
        listing.extend(format!("{:?}", FileId::of(path).ok()).as_bytes());
    }
    content_hash(&listing)
}

/// Makes `folder` hold `files` and nothing else, and says whether it had to change. Only what differs
/// is written, since another program may be reading the rest. Names are as for [`write_folder_once`].
pub fn restore_folder(folder: &Path, files: &[(&str, &[u8])]) -> io::Result<bool> {
    if !folder.is_dir() {
        // A file may stand in its place.
        let _ = fs::remove_file(folder);
        return write_folder_once(folder, files.iter().copied()).map(|()| true);
    }
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    let wanted: HashSet<_> = paths.iter().map(PathBuf::as_path).collect();
    let folders: HashSet<_> = paths.iter().flat_map(|it| it.ancestors().skip(1)).collect();
    let mut has_changed = false;
    for (path, kind) in below(folder) {
        let removed = match kind.is_dir() {
            true if !folders.contains(&*path) => fs::remove_dir_all(&path),
            false if !wanted.contains(&*path) => fs::remove_file(&path),
            _ => continue,
        };
        match removed {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => has_changed = true,
        }
    }
    for (path, (name, bytes)) in paths.iter().zip(files) {
        crate::files::check_inside(name)?;
        has_changed |= restore_file(path, bytes)?;
    }
    Ok(has_changed)
}

/// Makes the file at `path` hold `bytes`, and says whether it had to change.
pub fn restore_file(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if holds(path, bytes) {
        return Ok(false);
    }
    write_cache(path, bytes).map(|()| true)
}

/// Whether the file or folder `part` of `folder` is as [`restore_folder`] would leave it, which may be
/// absent. Nothing else in `folder` is looked at.
pub fn is_part_whole<'a>(
    folder: &Path,
    part: &Path,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> bool {
    let wanted = files.filter(|(name, _)| Path::new(name).starts_with(part));
    let wanted: Vec<_> = wanted.collect();
    let path = folder.join(part);
    let found = match path.is_file() {
        true => 1,
        false => below(&path).iter().filter(|it| !it.1.is_dir()).count(),
    };
    let is_whole = |(name, bytes): &(&str, &[u8])| holds(&folder.join(name), bytes);
    found == wanted.len() && wanted.iter().all(is_whole)
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let has_length = fs::metadata(path).is_ok_and(|it| it.len() == bytes.len() as u64);
    has_length && fs::read(path).is_ok_and(|found| found == bytes)
}

/// All that is below `folder`, sorted, but for the files that are still being written.
fn below(folder: &Path) -> Vec<(PathBuf, fs::FileType)> {
    let mut entries: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .collect();
    entries.retain(|entry| {
        !entry
            .file_name()
            .as_encoded_bytes()
            .starts_with(b".writing-")
    });
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    let mut found = Vec::new();
    for entry in entries {
        let Ok(kind) = entry.file_type() else {
            continue;
        };
        found.push((entry.path(), kind));
        if kind.is_dir() {
            found.extend(below(&entry.path()));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILES: [(&str, &[u8]); 2] = [("a", b"one"), ("b/c", b"two")];

    #[test]
    fn each_harm_to_a_folder_changes_its_stamp_and_is_undone() {
        let harms: [fn(&Path) -> io::Result<()>; 8] = [
            |it| fs::remove_file(it.join("a")),
            |it| fs::write(it.join("a"), ""),
            |it| write_cache(&it.join("b/c"), b"TWO"),
            |it| fs::write(it.join("b/added"), "more"),
            |it| fs::remove_dir_all(it),
            |it| fs::remove_dir_all(it).and_then(|()| fs::write(it, "")),
            |it| fs::remove_file(it.join("a")).and_then(|()| fs::create_dir_all(it.join("a/d"))),
            |it| fs::remove_dir_all(it.join("b")).and_then(|()| fs::write(it.join("b"), "")),
        ];
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("unpacked");
        restore_folder(&folder, &FILES).unwrap();
        for (number, harm) in harms.iter().enumerate() {
            let stamp = folder_stamp(&folder);
            assert!(!restore_folder(&folder, &FILES).unwrap());
            assert_eq!(folder_stamp(&folder), stamp);
            harm(&folder).unwrap();
            assert_ne!(folder_stamp(&folder), stamp, "{number}");
            assert!(restore_folder(&folder, &FILES).unwrap());
            for (name, bytes) in FILES {
                assert_eq!(fs::read(folder.join(name)).unwrap(), bytes, "{number}");
            }
            assert_eq!(below(&folder).len(), 3, "{number}");
        }
    }

    #[test]
    fn a_name_that_leaves_a_folder_which_exists_is_refused() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("unpacked");
        fs::create_dir(&folder).unwrap();
        assert!(restore_folder(&folder, &[("../out", b"")]).is_err());
        assert!(!cache.path().join("out").exists());
    }

    #[test]
    fn a_checked_file_is_read_whole_or_not_at_all() {
        let cache = tempfile::tempdir().unwrap();
        let path = cache.path().join("note");
        write_checked(&path, b"twelve").unwrap();
        assert_eq!(read_checked(&path).unwrap(), b"twelve");
        let whole = fs::read(&path).unwrap();
        for harmed in [&b""[..], &whole[..35], &[b"T", &whole[1..]].concat()] {
            fs::write(&path, harmed).unwrap();
            assert_eq!(read_checked(&path), None);
        }
    }
}
