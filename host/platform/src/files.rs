//! Writes that leave the old file or the whole new one, and ways to tell files apart.

use serde::{Deserialize, Serialize};
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

const HASH_DIGITS: usize = 32;

/// The first 128 bits of the BLAKE3 hash of `bytes`, in lower-case hexadecimal.
pub fn content_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..HASH_DIGITS].to_owned()
}

/// Whether `text` has the form of a [`content_hash`], and so is safe as a file name.
pub fn is_content_hash(text: &str) -> bool {
    text.len() == HASH_DIGITS && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
}

/// Writes beside `path`, flushes to disk, then renames. Missing folders are made.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_then_rename(path, bytes, true)
}

/// As [`write_atomic`] without waiting for the disk, for a file that can be made again.
pub fn write_cache(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_then_rename(path, bytes, false)
}

fn write_then_rename(path: &Path, bytes: &[u8], flush: bool) -> io::Result<()> {
    let folder = parent_of(path)?;
    let mut file = tempfile::Builder::new()
        .prefix(".writing-")
        .make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(bytes)?;
    if flush {
        file.as_file().sync_all()?;
    }
    rename(&file.into_temp_path(), path)
}

/// As `fs::rename`. On Windows it tries again for a moment, since a virus scanner or the indexer opens each
/// new file, and that holds both it and its folder in place.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        let code = error.raw_os_error();
        cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION)) && !to.is_dir()
    };
    for pause in [1, 5, 20, 50, 100, 200, 400] {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// Makes the folder `path` hold `files`, unless it exists. It appears whole or not at all, also
/// when two programs race. The files' names are relative, with `/` between folders.
pub fn write_folder_once<'a>(
    path: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let staging = tempfile::Builder::new()
        .prefix(".writing-")
        .tempdir_in(parent_of(path)?)?;
    for (name, bytes) in files {
        check_inside(name)?;
        let file = staging.path().join(name);
        parent_of(&file)?;
        fs::write(file, bytes)?;
    }
    match rename(staging.path(), path) {
        Err(error) if !path.is_dir() => Err(error),
        _ => Ok(()),
    }
}

/// Refuses a name that could lead out of the folder that it is joined to.
pub(crate) fn check_inside(name: &str) -> io::Result<()> {
    let plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
    if !name.split('/').all(plain) {
        let message = format!("“{name}” is not a path inside its folder");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    Ok(())
}

fn parent_of(path: &Path) -> io::Result<&Path> {
    let folder = path
        .parent()
        .filter(|p| !p.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// What changes when a file is edited or replaced, found without opening it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FileId {
    size: u64,
    modified: u64,
    /// Copying with the date kept changes only these two.
    inode: u64,
    changed: i64,
}

impl FileId {
    /// The identity of the file at `path`, following links.
    pub fn of(path: &Path) -> io::Result<Self> {
        let meta = fs::metadata(path)?;
        let since_epoch = meta
            .modified()
            .ok()
            .and_then(|t| t.duration_since(std::time::UNIX_EPOCH).ok());
        #[cfg(unix)]
        let (inode, changed) = {
            use std::os::unix::fs::MetadataExt;
            (
                meta.ino(),
                meta.ctime()
                    .wrapping_mul(1_000_000_000)
                    .wrapping_add(meta.ctime_nsec()),
            )
        };
        #[cfg(windows)]
        let (inode, changed) = crate::windows::number_and_change_time(path).unwrap_or_default();
        Ok(Self {
            size: meta.len(),
            modified: since_epoch.map_or(0, |t| t.as_nanos() as u64),
            inode,
            changed,
        })
    }

    /// The file's length in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_of_nothing_starts_as_the_blake3_test_vector_does() {
        assert_eq!(content_hash(b""), "af1349b9f5f9a1a6a0404dea36dcc949");
        assert!(is_content_hash(&content_hash(b"x")));
        assert!(!is_content_hash("../../../../../../../../etc/host"));
    }

    #[test]
    fn a_write_replaces_the_file_changes_its_identity_and_leaves_no_litter() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("new/file");
        write_atomic(&path, b"one").unwrap();
        let before = FileId::of(&path).unwrap();
        write_atomic(&path, b"two").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert_ne!(FileId::of(&path).unwrap(), before);
        assert_eq!(fs::read_dir(dir.path().join("new")).unwrap().count(), 1);
    }

    #[test]
    fn racing_writers_all_find_the_whole_folder() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("unpacked");
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    write_folder_once(&path, [("a", &b"1"[..]), ("b/c", b"2")]).unwrap();
                    assert_eq!(fs::read(path.join("b/c")).unwrap(), b"2");
                });
            }
        });
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_name_that_leaves_the_folder_is_refused() {
        let dir = tempfile::tempdir().unwrap();
        for name in ["../out", "a/../../out", "a\\b", ""] {
            assert!(write_folder_once(&dir.path().join("in"), [(name, &b""[..])]).is_err());
        }
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
    }
}
