//! Files and their names: which to ignore, which stay inside a folder, and reading within a limit.

use crate::names::Index;
use crate::{Cause, Error};
use parlour_platform::{allowed_name, real_path};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// Whether a file or folder name is litter: hidden, a system's own, a backup or half downloaded.
pub fn is_litter(name: &str) -> bool {
    const NAMES: &[&str] = &[
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "__macosx",
        "$recycle.bin",
        "@eadir",
        "icon\r",
    ];
    const ENDINGS: &[&str] = &[
        "~",
        ".tmp",
        ".bak",
        ".swp",
        ".part",
        ".partial",
        ".crdownload",
        ".aae",
        ".xmp",
    ];
    let name = name.to_ascii_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || NAMES.contains(&name.as_str())
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// `name` as a path that cannot leave the folder it is joined to. Either slash separates.
/// A part that this system forbids becomes the name that such a file was given when it came here.
pub fn relative(name: &str) -> Result<PathBuf, Error> {
    // Windows would take `a:b` for a drive too, but there it becomes `a_b`.
    let drive = matches!(name.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    let parts = || {
        name.split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "."))
    };
    if drive || name.starts_with(['/', '\\']) || name.contains('\0') || parts().any(|p| p == "..") {
        return Err(Error::quoting(Cause::Outside, name));
    }
    Ok(parts().map(allowed_name).collect())
}

/// The file that `name` means inside `folder`; an error if it is missing or lies outside.
/// Failing that very name, it is the file that Windows or a Mac would have found by it.
pub fn inside(folder: &Path, name: &str) -> Result<PathBuf, Error> {
    let folder = if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    };
    let mut path = folder.to_owned();
    for part in &relative(name)? {
        let is_absent = path.join(part).symlink_metadata().is_err();
        let other = is_absent.then(|| spelt_otherwise(&path, part)).flatten();
        path.push(other.as_deref().unwrap_or(part));
    }
    // A link may lead out of the folder even though the name does not.
    match (real_path(&path), real_path(folder)) {
        (Ok(real), Ok(root)) if !real.starts_with(&root) => {
            Err(Error::quoting(Cause::Outside, name))
        }
        (Ok(real), Ok(_)) if real.is_file() => Ok(path),
        _ => Err(Error::quoting(Cause::Missing, name)),
    }
}

/// A folder's names, kept briefly so that it is not listed again for each question of a pack.
struct Listing {
    names: Index<OsString>,
    modified: SystemTime,
    made: Instant,
}

/// What `folder` calls the entry that was meant by `name`.
fn spelt_otherwise(folder: &Path, name: &OsStr) -> Option<OsString> {
    // Some file systems keep coarse times, so a change may not show.
    const TRUSTED_FOR: Duration = Duration::from_secs(2);
    const MAX_LISTINGS: usize = 64;
    thread_local! {
        static LISTINGS: RefCell<HashMap<PathBuf, Listing>> = RefCell::default();
    }
    let modified = folder.metadata().ok()?.modified().ok()?;
    LISTINGS.with_borrow_mut(|listings| {
        let is_fresh = |it: &Listing| it.modified == modified && it.made.elapsed() < TRUSTED_FOR;
        if !listings.get(folder).is_some_and(is_fresh) {
            let entries = folder.read_dir().ok()?.flatten();
            let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
            names.sort();
            let named = |name: OsString| Some((name.to_str()?.to_owned(), name));
            let listing = Listing {
                names: Index::new(names.into_iter().filter_map(named)),
                modified,
                made: Instant::now(),
            };
            if listings.len() >= MAX_LISTINGS {
                listings.clear();
            }
            listings.insert(folder.into(), listing);
        }
        listings.get(folder)?.names.get(name.to_str()?).cloned()
    })
}

/// `name` as one visible file name that this system allows, with no sign that another forbids.
pub fn safe_name(name: &str) -> String {
    let allowed = |c: char| {
        if c.is_control() || r#"/\:*?"<>|"#.contains(c) {
            '_'
        } else {
            c
        }
    };
    let mut name: String = name.trim_matches(['.', ' ']).chars().map(allowed).collect();
    name.truncate(name.floor_char_boundary(200));
    allowed_name(if name.is_empty() { "_" } else { &name })
}

/// Whether Windows may take a file or folder of this name for a device, such as `CON` or `com1.txt`.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let device = stem.trim_end().trim_end_matches(char::is_numeric);
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device)
}

/// Reads a regular file, refusing one of more than `limit` bytes before reading it.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let metadata = std::fs::metadata(path)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(Cause::NotAFile.into());
    }
    check_size(metadata.len(), limit)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    std::fs::File::open(path)?
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

/// The first few kilobytes of a regular file, which tell its format.
pub fn head(path: &Path) -> Result<Vec<u8>, Error> {
    if !std::fs::metadata(path)?.is_file() {
        return Err(Cause::NotAFile.into());
    }
    let mut head = Vec::new();
    std::fs::File::open(path)?
        .take(8192)
        .read_to_end(&mut head)?;
    Ok(head)
}

/// Refuses a size over `limit` bytes.
pub fn check_size(size: u64, limit: u64) -> Result<(), Error> {
    if size > limit {
        Err(Error::new(Cause::TooLarge, limit.div_ceil(1 << 20)))
    } else {
        Ok(())
    }
}
